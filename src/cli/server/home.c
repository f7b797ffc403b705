/* The engine's private home folder: links to the user's files, and the script that it starts with.
 *
 * The console has no way to escape a character, and the command line splits at every +. So a path
 * is only ever written out if it is plain; any other is reached through a link that we name. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/environment.h"
#include "base/file.h"
#include "cli/server/server.h"
#include "tables/load/folder.h"
#include "world/map/pk3.h"

enum { LONGEST_PLAIN_PATH = 100, LONGEST_LINE = 1000, GUEST_SEATS = 12, OPEN_FOLDERS = 8 };

/** Only the first failure is kept, so that the steps need not each be checked. */
typedef struct mover {
    bw_launch *launch;
    bw_text script;
    int32_t renamed_archives;
    bool failed;
    bw_error *err;
} mover;

bool bw_is_quotable(const char *text)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '"' || *at == ';')
            return false;
    return true;
}

static const char *at_home(const mover *move, const char *name)
{
    return bw_pool_format(&move->launch->pool, "%s/%s", move->launch->home, name);
}

const char *bw_launch_file(bw_launch *launch, const char *name)
{
    return bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME "/%s", launch->home, name);
}

/* The first link of a name stands. */
static void add_link(mover *move, const char *target, const char *folder, const char *name)
{
    const char *path = bw_pool_format(&move->launch->pool, "%s/%s", at_home(move, folder), name);
    if (!move->failed && symlink(target, path) != 0 && errno != EEXIST) {
        bw_error_set(move->err, "cannot make %s: %s", path, strerror(errno));
        move->failed = true;
    }
}

/* The real path is better where it will do, because the plug-in's messages name files by it. */
static const char *console_path(mover *move, const char *path, const char *alias)
{
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    if (!path[strspn(path, plain)] && strlen(path) <= LONGEST_PLAIN_PATH)
        return path;
    add_link(move, path, ".", alias);
    return bw_pool_format(&move->launch->pool, "./%s", alias);
}

/* Another archive of the same name may hold other maps. It gets a name that sorts first, so that
 * the engine prefers the one that was linked before. */
static void link_archive(mover *move, const char *path)
{
    bw_pool *pool = &move->launch->pool;
    const char *name = strrchr(path, '/') + 1;
    const char *holder =
        bw_real_path(pool, bw_pool_format(pool, "%s/%s", at_home(move, BW_SERVER_GAME), name));
    const char *real = bw_real_path(pool, path);
    if (holder && real && strcmp(holder, real) != 0)
        name = bw_pool_format(pool, "!%d-%s", ++move->renamed_archives, name);
    add_link(move, path, BW_SERVER_GAME, name);
}

static void link_all(mover *move, const char *from, const char *ending)
{
    bw_pool *pool = &move->launch->pool;
    bw_names names = { 0 };
    bw_error absent;
    const bool listed = bw_folder_list(from, pool, &names, &absent);
    for (int32_t i = 0; listed && i < names.count; i++) {
        const char *path = bw_pool_format(pool, "%s/%s", from, names.items[i]);
        if (!bw_has_ending(path, ending))
            continue;
        if (bw_has_ending(path, ".bsp"))
            add_link(move, path, BW_SERVER_GAME "/maps", names.items[i]);
        else
            link_archive(move, path);
    }
    free((void *)names.items);
}

static void link_maps_in(mover *move, const char *folder)
{
    link_all(move, folder, ".pk3");
    link_all(move, folder, ".pk3dir");
    link_all(move, bw_pool_format(&move->launch->pool, "%s/maps", folder), ".bsp");
}

static bool read_harmless(const char *path, bw_bytes *out, bw_error *err)
{
    if (!bw_has_ending(path, ".pk3"))
        return bw_pack_file_read(path, BW_MAX_BSP_BYTES, out, err);
    bw_pk3 archive;
    if (!bw_pk3_open(path, &archive, err))
        return false;
    const bool is_read = bw_pk3_disarm(&archive, out, err);
    bw_pk3_close(&archive);
    return is_read;
}

static void copy_from_bundle(mover *move, const char *path, const char *name)
{
    const char *to = bw_launch_file(move->launch, name);
    bw_bytes copy = { 0 };
    if (!move->failed && !bw_is_file(to))
        move->failed = !read_harmless(path, &copy, move->err) ||
                       (copy.size > 0 && !bw_file_write(to, copy.data, copy.size, move->err));
    free(copy.data);
}

static void add_map_file(mover *move, const char *path, const char *map)
{
    bw_pool *pool = &move->launch->pool;
    const char *name = strrchr(path, '/') + 1;
    const bool is_archive = bw_has_ending(path, ".pk3");
    if (is_archive && bw_bundle_around(path, pool))
        copy_from_bundle(move, path,
                         bw_is_made_of(name, "_-.")
                             ? name
                             : bw_pool_format(pool, "!%d.pk3", ++move->renamed_archives));
    else if (is_archive)
        link_archive(move, path);
    else if (bw_bundle_around(path, pool))
        copy_from_bundle(move, path, bw_pool_format(pool, "maps/%s.bsp", map));
    else
        add_link(move, path, BW_SERVER_GAME "/maps", bw_pool_format(pool, "%s.bsp", map));
}

/* An archive need not be named after its maps, and may hold only their textures. */
static void add_archives_of_packs(mover *move)
{
    bw_launch *launch = move->launch;
    const bw_names files = bw_pack_map_files(&launch->cli->tables, &launch->pool);
    for (int32_t i = 0; i < files.count; i++)
        if (bw_has_ending(files.items[i], ".pk3"))
            add_map_file(move, bw_launch_absolute(launch, files.items[i]), NULL);
    free((void *)files.items);
}

/* Lets the engine see the maps that our other commands do. */
static void link_maps(mover *move)
{
    bw_launch *launch = move->launch;
    for (int32_t i = 0; i < launch->maps.count; i++) {
        const bw_launch_map *map = &launch->maps.items[i];
        if (map->yaml)
            move->failed =
                move->failed ||
                !bw_file_write(bw_launch_file(launch, map->compiled.file_name),
                               map->compiled.pk3.data, map->compiled.pk3.size, move->err);
        else if (map->file)
            add_map_file(move, map->file, map->name);
    }
    add_archives_of_packs(move);
    for (int32_t i = 0; i < launch->cli->game_dir_count; i++) {
        const char *folder = bw_launch_absolute(launch, launch->cli->game_dirs[i]);
        link_maps_in(move, folder);
        link_maps_in(move, bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME, folder));
    }
    const char *own = bw_launch_players_folder(launch);
    if (own)
        link_maps_in(move, own);
}

static void set(mover *move, const char *name, const char *value)
{
    if (!move->failed && strlen(value) > LONGEST_LINE) {
        bw_error_set(move->err, "%s would be over %d characters long; put more into fewer packs",
                     name, LONGEST_LINE);
        move->failed = true;
    }
    bw_text_format(&move->script, "set %s \"%s\"\n", name, value);
}

static void write_tables(mover *move)
{
    bw_launch *launch = move->launch;
    const bw_tables_def *def = &launch->cli->tables;
    set(move, "bw_data", console_path(move, bw_launch_absolute(launch, def->data_dir), "data"));
    bw_text list = { 0 };
    for (int32_t i = 0; i < launch->packs.count; i++)
        bw_text_format(&list, "%s%s", i ? "," : "",
                       console_path(move, launch->packs.items[i],
                                    bw_pool_format(&launch->pool, "pack%d", i + 1)));
    set(move, "bw_packs", bw_text_string(&list));
    bw_text_free(&list);

    for (int32_t i = 0; i < def->set_count; i++) {
        /* The plug-in parts bw_set at every bar. */
        if (!move->failed && (!bw_is_quotable(def->sets[i]) || strchr(def->sets[i], '|'))) {
            bw_error_set(move->err, "--set %s: the console cannot carry this; put it in a pack",
                         def->sets[i]);
            move->failed = true;
        }
        bw_text_format(&list, "%s%s", i ? "|" : "", def->sets[i]);
    }
    set(move, "bw_set", bw_text_string(&list));
    bw_text_free(&list);
}

static void write_maps(mover *move)
{
    static const char *const reset_by_a_map[] = { "g_gravity", "nextmap" };
    const bw_launch *launch = move->launch;
    const int32_t count = launch->maps.count;
    if (count == 1) {
        bw_text_format(&move->script, "map \"%s\"\n", launch->maps.items[0].name);
    } else {
        for (int32_t i = 0; i < count; i++)
            bw_text_format(&move->script, "set bw_map%d \"map %s; set nextmap vstr bw_map%d\"\n",
                           i + 1, launch->maps.items[i].name, (i + 1) % count + 1);
        bw_text_format(&move->script, "set bw_rotate_duels 1\nvstr bw_map1\n");
    }
    for (int32_t i = 0; i < BW_COUNT(reset_by_a_map); i++) {
        const bw_script_setting *own = bw_script_sets(&launch->script, reset_by_a_map[i]);
        if (own)
            set(move, reset_by_a_map[i], own->value);
    }
}

static void make_room_for(mover *move, const char *path)
{
    const size_t length = (size_t)(strrchr(path, '/') - path);
    move->failed = move->failed ||
                   !bw_folder_make(bw_pool_substring(&move->launch->pool, path, length), move->err);
}

/* The home folder is removed at the end, so a log that the script asks for goes beside it. */
static void keep_log(mover *move, const char *name)
{
    bw_pool *pool = &move->launch->pool;
    const char *script = move->launch->script.files.items[0].path;
    const char *path =
        bw_pool_format(pool, "%.*s/%s", (int)(strrchr(script, '/') - script), script, name);
    /* The engine refuses such a name. */
    if (!*name || strstr(name, ".."))
        return;
    make_room_for(move, path);
    make_room_for(move, bw_pool_format(pool, "%s/%s", at_home(move, BW_SERVER_GAME), name));
    add_link(move, path, BW_SERVER_GAME, name);
}

static void keep_logs(mover *move)
{
    const bw_script_setting *game = bw_script_sets(&move->launch->script, "g_log");
    const bw_script_setting *console = bw_script_sets(&move->launch->script, "logfile");
    if (game)
        keep_log(move, game->value);
    if (console && strtol(console->value, NULL, 10) != 0)
        keep_log(move, "qconsole.log");
}

static void place_users_scripts(mover *move)
{
    const bw_script *script = &move->launch->script;
    bw_pool *pool = &move->launch->pool;
    for (int32_t i = 0; i < script->files.count && !move->failed; i++) {
        const bw_script_file *file = &script->files.items[i];
        const char *path = bw_pool_format(pool, "%s/%s", at_home(move, BW_SERVER_GAME), file->name);
        make_room_for(move, path);
        /* A link, where it will do, lets the operator edit the file and run it again. Nothing may
         * be written through one that is there already. */
        if (!file->text)
            add_link(move, file->path, BW_SERVER_GAME, file->name);
        else if (!move->failed && !bw_is_file(path))
            move->failed = !bw_file_write(path, file->text, strlen(file->text), move->err);
    }
}

/* The plug-in cannot tell a script's `fraglimit 20` from the engine's own. */
static void keep_limits(mover *move)
{
    if (bw_script_sets(&move->launch->script, "fraglimit"))
        set(move, "bw_keep_fraglimit", "1");
    if (bw_script_sets(&move->launch->script, "capturelimit"))
        set(move, "bw_keep_capturelimit", "1");
}

/* Only a pure server makes a player read the map from our archive, and not from the one that was
 * downloaded before the map was edited. But then a player cannot read a loose .bsp. */
static void offer_downloads(mover *move)
{
    bool has_loose_map = false;
    for (int32_t i = 0; i < move->launch->maps.count; i++)
        has_loose_map |= bw_is_file(
            bw_launch_file(move->launch, bw_pool_format(&move->launch->pool, "maps/%s.bsp",
                                                        move->launch->maps.items[i].name)));
    bw_text_format(&move->script, "set sv_allowDownload 1\nset sv_pure %d\n", !has_loose_map);
}

static void write_script(mover *move)
{
    bw_launch *launch = move->launch;
    bw_text *script = &move->script;
    static const char *const sides[] = {
        [BW_TEAM_NONE] = "", [BW_TEAM_RED] = " red", [BW_TEAM_BLUE] = " blue"
    };
    const int32_t seats = launch->roster.count + launch->fill + GUEST_SEATS;
    bw_text_format(script, "set sv_hostname BrainWorks\nset sv_maxclients %d\nset g_gametype %d\n",
                   seats < BW_SERVER_SEATS ? seats : BW_SERVER_SEATS, launch->mode->game_type);
    set(move, "g_password", launch->password ? launch->password : "");
    set(move, "bw_rules", bw_rules_words[launch->rules]);
    if (launch->module)
        set(move, "bw_game", console_path(move, launch->module, "game.so"));
    write_tables(move);
    keep_limits(move);
    /* The game's usual limit ends a match of domination in seconds. */
    if (launch->rules == BW_RULES_GAME && bw_mode_has_objectives(launch->mode) &&
        launch->capture_limit > 0)
        bw_text_format(script, "set capturelimit %d\n", launch->capture_limit);
    /* Nobody else has to load the map, so a duel's countdown can be short. */
    if (launch->is_client)
        bw_text_format(script,
                       "set bw_results " BW_SERVER_GAME "/" BW_CLIENT_RESULTS
                       "\nset bw_replays %d\nset g_warmup 5\n",
                       bw_cli_has(launch->cli, "--report"));
    else if (launch->results)
        set(move, "bw_results", console_path(move, launch->results, "results.jsonl"));
    const char *live = launch->is_client ? bw_cli_value(launch->cli, "--live") : NULL;
    if (live)
        set(move, "bw_live", console_path(move, bw_launch_absolute(launch, live), "live.pipe"));
    if (!launch->is_client && bw_launch_yaml_map(launch))
        offer_downloads(move);
    bw_text_format(script, "set bw_fill %d\n", launch->fill);
    if (launch->script.files.count > 0)
        bw_text_format(script, "exec " BW_USERS_SCRIPT "\n");
    if (!launch->script_loads_map)
        write_maps(move);
    for (int32_t i = 0; i < launch->script.early_commands.count; i++)
        bw_text_format(script, "%s\n", launch->script.early_commands.items[i]);
    for (int32_t i = 0; i < launch->roster.count; i++)
        bw_text_format(script, "bw_addbot \"%s\"%s\n", launch->roster.skills[i],
                       sides[launch->roster.teams[i]]);
    if (launch->is_client)
        return;
    /* By now the engine's own chatter has pushed our first announcement off the screen. */
    bw_text_format(script, "echo \"%s\"\necho \"To play, run: %s\"\n", launch->why_rules,
                   bw_launch_invitation(launch));
}

static bool make_home(bw_launch *launch, bw_error *err)
{
    const char *temporary = getenv("TMPDIR");
    if (!temporary || temporary[0] != '/')
        temporary = "/tmp";
    launch->home = mkdtemp(bw_pool_format(&launch->pool, "%s/brainworks-XXXXXX", temporary));
    if (!launch->home)
        return BW_FAIL(err, "cannot make a folder in %s: %s", temporary, strerror(errno));
    return bw_folder_make(bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME "/maps", launch->home),
                          err);
}

bool bw_launch_furnish(bw_launch *launch, bw_error *err)
{
    if (!make_home(launch, err))
        return false;
    mover move = { .launch = launch, .err = err };
    add_link(&move, launch->install, ".", "install");
    add_link(&move, launch->plugin, BW_SERVER_GAME, strrchr(launch->plugin, '/') + 1);
    link_maps(&move);
    write_script(&move);
    const bool done =
        !move.failed && bw_file_write(at_home(&move, BW_SERVER_GAME "/" BW_SERVER_SCRIPT),
                                      move.script.chars, (size_t)move.script.length, err);
    bw_text_free(&move.script);
    if (done) {
        place_users_scripts(&move);
        keep_logs(&move);
    }
    return done && !move.failed;
}

void bw_launch_clear(const bw_launch *launch)
{
    if (launch->home && !bw_folder_remove(launch->home))
        bw_cli_note("Could not remove %s: %s", launch->home, strerror(errno));
}
