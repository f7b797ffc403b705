/* A map's entities as written: classnames, keys and values. Private to this folder. */
#ifndef BW_WORLD_MAP_ENTITY_H
#define BW_WORLD_MAP_ENTITY_H

#include "base/memory.h"
#include "base/vec.h"

enum { BW_MAX_ENTITIES = 4096, BW_MAX_ENTITY_KEYS = 64, BW_MAX_ENTITY_BYTES = 1024 * 1024 };

typedef struct bw_pair {
    const char *key, *value;
} bw_pair;

typedef struct bw_entity {
    const bw_pair *pairs;
    int32_t pair_count;
} bw_entity;

typedef BW_LIST(bw_entity) bw_entities;

/** Reads the entity text of a .bsp, which ends at `size` or at a zero byte. */
BW_MUST_CHECK bool bw_entities_parse(const char *text, size_t size, bw_pool *pool, bw_entities *out,
                                     bw_error *err);

/** The value of `key`, in any case, or NULL. */
const char *bw_entity_text(const bw_entity *entity, const char *key);
/** Reads the longest prefix that is a number, and keeps it within a million either way. */
float bw_entity_number(const bw_entity *entity, const char *key, float missing);
/** Three such numbers; those that are missing are 0. */
bw_vec3 bw_entity_vector(const bw_entity *entity, const char *key);

/** Reads a number as the entity text spells them, and returns where it ends. */
const char *bw_entity_scan(const char *text, float *value);

#endif
