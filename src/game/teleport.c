#include "game/teleport.h"

#include "game/body.h"
#include "game/damage.h"
#include "game/events.h"
#include "game/spawn_point.h"

void bw_arrive(bw_game *game, bw_player *player, bw_angles facing, bw_event_kind how)
{
    player->self.view = facing;
    player->self.warps++;
    bw_player_link(game, player);
    const bw_event event = bw_event_of(game, how, player->seat, player->self.body.origin);
    bw_emit(game, &event);
    bw_player_sound(game, player, BW_SOUND_ARRIVAL, BW_NONE);

    const bw_damage telefrag = { .cause = BW_CAUSE_TELEFRAG,
                                 .attacker = player->seat,
                                 .lethal = true };
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player *other = &game->players[seat];
        if (other != player && bw_boxes_meet(bw_bounds_of(game, player), bw_bounds_of(game, other)))
            bw_damage_player(game, other, &telefrag);
    }
    bw_player_settle(game, player);
}

void bw_teleport_player(bw_game *game, bw_player *player, bw_pose exit)
{
    bw_body_teleport(&game->rules->movement, exit.origin, exit.facing, &player->self.body);
    bw_arrive(game, player, exit.facing, BW_EVENT_TELEPORT);
}

void bw_move_to_spawn(bw_game *game, bw_player *player)
{
    const bw_spawn *point = bw_spawn_draw(game, player, true);
    player->self.body = (bw_body){ .origin = point->pose.origin };
    bw_arrive(game, player, point->pose.facing, BW_EVENT_TELEPORT);
}

void bw_teleport_to_spawn(bw_game *game, bw_player *player)
{
    bw_teleport_player(game, player, bw_spawn_draw(game, player, false)->pose);
}
