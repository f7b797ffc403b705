/* `brainworks compare`: its flags, and with --watch comparing again after each save. */
#include "lab/studies/compare.h"
#include "base/clock.h"
#include "base/interrupt.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"
#include "tables/load/watch.h"

enum { POLL_MS = 20 };

static const bw_cli_flag flags[] = {
    { "--base", "NAME|DIR", NULL, true,
      "A pack for the side without the change. If there is no --pack, the other side is this pack "
      "plus each --set." },
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS("60", "Play exactly this many matches on each side, and do not stop early."),
    { "--at-most", "N", NULL, false,
      "Stop when the answer is clear, or after this many matches on each side, however long they "
      "take." },
    BW_OTHER_PLAYERS_FLAG,
    BW_SHARD_FLAG,
    { "--watch", NULL, NULL, false, "Compare again on every save." },
    { "--unpaired", NULL, NULL, false,
      "Give the sides different seeds, to see what chance alone does." },
};

/** Tells of saves to the files of either side. */
typedef struct save_watcher {
    bw_watcher *sides[BW_SIDES];
    bool has_news; /**< There has been a save that await_save has not yet answered. */
} save_watcher;

static bool has_reloaded(bw_watcher *watcher)
{
    bw_reload reload;
    if (!bw_watcher_poll(watcher, NULL, bw_wall_ms(), &reload))
        return false;
    bw_tables_destroy(reload.tables);
    bw_reload_free(&reload);
    return true;
}

static bw_watcher *watch_side(bw_tables_def def)
{
    /* Or a save in the folder of one map or mode would go unseen. */
    def.checks_every_map = true;
    bw_watcher *watcher = bw_watcher_create(&def, NULL);
    /* A new watcher first reports the files as they stand, which is no news. */
    while (!has_reloaded(watcher) && !bw_is_interrupted())
        bw_sleep_ms(POLL_MS);
    return watcher;
}

static bool has_news(void *context)
{
    save_watcher *saves = context;
    for (int side = 0; side < BW_SIDES; side++)
        saves->has_news |= has_reloaded(saves->sides[side]);
    return saves->has_news;
}

/** False on Ctrl-C. */
static bool await_save(save_watcher *saves)
{
    while (!bw_is_interrupted() && !has_news(saves))
        bw_sleep_ms(POLL_MS);
    saves->has_news = false;
    return !bw_is_interrupted();
}

/** `saves` may be NULL. Sets `*began` unless the flags or the maps would not do. */
static bw_exit compare_once(const bw_cli *cli, const bw_compare_def *def, save_watcher *saves,
                            bool *began)
{
    static const bw_printers printers = { bw_compare_print_text, bw_compare_print_csv };
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    if (def->most_pairs > 0 && !bw_cli_has(cli, "--budget"))
        host.study->def.budget_s = INFINITY;
    if (host.played.pack_count == 0) {
        host.played.packs = def->before.packs;
        host.played.pack_count = def->before.pack_count;
    }
    host.is_outdated = saves ? has_news : NULL;
    host.outdated_context = saves;
    const bool succeeded = bw_compare(host.study, def);
    *began |= host.study->has_loaded;
    return bw_cli_study_finish(&host, succeeded, &printers);
}

static bw_exit watch(const bw_cli *cli, const bw_compare_def *def)
{
    bw_catch_interrupts(BW_CATCH_EVERY);
    save_watcher saves = { .sides = { watch_side(def->before), watch_side(def->after) } };
    bool began = false;
    const bw_exit status = compare_once(cli, def, &saves, &began);
    while (began && bw_cli_flush() && !bw_is_interrupted()) {
        if (!has_news(&saves))
            bw_cli_note("\nWatching for a save; Ctrl-C ends.");
        if (!await_save(&saves))
            break;
        bw_cli_note("Saved; comparing again.\n");
        compare_once(cli, def, &saves, &began);
    }
    for (int side = 0; side < BW_SIDES; side++)
        bw_watcher_destroy(saves.sides[side]);
    return began ? BW_EXIT_DONE : status;
}

static bw_exit run(const bw_cli *cli)
{
    uint64_t most = 0;
    if (bw_cli_has(cli, "--at-most") && bw_cli_has(cli, "--matches"))
        return bw_cli_usage(cli,
                            "--matches plays exactly that many, so it does not go with --at-most");
    if (bw_cli_has(cli, "--at-most") && !bw_cli_whole(cli, "--at-most", 1, BW_MAX_MATCHES, &most))
        return BW_EXIT_USAGE;
    bw_pool pool = { 0 };
    bw_compare_def def = { .before = { .data_dir = cli->tables.data_dir,
                                       .user_dir = cli->tables.user_dir },
                           .after = cli->tables,
                           .most_pairs = (int64_t)most,
                           .asks_other_players = bw_cli_has(cli, "--other-players"),
                           .is_unpaired = bw_cli_has(cli, "--unpaired") };
    def.before.packs = bw_cli_values(cli, "--base", &pool, &def.before.pack_count);
    if (cli->tables.pack_count == 0 && cli->tables.set_count > 0) {
        def.after.packs = def.before.packs;
        def.after.pack_count = def.before.pack_count;
    }
    bool began = false;
    bw_exit status = BW_EXIT_DONE;
    if (def.before.pack_count + cli->tables.pack_count + cli->tables.set_count == 0 &&
        !def.is_unpaired && !bw_cli_has(cli, "--matches"))
        status = bw_cli_usage(cli, "name the change with --pack or --set, as in: brainworks %s",
                              cli->command->example);
    else
        status =
            bw_cli_has(cli, "--watch") ? watch(cli, &def) : compare_once(cli, &def, NULL, &began);
    bw_pool_free(&pool);
    return status;
}

const bw_subcommand bw_compare_command = {
    .name = "compare",
    .summary = "Play the tables without and with a change, and say what the change did.",
    .example = "compare --set weapons.railgun.damage=50",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
