#include "lab/studies/grid.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"

/* A step such as 10, 0.2 or 250. */
static bool is_round(const bw_parameter *parameter, double step)
{
    const double near = 1e-6, leading = step / pow(10, floor(log10(step)));
    return (fabs(leading - round(leading)) < near || fabs(leading - 2.5) < near) &&
           (parameter->field->type != BW_FIELD_WHOLE || fabs(step - round(step)) < near);
}

static int32_t usual_steps(const bw_parameter *parameter, bool is_alone)
{
    static const int32_t alone[] = { 9, 11, 10, 8, 7, 12, 13, 6, 0 }, crossed[] = { 5, 4, 6, 0 };
    const int32_t *choices = is_alone ? alone : crossed;
    for (const int32_t *steps = choices; *steps; steps++)
        if (is_round(parameter, (parameter->to - parameter->from) / (*steps - 1)))
            return *steps;
    return choices[0];
}

static void lay_axis(const bw_parameter *parameter, int32_t steps, bw_axis *axis)
{
    const double step = (parameter->to - parameter->from) / (steps - 1);
    axis->values[axis->count++] = parameter->from;
    for (int32_t i = 1; i < steps; i++) {
        const double value =
            i == steps - 1 ? parameter->to
                           : bw_parameter_round(parameter, parameter->from + i * step, 2 * step);
        if (value > axis->values[axis->count - 1])
            axis->values[axis->count++] = value;
    }
}

/* The value in effect is what the others are judged against. */
static void add_present(const bw_parameter *parameter, bw_axis *axis)
{
    const double now = parameter->now.number;
    for (int32_t i = 1; i < axis->count; i++) {
        if (axis->values[i - 1] < now && now < axis->values[i]) {
            memmove(&axis->values[i + 1], &axis->values[i],
                    (size_t)(axis->count++ - i) * sizeof now);
            axis->values[i] = now;
        }
    }
}

bool bw_grid_lay(const bw_parameter *parameters, int32_t count, int32_t steps,
                 const bw_objective *objective, bw_grid *out, bw_error *err)
{
    memset(out, 0, sizeof *out);
    out->axis_count = count;
    out->count = 1;
    out->objective = objective;
    for (int32_t k = 0; k < count; k++) {
        lay_axis(&parameters[k], steps > 0 ? steps : usual_steps(&parameters[k], count == 1),
                 &out->axes[k]);
        if (steps == 0 && count == 1)
            add_present(&parameters[k], &out->axes[k]);
        out->count *= out->axes[k].count;
    }
    return out->count <= BW_MAX_POINTS ||
           BW_FAIL(err, "that makes %d points, and the limit is %d", out->count, BW_MAX_POINTS);
}

void bw_grid_values(const bw_grid *grid, int32_t point, double *out)
{
    for (int32_t k = 0; k < grid->axis_count; k++) {
        out[k] = grid->axes[k].values[point % grid->axes[k].count];
        point /= grid->axes[k].count;
    }
}

/* The rule asks how wide the intervals are and never whether they overlap, so stopping early cannot
 * favour a slope that is not there. */
bool bw_grid_is_clear(const bw_grid *grid, const bw_lab *lab)
{
    double widest = 0, lowest = INFINITY, highest = 0;
    for (int32_t i = 0; i < grid->count; i++) {
        const bw_finding reading = bw_accumulator_read(&grid->accumulators[i], grid->objective);
        if (reading.count < lab->stopping.fewest_pairs)
            return false;
        widest = fmax(widest, (reading.high - reading.low) / 2);
        lowest = fmin(lowest, reading.value);
        highest = fmax(highest, reading.value);
    }
    const double margin = grid->objective->scale == BW_SCALE_SHARE ? lab->margin.share
                          : grid->objective->scale == BW_SCALE_ELO ? lab->margin.rating
                                                                   : lab->margin.rate * highest;
    return widest <= fmax(margin / 2, lab->sweep.precision * (highest - lowest));
}
