/* brainworks map: what a map holds, what bots can reach, and whether we move through it as the real
 * game does. */
#include "cli/map/map.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/file.h"
#include "cli/players.h"
#include "world/compile/compile.h"
#include "world/map/library.h"

static bool verify_all(const bw_cli *cli, bw_inspection *found, bw_error *err)
{
    const bw_movement *movement = &found->tables->rules.movement;
    const bw_physics physics = { .scene = { .map = found->level->map, .ignored = BW_NONE },
                                 .movement = movement,
                                 .gravity = bw_level_gravity(found->level, movement->gravity),
                                 .speed_factor = 1,
                                 .clip_mask = BW_STOPS_BOTS };
    for (int32_t i = 0; i < cli->option_count; i++) {
        if (strcmp(cli->options[i].flag->name, "--verify") != 0)
            continue;
        bw_verified one = { .path = cli->options[i].value };
        if (!bw_recording_verify(one.path, &physics, &one.agreement, err))
            return false;
        BW_PUSH(found->recordings, one);
    }
    return true;
}

/* What a map holds is worth telling even if bots cannot play it, so a failure is only a warning. */
static bw_nav *survey(const bw_cli *cli, bw_inspection *found)
{
    const bw_nav_def def = { .level = found->level,
                             .tables = found->tables,
                             .cache_folder =
                                 bw_cli_has(cli, "--no-cache") ? NULL : cli->cache_folder };
    bw_nav *nav;
    bw_error err;
    const clock_t start = clock();
    if (!bw_nav_build(&def, &nav, &err))
        bw_cli_note("warning: bots cannot play here: %s", err.message);
    found->build_seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    found->nav = nav;
    return nav;
}

/* In a folder the file gets a name that changes with its content, which suits downloads. */
static bool write_pk3(const char *wanted, const bw_inspection *found, bw_error *err)
{
    const bw_map *map = found->level->map;
    if (!bw_map_is_yaml(map))
        return BW_FAIL(err, "--pk3 is for YAML maps, and the game can load %s as it is",
                       bw_map_name(map));
    bw_compiled_map compiled;
    if (!bw_map_compile(map, found->tables, &compiled, err))
        return false;
    bw_pool pool = { 0 };
    const char *path = bw_is_folder(wanted) ? bw_pool_format(&pool, "%s%s%s", wanted,
                                                             bw_has_ending(wanted, "/") ? "" : "/",
                                                             compiled.file_name)
                                            : wanted;
    const bool written = bw_file_write(path, compiled.pk3.data, compiled.pk3.size, err);
    if (written)
        bw_cli_note("wrote %s; in the game, the map is called %s", path, compiled.name);
    bw_pool_free(&pool);
    free(compiled.pk3.data);
    return written;
}

static bw_exit report(const bw_cli *cli, const bw_level *level)
{
    bw_tables *tables = bw_cli_load_tables(cli, bw_map_name(level->map), level->mode->name);
    if (!tables)
        return BW_EXIT_FAILED;
    bw_inspection found = { .tables = tables, .level = level, .mode = level->mode->name };
    bw_error err;
    const char *archive = bw_cli_value(cli, "--pk3");
    bool done = verify_all(cli, &found, &err) && (!archive || write_pk3(archive, &found, &err));
    if (done) {
        bw_nav *nav = survey(cli, &found);
        bw_inspection_warn(&found);
        if (cli->json)
            bw_cli_print_json(bw_inspection_json(&found));
        else
            bw_inspection_print(&found);
        done = !bw_cli_has(cli, "--svg") ||
               bw_inspection_draw(&found, bw_cli_value(cli, "--svg"), &err);
        bw_nav_destroy(nav);
    }
    free(found.recordings.items);
    bw_tables_destroy(tables);
    return done ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}

static bw_exit list_maps(const bw_cli *cli, const bw_library *library)
{
    static const char *const for_one_map[] = { "--mode", "--verify",   "--svg",
                                               "--pk3",  "--no-cache", "--set" };
    for (int i = 0; i < BW_COUNT(for_one_map); i++)
        if (bw_cli_has(cli, for_one_map[i]))
            return bw_cli_usage(cli, "%s has no effect with --list; name a map instead",
                                for_one_map[i]);
    bw_error err;
    if (!bw_library_check(library, &err))
        return bw_cli_fail("%s", err.message);
    bw_pool pool = { 0 };
    int32_t count;
    const char *const *names = bw_library_names(library, &pool, &count);
    if (cli->json) {
        json_t *list = json_array();
        for (int32_t i = 0; i < count; i++)
            json_array_append_new(list, bw_json_text(names[i]));
        bw_cli_print_json(json_pack("{so}", "maps", list));
    } else {
        for (int32_t i = 0; i < count; i++)
            bw_cli_print("%s\n", names[i]);
    }
    bw_pool_free(&pool);
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    const bw_library library = bw_cli_library(cli);
    if (bw_cli_has(cli, "--list") == (cli->operand != NULL))
        return bw_cli_usage(cli, "give either the name of a map or --list");
    if (!cli->operand)
        return list_maps(cli, &library);
    const bw_mode *mode;
    if (!bw_cli_read_mode(cli, &mode))
        return BW_EXIT_USAGE;
    const char *drawing = bw_cli_value(cli, "--svg");
    if (drawing && bw_is_file(drawing) && !bw_has_ending(drawing, ".svg"))
        return bw_cli_usage(
            cli, "--svg %s would replace a file that is not a drawing; end the name in .svg",
            drawing);
    const char *archive = bw_cli_value(cli, "--pk3");
    if (archive && !bw_is_folder(archive) && !bw_has_ending(archive, ".pk3"))
        return bw_cli_usage(cli, "--pk3 %s is not a folder, so its name must end in .pk3", archive);

    bw_error err;
    bw_map *map = NULL;
    bw_level *level = NULL;
    const bool opened = bw_library_open(&library, cli->operand, &map, &err) &&
                        bw_level_create(map, mode, &level, &err);
    const bw_exit status = opened ? report(cli, level) : bw_cli_fail("%s", err.message);
    bw_level_destroy(level);
    bw_map_destroy(map);
    return status;
}

static const bw_cli_flag flags[] = {
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE, false,
      "The mode, which decides what items and spawn points the map has." },
    { "--verify", "FILE.tsv", NULL, true, "Compare with a recording from the real game." },
    { "--svg", "FILE.svg", NULL, false, "Draw the floors, routes and items from above." },
    { "--pk3", "FILE.pk3", NULL, false,
      "Write a YAML map out for the game, to this file or into a folder." },
    { "--no-cache", NULL, NULL, false, "Work out the bots' routes again, and do not save them." },
    { "--list", NULL, NULL, false, "List the maps found." },
};

const bw_subcommand bw_map_command = {
    .name = "map",
    .operand = "[NAME]",
    .summary = "Say what a map holds, and what bots can reach.",
    .example = "map crucible",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
