/* A death: who is credited, and what is left behind. */
#include <string.h>

#include "arena/state.h"

static bool was_shoved_to_it(const bw_arena *arena, const bw_player *victim, bw_cause cause)
{
    const bool hazard = cause == BW_CAUSE_FALL || cause == BW_CAUSE_LAVA ||
                        cause == BW_CAUSE_SLIME || cause == BW_CAUSE_PIT;
    return hazard && victim->shove.by != BW_NONE &&
           bw_now(arena) - victim->shove.time_ms <= arena->rules->scoring.push_credit_ms;
}

static bw_event obituary(const bw_arena *arena, const bw_player *victim, const bw_blow *blow)
{
    bw_event event = bw_event_of(arena, BW_EVENT_DEATH, blow->attacker, victim->self.body.origin);
    event.victim = victim->seat;
    event.cause = blow->cause;
    if (blow->shot) {
        event.weapon = blow->shot->weapon;
    } else if (was_shoved_to_it(arena, victim, blow->cause)) {
        event.actor = victim->shove.by;
        event.weapon = victim->shove.weapon;
    } else if (blow->attacker == victim->seat && blow->cause != BW_CAUSE_BLAST &&
               blow->cause != BW_CAUSE_SUICIDE) {
        /* Crushed by a door of one's own opening. */
        event.actor = BW_NONE;
    }
    event.friendly = bw_is_mate(arena, event.actor, victim->seat);
    return event;
}

void bw_kill(bw_arena *arena, bw_player *victim, const bw_blow *blow)
{
    const bw_event event = obituary(arena, victim, blow);
    bw_emit(arena, &event);
    bw_player_sound(arena, victim, BW_SOUND_DEATH, event.actor);
    bw_score_death(arena, victim, event.actor);
    bw_drops_scatter(arena, victim);
    bw_flag_drop(arena, victim);
    bw_holdable_lose(arena, victim,
                     blow->lethal || victim->self.inventory.health <= -arena->rules->health.gibbed);

    bw_self *self = &victim->self;
    self->alive = false;
    self->body.velocity = bw_v3(0, 0, 0);
    memset(self->inventory.powerup_until_ms, 0, sizeof self->inventory.powerup_until_ms);
    victim->firing = false;
    victim->died_ms = bw_now(arena);
    bw_player_link(arena, victim);
}
