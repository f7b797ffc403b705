#include <math.h>
#include <string.h>

#include "base/diagnostics.h"
#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "cases.h"

static const struct {
    const char *text;
    double value;
    const char *refusal;
} numbers[] = {
    { "0.8", .value = 0.8 },
    { " .8 ", .value = 0.8 },
    { "0,8", .value = 0.8 },
    { "0,125", .value = 0.125 },
    { "+8e-1", .value = 0.8 },
    { "\u22125", .value = -5 },
    { "010", .value = 10 },
    { "1,000", .refusal = "write 1000 or 1" },
    { "1 000", .refusal = "do not group" },
    { "1.000,5", .refusal = "do not group" },
    { "nan", .refusal = "not a number" },
    { "inf", .refusal = "not a number" },
    { "0x10", .refusal = "not a number" },
    { "", .refusal = "not a number" },
    { "1e99999999999", .refusal = "too large" },
    { "25%", .refusal = "not a plain number" },
};

START_TEST(numbers_are_read_as_people_write_them)
{
    double value;
    bw_error err = { "" };
    const bool read = bw_number_read(numbers[_i].text, &value, &err);
    ck_assert_msg(read == !numbers[_i].refusal, "%s: %s", numbers[_i].text, err.message);
    if (read)
        ck_assert_double_eq(value, numbers[_i].value);
    else
        bw_assert_contains(err.message, numbers[_i].refusal);
}
END_TEST

START_TEST(written_numbers_read_back)
{
    bw_random random = bw_random_seeded(1, 0);
    for (int i = 0; i < 5000; i++) {
        const double scale = pow(10, bw_random_below(&random, 60) - 30);
        const double value = bw_random_between(&random, -1, 1) * scale;
        double back;
        bw_error err;
        if (!bw_number_read(bw_number(value).chars, &back, &err) ||
            fabs(back - value) > fabs(value) * 1e-11)
            ck_abort_msg("%.17g was written as %s", value, bw_number(value).chars);
    }
    ck_assert_str_eq(bw_test_format("%s", bw_number_fixed(-2.5, 2).chars), "-2.50");
    ck_assert_str_eq(bw_test_format("%s", bw_number_fixed(1e100, 2).chars), "1e+100");
}
END_TEST

START_TEST(every_character_survives_utf8)
{
    bw_text text = { 0 };
    for (int32_t character = 1; character <= 0x10FFFF; character++) {
        text.length = 0;
        bw_utf8_append(&text, character);
        const char *at = text.chars;
        const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
        if (bw_utf8_next(&at) != (is_surrogate ? '?' : character) ||
            at != text.chars + text.length || bw_utf8_count(text.chars, (size_t)text.length) != 1)
            ck_abort_msg("U+%04X", (unsigned)character);
    }
    bw_text_free(&text);
}
END_TEST

START_TEST(printable_text_cannot_steer_a_terminal)
{
    static const char mixed[] = "\u00E9\t\x1B[2J\xC2\x9B\xC0\xAF\xE2\x80";
    bw_text text = { 0 };
    bw_text_append_printable(&text, mixed, strlen(mixed));
    ck_assert_str_eq(text.chars, "\u00E9 ?[2J?????");
    bw_text_free(&text);
}
END_TEST

static const struct {
    const char *typed, *hint;
} typos[] = {
    { "rokcet", "; did you mean rocket?" },
    { "PLASMA", "; did you mean plasma?" },
    { "rkt", "; did you mean rocket?" },
    { "rail", "; did you mean railgun?" },
    { "rocket_launcher", "; did you mean rocket?" },
    { "banana", "" },
};

START_TEST(only_a_likely_name_is_suggested)
{
    bw_nearest nearest = { .typed = typos[_i].typed };
    bw_nearest_offer(&nearest, "plasma");
    bw_nearest_offer(&nearest, "rocket");
    bw_nearest_offer(&nearest, "railgun");
    const bw_hint hint = bw_did_you_mean(&nearest);
    ck_assert_str_eq(hint.chars, typos[_i].hint);
}
END_TEST

START_TEST(problems_are_shown_by_file_and_line)
{
    bw_diagnostics problems = { 0 };
    bw_diagnose(&problems, (bw_source_span){ "a", "\u00E9: xy\nnext", 9, 4, 2 }, "late");
    bw_warn(&problems, (bw_source_span){ .file = "b" }, "other");
    bw_diagnose(&problems, (bw_source_span){ .file = "a", .line = 2 }, "early");
    bw_text text = { 0 };
    bw_diagnostics_render(&problems, &text);
    ck_assert_str_eq(text.chars, "a:2:1: error: early\n"
                                 "a:9:4: error: late\n"
                                 "      9 | \u00E9: xy\n"
                                 "        |    ^^\n"
                                 "b: warning: other\n");
    bw_text_free(&text);
    bw_diagnostics_free(&problems);
}
END_TEST

START_TEST(a_flood_of_warnings_hides_no_error)
{
    bw_diagnostics problems = { 0 };
    for (int i = 0; i < 2 * BW_MAX_DIAGNOSTICS; i++)
        bw_warn(&problems, (bw_source_span){ 0 }, "doubt");
    bw_diagnose(&problems, (bw_source_span){ 0 }, "fault");
    bw_text text = { 0 };
    bw_diagnostics_render(&problems, &text);
    bw_assert_contains(text.chars, "error: fault\nand 300 more problems\n");
    bw_error err;
    bw_diagnostics_to_error(&problems, &err);
    ck_assert(bw_has_ending(err.message, "more problems"));
    bw_text_free(&text);
    bw_diagnostics_free(&problems);
}
END_TEST

void add_text_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "text");
    BW_TEST_ROWS(tcase, numbers_are_read_as_people_write_them, numbers);
    tcase_add_test(tcase, written_numbers_read_back);
    tcase_add_test(tcase, every_character_survives_utf8);
    tcase_add_test(tcase, printable_text_cannot_steer_a_terminal);
    BW_TEST_ROWS(tcase, only_a_likely_name_is_suggested, typos);
    tcase_add_test(tcase, problems_are_shown_by_file_and_line);
    tcase_add_test(tcase, a_flood_of_warnings_hides_no_error);
}
