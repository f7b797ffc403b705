#include "match/style.h"

#include <string.h>

/* The definitions of the figures. They are fixed so that figures compare between packs, and
 * docs/arena.md states them. */
enum { CAMP_MS = 3000, CAMP_DISTANCE = 128, FIGHT_MS = 2000, LURK_MS = 500, AMBUSH_MS = 3000 };
static const float still_share = 0.1F, hurt_share = 0.5F, big_share = 0.5F;
/* Upward speeds, as multiples of a jump's. A jump pad or a blast gives more than a jump. */
static const float least_jump = 0.5F, most_jump = 1.05F, least_rocket_jump = 1.5F;

#define FIGURE(key, label, heading, is_share, ...) { #key, heading, is_share },
const bw_style_figure bw_style_figures[BW_STYLE_COUNT] = { BW_STYLE_FIGURES(FIGURE) };

#define READING(key, label, heading, is_share, part, whole, unit) \
    { (double)counts->part, (double)counts->whole / (unit) },
bw_style_reading bw_style_read(const bw_style_counts *counts, bw_style_id figure)
{
    const bw_style_reading readings[] = { BW_STYLE_FIGURES(READING) };
    return readings[figure];
}

void bw_style_add(bw_style_counts *sum, const bw_style_counts *more)
{
    int64_t totals[sizeof *sum / sizeof(int64_t)], extras[BW_COUNT(totals)];
    memcpy(totals, sum, sizeof totals);
    memcpy(extras, more, sizeof extras);
    for (int32_t i = 0; i < BW_COUNT(totals); i++)
        totals[i] += extras[i];
    memcpy(sum, totals, sizeof totals);
}

void bw_styles_bind(bw_styles *styles, const bw_tables *tables)
{
    const int32_t normal = tables->rules.health.normal;
    styles->run_speed = tables->rules.movement.run_speed;
    styles->jump_speed = tables->rules.movement.jump_speed;
    styles->normal_health = normal;
    for (int32_t i = 0; i < tables->item_count; i++) {
        const bw_item *item = &tables->items[i];
        const bool toughens =
            item->kind == BW_ITEM_ARMOUR || (item->kind == BW_ITEM_HEALTH && item->limit > normal);
        styles->is_big[i] = item->kind == BW_ITEM_POWERUP ||
                            (toughens && (float)item->amount >= big_share * (float)normal);
    }
}

static bool is_between_enemies(const bw_event *event)
{
    return event->actor != BW_NONE && event->actor != event->victim && !event->friendly;
}

static void note_damage(bw_styles *styles, const bw_event *event)
{
    bw_style_watch *victim = &styles->players[event->victim];
    victim->was_pushed |= event->cause == BW_CAUSE_WEAPON;
    victim->was_blasted |= event->actor == event->victim && event->splash;
    if (!is_between_enemies(event) || event->cause != BW_CAUSE_WEAPON)
        return;
    bw_style_watch *actor = &styles->players[event->actor];
    actor->counts.damage += event->amount;
    actor->counts.damage_range +=
        (int64_t)event->amount * bw_round(bw_distance(actor->origin, event->origin));
    actor->opponent = event->victim;
    victim->opponent = event->actor;
    actor->fights_until_ms = victim->fights_until_ms = event->time_ms + FIGHT_MS;
}

static void note_kill(bw_styles *styles, const bw_event *event)
{
    bw_style_watch *actor = &styles->players[event->actor];
    bw_style_watch *victim = &styles->players[event->victim];
    const bool avenges = actor->has_killer && actor->killer == event->victim;
    actor->counts.kills++;
    actor->counts.revenge_kills += avenges;
    actor->counts.ambush_kills += event->time_ms < actor->lurked_until_ms;
    actor->has_killer &= !avenges;
    victim->has_killer = true;
    victim->killer = event->actor;
}

static void note_spawn(bw_style_watch *player, bw_vec3 origin)
{
    *player = (bw_style_watch){ .counts = player->counts,
                                .origin = origin,
                                .spot = origin,
                                .was_pushed = true,
                                .has_killer = player->has_killer,
                                .killer = player->killer };
}

void bw_styles_event(bw_styles *styles, const bw_event *event)
{
    if (event->kind == BW_EVENT_DAMAGE) {
        note_damage(styles, event);
    } else if (event->kind == BW_EVENT_DEATH && is_between_enemies(event)) {
        note_kill(styles, event);
    } else if (event->kind == BW_EVENT_SPAWN) {
        note_spawn(&styles->players[event->actor], event->origin);
    } else if (event->kind == BW_EVENT_PICKUP && event->actor != BW_NONE) {
        styles->players[event->actor].counts.pickups++;
        styles->players[event->actor].counts.big_pickups += styles->is_big[event->item];
    }
}

/* Once a stay has lasted long enough to be camping, all of it counts. */
static void watch_stay(bw_style_watch *player)
{
    if (bw_distance_squared(player->origin, player->spot) > CAMP_DISTANCE * CAMP_DISTANCE) {
        player->spot = player->origin;
        player->stay_ms = 0;
    }
    player->stay_ms += BW_TICK_MS;
    if (player->stay_ms >= CAMP_MS)
        player->counts.camped_ms +=
            player->stay_ms - BW_TICK_MS < CAMP_MS ? player->stay_ms : BW_TICK_MS;
}

/* By speed alone, because someone who hops may never be on the ground when a tick ends. */
static void watch_jumps(const bw_styles *styles, bw_style_watch *player, float rise)
{
    const float jump = styles->jump_speed;
    if (player->was_blasted)
        player->counts.rocket_jumps += rise > least_rocket_jump * jump;
    else if (!player->was_pushed)
        player->counts.jumps +=
            rise > bw_max(player->rise, 0) + least_jump * jump && rise <= most_jump * jump;
    player->rise = rise;
    player->was_pushed = player->was_blasted = false;
}

static void watch_fight(const bw_styles *styles, bw_style_watch *player, const bw_player_view *own,
                        const bw_player_view *opponent)
{
    const float advance =
        bw_dot(own->velocity, bw_unit(bw_flat(bw_sub(opponent->origin, own->origin))));
    player->counts.fight_ms += BW_TICK_MS;
    player->counts.advance_ms += (int64_t)bw_round(advance) * BW_TICK_MS;
    if ((float)own->hidden.health > hurt_share * (float)styles->normal_health)
        return;
    player->counts.hurt_ms += BW_TICK_MS;
    player->counts.retreat_ms += advance < -still_share * styles->run_speed ? BW_TICK_MS : 0;
}

void bw_styles_tick(bw_styles *styles, const bw_snapshot *world)
{
    /* Waiting for a round to start is nobody's style. */
    if (bw_is_between_rounds(&world->round))
        return;
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        const bw_player_view *seen = &world->players[seat];
        bw_style_watch *player = &styles->players[seat];
        if (!seen->alive)
            continue;
        const float speed = bw_length(bw_flat(seen->velocity));
        player->origin = seen->origin;
        player->counts.alive_ms += BW_TICK_MS;
        player->counts.speed_ms += (int64_t)(speed * BW_TICK_MS);
        player->still_ms =
            speed < still_share * styles->run_speed ? player->still_ms + BW_TICK_MS : 0;
        if (player->still_ms >= LURK_MS)
            player->lurked_until_ms = world->time_ms + AMBUSH_MS;
        watch_stay(player);
        watch_jumps(styles, player, seen->velocity.z);
        if (world->time_ms < player->fights_until_ms && world->players[player->opponent].alive)
            watch_fight(styles, player, seen, &world->players[player->opponent]);
    }
}
