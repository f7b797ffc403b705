/* `brainworks bundle`: a pack, checked and put in one file. */
#include <stdlib.h>
#include <string.h>

#include "base/environment.h"
#include "base/scalar.h"
#include "base/shell.h"
#include "base/zip.h"
#include "cli/packs/check.h"
#include "tables/load/snapshot.h"

#define MB ((size_t)1024 * 1024)

static const bw_cli_flag flags[] = {
    { "--out", "FILE.zip", .help = "The file to write. Default: the pack's name, with .zip." },
};

typedef struct bundler {
    const char *folder;
    BW_LIST(bw_zip_member) members;
    size_t bytes;
    bw_pool pool;
} bundler;

static bool add_file(bundler *work, const char *path, bw_error *err)
{
    const char *inner = path + strlen(work->folder) + 1;
    if (work->members.count == BW_MAX_BUNDLE_ENTRIES)
        return BW_FAIL(err, "the pack has more than a bundle's limit of %d files",
                       BW_MAX_BUNDLE_ENTRIES);
    if (strlen(inner) > BW_MAX_BUNDLE_PATH)
        return BW_FAIL(err, "the path %s is longer than a bundle's limit of %d bytes", inner,
                       BW_MAX_BUNDLE_PATH);
    bw_bytes content;
    if (!bw_file_read(path, BW_MAX_UNPACKED_MB * MB, &content, err))
        return false;
    BW_PUSH(work->members, (bw_zip_member){ inner, content });
    work->bytes += content.size;
    return work->bytes <= BW_MAX_UNPACKED_MB * MB ||
           BW_FAIL(err, "the pack is larger than a bundle's limit of %d MB", BW_MAX_UNPACKED_MB);
}

static bool add_files_in(bundler *work, const bw_table_snapshot *snapshot, bw_error *err)
{
    const char *start = bw_pool_format(&work->pool, "%s/", work->folder);
    for (int32_t i = 0; i < snapshot->pack_files.count; i++)
        if (bw_starts_with(snapshot->pack_files.items[i], start) &&
            !add_file(work, bw_pool_string(&work->pool, snapshot->pack_files.items[i]), err))
            return false;
    return work->members.count > 0 || BW_FAIL(err, "%s holds nothing to bundle", work->folder);
}

/* Only what BrainWorks reads goes in, so that nothing private is sent along by accident. */
static bool gather(bundler *work, const bw_tables_def *def, bw_error *err)
{
    bw_tables_def whole = *def;
    whole.checks_every_map = true;
    bw_diagnostics unheard = { 0 };
    bw_table_snapshot snapshot;
    bw_snapshot_take(&whole, &snapshot, &unheard);
    const bool gathered = add_files_in(work, &snapshot, err);
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&unheard);
    return gathered;
}

static bool write_out(const bundler *work, const char *path, size_t *size, bw_error *err)
{
    bw_bytes zip = { 0 };
    const bool written =
        bw_zip_write(work->members.items, work->members.count, &zip, err) &&
        (zip.size <= BW_MAX_BUNDLE_MB * MB ||
         BW_FAIL(err, "the bundle would be larger than the limit of %d MB", BW_MAX_BUNDLE_MB)) &&
        bw_file_write(path, zip.data, zip.size, err);
    *size = zip.size;
    free(zip.data);
    return written;
}

static void print_result(const bw_cli *cli, bundler *work, const char *path, size_t size)
{
    if (cli->json) {
        json_t *files = json_array();
        for (int32_t i = 0; i < work->members.count; i++)
            json_array_append_new(files, bw_json_text(work->members.items[i].path));
        bw_cli_print_json(json_pack("{s:o, s:I, s:o}", "bundle", bw_json_text(path), "bytes",
                                    (json_int_t)size, "files", files));
        return;
    }
    const char *slash = strrchr(path, '/');
    bw_cli_print(
        "Wrote %s: %d file%s, %zu KB. Whoever you send it to can play it with:\n  brainworks play",
        path, work->members.count, work->members.count == 1 ? "" : "s", (size + 1023) / 1024);
    for (int32_t i = 0; i < cli->tables.pack_count - 1; i++)
        bw_cli_print(" --pack %s", bw_shell_word(cli->tables.packs[i], &work->pool));
    bw_cli_print(" --pack %s\n", bw_shell_word(slash ? slash + 1 : path, &work->pool));
}

static bw_exit bundle(const bw_cli *cli, bundler *work)
{
    bw_diagnostics problems = { 0 };
    work->folder = bw_pack_find(&cli->tables, cli->operand, &work->pool, &problems);
    bw_cli_print_diagnostics(&problems);
    bw_diagnostics_free(&problems);
    if (!work->folder)
        return BW_EXIT_FAILED;
    if (bw_is_bundle(work->folder))
        return bw_cli_usage(cli, "%s is a bundle already; name a pack's folder", work->folder);
    const char *path = bw_cli_value(cli, "--out");
    if (!path)
        path = bw_pool_format(&work->pool, "%s.zip",
                              strrchr(bw_real_path(&work->pool, work->folder), '/') + 1);
    if (!bw_has_ending(path, ".zip"))
        return bw_cli_usage(cli, "--out %s: name a file that ends in .zip", path);
    if (!bw_cli_packs_are_sound(cli))
        return bw_cli_fail("nothing was written; fix these errors first");
    size_t size = 0;
    bw_error err;
    if (!gather(work, &cli->tables, &err) || !write_out(work, path, &size, &err))
        return bw_cli_fail("%s", err.message);
    print_result(cli, work, path, size);
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    bundler work = { 0 };
    bw_cli with_pack = *cli;
    const char **packs = BW_POOL_NEW(&work.pool, const char *, cli->tables.pack_count + 1);
    for (int32_t i = 0; i < cli->tables.pack_count; i++)
        packs[i] = cli->tables.packs[i];
    packs[with_pack.tables.pack_count++] = cli->operand;
    with_pack.tables.packs = packs;
    const bw_exit status = bundle(&with_pack, &work);
    for (int32_t i = 0; i < work.members.count; i++)
        free(work.members.items[i].content.data);
    free(work.members.items);
    bw_pool_free(&work.pool);
    return status;
}

const bw_subcommand bw_bundle_command = {
    .name = "bundle",
    .operand = "PACK",
    .summary = "Check a pack, and put it in one .zip file to send to friends.",
    .example = "bundle mypack --out fair.zip",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .refuses = (const char *const[]){ "--set", NULL },
    .run = run,
};
