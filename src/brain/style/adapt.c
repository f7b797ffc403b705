#include "brain/mind.h"

static bool adapts(const bw_bot *bot)
{
    return bot->skill.adapt.kill_share > 0;
}

static float within_limits(const bw_bot *bot, float level)
{
    const bw_skill *preset = &bot->adaptation.preset;
    return bw_tables_nearest_level(
        bot->tables, bw_max(bw_min(level, preset->adapt.highest), preset->adapt.lowest));
}

static void take_level(bw_bot *bot)
{
    bot->skill = bot->adaptation.preset;
    bw_tables_move_to_level(bot->tables, bot->adaptation.level, &bot->skill);
}

void bw_adapt_bind(bw_bot *bot, float level)
{
    bw_adaptation *state = &bot->adaptation;
    const bool was_adapting = state->preset.adapt.kill_share > 0;
    state->preset = bot->skill;
    if (!adapts(bot) || !was_adapting) {
        const bool carries_on = adapts(bot) && level > 0;
        state->level = state->wanted =
            carries_on ? level : bw_tables_level_of(bot->tables, &bot->skill);
        state->step = carries_on ? bot->skill.adapt.least_step : bot->skill.adapt.first_step;
    }
    if (!adapts(bot))
        return;
    state->level = within_limits(bot, state->level);
    take_level(bot);
}

/* The steps up and down cancel only at the share that it wants. They shrink each time that its
 * luck turns, so that it finds the level quickly and then holds it steadily. */
void bw_adapt_note_kill(bw_bot *bot, int32_t killer)
{
    bw_adaptation *state = &bot->adaptation;
    const bw_skill *skill = &bot->skill;
    if (!adapts(bot))
        return;
    const float surprise = skill->adapt.kill_share - (killer == bot->now.seat ? 1.F : 0);
    if (surprise * state->surprise < 0)
        state->step = bw_mix(state->step, skill->adapt.least_step, skill->adapt.settling);
    state->surprise = surprise;
    const float wanted = state->wanted + 2 * state->step * surprise;
    /* Remembering a little beyond a limit keeps it there against someone who needs it there. */
    const float limited = within_limits(bot, wanted);
    state->wanted =
        bw_clamp(wanted, limited - skill->adapt.first_step, limited + skill->adapt.first_step);
}

bool bw_adapt(bw_bot *bot)
{
    bw_adaptation *state = &bot->adaptation;
    if (!adapts(bot) || bot->now.time_ms < state->due_ms ||
        (bot->life.alive && (bot->gaze.reason == BW_LOOK_ENEMY || bw_awareness_is_under_fire(bot))))
        return false;
    const int32_t interval_ms = bot->skill.thinking.plan_interval_ms;
    const float most = bot->skill.adapt.speed * bw_seconds(interval_ms);
    const float change = bw_clamp(within_limits(bot, state->wanted) - state->level, -most, most);
    state->due_ms = bot->now.time_ms + interval_ms;
    if (change == 0)
        return false;
    state->level += change;
    take_level(bot);
    return true;
}
