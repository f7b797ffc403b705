#include "tables/parse/yaml_errors.h"

#include <string.h>
#include <yaml.h>

#include "base/scalar.h"
#include "tables/parse/document.h"
#include "tables/schema/text_list.h"

/** Each fault costs another pass over the text, so a large file is given fewer. */
enum { MOST_PASSES = 50, MOST_BYTES_PASSED = 2 * BW_MAX_FILE_BYTES };

/* libyaml's words for a fault, and ours. Some faults lie where the construct began. */
static const struct {
    const char *problem;
    bool at_start;
    const char *message;
} plain_words[] = {
    { "could not find expected ':'", true, "expected \"name: value\" on this line" },
    { "',' or ']'", true, "this [ is not closed, or a comma is missing inside it" },
    { "',' or '}'", true, "this { is not closed, or a comma is missing inside it" },
    { "mapping values", false,
      "there is one colon too many; give each setting its own line, and quote text that holds a "
      "colon" },
    { "expected key", false,
      "this does not fit what is above it; line it up with the other settings of its section, "
      "one to a line" },
    { "expected '-'", false, "this does not fit the list above it; line it up with the others" },
    { "cannot start any token", false,
      "a name or value cannot start with this character; remove it, or use quotes" },
    { "escape", false, "a backslash is special inside double quotes; use single quotes" },
    { "node content", false, "a value or a closing bracket is missing here" },
    { "<document start>", false,
      "this does not line up with the file's first setting; remove the spaces before that one, or "
      "any \"...\" line between them" },
    { "comment or line break", false,
      "a value cannot start with > or |; remove it, or use quotes" },
    { "alphabetic or numeric", false,
      "a value cannot start with * or &; remove it, or use quotes" },
};

/* libyaml has several messages for bad indentation, and none of them says so. */
static bool explain_indent(const bw_lines *lines, const yaml_parser_t *parser,
                           bw_diagnostics *diagnostics)
{
    bw_source_span at = bw_lines_mark(lines, (int32_t)parser->problem_mark.line + 1, 1, 1);
    if (!at.source)
        return false;
    at.width = (int32_t)strspn(at.source, " \t");
    const size_t column = parser->problem_mark.column;
    const bool has_tab = memchr(at.source, '\t', (size_t)at.width) != NULL;
    const bool is_too_deep = at.width > 0 && column == strcspn(at.source, ":") && parser->problem &&
                             strstr(parser->problem, "mapping values");
    if (has_tab && (is_too_deep || column <= (size_t)at.width))
        bw_diagnose(diagnostics, at,
                    "this line is indented with a tab, which YAML does not allow; use spaces");
    else if (is_too_deep)
        bw_diagnose(diagnostics, at,
                    "this line is indented further than the setting above it; line them up");
    else
        return false;
    return true;
}

/* As in a line of chat that starts with {victim}. */
static bool explain_braces(const bw_lines *lines, const yaml_parser_t *parser,
                           bw_diagnostics *diagnostics)
{
    const bw_source_span at = bw_lines_mark(lines, (int32_t)parser->problem_mark.line + 1,
                                            (int32_t)parser->problem_mark.column + 1, 1);
    if (!at.source)
        return false;
    const bw_span line = { at.source, (int32_t)strcspn(at.source, "\n\"'#") };
    bw_span word;
    if (!bw_blank_find(line, line.start, &word))
        return false;
    bw_diagnose(
        diagnostics, at,
        "YAML gives braces a meaning of their own; put the text with {%.*s} in double quotes",
        word.length, word.start);
    return true;
}

/* Returns the line to blank, or 0 when the fault is in no one line. */
static int32_t explain(const bw_lines *lines, const yaml_parser_t *parser,
                       bw_diagnostics *diagnostics)
{
    if (explain_indent(lines, parser, diagnostics) || explain_braces(lines, parser, diagnostics))
        return bw_imin((int32_t)parser->problem_mark.line + 1, lines->count);
    const char *problem = parser->problem ? parser->problem : "unreadable";
    int row = 0;
    while (row < BW_COUNT(plain_words) && !strstr(problem, plain_words[row].problem))
        row++;
    const bool known = row < BW_COUNT(plain_words);
    const yaml_mark_t place =
        known && plain_words[row].at_start ? parser->context_mark : parser->problem_mark;
    const bw_source_span at =
        bw_lines_mark(lines, (int32_t)place.line + 1, (int32_t)place.column + 1, 1);
    if (known)
        bw_diagnose(diagnostics, at, "%s", plain_words[row].message);
    else
        bw_diagnose(diagnostics, at, "this is not valid YAML (%s); expected \"name: value\"",
                    problem);
    return strstr(problem, "<document start>") ? 0 : at.line;
}

/* Too deep a nesting ends the search, and is left for the reader to report. */
static int32_t first_error(const bw_lines *lines, const bw_text *text, bw_diagnostics *diagnostics)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return 0;
    yaml_parser_set_input_string(&parser, (const unsigned char *)bw_text_string(text),
                                 (size_t)text->length);
    int32_t line = 0;
    yaml_event_type_t type = YAML_NO_EVENT;
    for (int depth = 0; depth <= BW_MAX_DEPTH && type != YAML_STREAM_END_EVENT;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            line = explain(lines, &parser, diagnostics);
            break;
        }
        type = event.type;
        depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return line;
}

/* Returns false if the line was blank already. Every line of the text has its line feed. */
static bool blank_out(bw_text *text, int32_t line)
{
    char *at = text->chars;
    for (int32_t i = 1; i < line; i++)
        at = strchr(at, '\n') + 1;
    const size_t indent = strspn(at, " ");
    if (at[indent] == '\n')
        return false;
    for (bool belongs = true; belongs;) {
        const size_t length = strcspn(at, "\n");
        memset(at, ' ', length);
        at += length + 1;
        const size_t next = strspn(at, " ");
        belongs = at[next] && (next > indent || strchr("\n]}", at[next]));
    }
    return true;
}

void bw_yaml_report_errors(const bw_lines *lines, bw_text *text, bw_diagnostics *diagnostics)
{
    const int passes = bw_imin(MOST_PASSES, MOST_BYTES_PASSED / (text->length + 1) + 1);
    for (int pass = 0; pass < passes; pass++) {
        const int32_t line = first_error(lines, text, diagnostics);
        if (line == 0 || !blank_out(text, line))
            return;
    }
}
