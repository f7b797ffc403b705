/* Makes .bsp and .pk3 files, so that their readers are tested and fuzzed without a game. */
#ifndef BW_TESTS_WORLD_MAP_SAMPLE_H
#define BW_TESTS_WORLD_MAP_SAMPLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A small compiled map: a floor at height 0, a curved hump on it, a door, and two clusters, east
 * and west of x = 0, of which only the west sees the other. */
enum { SAMPLE_WORDS = 1024 };
enum { ENTITIES, SHADERS, PLANES, NODES, LEAVES, LEAF_SURFACES, LEAF_BRUSHES, MODELS, BRUSHES };
enum { SIDES = 9, VERTICES, SURFACES = 13, VISIBILITY = 16, HEADER };

typedef struct sample {
    unsigned char bytes[SAMPLE_WORDS * 4];
    size_t size;
} sample;

/** NULL gives the usual entities: a spawn point, a railgun and the door. */
sample sample_bsp(const char *entities);
/** Overwrites one 32-bit word of a lump, or of the HEADER. */
void sample_set(sample *bsp, int lump, int word, uint32_t value);
/** Writes an archive whose members, a list that ends with NULL, all hold `bsp`. */
bool sample_archive(const char *path, const char *const *members, const sample *bsp);

#endif
