/* ai_debug's reports on goals, beliefs about items, and what the items are worth. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "brain/debug_parts.h"
#include "brain/worth.h"

typedef struct item_fact {
    int32_t spot;
    float seconds; /**< Of travel; infinite where there is no way. */
    float chance, worth;
    float rate; /**< Kills a second. */
} item_fact;

static int by_rate(const void *left, const void *right)
{
    const item_fact *a = left;
    const item_fact *b = right;
    return a->rate > b->rate ? -1 : a->rate < b->rate ? 1 : a->spot - b->spot;
}

/** Best first. `out` has room for every spot of the level. */
static int32_t gather_items(const bw_bot *bot, item_fact *out)
{
    bw_appraisal appraisal;
    bw_appraise(bot, &appraisal);
    int32_t count = 0;
    for (int32_t spot = 0; spot < bot->level->spot_count; spot++) {
        const int32_t item = bot->beliefs.spots[spot].item;
        const int32_t place = bot->nav->spot_places[spot];
        if (item == BW_NONE)
            continue;
        item_fact *fact = &out[count++];
        *fact = (item_fact){
            spot,
            place == BW_NONE ? INFINITY : bw_nav_seconds(bot->nav, bot->traveller.node, place),
            .worth = bw_item_worth(bot, &appraisal, item, bot->level->spots[spot].count)
        };
        if (isinf(fact->seconds))
            continue;
        fact->chance = bw_beliefs_chance(bot, spot, bot->now.time_ms + bw_ms(fact->seconds));
        fact->rate =
            fact->chance * fact->worth / (fact->seconds + bw_seconds(bot->skill.items.overhead_ms));
    }
    qsort(out, (size_t)count, sizeof *out, by_rate);
    return count;
}

/** The number tells apart the spots that hold the same item. */
static bw_phrase spot_phrase(const bw_bot *bot, int32_t spot)
{
    const int32_t item = bot->beliefs.spots[spot].item;
    return bw_phrase_of(
        "%s #%d", item == BW_NONE ? "item" : bw_name_phrase(bot->tables->items[item].name).chars,
        spot);
}

bw_phrase bw_goal_phrase(const bw_debug_host *host, const bw_bot *bot, bw_goal_kind kind,
                         int32_t index)
{
    switch (kind) {
    case BW_GOAL_REFUGE:
        return bw_phrase_of("get to air or safety");
    case BW_GOAL_ITEM:
        return bw_phrase_of("fetch %s", spot_phrase(bot, index).chars);
    case BW_GOAL_ENEMY:
        return bw_phrase_of("chase %s", bw_player_phrase(host, index).chars);
    case BW_GOAL_ROAM:
        return bw_phrase_of("roam");
    case BW_GOAL_NONE:
        break;
    }
    return bw_phrase_of("none");
}

void bw_report_goal(const bw_inquiry *inquiry)
{
    const bw_bot *bot = inquiry->bot;
    const bw_goal *goal = &bot->goal;
    bw_text_format(inquiry->out, "Goal: %s.\n",
                   bw_goal_phrase(inquiry->host, bot, goal->kind, goal->index).chars);
    if (goal->kind == BW_GOAL_NONE)
        return;
    bw_text rows = { 0 };
    if (goal->to.place != BW_NONE && bot->traveller.node != BW_NONE)
        bw_text_format(
            &rows, "travel left\t%s\n",
            bw_seconds_phrase(bw_nav_seconds(bot->nav, bot->traveller.node, goal->to.place)).chars);
    bw_text_format(
        &rows, "gives up in\t%s\n",
        bw_seconds_phrase(bw_seconds(bw_imax(goal->deadline_ms - bot->now.time_ms, 0))).chars);
    if (goal->blast.weapon != BW_NONE)
        bw_text_format(&rows, "jumps on the way with\t%s\n",
                       bw_weapon_phrase(bot->tables, goal->blast.weapon).chars);
    bw_text_table(inquiry->out, "ll", &rows);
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

void bw_report_items(const bw_inquiry *inquiry)
{
    const bw_bot *bot = inquiry->bot;
    if (bot->traveller.node == BW_NONE) {
        bw_text_format(inquiry->out, "It is off the ground that it knows, and weighs nothing.\n");
        return;
    }
    item_fact *facts = BW_NEW(item_fact, bot->level->spot_count + 1);
    const int32_t count = gather_items(bot, facts);
    bw_text rows = { 0 };
    bw_text_format(&rows, "item\tbelieved\ttravel\tchance\tworth in kills\tkills a minute\n");
    for (const item_fact *fact = facts; fact < facts + count; fact++)
        bw_text_format(
            &rows, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", spot_phrase(bot, fact->spot).chars,
            belief_phrase(bot, &bot->beliefs.spots[fact->spot]).chars,
            isinf(fact->seconds) ? "no way" : bw_seconds_phrase(fact->seconds).chars,
            bw_share_phrase(fact->chance).chars, bw_number_fixed(fact->worth, 2).chars,
            bw_number_fixed(60 * fact->rate, 2).chars,
            bot->goal.kind == BW_GOAL_ITEM && bot->goal.index == fact->spot ? "<- its goal" : "");
    free(facts);
    bw_text_format(inquiry->out, "Items as they stand now, before momentum and rocket jumps:\n");
    bw_text_table(inquiry->out, "llrrrrl", &rows);
}

void bw_report_goal_history(const bw_inquiry *inquiry)
{
    const bw_journal *journal = &inquiry->bot->journal;
    bw_text rows = { 0 };
    if (journal->goal_count == 0)
        bw_text_format(inquiry->out, "It has had no goal yet.\n");
    else
        bw_text_format(&rows, "time\tgoal\tits health\tits armour\n");
    for (int32_t i = bw_imax(journal->goal_count - BW_LISTED_DECISIONS, 0); i < journal->goal_count;
         i++) {
        const bw_goal_entry *entry = &journal->goals[i % BW_JOURNAL_ENTRIES];
        bw_text_format(&rows, "%s\t%s\t%d\t%d\n", bw_time_phrase(entry->time_ms).chars,
                       bw_goal_phrase(inquiry->host, inquiry->bot, entry->kind, entry->index).chars,
                       entry->health, entry->armour);
    }
    bw_text_table(inquiry->out, "rlrr", &rows);
}
