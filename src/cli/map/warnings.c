/* The slips of a map's author that `brainworks map` points out. */
#include "cli/map/map.h"
#include "world/map/fog.h"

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

static void warn_of_items(const bw_inspection *found)
{
    const bw_level *level = found->level;
    for (int32_t i = 0; i < level->buried_count; i++)
        warn_at(level->buried[i].classname, level->buried[i].origin,
                "is left out, because it starts inside a wall or floor", "");
    for (int32_t i = 0; i < level->spot_count - level->optional_spot_count; i++)
        if (!bw_spot_is_flag(&level->spots[i]) &&
            bw_tables_item_for(found->tables, level->spots[i].classname) == BW_NONE)
            warn_of_unknown_item(found->tables, &level->spots[i]);
}

static void warn_of_spawns(const bw_inspection *found)
{
    const bw_level *level = found->level;
    const bw_scene scene = { .map = level->map, .ignored = BW_NONE };
    const bw_box player = bw_player_box(&found->tables->rules.movement, false);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const bw_vec3 origin = level->spawns[i].pose.origin;
        if (bw_trace_box(&scene, origin, origin, player, BW_STOPS_BOTS).stays_inside)
            warn_at("a player who spawns", origin, "is inside a wall or floor", "");
    }
}

static void warn_of_unreached(const bw_inspection *found)
{
    for (int32_t i = 0; found->nav && i < found->level->spot_count; i++) {
        const bw_spot *spot = &found->level->spots[i];
        const bool appears = bw_spot_is_flag(spot) || bw_inspection_item(found, i) != BW_NONE;
        if (appears && !bw_nav_reaches_spot(found->nav, i))
            warn_at(spot->classname, spot->origin, "is out of the bots' reach",
                    bw_nav_is_barred_spot(found->nav, i) ? ", because it is in a do-not-enter brush"
                                                         : "");
    }
}

static void warn_of_fog(const bw_map *map)
{
    const char *shader = bw_fog_missing_shader(map);
    if (shader)
        bw_cli_note(
            "warning: bots see through the fog %s, because no scripts/*.shader file describes it",
            shader);
}

void bw_inspection_warn(const bw_inspection *found)
{
    warn_of_items(found);
    warn_of_spawns(found);
    warn_of_unreached(found);
    warn_of_fog(found->level->map);
}
