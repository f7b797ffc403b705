/* Fingerprints of content, for noticing change. Not proof against forgery. */
#ifndef BW_BASE_HASH_H
#define BW_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/** Folds `size` bytes into `hash`; start from 0. */
uint64_t bw_hash(uint64_t hash, const void *data, size_t size);

#endif
