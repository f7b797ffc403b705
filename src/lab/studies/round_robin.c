#include "lab/studies/round_robin.h"

#include <math.h>

/* Neighbours in the list meet first, so that a round cut short still links everyone. */
bw_duel bw_round_robin_duel(int32_t count, int64_t number)
{
    const int64_t length = bw_round_robin_length(count);
    int32_t first = (int32_t)(number % length / 2), apart = 1;
    while (first >= count - apart)
        first -= count - apart++;
    bw_duel duel = { .round = number / length };
    duel.seats[number % 2] = first;
    duel.seats[1 - number % 2] = first + apart;
    return duel;
}

static void record_result(bw_round_robin *duels, int32_t a, int32_t b, int64_t to_a, int64_t to_b)
{
    duels->wins[a][b] += to_a > to_b;
    duels->wins[b][a] += to_b > to_a;
    duels->draws[a][b] += to_a == to_b;
    duels->draws[b][a] += to_a == to_b;
}

void bw_round_robin_record(bw_round_robin *duels, int64_t number, const int64_t deaths[2])
{
    int64_t *first = duels->first_deaths;
    if (number % 2 == 0) {
        first[0] = deaths[0];
        first[1] = deaths[1];
        return;
    }
    const bw_duel duel = bw_round_robin_duel(duels->table.count, number - 1);
    const int32_t a = duel.seats[0], b = duel.seats[1];
    record_result(duels, a, b, first[1], first[0]);
    record_result(duels, a, b, deaths[0], deaths[1]);
    bw_crosstable_add(&duels->table, a, b, (double)(first[1] + deaths[0]),
                      (double)(first[0] + deaths[1]));
    duels->matches += 2;
}

void bw_round_robin_rank(const bw_rating_fit *fit, int32_t *order)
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
bool bw_round_robin_is_clear(const bw_round_robin *duels, const bw_lab *lab)
{
    const int32_t count = duels->table.count;
    if (duels->matches < lab->stopping.fewest_pairs * bw_round_robin_length(count))
        return false;
    bw_rating_fit fit;
    int32_t order[BW_MAX_RATED] = { 0 };
    bw_rating_fit_to(&duels->table, &fit);
    bw_round_robin_rank(&fit, order);
    for (int32_t i = 1; i < count; i++) {
        const bw_elo upper = bw_rating_of(&fit, order[i - 1], order[i]);
        const double gap = upper.elo - BW_ANCHOR_ELO;
        if ((upper.high - upper.low) / 2 > fmax(lab->margin.rating, lab->ladder.precision * gap))
            return false;
    }
    return true;
}
