#include "lab/studies/ladder.h"

#include <math.h>

/* Neighbours in the list meet first, so that a round cut short still links everyone. */
bw_duel bw_ladder_duel(int32_t count, int64_t number)
{
    const int64_t length = bw_ladder_round_length(count);
    int32_t first = (int32_t)(number % length / 2), apart = 1;
    while (first >= count - apart)
        first -= count - apart++;
    bw_duel duel = { .round = number / length };
    duel.seats[number % 2] = first;
    duel.seats[1 - number % 2] = first + apart;
    return duel;
}

static void record_result(bw_ladder *ladder, int32_t a, int32_t b, int64_t to_a, int64_t to_b)
{
    ladder->wins[a][b] += to_a > to_b;
    ladder->wins[b][a] += to_b > to_a;
    ladder->draws[a][b] += to_a == to_b;
    ladder->draws[b][a] += to_a == to_b;
}

void bw_ladder_record(bw_ladder *ladder, int64_t number, const int64_t deaths[2])
{
    int64_t *first = ladder->first_deaths;
    if (number % 2 == 0) {
        first[0] = deaths[0];
        first[1] = deaths[1];
        return;
    }
    const bw_duel duel = bw_ladder_duel(ladder->table.count, number - 1);
    const int32_t a = duel.seats[0], b = duel.seats[1];
    record_result(ladder, a, b, first[1], first[0]);
    record_result(ladder, a, b, deaths[0], deaths[1]);
    bw_crosstable_add(&ladder->table, a, b, (double)(first[1] + deaths[0]),
                      (double)(first[0] + deaths[1]));
    ladder->matches += 2;
}

void bw_ladder_rank(const bw_rating_fit *fit, int32_t *order)
{
    const double rounding = 1e-6;
    for (int32_t player = 0; player < fit->count; player++) {
        int32_t at = player;
        for (; at > 0 && fit->strength[order[at - 1]] + rounding < fit->strength[player]; at--)
            order[at] = order[at - 1];
        order[at] = player;
    }
}

/* The rule asks how wide the intervals are and never whether they overlap, so looking after every
 * round does not turn a tie into a win. */
bool bw_ladder_is_clear(const bw_ladder *ladder, const bw_lab *lab)
{
    const int32_t count = ladder->table.count;
    if (ladder->matches < lab->stopping.fewest_pairs * bw_ladder_round_length(count))
        return false;
    bw_rating_fit fit;
    int32_t order[BW_MAX_RATED] = { 0 };
    bw_rating_fit_to(&ladder->table, &fit);
    bw_ladder_rank(&fit, order);
    for (int32_t i = 1; i < count; i++) {
        const bw_elo upper = bw_rating_of(&fit, order[i - 1], order[i]);
        const double gap = upper.elo - BW_ANCHOR_ELO;
        if ((upper.high - upper.low) / 2 > fmax(lab->margin.rating, lab->ladder.precision * gap))
            return false;
    }
    return true;
}
