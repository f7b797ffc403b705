/* Whom a guided missile may go after: its owner's living enemies. One that the map fired has none.
 */
#include "arena/state.h"

static bw_quarries enemies_of(const bw_arena *arena, int32_t owner, bw_quarry *room)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        const bw_self *self = &arena->players[seat].self;
        if (self->alive && bw_is_enemy(arena, owner, seat))
            room[count++] = (bw_quarry){ seat, self->body.origin };
    }
    return (bw_quarries){ room, count };
}

void bw_missile_guide(bw_arena *arena, int32_t index)
{
    bw_missile *missile = &arena->missiles[index];
    const bw_weapon *weapon = &arena->tables->weapons[missile->weapon];
    bw_seeking *seeking = &arena->charges[index].seeking;
    if (weapon->guidance == BW_UNGUIDED) {
        /* A reload may yet make it a seeker. */
        seeking->target = BW_NONE;
        return;
    }
    bw_quarry room[BW_MAX_PLAYERS];
    const bw_quarries enemies = enemies_of(arena, missile->owner, room);
    /* Players are no obstacle to steer round, so the scene ends with the movers. */
    const bw_scene scene = { arena->level->map, arena->solids, arena->level->mover_count, BW_NONE };
    if (missile->fired_ms == bw_now(arena))
        *seeking = bw_guidance_lock(weapon, &missile->flight, enemies);
    else
        bw_guidance_steer(&scene, weapon, enemies, BW_TICK_MS, seeking, &missile->flight);
}
