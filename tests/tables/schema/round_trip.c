/* Random values for every key, saved in random ways, must load as the values that were drawn. */
#include <locale.h>
#include <math.h>
#include <string.h>

#include "../cases.h"
#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "tables/schema/kind.h"
#include "tables/schema/setting.h"

#define PICK(random, choices) (choices)[bw_random_below(random, BW_COUNT(choices))]

static const struct {
    bw_table_id table;
    const char *file, *record;
} subjects[] = {
    { BW_TABLE_WEAPONS, "weapons/rocket.yaml", "weapons.rocket" },
    { BW_TABLE_WEAPONS, "Weapons/RailGun.YML", "weapons.railgun" },
    { BW_TABLE_SKILLS, "skills/pro.ini", "skills.pro" },
    { BW_TABLE_RULES, "rules.yaml", "rules" },
    { BW_TABLE_NAVIGATION, "navigation.yml", "navigation" },
};

/* The zones must stay in order, and a record that is switched off has no values to compare. */
static bool is_free(const bw_field *field)
{
    /* A weapon cannot have these at any value whatever its others are. */
    static const char *const tied[] = { "gravity",       "guidance",      "bounce",  "sticks",
                                        "falloff.start", "ammo_per_shot", "max_ammo" };
    for (int i = 0; i < BW_COUNT(tied); i++)
        if (strcmp(field->key, tied[i]) == 0)
            return false;
    return field->type <= BW_FIELD_WORD && !bw_starts_with(field->key, "zones.") &&
           strcmp(field->key, "enabled") != 0;
}

static bw_value draw(const bw_field *field, bw_random *random)
{
    if (field->type == BW_FIELD_FLAG)
        return (bw_value){ bw_random_below(random, 2), NULL };
    if (field->type == BW_FIELD_WORD) {
        int32_t count = 0;
        while (field->words[count])
            count++;
        const int32_t index = bw_random_below(random, count);
        return (bw_value){ index, field->words[index] };
    }
    if (field->may_be_auto && bw_random_chance(random, 0.2F))
        return (bw_value){ BW_AUTO, "auto" };
    const double grain = field->type == BW_FIELD_WHOLE ? 1 : 100;
    const double drawn = field->min + (field->max - field->min) * bw_random_share(random);
    return (bw_value){ fmax(field->min, floor(drawn * grain) / grain), NULL };
}

static void write_name(const char *name, size_t length, bw_random *random, bw_text *out)
{
    for (size_t i = 0; i < length; i++) {
        char letter = name[i];
        if (letter == '_')
            letter = "_- "[bw_random_below(random, 3)];
        else if (letter >= 'a' && letter <= 'z' && bw_random_chance(random, 0.2F))
            letter = (char)(letter - 'a' + 'A');
        bw_text_append(out, &letter, 1);
    }
}

static void write_value(const bw_field *field, bw_value value, bw_random *random, bw_text *out)
{
    static const char *const flags[][2] = { { "no", "YES" }, { "Off", "on" }, { "FALSE", "true" } };
    static const char *const gaps[] = { "", " ", "\u00A0" };
    if (value.text) {
        write_name(value.text, strlen(value.text), random, out);
    } else if (bw_random_chance(random, 0.3F)) {
        bw_value_write(field, value, out);
    } else if (field->type == BW_FIELD_FLAG) {
        bw_text_format(out, "%s", PICK(random, flags)[value.number != 0]);
    } else if (field->type == BW_FIELD_TIME && bw_random_chance(random, 0.5F)) {
        bw_text_format(out, "%s%sms", bw_number(value.number * 1000).chars, PICK(random, gaps));
    } else if (field->type == BW_FIELD_SHARE && bw_random_chance(random, 0.5F)) {
        bw_text_format(out, "%s%s%%", bw_number(value.number * 100).chars, PICK(random, gaps));
    } else {
        bw_number_text number = bw_number(value.number);
        char *point = strchr(number.chars, '.');
        if (point && bw_random_chance(random, 0.5F))
            *point = ',';
        bw_text_format(out, "%s", number.chars);
    }
}

/* Writes a heading where the first part of the key changes. Returns the rest of the key. */
static const char *enter_section(const char *key, const char *previous, bool is_ini,
                                 bw_random *random, bw_text *out)
{
    const size_t length = strcspn(key, ".");
    if (!key[length])
        return key;
    if (strncmp(key, previous, length + 1) != 0) {
        bw_text_format(out, "%s", is_ini ? "[" : "");
        write_name(key, length, random, out);
        bw_text_format(out, "%s\n", is_ini ? "]" : ":");
    }
    bw_text_format(out, "%*s", is_ini ? bw_random_below(random, 3) : 2, "");
    return key + length + 1;
}

static void write_table(const bw_table_kind *kind, const bw_value *values, bw_random *random,
                        bw_text *out)
{
    static const char *const quotes[][2] = {
        { "", "" }, { "", "" }, { "\"", "\"" }, { "'", "'" }, { "\u201C", "\u201D" },
    };
    static const char *const tails[] = { "", "\n", "\t", " # caf\u00E9: 1", "; was 2" };
    const char *previous = "";
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        const bw_field *field = &kind->schema->fields[i];
        if (!is_free(field))
            continue;
        const char *key = enter_section(field->key, previous, kind->is_ini, random, out);
        previous = field->key;
        write_name(key, strlen(key), random, out);
        const char *const *quote = PICK(random, quotes);
        bw_text_format(out, "%s%s", kind->is_ini ? " = " : ": ", quote[0]);
        write_value(field, values[i], random, out);
        bw_text_format(out, "%s%s\n", quote[1], PICK(random, tails));
    }
}

static void save(const char *text, bw_random *random, bw_text *out)
{
    enum { UTF8, UTF16, WINDOWS, ENCODINGS };
    const int encoding = bw_random_below(random, ENCODINGS);
    const char line_end = bw_random_chance(random, 0.5F) ? '\r' : '\n';
    if (encoding == UTF16)
        bw_text_append(out, "\xFF\xFE", 2);
    while (*text) {
        int32_t character = bw_utf8_next(&text);
        character = character == '\n' ? line_end : character;
        const char halves[] = { (char)character, (char)(character / 256) };
        if (encoding == UTF8)
            bw_utf8_append(out, character);
        else if (encoding == WINDOWS && character > 0xFF)
            bw_text_append(out, character == 0x201C ? "\x93" : "\x94", 1);
        else
            bw_text_append(out, halves, encoding == UTF16 ? 2 : 1);
    }
}

START_TEST(what_is_written_is_what_is_loaded)
{
    const bw_table_kind *kind = &bw_table_kinds[subjects[_i].table];
    const bw_schema *schema = kind->schema;
    const char *pack = bw_test_folder();
    const bw_tables_def def = { bw_test_source("data"), .packs = &pack, .pack_count = 1 };
    bw_random random = bw_random_seeded(3, (uint64_t)_i);
    /* The plug-in's host may have set any locale. CI runs this in German too. */
    setlocale(LC_ALL, "");
    bw_pool pool = { 0 };
    bw_value *values = BW_POOL_NEW(&pool, bw_value, schema->field_count);
    for (int trial = 0; trial < 15; trial++) {
        for (int32_t i = 0; i < schema->field_count; i++)
            if (is_free(&schema->fields[i]))
                values[i] = draw(&schema->fields[i], &random);
        bw_text text = { 0 };
        bw_text saved = { 0 };
        write_table(kind, values, &random, &text);
        save(bw_text_string(&text), &random, &saved);
        bw_test_write_bytes(pack, subjects[_i].file, saved.chars, (size_t)saved.length);
        bw_diagnostics problems = { 0 };
        bw_tables *tables;
        if (!bw_tables_load(&def, &tables, &problems))
            ck_abort_msg("trial %d: %.1500s", trial, rendered(&problems));
        for (int32_t i = 0; i < schema->field_count; i++) {
            const char *name =
                bw_pool_format(&pool, "%s.%s", subjects[_i].record, schema->fields[i].key);
            if (is_free(&schema->fields[i]) &&
                !bw_value_equal(bw_tables_setting(tables, name)->value, values[i]))
                ck_abort_msg("trial %d: %s is not %g", trial, name, values[i].number);
        }
        bw_tables_destroy(tables);
        bw_diagnostics_free(&problems);
        bw_text_free(&saved);
        bw_text_free(&text);
    }
    bw_pool_free(&pool);
    setlocale(LC_ALL, "C");
}
END_TEST

void add_round_trip_cases(Suite *suite)
{
    BW_TEST_ROWS(bw_test_case(suite, "round trip"), what_is_written_is_what_is_loaded, subjects);
}
