#include "game/body.h"

bw_physics bw_player_physics(const bw_game *game, bw_player *player)
{
    const bool hasty = bw_has_powerup(game, player, BW_POWERUP_HASTE);
    return (bw_physics){ .scene = bw_scene_without(game, player->seat),
                         .movement = &game->rules->movement,
                         .gravity = bw_game_gravity(game),
                         .speed_factor = bw_pace(bw_rune_of(game, player)->speed,
                                                 hasty ? game->rules->powerups.haste_speed : 1),
                         .flying = bw_has_powerup(game, player, BW_POWERUP_FLIGHT),
                         .clip_mask = player->clip_mask,
                         .piece_cache = &player->piece_cache };
}

void bw_player_link(bw_game *game, const bw_player *player)
{
    const bw_body *body = &player->self.body;
    const bw_box box = bw_player_box(&game->rules->movement, body->crouched);
    game->solids[bw_solid_of_seat(game, player->seat)] =
        (bw_solid){ .model = BW_NONE,
                    .contents = player->self.alive ? BW_BODY : 0,
                    .origin = body->origin,
                    .bounds = bw_box_at(box, body->origin) };
}

void bw_player_rest(bw_game *game, bw_player *player)
{
    if (player->self.body.ground >= game->level->mover_count)
        player->self.body.ground = BW_WORLD;
    bw_player_link(game, player);
}

void bw_player_settle(bw_game *game, bw_player *player)
{
    const bw_physics physics = bw_player_physics(game, player);
    bw_body_place(&physics, &player->self.body);
    bw_player_rest(game, player);
}

void bw_player_unhook(bw_player *player)
{
    player->holds_hook = false;
    player->self.body.pull = 0;
}

bool bw_player_fits(const bw_game *game, const bw_player *player, bw_vec3 origin)
{
    const bw_scene scene = bw_scene_without(game, player->seat);
    const bw_box box = bw_player_box(&game->rules->movement, player->self.body.crouched);
    return !bw_trace_box(&scene, origin, origin, box, player->clip_mask).starts_inside;
}
