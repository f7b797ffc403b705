/* Times a full load of the tables, and of the same with ten times the weapons, items and presets.
 */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tables/load/snapshot.h"
#include "tables/schema/setting.h"
#include "timing.h"

enum { ROUNDS = 101, SCALE = 10, OPEN_FOLDERS = 8 };

typedef struct subject {
    const char *name;
    bw_tables_def def;
    int32_t files, settings;
    size_t bytes;
    int64_t ns[ROUNDS];
} subject;

static bool write_copy(const char *pack, const bw_table_file *file, int copy, bw_error *err)
{
    const bw_table_kind *kind = &bw_table_kinds[file->table];
    bw_pool pool = { 0 };
    const char *text = file->bytes.data;
    /* No two items may share a classname. */
    const char *key = strstr(text, "\nclassname: ");
    if (key) {
        const char *value = strchr(key, ' ') + 1;
        text = bw_pool_format(&pool, "%.*scopy%d_%s", (int)(value - text), text, copy, value);
    }
    const char *folder = bw_pool_format(&pool, "%s/%s", pack, kind->name);
    const char *path =
        bw_pool_format(&pool, "%s/%s_%d%s", folder, file->name, copy, bw_table_ending(kind));
    const bool written =
        bw_folder_make(folder, err) && bw_file_write(path, text, strlen(text), err);
    bw_pool_free(&pool);
    return written;
}

static bool write_copies(const bw_tables_def *def, const char *pack, bw_error *err)
{
    bw_diagnostics problems = { 0 };
    bw_table_snapshot snapshot;
    bw_snapshot_take(def, &snapshot, &problems);
    bw_diagnostics_to_error(&problems, err);
    bool written = snapshot.is_sound;
    for (int32_t i = 0; written && i < snapshot.files.count; i++) {
        const bw_table_file *file = &snapshot.files.items[i];
        for (int copy = 1; written && file->table <= BW_TABLE_SKILLS && copy < SCALE; copy++)
            written = write_copy(pack, file, copy, err);
    }
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&problems);
    return written;
}

static void weigh(subject *tried)
{
    bw_diagnostics problems = { 0 };
    bw_table_snapshot snapshot;
    bw_snapshot_take(&tried->def, &snapshot, &problems);
    tried->files = snapshot.files.count;
    for (int32_t i = 0; i < snapshot.files.count; i++)
        tried->bytes += snapshot.files.items[i].bytes.size;
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&problems);
}

static bool time_load(subject *tried, int round, bw_error *err)
{
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    const int64_t start = cpu_ns();
    const bool loaded = bw_tables_load(&tried->def, &tables, &problems);
    tried->ns[round] = cpu_ns() - start;
    if (loaded)
        tried->settings = tables->store->setting_count;
    else
        bw_diagnostics_to_error(&problems, err);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&problems);
    return loaded;
}

static void report(subject *tried)
{
    weigh(tried);
    const double median = median_ns(tried->ns, ROUNDS) / 1e6;
    printf("| %s | %d | %zu | %d | %.2f | %.2f |\n", tried->name, tried->files, tried->bytes / 1024,
           tried->settings, median, median * 1e3 / tried->settings);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int main(int count, char **arguments)
{
    if (count != 2 || arguments[1][0] == '-') {
        fputs("Usage: bench/load DATA_FOLDER\n", stderr);
        return 2;
    }
    char folder[] = "load-XXXXXX";
    const char *pack = mkdtemp(folder);
    if (!pack) {
        perror("cannot make a folder here");
        return 1;
    }
    subject shipped = { "Shipped", .def = { .data_dir = arguments[1] } };
    subject large = { "Ten times",
                      .def = { .data_dir = arguments[1], .packs = &pack, .pack_count = 1 } };
    bw_error err;
    bool done = write_copies(&shipped.def, pack, &err);
    /* In turns, so that a busy machine slows both alike. */
    for (int round = 0; done && round < ROUNDS; round++)
        done = time_load(&shipped, round, &err) && time_load(&large, round, &err);
    if (done) {
        puts("| Tables | Files | KB | Settings | Load, ms | A setting, \u00B5s |\n"
             "|---|---|---|---|---|---|");
        report(&shipped);
        report(&large);
    } else {
        fprintf(stderr, "%s\n", err.message);
    }
    nftw(pack, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return !done;
}
