#include "tables/load/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/environment.h"
#include "base/hash.h"
#include "base/scalar.h"
#include "tables/load/compatibility.h"
#include "tables/load/folder.h"
#include "tables/load/load.h"
#include "tables/parse/document.h"
#include "tables/schema/name.h"

/** A folder laid out like a pack, and where its tables hold. NULL is everywhere. */
typedef struct scope {
    const char *folder, *map, *mode;
} scope;

typedef struct scanner {
    bw_table_snapshot *snapshot;
    bw_pool *pool;
    bw_diagnostics *diagnostics;
    const bw_tables_def *def;
    bw_bundle *bundle; /**< That of the pack being scanned, or NULL. */
    bool in_pack, is_shipped;
    scope at;                        /**< The one being scanned. */
    BW_LIST(scope) scopes;           /**< Those found so far in this pack, or in the data folder. */
    bool has_overrides;              /**< It has a `maps`, `modes` or `server` folder. */
    int32_t pack_start, scope_start; /**< The first file of each. */
    size_t total_bytes;
} scanner;

/** One entry of a folder. */
typedef struct entry {
    const char *path, *name;
    const char *stem;   /**< Folded, up to the first dot. */
    const char *ending; /**< From the first dot. */
    bw_source_span mark;
} entry;

typedef void visitor(scanner *scan, const entry *found, bw_table_id table);

static void visit_all(scanner *scan, const char *folder, visitor *visit, bw_table_id table)
{
    bw_names names = { 0 };
    bw_error err;
    const bool listed = bw_pack_list(scan->bundle, folder, scan->pool, &names, &err);
    if (!listed)
        bw_diagnose(scan->diagnostics, (bw_source_span){ 0 }, "%s", err.message);
    if (!scan->bundle)
        BW_PUSH(scan->snapshot->folders, folder);
    for (int32_t i = 0; listed && scan->snapshot->is_usable && i < names.count; i++) {
        const char *name = names.items[i];
        const size_t stem_length = strcspn(name, ".");
        const char *path = bw_pool_format(scan->pool, "%s/%s", folder, name);
        const entry found = { path, name, bw_fold_name(scan->pool, name, stem_length),
                              name + stem_length, .mark = { .file = path } };
        visit(scan, &found, table);
    }
    free(names.items);
}

static bool has_ending_of(const bw_table_kind *kind, const char *ending)
{
    return bw_compare_folded(ending, bw_table_ending(kind)) == 0 ||
           (!kind->is_ini && bw_compare_folded(ending, ".yml") == 0);
}

/* A warning, and no error, so that a pack may carry other things. It counts as a change to the
 * files, or a watcher would pass over it in silence. */
static void warn_unread(scanner *scan, const char *path, const char *advice)
{
    bw_warn(scan->diagnostics, (bw_source_span){ .file = path }, "this %s is not read%s",
            bw_pack_has_folder(scan->bundle, path) ? "folder" : "file", advice);
    scan->snapshot->fingerprint = bw_hash(scan->snapshot->fingerprint, path, strlen(path));
}

/** Whether the folder holds a table or a map, at any depth. It then gets a warning. */
static bool warn_of_nested_content(scanner *scan, const char *folder)
{
    const char *nested = bw_folder_find_content(scan->bundle, folder, scan->pool);
    if (nested)
        warn_unread(scan, nested,
                    "; tables go in places such as weapons/rocket.yaml, rules.yaml and "
                    "modes/ctf/rules.yaml, and maps in maps");
    return nested != NULL;
}

/* What could not be meant for a table or a map is named only by `check`. */
static void mention_unread(scanner *scan, const entry *found)
{
    if (scan->in_pack && scan->def->checks_every_map)
        warn_unread(scan, found->path, ", because packs have no use for it");
}

static bool is_readme(const entry *found)
{
    static const char *const stems[] = { "readme", "notes", "license", "licence", "copying" };
    for (int i = 0; i < BW_COUNT(stems); i++)
        if (strcmp(found->stem, stems[i]) == 0)
            return !bw_is_table_name(found->name);
    return false;
}

static const bw_table_file *find_file(const scanner *scan, int32_t start, bw_table_id table,
                                      const char *name)
{
    for (int32_t i = start; i < scan->snapshot->files.count; i++) {
        const bw_table_file *file = &scan->snapshot->files.items[i];
        if (file->table == table && strcmp(file->name, name) == 0)
            return file;
    }
    return NULL;
}

static bool is_same_name(const char *a, const char *b)
{
    return a && b ? bw_compare_folded(a, b) == 0 : a == b;
}

/* As with `modes/ctf` and `modes/CTF`, or a map and a mode nested both ways round. */
static void warn_of_duplicate(const scanner *scan, const bw_table_file *file)
{
    for (int32_t i = scan->pack_start; i < scan->scope_start; i++) {
        const bw_table_file *other = &scan->snapshot->files.items[i];
        if (other->table == file->table && strcmp(other->name, file->name) == 0 &&
            is_same_name(other->map, file->map) && is_same_name(other->mode, file->mode))
            bw_warn(scan->diagnostics, (bw_source_span){ .file = file->path },
                    "this and %s are the same table, and this one wins; keep one", other->path);
    }
}

static void keep_for_bundle(scanner *scan, const entry *found)
{
    if (scan->in_pack)
        BW_PUSH(scan->snapshot->pack_files, found->path);
}

static bw_bytes read_bytes(scanner *scan, const entry *found)
{
    bw_table_snapshot *snapshot = scan->snapshot;
    bw_bytes bytes;
    bw_error err;
    if (scan->bundle ? !bw_bundle_read(scan->bundle, found->path, BW_MAX_FILE_BYTES, &bytes, &err)
                     : !bw_file_read(found->path, BW_MAX_FILE_BYTES, &bytes, &err))
        bw_diagnose(scan->diagnostics, found->mark, "%s", err.message);
    keep_for_bundle(scan, found);
    snapshot->empty_files += bytes.data && bytes.size == 0;
    snapshot->filled_files += bytes.size > 0;
    snapshot->fingerprint = bw_hash(snapshot->fingerprint, found->path, strlen(found->path));
    snapshot->fingerprint = bw_hash(snapshot->fingerprint, bytes.data, bytes.size);
    scan->total_bytes += bytes.size;
    if (scan->total_bytes > BW_MAX_SNAPSHOT_BYTES) {
        bw_diagnose(scan->diagnostics, found->mark,
                    "with this file the tables pass the limit of %d bytes in all",
                    BW_MAX_SNAPSHOT_BYTES);
        snapshot->is_usable = false;
    }
    return bytes;
}

static void read_file(scanner *scan, const entry *found, bw_table_id table, const char *name)
{
    bw_table_snapshot *snapshot = scan->snapshot;
    const bw_table_file *duplicate = find_file(scan, scan->scope_start, table, name);
    if (duplicate) {
        bw_diagnose(scan->diagnostics, found->mark, "this and %s are the same table; keep only one",
                    duplicate->path);
        return;
    }
    if (table == BW_TABLE_PACK && (scan->at.map || scan->at.mode)) {
        bw_diagnose(scan->diagnostics, found->mark,
                    "this is about the whole pack; move it to the top of the pack");
        return;
    }
    bw_table_file file = { .path = found->path,
                           .table = table,
                           .name = name,
                           .map = scan->at.map,
                           .mode = scan->at.mode,
                           .is_shipped = scan->is_shipped };
    file.has_later_name = file.is_shipped && bw_is_later_name(snapshot->format_1_names,
                                                              bw_table_kinds[table].name, name);
    warn_of_duplicate(scan, &file);
    file.bytes = read_bytes(scan, found);
    BW_PUSH(snapshot->files, file);
}

static void visit_server_file(scanner *scan, const entry *found, bw_table_id table)
{
    (void)table;
    const bool is_yaml = has_ending_of(&bw_table_kinds[BW_TABLE_RULES], found->ending);
    if (is_yaml && strcmp(found->stem, "characters") == 0) {
        const bw_table_file file = { .path = found->path, .bytes = read_bytes(scan, found) };
        if (file.bytes.data)
            BW_PUSH(scan->snapshot->name_files, file);
        scan->has_overrides = true;
    } else if (is_yaml && strcmp(found->stem, "orders") == 0) {
        BW_PUSH(scan->snapshot->order_files, found->path);
        keep_for_bundle(scan, found);
        scan->has_overrides = true;
    } else if (scan->in_pack) {
        warn_unread(scan, found->path, "; the server folder holds characters.yaml and orders.yaml");
    }
}

static bool check_ending(scanner *scan, const entry *found, const bw_table_kind *kind)
{
    if (has_ending_of(kind, found->ending))
        return true;
    const char *wanted = bw_table_ending(kind);
    const bool doubled = strchr(found->ending + (*found->ending != '\0'), '.') != NULL;
    if (doubled)
        bw_diagnose(scan->diagnostics, found->mark,
                    "this name ends in \"%s\" (an editor may have added an ending and hidden it); "
                    "rename it to %s%s",
                    found->ending, found->stem, wanted);
    else
        bw_diagnose(scan->diagnostics, found->mark,
                    "%s are read from %s files; rename this to %s%s, or move it out", kind->name,
                    wanted, found->stem, wanted);
    return false;
}

static void visit_record(scanner *scan, const entry *found, bw_table_id table)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    if (is_readme(found))
        warn_of_nested_content(scan, found->path);
    else if (!has_ending_of(kind, found->ending) && bw_pack_has_folder(scan->bundle, found->path))
        bw_diagnose(scan->diagnostics, found->mark,
                    "folders inside %s are not read; move its files up, or move it out",
                    kind->name);
    else if (!bw_is_record_name(found->stem))
        bw_diagnose(scan->diagnostics, found->mark,
                    "a name is up to %d of a to z, digits, spaces, - and _, and is not \"none\"; "
                    "rename this file",
                    BW_MAX_NAME_BYTES);
    else if (check_ending(scan, found, kind))
        read_file(scan, found, table, found->stem);
}

static bw_hint nearest_table(const scanner *scan, const char *stem)
{
    bw_nearest nearest = { .typed = stem };
    for (int i = 0; i < BW_TABLE_COUNT; i++)
        bw_nearest_offer(&nearest, bw_table_kinds[i].name);
    for (int i = 0; i < BW_TABLE_COUNT; i++)
        if (nearest.name == bw_table_kinds[i].name && !bw_table_kinds[i].noun)
            nearest.name = bw_pool_format(scan->pool, "%s.yaml", nearest.name);
    return bw_did_you_mean(&nearest);
}

static bool names_a_table(const entry *found)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        if (strcmp(found->stem, bw_table_kinds[table].name) == 0)
            return true;
    return false;
}

static bool names_a_folder(const entry *found)
{
    return names_a_table(found) || strcmp(found->stem, "maps") == 0 ||
           strcmp(found->stem, "modes") == 0;
}

static void refuse_stray_file(scanner *scan, const entry *found)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++) {
        const bw_table_file *known = find_file(scan, 0, (bw_table_id)table, found->stem);
        if (known) {
            bw_diagnose(scan->diagnostics, found->mark,
                        "this file is not read from here; move it to %s/%s%s inside the pack",
                        bw_table_kinds[table].name, found->stem,
                        bw_table_ending(&bw_table_kinds[table]));
            return;
        }
    }
    if (bw_is_table_name(found->name))
        bw_diagnose(scan->diagnostics, found->mark,
                    "no table has this name; weapons, items and skills go in folders of those "
                    "names%s",
                    nearest_table(scan, found->stem).chars);
    else if (bw_is_map_name(found->name))
        warn_unread(scan, found->path, "; move it to the pack's maps folder");
    else if (bw_may_be_content(found->name))
        warn_unread(scan, found->path,
                    "; a table's name ends in .yaml or .ini, and it goes in a place such as "
                    "weapons/rocket.yaml");
    else if (!*found->ending && names_a_folder(found))
        warn_unread(scan, found->path, "; it should be a folder, or a link to one that is there");
    else if (!is_readme(found))
        mention_unread(scan, found);
    else if (strcmp(found->stem, "notes") != 0)
        keep_for_bundle(scan, found);
}

static bool holds_tables(const scanner *scan, const char *folder)
{
    bw_names names = { 0 };
    bw_error err;
    bool holds = false;
    const bool listed = bw_pack_list(scan->bundle, folder, scan->pool, &names, &err);
    for (int32_t i = 0; listed && i < names.count; i++)
        holds = holds || bw_is_table_name(names.items[i]);
    free(names.items);
    return holds;
}

/* Unpacking an archive often leaves the pack one folder further in. */
static bool holds_pack(const scanner *scan, const char *folder)
{
    for (int i = 0; i < BW_TABLE_COUNT; i++)
        if (bw_pack_has_folder(scan->bundle,
                               bw_pool_format(scan->pool, "%s/%s", folder, bw_table_kinds[i].name)))
            return true;
    return false;
}

static void refuse_stray_folder(scanner *scan, const entry *found)
{
    const bool is_other_data =
        strcmp(found->stem, "server") == 0 || strcmp(found->stem, "packs") == 0;
    if (is_other_data && !scan->in_pack)
        return;
    if (is_other_data)
        warn_unread(scan, found->path, " from here");
    else if (holds_pack(scan, found->path))
        warn_unread(scan, found->path, ", but looks like a pack; name it with --pack");
    else if (holds_tables(scan, found->path))
        bw_diagnose(scan->diagnostics, found->mark,
                    "this folder is not read; tables go in weapons, items and skills%s",
                    nearest_table(scan, found->stem).chars);
    else if (!warn_of_nested_content(scan, found->path) && !is_readme(found))
        mention_unread(scan, found);
}

/* So that a watcher sees a map saved. Maps are too large to read at every look. */
static void note_map(scanner *scan, const entry *found)
{
    keep_for_bundle(scan, found);
    struct stat status;
    if (stat(found->path, &status) != 0)
        return;
    const int64_t version[] = { status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec };
    scan->snapshot->fingerprint = bw_hash(scan->snapshot->fingerprint, version, sizeof version);
}

/* A file in `maps` is a map, which the world reads. */
static void visit_map_file(scanner *scan, const entry *found)
{
    if (is_readme(found) && !bw_is_map_name(found->name))
        return;
    if (!bw_is_map_name(found->name))
        warn_unread(scan, found->path, "; a map's name ends in .yaml, .bsp or .pk3");
    else if (scan->at.mode)
        warn_unread(scan, found->path, "; move it to the pack's maps folder");
    else if (scan->def->checks_every_map)
        note_map(scan, found);
}

static void visit_map(scanner *scan, const entry *found, bw_table_id table)
{
    (void)table;
    if (names_a_table(found)) {
        bw_diagnose(scan->diagnostics, found->mark,
                    "this does not say which map it is for; move it to maps/NAME/%s", found->name);
    } else if (!bw_pack_has_folder(scan->bundle, found->path)) {
        visit_map_file(scan, found);
    } else {
        const bool applies = bw_applies_on(found->name, scan->def->map);
        BW_PUSH(scan->snapshot->overrides, (bw_override){ found->name, found->path, applies });
        if (applies || scan->def->checks_every_map)
            BW_PUSH(scan->scopes, (scope){ found->path, found->name, scan->at.mode });
    }
}

static void visit_mode(scanner *scan, const entry *found, bw_table_id table)
{
    (void)table;
    uint32_t mode = 0;
    while (bw_mode_words[mode] && bw_compare_folded(found->name, bw_mode_words[mode]) != 0)
        mode++;
    if (bw_mode_words[mode] && bw_pack_has_folder(scan->bundle, found->path)) {
        scan->snapshot->modes |= 1U << mode;
        if (bw_applies_on(found->name, scan->def->mode) || scan->def->checks_every_map)
            BW_PUSH(scan->scopes, (scope){ found->path, scan->at.map, found->name });
    } else if (is_readme(found)) {
        warn_of_nested_content(scan, found->path);
    } else {
        bw_diagnose(scan->diagnostics, found->mark,
                    "this does not say which mode it is for; name its folder one of %s",
                    BW_MODE_CHOICES);
    }
}

static void visit_top(scanner *scan, const entry *found, bw_table_id table)
{
    while (table < BW_TABLE_COUNT && strcmp(found->stem, bw_table_kinds[table].name) != 0)
        table++;
    const bw_table_kind *kind = table < BW_TABLE_COUNT ? &bw_table_kinds[table] : NULL;
    const bool is_maps = !scan->at.map && bw_compare_folded(found->name, "maps") == 0;
    const bool is_modes = !scan->at.mode && bw_compare_folded(found->name, "modes") == 0;
    /* A pack of format 1 may keep other things under the name of a table that came later. */
    if (kind && !kind->is_required && !kind->noun && !bw_is_table_name(found->name) &&
        !bw_may_be_content(found->name))
        kind = NULL;
    if (kind && !kind->noun) {
        if (check_ending(scan, found, kind))
            read_file(scan, found, table, "");
    } else if (!bw_pack_has_folder(scan->bundle, found->path)) {
        refuse_stray_file(scan, found);
    } else if (kind && !*found->ending) {
        visit_all(scan, found->path, visit_record, table);
    } else if (!scan->at.map && !scan->at.mode && bw_compare_folded(found->name, "server") == 0) {
        visit_all(scan, found->path, visit_server_file, table);
    } else if (is_maps || is_modes) {
        scan->has_overrides = true;
        visit_all(scan, found->path, is_maps ? visit_map : visit_mode, table);
    } else {
        refuse_stray_folder(scan, found);
    }
}

/* The narrower a scope, the later it is applied. A scope holds only narrower ones. */
enum { RANK_OF_MODE = 1, RANK_OF_MAP = 2 };

static int rank_of(const scope *one)
{
    return (one->mode ? RANK_OF_MODE : 0) + (one->map ? RANK_OF_MAP : 0);
}

static void scan_layer(scanner *scan, const char *folder)
{
    scan->pack_start = scan->snapshot->files.count;
    scan->has_overrides = false;
    scan->scopes.count = 0;
    BW_PUSH(scan->scopes, (scope){ .folder = folder });
    for (int rank = 0; rank <= RANK_OF_MODE + RANK_OF_MAP; rank++) {
        for (int32_t i = 0; i < scan->scopes.count; i++) {
            if (rank_of(&scan->scopes.items[i]) != rank)
                continue;
            scan->at = scan->scopes.items[i];
            scan->scope_start = scan->snapshot->files.count;
            visit_all(scan, scan->at.folder, visit_top, BW_TABLE_WEAPONS);
        }
    }
}

static void require_every_table(scanner *scan, const char *data_dir)
{
    bool present[BW_TABLE_COUNT] = { false };
    for (int32_t i = 0; i < scan->snapshot->files.count; i++) {
        const bw_table_file *file = &scan->snapshot->files.items[i];
        present[file->table] |= !file->map && !file->mode;
    }
    for (int table = 0; table < BW_TABLE_COUNT && scan->snapshot->is_usable; table++) {
        if (present[table] || !bw_table_kinds[table].is_required)
            continue;
        const bw_table_kind *kind = &bw_table_kinds[table];
        bw_diagnose(scan->diagnostics, (bw_source_span){ .file = data_dir },
                    "the data folder has no %s%s; restore it, or check BRAINWORKS_DATA", kind->name,
                    kind->noun ? "" : bw_table_ending(kind));
        scan->snapshot->is_usable = false;
    }
}

static void scan_pack(scanner *scan, const bw_tables_def *def, const char *pack)
{
    const int32_t errors = scan->diagnostics->errors;
    const char *folder = bw_pack_find(def, pack, scan->pool, scan->diagnostics);
    if (!folder)
        return;
    bw_error err;
    if (bw_is_bundle(folder) && !(scan->bundle = bw_bundle_open(folder, &err))) {
        bw_diagnose(scan->diagnostics, (bw_source_span){ 0 }, "%s", err.message);
        return;
    }
    scan->in_pack = true;
    const char *shipped = bw_pool_format(scan->pool, "%s/packs", def->data_dir);
    scan->is_shipped =
        bw_starts_with(bw_resolved_path(scan->pool, folder), bw_resolved_path(scan->pool, shipped));
    scan_layer(scan, folder);
    bw_bundle_close(scan->bundle);
    scan->bundle = NULL;
    if (!scan->has_overrides && scan->pack_start == scan->snapshot->files.count &&
        scan->diagnostics->errors == errors)
        bw_warn(scan->diagnostics, (bw_source_span){ .file = folder },
                "this pack holds no tables, so it changes nothing; add a file such as "
                "weapons/rocket.yaml");
}

void bw_snapshot_take(const bw_tables_def *def, bw_table_snapshot *out, bw_diagnostics *diagnostics)
{
    *out = (bw_table_snapshot){ .is_usable = bw_is_folder(def->data_dir) };
    if (!out->is_usable) {
        bw_diagnose(diagnostics, (bw_source_span){ .file = def->data_dir },
                    "the data folder is missing; install BrainWorks, or set BRAINWORKS_DATA to "
                    "its data folder");
        return;
    }
    const int32_t before = diagnostics->errors;
    scanner scan = { .snapshot = out,
                     .pool = &out->pool,
                     .diagnostics = diagnostics,
                     .def = def,
                     .is_shipped = true };
    out->format_1_names = bw_format_1_names(def->data_dir, &out->pool);
    scan_layer(&scan, def->data_dir);
    require_every_table(&scan, def->data_dir);
    for (int32_t i = 0; i < def->pack_count && out->is_usable; i++)
        scan_pack(&scan, def, def->packs[i]);
    free(scan.scopes.items);
    out->is_sound = diagnostics->errors == before;
}

void bw_snapshot_free(bw_table_snapshot *snapshot)
{
    for (int32_t i = 0; i < snapshot->files.count; i++)
        free(snapshot->files.items[i].bytes.data);
    for (int32_t i = 0; i < snapshot->name_files.count; i++)
        free(snapshot->name_files.items[i].bytes.data);
    free(snapshot->files.items);
    free(snapshot->name_files.items);
    free(snapshot->order_files.items);
    free(snapshot->pack_files.items);
    free(snapshot->overrides.items);
    free(snapshot->folders.items);
    bw_pool_free(&snapshot->pool);
    *snapshot = (bw_table_snapshot){ 0 };
}
