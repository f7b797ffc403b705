#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

static bool flees(const bw_bot *bot)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    return bot->skill.temper.flee_health > 0 && bot->enemy != BW_NONE && !bw_is_hunting(bot) &&
           (float)inventory->health <
               bot->skill.temper.flee_health *
                   (float)bw_handicapped(inventory, bot->tables->rules.health.normal);
}

static bool flee(bw_bot *bot, bw_goal *out)
{
    const bw_vec3 origin = bot->now.self->body.origin;
    const bw_vec3 toward = bw_flat(bw_sub(bot->awareness.tracks[bot->enemy].origin, origin));
    /* A way out is no good if it leads past the enemy. */
    if (bot->goal.kind == BW_GOAL_RETREAT && bw_dot(bw_sub(bot->goal.point, origin), toward) > 0)
        bot->goal.ended = true;
    return bw_goal_offer(bw_goal_in_region(bot, BW_GOAL_RETREAT, BW_NONE, 0),
                         bot->skill.temper.urgency, out);
}

static bool rush(const bw_bot *bot, bw_goal *out)
{
    return bot->skill.temper.rushes && bot->enemy != BW_NONE &&
           bw_goal_offer(bw_goal_after_enemy(bot), bot->skill.temper.urgency, out);
}

bool bw_temper_goal(bw_bot *bot, bw_goal *out)
{
    return (flees(bot) && flee(bot, out)) || bw_grudge_goal(bot, out) || rush(bot, out) ||
           bw_camp_goal(bot, out);
}

float bw_temper_range(const bw_bot *bot, float suited)
{
    if (flees(bot))
        return bot->tables->rules.zones.distant;
    /* As near as it can be without hurting itself. */
    if (bot->skill.temper.rushes && bot->weapon != BW_NONE)
        return bw_min(suited, bw_unsafe_distance(bot, &bot->tables->weapons[bot->weapon]));
    return suited;
}
