#include "tables/parse/document.h"

#include <string.h>

#include "base/number.h"
#include "tables/schema/name.h"

void bw_document_free(bw_document *document)
{
    bw_pool_free(&document->pool);
    *document = (bw_document){ 0 };
}

const bw_doc_node *bw_doc_find(const bw_doc_node *map, const char *key)
{
    for (int32_t i = 0; i < map->count; i++)
        if (strcmp(map->children[i].key, key) == 0)
            return &map->children[i];
    return NULL;
}

static const char *subject(const bw_doc_node *node)
{
    return *node->key ? node->key : "this entry";
}

bool bw_doc_expect(const bw_doc_node *node, bw_doc_kind kind, bw_diagnostics *diagnostics)
{
    static const char *const names[] = {
        [BW_DOC_SCALAR] = "a single value",
        [BW_DOC_LIST] = "a list",
        [BW_DOC_MAP] = "a group of \"name: value\" lines",
    };
    if (node->kind == kind)
        return true;
    const bool empty = node->kind == BW_DOC_SCALAR && !*node->text;
    bw_diagnose(diagnostics, node->key_mark, "%.60s should be %s, but is %s", subject(node),
                names[kind], empty ? "empty" : names[node->kind]);
    return false;
}

bool bw_doc_expect_keys(const bw_doc_node *node, const char *const *keys,
                        bw_diagnostics *diagnostics)
{
    if (!bw_doc_expect(node, BW_DOC_MAP, diagnostics))
        return false;
    const int32_t before = diagnostics->errors;
    for (int32_t i = 0; i < node->count; i++) {
        int32_t index;
        bw_error err;
        if (!bw_word_read(node->children[i].key, keys, &index, &err))
            bw_diagnose(diagnostics, node->children[i].key_mark, "the key %s", err.message);
    }
    return diagnostics->errors == before;
}

static bool refuse(const bw_doc_node *node, const bw_error *err, bw_diagnostics *diagnostics)
{
    bw_diagnose(diagnostics, node->mark, "%.60s%s%s", node->key, *node->key ? ": " : "",
                err->message);
    return false;
}

bool bw_doc_number(const bw_doc_node *node, double min, double max, double *out,
                   bw_diagnostics *diagnostics)
{
    if (!bw_doc_expect(node, BW_DOC_SCALAR, diagnostics))
        return false;
    double number;
    bw_error err;
    if (!bw_number_read(node->text, &number, &err))
        return refuse(node, &err, diagnostics);
    if (number < min || number > max) {
        bw_error_set(&err, "%.60s is out of range; expected %s to %s", node->text,
                     bw_number(min).chars, bw_number(max).chars);
        return refuse(node, &err, diagnostics);
    }
    *out = number;
    return true;
}

bool bw_doc_numbers(const bw_doc_node *node, int32_t count, double min, double max, double *out,
                    bw_diagnostics *diagnostics)
{
    if (node->kind != BW_DOC_LIST || node->count != count) {
        bw_diagnose(diagnostics, node->mark,
                    "%.60s should be %d numbers in square brackets, with commas between them",
                    subject(node), count);
        return false;
    }
    bool read = true;
    for (int32_t i = 0; i < count; i++)
        read = bw_doc_number(&node->children[i], min, max, &out[i], diagnostics) && read;
    return read;
}

bool bw_doc_word(const bw_doc_node *node, const char *const *words, int32_t *out,
                 bw_diagnostics *diagnostics)
{
    if (!bw_doc_expect(node, BW_DOC_SCALAR, diagnostics))
        return false;
    int32_t index;
    bw_error err;
    if (!bw_word_read(node->text, words, &index, &err))
        return refuse(node, &err, diagnostics);
    *out = index;
    return true;
}

const char *bw_doc_joined(const bw_doc_node *list, char mark, bw_pool *pool)
{
    bw_text text = { 0 };
    for (int32_t i = 0; i < list->count; i++) {
        bw_text_append(&text, &mark, i > 0);
        bw_text_format(&text, "%s", list->children[i].text);
    }
    const char *joined = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return joined;
}
