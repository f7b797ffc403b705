/* What a route is asked, and what it answers. */
#ifndef BW_STUDIO_HTTP_REQUEST_H
#define BW_STUDIO_HTTP_REQUEST_H

#include "base/diagnostics.h"
#include "base/json.h"

typedef enum bw_status {
    BW_OK = 200,
    BW_BAD_REQUEST = 400,
    BW_FORBIDDEN = 403,
    BW_NOT_FOUND = 404,
    BW_WRONG_METHOD = 405,
    BW_CONFLICT = 409,
    BW_LENGTH_REQUIRED = 411,
    BW_TOO_LARGE = 413,
    BW_WRONG_TYPE = 415,
    BW_FAILURE = 500,
    BW_BUSY = 503
} bw_status;

typedef struct bw_reply {
    bw_status status;
    json_t *body; /**< Owned. */
} bw_reply;

typedef struct bw_query_field {
    const char *key, *value;
} bw_query_field;

typedef struct bw_texts {
    const char **items;
    int32_t count;
} bw_texts;

/** Starts zeroed. Every value is text, as it would be in a file or after a flag. */
typedef struct bw_request {
    BW_LIST(bw_query_field) parameters;
    const bw_text *upload; /**< The body, for a route that takes a file. */
    bw_pool pool;          /**< For whatever should last as long as the request. */
} bw_request;

void bw_request_add(bw_request *request, const char *key, const char *value);
/** Adds the members of a JSON object; a list adds its key once for each entry. No bytes at all
 * count as an empty object. */
BW_MUST_CHECK bool bw_request_read(bw_request *request, const bw_text *json, bw_error *err);
/** The first value of the key, or NULL. */
const char *bw_request_text(const bw_request *request, const char *key);
/** Every value of the key. The list lasts as long as the request. */
bw_texts bw_request_list(bw_request *request, const char *key);
bool bw_request_is_true(const bw_request *request, const char *key);
/* These two leave `*out` alone if the key is not there. */
BW_MUST_CHECK bool bw_request_number(const bw_request *request, const char *key, double min,
                                     double max, double *out, bw_error *err);
BW_MUST_CHECK bool bw_request_whole(const bw_request *request, const char *key, int64_t min,
                                    int64_t max, int64_t *out, bw_error *err);
void bw_request_free(bw_request *request);

static inline bw_reply bw_answer(json_t *body)
{
    return (bw_reply){ BW_OK, body };
}

bw_reply bw_refuse(bw_status status, const char *format, ...) BW_PRINTF(2, 3);
/** Its sentence is the first error's. */
bw_reply bw_refuse_for(bw_status status, const bw_diagnostics *problems);

#endif
