#include "studio/pack/shelf.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/environment.h"
#include "studio/subcommand.h"
#include "tables/edit/bundler.h"
#include "tables/edit/edit.h"
#include "tables/schema/name.h"

static bw_names list_folders(const bw_pack *pack, bw_pool *pool)
{
    bw_names folders = { 0 }, names = { 0 };
    bw_error unheard;
    BW_PUSH(folders, pack->first_folder);
    const char *parent =
        pack->def.user_dir ? bw_pool_format(pool, "%s/packs", pack->def.user_dir) : NULL;
    const bool is_read = parent && bw_folder_list(parent, pool, &names, &unheard);
    for (int32_t i = 0; is_read && i < names.count; i++) {
        const char *folder =
            bw_real_path(pool, bw_pool_format(pool, "%s/%s", parent, names.items[i]));
        if (folder && bw_is_folder(folder) && strcmp(folder, pack->first_folder) != 0 &&
            !bw_edit_is_shipped(&pack->def, folder))
            BW_PUSH(folders, folder);
    }
    free((void *)names.items);
    return folders;
}

static bool is_among(bw_names names, const char *name)
{
    for (int32_t i = 0; i < names.count; i++)
        if (strcmp(names.items[i], name) == 0)
            return true;
    return false;
}

static json_t *listed(const bw_pack *pack, bw_names (*list)(const bw_pack *, bw_pool *))
{
    bw_pool pool = { 0 };
    const bw_names names = list(pack, &pool);
    json_t *json = bw_json_texts(names.items, names.count);
    free((void *)names.items);
    bw_pool_free(&pool);
    return json;
}

json_t *bw_shelf_json(const bw_pack *pack)
{
    return listed(pack, list_folders);
}

bw_reply bw_shelf_turn_to(bw_pack *pack, const char *folder)
{
    bw_pool pool = { 0 };
    const bw_names folders = list_folders(pack, &pool);
    const bool is_known = is_among(folders, folder);
    free((void *)folders.items);
    bw_pool_free(&pool);
    return is_known ? bw_pack_turn_to(pack, folder)
                    : bw_refuse(BW_NOT_FOUND, "\"%.200s\" is not one of your packs", folder);
}

/** A folder that is not there yet, so that no pack is ever overwritten. */
static const char *new_folder(const char *parent, const char *name, bw_pool *pool)
{
    const size_t length = strlen(name) - (bw_has_ending(name, ".zip") ? strlen(".zip") : 0);
    const char *stem = bw_fold_name(pool, name, length);
    stem = bw_pool_format(pool, "%s/%s", parent, bw_is_record_name(stem) ? stem : "bundle");
    const char *folder = stem;
    for (int32_t number = 2; access(folder, F_OK) == 0; number++)
        folder = bw_pool_format(pool, "%s_%d", stem, number);
    return folder;
}

static bw_reply unpack_file(const bw_pack *pack, const char *path, const char *name, bw_pool *pool)
{
    bw_tables_def def = bw_pack_def_with(pack, path, pool);
    def.checks_every_map = true;
    bw_tables *tables = NULL;
    bw_diagnostics problems = { 0 };
    bw_reply reply = bw_tables_load(&def, &tables, &problems)
                         ? bw_answer(NULL)
                         : bw_refuse_for(BW_BAD_REQUEST, &problems);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&problems);
    if (reply.status != BW_OK)
        return reply;
    const char *parent = bw_pool_format(pool, "%s/packs", def.user_dir);
    const char *folder = new_folder(parent, name, pool);
    bw_error err;
    if (!bw_folder_make(parent, &err) || !bw_bundle_unpack(&def, path, folder, &err))
        return bw_refuse(BW_CONFLICT, "%s", err.message);
    return bw_answer(json_pack("{s:o}", "pack", bw_json_text(bw_real_path(pool, folder))));
}

bw_reply bw_shelf_unpack(const bw_pack *pack, const char *name, const bw_text *zip)
{
    if (!pack->def.user_dir)
        return bw_refuse(BW_CONFLICT, "there is no home folder to keep another pack in");
    bw_pool pool = { 0 };
    bw_error err;
    const char *scratch = bw_scratch_folder(&pool, &err);
    const char *path = scratch ? bw_pool_format(&pool, "%s/bundle.zip", scratch) : NULL;
    const bw_reply reply =
        path && bw_file_write(path, bw_text_string(zip), (size_t)zip->length, &err)
            ? unpack_file(pack, path, name, &pool)
            : bw_refuse(BW_CONFLICT, "%s", err.message);
    if (scratch)
        bw_folder_remove(scratch);
    bw_pool_free(&pool);
    return reply;
}

static bw_names list_examples(const bw_pack *pack, bw_pool *pool)
{
    bw_names names = { 0 };
    bw_error unheard;
    if (!bw_folder_list(bw_pool_format(pool, "%s/packs", pack->def.data_dir), pool, &names,
                        &unheard))
        names.count = 0;
    return names;
}

json_t *bw_shelf_examples(const bw_pack *pack)
{
    return listed(pack, list_examples);
}

/** NULL unless that is the name of a shipped pack. */
static const char *example_folder(const bw_pack *pack, const char *name, bw_pool *pool)
{
    const bw_names names = list_examples(pack, pool);
    const bool is_known = is_among(names, name);
    free((void *)names.items);
    return is_known ? bw_pool_format(pool, "%s/packs/%s", pack->def.data_dir, name) : NULL;
}

bw_reply bw_shelf_bundle(const bw_pack *pack, const char *example, bw_bytes *zip)
{
    if (!example && !pack->is_valid)
        return bw_pack_refuse_invalid(pack);
    bw_pool pool = { 0 };
    const char *folder = example ? example_folder(pack, example, &pool) : bw_pack_folder(pack);
    if (!folder) {
        bw_pool_free(&pool);
        return bw_refuse(BW_NOT_FOUND, "\"%.200s\" is not a shipped pack", example);
    }
    const bw_tables_def def = bw_pack_def_with(pack, folder, &pool);
    bw_names files = { 0 };
    bw_error err;
    const bool done = bw_bundle_pack(&def, folder, &pool, &files, zip, &err);
    free((void *)files.items);
    bw_pool_free(&pool);
    return done ? bw_answer(NULL) : bw_refuse(BW_CONFLICT, "%s", err.message);
}
