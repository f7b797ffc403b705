#include "tables/parse/yaml_tidy.h"

#include <string.h>

#include "base/scalar.h"
#include "tables/parse/reader.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME_LETTERS LETTERS "0123456789_"

typedef struct tidier {
    const bw_lines *lines;
    bw_text *out;
    bw_diagnostics *diagnostics;
    int32_t line;
    int32_t brackets;     /**< How many [ and { are open. */
    int32_t block_indent; /**< Lines indented further are the text of a | or > value. */
    int32_t value_indent; /**< Of the line before, if it held both a key and a value. */
    int32_t bare_indent;  /**< Of the line before, if it ended at its key. */
} tidier;

static void emit(tidier *tidy, const char *start, const char *end)
{
    bw_text_append(tidy->out, start, (size_t)(end - start));
}

static void emit_string(tidier *tidy, const char *text)
{
    emit(tidy, text, text + strlen(text));
}

static bw_source_span span(const tidier *tidy, const char *start, const char *end)
{
    if (bw_diagnostics_full(tidy->diagnostics))
        return (bw_source_span){ 0 };
    return bw_lines_span(tidy->lines, tidy->line, start, end);
}

static bool ends_word(const char *at)
{
    return !*at || bw_is_blank(*at);
}

static const char *copy_quoted(tidier *tidy, const char *at, const bw_quoted *quoted)
{
    if (!quoted->end) {
        bw_diagnose(tidy->diagnostics, span(tidy, at, quoted->inside),
                    "this quote is not closed; add its partner on the same line, or remove it");
        emit_string(tidy, " ");
        return quoted->inside;
    }
    const char *quote = *at == '\'' ? "'" : "\"";
    emit_string(tidy, quote);
    emit(tidy, quoted->inside, quoted->inside_end);
    emit_string(tidy, quote);
    return quoted->end;
}

static bool is_punctuation(const tidier *tidy, const char *at)
{
    return (*at == ':' && ends_word(at + 1)) || (tidy->brackets > 0 && strchr("[]{},", *at));
}

static const char *plain_end(const tidier *tidy, const char *start)
{
    const char *at = start + 1;
    while (*at && !is_punctuation(tidy, at) && !bw_comment_at(start, at))
        at++;
    return at;
}

/* Copies the rest of the line, less its comment. */
static void copy_tokens(tidier *tidy, const char *at)
{
    while (*at && !bw_comment_at(at, at)) {
        bw_quoted quoted;
        if (bw_quoted_at(at, &quoted)) {
            at = copy_quoted(tidy, at, &quoted);
        } else if (bw_is_blank(*at)) {
            emit_string(tidy, " ");
            at++;
        } else {
            const bool opens = *at == '[' || *at == '{';
            const bool single = opens || is_punctuation(tidy, at);
            const char *end = single ? at + 1 : plain_end(tidy, at);
            tidy->brackets += opens - (single && (*at == ']' || *at == '}'));
            emit(tidy, at, end);
            at = end;
        }
    }
}

/* Where a name with no colon ends: before the first number, or else after one word of two. */
static const char *bare_key_end(const char *key)
{
    const char *first_end = key + strspn(key, NAME_LETTERS ".-");
    int words = 1;
    for (const char *end = first_end; bw_is_blank(*end); words++) {
        const char *next = bw_skip_blanks(end);
        if (!*next || bw_comment_at(next, next))
            break;
        if (!strchr(LETTERS, *next))
            return end;
        end = next + strspn(next, NAME_LETTERS ".-");
    }
    return words <= 2 ? first_end : NULL;
}

/* Copies a key that has no proper colon, supplying one. Returns where its value starts. */
static const char *supply_colon(tidier *tidy, const char *key, bool needs_colon)
{
    const char *end = key + strspn(key, NAME_LETTERS ".- \t");
    const char *cause = NULL;
    if (*end == '=') {
        cause = "YAML files use a colon where INI files use \"=\"";
    } else if (*end == ':') {
        cause = "a space must follow the colon";
    } else if (needs_colon) {
        cause = "a colon must follow the name";
        end = bare_key_end(key);
    } else {
        return key;
    }
    if (!end || (*end != '=' && *end != ':' && !strchr(LETTERS, *key))) {
        const char *line_end = key + strlen(key);
        bw_diagnose(tidy->diagnostics, span(tidy, key, line_end),
                    "expected \"name: value\" on one line; if this is a note, start it with #");
        return line_end;
    }
    /* A semicolon is a colon without the shift key. */
    const char *value = bw_skip_blanks(end + strspn(end, "=:;"));
    const char *key_end = end;
    while (bw_is_blank(key_end[-1]))
        key_end--;
    int value_length = (int)strcspn(value, "#;");
    while (value_length > 0 && bw_is_blank(value[value_length - 1]))
        value_length--;
    bw_diagnose(tidy->diagnostics, span(tidy, end, end), "%s; write \"%.*s:%s%.*s\"", cause,
                bw_imin((int)(key_end - key), 60), key, value_length ? " " : "",
                bw_imin(value_length, 60), value);
    emit(tidy, key, key_end);
    bw_text_format(tidy->out, ":%*s", bw_imax(1, (int)(value - key_end) - 1), "");
    return value;
}

/* Remembers what the line just written allows the next to be. */
static void note_shape(tidier *tidy, int32_t start, int32_t indent)
{
    const char *line = bw_text_string(tidy->out) + start;
    const char *colon = strstr(line, ": ");
    const char *last = line + strlen(line);
    while (last > line && bw_is_blank(last[-1]))
        last--;
    const char *value = colon ? bw_skip_blanks(colon + 1) : bw_skip_blanks(line);
    if (*value == '|' || *value == '>')
        tidy->block_indent = indent;
    else if (last > line && (last[-1] == ':' || last[-1] == '-' || *value == '&'))
        tidy->bare_indent = indent;
    else if (colon && tidy->brackets == 0)
        tidy->value_indent = indent;
}

static void tidy_block_line(tidier *tidy, const char *text, const char *first)
{
    const int32_t start = tidy->out->length;
    const char *key = first;
    while (*key == '-' && bw_is_blank(key[1]))
        key = bw_skip_blanks(key + 1);
    emit(tidy, text, first);
    for (const char *at = first; at < key; at++)
        emit_string(tidy, *at == '-' ? "-" : " ");
    const int32_t indent = (int32_t)(key - text);
    const bool is_name = *key && strchr(NAME_LETTERS, *key);
    const bool has_colon = is_name && *plain_end(tidy, key) == ':';
    const bool continues = tidy->value_indent != BW_NONE && first - text > tidy->value_indent;
    /* A lone word is in order as a list's entry, or as the value of the key above. */
    const bool may_be_value = tidy->bare_indent != BW_NONE && indent > tidy->bare_indent;
    if (is_name && !has_colon && key == first && !continues)
        key = supply_colon(tidy, key, !may_be_value);
    copy_tokens(tidy, key);
    if (has_colon || !continues) {
        tidy->value_indent = tidy->bare_indent = BW_NONE;
        note_shape(tidy, start, indent);
    }
}

/* Such as a row of dashes, but not the three that start a document. */
static bool is_ruler(const char *first)
{
    const size_t length = strspn(first, "-=*~");
    return length >= 3 && !*bw_skip_blanks(first + length) &&
           !(length == 3 && bw_starts_with(first, "---"));
}

static bool is_ini_section(const char *text)
{
    return *text == '[' && text[1] && strchr(LETTERS, text[1]) &&
           text[1 + strspn(text + 1, NAME_LETTERS ".- ")] == ']';
}

static void tidy_line(tidier *tidy, const char *text)
{
    const char *first = bw_skip_blanks(text);
    if (!*first)
        return;
    if (tidy->block_indent != BW_NONE && first - text > tidy->block_indent) {
        emit_string(tidy, text);
        return;
    }
    tidy->block_indent = BW_NONE;
    if (bw_comment_at(first, first))
        return;
    if (bw_starts_with(first, "//") || bw_starts_with(first, "/*") || is_ruler(first))
        bw_diagnose(tidy->diagnostics, span(tidy, first, first + 2), "start a comment with #");
    else if (bw_starts_with(first, "```"))
        bw_diagnose(tidy->diagnostics, span(tidy, first, first + 3),
                    "this line is the edge of a code block on a page; remove it");
    else if (tidy->brackets > 0)
        copy_tokens(tidy, text);
    else if (is_ini_section(text))
        bw_diagnose(tidy->diagnostics, span(tidy, text, strchr(text, ']') + 1),
                    "YAML files have no [sections]; remove this, or write \"name:\" and indent "
                    "what is under it");
    else
        tidy_block_line(tidy, text, first);
}

void bw_yaml_tidy(const bw_lines *lines, bw_text *out, bw_diagnostics *diagnostics)
{
    tidier tidy = { lines, out, diagnostics, 0, 0, BW_NONE, BW_NONE, BW_NONE };
    for (tidy.line = 1; tidy.line <= lines->count; tidy.line++) {
        tidy_line(&tidy, lines->text[tidy.line - 1]);
        emit_string(&tidy, "\n");
    }
}
