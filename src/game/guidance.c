#include "game/guidance.h"

#include "game/mover_control.h"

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

/* A door takes time to open, so it does so from as far off as the seeker can feel its way. */
static void open_doors_ahead(bw_game *game, const bw_missile *missile, float reach)
{
    const bw_flight *flight = &missile->flight;
    const bw_vec3 end = bw_advance(flight->origin, bw_unit(flight->velocity), reach);
    const bw_scene walls = { .map = game->level->map, .ignored = BW_NONE };
    const bw_vec3 stop = bw_trace_ray(&walls, flight->origin, end, BW_SOLID).end;
    const bw_box ahead = { bw_lowest(flight->origin, stop), bw_highest(flight->origin, stop) };
    for (int32_t i = 0; i < game->level->mover_count; i++) {
        const bw_mover *mover = &game->level->movers[i];
        if (mover->kind == BW_MOVER_DOOR && mover->has_zone && bw_boxes_meet(ahead, mover->zone))
            bw_mover_approach(game, i, missile->owner);
    }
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
    if (weapon->guidance == BW_SEEKER && weapon->seeking.opens_doors)
        open_doors_ahead(game, missile, weapon->seeking.most_space);
    bw_seeker_target room[BW_MAX_PLAYERS];
    const bw_seeker_targets enemies = enemies_of(game, missile->owner, room);
    /* Players are no obstacle to steer round, so the scene ends with the movers. */
    const bw_scene scene = { game->level->map, game->solids, game->level->mover_count, BW_NONE };
    if (missile->fired_ms == bw_now(game))
        *seeking = bw_guidance_lock(weapon, &missile->flight, enemies);
    else
        bw_guidance_steer(&scene, weapon, enemies, BW_TICK_MS, seeking, &missile->flight);
}
