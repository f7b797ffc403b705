/* A YAML or INI file as a small tree that remembers where everything was written.
 *
 * The readers forgive how people really save files (see docs/tables.md) and report what they cannot
 * be sure of. After an error the tree holds whatever could still be read, so that a caller can go
 * on to report its own problems in the same run. */
#ifndef BW_TABLES_PARSE_DOCUMENT_H
#define BW_TABLES_PARSE_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/file.h"

enum {
    BW_MAX_FILE_BYTES = 1024 * 1024,
    BW_MAX_DEPTH = 32,
    BW_MAX_ANCHORS = 256,
    BW_MAX_ALIASED_VALUES = 10000 /**< What a file's aliases may expand to, in all. */
};

typedef enum bw_doc_kind { BW_DOC_SCALAR, BW_DOC_LIST, BW_DOC_MAP } bw_doc_kind;

typedef struct bw_doc_node {
    bw_doc_kind kind;
    bw_source_span mark;     /**< Of the value, with its quotes. */
    const char *key;         /**< In a map, as bw_fold_name leaves it; otherwise empty. */
    bw_source_span key_mark; /**< Outside a map, the same as `mark`. */
    const char *text;        /**< Of a scalar, unquoted; otherwise empty. */
    const struct bw_doc_node *children;
    int32_t count;
} bw_doc_node;

typedef struct bw_document {
    bw_doc_node root; /**< Always a map. No map holds a key twice. */
    bw_pool pool;     /**< Owns every node and string. */
} bw_document;

/* Each of these fills `out`, which must be freed whatever the result, and returns false if it added
 * errors. `name` is what messages call the file. */
bool bw_document_read_yaml(const char *path, bw_document *out, bw_diagnostics *diagnostics);
bool bw_document_parse_yaml(const char *name, const bw_bytes *bytes, bw_document *out,
                            bw_diagnostics *diagnostics);
/** Each section is a map; a dot in a section's name stays in its key. */
bool bw_document_parse_ini(const char *name, const bw_bytes *bytes, bw_document *out,
                           bw_diagnostics *diagnostics);
void bw_document_free(bw_document *document);

/** The map's value for `key`, or NULL. */
const bw_doc_node *bw_doc_find(const bw_doc_node *map, const char *key);

/** The texts of a list's entries, with `mark` between each two. */
const char *bw_doc_joined(const bw_doc_node *list, char mark, bw_pool *pool);

/* Each of these adds an error and returns false when the node is not what was asked for. */
bool bw_doc_expect(const bw_doc_node *node, bw_doc_kind kind, bw_diagnostics *diagnostics);
/** A map with no keys but these. The list ends with NULL. */
bool bw_doc_expect_keys(const bw_doc_node *node, const char *const *keys,
                        bw_diagnostics *diagnostics);
bool bw_doc_number(const bw_doc_node *node, double min, double max, double *out,
                   bw_diagnostics *diagnostics);
/** A list of exactly `count` numbers, such as `[0, 64, 128]`. */
bool bw_doc_numbers(const bw_doc_node *node, int32_t count, double min, double max, double *out,
                    bw_diagnostics *diagnostics);
/** Gives the index of the word in `words`, which ends with NULL. */
bool bw_doc_word(const bw_doc_node *node, const char *const *words, int32_t *out,
                 bw_diagnostics *diagnostics);

#endif
