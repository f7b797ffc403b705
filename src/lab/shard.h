/* A study split across machines. A shard is JSON Lines: a head that names the study, the counts of
 * each of its matches, and a foot that proves it whole. Merging feeds those counts to the same
 * study in number order, so the result is the unsplit one. */
#ifndef BW_LAB_SHARD_H
#define BW_LAB_SHARD_H

#include <jansson.h>
#include <stdio.h>

#include "lab/runner.h"

enum { BW_MAX_SHARDS = 10000, BW_MAX_SHARD_LINE = 1 << 20 };

/** Which shard of `count` plays the match, from 1. Neighbours go together, so that the two sides
 * of a pair are played on one machine. */
static inline int32_t bw_shard_of(int64_t number, int32_t count)
{
    return (int32_t)(number / 2 % count) + 1;
}

typedef struct bw_shard_writer {
    FILE *file;
    uint64_t checksum; /**< Starts at zero. */
} bw_shard_writer;

/** Takes `words`: the command line that every shard of the study has in common. */
void bw_shard_write_head(bw_shard_writer *writer, int32_t index, int32_t count, json_t *words);
void bw_shard_write_match(bw_shard_writer *writer, int64_t number, const bw_outcome *outcome);
/** `fingerprint` is of the tables and maps. */
void bw_shard_write_foot(bw_shard_writer *writer, uint64_t fingerprint);

typedef struct bw_shards bw_shards;

BW_MUST_CHECK bool bw_shards_create(bw_shards **out, bw_error *err);
void bw_shards_destroy(bw_shards *shards); /**< Accepts NULL. */
/** Reads one or more shards, end to end. Refuses any that is damaged, unfinished, given twice or of
 * another study than the first. `name` is for messages. */
BW_MUST_CHECK bool bw_shards_add(bw_shards *shards, FILE *file, const char *name, bw_error *err);
/** Fails, naming them, if any are missing. The rest may be called only after this. */
BW_MUST_CHECK bool bw_shards_check(const bw_shards *shards, bw_error *err);
/** A list of strings. Borrowed. */
const json_t *bw_shards_words(const bw_shards *shards);
uint64_t bw_shards_fingerprint(const bw_shards *shards);
/** Fills in an outcome from bw_outcome_make. Numbers must come in order. */
BW_MUST_CHECK bool bw_shards_read(bw_shards *shards, int64_t number, bw_outcome *out,
                                  bw_error *err);

#endif
