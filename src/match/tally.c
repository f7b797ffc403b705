#include "match/tally.h"

#include <stdlib.h>
#include <string.h>

/* The definition of a stall: alive this long without getting this far from one spot. It is fixed so
 * that figures compare between packs, and with other bots. */
enum { STALL_MS = 5000, STALL_DISTANCE = 64 };

static int32_t weapon_row(bw_tally *tally, const char *name)
{
    for (int32_t row = 0; row < tally->weapons.count; row++)
        if (strcmp(tally->weapons.items[row].name, name) == 0)
            return row;
    BW_PUSH(tally->weapons, (bw_weapon_tally){ .name = bw_pool_string(&tally->names, name) });
    return tally->weapons.count - 1;
}

static int32_t item_row(bw_tally *tally, const char *name)
{
    for (int32_t row = 0; row < tally->items.count; row++)
        if (strcmp(tally->items.items[row].name, name) == 0)
            return row;
    BW_PUSH(tally->items, (bw_item_tally){ .name = bw_pool_string(&tally->names, name) });
    return tally->items.count - 1;
}

void bw_tally_bind(bw_tally *tally, const bw_tables *tables)
{
    for (int32_t i = 0; i < tables->weapon_count; i++)
        tally->weapon_rows[i] = weapon_row(tally, tables->weapons[i].name);
    for (int32_t i = 0; i < tables->item_count; i++)
        tally->item_rows[i] = item_row(tally, tables->items[i].name);
    bw_styles_bind(&tally->styles, tables);
}

static bw_weapon_tally *weapon_of(bw_tally *tally, int32_t weapon)
{
    return &tally->weapons.items[tally->weapon_rows[weapon]];
}

static void count_damage(bw_tally *tally, const bw_event *event)
{
    tally->players[event->victim].damage_taken += event->amount;
    if (event->actor == BW_NONE || event->actor == event->victim || event->friendly)
        return;
    tally->players[event->actor].damage_dealt += event->amount;
    if (event->weapon != BW_NONE)
        weapon_of(tally, event->weapon)->damage += event->amount;
}

static void count_kill(bw_tally *tally, const bw_event *event)
{
    bw_player_tally *actor = &tally->players[event->actor];
    bw_player_tally *victim = &tally->players[event->victim];
    actor->kills++;
    actor->exchanges.kills[bw_round(victim->level * 10)] += victim->level > 0;
    victim->exchanges.deaths[bw_round(actor->level * 10)] += actor->level > 0;
    if (event->cause == BW_CAUSE_WEAPON) {
        weapon_of(tally, event->weapon)->kills++;
        weapon_of(tally, event->weapon)->kills_by[event->actor]++;
    } else if (event->weapon != BW_NONE) {
        weapon_of(tally, event->weapon)->push_kills++;
    }
}

static void count_death(bw_tally *tally, const bw_event *event)
{
    bw_player_tally *victim = &tally->players[event->victim];
    victim->deaths++;
    tally->deaths_by[event->cause]++;
    if (event->actor == BW_NONE) {
        victim->world_deaths++;
    } else if (event->actor == event->victim) {
        victim->suicides++;
        if (event->weapon != BW_NONE)
            weapon_of(tally, event->weapon)->suicides++;
    } else if (event->friendly) {
        tally->players[event->actor].team_kills++;
    } else {
        count_kill(tally, event);
    }
}

static void count_deed(bw_tally *tally, bw_player_tally *actor, const bw_event *event)
{
    if (event->kind == BW_EVENT_SHOT) {
        actor->shots++;
        weapon_of(tally, event->weapon)->shots++;
    } else if (event->kind == BW_EVENT_HIT) {
        actor->hits++;
        weapon_of(tally, event->weapon)->hits++;
    } else if (event->kind == BW_EVENT_PICKUP) {
        actor->pickups++;
        tally->items.items[tally->item_rows[event->item]].pickups++;
    } else if (event->kind == BW_EVENT_USE) {
        tally->items.items[tally->item_rows[event->item]].uses++;
    } else if (event->kind == BW_EVENT_FLAG_TAKEN) {
        actor->flag_pickups++;
    } else if (event->kind == BW_EVENT_FLAG_RETURNED) {
        actor->flag_returns++;
    } else if (event->kind == BW_EVENT_FLAG_CAPTURED) {
        actor->captures++;
    } else if (event->kind == BW_EVENT_OBJECTIVE) {
        actor->flag_pickups += event->deed == BW_DEED_TAKE;
        actor->flag_returns += event->deed == BW_DEED_RETURN;
        actor->captures += event->deed == BW_DEED_SCORE ? event->amount : 0;
    } else if (event->kind == BW_EVENT_SCORE) {
        actor->score += event->amount;
    } else if (event->kind == BW_EVENT_SPAWN) {
        actor->anchor = event->origin;
        actor->anchored_ms = event->time_ms;
    }
}

void bw_tally_event(bw_tally *tally, const bw_event *event)
{
    bw_styles_event(&tally->styles, event);
    if (event->kind == BW_EVENT_DAMAGE)
        count_damage(tally, event);
    else if (event->kind == BW_EVENT_DEATH)
        count_death(tally, event);
    else if (event->kind == BW_EVENT_ROUND_ENDED)
        tally->rounds++;
    else if (event->actor != BW_NONE)
        count_deed(tally, &tally->players[event->actor], event);
}

void bw_tally_tick(bw_tally *tally, const bw_snapshot *world)
{
    bw_styles_tick(&tally->styles, world);
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        const bw_player_view *seen = &world->players[seat];
        bw_player_tally *player = &tally->players[seat];
        if (!seen->alive)
            continue;
        player->alive_ms += BW_TICK_MS;
        if (seen->weapon != BW_NONE)
            weapon_of(tally, seen->weapon)->held_ms += BW_TICK_MS;
        if (bw_distance_squared(seen->origin, player->anchor) >= STALL_DISTANCE * STALL_DISTANCE) {
            player->anchor = seen->origin;
            player->anchored_ms = world->time_ms;
        } else if (world->time_ms - player->anchored_ms > STALL_MS) {
            player->stalled_ms += BW_TICK_MS;
            player->longest_stall_ms =
                bw_imax(player->longest_stall_ms, world->time_ms - player->anchored_ms);
        }
    }
}

int32_t bw_tally_favourite(const bw_tally *tally, int32_t seat)
{
    int32_t favourite = BW_NONE, most = 0;
    for (int32_t row = 0; row < tally->weapons.count; row++) {
        if (tally->weapons.items[row].kills_by[seat] > most) {
            most = tally->weapons.items[row].kills_by[seat];
            favourite = row;
        }
    }
    return favourite;
}

bw_style_counts bw_tally_style(const bw_tally *tally, int32_t seat)
{
    const int32_t favourite = bw_tally_favourite(tally, seat);
    bw_style_counts counts = tally->styles.players[seat].counts;
    if (favourite != BW_NONE)
        counts.favourite_kills = tally->weapons.items[favourite].kills_by[seat];
    return counts;
}

void bw_tally_free(bw_tally *tally)
{
    free(tally->weapons.items);
    free(tally->items.items);
    bw_pool_free(&tally->names);
}
