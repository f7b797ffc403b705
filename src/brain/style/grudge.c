#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

void bw_grudge_note_kill(bw_bot *bot, int32_t killer, int32_t victim)
{
    if (victim == bot->now.seat)
        bot->grudge = (bw_grudge){ killer, bot->now.time_ms + bot->skill.temper.grudge_ms, true,
                                   bot->now.self->body.origin };
    else if (victim == bot->grudge.seat)
        bot->grudge.until_ms = 0;
}

static bool is_held(const bw_bot *bot)
{
    return bot->now.time_ms < bot->grudge.until_ms &&
           !(bot->team.mates >> (uint32_t)bot->grudge.seat & 1U);
}

float bw_grudge_against(const bw_bot *bot, int32_t seat)
{
    return seat == bot->grudge.seat && is_held(bot) ? bot->skill.temper.grudge_priority : 1;
}

bool bw_grudge_goal(bw_bot *bot, bw_goal *out)
{
    bw_grudge *grudge = &bot->grudge;
    if (!is_held(bot))
        return false;
    const bool is_on_trail = bot->goal.kind == BW_GOAL_CHASE && bot->goal.index == grudge->seat;
    if (bw_awareness_knows(bot, grudge->seat)) {
        grudge->origin = bot->awareness.tracks[grudge->seat].origin;
        grudge->has_trail = true;
    }
    if (bot->enemy == grudge->seat && bw_awareness_has_target(bot, grudge->seat))
        return bw_goal_offer(bw_goal_after_enemy(bot), bot->skill.temper.urgency, out);
    if ((is_on_trail && bot->goal.ended) ||
        bw_distance(grudge->origin, bot->now.self->body.origin) <
            bot->skill.footwork.personal_space)
        grudge->has_trail = false;
    return grudge->has_trail &&
           bw_goal_offer(bw_goal_at_point(bot, BW_GOAL_CHASE, grudge->seat, grudge->origin),
                         bot->skill.temper.urgency, out);
}
