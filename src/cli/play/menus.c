/* `brainworks menus`: the plug-in and a cast, put in the player's own OpenArena and taken out. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/play/play.h"
#include "tables/load/folder.h"

#define SETTINGS "brainworks-menus.cfg"
#define START_UP "autoexec.cfg"
/* It comes first, so that the player's own lines win, and no last line without an end runs into it.
 */
#define START_UP_LINE "exec " SETTINGS "\n"

enum { LARGEST_SCRIPT = 1024 * 1024 };

static const bw_cli_flag flags[] = {
    { "--undo", .help = "Take out all that this command put in." },
    { "--engine", "FILE", NULL, false, "The ioquake3 client." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa." },
    { "--plugin", "FILE", NULL, false, "BrainWorks's module." },
};

static const char *in_folder(bw_launch *launch, const char *name)
{
    return bw_pool_format(&launch->pool, "%s/%s", bw_launch_players_folder(launch), name);
}

static bool erase(const char *path, bw_error *err)
{
    return unlink(path) == 0 || errno == ENOENT ||
           BW_FAIL(err, "cannot remove %s: %s", path, strerror(errno));
}

/** Leaves the player's own start-up script with or without our line, and otherwise as it was. */
static bool set_start_up(bw_launch *launch, bool is_wanted, bw_error *err)
{
    const char *path = in_folder(launch, START_UP);
    bw_bytes old = { 0 };
    if (bw_is_file(path) && !bw_file_read(path, LARGEST_SCRIPT, &old, err))
        return false;
    const char *ours = old.data ? strstr(old.data, "exec " SETTINGS) : NULL;
    const size_t start = ours ? (size_t)(ours - old.data) : 0;
    size_t end = ours ? start + strcspn(ours, "\n") : 0;
    end += ours && end < old.size;
    bw_text text = { 0 };
    bw_text_format(&text, "%s", is_wanted ? START_UP_LINE : "");
    if (old.data) {
        bw_text_append(&text, old.data, start);
        bw_text_append(&text, old.data + end, old.size - end);
    }
    const bool done =
        (ours != NULL) == is_wanted ||
        (text.length == 0 ? erase(path, err)
                          : bw_file_write(path, text.chars, (size_t)text.length, err));
    bw_text_free(&text);
    free(old.data);
    return done;
}

/** Removes what is ours in one folder: files by their names, and a module if it is a link. */
static bool erase_ours_in(bw_launch *launch, const char *folder, bool has_settings, bw_error *err)
{
    bw_names names = { 0 };
    bw_error absent;
    const bool listed = bw_folder_list(folder, &launch->pool, &names, &absent);
    bool done = true;
    for (int32_t i = 0; listed && done && i < names.count; i++) {
        const char *name = names.items[i];
        const char *path = bw_pool_format(&launch->pool, "%s/%s", folder, name);
        struct stat status;
        const bool is_module = has_settings && strcmp(name, BW_PLUGIN_NAME) == 0 &&
                               lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
        if (is_module || (bw_starts_with(name, BW_BOT_LIST_STEM) && bw_has_ending(name, ".bot")))
            done = erase(path, err);
    }
    free((void *)names.items);
    return done;
}

static bool take_out(bw_launch *launch, bw_error *err)
{
    const bool has_settings = bw_is_file(in_folder(launch, SETTINGS));
    if (!erase_ours_in(launch, in_folder(launch, "scripts"), false, err))
        return false;
    (void)rmdir(in_folder(launch, "scripts"));
    return erase_ours_in(launch, bw_launch_players_folder(launch), has_settings, err) &&
           set_start_up(launch, false, err) && erase(in_folder(launch, SETTINGS), err);
}

static bool add_path(bw_launch *launch, const char *path, const char *before, bw_text *out,
                     bw_error *err)
{
    path = bw_launch_absolute(launch, path);
    bw_text_format(out, "%s%s", before, path);
    return bw_is_quotable(path) ||
           BW_FAIL(err, "the game cannot be told a path with \" or ; in it, such as %s", path);
}

static bool compose_settings(bw_launch *launch, bw_text *out, bw_error *err)
{
    bw_text_format(out,
                   "// Written by \"brainworks menus\". To take it out: brainworks menus --undo\n"
                   "set vm_game 0\nset bw_menus 1\nset bw_rules %s\n",
                   bw_rules_words[launch->rules]);
    bool done = add_path(launch, launch->cli->tables.data_dir, "set bw_data \"", out, err);
    bw_text_format(out, "\"\nset bw_packs \"");
    for (int32_t i = 0; done && i < launch->packs.count; i++)
        done = add_path(launch, launch->packs.items[i], i ? "," : "", out, err);
    bw_text_format(out, "\"\n");
    return done;
}

static bool put_in(bw_launch *launch, const bw_tables *tables, bw_error *err)
{
    const char *module = in_folder(launch, BW_PLUGIN_NAME);
    struct stat status;
    if (lstat(module, &status) == 0 &&
        !(S_ISLNK(status.st_mode) && bw_is_file(in_folder(launch, SETTINGS))))
        return BW_FAIL(err, "there is another game module at %s; move it away first", module);
    bw_text settings = { 0 };
    bool done = compose_settings(launch, &settings, err) && take_out(launch, err) &&
                bw_folder_make(bw_launch_players_folder(launch), err);
    done =
        done &&
        bw_file_write(in_folder(launch, SETTINGS), settings.chars, (size_t)settings.length, err) &&
        (symlink(launch->plugin, module) == 0 ||
         BW_FAIL(err, "cannot make %s: %s", module, strerror(errno))) &&
        bw_bot_list_write(tables, bw_launch_players_folder(launch), err) &&
        set_start_up(launch, true, err);
    bw_text_free(&settings);
    return done;
}

static bw_exit set_up(bw_launch *launch)
{
    bw_error err;
    if (!bw_launch_find(launch, &err))
        return bw_cli_fail("%s", err.message);
    bw_tables *tables = bw_cli_load_tables(launch->cli, NULL, launch->mode->name);
    if (!tables)
        return BW_EXIT_FAILED;
    launch->rules = bw_launch_edits_rules(launch, tables, NULL) ? BW_RULES_TABLES : BW_RULES_GAME;
    const int32_t count = tables->character_count;
    const bool done = bw_launch_find_packs(launch, &err) && put_in(launch, tables, &err);
    bw_tables_destroy(tables);
    if (!done)
        return bw_cli_fail("%s", err.message);
    bw_cli_print(
        "Start OpenArena as usual. Add Bots, Skirmish and Single Player now seat our bots,\n"
        "with %d character%s to choose from. %s\nTo undo this: brainworks menus --undo\n",
        count, count == 1 ? "" : "s",
        launch->rules == BW_RULES_TABLES ? "Your pack's rules hold, except in Single Player."
                                         : "The game's own rules hold.");
    return BW_EXIT_DONE;
}

static bw_exit undo(bw_launch *launch)
{
    if (launch->cli->option_count > 1)
        return bw_cli_usage(launch->cli, "--undo takes no other flag");
    const bool was_set_up = bw_is_file(in_folder(launch, SETTINGS));
    bw_error err;
    if (!take_out(launch, &err))
        return bw_cli_fail("%s", err.message);
    bw_cli_print(was_set_up ? "OpenArena's menus seat its own bots again.\n"
                            : "There was nothing to undo.\n");
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    bw_launch launch = { .cli = cli, .is_client = true, .mode = bw_modes };
    bw_exit status = BW_EXIT_FAILED;
    if (!bw_launch_players_folder(&launch))
        bw_cli_fail("HOME is not set, so OpenArena's own folder cannot be found");
    else
        status = bw_cli_has(cli, "--undo") ? undo(&launch) : set_up(&launch);
    bw_launch_free(&launch);
    return status;
}

const bw_subcommand bw_menus_command = {
    .name = "menus",
    .summary = "Have OpenArena's own menus seat our bots and your characters.",
    .example = "menus --pack cast",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .refuses = (const char *const[]){ "--set", "--game-dir", "--json", NULL },
    .run = run,
};
