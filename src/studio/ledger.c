#include "studio/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "tables/snapshot.h"

typedef struct bw_ledger_entry entry;

uint64_t bw_content_mark(bw_bytes bytes)
{
    return bytes.data ? bw_hash(0, bytes.data, bytes.size) | 1U : 0;
}

static entry *find(const bw_ledger *ledger, const char *path)
{
    for (int32_t i = 0; i < ledger->count; i++)
        if (strcmp(ledger->items[i].path, path) == 0)
            return &ledger->items[i];
    return NULL;
}

static entry *enter(bw_ledger *ledger, const char *path)
{
    if (!find(ledger, path))
        BW_PUSH(*ledger, (entry){ .path = bw_copy_string(path) });
    return find(ledger, path);
}

static void enter_all(bw_ledger *ledger, const bw_table_snapshot *snapshot, const char *folder,
                      int64_t revision)
{
    const bw_table_file *files = snapshot->files.items;
    for (int32_t i = 0; i < snapshot->files.count; i++)
        if (bw_starts_with(files[i].path, folder))
            enter(ledger, files[i].path);
    for (entry *known = ledger->items; known && known < ledger->items + ledger->count; known++) {
        uint64_t mark = 0;
        for (int32_t i = 0; i < snapshot->files.count && !mark; i++)
            if (strcmp(files[i].path, known->path) == 0)
                mark = bw_content_mark(files[i].bytes);
        if (mark != known->mark)
            *known = (entry){ known->path, mark, revision };
    }
}

void bw_ledger_take_stock(bw_ledger *ledger, const bw_tables_def *def, const bw_tables *tables,
                          int64_t revision)
{
    bw_table_snapshot snapshot;
    bw_diagnostics unheard = { 0 };
    bw_snapshot_take(def, &snapshot, &unheard);
    if (snapshot.fingerprint == tables->store->fingerprint)
        enter_all(ledger, &snapshot, def->packs[def->pack_count - 1], revision);
    bw_diagnostics_free(&unheard);
    bw_snapshot_free(&snapshot);
}

void bw_ledger_note_write(bw_ledger *ledger, const char *path, bw_bytes bytes)
{
    enter(ledger, path)->mark = bw_content_mark(bytes);
}

bool bw_ledger_knows(const bw_ledger *ledger, const char *path, bw_bytes bytes, int64_t revision)
{
    const entry *known = find(ledger, path);
    return known ? known->mark == bw_content_mark(bytes) && known->revision <= revision
                 : !bytes.data;
}

void bw_ledger_free(bw_ledger *ledger)
{
    for (int32_t i = 0; i < ledger->count; i++)
        free(ledger->items[i].path);
    free(ledger->items);
    *ledger = (bw_ledger){ 0 };
}
