#define _GNU_SOURCE /* for dladdr */
#include "plugin/folders.h"

#include <dlfcn.h>
#include <string.h>

#include "base/environment.h"
#include "base/installed.h"
#include "tables/load/folder.h"

/* `make` leaves a link beside the module, so that it works from the build folder uninstalled. */
static const char *linked_data_dir(bw_pool *pool)
{
    static const char anything_of_ours = 0;
    Dl_info found;
    const char *self =
        dladdr(&anything_of_ours, &found) ? bw_real_path(pool, found.dli_fname) : NULL;
    return self ? bw_path_beside(pool, self, "brainworks-data") : NULL;
}

bw_tables_def bw_folders_find(const char *named, bw_pool *pool)
{
    const char *data_dir = *named ? named : bw_environment("BRAINWORKS_DATA");
    if (!data_dir)
        data_dir = linked_data_dir(pool);
    if (!data_dir)
        data_dir = bw_installed.data_dir;
    return (bw_tables_def){ .data_dir = bw_pool_string(pool, data_dir),
                            .user_dir = bw_user_data_folder(pool) };
}

static bool is_pack(const bw_tables_def *def, const char *pack, bw_pool *pool)
{
    bw_diagnostics unheard = { 0 };
    const bool found = bw_pack_find(def, pack, pool, &unheard) != NULL;
    bw_diagnostics_free(&unheard);
    return found;
}

/** The longest start of `list` that is a pack; failing that, all up to the first comma. */
static const char *first_pack(const bw_tables_def *def, const char *list, bw_pool *pool)
{
    for (size_t length = strlen(list); length > 0; length--) {
        if (!strchr(", ", list[length]))
            continue;
        const char *start = bw_pool_substring(pool, list, length);
        if (!strchr(", ", list[length - 1]) && is_pack(def, start, pool))
            return start;
    }
    size_t length = strcspn(list, ",");
    while (list[length - 1] == ' ')
        length--;
    return bw_pool_substring(pool, list, length);
}

void bw_folders_name_packs(bw_tables_def *def, const char *list, bw_pool *pool)
{
    const char **packs = BW_POOL_NEW(pool, const char *, strlen(list) / 2 + 1);
    def->packs = packs;
    def->pack_count = 0;
    while (*(list += strspn(list, ", "))) {
        const char *pack = first_pack(def, list, pool);
        packs[def->pack_count++] = pack;
        list += strlen(pack);
    }
}

void bw_folders_name_sets(bw_tables_def *def, const char *list, bw_pool *pool)
{
    const char **sets = BW_POOL_NEW(pool, const char *, strlen(list) / 2 + 1);
    def->sets = sets;
    def->set_count = 0;
    while (*(list += strspn(list, "| "))) {
        const size_t length = strcspn(list, "|");
        sets[def->set_count++] = bw_pool_substring(pool, list, length);
        list += length;
    }
}
