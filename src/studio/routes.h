/* The parts of the studio, and the routes that lead to them. docs/studio.md is their contract. */
#ifndef BW_STUDIO_ROUTES_H
#define BW_STUDIO_ROUTES_H

#include "studio/pack/pack_writer.h"
#include "studio/study_process.h"

typedef struct bw_studio {
    bw_feed feed;
    bw_pack pack;
    bw_pack_writer *pack_writer;
    bw_live *live;
    bw_study_process *study;
} bw_studio;

enum { BW_ROUTE_KEYS = 5 };

typedef struct bw_route_entry {
    const char *path;
    bool changes; /**< It takes a POST. */
    bw_reply (*answer)(bw_studio *studio, bw_request *request);
    int32_t required; /**< So many of the keys must be there. */
    const char *keys[BW_ROUTE_KEYS + 1];
} bw_route_entry;

/** Those that answer in JSON; NULL for any other path. */
const bw_route_entry *bw_route_named(const char *path);
/** Checks the request's keys, and answers it. */
bw_reply bw_route_follow(const bw_route_entry *route, bw_studio *studio, bw_request *request);

#endif
