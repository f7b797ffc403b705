#include "brain/mind.h"

static const bw_item *portal_held(const bw_bot *bot)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    const bw_item *item = inventory->has_holdable ? &bot->tables->items[inventory->holdable] : NULL;
    return item && item->effect == BW_EFFECT_PORTAL ? item : NULL;
}

/* It will want again what it has just gone to. Those who come out are thrown forward, so the floor
 * must be safe. */
static bool suits_exit(const bw_bot *bot)
{
    const int32_t node = bot->traveller.node;
    return bw_seconds_on_foot(bot->nav, node, bot->traveller.to) <
               bw_seconds(bot->tables->navigation.hook.saving_ms) &&
           bw_node_is_safe(&bot->nav->nodes[node]) &&
           bot->nav->nodes[node].brink > bot->tables->navigation.travel.sidestep_margin;
}

static bool suits_entrance(const bw_bot *bot, const bw_item *item)
{
    const int32_t wait_ms = item->portal.delay_ms + bot->tables->navigation.hook.saving_ms;
    if (bot->now.time_ms + wait_ms >= bot->portal.closes_ms)
        return false;
    if (bot->stall.escaping)
        return true;
    /* It would have to stand still, and would leave a flag behind. */
    if (bot->enemy != BW_NONE || bw_carries_flag(bot, bot->now.seat) ||
        bot->traveller.node == BW_NONE)
        return false;
    const bw_destination to = bot->traveller.to;
    const int32_t exit = bw_nav_nearest(bot->nav, bot->portal.exit, 1, BW_NONE, 0);
    return bw_seconds_on_foot(bot->nav, exit, to) + bw_seconds(wait_ms) <
           bw_seconds_on_foot(bot->nav, bot->traveller.node, to);
}

static void wait_in_entrance(bw_bot *bot, bw_guidance *guidance)
{
    *guidance =
        (bw_guidance){ .state = BW_TRAVEL_WAITING,
                       .steer = bw_steer_to_point(&bot->now.stage.physics, &bot->now.self->body,
                                                  bot->portal.entrance) };
    bw_traveller_note_overridden(&bot->traveller);
}

bool bw_portal_review(bw_bot *bot, bw_guidance *guidance)
{
    bw_portal_plan *plan = &bot->portal;
    const bw_body *body = &bot->now.self->body;
    const bw_item *item = portal_held(bot);
    if (bot->now.time_ms < plan->waits_until_ms)
        wait_in_entrance(bot, guidance);
    if (!item)
        plan->closes_ms = 0;
    if (!item || bot->command.use || body->ground != BW_WORLD || bot->traveller.leg_link != BW_NONE)
        return false;
    if (plan->closes_ms == 0 && suits_exit(bot)) {
        *plan = (bw_portal_plan){ .exit = body->origin,
                                  .closes_ms = bot->now.time_ms + item->portal.life_ms };
        return true;
    }
    if (!suits_entrance(bot, item))
        return false;
    plan->entrance = body->origin;
    plan->waits_until_ms =
        bot->now.time_ms + item->portal.delay_ms + bot->tables->navigation.hook.saving_ms;
    wait_in_entrance(bot, guidance);
    return true;
}
