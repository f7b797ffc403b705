#include "game/drop.h"

#include <string.h>

#include "game/events.h"
#include "game/pickup.h"

enum { SECOND_MS = 1000 };

void bw_drop_remove(bw_game *game, int32_t drop)
{
    const size_t later = (size_t)(--game->world.drop_count - drop);
    memmove(&game->drops[drop], &game->drops[drop + 1], later * sizeof *game->drops);
    memmove(&game->drop_states[drop], &game->drop_states[drop + 1],
            later * sizeof *game->drop_states);
}

bw_drop_state bw_drop_toss(bw_game *game, const bw_player *player, float turn, int32_t life_ms)
{
    const bw_rules *rules = game->rules;
    const bw_vec3 outward = bw_forward((bw_angles){ .yaw = player->self.view.yaw + turn });
    const float lift = rules->pickups.toss_lift +
                       rules->pickups.toss_lift_spread * bw_random_between(&game->random, -1, 1);
    return (bw_drop_state){ .velocity =
                                bw_raised(bw_scale(outward, rules->pickups.toss_speed), lift),
                            .ground = BW_NONE,
                            .gone_ms = bw_now(game) + life_ms };
}

static void toss(bw_game *game, const bw_player *player, int32_t item, int32_t count, float turn)
{
    if (item == BW_NONE)
        return;
    /* There is room for every death, but people can leave and come back faster than they die. */
    if (game->world.drop_count == game->drop_capacity)
        bw_drop_remove(game, 0);
    const int32_t drop = game->world.drop_count++;
    game->drops[drop] = (bw_drop){ bw_next_id(game), item, player->self.body.origin };
    game->drop_states[drop] =
        bw_drop_toss(game, player, turn, game->rules->pickups.dropped_life_ms);
    game->drop_states[drop].count = count;
    bw_event event = bw_event_of(game, BW_EVENT_DROP, player->seat, player->self.body.origin);
    event.item = item;
    bw_emit(game, &event);
}

/** The pickup that bears the weapon's name, or else the first that gives it. */
static int32_t item_of_weapon(const bw_tables *tables, int32_t weapon)
{
    int32_t found = BW_NONE;
    for (int32_t i = 0; i < tables->item_count; i++) {
        const bw_item *item = &tables->items[i];
        if (item->kind == BW_ITEM_WEAPON && item->weapon == weapon &&
            (found == BW_NONE || strcmp(item->name, tables->weapons[weapon].name) == 0))
            found = i;
    }
    return found;
}

static int32_t item_of_powerup(const bw_tables *tables, bw_powerup powerup)
{
    for (int32_t i = 0; i < tables->item_count; i++)
        if (tables->items[i].kind == BW_ITEM_POWERUP && tables->items[i].powerup == powerup)
            return i;
    return BW_NONE;
}

void bw_drops_scatter(bw_game *game, const bw_player *player)
{
    const bw_tables *tables = game->tables;
    const bw_inventory *inventory = &player->self.inventory;
    const int32_t weapon = player->self.weapon;
    if (weapon != BW_NONE && tables->weapons[weapon].drops &&
        inventory->ammo[weapon] >= tables->weapons[weapon].ammo_per_shot)
        toss(game, player, item_of_weapon(tables, weapon), 0, 0);

    float turn = 0;
    for (int32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++) {
        const int32_t left_ms = inventory->powerup_until_ms[powerup] - bw_now(game);
        if (left_ms <= 0 || !game->rules->pickups.drop_powerups)
            continue;
        turn += game->rules->pickups.toss_turn;
        toss(game, player, item_of_powerup(tables, (bw_powerup)powerup),
             bw_imax(left_ms / SECOND_MS, 1), turn);
    }
}

void bw_drop_fall(const bw_game *game, bw_vec3 *origin, bw_drop_state *drop_state)
{
    if (drop_state->ground != BW_NONE)
        return;
    const float step = bw_seconds(BW_TICK_MS);
    const bw_vec3 faster = bw_raised(drop_state->velocity, -game->rules->movement.gravity * step);
    const bw_vec3 to = bw_advance(*origin, bw_between(drop_state->velocity, faster, 0.5F), step);
    const bw_scene scene = bw_scene_without(game, BW_NONE);
    const bw_hit hit = bw_trace_box(&scene, *origin, to, bw_item_box(), BW_SOLID | BW_PLAYER_CLIP);
    *origin = hit.end;
    drop_state->velocity = faster;
    if (hit.solid == BW_NONE)
        return;

    drop_state->velocity = bw_v3(0, 0, 0);
    if (bw_contents_at(scene.map, *origin, BW_NO_DROP))
        drop_state->gone_ms = 0;
    else if (hit.normal.z > 0 || hit.stays_inside)
        drop_state->ground = hit.solid;
}

void bw_drops_step(bw_game *game)
{
    for (int32_t drop = game->world.drop_count - 1; drop >= 0; drop--) {
        bw_drop_state *drop_state = &game->drop_states[drop];
        bw_drop_fall(game, &game->drops[drop].origin, drop_state);
        if (drop_state->gone_ms <= bw_now(game))
            bw_drop_remove(game, drop);
    }
}

void bw_drops_touch(bw_game *game, bw_player *player)
{
    /* The reach turned inside out: where an item would have to be. */
    const bw_box reach = bw_item_reach(game->rules, bw_v3(0, 0, 0));
    const bw_vec3 origin = player->self.body.origin;
    const bw_box within = { bw_sub(origin, reach.max), bw_sub(origin, reach.min) };
    for (int32_t drop = game->world.drop_count - 1; drop >= 0; drop--)
        if (bw_box_holds(within, game->drops[drop].origin) &&
            bw_item_collect(game, player, game->drops[drop].item, game->drop_states[drop].count,
                            BW_NONE))
            bw_drop_remove(game, drop);
}
