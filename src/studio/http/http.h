/* The web server. It has no thread of its own: requests are answered inside bw_http_serve, between
 * ticks, so a route may touch anything and no socket is ever waited for. */
#ifndef BW_STUDIO_HTTP_HTTP_H
#define BW_STUDIO_HTTP_HTTP_H

#include "studio/routes.h"

typedef struct bw_http bw_http;

/** Borrows the studio. Returns NULL on failure. */
bw_http *bw_http_start(bw_studio *studio, uint16_t port, bw_error *err);
void bw_http_stop(bw_http *http); /**< Accepts NULL. */

/** With the token. */
const char *bw_http_address(const bw_http *http);
/** Sends the news, and answers whatever has come or comes within `wait_ms`. */
void bw_http_serve(bw_http *http, int64_t now_ms, int32_t wait_ms);

#endif
