#include "game/guidance.h"

static bw_seeker_targets enemies_of(const bw_game *game, int32_t owner, bw_seeker_target *room)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_self *self = &game->players[seat].self;
        if (self->alive && bw_is_enemy(game, owner, seat))
            room[count++] = (bw_seeker_target){ seat, self->body.origin };
    }
    return (bw_seeker_targets){ room, count };
}

void bw_missile_guide(bw_game *game, int32_t index)
{
    bw_missile *missile = &game->missiles[index];
    const bw_weapon *weapon = &game->tables->weapons[missile->weapon];
    bw_seeker *seeking = &game->missile_states[index].seeking;
    if (weapon->guidance == BW_UNGUIDED) {
        /* A reload may yet make it a seeker. */
        seeking->target = BW_NONE;
        return;
    }
    bw_seeker_target room[BW_MAX_PLAYERS];
    const bw_seeker_targets enemies = enemies_of(game, missile->owner, room);
    /* Players are no obstacle to steer round, so the scene ends with the movers. */
    const bw_scene scene = { game->level->map, game->solids, game->level->mover_count, BW_NONE };
    if (missile->fired_ms == bw_now(game))
        *seeking = bw_guidance_lock(weapon, &missile->flight, enemies);
    else
        bw_guidance_steer(&scene, weapon, enemies, BW_TICK_MS, seeking, &missile->flight);
}
