/* The two flags. The game keeps a carried one among the powerups, and a dropped one as an item. */
#include "base/text.h"
#include "plugin/mirror_state.h"

void bw_mirror_find_flags(bw_mirror *mirror)
{
    if (mirror->level->mode != BW_MODE_CTF)
        return;
    mirror->world.banners = mirror->banners;
    mirror->banners[0] =
        (bw_banner){ .spot = bw_level_flag(mirror->level, BW_TEAM_RED), .carrier = BW_NONE };
    mirror->banners[1] =
        (bw_banner){ .spot = bw_level_flag(mirror->level, BW_TEAM_BLUE), .carrier = BW_NONE };
}

void bw_mirror_show_carriers(bw_mirror *mirror, const bw_engine_data *data)
{
    const int32_t slots[] = { mirror->game->flags.red, mirror->game->flags.blue };
    for (int32_t side = 0; side < BW_COUNT(slots) && mirror->world.banners; side++) {
        bw_banner *banner = &mirror->banners[side];
        const int32_t spot = banner->spot;
        if (spot == BW_NONE)
            continue;
        *banner = (bw_banner){ BW_BANNER_HOME, spot, BW_NONE, mirror->level->spots[spot].origin };
        for (int32_t seat = 0; seat < mirror->world.figure_count; seat++)
            if (mirror->figures[seat].alive &&
                bw_engine_player_at(data, seat)->powerup_until_ms[slots[side]] != 0)
                *banner =
                    (bw_banner){ BW_BANNER_CARRIED, spot, seat, mirror->figures[seat].origin };
    }
}

bool bw_mirror_show_flag(bw_mirror *mirror, const bw_engine_entity *item)
{
    for (int32_t side = 0; side < BW_COUNT(mirror->banners) && mirror->world.banners; side++) {
        bw_banner *banner = &mirror->banners[side];
        if (banner->spot == BW_NONE ||
            bw_compare_folded(mirror->level->spots[banner->spot].classname,
                              mirror->game->items[item->model]) != 0)
            continue;
        if (banner->state == BW_BANNER_HOME && bw_engine_can_be_taken(item)) {
            banner->state = item->second_model != 0 ? BW_BANNER_DROPPED : BW_BANNER_HOME;
            banner->origin = item->present_origin;
        }
        return true;
    }
    return false;
}
