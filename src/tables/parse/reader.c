#include "tables/parse/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

enum { MOST_JOINED_KEYS = 1000 };

typedef enum quote_kind { NO_QUOTE, SINGLE, DOUBLE } quote_kind;

static quote_kind quote_kind_of(int32_t character)
{
    if (character == '\'' || (character >= 0x2018 && character <= 0x201B))
        return SINGLE;
    const bool guillemet = character == 0xAB || character == 0xBB;
    if (character == '"' || guillemet || (character >= 0x201C && character <= 0x201F))
        return DOUBLE;
    return NO_QUOTE;
}

bool bw_quoted_at(const char *text, bw_quoted *out)
{
    const int32_t opening = bw_utf8_next(&text);
    const quote_kind kind = quote_kind_of(opening);
    if (kind == NO_QUOTE)
        return false;
    *out = (bw_quoted){ .inside = text };
    while (*text) {
        const char *at = text;
        const int32_t character = bw_utf8_next(&text);
        const bool escapes = (opening == '"' && character == '\\' && *text) ||
                             (opening == '\'' && character == '\'' && *text == '\'');
        if (escapes) {
            bw_utf8_next(&text);
        } else if (quote_kind_of(character) == kind) {
            /* A curly quote closes a straight one only for want of a straight one further on. */
            out->inside_end = at;
            out->end = text;
            if (character == opening || opening > '\'')
                break;
        }
    }
    return true;
}

bool bw_comment_at(const char *start, const char *at)
{
    if (*at != '#' && *at != ';')
        return false;
    if (at == start || bw_is_blank(at[-1]))
        return true;
    const bool starts_with_letter = bw_lower(*start) >= 'a' && bw_lower(*start) <= 'z';
    return !starts_with_letter || !memchr(start, ' ', (size_t)(at - start));
}

bw_doc_node bw_doc_node_at(bw_doc_kind kind, bw_source_span mark)
{
    return (bw_doc_node){ .kind = kind, .mark = mark, .key = "", .key_mark = mark, .text = "" };
}

typedef struct numbered_key {
    const char *key;
    int32_t index;
} numbered_key;

static int compare_keys(const void *left, const void *right)
{
    const numbered_key *a = left;
    const numbered_key *b = right;
    const int order = strcmp(a->key, b->key);
    return order ? order : a->index - b->index;
}

/* So that the settings of a repeated section are checked in the same run. */
static void join_sections(bw_doc_node *first, const bw_doc_node *repeat, bw_pool *pool,
                          bw_diagnostics *diagnostics)
{
    if (first->kind != BW_DOC_MAP || repeat->kind != BW_DOC_MAP ||
        first->count + repeat->count > MOST_JOINED_KEYS || bw_diagnostics_full(diagnostics))
        return;
    bw_doc_nodes both = { 0 };
    for (int32_t i = 0; i < first->count; i++)
        BW_PUSH(both, first->children[i]);
    for (int32_t i = 0; i < repeat->count; i++)
        BW_PUSH(both, repeat->children[i]);
    bw_doc_adopt(first, &both, pool, diagnostics);
}

/* By sorting, because a file within the size limit can hold a hundred thousand keys. */
static void drop_repeats(bw_doc_nodes *nodes, bw_pool *pool, bw_diagnostics *diagnostics)
{
    numbered_key *keys = BW_NEW(numbered_key, nodes->count);
    for (int32_t i = 0; i < nodes->count; i++)
        keys[i] = (numbered_key){ nodes->items[i].key, i };
    qsort(keys, (size_t)nodes->count, sizeof *keys, compare_keys);
    for (int32_t first = 0, i = 1; i < nodes->count; i++) {
        if (strcmp(keys[i].key, keys[first].key) != 0) {
            first = i;
            continue;
        }
        bw_doc_node *repeat = &nodes->items[keys[i].index];
        bw_diagnose(diagnostics, repeat->key_mark, "%.60s is written twice, on lines %d and %d; %s",
                    repeat->key, nodes->items[keys[first].index].key_mark.line,
                    repeat->key_mark.line,
                    repeat->kind == BW_DOC_MAP ? "join the two" : "keep one");
        join_sections(&nodes->items[keys[first].index], repeat, pool, diagnostics);
        repeat->key = NULL;
    }
    free(keys);
    int32_t kept = 0;
    for (int32_t i = 0; i < nodes->count; i++)
        if (nodes->items[i].key)
            nodes->items[kept++] = nodes->items[i];
    nodes->count = kept;
}

void bw_doc_adopt(bw_doc_node *parent, bw_doc_nodes *nodes, bw_pool *pool,
                  bw_diagnostics *diagnostics)
{
    if (parent->kind == BW_DOC_MAP)
        drop_repeats(nodes, pool, diagnostics);
    parent->children = bw_pool_copy(pool, nodes->items, (size_t)nodes->count, sizeof *nodes->items);
    parent->count = nodes->count;
    free(nodes->items);
    *nodes = (bw_doc_nodes){ 0 };
}
