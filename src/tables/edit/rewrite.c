#include "tables/edit/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/unicode.h"
#include "tables/parse/decode.h"
#include "tables/parse/document.h"
#include "tables/schema/text_list.h"

#define HAS_MISTAKES "this file has mistakes; fix those that \"brainworks check\" lists"

enum { INDENT = 2, END = INT32_MAX };

/** Text to put in place of `width` characters. Line or column END is the last. */
typedef struct splice {
    int32_t line, column, width;
    bw_text text;
} splice;

/** Steps through the file's own bytes, so that those around a change need no converting. */
typedef struct cursor {
    const bw_bytes *file;
    size_t at;
    bw_encoding encoding;
} cursor;

static cursor cursor_at_start(const bw_bytes *file)
{
    return (cursor){ file, 0, bw_encoding_of(file) };
}

/* The next UTF-8 character, Windows byte or UTF-16 unit; zero at the end. */
static int32_t step(cursor *place)
{
    const char *start = place->file->data + place->at;
    const bool is_utf16 = bw_is_utf16(place->encoding);
    if (place->at + is_utf16 >= place->file->size)
        return 0;
    if (place->encoding == BW_UTF8) {
        const int32_t character = bw_utf8_next(&start);
        place->at = (size_t)(start - place->file->data);
        return character == BW_NOT_UTF8 ? (unsigned char)start[-1] : character;
    }
    place->at += 1U + is_utf16;
    const bool is_big = place->encoding == BW_UTF16_BIG;
    return (is_utf16 ? (unsigned char)start[!is_big] * 256 : 0) + (unsigned char)start[is_big];
}

static int32_t peek(cursor place)
{
    return step(&place);
}

static bool at_line_end(cursor place)
{
    const int32_t next = peek(place);
    return next == 0 || next == '\r' || next == '\n' || next == 0x1A;
}

static bool has_no_column(int32_t unit)
{
    return bw_is_invisible(unit) || (unit >= 0xDC00 && unit <= 0xDFFF);
}

static void skip_columns(cursor *place, int32_t count)
{
    while (!at_line_end(*place) && (count > 0 || has_no_column(peek(*place))))
        count -= !has_no_column(step(place));
}

/* Steps to the next line and returns the ending passed; NULL, at the file's end, if there is none.
 */
static const char *skip_line(cursor *place)
{
    skip_columns(place, END);
    const int32_t first = peek(*place);
    if (first != '\r' && first != '\n')
        return NULL;
    step(place);
    if (first == '\n' || peek(*place) != '\n')
        return first == '\n' ? "\n" : "\r";
    step(place);
    return "\r\n";
}

static void append_encoded(const cursor *like, const char *text, const char *ending, bw_text *out)
{
    bw_text lines = { 0 };
    for (; *text; text++)
        bw_text_append(&lines, *text == '\n' ? ending : text, *text == '\n' ? strlen(ending) : 1);
    bw_encode(like->encoding, bw_text_string(&lines), out);
    bw_text_free(&lines);
}

static bw_bytes spliced(const bw_bytes *file, const splice *change)
{
    cursor place = cursor_at_start(file);
    cursor first = place;
    const char *ending = skip_line(&first);
    cursor ahead = place;
    for (int32_t line = 1; line < change->line && skip_line(&ahead); line++)
        place = ahead;
    const bool adds_lines = change->column == END;
    const size_t line_start = place.at;
    skip_columns(&place, change->column - 1);
    bw_text out = { 0 };
    bw_text_append(&out, file->data, place.at);
    const char *text = bw_text_string(&change->text);
    /* New lines start with a break. After a file's last break, it moves to their end. */
    const bool at_open_end = adds_lines && place.at == line_start && peek(place) == 0;
    append_encoded(&place, text + at_open_end, ending ? ending : "\n", &out);
    append_encoded(&place, at_open_end ? "\n" : "", ending ? ending : "\n", &out);
    skip_columns(&place, change->width);
    bw_text_append(&out, file->data + place.at, file->size - place.at);
    return (bw_bytes){ out.chars, (size_t)out.length };
}

/** The node of a key, or else the innermost section that it belongs in. */
typedef struct location {
    const bw_doc_node *node;
    const char *rest; /**< Of the key, within that section; empty if the key itself was found. */
} location;

static location locate(const bw_doc_node *map, const char *key)
{
    location best = { map, key };
    for (int32_t i = 0; i < map->count; i++) {
        const bw_doc_node *child = &map->children[i];
        if (!bw_starts_with(key, child->key))
            continue;
        const char *rest = key + strlen(child->key);
        if (!*rest)
            return (location){ child, rest };
        const location inner = *rest == '.' ? locate(child, rest + 1) : best;
        if (inner.rest > best.rest)
            best = inner;
    }
    return best;
}

static int32_t last_line(const bw_doc_node *node)
{
    if (node->count > 0)
        return last_line(&node->children[node->count - 1]);
    return *node->text ? node->mark.line : node->key_mark.line;
}

static bool is_in_braces(const bw_doc_node *map)
{
    const char *at = map->mark.source;
    for (int32_t column = 1; at && *at && column < map->mark.column; column++)
        bw_utf8_next(&at);
    return at && *at == '{';
}

static void plan_yaml_line(const bw_doc_node *root, location place, const char *value, splice *out)
{
    const bw_doc_node *map = place.node;
    if (is_in_braces(map)) {
        *out = (splice){ .line = map->mark.line, .column = map->mark.column + 1 };
        bw_text_format(&out->text, "%s: %s%s", place.rest, value, map->count ? ", " : "");
        return;
    }
    int indent = map == root ? 0 : map->key_mark.column - 1 + INDENT;
    if (map->count > 0)
        indent = map->children->key_mark.column - 1;
    *out = (splice){ .line = map == root && map->count == 0 ? END : last_line(map), .column = END };
    for (const char *part = place.rest; *part; indent += INDENT) {
        const size_t length = strcspn(part, ".");
        bw_text_format(&out->text, "\n%*s%.*s:", indent, "", (int)length, part);
        part += length + (part[length] == '.');
    }
    bw_text_format(&out->text, " %s", value);
}

static void plan_ini_line(const bw_doc_node *root, location place, const char *value, splice *out)
{
    const char *dot = strrchr(place.rest, '.');
    *out = (splice){ .line = END, .column = END };
    if (place.node != root) {
        out->line = last_line(place.node);
        bw_text_format(&out->text, "\n%s = %s", place.rest, value);
    } else if (dot) {
        bw_text_format(&out->text, "%s\n[%.*s]\n%s = %s", root->count ? "\n" : "",
                       (int)(dot - place.rest), place.rest, dot + 1, value);
    } else if (root->count > 0) {
        *out = (splice){ .line = root->children->key_mark.line, .column = 1 };
        bw_text_format(&out->text, "%s = %s\n", place.rest, value);
    } else {
        bw_text_format(&out->text, "\n%s = %s", place.rest, value);
    }
}

static splice plan(const bw_doc_node *root, bool is_ini, const char *key, const char *value)
{
    bw_text quoted = { 0 };
    bw_rewrite_quote(value, is_ini, &quoted);
    const location place = locate(root, key);
    splice change = {
        place.node->mark.line, place.node->mark.column, place.node->mark.width, { 0 }
    };
    if (!*place.rest)
        bw_text_format(&change.text, "%s%s", change.width ? "" : " ", quoted.chars);
    else if (is_ini)
        plan_ini_line(root, place, quoted.chars, &change);
    else
        plan_yaml_line(root, place, quoted.chars, &change);
    bw_text_free(&quoted);
    return change;
}

/* Lists every value under `node` but `except`. */
static void list_values(const bw_doc_node *node, const bw_doc_node *except, bw_text *out)
{
    if (*node->text && node != except)
        bw_text_format(out, "%s=%s\n", node->key, node->text);
    for (int32_t i = 0; i < node->count; i++)
        list_values(&node->children[i], except, out);
}

static size_t times_reached(const bw_doc_node *node, const bw_doc_node *wanted)
{
    size_t count = node == wanted;
    for (int32_t i = 0; i < node->count; i++)
        count += times_reached(&node->children[i], wanted);
    return count;
}

static bool differs_only_in(const bw_doc_node *before, const bw_doc_node *after, const char *key,
                            const char *value)
{
    const location was = locate(before, key);
    const location now = locate(after, key);
    bw_text others_before = { 0 };
    bw_text others_after = { 0 };
    list_values(before, *was.rest ? NULL : was.node, &others_before);
    list_values(after, now.node, &others_after);
    /* An alias shares its anchor's nodes, so that one line can give two settings. */
    const bool exact = !*now.rest && strcmp(now.node->text, value) == 0 &&
                       times_reached(after, now.node) == 1 &&
                       strcmp(bw_text_string(&others_before), bw_text_string(&others_after)) == 0;
    bw_text_free(&others_before);
    bw_text_free(&others_after);
    return exact;
}

static bool parse(const bw_bytes *file, bool is_ini, bw_document *out)
{
    bw_diagnostics ignored = { 0 };
    const bool sound = is_ini ? bw_document_parse_ini("", file, out, &ignored)
                              : bw_document_parse_yaml("", file, out, &ignored);
    bw_diagnostics_free(&ignored);
    return sound;
}

static bool adopt(bw_bytes *file, bw_bytes changed, bool is_done)
{
    free(is_done ? file->data : changed.data);
    if (is_done)
        *file = changed;
    return is_done;
}

static bool set_value(bw_bytes *file, bool is_ini, const char *key, const char *value,
                      bw_error *err)
{
    bw_document before;
    if (!parse(file, is_ini, &before)) {
        bw_document_free(&before);
        return BW_FAIL(err, HAS_MISTAKES);
    }
    splice change = plan(&before.root, is_ini, key, value);
    const bw_bytes changed = spliced(file, &change);
    bw_document after;
    const bool exact =
        parse(&changed, is_ini, &after) && differs_only_in(&before.root, &after.root, key, value);
    adopt(file, changed, exact);
    bw_text_free(&change.text);
    bw_document_free(&before);
    bw_document_free(&after);
    return exact || BW_FAIL(err,
                            "%s cannot be set to \"%.150s\" here without changing something "
                            "else; edit this file by hand",
                            key, value);
}

/** The bytes of a key and its value, as the start and the end of what is to go. */
typedef struct extent {
    cursor start, end;
} extent;

static cursor cursor_at(const bw_bytes *file, int32_t line, int32_t column)
{
    cursor place = cursor_at_start(file);
    while (--line > 0)
        skip_line(&place);
    skip_columns(&place, column - 1);
    return place;
}

static void skip_blanks(cursor *place)
{
    while (peek(*place) == ' ' || peek(*place) == '\t')
        step(place);
}

/* A line goes whole unless it has something else on it, such as a remark. */
static extent extent_of(const bw_bytes *file, const bw_doc_node *node)
{
    extent gone = { cursor_at(file, node->key_mark.line, node->key_mark.column),
                    cursor_at(file, node->mark.line, node->mark.column + node->mark.width) };
    skip_blanks(&gone.end);
    if (peek(gone.end) == ',') {
        step(&gone.end);
        skip_blanks(&gone.end);
    }
    const cursor line = cursor_at(file, node->key_mark.line, 1);
    cursor indent = line;
    skip_blanks(&indent);
    if (indent.at == gone.start.at && at_line_end(gone.end)) {
        gone.start = line;
        skip_line(&gone.end);
    }
    return gone;
}

static bool has_remark(cursor from, cursor to)
{
    while (from.at < to.at && peek(from) != '#')
        step(&from);
    return from.at < to.at;
}

/* Leaves `key: ""` in place of a list. Remarks between its entries would be lost, so a list that
 * has any stays, and the edit is then refused. */
static void empty_list(bw_bytes *file, const bw_doc_node *list)
{
    cursor start =
        cursor_at(file, list->key_mark.line, list->key_mark.column + list->key_mark.width);
    cursor end = start;
    for (int32_t i = 0; i < list->count; i++) {
        const bw_source_span entry = list->children[i].mark;
        if (has_remark(end, cursor_at(file, entry.line, entry.column)))
            return;
        end = cursor_at(file, entry.line, entry.column + entry.width);
    }
    for (cursor ahead = end; peek(ahead) && peek(ahead) < 0x80 && strchr(":[, \r\n]", peek(ahead));)
        if (step(&ahead) == ']')
            end = ahead;
    bw_text out = { 0 };
    bw_text_append(&out, file->data, start.at);
    append_encoded(&start, ": \"\"", "\n", &out);
    bw_text_append(&out, file->data + end.at, file->size - end.at);
    free(file->data);
    *file = (bw_bytes){ out.chars, (size_t)out.length };
}

static bw_bytes copy_of(const bw_bytes *file)
{
    const bw_bytes copy = { BW_NEW(char, file->size + 1), file->size };
    if (file->size > 0)
        memcpy(copy.data, file->data, file->size);
    return copy;
}

/** A copy of the file in which the key, if it is there, has a single value. */
static bw_bytes without_list(const bw_bytes *file, bool is_ini, const char *key)
{
    bw_bytes copy = copy_of(file);
    bw_document document;
    const bool is_sound = parse(file, is_ini, &document);
    const location place = locate(&document.root, key);
    if (is_sound && !*place.rest && place.node->kind == BW_DOC_LIST)
        empty_list(&copy, place.node);
    bw_document_free(&document);
    return copy;
}

/** Steps past the text, if that is what comes next. */
static bool skip_text(cursor *place, const char *text)
{
    cursor ahead = *place;
    for (; *text; text++)
        if (step(&ahead) != *text)
            return false;
    *place = ahead;
    return true;
}

/** Whether the line is `#`, then `word`, then `mark`. If so, `hash` is left at the `#`. */
static bool is_commented(cursor line, const char *word, const char *mark, cursor *hash)
{
    skip_blanks(&line);
    *hash = line;
    if (!skip_text(&line, "#") || !skip_text(&line, word))
        return false;
    skip_blanks(&line);
    return skip_text(&line, mark);
}

/** A copy without that `#`, or those of the list's entries that follow it. */
static bw_bytes uncommented_from(cursor hash)
{
    bw_text out = { 0 };
    cursor kept = cursor_at_start(hash.file);
    do {
        bw_text_append(&out, hash.file->data + kept.at, hash.at - kept.at);
        step(&hash);
        kept = hash;
    } while (skip_line(&hash) && is_commented(hash, "  -", "", &hash));
    bw_text_append(&out, kept.file->data + kept.at, kept.file->size - kept.at);
    return (bw_bytes){ out.chars, (size_t)out.length };
}

static bool adds_only(const bw_doc_node *before, const bw_bytes *file, bool is_ini, const char *key)
{
    bw_bytes plain = without_list(file, is_ini, key);
    bw_document after;
    const bool exact =
        parse(&plain, is_ini, &after) &&
        differs_only_in(before, &after.root, key, locate(&after.root, key).node->text);
    bw_document_free(&after);
    free(plain.data);
    return exact;
}

/* A new file lists each setting behind a #. A second line for one would clash with that line once
 * the user took its # away. With a space after the #, it is a remark, and stays. */
static void uncomment(bw_bytes *file, bool is_ini, const char *key)
{
    const char *dot = strrchr(key, '.');
    bw_document before;
    bool is_sought = parse(file, is_ini, &before) && *locate(&before.root, key).rest;
    for (cursor line = cursor_at_start(file), hash; is_sought;) {
        if (is_commented(line, dot ? dot + 1 : key, is_ini ? "=" : ":", &hash)) {
            const bw_bytes changed = uncommented_from(hash);
            is_sought = !adopt(file, changed, adds_only(&before.root, &changed, is_ini, key));
        }
        is_sought = is_sought && skip_line(&line);
    }
    bw_document_free(&before);
}

bool bw_rewrite(bw_bytes *file, bool is_ini, const char *key, const char *value, bw_error *err)
{
    bw_bytes active = copy_of(file);
    uncomment(&active, is_ini, key);
    bw_bytes changed = without_list(&active, is_ini, key);
    free(active.data);
    const bool is_done = set_value(&changed, is_ini, key, value, err);
    return adopt(file, changed, is_done);
}

static bool lacks_only(const bw_doc_node *before, const bw_doc_node *after, const char *key)
{
    const bw_doc_node *node = locate(before, key).node;
    bw_text others_before = { 0 };
    bw_text others_after = { 0 };
    list_values(before, node, &others_before);
    list_values(after, NULL, &others_after);
    const bool exact = *locate(after, key).rest && times_reached(before, node) == 1 &&
                       strcmp(bw_text_string(&others_before), bw_text_string(&others_after)) == 0;
    bw_text_free(&others_before);
    bw_text_free(&others_after);
    return exact;
}

static bool remove_key(bw_bytes *file, bool is_ini, const bw_doc_node *root, const char *key)
{
    /* There may be a remark between a key and a value on another line. */
    const bw_doc_node *node = locate(root, key).node;
    if (node->mark.line != node->key_mark.line)
        return false;
    const extent gone = extent_of(file, node);
    const size_t tail = file->size - gone.end.at;
    const bw_bytes changed = { BW_NEW(char, gone.start.at + tail + 1), gone.start.at + tail };
    memcpy(changed.data, file->data, gone.start.at);
    memcpy(changed.data + gone.start.at, file->data + gone.end.at, tail);
    bw_document after;
    const bool exact = parse(&changed, is_ini, &after) && lacks_only(root, &after.root, key);
    bw_document_free(&after);
    return adopt(file, changed, exact);
}

bool bw_rewrite_remove(bw_bytes *file, bool is_ini, const char *key, bw_error *err)
{
    bw_bytes changed = without_list(file, is_ini, key);
    bw_document before;
    bool done = parse(&changed, is_ini, &before) || BW_FAIL(err, HAS_MISTAKES);
    if (done && !*locate(&before.root, key).rest)
        done = remove_key(&changed, is_ini, &before.root, key) ||
               BW_FAIL(err,
                       "%s cannot be taken out here without changing something else; edit this "
                       "file by hand",
                       key);
    bw_document_free(&before);
    return adopt(file, changed, done);
}

const char *bw_rewrite_find(const bw_bytes *file, bool is_ini, const bw_field *field, bw_pool *pool)
{
    bw_document document;
    const bool sound = parse(file, is_ini, &document);
    const location place = locate(&document.root, field->key);
    const char *text = NULL;
    if (sound && !*place.rest)
        text = place.node->kind == BW_DOC_LIST
                   ? bw_doc_joined(place.node, bw_list_mark(field->form), pool)
                   : bw_pool_string(pool, place.node->text);
    bw_document_free(&document);
    return text;
}

void bw_rewrite_quote(const char *value, bool is_ini, bw_text *out)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.%+-";
    const bool quoted =
        !*value || value[strspn(value, plain)] || *value == '%' || strcmp(value, "-") == 0;
    bw_text_append(out, "\"", quoted);
    for (const char *at = value; *at; at++) {
        bw_text_append(out, "\\", !is_ini && (*at == '"' || *at == '\\'));
        bw_text_append(out, at, 1);
    }
    bw_text_append(out, "\"", quoted);
}
