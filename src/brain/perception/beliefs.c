#include "base/memory.h"
#include "brain/mind.h"

/* Stands for never, with room to add a match's clock to it. */
enum { LONGEST_WAIT_MS = 1 << 28 };

void bw_beliefs_bind(bw_bot *bot)
{
    bot->beliefs.drop_count = 0;
    for (int32_t i = 0; i < bot->level->spot_count; i++)
        bot->beliefs.spots[i].item =
            bw_tables_item_for(bot->tables, bot->level->spots[i].classname);
}

void bw_beliefs_create(bw_bot *bot)
{
    bot->beliefs.spots = BW_NEW(bw_belief, bot->level->spot_count);
    bw_beliefs_bind(bot);
    for (int32_t i = 0; i < bot->level->spot_count; i++) {
        bw_belief *belief = &bot->beliefs.spots[i];
        if (belief->item != BW_NONE && bot->tables->items[belief->item].kind == BW_ITEM_POWERUP) {
            belief->earliest_ms = bot->tables->rules.powerups.earliest_ms;
            belief->latest_ms = bot->tables->rules.powerups.latest_ms;
        }
    }
}

/* How long an item may take to wear off. Wounds seldom let the ebb run its course, so this is no
 * longer than the bot expects anything to go untouched. */
static int32_t wearing_ms(const bw_bot *bot, int32_t item)
{
    const bw_rules *rules = &bot->tables->rules;
    if (item == BW_NONE || !bot->tables->items[item].wears_off)
        return 0;
    const bw_item *row = &bot->tables->items[item];
    const int32_t extra = bw_imax(bw_imin(row->amount, row->limit - rules->health.normal), 0);
    const float pulses = (float)extra / (float)bw_imax(rules->health.ebb, 1);
    return bw_round(
        bw_min(pulses * (float)rules->health.pulse_ms, (float)bot->skill.items.lying_time_ms));
}

static int32_t respawn_ms(const bw_bot *bot, int32_t spot)
{
    const int32_t own = bot->level->spots[spot].wait_ms;
    const int32_t item = bot->beliefs.spots[spot].item;
    /* A rune is away for a life, and nobody knows how long that will be. */
    if (item != BW_NONE && bot->tables->items[item].kind == BW_ITEM_RUNE)
        return bot->skill.items.horizon_ms;
    if (own < 0 || item == BW_NONE)
        return LONGEST_WAIT_MS;
    return bw_imin(own ? own : bot->tables->items[item].respawn_ms, LONGEST_WAIT_MS);
}

void bw_beliefs_note_seen(bw_bot *bot, int32_t spot, bool there)
{
    bw_belief *belief = &bot->beliefs.spots[spot];
    const int32_t time_ms = bot->now.time_ms;
    belief->looked_ms = time_ms;
    if (there) {
        belief->earliest_ms = belief->latest_ms = time_ms;
        belief->timed = false;
        return;
    }
    if (belief->latest_ms + BW_TICK_MS < time_ms || belief->latest_ms == belief->earliest_ms) {
        if (belief->item != BW_NONE && belief->latest_ms > 0)
            bw_traffic_note_missing_item(bot, bot->level->spots[spot].origin);
        belief->latest_ms = time_ms + respawn_ms(bot, spot) + wearing_ms(bot, belief->item);
        belief->timed = false;
    }
    belief->earliest_ms = bw_imin(bw_imax(belief->earliest_ms, time_ms), belief->latest_ms - 1);
}

/* In kills. Weapons and ammo are not worth the effort. */
static float importance_of(const bw_bot *bot, int32_t spot)
{
    const int32_t item = bot->beliefs.spots[spot].item;
    if (item == BW_NONE)
        return 0;
    const bw_item *row = &bot->tables->items[item];
    const bool lasts = (row->kind == BW_ITEM_HEALTH || row->kind == BW_ITEM_ARMOUR) &&
                       row->limit > bot->tables->rules.health.normal;
    return row->value + (lasts ? (float)row->amount / bw_enemy_health(bot, BW_NONE) : 0);
}

static void set_window(const bw_bot *bot, int32_t spot, int32_t due_ms, bw_belief *belief)
{
    const int32_t wait_ms = respawn_ms(bot, spot);
    const float error = belief->timed ? bot->skill.items.timing_error : bot->skill.items.vagueness;
    const int32_t doubt_ms = bw_imin(bw_round((float)wait_ms * error / 2) +
                                         bot->level->spots[spot].random_ms + BW_TICK_MS,
                                     wait_ms);
    belief->earliest_ms = due_ms - doubt_ms;
    belief->latest_ms = due_ms + doubt_ms;
}

/* If it is already timing all that it can, it drops the least important, if that is less than this
 * one. */
static bool start_timing(bw_bot *bot, int32_t spot)
{
    int32_t used = 0;
    int32_t least = spot;
    for (int32_t i = 0; i < bot->level->spot_count; i++) {
        const bw_belief *belief = &bot->beliefs.spots[i];
        if (i != spot && belief->timed && belief->latest_ms > bot->now.time_ms) {
            used++;
            least = importance_of(bot, i) < importance_of(bot, least) ? i : least;
        }
    }
    if (used < bot->skill.items.timed || least == spot)
        return used < bot->skill.items.timed;
    bw_belief *lost = &bot->beliefs.spots[least];
    lost->timed = false;
    set_window(bot, least, lost->earliest_ms / 2 + lost->latest_ms / 2, lost);
    return true;
}

void bw_beliefs_note_taken(bw_bot *bot, int32_t spot)
{
    bw_belief *belief = &bot->beliefs.spots[spot];
    belief->timed = importance_of(bot, spot) > 0 && start_timing(bot, spot);
    set_window(bot, spot, bot->now.time_ms + respawn_ms(bot, spot), belief);
    belief->latest_ms += wearing_ms(bot, belief->item);
    belief->looked_ms = bot->now.time_ms;
}

bool bw_beliefs_is_gone_for_now(const bw_bot *bot, int32_t spot, int32_t until_ms)
{
    const bw_belief *belief = &bot->beliefs.spots[spot];
    return belief->looked_ms == bot->now.time_ms && belief->latest_ms > until_ms;
}

float bw_beliefs_chance(const bw_bot *bot, int32_t spot, int32_t arrival_ms)
{
    const bw_belief *belief = &bot->beliefs.spots[spot];
    const bw_team team = bot->level->spots[spot].team;
    if (team != BW_TEAM_NONE && team != bot->team.side && belief->item != BW_NONE &&
        bot->tables->items[belief->item].kind == BW_ITEM_RUNE)
        return 0;
    /* Only an item that is known to be due is worth waiting for. */
    const int32_t patience_ms = bot->skill.items.patience_ms;
    const int32_t last_ms =
        arrival_ms + (belief->latest_ms <= arrival_ms + bw_round(bot->skill.items.sure_within *
                                                                 (float)patience_ms)
                          ? patience_ms
                          : 0);
    if (last_ms < belief->earliest_ms)
        return 0;
    const float back = last_ms >= belief->latest_ms
                           ? 1
                           : (float)(last_ms - belief->earliest_ms) /
                                 (float)(belief->latest_ms - belief->earliest_ms);
    /* Left unwatched, an item is taken and comes back over and over, and lies there this share of
     * the time. */
    const float lying = (float)bot->skill.items.lying_time_ms;
    const float usual = lying / (lying + (float)respawn_ms(bot, spot));
    const int32_t since_ms = belief->earliest_ms / 2 + bw_imin(belief->latest_ms, arrival_ms) / 2;
    const float unwatched = (float)bw_imax(arrival_ms - since_ms, 0);
    return back * bw_mix(usual, 1, lying / (lying + unwatched));
}

static int32_t drop_index(const bw_beliefs *beliefs, int32_t id)
{
    for (int32_t i = 0; i < beliefs->drop_count; i++)
        if (beliefs->drops[i].id == id)
            return i;
    return BW_NONE;
}

static int32_t room_for_drop(bw_beliefs *beliefs)
{
    if (beliefs->drop_count < BW_SEEN_DROPS)
        return beliefs->drop_count++;
    int32_t oldest = 0;
    for (int32_t i = 1; i < BW_SEEN_DROPS; i++)
        if (beliefs->drops[i].seen_ms < beliefs->drops[oldest].seen_ms)
            oldest = i;
    return oldest;
}

void bw_beliefs_note_drop(bw_bot *bot, const bw_drop *drop)
{
    const bw_nav *nav = bot->nav;
    int32_t index = drop_index(&bot->beliefs, drop->id);
    const bool fresh = index == BW_NONE;
    if (fresh) {
        const int32_t weapon = bot->tables->items[drop->item].weapon;
        if (weapon == BW_NONE || !bot->now.self->inventory.holds[weapon])
            bot->plan.review_ms = 0;
        index = room_for_drop(&bot->beliefs);
        bot->beliefs.drops[index] =
            (bw_seen_drop){ drop->id, drop->item, .first_ms = bot->now.time_ms };
    }
    bw_seen_drop *seen = &bot->beliefs.drops[index];
    seen->seen_ms = bot->now.time_ms;
    if (!fresh && (seen->shunned || bw_distance_squared(seen->origin, drop->origin) == 0))
        return;
    seen->origin = drop->origin;
    seen->node = bw_nav_nearest(nav, drop->origin, 1, BW_NONE, 0);
    if (seen->node != BW_NONE && !bw_node_is_safe(&nav->nodes[seen->node]))
        seen->node = BW_NONE;
}

void bw_beliefs_forget_drop(bw_bot *bot, int32_t index)
{
    bot->beliefs.drops[index] = bot->beliefs.drops[--bot->beliefs.drop_count];
}

void bw_beliefs_shun_drop(bw_bot *bot, int32_t id)
{
    const int32_t index = drop_index(&bot->beliefs, id);
    if (index == BW_NONE)
        return;
    bot->beliefs.drops[index].shunned = true;
    bot->beliefs.drops[index].node = BW_NONE;
}

float bw_beliefs_drop_chance(const bw_bot *bot, int32_t id, int32_t arrival_ms)
{
    const int32_t index = drop_index(&bot->beliefs, id);
    if (index == BW_NONE || arrival_ms - bot->beliefs.drops[index].first_ms >
                                bot->tables->rules.pickups.dropped_life_ms)
        return 0;
    /* It does not come back. */
    const float lying = (float)bot->skill.items.lying_time_ms * bot->skill.items.dropped_time;
    return lying / (lying + (float)(arrival_ms - bot->beliefs.drops[index].seen_ms));
}
