#include "game/spot.h"

#include "game/events.h"
#include "game/pickup.h"

enum { SECOND_MS = 1000 };

static void set_lying(bw_game *game, int32_t spot, bool lying)
{
    game->spots[spot].lying = lying;
    game->stocked[spot] = lying && game->spots[spot].item != BW_NONE;
}

static void schedule(bw_game *game, int32_t spot, int32_t wait_ms)
{
    game->spots[spot].due_ms = bw_after(bw_now(game), wait_ms);
    game->restock_ms = bw_imin(game->restock_ms, game->spots[spot].due_ms);
}

void bw_spots_bind(bw_game *game)
{
    for (int32_t spot = 0; spot < game->level->spot_count; spot++) {
        game->spots[spot].item =
            bw_tables_item_for(game->tables, game->level->spots[spot].classname);
        set_lying(game, spot, game->spots[spot].lying);
    }
}

static void schedule_first(bw_game *game, int32_t spot)
{
    const bw_rules *rules = game->rules;
    bw_spot_state *state = &game->spots[spot];
    state->fresh =
        state->item == BW_NONE || game->tables->items[state->item].kind != BW_ITEM_POWERUP;
    if (state->fresh) {
        schedule(game, spot, rules->pickups.appear_ms);
        return;
    }
    const float wait_ms = bw_random_between(&game->random, (float)rules->powerups.earliest_ms,
                                            (float)rules->powerups.latest_ms);
    schedule(game, spot, bw_round(wait_ms));
}

void bw_spots_start(bw_game *game)
{
    bw_spots_bind(game);
    for (int32_t i = 0; i < game->level->spot_count; i++) {
        const bw_spot *spot = &game->level->spots[i];
        game->spots[i].origin = spot->origin;
        game->spots[i].due_ms = BW_NEVER;
        game->spots[i].holder = BW_NONE;
        if (spot->carrier != BW_NONE) {
            game->spots[i].next_cargo = game->movers[spot->carrier].cargo;
            game->movers[spot->carrier].cargo = i;
        }
        if (!spot->waits && !spot->gift && (spot->group == BW_NONE || spot->group == i))
            schedule_first(game, i);
    }
}

/** Any member of the spot's item team that the tables have an item for. */
static int32_t draw_member(bw_game *game, int32_t spot)
{
    const int32_t group = game->level->spots[spot].group;
    if (group == BW_NONE)
        return spot;
    int32_t seen = 0;
    for (int32_t i = group; i < game->level->spot_count; i++)
        if (game->level->spots[i].group == group && game->spots[i].item != BW_NONE &&
            bw_random_below(&game->random, ++seen) == 0)
            spot = i;
    return spot;
}

void bw_spot_restock(bw_game *game, int32_t spot)
{
    const bool fresh = game->spots[spot].fresh;
    game->spots[spot].fresh = game->spots[spot].wearing_off = false;
    game->spots[spot].due_ms = BW_NEVER;
    if (!fresh)
        spot = draw_member(game, spot);
    const bw_spot_state *state = &game->spots[spot];
    if (state->lying || state->holder != BW_NONE || game->level->spots[spot].gift)
        return;
    set_lying(game, spot, true);
    if (state->item == BW_NONE)
        return;

    bw_event event = bw_event_of(game, BW_EVENT_RESTOCK, BW_NONE, state->origin);
    event.item = state->item;
    bw_emit(game, &event);
    if (!fresh)
        bw_sound_at(game, (bw_sound){ BW_SOUND_RESPAWN, BW_NONE, spot, state->origin });
}

static void return_rune(bw_game *game, int32_t spot)
{
    bw_spot_state *state = &game->spots[spot];
    state->holder = BW_NONE;
    game->held_rune_count--;
    schedule(game, spot, state->item == BW_NONE ? 0 : game->tables->items[state->item].respawn_ms);
}

/* However the holder lost it: by dying, by leaving, or to a new round. */
static void return_lost_runes(bw_game *game)
{
    for (int32_t spot = 0; game->held_rune_count > 0 && spot < game->level->spot_count; spot++) {
        const bw_spot_state *state = &game->spots[spot];
        if (state->holder == BW_NONE)
            continue;
        const bw_inventory *inventory = &game->players[state->holder].self.inventory;
        if (!inventory->has_rune || inventory->rune != state->item)
            return_rune(game, spot);
    }
}

static int32_t respawn_time(bw_game *game, const bw_spot *spot, const bw_item *item)
{
    if (spot->wait_ms < 0)
        return BW_NEVER;
    const int32_t usual_ms = spot->wait_ms > 0 ? spot->wait_ms : item->respawn_ms;
    if (spot->random_ms == 0)
        return usual_ms;
    return bw_imax(bw_vary(game, usual_ms, spot->random_ms) / SECOND_MS, 1) * SECOND_MS;
}

/** Starts the wait for a taken item, or else looks at its taker again in the next tick. */
static void await_return(bw_game *game, int32_t spot)
{
    bw_spot_state *state = &game->spots[spot];
    const bw_item *item = state->item == BW_NONE ? NULL : &game->tables->items[state->item];
    const bw_self *taker = &game->players[state->taker].self;
    state->wearing_off =
        item && item->wears_off && taker->alive &&
        taker->inventory.health > bw_handicapped(&taker->inventory, game->rules->health.normal);
    schedule(game, spot,
             state->wearing_off || !item ? BW_TICK_MS
                                         : respawn_time(game, &game->level->spots[spot], item));
}

void bw_spots_step(bw_game *game)
{
    return_lost_runes(game);
    if (bw_now(game) < game->restock_ms)
        return;
    game->restock_ms = BW_NEVER;
    for (int32_t spot = 0; spot < game->level->spot_count; spot++) {
        if (game->spots[spot].wearing_off)
            await_return(game, spot);
        else if (game->spots[spot].due_ms <= bw_now(game))
            bw_spot_restock(game, spot);
        game->restock_ms = bw_imin(game->restock_ms, game->spots[spot].due_ms);
    }
}

void bw_spot_touch(bw_game *game, int32_t spot, bw_player *player)
{
    bw_spot_state *state = &game->spots[spot];
    const bw_spot *place = &game->level->spots[spot];
    if (!game->stocked[spot])
        return;
    const bool is_rune = game->tables->items[state->item].kind == BW_ITEM_RUNE;
    if ((is_rune && !bw_admits(game, place->team, player->seat)) ||
        !bw_box_holds(bw_item_reach(game->rules, state->origin), player->self.body.origin) ||
        !bw_item_collect(game, player, state->item, place->count, spot))
        return;
    set_lying(game, spot, false);
    if (is_rune) {
        state->holder = player->seat;
        game->held_rune_count++;
    } else {
        state->taker = player->seat;
        await_return(game, spot);
    }
    bw_signal_all(game, place->targets, player->seat);
}
