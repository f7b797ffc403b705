/* brainworks map: what a map holds, and whether we move through it as the real game does. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "cli/cli.h"
#include "tables/name.h"
#include "world/level.h"
#include "world/library.h"
#include "world/recording.h"

static const char *const mode_names[] = { "ffa", "duel", "tdm", "ctf", NULL };

typedef struct verified {
    const char *path;
    bw_agreement agreement;
} verified;

typedef struct survey {
    const bw_tables *tables;
    const bw_level *level;
    BW_LIST(verified) recordings;
} survey;

typedef struct figure {
    const char *key, *label;
    int32_t count;
} figure;

typedef struct figures {
    figure rows[16]; /**< Ends at a row with no key. */
} figures;

static const struct {
    uint32_t contents;
    const char *name;
} liquids[] = { { BW_WATER, "water" }, { BW_SLIME, "slime" }, { BW_LAVA, "lava" } };

static bool is_flag(const bw_spot *spot)
{
    return bw_starts_with(spot->classname, "team_");
}

/** How many places hold the item of that index; with BW_NONE, how many hold any. */
static int32_t count_items(const survey *found, int32_t item)
{
    int32_t count = 0;
    for (int32_t i = 0; i < found->level->spot_count; i++) {
        const bw_spot *spot = &found->level->spots[i];
        const int32_t held = bw_tables_item_for(found->tables, spot->classname);
        count += !spot->gift && held != BW_NONE && (item == BW_NONE || held == item) ? 1 : 0;
    }
    return count;
}

static figures figures_of(const survey *found)
{
    const bw_level *level = found->level;
    int32_t triggers[BW_TRIGGER_SWITCH + 1] = { 0 };
    int32_t movers[BW_MOVER_PENDULUM + 1] = { 0 };
    int32_t flags = 0;
    for (int32_t i = 0; i < level->trigger_count; i++)
        triggers[level->triggers[i].kind]++;
    for (int32_t i = 0; i < level->mover_count; i++)
        movers[level->movers[i].kind]++;
    for (int32_t i = 0; i < level->spot_count; i++)
        flags += is_flag(&level->spots[i]) ? 1 : 0;
    return (figures){ {
        { "spawns", "Spawn points", level->spawn_count },
        { "flags", "Flags", flags },
        { "jump_pads", "Jump pads", triggers[BW_TRIGGER_PUSH] },
        { "teleporters", "Teleporters", triggers[BW_TRIGGER_TELEPORT] },
        { "hurt_zones", "Hurt zones", triggers[BW_TRIGGER_HURT] },
        { "doors", "Doors", movers[BW_MOVER_DOOR] },
        { "lifts", "Lifts", movers[BW_MOVER_LIFT] },
        { "buttons", "Buttons", movers[BW_MOVER_BUTTON] },
        { "platforms", "Moving platforms", movers[BW_MOVER_BOBBING] + movers[BW_MOVER_TRAIN] },
        { "rotators", "Rotators", movers[BW_MOVER_ROTATOR] + movers[BW_MOVER_PENDULUM] },
        { "items", "Items", count_items(found, BW_NONE) },
    } };
}

static void warn_at(const char *what, bw_vec3 place, const char *problem, const char *hint)
{
    bw_cli_note("warning: %s at [%d, %d, %d] %s%s", what, bw_round(place.x), bw_round(place.y),
                bw_round(place.z), problem, hint);
}

static void warn_of_unknown_item(const bw_tables *tables, const bw_spot *spot)
{
    bw_nearest nearest = { .typed = spot->classname };
    for (int32_t i = 0; i < tables->item_count; i++)
        bw_nearest_offer(&nearest, tables->items[i].classname);
    warn_at(spot->classname, spot->origin, "is left out, because no item file has that classname",
            bw_did_you_mean(&nearest).chars);
}

/** Tells a map's author of what the game would get wrong without a word. */
static void warn_of_slips(const survey *found)
{
    const bw_level *level = found->level;
    for (int32_t i = 0; i < level->buried_count; i++)
        warn_at(level->buried[i].classname, level->buried[i].origin,
                "is left out, because it starts inside a wall or floor", "");
    for (int32_t i = 0; i < level->spot_count; i++)
        if (!is_flag(&level->spots[i]) &&
            bw_tables_item_for(found->tables, level->spots[i].classname) == BW_NONE)
            warn_of_unknown_item(found->tables, &level->spots[i]);

    const bw_scene scene = { .map = level->map, .ignored = BW_NONE };
    const bw_box player = bw_player_box(&found->tables->rules.movement, false);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const bw_vec3 origin = level->spawns[i].pose.origin;
        if (bw_trace_box(&scene, origin, origin, player, BW_STOPS_BOTS).stays_inside)
            warn_at("a player who spawns", origin, "is inside a wall or floor", "");
    }
}

static const char *kind_of(const bw_agreement *agreement)
{
    return agreement->kind == BW_RECORDED_RAYS ? "rays" : "moves";
}

static void print_recording(const verified *recording)
{
    const bw_agreement *agreement = &recording->agreement;
    /* Rounded down, so that 100% means every row. */
    const double percent = floor(10000.0 * agreement->agree / agreement->rows) / 100;
    bw_cli_print("%s: %d of %d %s agree (%s%%)\n", recording->path, agreement->agree,
                 agreement->rows, kind_of(agreement), bw_number(percent).chars);
    for (int32_t i = 0; i < bw_imin(agreement->rows - agreement->agree, BW_MAX_DISAGREEMENTS);
         i++) {
        const bw_disagreement *gap = &agreement->first[i];
        bw_cli_print("  line %d is off by %s units", gap->line,
                     bw_number_fixed(gap->distance, 2).chars);
        if (agreement->kind == BW_RECORDED_MOVES)
            bw_cli_print(" and %s units a second", bw_number_fixed(gap->speed, 1).chars);
        bw_cli_print("\n");
    }
}

static void print_survey(const survey *found)
{
    const bw_level *level = found->level;
    const bw_map_census census = bw_map_count(level->map);
    const bw_box bounds = bw_box_grown(bw_map_model_bounds(level->map, 0), -1);
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    bw_cli_print("%s (%s): %d by %d units and %d high, in %d brushes and %d curved facets",
                 bw_map_name(level->map), mode_names[level->mode], bw_round(size.x),
                 bw_round(size.y), bw_round(size.z), census.brushes, census.facets);
    for (int i = 0; i < BW_COUNT(liquids); i++)
        if (census.contents & liquids[i].contents)
            bw_cli_print("; has %s", liquids[i].name);
    bw_cli_print("\n\n");

    const figures all = figures_of(found);
    for (const figure *row = all.rows; row->key; row++)
        if (row->count > 0)
            bw_cli_print("%-22s %4d\n", row->label, row->count);
    for (int32_t i = 0; i < found->tables->item_count; i++) {
        const int32_t count = count_items(found, i);
        if (count > 0)
            bw_cli_print("  %-20s %4d\n", found->tables->items[i].name, count);
    }
    if (found->recordings.count > 0)
        bw_cli_print("\n");
    for (int32_t i = 0; i < found->recordings.count; i++)
        print_recording(&found->recordings.items[i]);
}

static void add_recordings(const survey *found, json_t *object)
{
    json_t *list = json_array();
    json_int_t rows = 0;
    json_int_t agree = 0;
    for (int32_t i = 0; i < found->recordings.count; i++) {
        const verified *one = &found->recordings.items[i];
        rows += one->agreement.rows;
        agree += one->agreement.agree;
        json_array_append_new(list, json_pack("{so ss si si}", "file", bw_json_text(one->path),
                                              "kind", kind_of(&one->agreement), "rows",
                                              one->agreement.rows, "agree", one->agreement.agree));
    }
    json_object_set_new(object, "rows", json_integer(rows));
    json_object_set_new(object, "agree", json_integer(agree));
    json_object_set_new(object, "recordings", list);
}

static json_t *survey_json(const survey *found)
{
    const bw_level *level = found->level;
    const bw_map_census census = bw_map_count(level->map);
    json_t *object =
        json_pack("{so ss si si}", "map", bw_json_text(bw_map_name(level->map)), "mode",
                  mode_names[level->mode], "brushes", census.brushes, "facets", census.facets);
    for (int i = 0; i < BW_COUNT(liquids); i++)
        json_object_set_new(object, liquids[i].name,
                            json_boolean(census.contents & liquids[i].contents));
    const figures all = figures_of(found);
    for (const figure *row = all.rows; row->key; row++)
        json_object_set_new(object, row->key, json_integer(row->count));

    json_t *items = json_object();
    for (int32_t i = 0; i < found->tables->item_count; i++) {
        const int32_t count = count_items(found, i);
        if (count > 0)
            json_object_set_new(items, found->tables->items[i].name, json_integer(count));
    }
    json_object_set_new(object, "item_counts", items);
    if (found->recordings.count > 0)
        add_recordings(found, object);
    return object;
}

static bool verify_all(const bw_cli *cli, survey *found, bw_error *err)
{
    const bw_movement *movement = &found->tables->rules.movement;
    const bw_physics physics = { .scene = { .map = found->level->map, .ignored = BW_NONE },
                                 .movement = movement,
                                 .gravity = bw_level_gravity(found->level, movement->gravity),
                                 .speed_factor = 1 };
    for (int32_t i = 0; i < cli->option_count; i++) {
        if (strcmp(cli->options[i].flag->name, "--verify") != 0)
            continue;
        verified one = { .path = cli->options[i].value };
        if (!bw_recording_verify(one.path, &physics, &one.agreement, err))
            return false;
        BW_PUSH(found->recordings, one);
    }
    return true;
}

static bw_exit report(const bw_cli *cli, const bw_level *level)
{
    bw_tables *tables = bw_cli_load_tables(cli, bw_map_name(level->map));
    if (!tables)
        return BW_EXIT_FAILED;
    survey found = { .tables = tables, .level = level };
    bw_error err;
    const bool done = verify_all(cli, &found, &err);
    if (done) {
        warn_of_slips(&found);
        if (cli->json)
            bw_cli_print_json(survey_json(&found));
        else
            print_survey(&found);
    }
    free(found.recordings.items);
    bw_tables_destroy(tables);
    return done ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}

static bw_exit list_maps(const bw_cli *cli, const bw_library *library)
{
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
    const bw_library library = { cli->tables.data_dir, cli->game_dirs, cli->game_dir_count };
    if (bw_cli_has(cli, "--list") == (cli->operand != NULL))
        return bw_cli_usage(cli, "give either the name of a map or --list");
    if (!cli->operand)
        return list_maps(cli, &library);
    bw_error err;
    int32_t mode;
    if (!bw_word_read(bw_cli_value(cli, "--mode"), mode_names, &mode, &err))
        return bw_cli_usage(cli, "--mode %s", err.message);

    bw_map *map = NULL;
    bw_level *level = NULL;
    const bool opened = bw_library_open(&library, cli->operand, &map, &err) &&
                        bw_level_create(map, (bw_mode)mode, &level, &err);
    const bw_exit status = opened ? report(cli, level) : bw_cli_fail("%s", err.message);
    bw_level_destroy(level);
    bw_map_destroy(map);
    return status;
}

static const bw_flag flags[] = {
    { "--mode", "MODE", "ffa", false, "Set the map out for ffa, duel, tdm or ctf." },
    { "--verify", "FILE.tsv", NULL, true, "Compare with a recording from the real game." },
    { "--list", NULL, NULL, false, "List the maps found." },
};

const bw_subcommand bw_map_command = {
    .name = "map",
    .operand = "[NAME]",
    .summary = "Say what a map holds.",
    .example = "map crucible",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
