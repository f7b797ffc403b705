#include "tables/edit/baseline.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A cell is a prefix, the name's digest, those of the values, and a digest of all those. The prefix
 * starts with a letter so that a spreadsheet leaves the cell as text. */
#define FROM_SHIPPED "s1:"
#define FROM_PACKS "p1:"

enum { DIGITS = 10, PREFIX_LENGTH = sizeof FROM_SHIPPED - 1 };

typedef struct digest {
    char chars[DIGITS + 1];
} digest;

/* FNV-1a, since bw_hash differs between machines and may change between versions. */
static uint64_t fold(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3U;
    return hash * 0x100000001B3U;
}

static digest digest_of(const char *role, const char *key, const char *text, size_t length)
{
    const uint64_t start = 0xCBF29CE484222325U;
    const uint64_t hash =
        fold(fold(fold(start, role, strlen(role)), key, strlen(key)), text, length);
    digest made;
    snprintf(made.chars, sizeof made.chars, "%010" PRIx64, (hash ^ hash >> 40U) & 0xFFFFFFFFFFU);
    return made;
}

static digest of_text(const char *role, const char *text)
{
    return digest_of(role, "", text, strlen(text));
}

/* Numbers are equal when they are as floats, as in bw_value_equal; adding zero unsigns a zero. */
static digest of_value(const char *role, const bw_field *field, bw_value value)
{
    const float number = (float)value.number + 0.F;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    char digits[sizeof "#01234567"];
    snprintf(digits, sizeof digits, "#%08" PRIx32, bits);
    const char *text = value.text ? value.text : digits;
    return digest_of(role, field->key, text, strlen(text));
}

static void add(digest one, bw_text *out)
{
    bw_text_append(out, one.chars, DIGITS);
}

static bool holds(const char *digests, digest one)
{
    const size_t length = digests ? strlen(digests) : 0;
    for (size_t at = 0; at + DIGITS <= length; at += DIGITS)
        if (memcmp(digests + at, one.chars, DIGITS) == 0)
            return true;
    return false;
}

void bw_baseline_write(const char *name, const bw_setting *first, const bw_setting *end,
                       bool is_from_packs, bw_text *out)
{
    bw_text_append(out, is_from_packs ? FROM_PACKS : FROM_SHIPPED, PREFIX_LENGTH);
    const int32_t start = out->length;
    add(of_text("name", name), out);
    for (const bw_setting *setting = first; setting < end; setting++)
        add(of_value("value", setting->field, setting->value), out);
    add(digest_of("check", "", out->chars + start, (size_t)(out->length - start)), out);
}

const char *bw_baseline_read(const char *cell, bool *is_from_packs)
{
    *is_from_packs = bw_starts_with(cell, FROM_PACKS);
    if ((!*is_from_packs && !bw_starts_with(cell, FROM_SHIPPED)) ||
        strlen(cell) < PREFIX_LENGTH + DIGITS)
        return NULL;
    const char *digests = cell + PREFIX_LENGTH;
    const size_t length = strlen(digests) - DIGITS;
    return strcmp(digests + length, digest_of("check", "", digests, length).chars) == 0 ? digests
                                                                                        : NULL;
}

bool bw_baseline_is_of(const char *exported, const char *name)
{
    return bw_starts_with(exported, of_text("name", name).chars);
}

bool bw_baseline_is_edited(const bw_baseline *baseline, const bw_field *field, bw_value cell)
{
    if (holds(baseline->imported, of_text("column", field->key)))
        return !holds(baseline->imported, of_value("cell", field, cell));
    return !holds(baseline->exported, of_value("value", field, cell));
}

bool bw_baseline_knows(const bw_baseline *baseline, const bw_field *field, bw_value value)
{
    const digest one = of_value("value", field, value);
    return holds(baseline->exported, one) || holds(baseline->imported, one);
}

void bw_baseline_begin_line(const char *exported, bw_text *history)
{
    add(of_text("row", exported), history);
}

void bw_baseline_add_cell(const bw_field *field, bw_value cell, bw_text *history)
{
    add(of_text("column", field->key), history);
    add(of_value("cell", field, cell), history);
}

void bw_baseline_add_known(const bw_field *field, bw_value value, bw_text *history)
{
    add(of_value("value", field, value), history);
}

const char *bw_baseline_find_line(const char *history, const char *exported, bw_pool *pool)
{
    const digest start = of_text("row", exported);
    for (const char *line = history; line && *line;) {
        const size_t length = strcspn(line, "\n");
        if (bw_starts_with(line, start.chars))
            return bw_pool_substring(pool, line, length);
        line += length + (line[length] != '\0');
    }
    return NULL;
}
