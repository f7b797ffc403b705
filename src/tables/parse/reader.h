/* What the YAML and INI readers share, so that quotes, comments and repeats mean the same in both.
 */
#ifndef BW_TABLES_PARSE_READER_H
#define BW_TABLES_PARSE_READER_H

#include "tables/parse/decode.h"
#include "tables/parse/document.h"

typedef BW_LIST(bw_doc_node) bw_doc_nodes;

/** A stretch of one line in straight or curly quotes. */
typedef struct bw_quoted {
    const char *inside, *inside_end;
    const char *end; /**< Past the closing quote; NULL when the line has none. */
} bw_quoted;

/** Whether `text` starts with a quote; if so, fills `out`. */
bool bw_quoted_at(const char *text, bw_quoted *out);
/** Whether a comment starts at `at`, in or after the unquoted key or value that starts at `start`.
 * `80;note` ends in a comment, but `Two floors; one pit` is a sentence. */
bool bw_comment_at(const char *start, const char *at);

static inline bool bw_is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static inline const char *bw_skip_blanks(const char *text)
{
    while (bw_is_blank(*text))
        text++;
    return text;
}

bw_doc_node bw_doc_node_at(bw_doc_kind kind, bw_source_span mark);
/** Moves `nodes` into `parent`, and frees the list. In a map, reports and drops repeated keys. */
void bw_doc_adopt(bw_doc_node *parent, bw_doc_nodes *nodes, bw_pool *pool,
                  bw_diagnostics *diagnostics);

#endif
