#include "tables/edit/edit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/environment.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "tables/edit/rewrite.h"
#include "tables/load/folder.h"
#include "tables/load/snapshot.h"
#include "tables/parse/document.h"
#include "tables/schema/name.h"

typedef struct touched_file {
    int32_t index;     /**< In the snapshot, which holds its new bytes. */
    bw_bytes original; /**< No data for a new file. */
    bool is_removed;
} touched_file;

struct bw_edit {
    bw_tables_def def;
    const char *folder;
    bw_table_snapshot snapshot;
    BW_LIST(touched_file) touched;
    bw_pool pool;
};

static const char *folder_of(const bw_tables_def *def, const char *pack, bw_pool *pool)
{
    bw_diagnostics ignored = { 0 };
    const char *found = bw_pack_find(def, pack, pool, &ignored);
    bw_diagnostics_free(&ignored);
    return found ? found : bw_pool_string(pool, pack);
}

static void order_packs(bw_edit *edit, const bw_tables_def *def)
{
    const char **packs = BW_POOL_NEW(&edit->pool, const char *, def->pack_count + 1);
    edit->def = (bw_tables_def){ .data_dir = def->data_dir,
                                 .user_dir = def->user_dir,
                                 .packs = packs,
                                 .checks_every_map = def->checks_every_map };
    const char *own = bw_resolved_path(&edit->pool, edit->folder);
    for (int32_t i = 0; i < def->pack_count; i++)
        if (strcmp(own,
                   bw_resolved_path(&edit->pool, folder_of(def, def->packs[i], &edit->pool))) != 0)
            packs[edit->def.pack_count++] = def->packs[i];
    if (bw_is_folder(edit->folder))
        packs[edit->def.pack_count++] = edit->folder;
}

bool bw_edit_is_shipped(const bw_tables_def *def, const char *pack)
{
    bw_pool pool = { 0 };
    const bool shipped = bw_starts_with(bw_resolved_path(&pool, folder_of(def, pack, &pool)),
                                        bw_resolved_path(&pool, def->data_dir));
    bw_pool_free(&pool);
    return shipped;
}

bw_edit *bw_edit_begin(const bw_tables_def *def, const char *pack, bw_diagnostics *diagnostics)
{
    bw_edit *edit = BW_NEW(bw_edit, 1);
    edit->folder = folder_of(def, pack, &edit->pool);
    if (bw_edit_is_shipped(def, pack)) {
        bw_diagnose(diagnostics, (bw_source_span){ .file = edit->folder },
                    "this is part of the shipped tables, which an upgrade replaces; name a pack of "
                    "your own");
    } else if (bw_has_ending(edit->folder, ".zip") && !bw_is_folder(edit->folder)) {
        bw_diagnose(
            diagnostics, (bw_source_span){ .file = edit->folder },
            "a bundle is never changed; name a folder to write in, or unzip it and edit that");
    } else {
        order_packs(edit, def);
        /* A warning here is of a pack that is still empty, or the like, which is about to change.
         */
        bw_diagnostics ignored = { 0 };
        bw_snapshot_take(&edit->def, &edit->snapshot, &ignored);
        bw_diagnostics_free(&ignored);
        if (edit->snapshot.is_sound && edit->snapshot.is_usable)
            return edit;
        bw_snapshot_free(&edit->snapshot);
        bw_snapshot_take(&edit->def, &edit->snapshot, diagnostics);
    }
    bw_edit_destroy(edit);
    return NULL;
}

void bw_edit_destroy(bw_edit *edit)
{
    if (!edit)
        return;
    free(edit->touched.items);
    bw_snapshot_free(&edit->snapshot);
    bw_pool_free(&edit->pool);
    free(edit);
}

const char *bw_edit_folder(const bw_edit *edit)
{
    return edit->folder;
}

const bw_tables_def *bw_edit_def(const bw_edit *edit)
{
    return &edit->def;
}

static int slashes_in(const char *path)
{
    int count = 0;
    for (; *path; path++)
        count += *path == '/';
    return count;
}

/* The pack's own file for the record: not a namesake in another pack, or one for a single map. */
static int32_t find_file(const bw_edit *edit, bw_table_id table, const char *record)
{
    const size_t length = strlen(edit->folder);
    for (int32_t i = edit->snapshot.files.count - 1; i >= 0; i--) {
        const bw_table_file *file = &edit->snapshot.files.items[i];
        if (file->table == table && !file->map && strcmp(file->name, record) == 0 &&
            bw_starts_with(file->path, edit->folder) && file->path[length] == '/' &&
            slashes_in(file->path + length) == 1 + (*record != '\0'))
            return i;
    }
    return BW_NONE;
}

/* The user may have spelt it `Weapons`. */
static const char *table_folder(bw_edit *edit, const bw_table_kind *kind)
{
    bw_names names = { 0 };
    bw_error err;
    const char *name = kind->name;
    const bool listed = bw_folder_list(edit->folder, &edit->pool, &names, &err);
    for (int32_t i = 0; listed && i < names.count; i++)
        if (bw_name_matches(names.items[i], kind->name))
            name = names.items[i];
    free(names.items);
    return name;
}

const char *bw_edit_path(bw_edit *edit, bw_table_id table, const char *record)
{
    const int32_t index = find_file(edit, table, record);
    if (index != BW_NONE)
        return edit->snapshot.files.items[index].path;
    const bw_table_kind *kind = &bw_table_kinds[table];
    return bw_pool_format(&edit->pool, "%s/%s%s%s%s", edit->folder, table_folder(edit, kind),
                          *record ? "/" : "", record, bw_table_ending(kind));
}

static void add_file(bw_edit *edit, bw_table_id table, const char *record, const char *text)
{
    const bw_table_file file = { .path = bw_edit_path(edit, table, record),
                                 .table = table,
                                 .name = bw_pool_string(&edit->pool, record),
                                 .bytes = { bw_copy_string(text), strlen(text) } };
    BW_PUSH(edit->touched, (touched_file){ .index = edit->snapshot.files.count });
    BW_PUSH(edit->snapshot.files, file);
}

static touched_file *find_touched(const bw_edit *edit, int32_t index)
{
    for (int32_t i = 0; i < edit->touched.count; i++)
        if (edit->touched.items[i].index == index)
            return &edit->touched.items[i];
    return NULL;
}

static bool is_removed(const bw_edit *edit, int32_t index)
{
    const touched_file *touched = find_touched(edit, index);
    return touched && touched->is_removed;
}

/* Gives the record's file, made if need be, and remembers how it was found. */
static touched_file *touch(bw_edit *edit, bw_table_id table, const char *record)
{
    const int32_t index = find_file(edit, table, record);
    touched_file *touched = find_touched(edit, index);
    if (touched)
        return touched;
    if (index == BW_NONE) {
        add_file(edit, table, record, "");
    } else {
        const bw_bytes *bytes = &edit->snapshot.files.items[index].bytes;
        const bw_bytes copy = { bw_pool_copy(&edit->pool, bytes->data, bytes->size + 1, 1),
                                bytes->size };
        BW_PUSH(edit->touched, (touched_file){ .index = index, .original = copy });
    }
    return &edit->touched.items[edit->touched.count - 1];
}

bool bw_edit_set_text(bw_edit *edit, bw_table_id table, const char *record, const bw_field *field,
                      const char *text, bw_diagnostics *diagnostics)
{
    touched_file *touched = touch(edit, table, record);
    bw_table_file *file = &edit->snapshot.files.items[touched->index];
    const bool is_ini = bw_table_kinds[table].is_ini;
    bw_error err;
    const bool done = text ? bw_rewrite(&file->bytes, is_ini, field->key, text, &err)
                           : bw_rewrite_remove(&file->bytes, is_ini, field->key, &err);
    touched->is_removed = file->bytes.size == 0;
    if (!done)
        bw_diagnose(diagnostics, (bw_source_span){ .file = file->path }, "%s", err.message);
    return done;
}

bool bw_edit_set(bw_edit *edit, bw_table_id table, const char *record, const bw_field *field,
                 bw_value value, bw_diagnostics *diagnostics)
{
    bw_text text = { 0 };
    bw_value_write(field, value, &text);
    const bool done =
        bw_edit_set_text(edit, table, record, field, bw_text_string(&text), diagnostics);
    bw_text_free(&text);
    return done;
}

bw_bytes bw_edit_bytes(const bw_edit *edit, bw_table_id table, const char *record)
{
    const int32_t index = find_file(edit, table, record);
    if (index == BW_NONE || is_removed(edit, index))
        return (bw_bytes){ 0 };
    return edit->snapshot.files.items[index].bytes;
}

void bw_edit_put(bw_edit *edit, bw_table_id table, const char *record, bw_bytes bytes)
{
    touched_file *touched = touch(edit, table, record);
    touched->is_removed = !bytes.data;
    const bw_bytes copy = { BW_NEW(char, bytes.size + 1), bytes.size };
    if (bytes.data)
        memcpy(copy.data, bytes.data, bytes.size);
    bw_bytes *kept = &edit->snapshot.files.items[touched->index].bytes;
    free(kept->data);
    *kept = copy;
}

bool bw_edit_is_confined(bw_edit *edit, bw_table_id table, const char *record)
{
    const char *path = bw_resolved_path(&edit->pool, bw_edit_path(edit, table, record));
    return bw_starts_with(path, bw_resolved_path(&edit->pool, edit->folder)) &&
           !bw_starts_with(path, bw_resolved_path(&edit->pool, edit->def.data_dir));
}

bool bw_edit_add(bw_edit *edit, bw_table_id table, const char *record, const char *text,
                 bw_diagnostics *diagnostics)
{
    const bool is_new = find_file(edit, table, record) == BW_NONE;
    if (is_new)
        add_file(edit, table, record, text);
    else
        bw_diagnose(diagnostics, (bw_source_span){ .file = bw_edit_path(edit, table, record) },
                    "this file is there already; edit it, or choose another name");
    return is_new;
}

bw_tables *bw_edit_build(const bw_edit *edit, bw_diagnostics *diagnostics)
{
    bw_table_snapshot kept = edit->snapshot;
    kept.files.items = BW_NEW(bw_table_file, kept.files.count);
    kept.files.count = 0;
    for (int32_t i = 0; i < edit->snapshot.files.count; i++)
        if (!is_removed(edit, i))
            kept.files.items[kept.files.count++] = edit->snapshot.files.items[i];
    bw_tables *tables = bw_snapshot_build(&kept, &edit->def, diagnostics);
    free(kept.files.items);
    return tables;
}

static bool is_as_found(const char *path, const bw_bytes *original, bw_error *err)
{
    struct stat status;
    if (!original->data)
        return lstat(path, &status) != 0 ||
               BW_FAIL(err, "something else has the name %s; move it away", path);
    if (access(path, W_OK) != 0)
        return BW_FAIL(err, "%s is read-only; allow writing to it, or name another pack", path);
    bw_bytes now;
    if (!bw_file_read(path, BW_MAX_FILE_BYTES, &now, err))
        return false;
    const bool same = now.size == original->size && memcmp(now.data, original->data, now.size) == 0;
    free(now.data);
    return same || BW_FAIL(err, "%s has just been changed by something else; try again", path);
}

/* Makes the folders on the way to a file, and lists those that were not there. */
static bool make_parent_folders(const char *path, bw_pool *pool, bw_names *made, bw_error *err)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = bw_pool_substring(pool, path, (size_t)(slash - path));
        if (bw_is_folder(folder))
            continue;
        if (!bw_folder_make(folder, err))
            return false;
        BW_PUSH(*made, folder);
    }
    return true;
}

static const bw_table_file *file_of(const bw_edit *edit, int32_t touched)
{
    return &edit->snapshot.files.items[edit->touched.items[touched].index];
}

static void roll_back(const bw_edit *edit, int32_t written, bw_diagnostics *diagnostics)
{
    for (int32_t i = 0; i < written; i++) {
        const bw_bytes *original = &edit->touched.items[i].original;
        const char *path = file_of(edit, i)->path;
        bw_error err;
        if (original->data ? !bw_file_write(path, original->data, original->size, &err)
                           : unlink(path) != 0 && errno != ENOENT)
            bw_diagnose(diagnostics, (bw_source_span){ .file = path },
                        "this file was changed and could not be put back; check its contents");
    }
}

/* All that is slow, or needs room on the disk, happens here, before any table is replaced. */
static bool stage_all(bw_edit *edit, bw_staged_file *staged, bw_names *made, bw_error *err)
{
    for (int32_t i = 0; i < edit->touched.count; i++) {
        const bw_table_file *file = file_of(edit, i);
        if (!edit->touched.items[i].is_removed &&
            !(make_parent_folders(file->path, &edit->pool, made, err) &&
              bw_file_stage(file->path, file->bytes.data, file->bytes.size, &staged[i], err)))
            return false;
        if (bw_signals_pending())
            return BW_FAIL(err, "interrupted, so %s is as it was", edit->folder);
    }
    for (int32_t i = 0; i < edit->touched.count; i++)
        if (!is_as_found(file_of(edit, i)->path, &edit->touched.items[i].original, err))
            return false;
    return true;
}

static bool commit(const bw_edit *edit, int32_t touched, bw_staged_file *staged, bw_error *err)
{
    if (!edit->touched.items[touched].is_removed)
        return bw_file_commit(staged, err);
    const char *path = file_of(edit, touched)->path;
    return unlink(path) == 0 || errno == ENOENT ||
           BW_FAIL(err, "cannot remove %s: %s", path, strerror(errno));
}

bool bw_edit_save(bw_edit *edit, bw_diagnostics *diagnostics)
{
    const int32_t count = edit->touched.count;
    bw_staged_file *staged = BW_POOL_NEW(&edit->pool, bw_staged_file, count);
    bw_names made = { 0 };
    bw_error err;
    const bw_signal_hold hold = bw_signals_hold();
    bool done = stage_all(edit, staged, &made, &err);
    int32_t written = 0;
    while (done && written < count) {
        done = commit(edit, written, &staged[written], &err);
        written += done;
    }
    for (int32_t i = 0; i < count; i++)
        bw_file_unstage(&staged[i]);
    if (!done) {
        bw_diagnose(diagnostics, (bw_source_span){ 0 }, "%s", err.message);
        roll_back(edit, written, diagnostics);
        for (int32_t i = made.count - 1; i >= 0; i--)
            rmdir(made.items[i]);
    }
    bw_signals_release(&hold);
    free(made.items);
    return done;
}

bool bw_edit_check_name(const char *name, bw_error *err)
{
    if (!bw_is_record_name(name))
        return BW_FAIL(err,
                       "\"%.70s\" cannot be used as a name; use up to %d of a to z, digits, "
                       "spaces, - and _, and not \"none\"",
                       name, BW_MAX_NAME_BYTES);
    return true;
}
