/* The results of `brainworks map`, for people and for programs. */
#include "base/number.h"
#include "cli/map/map.h"
#include "cli/table.h"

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

/** How many places hold the item of that index; with BW_NONE, how many hold any. */
static int32_t count_items(const bw_inspection *found, int32_t item)
{
    int32_t count = 0;
    for (int32_t i = 0; i < found->level->spot_count; i++) {
        const int32_t held = bw_inspection_item(found, i);
        count += held != BW_NONE && (item == BW_NONE || held == item) ? 1 : 0;
    }
    return count;
}

static int32_t count_reachable(const bw_inspection *found)
{
    int32_t count = 0;
    for (int32_t i = 0; found->nav && i < found->level->spot_count; i++)
        if (bw_inspection_item(found, i) != BW_NONE && bw_nav_reaches_spot(found->nav, i))
            count++;
    return count;
}

static int32_t count_reachable_flags(const bw_inspection *found)
{
    int32_t count = 0;
    for (int32_t i = 0; found->nav && i < found->level->spot_count; i++)
        count += bw_spot_is_flag(&found->level->spots[i]) && bw_nav_reaches_spot(found->nav, i);
    return count;
}

static bool was_cached(const bw_inspection *found)
{
    return found->nav && bw_nav_was_cached(found->nav);
}

static figures figures_of(const bw_inspection *found)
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
        flags += bw_spot_is_flag(&level->spots[i]) ? 1 : 0;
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

static const char *kind_of(const bw_agreement *agreement)
{
    return agreement->kind == BW_RECORDED_RAYS ? "rays" : "moves";
}

static void print_recording(const bw_verified *recording)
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

static void add_count(bw_text_table *table, int indent, const char *label, int32_t count)
{
    if (count == 0)
        return;
    bw_table_cell(table, "%*s%s", indent, "", label);
    bw_table_cell(table, "%d", count);
}

static void print_counts(const bw_inspection *found)
{
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "", BW_ALIGN_LEFT, 22);
    bw_table_column(&table, "", BW_ALIGN_RIGHT, 4);
    const figures all = figures_of(found);
    for (const figure *row = all.rows; row->key; row++)
        add_count(&table, 0, row->label, row->count);
    for (int32_t i = 0; i < found->tables->item_count; i++)
        add_count(&table, 2, found->tables->items[i].name, count_items(found, i));
    bw_table_print(&table);
}

void bw_inspection_print(const bw_inspection *found)
{
    const bw_level *level = found->level;
    const bw_map_census census = bw_map_count(level->map);
    const bw_box bounds = bw_box_grown(bw_map_model_bounds(level->map, 0), -1);
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    bw_cli_print("%s (%s): %d by %d units and %d high, in %d brushes and %d curved facets",
                 bw_map_name(level->map), found->mode, bw_round(size.x), bw_round(size.y),
                 bw_round(size.z), census.brushes, census.facets);
    for (int i = 0; i < BW_COUNT(liquids); i++)
        if (census.contents & liquids[i].contents)
            bw_cli_print("; has %s", liquids[i].name);
    bw_cli_print("\n\n");

    print_counts(found);
    bw_cli_print("\nBots can reach %d of the %d items. %s took %s s.\n", count_reachable(found),
                 count_items(found, BW_NONE),
                 was_cached(found) ? "Reading the cached survey" : "Surveying the map",
                 bw_number_fixed(found->build_seconds, 2).chars);
    if (found->recordings.count > 0)
        bw_cli_print("\n");
    for (int32_t i = 0; i < found->recordings.count; i++)
        print_recording(&found->recordings.items[i]);
}

static void add_recordings(const bw_inspection *found, json_t *object)
{
    json_t *list = json_array();
    json_int_t rows = 0;
    json_int_t agree = 0;
    for (int32_t i = 0; i < found->recordings.count; i++) {
        const bw_verified *one = &found->recordings.items[i];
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

json_t *bw_inspection_json(const bw_inspection *found)
{
    const bw_level *level = found->level;
    const bw_map_census census = bw_map_count(level->map);
    json_t *object =
        json_pack("{so ss si si}", "map", bw_json_text(bw_map_name(level->map)), "mode",
                  found->mode, "brushes", census.brushes, "facets", census.facets);
    for (int i = 0; i < BW_COUNT(liquids); i++)
        json_object_set_new(object, liquids[i].name,
                            json_boolean(census.contents & liquids[i].contents));
    const figures all = figures_of(found);
    for (const figure *row = all.rows; row->key; row++)
        json_object_set_new(object, row->key, json_integer(row->count));
    json_object_set_new(object, "reachable_items", json_integer(count_reachable(found)));
    json_object_set_new(object, "reachable_flags", json_integer(count_reachable_flags(found)));
    json_object_set_new(object, "cached", json_boolean(was_cached(found)));
    json_object_set_new(object, "build_seconds", bw_json_rounded(found->build_seconds, 3));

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
