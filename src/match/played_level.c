#include "match/played_level.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"

static const double tail = 0.025, elo_for_ten_to_one = 400;

static int32_t top_tenth(const bw_rules *rules)
{
    int32_t top = BW_TOP_LEVEL;
    while (top > 1 && strcmp(rules->levels[top], "none") == 0)
        top--;
    return top * 10;
}

/* Logarithms, since a long match makes every level very unlikely. */
static double log_likelihood(const bw_exchanges *exchanges, const double *ratings, int32_t tenth)
{
    double sum = 0;
    for (int32_t other = 0; other < BW_LEVEL_TENTHS; other++) {
        if (exchanges->kills[other] + exchanges->deaths[other] == 0)
            continue;
        const double odds = pow(10, (ratings[tenth] - ratings[other]) / elo_for_ten_to_one);
        sum -= exchanges->kills[other] * log1p(1 / odds) + exchanges->deaths[other] * log1p(odds);
    }
    return sum;
}

static float quantile(const double *below, int32_t top, double share)
{
    int32_t tenth = 1;
    while (tenth < top && below[tenth] < share * below[top])
        tenth++;
    return (float)tenth / 10;
}

bool bw_played_level_of(const bw_tables *tables, const bw_exchanges *exchanges,
                        bw_played_level *out)
{
    const int32_t top = top_tenth(&tables->rules);
    double ratings[BW_LEVEL_TENTHS] = { 0 }, logs[BW_LEVEL_TENTHS], below[BW_LEVEL_TENTHS] = { 0 };
    for (int32_t tenth = 1; tenth < BW_LEVEL_TENTHS; tenth++)
        ratings[tenth] = ratings[tenth - 1] + tables->lab.levels.gaps[(tenth + 9) / 10] / 10.0;
    int32_t likeliest = 1;
    for (int32_t tenth = 1; tenth <= top; tenth++) {
        logs[tenth] = tables->lab.levels.evidence * log_likelihood(exchanges, ratings, tenth);
        likeliest = logs[tenth] > logs[likeliest] ? tenth : likeliest;
    }
    /* Only where there are no kills and no deaths is the outcome certain. */
    if (log_likelihood(exchanges, ratings, likeliest) == 0)
        return false;
    for (int32_t tenth = 1; tenth <= top; tenth++)
        below[tenth] = below[tenth - 1] + exp(logs[tenth] - logs[likeliest]);
    const float level = (float)likeliest / 10;
    *out = (bw_played_level){ level, bw_min(quantile(below, top, tail), level),
                              bw_max(quantile(below, top, 1 - tail), level) };
    return true;
}
