#include "lab/goals/rungs.h"

#include <math.h>
#include <stdlib.h>

#include "base/scalar.h"

/** A setting that may be anything down to zero is tried down to this share of where it starts. */
static const double least_share = 1e-3;

/* The largest of 1, 2 and 5 times a power of ten that is at most `most`, in the setting's terms. */
static double next_round(const bw_parameter *parameter, double value, double most)
{
    const double finest = parameter->field->type == BW_FIELD_WHOLE  ? 1
                          : parameter->field->type == BW_FIELD_TIME ? 1e-3
                                                                    : 1e-6;
    const double rounding = 1e-9;
    const double digits = floor(log10(fmax(most, finest)) + rounding),
                 power = pow(10, fabs(digits));
    const double units = (digits < 0 ? most * power : most / power) + rounding;
    const double step = units >= 5 ? 5 : units >= 2 ? 2 : 1;
    const double next =
        step * (floor((digits < 0 ? value * power : value / power) / step + 1e-6) + 1);
    /* Dividing by a power of ten gives the double that reading the decimal would. */
    return digits < 0 ? next / power : next * power;
}

bw_rungs bw_rungs_of(const bw_parameter *parameter, const bw_lab *lab, bw_pool *pool)
{
    const double home = bw_parameter_home(parameter), to = parameter->to;
    const bool multiplies = home > 0 && (parameter->from > 0 || !parameter->has_range);
    const double from = multiplies ? fmax(parameter->from, home * least_share) : parameter->from;
    const double unit = (to - from) / (2 * log((double)lab->tune.reach));
    BW_LIST(bw_rung) list = { 0 };
    int32_t home_rung = 0;
    for (double value = from;;) {
        home_rung = value == home ? list.count : home_rung;
        BW_PUSH(list, (bw_rung){ value, multiplies ? log(value / home)
                                                   : (value - home) / fmax(unit, 1e-9) });
        if (value >= to)
            break;
        const double next =
            next_round(parameter, value, lab->balance.roundness * (multiplies ? value : unit));
        value = fmin(next, value < home ? home : to);
    }
    const bw_rungs rungs = { bw_pool_copy(pool, list.items, (size_t)list.count, sizeof *list.items),
                             list.count, home_rung };
    free(list.items);
    return rungs;
}

int32_t bw_rung_toward(const bw_rungs *rungs, int32_t from, double distance)
{
    const double wanted = rungs->items[from].place + distance;
    const int32_t way = distance > 0 ? 1 : -1;
    int32_t at = from;
    while (at + way >= 0 && at + way < rungs->count &&
           (at == from ||
            fabs(rungs->items[at + way].place - wanted) < fabs(rungs->items[at].place - wanted)))
        at += way;
    return at;
}
