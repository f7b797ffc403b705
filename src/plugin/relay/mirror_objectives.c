/* The level's objectives, read from the entities by which the game shows them to its clients. */
#include "plugin/objective_numbers.h"
#include "plugin/relay/mirror_state.h"

void bw_mirror_reset_objectives(bw_mirror *mirror, const bw_engine_data *data)
{
    const bw_level *level = mirror->level;
    mirror->world.objectives = mirror->objectives;
    mirror->world.cubes = mirror->cubes;
    mirror->world.cube_count = 0;
    for (int32_t i = 0; i < level->objective_count; i++) {
        const bw_objective_spot *objective = &level->objectives[i];
        mirror->objectives[i] =
            (bw_objective_view){ .owner = objective->team,
                                 .is_away = objective->role == BW_OBJECTIVE_TWIN_POINT,
                                 .health = 1,
                                 .place = { BW_FLAG_HOME, objective->spot, BW_NONE,
                                            level->spots[objective->spot].origin } };
    }
    const int32_t flag = bw_level_objective(level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    for (int32_t seat = 0; seat < mirror->world.player_count && level->objective_count > 0;
         seat++) {
        bw_player_view *player = &mirror->players[seat];
        const bw_engine_player *record = bw_engine_player_at(data, seat);
        player->cubes = player->alive ? record->cubes : 0;
        if (flag == BW_NONE || !player->alive ||
            record->powerup_until_ms[BW_CARRIES_NEUTRAL_FLAG] == 0)
            continue;
        mirror->objectives[flag].owner = player->team;
        mirror->objectives[flag].place =
            (bw_flag){ BW_FLAG_CARRIED, level->objectives[flag].spot, seat, player->origin };
    }
}

/* A point gets a new entity with each new owner, so only its place says which it is. */
static bw_objective_view *nearest_objective(bw_mirror *mirror, bw_vec3 origin)
{
    bw_objective_view *nearest = mirror->objectives;
    for (int32_t i = 1; i < mirror->level->objective_count; i++)
        if (bw_distance_squared(mirror->objectives[i].place.origin, origin) <
            bw_distance_squared(nearest->place.origin, origin))
            nearest = &mirror->objectives[i];
    return nearest;
}

static void show_flag(bw_mirror *mirror, const bw_engine_entity *item)
{
    const int32_t flag = bw_level_objective(mirror->level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    if (flag == BW_NONE || mirror->objectives[flag].place.state != BW_FLAG_HOME ||
        !bw_engine_can_be_taken(item))
        return;
    mirror->objectives[flag].place.state = item->second_model != 0 ? BW_FLAG_DROPPED : BW_FLAG_HOME;
    mirror->objectives[flag].place.origin = item->present_origin;
}

bool bw_mirror_show_objective_item(bw_mirror *mirror, const bw_engine_entity *item)
{
    const int32_t number = item->model;
    if (mirror->level->objective_count == 0)
        return false;
    if (number == BW_NEUTRAL_FLAG_ITEM) {
        show_flag(mirror, item);
    } else if (number == BW_CUBE_ITEM || number == BW_CUBE_ITEM + 1) {
        if (bw_engine_can_be_taken(item) && mirror->world.cube_count < BW_MAX_CUBES)
            mirror->cubes[mirror->world.cube_count++] =
                (bw_cube){ item->number, number == BW_CUBE_ITEM ? BW_TEAM_RED : BW_TEAM_BLUE,
                           item->present_origin };
    } else if (number >= BW_TWIN_POINT_ITEM && number < BW_POINT_ITEM) {
        bw_objective_view *point = &mirror->objectives[(number - BW_TWIN_POINT_ITEM) % 2];
        if (item->linked) {
            point->owner = (bw_team)(BW_TEAM_BLUE - (number - BW_TWIN_POINT_ITEM) / 2);
            point->is_away = false;
        }
    } else if (number >= BW_POINT_ITEM && number <= BW_POINT_ITEM + BW_TEAM_BLUE) {
        if (item->linked)
            nearest_objective(mirror, item->present_origin)->owner =
                (bw_team)(number - BW_POINT_ITEM);
    } else {
        return number == BW_BASE_ITEM || number == BW_BASE_ITEM + 1;
    }
    return true;
}

void bw_mirror_show_obelisk(bw_mirror *mirror, const bw_engine_entity *entity)
{
    const int32_t target =
        bw_level_objective(mirror->level, BW_OBJECTIVE_TARGET, (bw_team)entity->model);
    if (target == BW_NONE)
        return;
    bw_objective_view *obelisk = &mirror->objectives[target];
    obelisk->is_away = entity->frame == BW_OBELISK_FALLEN;
    obelisk->health = obelisk->is_away ? 0 : (float)entity->second_model / BW_OBELISK_WHOLE;
}
