/* The two flags. The game keeps a carried one among the powerups, and a dropped one as an item. */
#include "base/text.h"
#include "plugin/relay/mirror_state.h"

void bw_mirror_find_flags(bw_mirror *mirror)
{
    if (!bw_mode_needs(mirror->level->mode, BW_RED_FLAG) ||
        bw_mode_has_objectives(mirror->level->mode))
        return;
    mirror->world.flags = mirror->flags;
    mirror->flags[0] =
        (bw_flag){ .spot = bw_level_flag(mirror->level, BW_TEAM_RED), .carrier = BW_NONE };
    mirror->flags[1] =
        (bw_flag){ .spot = bw_level_flag(mirror->level, BW_TEAM_BLUE), .carrier = BW_NONE };
}

void bw_mirror_show_carriers(bw_mirror *mirror, const bw_engine_data *data)
{
    const int32_t slots[] = { mirror->game->flags.red, mirror->game->flags.blue };
    for (int32_t side = 0; side < BW_COUNT(slots) && mirror->world.flags; side++) {
        bw_flag *flag = &mirror->flags[side];
        const int32_t spot = flag->spot;
        if (spot == BW_NONE)
            continue;
        *flag = (bw_flag){ BW_FLAG_HOME, spot, BW_NONE, mirror->level->spots[spot].origin };
        for (int32_t seat = 0; seat < mirror->world.player_count; seat++)
            if (mirror->players[seat].alive &&
                bw_engine_player_at(data, seat)->powerup_until_ms[slots[side]] != 0)
                *flag = (bw_flag){ BW_FLAG_CARRIED, spot, seat, mirror->players[seat].origin };
    }
}

bool bw_mirror_show_flag(bw_mirror *mirror, const bw_engine_entity *item)
{
    for (int32_t side = 0; side < BW_COUNT(mirror->flags) && mirror->world.flags; side++) {
        bw_flag *flag = &mirror->flags[side];
        if (flag->spot == BW_NONE || bw_compare_folded(mirror->level->spots[flag->spot].classname,
                                                       mirror->game->items[item->model]) != 0)
            continue;
        if (flag->state == BW_FLAG_HOME && bw_engine_can_be_taken(item)) {
            flag->state = item->second_model != 0 ? BW_FLAG_DROPPED : BW_FLAG_HOME;
            flag->origin = item->present_origin;
        }
        return true;
    }
    return false;
}
