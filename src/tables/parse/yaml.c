/* From libyaml's events rather than its document loader, which has no limits and accepts cycles. */
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/scalar.h"
#include "tables/parse/reader.h"
#include "tables/parse/yaml_errors.h"
#include "tables/parse/yaml_tidy.h"
#include "tables/schema/name.h"

/** A node, and how large it is with its aliases expanded. */
typedef struct subtree {
    bw_doc_node node;
    int32_t size, height;
} subtree;

typedef struct anchor {
    const char *name;
    subtree tree;
} anchor;

/** A list or map whose end has not been reached. */
typedef struct open_node {
    subtree tree;
    const char *anchor;
    bw_doc_nodes children;
    bw_doc_node key;
    bool has_key;
    bw_source_span tight_comma; /**< The first comma with a digit on each side. */
    bool has_spaced_comma;
} open_node;

typedef struct yaml_reader {
    bw_lines lines;
    bw_document *document;
    bw_diagnostics *diagnostics;
    open_node open[BW_MAX_DEPTH];
    int32_t depth;
    BW_LIST(anchor) anchors;
    int32_t aliased;
    bool has_root, stopped, met_error;
} yaml_reader;

static bw_source_span mark_between(const yaml_reader *reader, yaml_mark_t start, yaml_mark_t end)
{
    const int32_t width = end.line == start.line ? (int32_t)(end.column - start.column) : 1;
    return bw_lines_mark(&reader->lines, (int32_t)start.line + 1, (int32_t)start.column + 1, width);
}

static void stop(yaml_reader *reader, bw_source_span at, const char *message)
{
    bw_diagnose(reader->diagnostics, at, "%s", message);
    reader->stopped = true;
}

static void stop_at_limit(yaml_reader *reader, bw_source_span at, const char *what, int limit)
{
    bw_diagnose(reader->diagnostics, at, "%s; the limit is %d", what, limit);
    reader->stopped = true;
}

static void note_comma(open_node *parent, const bw_doc_node *next)
{
    if (parent->children.count == 0 || parent->has_key)
        return;
    const bw_doc_node *last = &parent->children.items[parent->children.count - 1];
    const int32_t comma = last->mark.column + last->mark.width;
    if (last->mark.line != next->mark.line || !*last->text || !*next->text)
        return;
    if (next->mark.column > comma + 1) {
        parent->has_spaced_comma = true;
    } else if (!parent->tight_comma.line && bw_is_digit(last->text[strlen(last->text) - 1]) &&
               bw_is_digit(next->text[0])) {
        parent->tight_comma = next->mark;
        parent->tight_comma.column = comma;
        parent->tight_comma.width = 1;
    }
}

static void set_root(yaml_reader *reader, const bw_doc_node *node)
{
    if (node->kind == BW_DOC_SCALAR && !*node->text)
        return;
    if (reader->has_root)
        stop(reader, node->mark, "a second document starts here; remove the \"---\" above it");
    else if (node->kind != BW_DOC_MAP)
        stop(reader, node->mark, "expected lines of the form \"name: value\"");
    else
        reader->document->root = *node;
    reader->has_root = true;
}

static void attach(yaml_reader *reader, const subtree *tree)
{
    if (reader->depth == 0) {
        set_root(reader, &tree->node);
        return;
    }
    open_node *parent = &reader->open[reader->depth - 1];
    bw_doc_node node = tree->node;
    note_comma(parent, &node);
    if (parent->tree.node.kind == BW_DOC_MAP) {
        parent->has_key = !parent->has_key;
        if (parent->has_key) {
            parent->key = node;
            if (node.kind != BW_DOC_SCALAR)
                stop(reader, node.mark, "expected a plain name before the colon");
            return;
        }
        const char *key = parent->key.text;
        node.key = bw_fold_name(&reader->document->pool, key, strlen(key));
        node.key_mark = parent->key.mark;
    }
    parent->tree.size += tree->size;
    parent->tree.height = bw_imax(parent->tree.height, tree->height + 1);
    BW_PUSH(parent->children, node);
}

/* An anchor is known only once its node is whole, so that no alias can make a cycle. */
static void finish(yaml_reader *reader, const subtree *tree, const char *name)
{
    if (name && reader->anchors.count == BW_MAX_ANCHORS)
        stop_at_limit(reader, tree->node.mark, "there are too many &anchors", BW_MAX_ANCHORS);
    else if (name)
        BW_PUSH(reader->anchors, (anchor){ name, *tree });
    attach(reader, tree);
}

static const char *keep(yaml_reader *reader, const yaml_char_t *text)
{
    return text ? bw_pool_string(&reader->document->pool, (const char *)text) : NULL;
}

static void refuse_tag(yaml_reader *reader, const yaml_char_t *tag, bw_source_span at)
{
    if (tag)
        bw_diagnose(reader->diagnostics, at,
                    "\"!\" starts a YAML tag, which means nothing here; remove it, or put the "
                    "value in quotes");
}

static void read_scalar(yaml_reader *reader, const yaml_event_t *event, bw_source_span at)
{
    subtree tree = { bw_doc_node_at(BW_DOC_SCALAR, at), 1, 0 };
    tree.node.text = keep(reader, event->data.scalar.value);
    if (strlen(tree.node.text) != event->data.scalar.length)
        bw_diagnose(reader->diagnostics, at, "a value cannot hold a zero character; remove it");
    refuse_tag(reader, event->data.scalar.tag, at);
    finish(reader, &tree, keep(reader, event->data.scalar.anchor));
}

static void skip_value(yaml_reader *reader)
{
    open_node *parent = reader->depth > 0 ? &reader->open[reader->depth - 1] : NULL;
    if (parent && parent->has_key)
        parent->has_key = false;
    else if (!parent || parent->tree.node.kind == BW_DOC_MAP)
        reader->stopped = true;
}

static void read_alias(yaml_reader *reader, const char *name, bw_source_span at)
{
    int32_t index = reader->anchors.count - 1;
    while (index >= 0 && strcmp(reader->anchors.items[index].name, name) != 0)
        index--;
    if (index < 0) {
        bw_diagnose(
            reader->diagnostics, at,
            "\"*\" repeats an &anchor, and none of this name ends above it; write the value "
            "itself");
        skip_value(reader);
        return;
    }
    subtree tree = reader->anchors.items[index].tree;
    tree.node.mark = tree.node.key_mark = at;
    reader->aliased += tree.size;
    if (reader->aliased > BW_MAX_ALIASED_VALUES)
        stop_at_limit(reader, at, "aliases repeat too many values", BW_MAX_ALIASED_VALUES);
    else if (reader->depth + tree.height > BW_MAX_DEPTH)
        stop_at_limit(reader, at, "this is nested too deeply", BW_MAX_DEPTH);
    else
        attach(reader, &tree);
}

static void begin(yaml_reader *reader, bw_doc_kind kind, const yaml_char_t *name,
                  const yaml_char_t *tag, bw_source_span at)
{
    refuse_tag(reader, tag, at);
    if (reader->depth == BW_MAX_DEPTH) {
        stop_at_limit(reader, at, "this is nested too deeply", BW_MAX_DEPTH);
        return;
    }
    reader->open[reader->depth++] =
        (open_node){ .tree = { bw_doc_node_at(kind, at), 1, 1 }, .anchor = keep(reader, name) };
}

static void end(yaml_reader *reader)
{
    open_node *node = &reader->open[--reader->depth];
    if (node->tight_comma.line && (node->has_spaced_comma || node->tree.node.kind == BW_DOC_MAP))
        bw_diagnose(reader->diagnostics, node->tight_comma,
                    "inside brackets a comma separates values; write a decimal point here, or put "
                    "a space after the comma");
    bw_doc_adopt(&node->tree.node, &node->children, &reader->document->pool, reader->diagnostics);
    if (!reader->stopped)
        finish(reader, &node->tree, node->anchor);
    else if (reader->depth == 0 && !reader->has_root && node->tree.node.kind == BW_DOC_MAP)
        reader->document->root = node->tree.node;
}

static void read_event(yaml_reader *reader, const yaml_event_t *event)
{
    const bw_source_span at = mark_between(reader, event->start_mark, event->end_mark);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        read_scalar(reader, event, at);
        break;
    case YAML_ALIAS_EVENT:
        read_alias(reader, (const char *)event->data.alias.anchor, at);
        break;
    case YAML_SEQUENCE_START_EVENT:
        begin(reader, BW_DOC_LIST, event->data.sequence_start.anchor,
              event->data.sequence_start.tag, at);
        break;
    case YAML_MAPPING_START_EVENT:
        begin(reader, BW_DOC_MAP, event->data.mapping_start.anchor, event->data.mapping_start.tag,
              at);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        end(reader);
        break;
    case YAML_STREAM_END_EVENT:
        reader->stopped = true;
        break;
    default:
        break;
    }
}

static void read_events(yaml_reader *reader, const bw_text *text)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        stop(reader, reader->document->root.mark, "out of memory");
        return;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)bw_text_string(text),
                                 (size_t)text->length);
    while (!reader->stopped) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            reader->stopped = reader->met_error = true;
            break;
        }
        read_event(reader, &event);
        yaml_event_delete(&event);
    }
    while (reader->depth > 0)
        end(reader);
    yaml_parser_delete(&parser);
}

/* Returns false if it could not read to the end for a fault of syntax, which it does not report. */
static bool read_tree(const bw_lines *lines, const bw_text *text, bw_document *out,
                      bw_diagnostics *diagnostics)
{
    yaml_reader reader = { .lines = *lines, .document = out, .diagnostics = diagnostics };
    out->root = bw_doc_node_at(BW_DOC_MAP, (bw_source_span){ .file = lines->file });
    read_events(&reader, text);
    free(reader.anchors.items);
    return !reader.met_error;
}

bool bw_document_parse_yaml(const char *name, const bw_bytes *bytes, bw_document *out,
                            bw_diagnostics *diagnostics)
{
    const int32_t before = diagnostics->errors;
    *out = (bw_document){ 0 };
    const bw_lines lines = bw_decode(name, bytes, &out->pool, diagnostics);
    bw_text text = { 0 };
    bw_yaml_tidy(&lines, &text, diagnostics);
    /* A sound file is read once. Any other is read again, once its bad lines are blanked. */
    bw_diagnostics trial = { 0 };
    const bool whole = read_tree(&lines, &text, out, &trial);
    if (!whole)
        bw_yaml_report_errors(&lines, &text, diagnostics);
    if (!whole || trial.errors > 0)
        read_tree(&lines, &text, out, diagnostics);
    if (!whole && diagnostics->errors == before)
        bw_diagnose(diagnostics, out->root.mark, "this file could not be read to its end");
    bw_diagnostics_free(&trial);
    bw_text_free(&text);
    return diagnostics->errors == before;
}

bool bw_document_read_yaml(const char *path, bw_document *out, bw_diagnostics *diagnostics)
{
    bw_bytes bytes;
    bw_error err;
    if (!bw_file_read(path, BW_MAX_FILE_BYTES, &bytes, &err)) {
        *out = (bw_document){ .root = bw_doc_node_at(BW_DOC_MAP, (bw_source_span){ 0 }) };
        bw_diagnose(diagnostics, out->root.mark, "%s", err.message);
        return false;
    }
    const bool read = bw_document_parse_yaml(path, &bytes, out, diagnostics);
    free(bytes.data);
    return read;
}
