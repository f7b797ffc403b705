#include "base/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1024, BLOCK_BYTES = 32 * 1024, FIRST_CAPACITY = 16 };

struct bw_pool_block {
    struct bw_pool_block *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void)
{
    fputs("brainworks: out of memory\n", stderr);
    abort();
}

static size_t product(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size)
        out_of_memory();
    return count * size;
}

void *bw_alloc(size_t count, size_t size)
{
    const size_t bytes = product(count, size);
    void *memory = calloc(bytes ? bytes : 1, 1);
    if (!memory)
        out_of_memory();
    return memory;
}

char *bw_copy_string(const char *text)
{
    const size_t bytes = strlen(text) + 1;
    return memcpy(bw_alloc(bytes, 1), text, bytes);
}

void *bw_grow(void *items, int32_t *capacity, int32_t wanted, size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    if (wanted > INT32_MAX / 2)
        out_of_memory();
    int32_t room = *capacity > FIRST_CAPACITY ? *capacity : FIRST_CAPACITY;
    while (room < wanted)
        room *= 2;
    void *moved = realloc(items, product((size_t)room, size));
    if (!moved)
        out_of_memory();
    *capacity = room;
    return moved;
}

void *bw_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size)
{
    const int32_t before = *capacity;
    unsigned char *moved = bw_grow(items, capacity, wanted, size);
    memset(moved + (size_t)before * size, 0, (size_t)(*capacity - before) * size);
    return moved;
}

void *bw_pool_alloc(bw_pool *pool, size_t count, size_t size)
{
    const size_t step = alignof(max_align_t);
    const size_t bytes = (product(count, size) + step - 1) / step * step;
    struct bw_pool_block *block = pool->newest;
    if (!block || block->size - block->used < bytes) {
        /* Blocks start small, because many pools hold only a name or two. */
        const size_t usual = !block                          ? FIRST_BLOCK_BYTES
                             : block->size < BLOCK_BYTES / 2 ? 2 * block->size
                                                             : BLOCK_BYTES;
        const size_t room = bytes > usual ? bytes : usual;
        block = bw_alloc(1, sizeof *block + room);
        block->size = room;
        block->older = pool->newest;
        pool->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *bw_pool_copy(bw_pool *pool, const void *items, size_t count, size_t size)
{
    void *copy = bw_pool_alloc(pool, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *bw_pool_substring(bw_pool *pool, const char *text, size_t length)
{
    return memcpy(bw_pool_alloc(pool, length + 1, 1), text, length);
}

char *bw_pool_string(bw_pool *pool, const char *text)
{
    return bw_pool_substring(pool, text, strlen(text));
}

char *bw_pool_format(bw_pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    const size_t bytes = length > 0 ? (size_t)length + 1 : 1;
    char *text = bw_pool_alloc(pool, bytes, 1);
    va_start(arguments, format);
    vsnprintf(text, bytes, format, arguments);
    va_end(arguments);
    return text;
}

void bw_pool_free(bw_pool *pool)
{
    while (pool->newest) {
        struct bw_pool_block *older = pool->newest->older;
        free(pool->newest);
        pool->newest = older;
    }
}
