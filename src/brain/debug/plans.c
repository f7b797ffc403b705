/* ai_debug's reports on goals, routes, beliefs about items, and what the items are worth. */
#include "base/number.h"
#include "brain/debug/parts.h"

/** The number tells apart the spots that hold the same item. */
static bw_phrase spot_phrase(const bw_bot *bot, int32_t spot)
{
    const int32_t item = bot->beliefs.spots[spot].item;
    return bw_phrase_of(
        "%s #%d", item == BW_NONE ? "item" : bw_name_phrase(bot->tables->items[item].name).chars,
        spot);
}

static bw_phrase pick_phrase(const bw_bot *bot, bw_pick pick)
{
    return pick.kind == BW_STOP_SPOT
               ? spot_phrase(bot, pick.index)
               : bw_phrase_of("dropped %s",
                              bw_name_phrase(bot->tables->items[pick.item].name).chars);
}

bw_phrase bw_goal_phrase(const bw_debug_host *host, bw_goal_kind kind, int32_t index)
{
    static const char *const words[] = { [BW_GOAL_NONE] = "none",
                                         [BW_GOAL_AIR] = "get to air",
                                         [BW_GOAL_ATTACK] = "attack",
                                         [BW_GOAL_CHASE] = "chase",
                                         [BW_GOAL_SEARCH] = "search",
                                         [BW_GOAL_RETREAT] = "retreat",
                                         [BW_GOAL_CAMP] = "hold a spot",
                                         [BW_GOAL_TAKE_FLAG] = "take the flag",
                                         [BW_GOAL_CAPTURE] = "bring the flag home",
                                         [BW_GOAL_RECOVER] = "recover its own flag",
                                         [BW_GOAL_CLAIM] = "take a point",
                                         [BW_GOAL_HOLD] = "hold its ground",
                                         [BW_GOAL_BESIEGE] = "attack the obelisk",
                                         [BW_GOAL_DELIVER] = "reach the enemy's base",
                                         [BW_GOAL_COLLECT] = "collect cubes",
                                         [BW_GOAL_DEFEND] = "guard",
                                         [BW_GOAL_ESCORT] = "escort" };
    if (bw_goal_is_a_player(kind))
        return bw_phrase_of("%s %s", words[kind], bw_player_phrase(host, index).chars);
    return bw_phrase_of("%s", words[kind]);
}

void bw_report_goal(const bw_query *query)
{
    static const char *const orders[] = {
        [BW_ORDER_ATTACK] = "attack",        [BW_ORDER_DEFEND] = "defend",
        [BW_ORDER_FOLLOW] = "follow",        [BW_ORDER_POINT_A] = "hold point A",
        [BW_ORDER_POINT_B] = "hold point B", [BW_ORDER_CAMP] = "camp"
    };
    const bw_bot *bot = query->bot;
    const bw_goal *goal = &bot->goal;
    bw_text_format(query->out, "Goal: %s.\n",
                   bw_goal_phrase(query->host, goal->kind, goal->index).chars);
    bw_text rows = { 0 };
    if (goal->node != BW_NONE && bot->traveller.node != BW_NONE)
        bw_text_format(
            &rows, "travel left\t%s\n",
            bw_seconds_phrase(bw_nav_estimate(bot->nav, bot->traveller.node, goal->node)).chars);
    if (bot->plan.next.kind != BW_STOP_NONE)
        bw_text_format(&rows, "first fetches\t%s\n", pick_phrase(bot, bot->plan.next).chars);
    if (bot->plan.jump_weapon.weapon != BW_NONE)
        bw_text_format(&rows, "jumps on the way with\t%s\n",
                       bw_weapon_phrase(bot->tables, bot->plan.jump_weapon.weapon).chars);
    if (bot->team.order.kind != BW_ORDER_FREE)
        bw_text_format(&rows, "ordered to\t%s, by %s\n", orders[bot->team.order.kind],
                       bw_player_phrase(query->host, bot->team.order.from).chars);
    bw_text_format(&rows, "expects to be fighting\t%s of the time here, and %s anywhere\n",
                   bw_share_phrase(bw_traffic_in(bot, bot->traffic.region)).chars,
                   bw_share_phrase(bw_traffic_usual(bot)).chars);
    bw_text_table(query->out, "ll", &rows);
}

static bw_phrase belief_phrase(const bw_bot *bot, const bw_belief *belief)
{
    const int32_t now_ms = bot->now.time_ms;
    if (belief->shunned_until_ms > now_ms)
        return bw_phrase_of("given up on for %d s",
                            bw_round(bw_seconds(belief->shunned_until_ms - now_ms)));
    if (belief->latest_ms > now_ms)
        return bw_phrase_of("due in %d to %d s", bw_imax(belief->earliest_ms - now_ms, 0) / 1000,
                            (belief->latest_ms - now_ms) / 1000 + 1);
    if (belief->latest_ms == 0)
        return bw_phrase_of("not looked at yet");
    return bw_phrase_of("%s %d s ago", belief->earliest_ms == belief->latest_ms ? "there" : "due",
                        bw_round(bw_seconds(now_ms - belief->latest_ms)));
}

void bw_report_beliefs(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    bw_text rows = { 0 };
    bw_text_format(&rows, "item\tbelieved\tchance it is there\n");
    for (int32_t spot = 0; spot < bot->level->spot_count; spot++) {
        const bw_belief *belief = &bot->beliefs.spots[spot];
        if (belief->item != BW_NONE)
            bw_text_format(&rows, "%s\t%s\t%s\t%s\n", spot_phrase(bot, spot).chars,
                           belief_phrase(bot, belief).chars,
                           bw_share_phrase(bw_beliefs_chance(bot, spot, bot->now.time_ms)).chars,
                           belief->timed ? "timing it" : "");
    }
    for (int32_t i = 0; i < bot->beliefs.drop_count; i++) {
        const bw_seen_drop *drop = &bot->beliefs.drops[i];
        bw_text_format(
            &rows, "%s\tthere %d s ago\t%s\n",
            pick_phrase(bot, (bw_pick){ BW_STOP_DROP, drop->id, drop->item }).chars,
            bw_round(bw_seconds(bot->now.time_ms - drop->seen_ms)),
            bw_share_phrase(bw_beliefs_drop_chance(bot, drop->id, bot->now.time_ms)).chars);
    }
    bw_text_table(query->out, "llrl", &rows);
}

static void add_chain(const bw_bot *bot, const bw_chain *chain, bw_text *rows)
{
    for (int32_t i = 0; i < chain->length; i++)
        bw_text_format(rows, "%s%s",
                       i                       ? ", then "
                       : chain->by_rocket_jump ? "rocket jump to "
                                               : "",
                       pick_phrase(bot, chain->stops[i]).chars);
    bw_text_format(rows, "\t%s\t%s\t%s\n", bw_seconds_phrase(chain->seconds).chars,
                   bw_number_fixed(60 * chain->rate, 2).chars,
                   chain->momentum > 1 ? "with momentum" : "");
}

void bw_report_items(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    const bw_pickup_plan *plan = &bot->plan;
    bw_text rows = { 0 };
    bw_text_format(&rows, "stops on the way\ttakes\tpoints a minute\n");
    for (int32_t i = 0; i < plan->chain_count; i++)
        add_chain(bot, &plan->chains[i], &rows);
    bw_text_format(&rows, "none\t\t%s\n", bw_number_fixed(60 * plan->straight_rate, 2).chars);
    if (plan->next.kind == BW_STOP_NONE)
        bw_text_format(query->out, "It is going straight on, because no stop would earn more.\n");
    else
        bw_text_format(
            query->out, "It is fetching %s, because %s.\n", pick_phrase(bot, plan->next).chars,
            plan->is_grab ? "it is useful and almost underfoot"
                          : "the chain that starts there gains most over going straight on");
    bw_text_table(query->out, "lrrl", &rows);
}

void bw_report_goal_history(const bw_query *query)
{
    const bw_journal *journal = &query->bot->journal;
    bw_text rows = { 0 };
    if (journal->goal_count == 0)
        bw_text_format(query->out, "It has had no goal yet.\n");
    else
        bw_text_format(&rows, "time\tgoal\tits health\tits armour\n");
    for (int32_t i = bw_imax(journal->goal_count - BW_LISTED_DECISIONS, 0); i < journal->goal_count;
         i++) {
        const bw_goal_entry *entry = &journal->goals[i % BW_LISTED_DECISIONS];
        bw_text_format(&rows, "%s\t%s\t%d\t%d\n", bw_time_phrase(entry->time_ms).chars,
                       bw_goal_phrase(query->host, entry->kind, entry->index).chars, entry->health,
                       entry->armour);
    }
    bw_text_table(query->out, "rlrr", &rows);
}

const char *const bw_move_words[BW_LINK_KINDS] = {
    [BW_LINK_WALK] = "run",  [BW_LINK_CRAWL] = "crawl",
    [BW_LINK_SWIM] = "swim", [BW_LINK_DROP] = "drop",
    [BW_LINK_JUMP] = "jump", [BW_LINK_FLY] = "fly or teleport",
    [BW_LINK_RIDE] = "ride", [BW_LINK_ROCKET_JUMP] = "rocket jump",
};

static bw_phrase point_phrase(bw_vec3 point)
{
    return bw_phrase_of("(%d, %d, %d)", bw_round(point.x), bw_round(point.y), bw_round(point.z));
}

void bw_report_route(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    const bw_traveller *traveller = &bot->traveller;
    bw_text_format(query->out, "It is at %s, doing %d units a second. Goal: %s.\n",
                   point_phrase(bot->now.self->body.origin).chars,
                   bw_round(bw_length(bw_flat(bot->now.self->body.velocity))),
                   bw_goal_phrase(query->host, bot->goal.kind, bot->goal.index).chars);
    if (traveller->opening_gate != BW_NONE)
        bw_text_format(query->out, "It has turned aside to open a door or call a lift.\n");
    bw_stretch_fact stretches[BW_ROUTE_LINKS];
    const int32_t count = bw_facts_of_route(bot, stretches);
    if (count == 0) {
        bw_text_format(query->out, "%s\n",
                       traveller->node == BW_NONE ? "It is off the ground that it knows."
                                                  : "It has no route left to follow.");
        return;
    }
    bw_text rows = { 0 };
    bw_text_format(&rows, "move\tdistance\ttime\tto\n");
    for (int32_t i = 0; i < count; i++)
        bw_text_format(&rows, "%s\t%d units\t%s\t%s\t%s\n", bw_move_words[stretches[i].kind],
                       bw_round(stretches[i].length), bw_seconds_phrase(stretches[i].seconds).chars,
                       point_phrase(stretches[i].end).chars,
                       stretches[i].gated ? "by a door or a lift" : "");
    bw_text_table(query->out, "lrrll", &rows);
    if (!traveller->route.complete)
        bw_text_format(query->out, "It works out the rest on the way.\n");
}
