#include "game/spawn.h"

#include "game/events.h"
#include "game/relay.h"
#include "game/spawn_point.h"
#include "game/teleport.h"
#include "game/weapon.h"

static void issue_kit(const bw_tables *tables, bw_inventory *inventory)
{
    inventory->health = tables->rules.spawning.health;
    inventory->armour = tables->rules.spawning.armour;
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        inventory->holds[i] = weapon->starting;
        inventory->ammo[i] = bw_supplied_ammo(weapon, false);
    }
}

void bw_spawn_player(bw_game *game, bw_player *player)
{
    const bw_rules *rules = game->rules;
    const int32_t now = bw_now(game);
    const bw_spawn *point = bw_spawn_choose(game, player);
    const bw_body body = { .origin = point->pose.origin,
                           .stagger = rules->spawning.stagger_ms > 0 ? BW_KNOCKED : BW_STEADY,
                           .stagger_ms = rules->spawning.stagger_ms };
    const bw_player reborn = {
        .self = { .alive = true,
                  .body = body,
                  .inventory.handicap = player->self.inventory.handicap,
                  .warps = player->self.warps,
                  .hits = player->self.hits },
        .seat = player->seat,
        .role = player->role,
        .team = player->team,
        .is_bot = player->is_bot,
        .clip_mask = player->clip_mask,
        .score = player->score,
        .lives = player->lives,
        .latched = true,
        .died_ms = player->died_ms,
        .protected_until_ms = now + rules->spawning.protection_ms,
        .pulse_due_ms = now + rules->health.pulse_ms,
        .air_until_ms = now + rules->hazards.air_ms,
        .last_push = { .by = BW_NONE, .weapon = BW_NONE },
    };
    *player = reborn;
    issue_kit(game->tables, &player->self.inventory);
    /* As in the real game, a round gives everyone the same start. */
    if (!game->level->mode->has_rounds)
        player->self.inventory.health =
            bw_handicapped_health(rules, &player->self.inventory, rules->spawning.health);
    bw_weapon_raise_best(game, player);
    bw_arrive(game, player, point->pose.facing, BW_EVENT_SPAWN);

    /* The point may hand out a better weapon. */
    bw_signal_all(game, point->targets, player->seat);
    bw_signals_deliver(game);
    bw_weapon_raise_best(game, player);
}
