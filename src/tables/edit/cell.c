#include "tables/edit/cell.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "tables/parse/csv.h"

#define DIGITS "0123456789"

enum { SIXTY = 60, NOON = 12, PERCENT = 100 };

/* Whether the text starts like `1,500` or `1.500`. */
static bool may_group(const char *text)
{
    const size_t digits = strspn(text, DIGITS);
    return digits >= 1 && digits <= 3 && text[0] != '0' &&
           (text[digits] == '.' || text[digits] == ',') && strspn(text + digits + 1, DIGITS) == 3;
}

void bw_cell_notice(const char *cell, bw_decimals *decimals)
{
    const char *mark = cell + strspn(cell, DIGITS);
    if (may_group(cell) || !*mark || strspn(mark + 1, DIGITS) == 0)
        return;
    decimals->point = decimals->point || *mark == '.';
    decimals->comma = decimals->comma || *mark == ',';
}

/* A cell formatted as a time: `0:00:30`, `12:00:30 AM` or `00:00.8`. */
static bool read_clock(const char *cell, double *seconds, bw_error *err)
{
    long parts[3] = { 0 };
    int count = 0;
    const char *at = cell;
    for (; count < 3; at++) {
        const size_t digits = strspn(at, DIGITS);
        if (digits < 1 || digits > 2)
            break;
        parts[count++] = strtol(at, NULL, 10);
        at += digits;
        if (*at != ':')
            break;
    }
    double fraction = 0;
    const bool has_fraction = (*at == '.' || *at == ',') && bw_number_scan(at, &fraction, &at, err);
    at += strspn(at, " ");
    if (count == 3 && parts[0] == NOON && bw_compare_folded(at, "am") == 0)
        parts[0] = 0;
    else if (*at || count < 2)
        return BW_FAIL(err, "\"%.60s\" is not a length of time; write seconds, such as 0.8", cell);
    if (count == 2 && !has_fraction)
        return BW_FAIL(err,
                       "\"%.60s\" could be hours and minutes or minutes and seconds; write "
                       "the number of seconds",
                       cell);
    long whole = 0;
    for (int i = 0; i < count; i++)
        whole = whole * SIXTY + parts[i];
    *seconds = (double)whole + fraction;
    return true;
}

/* The rest of the sheet settles what the mark in `1,500` or `1.500` means, where it can. */
static const char *ungrouped(const char *cell, bw_decimals decimals, bw_pool *pool)
{
    if (!may_group(cell) || decimals.point == decimals.comma)
        return cell;
    char *text = bw_pool_string(pool, cell);
    char *mark = text + strspn(text, DIGITS);
    const char grouping = decimals.comma ? '.' : ',';
    if (*mark != grouping) {
        *mark = '.';
        return text;
    }
    for (; *mark == grouping && strspn(mark + 1, DIGITS) == 3; mark += 3)
        memmove(mark, mark + 1, strlen(mark));
    return text;
}

/* `1 500`, `2 500,5` and `2,500.5` can each be read only one way. */
static const char *without_sure_groups(const char *cell, bw_pool *pool)
{
    const size_t lead = strspn(cell, DIGITS);
    const char mark = cell[lead];
    if (lead < 1 || lead > 3 || *cell == '0' || !mark || !strchr(" ,.", mark))
        return cell;
    char *text = bw_pool_string(pool, cell);
    char *at = text + lead;
    for (; *at == mark && strspn(at + 1, DIGITS) == 3; at += 3)
        memmove(at, at + 1, strlen(at));
    const bool has_fraction = (*at == '.' || *at == ',') && *at != mark && bw_is_digit(at[1]);
    return mark == ' ' || has_fraction ? text : cell;
}

static bool is_number(const bw_field *field)
{
    return field->type == BW_FIELD_WHOLE || field->type == BW_FIELD_REAL ||
           field->type == BW_FIELD_TIME || field->type == BW_FIELD_SHARE;
}

bool bw_cell_read(const bw_field *field, const char *cell, const char *unit, bw_decimals decimals,
                  bw_pool *pool, bw_value *out, bw_error *err)
{
    if (*cell == '=')
        return BW_FAIL(err, "this is a formula; save the sheet with its results instead");
    cell = bw_csv_unguard(cell, pool);
    if (!is_number(field))
        return bw_value_read(field, cell, pool, out, err);
    double number;
    if (field->type == BW_FIELD_TIME && strchr(cell, ':'))
        return read_clock(cell, &number, err) &&
               bw_value_read(field, bw_number(number).chars, pool, out, err);
    cell = without_sure_groups(cell, pool);
    /* Someone may have typed a point into a sheet of commas, or the other way about. */
    const char *plain = ungrouped(cell, decimals, pool);
    if (strlen(plain) < strlen(cell) && field->type != BW_FIELD_WHOLE)
        return BW_FAIL(err,
                       "\"%.60s\" could mean two things; write %.60s, or use a decimal %s as the "
                       "rest of the sheet does",
                       cell, plain, decimals.comma ? "comma" : "point");
    if (bw_number_read(plain, &number, err))
        plain = bw_pool_format(pool, "%s%s%s", plain, *unit ? " " : "", unit);
    return bw_value_read(field, plain, pool, out, err);
}

const char *bw_cell_unit(const bw_field *field)
{
    return field->type == BW_FIELD_TIME ? "s" : field->unit;
}

void bw_cell_write(const bw_field *field, bw_value value, bool decimal_comma, bw_text *out)
{
    if (value.text) {
        bw_csv_write_text(value.text, out);
    } else if (field->type == BW_FIELD_FLAG) {
        /* A spreadsheet would turn true and false into its own language. */
        bw_text_format(out, "%s", value.number != 0 ? "yes" : "no");
    } else {
        const bool is_share = field->type == BW_FIELD_SHARE;
        bw_number_text number = bw_number(is_share ? value.number * PERCENT : value.number);
        char *point = strchr(number.chars, '.');
        if (point && decimal_comma)
            *point = ',';
        const bool padded = may_group(number.chars) && !strchr(number.chars, 'e');
        bw_text_format(out, "%s%s%s", number.chars, padded ? "0" : "", is_share ? "%" : "");
    }
}
