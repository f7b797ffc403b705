/* Allocation. Every input has a stated size limit, so running out of memory is not a mistake of
 * the user's that a message could help with: these functions abort instead of returning NULL. */
#ifndef BW_BASE_MEMORY_H
#define BW_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/** Zeroed; release with free(). */
void *bw_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
#define BW_NEW(type, count) ((type *)bw_alloc((size_t)(count), sizeof(type)))
char *bw_copy_string(const char *text) __attribute__((returns_nonnull));

/** Returns `items`, moved if need be so that it holds at least `wanted`. New room is not touched,
 * so it costs nothing until it is used. */
void *bw_grow(void *items, int32_t *capacity, int32_t wanted, size_t size)
    __attribute__((returns_nonnull));
/** The same, with the new room zeroed. */
void *bw_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size)
    __attribute__((returns_nonnull));

/** A growable array. Starts zeroed; release with free(list.items). */
#define BW_LIST(type)            \
    struct {                     \
        type *items;             \
        int32_t count, capacity; \
    }

/** Appends one element, given as an expression, and may move the others. */
#define BW_PUSH(list, ...)                                                                   \
    do {                                                                                     \
        (list).items =                                                                       \
            bw_grow((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items); \
        (list).items[(list).count] = (__VA_ARGS__);                                          \
        (list).count++;                                                                      \
    } while (0)

/** A memory arena: things that share a lifetime are freed together. Starts zeroed. */
typedef struct bw_pool {
    struct bw_pool_block *newest;
} bw_pool;

/** Zeroed, and aligned for any standard type. */
void *bw_pool_alloc(bw_pool *pool, size_t count, size_t size) __attribute__((returns_nonnull));
#define BW_POOL_NEW(pool, type, count) ((type *)bw_pool_alloc(pool, (size_t)(count), sizeof(type)))
void *bw_pool_copy(bw_pool *pool, const void *items, size_t count, size_t size);
/** Copies `length` bytes and adds a terminator. */
char *bw_pool_substring(bw_pool *pool, const char *text, size_t length);
char *bw_pool_string(bw_pool *pool, const char *text);
char *bw_pool_format(bw_pool *pool, const char *format, ...) BW_PRINTF(2, 3);
/** Leaves the pool empty and usable. */
void bw_pool_free(bw_pool *pool);

#endif
