/* `brainworks bundle`: a pack, checked and put in one file. */
#include <stdlib.h>
#include <string.h>

#include "base/environment.h"
#include "base/scalar.h"
#include "base/shell.h"
#include "cli/packs/check.h"
#include "tables/edit/bundler.h"

static const bw_cli_flag flags[] = {
    { "--out", "FILE.zip", .help = "The file to write. Default: the pack's name, with .zip." },
};

typedef struct bundler {
    const char *folder;
    bw_names files;
    bw_pool pool;
} bundler;

static void print_result(const bw_cli *cli, bundler *work, const char *path, size_t size)
{
    if (cli->json) {
        json_t *files = json_array();
        for (int32_t i = 0; i < work->files.count; i++)
            json_array_append_new(files, bw_json_text(work->files.items[i]));
        bw_cli_print_json(json_pack("{s:o, s:I, s:o}", "bundle", bw_json_text(path), "bytes",
                                    (json_int_t)size, "files", files));
        return;
    }
    const char *slash = strrchr(path, '/');
    bw_cli_print(
        "Wrote %s: %d file%s, %zu KB. Whoever you send it to can play it with:\n  brainworks play",
        path, work->files.count, work->files.count == 1 ? "" : "s", (size + 1023) / 1024);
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
    bw_bytes zip;
    bw_error err;
    const bool written =
        bw_bundle_pack(&cli->tables, work->folder, &work->pool, &work->files, &zip, &err) &&
        bw_file_write(path, zip.data, zip.size, &err);
    free(zip.data);
    if (!written)
        return bw_cli_fail("%s", err.message);
    print_result(cli, work, path, zip.size);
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
    free((void *)work.files.items);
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
