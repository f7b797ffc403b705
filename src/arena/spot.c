/* The items that a map lays out: when each is there, and when it comes back. */
#include "arena/state.h"

enum { SECOND_MS = 1000 };

static void set_lying(bw_arena *arena, int32_t spot, bool lying)
{
    arena->stocks[spot].lying = lying;
    arena->stocked[spot] = lying && arena->stocks[spot].item != BW_NONE;
}

static void schedule(bw_arena *arena, int32_t spot, int32_t wait_ms)
{
    arena->stocks[spot].due_ms = bw_after(bw_now(arena), wait_ms);
    arena->restock_ms = bw_imin(arena->restock_ms, arena->stocks[spot].due_ms);
}

void bw_spots_bind(bw_arena *arena)
{
    for (int32_t spot = 0; spot < arena->level->spot_count; spot++) {
        arena->stocks[spot].item =
            bw_tables_item_for(arena->tables, arena->level->spots[spot].classname);
        set_lying(arena, spot, arena->stocks[spot].lying);
    }
}

static void schedule_first(bw_arena *arena, int32_t spot)
{
    const bw_rules *rules = arena->rules;
    bw_stock *stock = &arena->stocks[spot];
    stock->fresh =
        stock->item == BW_NONE || arena->tables->items[stock->item].kind != BW_ITEM_POWERUP;
    if (stock->fresh) {
        schedule(arena, spot, rules->pickups.appear_ms);
        return;
    }
    const float wait_ms = bw_random_between(&arena->random, (float)rules->powerups.earliest_ms,
                                            (float)rules->powerups.latest_ms);
    schedule(arena, spot, bw_round(wait_ms));
}

void bw_spots_start(bw_arena *arena)
{
    bw_spots_bind(arena);
    for (int32_t i = 0; i < arena->level->spot_count; i++) {
        const bw_spot *spot = &arena->level->spots[i];
        arena->stocks[i].origin = spot->origin;
        arena->stocks[i].due_ms = BW_NEVER;
        if (spot->carrier != BW_NONE) {
            arena->stocks[i].next_cargo = arena->movers[spot->carrier].cargo;
            arena->movers[spot->carrier].cargo = i;
        }
        if (!spot->waits && !spot->gift && (spot->group == BW_NONE || spot->group == i))
            schedule_first(arena, i);
    }
}

/** Any member of the spot's item team that the tables have an item for. */
static int32_t draw_member(bw_arena *arena, int32_t spot)
{
    const int32_t group = arena->level->spots[spot].group;
    if (group == BW_NONE)
        return spot;
    int32_t seen = 0;
    for (int32_t i = group; i < arena->level->spot_count; i++)
        if (arena->level->spots[i].group == group && arena->stocks[i].item != BW_NONE &&
            bw_random_below(&arena->random, ++seen) == 0)
            spot = i;
    return spot;
}

void bw_spot_restock(bw_arena *arena, int32_t spot)
{
    const bool fresh = arena->stocks[spot].fresh;
    arena->stocks[spot].fresh = false;
    arena->stocks[spot].due_ms = BW_NEVER;
    if (!fresh)
        spot = draw_member(arena, spot);
    const bw_stock *stock = &arena->stocks[spot];
    if (stock->lying || arena->level->spots[spot].gift)
        return;
    set_lying(arena, spot, true);
    if (stock->item == BW_NONE)
        return;

    bw_event event = bw_event_of(arena, BW_EVENT_RESTOCK, BW_NONE, stock->origin);
    event.item = stock->item;
    bw_emit(arena, &event);
    if (!fresh)
        bw_sound_at(arena, (bw_sound){ BW_SOUND_RESPAWN, BW_NONE, spot, stock->origin });
}

void bw_spots_step(bw_arena *arena)
{
    if (bw_now(arena) < arena->restock_ms)
        return;
    arena->restock_ms = BW_NEVER;
    for (int32_t spot = 0; spot < arena->level->spot_count; spot++) {
        if (arena->stocks[spot].due_ms <= bw_now(arena))
            bw_spot_restock(arena, spot);
        arena->restock_ms = bw_imin(arena->restock_ms, arena->stocks[spot].due_ms);
    }
}

static int32_t respawn_time(bw_arena *arena, const bw_spot *spot, const bw_item *item)
{
    if (spot->wait_ms < 0)
        return BW_NEVER;
    const int32_t usual_ms = spot->wait_ms > 0 ? spot->wait_ms : item->respawn_ms;
    if (spot->random_ms == 0)
        return usual_ms;
    return bw_imax(bw_vary(arena, usual_ms, spot->random_ms) / SECOND_MS, 1) * SECOND_MS;
}

void bw_spot_touch(bw_arena *arena, int32_t spot, bw_player *player)
{
    const bw_stock *stock = &arena->stocks[spot];
    const bw_spot *place = &arena->level->spots[spot];
    if (!arena->stocked[spot] ||
        !bw_box_holds(bw_item_reach(arena->rules, stock->origin), player->self.body.origin) ||
        !bw_item_collect(arena, player, stock->item, place->count, spot))
        return;
    set_lying(arena, spot, false);
    schedule(arena, spot, respawn_time(arena, place, &arena->tables->items[stock->item]));
    bw_signal_all(arena, place->targets, player->seat);
}
