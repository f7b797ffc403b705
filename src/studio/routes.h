/* The parts of the studio, and the routes that lead to them. docs/studio.md is their contract. */
#ifndef BW_STUDIO_ROUTES_H
#define BW_STUDIO_ROUTES_H

#include "studio/game_process.h"
#include "studio/pack/history.h"
#include "studio/study_process.h"

typedef struct bw_studio {
    bw_feed feed;
    bw_pack pack;
    bw_undo_history *history;
    bw_live *live;
    bw_study_process *study;
    bw_game_process *game;
} bw_studio;

enum { BW_ROUTE_KEYS = 8 };

typedef enum bw_route_method { BW_GET, BW_POST_JSON, BW_POST_ZIP } bw_route_method;

typedef struct bw_route_entry {
    const char *path;
    bw_route_method method;
    bw_reply (*answer)(bw_studio *studio, bw_request *request);
    int32_t required; /**< So many of the keys must be there. */
    const char *keys[BW_ROUTE_KEYS + 1];
} bw_route_entry;

/** Those that answer in JSON; NULL for any other path. */
const bw_route_entry *bw_route_named(const char *path);
/** Checks the request's keys, and answers it. */
bw_reply bw_route_follow(const bw_route_entry *route, bw_studio *studio, bw_request *request);

#endif
