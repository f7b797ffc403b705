/* What inspect.h tells of players, items and missiles. */
#include "game/body.h"

bw_player_details bw_game_details(const bw_game *game, int32_t seat)
{
    bw_player *player = &game->players[seat];
    const bw_physics physics = bw_player_physics(game, player);
    const bool spectates = player->role == BW_SPECTATING;
    return (bw_player_details){ .last_move = player->last_move,
                                .hand = player->hand,
                                .firing = player->firing,
                                .shielded = bw_is_shielded(game, player),
                                .latched = player->latched,
                                .pad = player->on_pad ? player->pad : BW_NONE,
                                .lives = player->lives,
                                .speed = spectates
                                             ? game->rules->spectating.speed
                                             : physics.movement->run_speed * physics.speed_factor,
                                .gravity = physics.gravity };
}

int32_t bw_game_spot_item(const bw_game *game, int32_t spot, bw_vec3 *origin)
{
    *origin = game->spots[spot].origin;
    return game->spots[spot].item;
}

int32_t bw_game_missile_host(const bw_game *game, int32_t missile)
{
    const int32_t solid = game->missile_states[missile].stuck_to;
    return bw_is_player(game, solid) ? solid - game->level->mover_count : BW_NONE;
}

bool bw_game_missile_pulls(const bw_game *game, int32_t missile)
{
    return bw_is_hook(&game->tables->weapons[game->missiles[missile].weapon]) &&
           game->missile_states[missile].stuck_to != BW_NONE;
}
