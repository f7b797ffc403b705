/* What any start of the engine needs: the user's script, the bots, the maps and the tables. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/players.h"
#include "cli/server/server.h"
#include "tables/load/folder.h"

bool bw_is_made_of(const char *text, const char *marks)
{
    for (const char *at = text; *at; at++) {
        const char letter = bw_lower(*at);
        if (!(letter >= 'a' && letter <= 'z') && !bw_is_digit(letter) && !strchr(marks, letter))
            return false;
    }
    return strlen(text) <= BW_SERVER_LONGEST_WORD;
}

/* The script runs after the flags have been applied, and would undo them. */
static bw_exit refuse_clashes(bw_launch *launch)
{
    static const char *const pairs[][2] = {
        { "--mode", "g_gametype" }, { "--password", "g_password" }, { "--fill", "bw_fill" },
        { "--pack", "bw_packs" },   { "--set", "bw_set" },          { "--module", "bw_game" },
        { "--rules", "bw_rules" },  { "--results", "bw_results" }
    };
    const bw_cli *cli = launch->cli;
    for (int32_t i = 0; i < BW_COUNT(pairs); i++) {
        const char *flag = pairs[i][0];
        const bw_script_setting *setting = bw_script_sets(&launch->script, pairs[i][1]);
        if (!setting || !bw_command_takes(cli->command, flag) || !bw_cli_has(cli, flag))
            continue;
        const char *wanted = strcmp(flag, "--mode") == 0
                                 ? bw_pool_format(&launch->pool, "%d", launch->mode->game_type)
                                 : bw_cli_value(cli, flag);
        if (strcmp(setting->value, wanted) != 0)
            return bw_cli_usage(cli, "%s sets %s, which would undo %s; leave one of them out",
                                setting->path, pairs[i][1], flag);
    }
    static const char *const needed_by_play[] = { "bw_rules", "bw_results", "bw_replays" };
    for (int32_t i = 0; launch->is_client && i < BW_COUNT(needed_by_play); i++) {
        const bw_script_setting *setting = bw_script_sets(&launch->script, needed_by_play[i]);
        if (setting && strcmp(setting->value, bw_rules_words[BW_RULES_TABLES]) != 0)
            return bw_cli_usage(cli, "%s sets %s, which play has to set itself; take that line out",
                                setting->path, needed_by_play[i]);
    }
    const bw_script_setting *machine = bw_script_sets(&launch->script, "vm_game");
    if (machine && strtol(machine->value, NULL, 10) != 0)
        return bw_cli_usage(cli, "%s sets vm_game to %s, and the bots need 0; take that line out",
                            machine->path, machine->value);
    return BW_EXIT_DONE;
}

static bw_exit read_script(bw_launch *launch)
{
    const char *path = bw_cli_value(launch->cli, "--exec");
    bw_error err;
    if (!bw_cli_read_mode(launch->cli, &launch->mode))
        return BW_EXIT_USAGE;
    if (!path)
        return BW_EXIT_DONE;
    if (!bw_is_file(path))
        return bw_cli_fail("--exec: there is no file %s", path);
    if (!bw_launch_find(launch, &err) ||
        !bw_script_read(bw_launch_absolute(launch, path),
                        bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME, launch->install),
                        &launch->pool, &launch->script, &err))
        return bw_cli_fail("%s", err.message);
    const bw_exit status = refuse_clashes(launch);
    const bw_script_setting *type = bw_script_sets(&launch->script, "g_gametype");
    const bw_mode *mode =
        type ? bw_mode_of_game_type((int32_t)strtol(type->value, NULL, 10)) : NULL;
    launch->mode = mode ? mode : launch->mode;
    return status;
}

static bw_exit read_players(const bw_cli *cli, bw_launch *launch)
{
    uint64_t fill = 0;
    if (!bw_cli_whole(cli, "--fill", 0, BW_SERVER_SEATS - 1, &fill))
        return BW_EXIT_USAGE;
    launch->fill = (int32_t)fill;

    bw_error err;
    const char *bots = bw_cli_value(cli, "--bots");
    const bw_script_setting *own_fill = bw_script_sets(&launch->script, "bw_fill");
    const bool has_others = fill > 0 || launch->script.adds_our_bots ||
                            (own_fill && strtol(own_fill->value, NULL, 10) > 0);
    if (!bw_cli_has(cli, "--bots") && (has_others || launch->mode->is_duel))
        bots = has_others ? "none" : "average";
    else if (!bw_cli_has(cli, "--bots") && launch->is_client && launch->mode->has_teams)
        bots = "average:5"; /* With the player, three a side. */
    if (!bw_cli_has(cli, "--bots") && !has_others && *cli->pack.bots &&
        (launch->mode->has_teams || !strchr(cli->pack.bots, '/')))
        bots = cli->pack.bots;
    if (strcmp(bots, "none") != 0 && !bw_roster_parse(bots, &launch->roster, &err))
        return bw_cli_usage(cli, "--bots: %s", err.message);
    if (!launch->mode->has_teams && launch->roster.teams[0] != BW_TEAM_NONE)
        return bw_cli_usage(
            cli, "--bots: a / divides teams, so it needs a mode with teams, such as tdm");
    if (launch->roster.count >= BW_SERVER_SEATS)
        return bw_cli_usage(cli, "--bots: a server has %d seats, so %d bots leave none for you",
                            BW_SERVER_SEATS, launch->roster.count);
    return BW_EXIT_DONE;
}

static bw_exit read_results(bw_launch *launch)
{
    const char *path = bw_cli_value(launch->cli, "--results");
    if (!path)
        return BW_EXIT_DONE;
    if (!bw_has_ending(path, ".jsonl") || bw_is_folder(path))
        return bw_cli_usage(launch->cli, "--results %s: name a file that ends in .jsonl", path);
    launch->results = bw_launch_absolute(launch, path);
    const char *folder =
        bw_pool_substring(&launch->pool, launch->results,
                          (size_t)(strrchr(launch->results, '/') + 1 - launch->results));
    return access(bw_is_file(path) ? path : folder, W_OK) == 0
               ? BW_EXIT_DONE
               : bw_cli_fail("cannot write the results %s: %s", path, strerror(errno));
}

bw_exit bw_launch_read_flags(bw_launch *launch)
{
    bw_exit status = read_script(launch);
    if (status == BW_EXIT_DONE)
        status = read_players(launch->cli, launch);
    return status == BW_EXIT_DONE ? read_results(launch) : status;
}

static bool check_presets(bw_launch *launch, const bw_tables *tables, bw_error *err)
{
    for (int32_t i = 0; i < launch->roster.count; i++) {
        bw_skill skill;
        if (!bw_tables_skill(tables, launch->roster.skills[i], &skill, err))
            return false;
        if (!bw_is_quotable(skill.name))
            return BW_FAIL(err, "the console cannot name the preset %s; rename it", skill.name);
        memmove(launch->roster.skills[i], skill.name, strlen(skill.name) + 1);
    }
    return true;
}

bool bw_launch_find_packs(bw_launch *launch, bw_error *err)
{
    const bw_tables_def *def = &launch->cli->tables;
    for (int32_t i = 0; i < def->pack_count; i++) {
        bw_diagnostics unheard = { 0 };
        const char *folder = bw_pack_find(def, def->packs[i], &launch->pool, &unheard);
        bw_diagnostics_free(&unheard);
        if (!folder)
            return BW_FAIL(err, "the pack %s has gone", def->packs[i]);
        BW_PUSH(launch->packs, bw_launch_absolute(launch, folder));
    }
    return true;
}

bw_exit bw_launch_check(bw_launch *launch)
{
    bw_error err;
    if (!bw_launch_find(launch, &err) || !bw_launch_choose_maps(launch, &err))
        return bw_cli_fail("%s", err.message);
    for (int32_t i = 0; i < launch->maps.count; i++) {
        bw_launch_map *map = &launch->maps.items[i];
        bw_tables *tables = bw_cli_load_tables(launch->cli, map->name, launch->mode->name);
        if (!tables)
            return BW_EXIT_FAILED;
        launch->capture_limit = tables->rules.scoring.capture_limit;
        launch->edits_rules |=
            !launch->is_client && bw_launch_edits_rules(launch, tables, map->name);
        const bool is_ready = check_presets(launch, tables, &err) &&
                              (!map->yaml || bw_launch_compile(launch, map, tables, &err));
        bw_tables_destroy(tables);
        if (!is_ready)
            return bw_cli_fail("%s", err.message);
    }
    return bw_launch_find_packs(launch, &err) ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}

void bw_launch_free(bw_launch *launch)
{
    bw_launch_clear(launch);
    free((void *)launch->packs.items);
    for (int32_t i = 0; i < launch->maps.count; i++) {
        bw_map_destroy(launch->maps.items[i].yaml);
        free(launch->maps.items[i].compiled.pk3.data);
    }
    free(launch->maps.items);
    bw_script_free(&launch->script);
    bw_pool_free(&launch->pool);
}
