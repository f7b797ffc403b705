#include "game/death.h"

#include <string.h>

#include "game/body.h"
#include "game/drop.h"
#include "game/events.h"
#include "game/explosion.h"
#include "game/score.h"

static bool was_shoved_to_it(const bw_game *game, const bw_player *victim, bw_cause cause)
{
    const bool hazard = cause == BW_CAUSE_FALL || cause == BW_CAUSE_LAVA ||
                        cause == BW_CAUSE_SLIME || cause == BW_CAUSE_PIT;
    return hazard && victim->last_push.by != BW_NONE &&
           bw_now(game) - victim->last_push.time_ms <= game->rules->scoring.push_credit_ms;
}

static bw_event obituary(const bw_game *game, const bw_player *victim, const bw_damage *damage)
{
    bw_event event = bw_event_of(game, BW_EVENT_DEATH, damage->attacker, victim->self.body.origin);
    event.victim = victim->seat;
    event.cause = damage->cause;
    event.splash = damage->splash;
    if (damage->shot) {
        event.weapon = damage->shot->weapon;
    } else if (was_shoved_to_it(game, victim, damage->cause)) {
        event.actor = victim->last_push.by;
        event.weapon = victim->last_push.weapon;
    } else if (damage->attacker == victim->seat && damage->cause != BW_CAUSE_BLAST &&
               damage->cause != BW_CAUSE_SUICIDE) {
        /* Crushed by a door of one's own opening. */
        event.actor = BW_NONE;
    }
    event.friendly = bw_is_mate(game, event.actor, victim->seat);
    return event;
}

static void lose_holdable(bw_game *game, bw_player *player, bool gibbed)
{
    bw_inventory *inventory = &player->self.inventory;
    if (!inventory->has_holdable)
        return;
    inventory->has_holdable = false;
    const bw_item *item = &game->tables->items[inventory->holdable];
    if (item->effect == BW_EFFECT_BLAST && item->blast.fuse_ms > 0 && !gibbed)
        bw_explosion_start(game, player, item, item->blast.fuse_ms);
}

void bw_kill(bw_game *game, bw_player *victim, const bw_damage *damage)
{
    const bw_event event = obituary(game, victim, damage);
    bw_emit(game, &event);
    bw_player_sound(game, victim, BW_SOUND_DEATH, event.actor);
    bw_score_death(game, victim, event.actor);
    bw_drops_scatter(game, victim);
    BW_MODE_HOOK(let_go, game, victim, false);
    lose_holdable(game, victim,
                  damage->lethal || victim->self.inventory.health <= -game->rules->health.gibbed);

    bw_self *self = &victim->self;
    self->alive = false;
    self->body.velocity = bw_v3(0, 0, 0);
    memset(self->inventory.powerup_until_ms, 0, sizeof self->inventory.powerup_until_ms);
    self->inventory.has_rune = false;
    bw_player_unhook(victim);
    victim->firing = false;
    victim->lives -= game->world.round.phase == BW_ROUND_ON;
    victim->died_ms = bw_now(game);
    bw_player_link(game, victim);
}
