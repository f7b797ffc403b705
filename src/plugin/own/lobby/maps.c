/* The installed maps, as votes and their menu need them. */
#include <stdlib.h>
#include <string.h>

#include "plugin/own/lobby/parts.h"
#include "world/map/map.h"

#define ENDING ".bsp"

enum { LIST_BYTES = 1 << 17, PAGE = 10 };

static int by_name(const void *a, const void *b)
{
    return bw_compare_folded(*(const char *const *)a, *(const char *const *)b);
}

/* A map's name comes from a file that anybody may have made, and goes to consoles: the server's,
 * and by way of the menu a player's. */
static void list_maps(bw_lobby *lobby)
{
    if (lobby->map_names)
        return;
    char *name = lobby->map_names = BW_NEW(char, LIST_BYTES);
    for (int32_t left = bw_engine_list_files("maps", ENDING, name, LIST_BYTES); left > 0; left--) {
        const size_t length = strlen(name);
        if (bw_has_ending(name, ENDING) && length < BW_LONGEST_WORD) {
            name[length - strlen(ENDING)] = '\0';
            if (bw_is_spelt_with(name, "_-+."))
                BW_PUSH(lobby->maps, name);
        }
        name += length + 1;
    }
    if (lobby->maps.count > 0)
        qsort((void *)lobby->maps.items, (size_t)lobby->maps.count, sizeof *lobby->maps.items,
              by_name);
}

const char *bw_map_installed(bw_own *own, const char *name)
{
    list_maps(own->lobby);
    for (int32_t i = 0; i < own->lobby->maps.count; i++)
        if (bw_is_word(name, own->lobby->maps.items[i]))
            return own->lobby->maps.items[i];
    return NULL;
}

bool bw_map_suits(const char *name, const bw_mode *mode, bw_error *err)
{
    const bw_engine_text path = bw_engine_format("maps/%s" ENDING, name);
    bw_bytes file;
    bw_map *map = NULL;
    bw_level *level = NULL;
    const bool suits = bw_engine_read(path.chars, BW_MAX_BSP_BYTES, &file, err) &&
                       bw_map_from_bsp(name, file.data, file.size, &map, err) &&
                       bw_level_create(map, mode, &level, err) && bw_level_is_complete(level, err);
    bw_level_destroy(level);
    bw_map_destroy(map);
    free(file.data);
    return suits;
}

/* The page after the last is the first. */
void bw_command_map_page(bw_own *own, int32_t slot)
{
    const bw_lobby *lobby = own->lobby;
    const bw_engine_text word = bw_engine_word(1);
    int32_t page;
    list_maps(own->lobby);
    if (!bw_count_read(word.chars, &page) || page * PAGE >= lobby->maps.count)
        page = 0;
    bw_text names = { 0 };
    for (int32_t i = page * PAGE; i < bw_imin((page + 1) * PAGE, lobby->maps.count); i++)
        bw_text_format(&names, " %s", lobby->maps.items[i]);
    if (bw_mail_is_allowed(own, slot))
        bw_engine_send(slot, "mappage %d%s", page, bw_text_string(&names));
    bw_text_free(&names);
}
