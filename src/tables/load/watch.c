/* Editors save by renaming, truncating or restoring, and times and inodes cannot be trusted through
 * all of those. So the watcher reads every file and compares content, and asks the system only
 * whether a save is still under way. */
#include "tables/load/watch.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/unicode.h"
#include "tables/load/saves.h"
#include "tables/load/snapshot.h"
#include "tables/schema/setting.h"

/* A host polls every 50 ms or so, and each wait is a little short of a multiple of that. */
enum {
    LOOK_EVERY_MS = 40,
    SETTLE_MS = 90,
    /** For a file that has gone or turned empty, which is also how some editors begin a save. */
    SETTLE_GAP_MS = 140,
    /** For the same on a disk whose saves the system does not report. */
    SETTLE_BLIND_MS = 700,
    CHANGES_SHOWN = 40
};

struct bw_watcher {
    bw_tables_def def;
    uint64_t reported, seen;
    int32_t reported_filled_files, reported_empty_files;
    int64_t seen_since_ms, next_look_ms;
    bool has_looked;
    bool was_told; /**< The system has reported the change that is settling. */
    bw_saves *saves;
    bw_pool pool;
};

static const char *keep(bw_pool *pool, const char *text)
{
    return text ? bw_pool_string(pool, text) : NULL;
}

static const char *const *keep_all(bw_pool *pool, const char *const *texts, int32_t count)
{
    const char **kept = BW_POOL_NEW(pool, const char *, count);
    for (int32_t i = 0; i < count; i++)
        kept[i] = keep(pool, texts[i]);
    return kept;
}

static void look(const bw_watcher *watcher, bw_table_snapshot *out, bw_diagnostics *diagnostics)
{
    bw_snapshot_take(&watcher->def, out, diagnostics);
    for (int32_t i = 0; i < out->folders.count; i++)
        bw_saves_listen(watcher->saves, out->folders.items[i]);
}

/* So that a save which begins before the first poll is heard. */
static void start_listening(bw_watcher *watcher)
{
    watcher->saves = bw_saves_create();
    bw_table_snapshot snapshot;
    bw_diagnostics ignored = { 0 };
    look(watcher, &snapshot, &ignored);
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&ignored);
}

void bw_watcher_adopt(bw_watcher *watcher, const bw_tables *loaded)
{
    watcher->reported = watcher->seen = loaded->store->fingerprint;
    watcher->reported_filled_files = loaded->store->filled_files;
    watcher->reported_empty_files = loaded->store->empty_files;
}

bw_watcher *bw_watcher_create(const bw_tables_def *def, const bw_tables *loaded)
{
    bw_watcher *watcher = BW_NEW(bw_watcher, 1);
    bw_pool *pool = &watcher->pool;
    watcher->def = *def;
    watcher->def.data_dir = keep(pool, def->data_dir);
    watcher->def.user_dir = keep(pool, def->user_dir);
    watcher->def.map = keep(pool, def->map);
    watcher->def.mode = keep(pool, def->mode);
    watcher->def.packs = keep_all(pool, def->packs, def->pack_count);
    watcher->def.sets = keep_all(pool, def->sets, def->set_count);
    if (loaded)
        bw_watcher_adopt(watcher, loaded);
    start_listening(watcher);
    return watcher;
}

void bw_watcher_destroy(bw_watcher *watcher)
{
    if (!watcher)
        return;
    bw_saves_destroy(watcher->saves);
    bw_pool_free(&watcher->pool);
    free(watcher);
}

static const char *written(bw_pool *pool, const bw_setting *setting)
{
    if (!setting)
        return "none";
    bw_text text = { 0 };
    bw_value_write(setting->field, setting->value, &text);
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

/** The settings of one record. */
typedef struct run {
    const bw_setting *first, *end;
} run;

static run run_from(const bw_tables *tables, const bw_setting *first)
{
    const bw_setting *last = tables->store->settings + tables->store->setting_count;
    run found = { first, first };
    while (found.end < last && found.end->record == first->record)
        found.end++;
    return found;
}

static void note_change(bw_reload *reload, const bw_setting *before, const bw_setting *after)
{
    if (before && after && bw_value_equal(before->value, after->value))
        return;
    const bw_setting *either = after ? after : before;
    if (either)
        BW_PUSH(reload->changes,
                (bw_change){ bw_pool_string(&reload->pool, either->name),
                             written(&reload->pool, before), written(&reload->pool, after) });
}

/* Two records of one kind have the same keys, but for `inherits`. Only `enabled` precedes that. */
static void compare_records(bw_reload *reload, run before, run after)
{
    if (after.first->field == &bw_enabled_field)
        note_change(reload, before.first++, after.first++);
    const bw_setting *old_parent =
        before.first->field == &bw_inherits_field ? before.first++ : NULL;
    const bw_setting *new_parent = after.first->field == &bw_inherits_field ? after.first++ : NULL;
    note_change(reload, old_parent, new_parent);
    while (after.first < after.end)
        note_change(reload, before.first++, after.first++);
}

static run find_record(const bw_tables *tables, const char *record)
{
    const struct bw_tables_store *store = tables->store;
    for (int32_t i = 0; i < store->record_count; i++)
        if (strcmp(store->records[i]->record, record) == 0)
            return run_from(tables, store->records[i]);
    return (run){ NULL, NULL };
}

void bw_reload_compare(bw_reload *reload, const bw_tables *before, const bw_tables *after)
{
    for (int32_t i = 0; i < after->store->record_count; i++) {
        const run now = run_from(after, after->store->records[i]);
        const run then = find_record(before, now.first->record);
        if (then.first)
            compare_records(reload, then, now);
        else
            BW_PUSH(reload->changes,
                    (bw_change){ keep(&reload->pool, now.first->record), NULL, "added" });
    }
    for (int32_t i = 0; i < before->store->record_count; i++) {
        const char *record = before->store->records[i]->record;
        if (!find_record(after, record).first)
            BW_PUSH(reload->changes, (bw_change){ keep(&reload->pool, record), "removed", NULL });
    }
}

/* A misnamed file or a missing pack adds no bytes to the snapshot, but is a change all the same. */
static uint64_t fingerprint_of(const bw_table_snapshot *snapshot, const bw_diagnostics *diagnostics)
{
    uint64_t hash = snapshot->fingerprint;
    for (int32_t i = 0; i < diagnostics->list.count; i++) {
        const bw_diagnostic *problem = &diagnostics->list.items[i];
        if (!problem->is_warning)
            hash = bw_hash(bw_hash(hash, problem->file, strlen(problem->file)), problem->message,
                           strlen(problem->message));
    }
    return hash;
}

static bool has_settled(bw_watcher *watcher, uint64_t fingerprint,
                        const bw_table_snapshot *snapshot, int64_t now_ms)
{
    /* Heard after the files were read, so a write that the snapshot cut short is among the news. */
    const bw_save_activity news = bw_saves_poll(watcher->saves, now_ms);
    const bool has_gap = snapshot->filled_files < watcher->reported_filled_files ||
                         snapshot->empty_files > watcher->reported_empty_files;
    if (fingerprint != watcher->seen || news.was_touched || news.is_writing ||
        (news.is_due && has_gap))
        watcher->seen_since_ms = now_ms;
    watcher->seen = fingerprint;
    watcher->was_told |= news.was_touched;
    const int gap_ms = watcher->was_told ? SETTLE_GAP_MS : SETTLE_BLIND_MS;
    const int64_t settled_ms = watcher->seen_since_ms + (has_gap ? gap_ms : SETTLE_MS);
    if (now_ms < settled_ms) {
        if (settled_ms < watcher->next_look_ms)
            watcher->next_look_ms = settled_ms;
        return false;
    }
    watcher->was_told = false;
    const bool is_news = fingerprint != watcher->reported;
    watcher->reported = fingerprint;
    watcher->reported_filled_files = snapshot->filled_files;
    watcher->reported_empty_files = snapshot->empty_files;
    return is_news;
}

bool bw_watcher_poll(bw_watcher *watcher, const bw_tables *current, int64_t now_ms, bw_reload *out)
{
    *out = (bw_reload){ 0 };
    if (watcher->has_looked && now_ms < watcher->next_look_ms)
        return false;
    watcher->has_looked = true;
    watcher->next_look_ms = now_ms + LOOK_EVERY_MS;
    bw_table_snapshot snapshot;
    look(watcher, &snapshot, &out->diagnostics);
    const bool saved =
        has_settled(watcher, fingerprint_of(&snapshot, &out->diagnostics), &snapshot, now_ms);
    if (saved)
        out->tables = bw_snapshot_build(&snapshot, &watcher->def, &out->diagnostics);
    else
        bw_reload_free(out);
    if (out->tables && current)
        bw_reload_compare(out, current, out->tables);
    for (int32_t i = 0; saved && i < snapshot.files.count; i++)
        out->has_unlisted |= !bw_file_applies(&snapshot.files.items[i], &watcher->def);
    bw_snapshot_free(&snapshot);
    return saved;
}

static void render_change(const bw_change *change, bw_text *out)
{
    bw_text line = { 0 };
    if (change->before && change->after)
        bw_text_format(&line, "  %s: %s \u2192 %s", change->name, change->before, change->after);
    else
        bw_text_format(&line, "  %s: %s", change->name, change->after ? "added" : "removed");
    bw_text_append_printable(out, line.chars, (size_t)line.length);
    bw_text_append(out, "\n", 1);
    bw_text_free(&line);
}

void bw_reload_render(const bw_reload *reload, bw_text *out)
{
    bw_diagnostics_render(&reload->diagnostics, out);
    if (!reload->tables) {
        bw_text_format(out, "Not reloaded: the last good tables stay in use.\n");
        return;
    }
    const int32_t count = reload->changes.count;
    const char *none =
        reload->has_unlisted
            ? "; no value changed here. To see changes for one mode or map, add --mode or --map."
            : "; no value changed.";
    bw_text_format(out, "Reloaded the tables%s\n", count ? ":" : none);
    for (int32_t i = 0; i < count && i < CHANGES_SHOWN; i++)
        render_change(&reload->changes.items[i], out);
    if (count > CHANGES_SHOWN)
        bw_text_format(out, "  and %d more\n", count - CHANGES_SHOWN);
}

void bw_reload_free(bw_reload *reload)
{
    bw_diagnostics_free(&reload->diagnostics);
    free(reload->changes.items);
    bw_pool_free(&reload->pool);
    *reload = (bw_reload){ .tables = reload->tables };
}
