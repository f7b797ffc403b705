/* Beliefs about dropped items, which belong to no cluster. */
#include "brain/mind.h"

static int32_t index_of(const bw_beliefs *beliefs, int32_t id)
{
    for (int32_t i = 0; i < beliefs->drop_count; i++)
        if (beliefs->drops[i].id == id)
            return i;
    return BW_NONE;
}

static int32_t make_room(bw_beliefs *beliefs)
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
    int32_t index = index_of(&bot->beliefs, drop->id);
    const bool fresh = index == BW_NONE;
    if (fresh) {
        const int32_t weapon = bot->tables->items[drop->item].weapon;
        if (weapon == BW_NONE || !bot->now.self->inventory.holds[weapon])
            bot->plan.review_ms = 0;
        index = make_room(&bot->beliefs);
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
    const int32_t index = index_of(&bot->beliefs, id);
    if (index == BW_NONE)
        return;
    bot->beliefs.drops[index].shunned = true;
    bot->beliefs.drops[index].node = BW_NONE;
}

float bw_beliefs_drop_chance(const bw_bot *bot, int32_t id, int32_t arrival_ms)
{
    const int32_t index = index_of(&bot->beliefs, id);
    if (index == BW_NONE || arrival_ms - bot->beliefs.drops[index].first_ms >
                                bot->tables->rules.pickups.dropped_life_ms)
        return 0;
    /* It does not come back. */
    const float lying = (float)bot->skill.items.lying_time_ms * bot->skill.items.dropped_time;
    return lying / (lying + (float)(arrival_ms - bot->beliefs.drops[index].seen_ms));
}
