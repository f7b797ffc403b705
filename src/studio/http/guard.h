/* Who may talk to the studio: only this machine, and only whoever has the printed address. */
#ifndef BW_STUDIO_HTTP_GUARD_H
#define BW_STUDIO_HTTP_GUARD_H

#include <stdint.h>

#include "base/error.h"

enum { BW_TOKEN_DIGITS = 32 };

typedef struct bw_guard {
    char token[BW_TOKEN_DIGITS + 1];
    uint16_t port;
} bw_guard;

/** Draws a token and listens on loopback; port 0 picks one. Returns the socket, or -1. */
int bw_guard_listen(bw_guard *guard, uint16_t port, bw_error *err);
/** Returns what follows the token in `path`, or NULL to refuse. The headers may be NULL. */
const char *bw_guard_admit(const bw_guard *guard, const char *host, const char *origin,
                           const char *path, bw_error *err);

#endif
