#include "tables/schema/value.h"

#include <math.h>
#include <string.h>

#include "base/diagnostics.h"
#include "base/number.h"
#include "base/scalar.h"
#include "tables/schema/name.h"
#include "tables/schema/text_list.h"

enum { MS_PER_SECOND = 1000, PERCENT = 100 };

/** How far from a whole millisecond a time may be through rounding alone. */
static const double ms_tolerance = 1e-6;

/** A value is the number written, times `factor`, over `divisor`. */
static const struct unit {
    bw_field_type type;
    const char *name;
    double factor, divisor;
} units[] = {
    { BW_FIELD_TIME, "ms", 1, MS_PER_SECOND },
    { BW_FIELD_TIME, "msec", 1, MS_PER_SECOND },
    { BW_FIELD_TIME, "millisecond", 1, MS_PER_SECOND },
    { BW_FIELD_TIME, "milliseconds", 1, MS_PER_SECOND },
    { BW_FIELD_TIME, "s", 1, 1 },
    { BW_FIELD_TIME, "sec", 1, 1 },
    { BW_FIELD_TIME, "secs", 1, 1 },
    { BW_FIELD_TIME, "second", 1, 1 },
    { BW_FIELD_TIME, "seconds", 1, 1 },
    { BW_FIELD_TIME, "min", 60, 1 },
    { BW_FIELD_TIME, "mins", 60, 1 },
    { BW_FIELD_TIME, "minute", 60, 1 },
    { BW_FIELD_TIME, "minutes", 60, 1 },
    { BW_FIELD_SHARE, "%", 1, PERCENT },
    { BW_FIELD_SHARE, "percent", 1, PERCENT },
    { BW_FIELD_SHARE, "x", 1, 1 },
    { BW_FIELD_SHARE, "\u00D7", 1, 1 },
};

/** Other ways to write a field's own unit. Many keyboards offer the ordinal sign for degrees. */
static const struct {
    const char *unit, *spelling;
} unit_spellings[] = {
    { "degrees", "deg" },     { "degrees", "\u00B0" },     { "degrees", "\u00BA" },
    { "degrees/s", "deg/s" }, { "degrees/s", "\u00B0/s" }, { "units", "u" },
    { "units/s", "u/s" },     { "units/s", "ups" },        { "times", "x" },
    { "times", "\u00D7" },    { "points", "hp" },
};

static void write_number(const bw_field *field, double number, bw_text *out)
{
    if (field->type == BW_FIELD_SHARE)
        bw_text_format(out, "%s%%", bw_number(number * PERCENT).chars);
    else if (field->type == BW_FIELD_TIME && number > 0 && number < 1)
        bw_text_format(out, "%sms", bw_number(number * MS_PER_SECOND).chars);
    else
        bw_text_format(out, "%s%s", bw_number(number).chars,
                       field->type == BW_FIELD_TIME ? "s" : "");
}

static bool in_range(const bw_field *field, double number)
{
    return number >= field->min && number <= field->max;
}

/* Ends the sentence in `err` with what the field accepts, and yields false. */
static bool expected(const bw_field *field, const char *hint, bw_error *err)
{
    bw_text range = { 0 };
    write_number(field, field->min, &range);
    bw_text_format(&range, " to ");
    write_number(field, field->max, &range);
    bw_error_set(err, "%s; expected %s%s%s%s%s", err->message, bw_text_string(&range),
                 field->unit ? " " : "", field->unit ? field->unit : "",
                 field->may_be_auto ? ", or auto" : "", hint);
    bw_text_free(&range);
    return false;
}

static bool is_spelling_of(const char *unit, const char *typed)
{
    for (int i = 0; i < BW_COUNT(unit_spellings); i++)
        if (strcmp(unit_spellings[i].unit, unit) == 0 &&
            bw_compare_folded(unit_spellings[i].spelling, typed) == 0)
            return true;
    const char *rest = unit;
    for (; *rest && *rest == bw_lower(*typed); rest++)
        typed++;
    const bool is_singular = strcmp(rest, "s") == 0 && !strchr(unit, '/');
    return !*typed && (!*rest || is_singular);
}

static bool apply_unit(const bw_field *field, const char *unit, double *number)
{
    if (!*unit || (field->unit && is_spelling_of(field->unit, unit)))
        return true;
    for (int i = 0; i < BW_COUNT(units); i++) {
        if (units[i].type == field->type && bw_compare_folded(unit, units[i].name) == 0) {
            *number = *number * units[i].factor / units[i].divisor;
            return true;
        }
    }
    return false;
}

/* A bare number out of range is most often one that lacks its unit. */
static bool refuse_range(const bw_field *field, const char *text, double number, bool bare,
                         bw_error *err)
{
    bw_error hint = { "" };
    if (bare && field->type == BW_FIELD_TIME && in_range(field, number / MS_PER_SECOND))
        bw_error_set(&hint, "; did you mean %sms?", bw_number(number).chars);
    if (bare && field->type == BW_FIELD_SHARE && in_range(field, number / PERCENT))
        bw_error_set(&hint, "; did you mean %s%%?", bw_number(number).chars);
    bw_error_set(err, "%.60s is out of range", text);
    return expected(field, hint.message, err);
}

static bool check_precision(const bw_field *field, const char *text, double *number, bw_error *err)
{
    if (field->type == BW_FIELD_WHOLE && bw_point_may_group(text))
        return BW_FAIL(err, "the point in \"%.60s\" could mean two things; write only digits",
                       text);
    if (field->type == BW_FIELD_WHOLE && *number != floor(*number))
        return BW_FAIL(err, "%.60s is not a whole number; write %s or %s", text,
                       bw_number(floor(*number)).chars, bw_number(ceil(*number)).chars);
    if (field->type != BW_FIELD_TIME)
        return true;
    const double ms = round(*number * MS_PER_SECOND);
    if (fabs(ms - *number * MS_PER_SECOND) > ms_tolerance)
        return BW_FAIL(err, "%.60s is finer than a millisecond; write %sms", text,
                       bw_number(ms).chars);
    *number = ms / MS_PER_SECOND;
    return true;
}

/* The likeliest reason for `rest` to stand where a number or its unit should. */
static const char *advice_for(const bw_field *field, const char *rest)
{
    if (strstr(rest, "//") || strchr(rest, '('))
        return "; start a comment with #";
    if (*rest == '=')
        return "; remove the =, and write a number rather than a formula";
    if (*rest == ',' && !rest[1])
        return "; remove the comma";
    if (bw_lower(*rest) == 'o' && !rest[1 + strspn(rest + 1, "oO0123456789")])
        return "; that is the letter O, not a zero";
    if (*rest && strchr("*/+", *rest))
        return "; sums are not worked out, so write the result";
    if (*rest == '%' && field->type != BW_FIELD_SHARE)
        return "; write the new value itself, not a share of the old";
    if (field->type == BW_FIELD_TIME)
        return "; write one number and then ms, s or min";
    return "";
}

static bool read_number(const bw_field *field, const char *text, bw_value *out, bw_error *err)
{
    if (field->may_be_auto && bw_name_matches(text, "auto")) {
        *out = (bw_value){ BW_AUTO, "auto" };
        return true;
    }
    const char *unit;
    if (!bw_number_scan(text, &out->number, &unit, err))
        return strchr(err->message, ';') ? false : expected(field, advice_for(field, text), err);
    if (!apply_unit(field, unit, &out->number)) {
        bw_error_set(err, "\"%.30s\" cannot follow the number", unit);
        return expected(field, advice_for(field, unit), err);
    }
    if (!in_range(field, out->number))
        return refuse_range(field, text, out->number, !*unit, err);
    return check_precision(field, text, &out->number, err);
}

static bool read_flag(const char *text, bw_value *out, bw_error *err)
{
    static const char *const spellings[] = { "no", "yes", "false", "true", "off",
                                             "on", "0",   "1",     "n",    "y" };
    for (int i = 0; i < BW_COUNT(spellings); i++) {
        if (bw_compare_folded(text, spellings[i]) == 0) {
            out->number = i % 2;
            return true;
        }
    }
    bw_nearest nearest = { .typed = text };
    for (int i = 0; i < BW_COUNT(spellings); i++)
        if (strlen(spellings[i]) > 2)
            bw_nearest_offer(&nearest, spellings[i]);
    return BW_FAIL(err, "\"%.60s\" is not yes or no%s", text, bw_did_you_mean(&nearest).chars);
}

static bool read_word(const bw_field *field, const char *text, bw_value *out, bw_error *err)
{
    int32_t index;
    if (!bw_word_read(text, field->words, &index, err))
        return false;
    *out = (bw_value){ index, field->words[index] };
    return true;
}

static bool read_text(const bw_field *field, const char *text, bw_pool *pool, bw_value *out,
                      bw_error *err)
{
    char *flat = bw_pool_string(pool, text);
    for (char *at = flat; *at; at++) {
        if (*at == '\n' && field->form != BW_TEXT_PLAIN)
            *at = (char)(bw_is_list_form(field->form) ? bw_list_mark(field->form) : ' ');
        if ((unsigned char)*at < ' ')
            return BW_FAIL(
                err, "the text holds a line break, tab or other invisible character; remove it");
    }
    out->text = flat;
    return !bw_is_list_form(field->form) || bw_list_read(field, flat, pool, &out->text, err);
}

static char *trimmed(bw_pool *pool, const char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\n", text[length - 1]))
        length--;
    return bw_pool_substring(pool, text, length);
}

bool bw_value_read(const bw_field *field, const char *text, bw_pool *pool, bw_value *out,
                   bw_error *err)
{
    *out = (bw_value){ 0 };
    if (strlen(text) > bw_longest_value(field))
        return BW_FAIL(err, "the value is longer than the limit of %zu bytes",
                       bw_longest_value(field));
    text = trimmed(pool, text);
    if (!*text && (field->type != BW_FIELD_TEXT || !field->fallback))
        return BW_FAIL(err, "there is no value; write one, or remove the line");
    switch (field->type) {
    case BW_FIELD_FLAG:
        return read_flag(text, out, err);
    case BW_FIELD_WORD:
        return read_word(field, text, out, err);
    case BW_FIELD_TEXT:
        return read_text(field, text, pool, out, err);
    case BW_FIELD_WEAPON:
        *out = (bw_value){ BW_NONE, bw_fold_name(pool, text, strlen(text)) };
        return true;
    default:
        return read_number(field, text, out, err);
    }
}

bool bw_value_fallback(const bw_field *field, bw_pool *pool, bw_value *out)
{
    bw_error err;
    return field->fallback && bw_value_read(field, field->fallback, pool, out, &err);
}

bool bw_value_is_fallback(const bw_field *field, bw_value value)
{
    bw_pool pool = { 0 };
    bw_value fallback;
    const bool same = bw_value_fallback(field, &pool, &fallback) && bw_value_equal(fallback, value);
    bw_pool_free(&pool);
    return same;
}

void bw_value_write(const bw_field *field, bw_value value, bw_text *out)
{
    if (value.text)
        bw_text_format(out, "%s", value.text);
    else if (field->type == BW_FIELD_FLAG)
        bw_text_format(out, "%s", value.number != 0 ? "true" : "false");
    else
        write_number(field, value.number, out);
}

/* Names are compared rather than indices, which hold only within one table set. */
bool bw_value_equal(bw_value a, bw_value b)
{
    if (a.text || b.text)
        return a.text && b.text && strcmp(a.text, b.text) == 0;
    return (float)a.number == (float)b.number;
}

void bw_value_store(const bw_field *field, bw_value value, void *record)
{
    unsigned char *member = (unsigned char *)record + field->offset;
    if (field->type == BW_FIELD_REAL || field->type == BW_FIELD_SHARE) {
        const float real = (float)value.number;
        memcpy(member, &real, sizeof real);
    } else if (field->type == BW_FIELD_FLAG) {
        const bool flag = value.number != 0;
        memcpy(member, &flag, sizeof flag);
    } else if (field->type == BW_FIELD_TEXT) {
        memcpy(member, &value.text, sizeof value.text);
    } else {
        const double scale = field->type == BW_FIELD_TIME ? MS_PER_SECOND : 1;
        const int32_t whole = (int32_t)round(value.number * scale);
        memcpy(member, &whole, sizeof whole);
    }
}
