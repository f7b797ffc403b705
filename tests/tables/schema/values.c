#include <math.h>
#include <string.h>

#include "../cases.h"
#include "base/random.h"
#include "tables/schema/kind.h"
#include "tables/schema/name.h"
#include "tables/schema/setting.h"

static const char *const shapes[] = { "round", "flat_top", NULL };
static const bw_field duration = { .type = BW_FIELD_TIME, .min = 0.01, .max = 60 };
static const bw_field share = { .type = BW_FIELD_SHARE, .max = 1, .may_be_auto = true };
static const bw_field whole = { .type = BW_FIELD_WHOLE, .max = 5000, .unit = "points" };
static const bw_field angle = { .type = BW_FIELD_REAL, .max = 45, .unit = "degrees" };
static const bw_field flag = { .type = BW_FIELD_FLAG };
static const bw_field word = { .type = BW_FIELD_WORD, .words = shapes };

static const struct {
    const bw_field *field;
    const char *text;
    double number;
    const char *refusal;
} values[] = {
    { &duration, "800 MS", .number = 0.8 },
    { &duration, "0,8s", .number = 0.8 },
    { &duration, "10ms", .number = 0.01 },
    { &duration, "1min", .number = 60 },
    { &duration, "800", .refusal = "expected 10ms to 60s; did you mean 800ms?" },
    { &duration, "12.5ms", .refusal = "finer than a millisecond" },
    { &duration, "5%", .refusal = "cannot follow" },
    { &share, "25 %", .number = 0.25 },
    { &share, "Auto", .number = BW_AUTO },
    { &share, "25", .refusal = "did you mean 25%?" },
    { &whole, "80 points", .number = 80 },
    { &whole, "1 Point", .number = 1 },
    { &whole, "8O", .refusal = "the letter O" },
    { &whole, "=80", .refusal = "formula" },
    { &whole, "80 (was 100)", .refusal = "start a comment with #" },
    { &whole, "50%", .refusal = "not a share of the old" },
    { &whole, "+1.000", .refusal = "could mean two things" },
    { &whole, "1\u2019000", .refusal = "do not group" },
    { &share, "0.5x", .number = 0.5 },
    { &angle, "4\u00BA", .number = 4 },
    { &flag, "Y", .number = 1 },
    { &flag, "ture", .refusal = "did you mean true?" },
    { &whole, "7.5", .refusal = "write 7 or 8" },
    { &whole, "1.000", .refusal = "could mean two things" },
    { &whole, "-1", .refusal = "expected 0 to 5000 points" },
    { &whole, "", .refusal = "no value" },
    { &angle, "4\u00B0", .number = 4 },
    { &angle, ".nan", .refusal = "not a number" },
    { &flag, "Yes", .number = 1 },
    { &flag, "off", .number = 0 },
    { &flag, "2", .refusal = "not yes or no" },
    { &word, "Flat Top", .number = 1 },
    { &word, "ruond", .refusal = "did you mean round?" },
};

START_TEST(values_are_read_with_their_units)
{
    bw_pool pool = { 0 };
    bw_value value;
    bw_error err = { "" };
    const bool read = bw_value_read(values[_i].field, values[_i].text, &pool, &value, &err);
    ck_assert_msg(read == !values[_i].refusal, "%s: %s", values[_i].text, err.message);
    if (read)
        ck_assert_double_eq(value.number, values[_i].number);
    else
        bw_assert_contains(err.message, values[_i].refusal);
    bw_pool_free(&pool);
}
END_TEST

static bool reads_back(const bw_field *field, bw_value value)
{
    bw_pool pool = { 0 };
    bw_text text = { 0 };
    bw_value_write(field, value, &text);
    bw_value back;
    bw_error err;
    const bool same = bw_value_read(field, bw_text_string(&text), &pool, &back, &err) &&
                      bw_value_equal(value, back);
    bw_text_free(&text);
    bw_pool_free(&pool);
    return same;
}

static void try_range(const bw_field *field, bw_random *random)
{
    const double grain = field->type == BW_FIELD_WHOLE ? 1 : 1000;
    for (int trial = 0; trial < 20; trial++) {
        const double drawn = field->min + (field->max - field->min) * bw_random_share(random);
        const double number = fmax(field->min, floor(drawn * grain) / grain);
        if (!reads_back(field, (bw_value){ number, NULL }))
            ck_abort_msg("%s = %g", field->key, number);
    }
    ck_assert_msg(reads_back(field, (bw_value){ field->min, NULL }) &&
                      reads_back(field, (bw_value){ field->max, NULL }) &&
                      !reads_back(field, (bw_value){ field->min - 1, NULL }) &&
                      !reads_back(field, (bw_value){ field->max + 1, NULL }),
                  "the ends of %s", field->key);
}

START_TEST(every_descriptor_is_sound)
{
    const bw_schema *schema = bw_table_kinds[_i].schema;
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    bw_pool pool = { 0 };
    for (int32_t i = 0; i < schema->field_count; i++) {
        const bw_field *field = &schema->fields[i];
        ck_assert_msg(field->doc && bw_has_ending(field->doc, "."), "%s: no sentence", field->key);
        ck_assert_msg(bw_name_matches(field->key, field->key), "%s cannot be typed", field->key);
        for (int32_t j = 0; j < i; j++)
            if (schema->fields[j].offset == field->offset ||
                strcmp(schema->fields[j].key, field->key) == 0)
                ck_abort_msg("%s repeats %s", field->key, schema->fields[j].key);
        bw_value value;
        bw_error err;
        if (field->fallback && !bw_value_read(field, field->fallback, &pool, &value, &err))
            ck_abort_msg("the fallback of %s: %s", field->key, err.message);
        if (field->type <= BW_FIELD_SHARE)
            try_range(field, &random);
    }
    bw_pool_free(&pool);
}
END_TEST

START_TEST(every_shipped_value_reads_back)
{
    bw_tables *tables = bw_test_tables(NULL);
    ck_assert_int_gt(tables->store->setting_count, 0);
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (!reads_back(setting->field, setting->value))
            ck_abort_msg("%s", setting->name);
    }
    bw_tables_destroy(tables);
}
END_TEST

void add_value_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "values");
    BW_TEST_ROWS(tcase, values_are_read_with_their_units, values);
    tcase_add_loop_test(tcase, every_descriptor_is_sound, 0, BW_TABLE_COUNT);
    tcase_add_test(tcase, every_shipped_value_reads_back);
}
