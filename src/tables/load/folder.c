#include "tables/load/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/scalar.h"

static bool is_clutter(const char *name)
{
    static const char *const endings[] = { "~",    ".swp", ".swo",      ".swx",        ".bak",
                                           ".tmp", ".old", ".orig",     ".rej",        ".save",
                                           "___",  ".md",  "thumbs.db", "desktop.ini", "__macosx" };
    for (int i = 0; i < BW_COUNT(endings); i++)
        if (bw_has_ending(name, endings[i]))
            return true;
    return strchr(".#~", name[0]) != NULL;
}

/* Vim tries a folder with a file named 4913, and sed -i writes sedXXXXXX. A pack or a map may have
 * such a name too, but is a folder. */
static bool is_editor_probe(const char *folder, const char *name, bw_pool *pool)
{
    const bool is_named_so =
        !name[strspn(name, "0123456789")] ||
        (bw_starts_with(name, "sed") && strlen(name) == strlen("sedXXXXXX") && !strchr(name, '.'));
    return is_named_so && !bw_is_folder(bw_pool_format(pool, "%s/%s", folder, name));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_from(int32_t first, bw_names *names)
{
    if (names->count > first)
        qsort(names->items + first, (size_t)(names->count - first), sizeof *names->items,
              compare_names);
}

bool bw_folder_list(const char *path, bw_pool *pool, bw_names *out, bw_error *err)
{
    DIR *folder = opendir(path);
    if (!folder)
        return BW_FAIL(err, "cannot read the folder %s: %s", path, strerror(errno));
    const int32_t first = out->count;
    int32_t seen = 0;
    for (const struct dirent *entry = readdir(folder); entry && seen <= BW_MAX_FOLDER_ENTRIES;
         entry = readdir(folder), seen++)
        if (!is_clutter(entry->d_name) && !is_editor_probe(path, entry->d_name, pool))
            BW_PUSH(*out, bw_pool_string(pool, entry->d_name));
    closedir(folder);
    sort_from(first, out);
    return seen <= BW_MAX_FOLDER_ENTRIES ||
           BW_FAIL(err, "the folder %s holds more than the limit of %d files", path,
                   BW_MAX_FOLDER_ENTRIES);
}

bool bw_pack_list(const bw_bundle *bundle, const char *path, bw_pool *pool, bw_names *out,
                  bw_error *err)
{
    if (!bundle)
        return bw_folder_list(path, pool, out, err);
    const int32_t first = out->count;
    bw_names all = { 0 };
    bw_bundle_list(bundle, path, pool, &all);
    for (int32_t i = 0; i < all.count; i++)
        if (!is_clutter(all.items[i]))
            BW_PUSH(*out, all.items[i]);
    free(all.items);
    sort_from(first, out);
    return true;
}

bool bw_pack_has_folder(const bw_bundle *bundle, const char *path)
{
    return bundle ? bw_bundle_has_folder(bundle, path) : bw_is_folder(path);
}

/* Returns the pack's folder if `folder` has it, and offers what else it has to `nearest`. */
static const char *find_in_folder(const char *folder, bw_pool *pool, bw_nearest *nearest)
{
    bw_names names = { 0 };
    bw_error err;
    const char *found = NULL;
    const bool listed = bw_folder_list(folder, pool, &names, &err);
    for (int32_t i = 0; listed && i < names.count; i++) {
        const char *path = bw_pool_format(pool, "%s/%s", folder, names.items[i]);
        const bool is_bundle = bw_is_bundle(path);
        if (!is_bundle && !bw_is_folder(path))
            continue;
        const char *name = names.items[i];
        if (is_bundle && !bw_has_ending(nearest->typed, ".zip"))
            name = bw_pool_substring(pool, name, strlen(name) - strlen(".zip"));
        bw_nearest_offer(nearest, name);
        /* A folder sorts before the bundle that was made from it, and wins. */
        if (strcmp(names.items[i], nearest->typed) == 0 ||
            (!found && bw_compare_folded(name, nearest->typed) == 0))
            found = path;
    }
    free(names.items);
    return found;
}

static const char *find_by_name(const bw_tables_def *def, const char *pack, bw_pool *pool,
                                bw_diagnostics *diagnostics)
{
    const char *own = def->user_dir ? bw_pool_format(pool, "%s/packs", def->user_dir) : NULL;
    const char *shipped = bw_pool_format(pool, "%s/packs", def->data_dir);
    bw_nearest nearest = { .typed = pack };
    const char *found = own ? find_in_folder(own, pool, &nearest) : NULL;
    if (!found)
        found = find_in_folder(shipped, pool, &nearest);
    if (!found)
        bw_diagnose(diagnostics, (bw_source_span){ 0 },
                    "there is no pack \"%s\" in the current folder%s%s or %s%s", pack,
                    own ? ", " : "", own ? own : "", shipped, bw_did_you_mean(&nearest).chars);
    return found;
}

const char *bw_pack_find(const bw_tables_def *def, const char *pack, bw_pool *pool,
                         bw_diagnostics *diagnostics)
{
    if (bw_is_folder(pack)) {
        size_t length = strlen(pack);
        while (length > 1 && pack[length - 1] == '/')
            length--;
        return bw_pool_substring(pool, pack, length);
    }
    if (bw_is_bundle(pack))
        return bw_pool_string(pool, pack);
    if (bw_is_file(pack) && strpbrk(pack, "./"))
        bw_diagnose(diagnostics, (bw_source_span){ .file = pack },
                    "a pack is a folder or a .zip; put this file in a folder, as in "
                    "mypack/weapons/rocket.yaml, and name that folder");
    else if (strchr(pack, '/'))
        bw_diagnose(diagnostics, (bw_source_span){ 0 }, "there is no %s \"%s\"",
                    bw_has_ending(pack, ".zip") ? "bundle" : "pack folder", pack);
    else
        return find_by_name(def, pack, pool, diagnostics);
    return NULL;
}

static bool can_be_opened(const char *path, bw_error *err)
{
    bw_bundle *bundle = bw_bundle_open(path, err);
    const bool is_open = bundle != NULL;
    bw_bundle_close(bundle);
    return is_open;
}

bool bw_packs_exist(const bw_tables_def *def, bw_error *err)
{
    bw_pool pool = { 0 };
    bw_diagnostics problems = { 0 };
    bool exist = true;
    for (int32_t i = 0; i < def->pack_count && exist; i++) {
        const char *pack = bw_pack_find(def, def->packs[i], &pool, &problems);
        exist = pack && (!bw_is_bundle(pack) || can_be_opened(pack, err));
    }
    if (problems.errors > 0) {
        const bw_diagnostic *problem = problems.list.items;
        bw_error_set(err, "%s%s%s", problem->file, *problem->file ? ": " : "", problem->message);
    }
    bw_diagnostics_free(&problems);
    bw_pool_free(&pool);
    return exist;
}

bool bw_is_yaml_name(const char *name)
{
    return bw_has_ending(name, ".yaml") || bw_has_ending(name, ".yml");
}

bool bw_is_table_name(const char *name)
{
    return (bw_is_yaml_name(name) || bw_has_ending(name, ".ini")) && !is_clutter(name);
}

bool bw_is_map_name(const char *name)
{
    return bw_is_yaml_name(name) || bw_has_ending(name, ".bsp") || bw_has_ending(name, ".pk3");
}

bool bw_may_be_content(const char *name)
{
    char *stem = bw_copy_string(name);
    bool found = false;
    for (char *dot = strrchr(stem, '.'); dot && !found; dot = strrchr(stem, '.')) {
        found = bw_is_map_name(stem) || bw_has_ending(stem, ".ini");
        *dot = '\0';
    }
    free(stem);
    return found;
}

/* The limit also ends a search through links that lead in a circle. */
const char *bw_folder_find_content(const bw_bundle *bundle, const char *folder, bw_pool *pool)
{
    bw_names paths = { 0 };
    BW_PUSH(paths, folder);
    const char *found = NULL;
    for (int32_t next = 0; !found && next < paths.count && paths.count < BW_MAX_FOLDER_ENTRIES;
         next++) {
        const int32_t first = paths.count;
        const char *parent = paths.items[next];
        bw_error not_a_folder;
        if (!bw_pack_list(bundle, parent, pool, &paths, &not_a_folder))
            continue;
        for (int32_t i = first; i < paths.count && !found; i++) {
            const char *name = paths.items[i];
            paths.items[i] = bw_pool_format(pool, "%s/%s", parent, name);
            found = bw_may_be_content(name) ? paths.items[i] : NULL;
        }
    }
    free(paths.items);
    return found;
}

/* Appends the paths of those entries of the folder that `is_wanted` accepts. */
static void gather(const bw_bundle *bundle, const char *folder, bool (*is_wanted)(const char *),
                   bw_pool *pool, bw_names *out)
{
    bw_names names = { 0 };
    bw_error err;
    const bool listed = bw_pack_list(bundle, folder, pool, &names, &err);
    for (int32_t i = 0; listed && i < names.count; i++)
        if (is_wanted(names.items[i]))
            BW_PUSH(*out, bw_pool_format(pool, "%s/%s", folder, names.items[i]));
    free(names.items);
}

static bool is_maps_folder(const char *name)
{
    return bw_compare_folded(name, "maps") == 0;
}

static void gather_maps(const char *pack, bw_pool *pool, bw_names *out)
{
    bw_error unheard;
    bw_bundle *bundle = bw_is_bundle(pack) ? bw_bundle_open(pack, &unheard) : NULL;
    bw_names folders = { 0 };
    gather(bundle, pack, is_maps_folder, pool, &folders);
    for (int32_t i = 0; i < folders.count; i++)
        gather(bundle, folders.items[i], bw_is_map_name, pool, out);
    free(folders.items);
    bw_bundle_close(bundle);
}

bw_names bw_pack_map_files(const bw_tables_def *def, bw_pool *pool)
{
    bw_names files = { 0 };
    bw_diagnostics ignored = { 0 };
    for (int32_t i = def->pack_count - 1; i >= 0; i--) {
        const char *pack = bw_pack_find(def, def->packs[i], pool, &ignored);
        if (pack)
            gather_maps(pack, pool, &files);
    }
    bw_diagnostics_free(&ignored);
    return files;
}

const char *bw_pack_map_file(const bw_tables_def *def, const char *map, bw_pool *pool)
{
    const bw_names files = bw_pack_map_files(def, pool);
    const char *found = NULL;
    for (int32_t i = 0; i < files.count && !found; i++) {
        const char *name = strrchr(files.items[i], '/') + 1;
        const char *stem = bw_pool_substring(pool, name, (size_t)(strrchr(name, '.') - name));
        if (bw_compare_folded(stem, map) == 0)
            found = files.items[i];
    }
    free(files.items);
    return found;
}
