#include "lab/studies/parameter.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"
#include "tables/schema/name.h"

/* A name that lacks its start, as `railgun.damage` does, is too far off for the usual hint. */
static bool refuse_name(const bw_tables *tables, const char *name, bw_pool *pool, bw_error *err)
{
    const char *ending = bw_pool_format(pool, ".%s", name);
    bw_nearest nearest = { .typed = name };
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (strcmp(setting->record, name) == 0)
            return BW_FAIL(err, "%s is not one setting; \"brainworks show %s\" lists its settings",
                           name, name);
        if (strchr(name, '.') && bw_has_ending(setting->name, ending))
            return BW_FAIL(err, "there is no setting \"%s\"; did you mean %s?", name,
                           setting->name);
        bw_nearest_offer(&nearest, setting->name);
    }
    return BW_FAIL(err, "there is no setting \"%.80s\"%s", name,
                   bw_nearest_is_likely(&nearest) ? bw_did_you_mean(&nearest).chars
                                                  : "; \"brainworks show\" lists what there is");
}

static bool is_number(const bw_field *field)
{
    return field->type == BW_FIELD_WHOLE || field->type == BW_FIELD_REAL ||
           field->type == BW_FIELD_TIME || field->type == BW_FIELD_SHARE;
}

bool bw_setting_is_tunable(const bw_setting *setting)
{
    return setting && is_number(setting->field) && !setting->is_fallback && !setting->value.text &&
           setting->value.number > 0;
}

static bool find_setting(const bw_tables *tables, const char *name, bw_pool *pool,
                         bw_parameter *out, bw_error *err)
{
    const bw_setting *setting = bw_tables_setting(tables, name);
    if (!setting)
        return refuse_name(tables, name, pool, err);
    if (!is_number(setting->field))
        return BW_FAIL(err, "%s is not a number; try a value with: brainworks compare --set %s=...",
                       name, name);
    const char *dot = strchr(setting->record, '.');
    *out = (bw_parameter){ .name = name,
                           .record = bw_pool_string(pool, dot ? dot + 1 : ""),
                           .field = setting->field,
                           .now = { setting->value.number, setting->value.text ? "auto" : NULL } };
    for (int32_t id = 0; id < BW_TABLE_COUNT; id++)
        if (bw_starts_with(name, bw_pool_format(pool, "%s.", bw_table_kinds[id].name)))
            out->table = (bw_table_id)id;
    if (out->table == BW_TABLE_GAMES || out->table == BW_TABLE_COMMENTARY ||
        out->table == BW_TABLE_LAB || out->table == BW_TABLE_SCENERY ||
        out->table == BW_TABLE_CHAT || out->table == BW_TABLE_CHARACTERS)
        return BW_FAIL(err, "%s has no effect on how a match is played", name);
    return true;
}

static bool read_end(const bw_parameter *parameter, const char *text, bw_pool *pool, double *out,
                     bw_error *err)
{
    bw_value value;
    bw_error why;
    if (!bw_value_read(parameter->field, text, pool, &value, &why))
        return BW_FAIL(err, "%s: %s", parameter->name, why.message);
    *out = value.number;
    return !value.text ||
           BW_FAIL(err, "%s: a range runs between numbers, not auto", parameter->name);
}

static bool read_range(const char *text, bw_pool *pool, bw_parameter *parameter, bw_error *err)
{
    const char *dots = strstr(text, "..");
    if (!dots || dots == text || !dots[2] || dots[2] == '.' || strstr(dots + 2, ".."))
        return BW_FAIL(err, "%s: \"%.60s\" is not a range; write FROM..TO, as in %s..%s",
                       parameter->name, text, bw_parameter_text(parameter, parameter->from, pool),
                       bw_parameter_text(parameter, parameter->to, pool));
    const char *from = bw_pool_substring(pool, text, (size_t)(dots - text)), *to = dots + 2;
    if (!read_end(parameter, from, pool, &parameter->from, err) ||
        !read_end(parameter, to, pool, &parameter->to, err))
        return false;
    if (parameter->from == parameter->to)
        return BW_FAIL(err, "%s: both ends of %s are the same", parameter->name, text);
    if (parameter->from > parameter->to)
        return BW_FAIL(err, "%s: the range runs backwards; did you mean %s..%s?", parameter->name,
                       bw_parameter_text(parameter, parameter->to, pool),
                       bw_parameter_text(parameter, parameter->from, pool));
    parameter->has_range = true;
    return true;
}

static void choose_range(bw_parameter *parameter, double factor)
{
    const double now = parameter->now.number;
    parameter->from = parameter->field->min;
    parameter->to = parameter->field->max;
    if (now <= 0)
        return;
    const double from = bw_parameter_round(parameter, now / factor, now / factor);
    const double to = bw_parameter_round(parameter, now * factor, now * factor);
    parameter->from = fmin(from, now);
    parameter->to = fmax(to, now);
}

bool bw_parameter_read(const bw_tables *tables, const char *text, bw_pool *pool, bw_parameter *out,
                       bw_error *err)
{
    const size_t length = strcspn(text, "=");
    if (!find_setting(tables, bw_fold_name(pool, text, length), pool, out, err))
        return false;
    choose_range(out, tables->lab.tune.reach);
    return !text[length] || read_range(text + length + 1, pool, out, err);
}

double bw_parameter_home(const bw_parameter *parameter)
{
    return fmin(fmax(parameter->now.number, parameter->from), parameter->to);
}

bool bw_parameter_widen(bw_parameter *parameter, bool upward, double factor)
{
    double *end = upward ? &parameter->to : &parameter->from;
    const double was = *end, wanted = upward ? was * factor : was / factor;
    if (parameter->has_range || was <= 0)
        return false;
    *end = upward ? parameter->field->max : parameter->field->min;
    *end = bw_parameter_round(parameter, wanted, wanted);
    return *end != was;
}

double bw_parameter_round(const bw_parameter *parameter, double value, double scale)
{
    const double finest = parameter->field->type == BW_FIELD_WHOLE  ? 0
                          : parameter->field->type == BW_FIELD_TIME ? -3
                                                                    : -9;
    const double digits = -fmax(floor(log10(fabs(scale) / 5)) - 1, finest);
    /* Dividing by a power of ten gives the double that reading the decimal would. */
    const double power = pow(10, fabs(digits));
    const double rounded = digits > 0 ? round(value * power) / power : round(value / power) * power;
    return fmin(fmax(rounded + 0.0, parameter->from), parameter->to);
}

const char *bw_parameter_text(const bw_parameter *parameter, double value, bw_pool *pool)
{
    bw_text text = { 0 };
    bw_value_write(parameter->field, (bw_value){ value, NULL }, &text);
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

const char *bw_parameter_set(const bw_parameter *parameter, double value, bw_pool *pool)
{
    return bw_pool_format(pool, "%s=%s", parameter->name,
                          bw_parameter_text(parameter, value, pool));
}
