/* inih splits the lines, but is given them one at a time, decoded and without comments. Left to
 * itself it cuts long lines in two, joins indented ones, and reports only the first fault. */
#include <ini.h>
#include <string.h>

#include "tables/parse/reader.h"
#include "tables/schema/name.h"

/** Within the line buffer of every build of inih. */
enum { MAX_SETTING_BYTES = 190 };

typedef struct line_reader {
    bw_lines lines;
    bw_pool *pool;
    bw_diagnostics *diagnostics;
    int32_t line;
    bw_doc_nodes top, in_section;
    bw_doc_node section;
    bool has_section;
} line_reader;

/** The lengths of the two halves of a line; the key starts it and the value ends it. */
typedef struct halves {
    size_t key, value;
} halves;

static bw_source_span span(const line_reader *reader, const char *start, const char *end)
{
    return bw_lines_span(&reader->lines, reader->line, start, end);
}

static void refuse(line_reader *reader, const char *start, const char *end, const char *message)
{
    bw_diagnose(reader->diagnostics, span(reader, start, end), "%s", message);
}

/* The end of unquoted text, before any comment and the blanks that lead up to it. */
static const char *plain_end(const char *start)
{
    const char *end = start;
    while (*end && !bw_comment_at(start, end))
        end++;
    while (end > start && bw_is_blank(end[-1]))
        end--;
    return end;
}

static const char *fold_unquoted(line_reader *reader, const char *start, const char *end)
{
    bw_quoted quoted;
    if (bw_quoted_at(start, &quoted) && quoted.end && quoted.end <= end &&
        bw_skip_blanks(quoted.end) >= end) {
        start = quoted.inside;
        end = quoted.inside_end;
    }
    return bw_fold_name(reader->pool, start, start < end ? (size_t)(end - start) : 0);
}

static void close_section(line_reader *reader)
{
    if (!reader->has_section)
        return;
    bw_doc_adopt(&reader->section, &reader->in_section, reader->pool, reader->diagnostics);
    BW_PUSH(reader->top, reader->section);
}

static void read_section(line_reader *reader, const char *start)
{
    const char *end = plain_end(start);
    const char *close = memchr(start, ']', (size_t)(end - start));
    if (!close)
        refuse(reader, start, end, "this [ is not closed; end the section's name with ]");
    else if (close + 1 != end)
        refuse(reader, close + 1, end,
               "a section's name must be alone on its line; move this to the next line");
    close_section(reader);
    reader->section = bw_doc_node_at(BW_DOC_MAP, span(reader, start, end));
    reader->section.key = fold_unquoted(reader, bw_skip_blanks(start + 1), close ? close : end);
    reader->has_section = true;
}

static int measure(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    if (key && value)
        *(halves *)user = (halves){ strlen(key), strlen(value) };
    return 1;
}

static bool split(const char *start, const char *end, halves *out)
{
    char line[MAX_SETTING_BYTES + 1];
    memcpy(line, start, (size_t)(end - start));
    line[end - start] = '\0';
    /* What semicolons are left are text, and inih would take them for comments. */
    for (char *at = strchr(line, ';'); at; at = strchr(at, ';'))
        *at = '_';
    *out = (halves){ 0 };
    return ini_parse_string(line, measure, out) == 0 && out->key > 0;
}

/* Where the line's value ends, or NULL after reporting why that cannot be told. */
static const char *setting_end(line_reader *reader, const char *start)
{
    const char *sign = start + strcspn(start, "=:#;");
    if (*sign != '=' && *sign != ':')
        return plain_end(start);
    const char *value = bw_skip_blanks(sign + 1);
    bw_quoted quoted;
    if (!bw_quoted_at(value, &quoted))
        return plain_end(value) == value ? sign + 1 : plain_end(value);
    if (!quoted.end) {
        refuse(reader, value, quoted.inside,
               "this quote is not closed; add its partner on the same line, or remove it");
        return NULL;
    }
    const char *rest = bw_skip_blanks(quoted.end);
    if (plain_end(rest) == rest)
        return quoted.end;
    refuse(reader, rest, plain_end(rest), "nothing may follow the closing quote; remove this");
    return NULL;
}

static void add_setting(line_reader *reader, const char *start, const char *end, halves lengths)
{
    const char *value = end - lengths.value;
    bw_doc_node node = bw_doc_node_at(BW_DOC_SCALAR, span(reader, value, end));
    node.key = fold_unquoted(reader, start, start + lengths.key);
    node.key_mark = span(reader, start, start + lengths.key);
    bw_quoted quoted;
    if (lengths.value > 0 && bw_quoted_at(value, &quoted) && quoted.end) {
        value = quoted.inside;
        end = quoted.inside_end;
    }
    node.text = bw_pool_substring(reader->pool, value, (size_t)(end - value));
    bw_doc_nodes *siblings = reader->has_section ? &reader->in_section : &reader->top;
    BW_PUSH(*siblings, node);
}

static void read_setting(line_reader *reader, const char *start)
{
    const char *end = setting_end(reader, start);
    if (!end)
        return;
    halves lengths;
    if (end - start > MAX_SETTING_BYTES)
        bw_diagnose(reader->diagnostics, span(reader, start, end),
                    "this setting is longer than the limit of %d bytes", MAX_SETTING_BYTES);
    else if (!split(start, end, &lengths))
        refuse(reader, start, end,
               "expected \"name = value\" or \"[section]\"; start a comment with #");
    else
        add_setting(reader, start, end, lengths);
}

bool bw_document_parse_ini(const char *name, const bw_bytes *bytes, bw_document *out,
                           bw_diagnostics *diagnostics)
{
    const int32_t before = diagnostics->errors;
    *out = (bw_document){ 0 };
    line_reader reader = { .pool = &out->pool, .diagnostics = diagnostics };
    reader.lines = bw_decode(name, bytes, &out->pool, diagnostics);
    for (reader.line = 1; reader.line <= reader.lines.count; reader.line++) {
        const char *start = bw_skip_blanks(reader.lines.text[reader.line - 1]);
        if (*start == '[')
            read_section(&reader, start);
        else if (bw_starts_with(start, "//"))
            refuse(&reader, start, start + 2, "start a comment with #");
        else if (*start && !bw_comment_at(start, start))
            read_setting(&reader, start);
    }
    close_section(&reader);
    out->root = bw_doc_node_at(BW_DOC_MAP, (bw_source_span){ .file = reader.lines.file });
    bw_doc_adopt(&out->root, &reader.top, &out->pool, diagnostics);
    return diagnostics->errors == before;
}
