#include "base/hash.h"

#include <string.h>

static uint64_t fold(uint64_t hash, uint64_t word)
{
    const uint64_t mixed = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return mixed ^ (mixed >> 29U);
}

uint64_t bw_hash(uint64_t hash, const void *data, size_t size)
{
    const unsigned char *bytes = data;
    hash = fold(hash + 1, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), bytes += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        hash = fold(hash, word);
    }
    for (; size > 0; size--)
        hash = fold(hash, *bytes++);
    return hash;
}
