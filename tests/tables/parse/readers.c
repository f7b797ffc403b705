#include <stdlib.h>
#include <string.h>

#include "../cases.h"
#include "base/random.h"
#include "base/unicode.h"
#include "tables/parse/document.h"

typedef enum format { YAML, INI } format;

#define PICK(random, choices) (choices)[bw_random_below(random, BW_COUNT(choices))]

static void outline(const bw_doc_node *node, bw_text *out)
{
    bw_text_format(out, "%s%s%s", node->key, *node->key ? "=" : "", node->text);
    if (node->kind == BW_DOC_SCALAR)
        return;
    for (int32_t i = 0; i < node->count; i++) {
        bw_text_format(out, i ? " " : "(");
        outline(&node->children[i], out);
    }
    bw_text_format(out, node->count ? ")" : "()");
}

/* The tree in one line, or else the errors. */
static const char *read_bytes(format kind, const char *data, size_t size)
{
    const bw_bytes bytes = { memcpy(BW_NEW(char, size + 1), data, size), size };
    bw_document document;
    bw_diagnostics problems = { 0 };
    const bool read = kind == INI ? bw_document_parse_ini("f", &bytes, &document, &problems)
                                  : bw_document_parse_yaml("f", &bytes, &document, &problems);
    ck_assert(read == (problems.errors == 0));
    bw_text text = { 0 };
    if (read)
        outline(&document.root, &text);
    const char *result = bw_test_format("%s%s", bw_text_string(&text), rendered(&problems));
    bw_text_free(&text);
    bw_document_free(&document);
    free(bytes.data);
    return result;
}

static const char *read_text(format kind, const char *text)
{
    return read_bytes(kind, text, strlen(text));
}

static const struct {
    format kind;
    const char *text, *tree;
} readable[] = {
    { YAML, "", "()" },
    { YAML, "---\na: 1\n...\n", "(a=1)" },
    { YAML, "a: 1 # caf\xE9\nb: \x93x\x94", "(a=1 b=x)" },
    { YAML, "a: caf\xE9\nb: \u201Ccaf\u00E9\u201D\nc: \x80\u65E5",
      "(a=caf\u00E9 b=caf\u00E9 c=\u20AC\u65E5)" },
    { YAML, "\uFEFFa: \x93x\x94\nb: \xC2\x93y\xC2\x94", "(a=x b=y)" },
    { YAML, "a:\n\u00A0\u00A0b: 1", "(a=(b=1))" },
    { YAML, "a\uFF1A \uFF18\n\x1A", "(a=8)" },
    { YAML, "a: [0, 1.5]\nb: {c: 2}\nd:\n- 3\n- e: 4\n  f: 5",
      "(a=(0 1.5) b=(c=2) d=(3 (e=4 f=5)))" },
    { YAML, "a: &x\n  b: 1\nc: *x", "(a=(b=1) c=(b=1))" },
    { YAML, "a: Two floors; one pit\nb: 'it''s # 1'", "(a=Two floors; one pit b=it's # 1)" },
    { YAML, "a: >-\n  x: # 1\n  y\nb: 2", "(a=x: # 1 y b=2)" },
    { INI, "a = 1\n  [ B ]\n  c = 2\n    d: 3", "(a=1 b=(c=2 d=3))" },
    { INI, "a = \"x ; y\" ; note\nb =", "(a=x ; y b=)" },
    { YAML, "a\u2011b: 1\nc\u00ADd: caf\u00E9 # \xC2\x99", "(a_b=1 cd=caf\u00E9)" },
    { YAML, "a: \x8A\x99 # \x81", "(a=\u0160\u2122)" },
    { YAML, "a: \u2764\uFE0F\u200D\uFFE5", "(a=\u2764\uFE0F\u200D\uFFE5)" },
    { INI, "[\"a\"]\n'b' = 1", "(a=(b=1))" },
    { INI, "[empty]", "(empty=())" },
};

START_TEST(files_are_read_as_they_look)
{
    ck_assert_str_eq(read_text(readable[_i].kind, readable[_i].text), readable[_i].tree);
}
END_TEST

static const struct {
    format kind;
    const char *text, *place, *cause;
} mistakes[] = {
    { YAML, "a: 1\ndamage:80", "f:2:7:", "write \"damage: 80\"" },
    { YAML, "damage = 80", "f:1:8:", "write \"damage: 80\"" },
    { YAML, "damage 80\nb: 1", "f:1:7:", "a colon must follow" },
    { YAML, "a:\n\tb: 1", "f:2:1:", "tab" },
    { YAML, "a:\n  b: 1\n    \tc: 2", "f:3:1:", "tab" },
    { YAML, "a: 1\n  b: 2", "f:2:1:", "indented further" },
    { YAML, "a b: 1\n\nA-B: 2", "f:3:1:", "a_b is written twice, on lines 1 and 3" },
    { YAML, "a: \"x\nb: 2\nc: 3", "f:1:4:", "quote is not closed" },
    { YAML, "a: [1, 2\nb: 2", "f:1:4:", "[ is not closed" },
    { YAML, "a: [0,5, 1,5]", "f:1:6:", "decimal point" },
    { YAML, "a: 1\n---\nb: 2", "f:3:1:", "second document" },
    { YAML, "a: &x [*x]", "f:1:8:", "anchor" },
    { YAML, "a: !!int 1", "f:1:4:", "tag" },
    { YAML, "a: \"1\\02\"", "f:1:4:", "zero character" },
    { YAML, "- 1", "f:1:1:", "name: value" },
    { YAML, "a: 1\nb: \a", "f:2:4:", "U+0007" },
    { YAML, "{\\rtf1 a: 1}", "f: ", "plain text" },
    { YAML, "splash damage 80", "f:1:14:", "write \"splash damage: 80\"" },
    { YAML, "damage; 80", "f:1:7:", "write \"damage: 80\"" },
    { YAML, "My own rocket\na: 1", "f:1:1:", "if this is a note" },
    { YAML, "a: 1\n=====", "f:2:1:", "start a comment with #" },
    { YAML, "[rocket]\na: 1", "f:1:1:", "no [sections]" },
    { YAML, "a: >80", "f:1:6:", "cannot start with >" },
    { INI, "a = 1\na = 2", "f:2:1:", "on lines 1 and 2" },
    { INI, "[a]\n[b]\n[A]", "f:3:1:", "join the two" },
    { INI, "[a", "f:1:1:", "not closed" },
    { INI, "[a] b = 1", "f:1:4:", "alone on its line" },
    { INI, "a = \"1\" 2", "f:1:9:", "closing quote" },
    { INI, "one\n// two\nthree", "f:3:1:", "start a comment with #" },
};

START_TEST(a_fault_is_placed_and_explained)
{
    const char *report = read_text(mistakes[_i].kind, mistakes[_i].text);
    bw_assert_contains(report, mistakes[_i].place);
    bw_assert_contains(report, mistakes[_i].cause);
}
END_TEST

static const struct {
    format kind;
    const char *text, *lines;
} several_errors[] = {
    { YAML, "a: @1\nb: [1\nc: 1: 2\nd: 1\nd: %2\ne: 1\ne: 2", "12357" },
    { YAML, "a:\n    b: 1\n  c:\n    d: 1\ne: `", "35" },
    { YAML, "a:\n\tb: 1\n  c: 2\nd:3", "24" },
    { YAML, "a:\n  b: 1\n\tc: 2\n  d: 3", "3" },
    { YAML, "a: *x\nb: 1\nb: 2", "13" },
    { INI, "[a]\nb = 1\nc\n[a]\nb = 2", "345" },
};

START_TEST(each_fault_is_reported_once_in_one_run)
{
    const char *report = read_text(several_errors[_i].kind, several_errors[_i].text);
    const char *lines = "";
    for (const char *at = strstr(report, "f:"); at; at = strstr(at + 1, "f:"))
        lines = bw_test_format("%s%c", lines, at[2]);
    ck_assert_msg(strcmp(lines, several_errors[_i].lines) == 0, "%s", report);
}
END_TEST

static const char *repeated(const char *part, int times)
{
    bw_text text = { 0 };
    for (int i = 0; i < times; i++)
        bw_text_append(&text, part, strlen(part));
    const char *kept = bw_test_format("%s", bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

static const char *nested(int depth)
{
    return bw_test_format("a: %s%s", repeated("[", depth - 1), repeated("]", depth - 1));
}

START_TEST(limits_are_exact)
{
    ck_assert(bw_starts_with(read_text(YAML, nested(BW_MAX_DEPTH)), "(a=(("));
    bw_assert_contains(read_text(YAML, nested(BW_MAX_DEPTH + 1)), "too deeply; the limit is 32");
    bw_assert_contains(read_text(YAML, nested(100000)), "too deeply");
    for (format kind = YAML; kind <= INI; kind++) {
        ck_assert_str_eq(read_text(kind, repeated("#", BW_MAX_FILE_BYTES)), "()");
        bw_assert_contains(read_text(kind, repeated("#", BW_MAX_FILE_BYTES + 1)), "the limit is");
    }
    bw_assert_contains(read_text(INI, bw_test_format("a = %s", repeated("x", 200))), "limit");
    const char *bomb = "k0: &k0 [1, 1]\n";
    for (int i = 1; i < 20; i++)
        bomb = bw_test_format("%sk%d: &k%d [*k%d, *k%d]\n", bomb, i, i, i - 1, i - 1);
    bw_assert_contains(read_text(YAML, bomb), "aliases repeat too many values");
}
END_TEST

static void write_setting(bw_random *random, format kind, int key, int value, bw_text *out)
{
    static const char *const keys[] = { "my_key_", "My Key ", "MY-KEY-" };
    static const char *const spaces[] = { " ", "   ", "\u00A0", " \t" };
    static const char *const quotes[][2] = {
        { "", "" }, { "\"", "\"" }, { "'", "'" }, { "\u201C", "\u201D" }, { "\u2018", "\u2019" },
    };
    static const char *const tails[] = { "", "  ", " # it's a: b", "#x", ";x", " ; \"caf\u00E9" };
    const char *const *quote = PICK(random, quotes);
    bw_text_format(out, "%s%d%s", PICK(random, keys), key, kind == INI ? " =" : ":");
    bw_text_format(out, "%s%s%d%s", PICK(random, spaces), quote[0], value, quote[1]);
    bw_text_format(out, "%s", PICK(random, tails));
}

static void encode(bw_random *random, const bw_text *text, bw_text *out)
{
    enum { UTF8, LITTLE, BIG, ENCODINGS };
    const int encoding = bw_random_below(random, ENCODINGS);
    const char *at =
        bw_test_format("%s%s", bw_random_below(random, 2) ? "\uFEFF" : "", text->chars);
    while (*at) {
        const int32_t character = bw_utf8_next(&at);
        const char halves[] = { (char)(character / 256), (char)character, (char)(character / 256) };
        if (encoding == UTF8)
            bw_utf8_append(out, character);
        else
            bw_text_append(out, halves + (encoding == LITTLE), 2);
    }
}

START_TEST(any_way_of_saving_reads_like_a_clean_file)
{
    static const char *const line_ends[] = { "\n", "\r\n", "\r" };
    const format kind = (format)_i;
    bw_random random = bw_random_seeded(1, kind);
    for (int trial = 0; trial < 300; trial++) {
        const char *end = PICK(&random, line_ends);
        const char *tree = "";
        bw_text text = { 0 };
        bw_text_format(&text, "%s", kind == INI ? "[Part]" : "Part:");
        for (int key = 0; key < 4; key++) {
            const int value = bw_random_below(&random, 1000);
            const int comment = bw_random_below(&random, 400);
            bw_text_format(&text, "%s#%*smy_key_9=1%s%s  ", end, comment, "", end, end);
            write_setting(&random, kind, key, value, &text);
            tree = bw_test_format("%s%smy_key_%d=%d", tree, key ? " " : "", key, value);
        }
        bw_text saved = { 0 };
        encode(&random, &text, &saved);
        ck_assert_str_eq(read_bytes(kind, saved.chars, (size_t)saved.length),
                         bw_test_format("(part=(%s))", tree));
        bw_text_free(&saved);
        bw_text_free(&text);
    }
}
END_TEST

START_TEST(any_jumble_is_read_or_refused_with_its_line)
{
    static const char *const pieces[] = { "a", "b: ", "1", ":", " ", "  ", "\n", "\n",     "\t",
                                          "[", "]",   "{", "}", ",", "- ", "\"", "'",      "\\",
                                          "#", ";",   "=", "|", "?", "&a", "*a", "\u201C", "---" };
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    for (int trial = 0; trial < 3000; trial++) {
        bw_text text = { 0 };
        for (int count = 1 + bw_random_below(&random, 24); count > 0; count--)
            bw_text_format(&text, "%s", PICK(&random, pieces));
        const char *result = read_text((format)_i, bw_text_string(&text));
        if (*result != '(' && !(bw_starts_with(result, "f:") && result[2] >= '1'))
            ck_abort_msg("%s\ngave %s", bw_text_string(&text), result);
        bw_text_free(&text);
    }
}
END_TEST

void add_reader_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "readers");
    BW_TEST_ROWS(tcase, files_are_read_as_they_look, readable);
    BW_TEST_ROWS(tcase, a_fault_is_placed_and_explained, mistakes);
    BW_TEST_ROWS(tcase, each_fault_is_reported_once_in_one_run, several_errors);
    tcase_add_test(tcase, limits_are_exact);
    tcase_add_loop_test(tcase, any_way_of_saving_reads_like_a_clean_file, YAML, INI + 1);
    tcase_add_loop_test(tcase, any_jumble_is_read_or_refused_with_its_line, YAML, INI + 1);
}
