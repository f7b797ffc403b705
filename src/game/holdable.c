#include "game/holdable.h"

#include "game/damage.h"
#include "game/events.h"
#include "game/explosion.h"
#include "game/portal.h"
#include "game/teleport.h"

static void take_effect(bw_game *game, bw_player *player, const bw_item *item)
{
    switch (item->effect) {
    case BW_EFFECT_NONE:
        break;
    case BW_EFFECT_HEAL:
        player->self.inventory.health =
            bw_handicapped_health(game->rules, &player->self.inventory, item->amount);
        break;
    case BW_EFFECT_TELEPORT:
        BW_MODE_HOOK(let_go, game, player, false);
        bw_teleport_to_spawn(game, player);
        break;
    case BW_EFFECT_BLAST:
        player->shielded_until_ms = 0;
        bw_explosion_start(game, player, item, 0);
        bw_damage_player(
            game, player,
            &(bw_damage){ .cause = BW_CAUSE_BLAST, .attacker = player->seat, .lethal = true });
        break;
    case BW_EFFECT_PORTAL:
        player->self.inventory.has_holdable = !bw_portal_place(game, player, item);
        break;
    case BW_EFFECT_SHIELD:
        player->shielded_until_ms = bw_now(game) + item->duration_ms;
        player->breach_ms = item->breach_ms;
        player->self.body.velocity = bw_v3(0, 0, 0);
        break;
    }
}

void bw_holdable_step(bw_game *game, bw_player *player, bool use)
{
    bw_inventory *inventory = &player->self.inventory;
    /* A button that is still down must not spend the next holdable as it is picked up. */
    player->use_held = player->use_held && use;
    if (!use || player->use_held || !inventory->has_holdable)
        return;
    const bw_item *item = &game->tables->items[inventory->holdable];
    if (item->effect == BW_EFFECT_HEAL &&
        inventory->health >= bw_handicapped_health(game->rules, inventory, item->amount))
        return;
    player->use_held = true;
    inventory->has_holdable = false;
    bw_event event = bw_event_of(game, BW_EVENT_USE, player->seat, player->self.body.origin);
    event.item = inventory->holdable;
    bw_emit(game, &event);
    take_effect(game, player, item);
}
