#include "studio/pack/file_revisions.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "tables/load/snapshot.h"

typedef struct bw_file_revision entry;

uint64_t bw_content_hash(bw_bytes bytes)
{
    return bytes.data ? bw_hash(0, bytes.data, bytes.size) | 1U : 0;
}

static entry *find(const bw_file_revisions *file_revisions, const char *path)
{
    for (int32_t i = 0; i < file_revisions->count; i++)
        if (strcmp(file_revisions->items[i].path, path) == 0)
            return &file_revisions->items[i];
    return NULL;
}

static entry *enter(bw_file_revisions *file_revisions, const char *path)
{
    if (!find(file_revisions, path))
        BW_PUSH(*file_revisions, (entry){ .path = bw_copy_string(path) });
    return find(file_revisions, path);
}

static void enter_all(bw_file_revisions *file_revisions, const bw_table_snapshot *snapshot,
                      const char *folder, int64_t revision)
{
    const bw_table_file *files = snapshot->files.items;
    for (int32_t i = 0; i < snapshot->files.count; i++)
        if (bw_starts_with(files[i].path, folder))
            enter(file_revisions, files[i].path);
    for (entry *known = file_revisions->items;
         known && known < file_revisions->items + file_revisions->count; known++) {
        uint64_t hash = 0;
        for (int32_t i = 0; i < snapshot->files.count && !hash; i++)
            if (strcmp(files[i].path, known->path) == 0)
                hash = bw_content_hash(files[i].bytes);
        if (hash != known->hash)
            *known = (entry){ known->path, hash, revision };
    }
}

void bw_file_revisions_refresh(bw_file_revisions *file_revisions, const bw_tables_def *def,
                               const bw_tables *tables, int64_t revision)
{
    bw_table_snapshot snapshot;
    bw_diagnostics ignored = { 0 };
    bw_snapshot_take(def, &snapshot, &ignored);
    if (snapshot.fingerprint == tables->store->fingerprint)
        enter_all(file_revisions, &snapshot, def->packs[def->pack_count - 1], revision);
    bw_diagnostics_free(&ignored);
    bw_snapshot_free(&snapshot);
}

void bw_file_revisions_note_write(bw_file_revisions *file_revisions, const char *path,
                                  bw_bytes bytes)
{
    enter(file_revisions, path)->hash = bw_content_hash(bytes);
}

bool bw_file_revisions_knows(const bw_file_revisions *file_revisions, const char *path,
                             bw_bytes bytes, int64_t revision)
{
    const entry *known = find(file_revisions, path);
    return known ? known->hash == bw_content_hash(bytes) && known->revision <= revision
                 : !bytes.data;
}

void bw_file_revisions_free(bw_file_revisions *file_revisions)
{
    for (int32_t i = 0; i < file_revisions->count; i++)
        free(file_revisions->items[i].path);
    free(file_revisions->items);
    *file_revisions = (bw_file_revisions){ 0 };
}
