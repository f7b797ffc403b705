#include "lab/knob.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"
#include "tables/name.h"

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

static bool find_setting(const bw_tables *tables, const char *name, bw_pool *pool, bw_knob *out,
                         bw_error *err)
{
    const bw_setting *setting = bw_tables_setting(tables, name);
    if (!setting)
        return refuse_name(tables, name, pool, err);
    const bw_field_type type = setting->field->type;
    if (type != BW_FIELD_WHOLE && type != BW_FIELD_REAL && type != BW_FIELD_TIME &&
        type != BW_FIELD_SHARE)
        return BW_FAIL(err, "%s is not a number; try a value with: brainworks compare --set %s=...",
                       name, name);
    const char *dot = strchr(setting->record, '.');
    *out = (bw_knob){ .name = name,
                      .record = bw_pool_string(pool, dot ? dot + 1 : ""),
                      .field = setting->field,
                      .now = { setting->value.number, setting->value.text ? "auto" : NULL } };
    for (int32_t id = 0; id < BW_TABLE_COUNT; id++)
        if (bw_starts_with(name, bw_pool_format(pool, "%s.", bw_table_kinds[id].name)))
            out->table = (bw_table_id)id;
    if (out->table == BW_TABLE_GAMES || out->table == BW_TABLE_COMMENTARY ||
        out->table == BW_TABLE_LAB)
        return BW_FAIL(err, "%s has no effect on how a match is played", name);
    return true;
}

static bool read_end(const bw_knob *knob, const char *text, bw_pool *pool, double *out,
                     bw_error *err)
{
    bw_value value;
    bw_error why;
    if (!bw_value_read(knob->field, text, pool, &value, &why))
        return BW_FAIL(err, "%s: %s", knob->name, why.message);
    *out = value.number;
    return !value.text || BW_FAIL(err, "%s: a range runs between numbers, not auto", knob->name);
}

static bool read_range(const char *text, bw_pool *pool, bw_knob *knob, bw_error *err)
{
    const char *dots = strstr(text, "..");
    if (!dots || dots == text || !dots[2] || dots[2] == '.' || strstr(dots + 2, ".."))
        return BW_FAIL(err, "%s: \"%.60s\" is not a range; write FROM..TO, as in %s..%s",
                       knob->name, text, bw_knob_text(knob, knob->from, pool),
                       bw_knob_text(knob, knob->to, pool));
    const char *from = bw_pool_substring(pool, text, (size_t)(dots - text)), *to = dots + 2;
    if (!read_end(knob, from, pool, &knob->from, err) || !read_end(knob, to, pool, &knob->to, err))
        return false;
    if (knob->from == knob->to)
        return BW_FAIL(err, "%s: both ends of %s are the same", knob->name, text);
    if (knob->from > knob->to)
        return BW_FAIL(err, "%s: the range runs backwards; did you mean %s..%s?", knob->name,
                       bw_knob_text(knob, knob->to, pool), bw_knob_text(knob, knob->from, pool));
    knob->has_range = true;
    return true;
}

static void choose_range(bw_knob *knob, double factor)
{
    const double now = knob->now.number;
    knob->from = knob->field->min;
    knob->to = knob->field->max;
    if (now <= 0)
        return;
    const double from = bw_knob_round(knob, now / factor, now / factor);
    const double to = bw_knob_round(knob, now * factor, now * factor);
    knob->from = fmin(from, now);
    knob->to = fmax(to, now);
}

bool bw_knob_read(const bw_tables *tables, const char *text, bw_pool *pool, bw_knob *out,
                  bw_error *err)
{
    const size_t length = strcspn(text, "=");
    if (!find_setting(tables, bw_fold_name(pool, text, length), pool, out, err))
        return false;
    choose_range(out, tables->lab.tune.reach);
    return !text[length] || read_range(text + length + 1, pool, out, err);
}

bool bw_knob_widen(bw_knob *knob, bool upward, double factor)
{
    double *end = upward ? &knob->to : &knob->from;
    const double was = *end, wanted = upward ? was * factor : was / factor;
    if (knob->has_range || was <= 0)
        return false;
    *end = upward ? knob->field->max : knob->field->min;
    *end = bw_knob_round(knob, wanted, wanted);
    return *end != was;
}

double bw_knob_round(const bw_knob *knob, double value, double scale)
{
    const double finest = knob->field->type == BW_FIELD_WHOLE  ? 0
                          : knob->field->type == BW_FIELD_TIME ? -3
                                                               : -9;
    const double digits = -fmax(floor(log10(fabs(scale) / 5)) - 1, finest);
    /* Dividing by a power of ten gives the double that reading the decimal would. */
    const double power = pow(10, fabs(digits));
    const double rounded = digits > 0 ? round(value * power) / power : round(value / power) * power;
    return fmin(fmax(rounded + 0.0, knob->from), knob->to);
}

const char *bw_knob_text(const bw_knob *knob, double value, bw_pool *pool)
{
    bw_text text = { 0 };
    bw_value_write(knob->field, (bw_value){ value, NULL }, &text);
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

const char *bw_knob_set(const bw_knob *knob, double value, bw_pool *pool)
{
    return bw_pool_format(pool, "%s=%s", knob->name, bw_knob_text(knob, value, pool));
}
