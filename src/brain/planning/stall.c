#include "brain/mind.h"

void bw_stall_clear(bw_bot *bot)
{
    const int32_t now_ms = bot->now.time_ms;
    bot->stall = (bw_stall){ .height = bot->now.self->body.origin.z,
                             .arrived_ms = now_ms,
                             .free_ms = now_ms,
                             .hits = bot->now.self->hits,
                             .hit_ms = now_ms };
}

static void note_position(bw_bot *bot)
{
    const bw_navigation *settings = &bot->tables->navigation;
    const bw_body *body = &bot->now.self->body;
    bw_stall *stall = &bot->stall;
    /* The top of a jump that comes straight down again is not somewhere else. */
    if (!bw_is_airborne(body))
        stall->height = body->origin.z;
    const bw_vec3 here = { body->origin.x, body->origin.y, stall->height };
    const int32_t newest = (stall->sample_count - 1) % BW_STALL_SAMPLES;
    if (stall->sample_count == 0 || bot->now.time_ms - stall->samples[newest].time_ms >
                                        settings->escape.give_up_time_ms / (BW_STALL_SAMPLES - 2)) {
        const int32_t slot = stall->sample_count++ % BW_STALL_SAMPLES;
        stall->samples[slot].origin = here;
        stall->samples[slot].time_ms = bot->now.time_ms;
    }
    stall->arrived_ms = bot->now.time_ms;
    for (int32_t age = 1; age <= bw_imin(stall->sample_count, BW_STALL_SAMPLES); age++) {
        const int32_t slot = (stall->sample_count - age) % BW_STALL_SAMPLES;
        if (bw_distance_squared(stall->samples[slot].origin, here) >
            bw_squared(settings->escape.distance))
            break;
        stall->arrived_ms = stall->samples[slot].time_ms;
    }
}

static void note_progress(bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    bw_stall *stall = &bot->stall;
    if (self->hits != stall->hits)
        stall->free_ms = stall->hit_ms = bot->now.time_ms;
    stall->hits = self->hits;
    note_position(bot);
    /* In the air its node is only the last one that it left, or one that it is passing. */
    if (bw_is_in_the_open(bot->nav, bot->traveller.node) &&
        (!bw_is_airborne(&self->body) || bot->traveller.leg_link != BW_NONE))
        stall->free_ms = bot->now.time_ms;
}

static bool is_stuck(const bw_bot *bot)
{
    const bw_navigation *settings = &bot->tables->navigation;
    const bw_stall *stall = &bot->stall;
    const int32_t trying_since_ms =
        bw_imin(bw_imax(stall->arrived_ms, stall->had_reason_ms), stall->free_ms);
    return bot->now.time_ms - trying_since_ms > settings->escape.start_time_ms ||
           bot->now.time_ms - stall->arrived_ms > settings->escape.idle_time_ms;
}

void bw_stall_review(bw_bot *bot, const bw_journey *journey, bw_guidance *guidance)
{
    bw_stall *stall = &bot->stall;
    /* An escort stands still for as long as its charge does. */
    const bool is_on_duty = bot->goal.kind == BW_GOAL_ESCORT && !stall->escaping &&
                            guidance->state == BW_TRAVEL_ARRIVED &&
                            bw_awareness_knows(bot, bot->goal.index);
    if (is_on_duty || bot->camp.is_holding || bw_is_between_rounds(&bot->team.round) ||
        bw_is_off(bot, BW_SWITCH_MOVEMENT) || bw_is_off(bot, BW_SWITCH_GOALS)) {
        bw_stall_clear(bot);
        return;
    }
    note_progress(bot);
    const bool was_escaping = stall->escaping;
    if (!was_escaping &&
        (bot->gaze.reason == BW_LOOK_ENEMY || guidance->state == BW_TRAVEL_WAITING ||
         guidance->state == BW_TRAVEL_ARRIVED))
        stall->had_reason_ms = bot->now.time_ms;
    stall->escaping = is_stuck(bot) || (was_escaping && bw_escape_is_under_way(&stall->escape));
    if (!stall->escaping) {
        bw_escape_abandon(&stall->escape);
        /* What it was doing is what got it stuck. */
        bot->goal.ended |= was_escaping;
        return;
    }
    /* Any rocket jump that it would survive costs less than the life. */
    bot->plan.jump_weapon = bw_rocket_jump_weapon_under(bot, bw_own_toughness(bot) - 1);
    bot->plan.rocket_jump = BW_NONE;
    bw_traveller_note_overridden(&bot->traveller);
    *guidance = bw_escape_guide(&stall->escape, journey, bot->plan.jump_weapon.kick);
}

bool bw_is_stuck_for_good(const bw_bot *bot)
{
    const bw_navigation *settings = &bot->tables->navigation;
    const bw_stall *stall = &bot->stall;
    const int32_t since_ms = bw_escape_has_way_out(&stall->escape)
                                 ? stall->arrived_ms
                                 : bw_imin(stall->arrived_ms, stall->free_ms);
    return stall->escaping && bot->now.time_ms - stall->hit_ms > settings->escape.start_time_ms &&
           bot->now.time_ms - since_ms > settings->escape.give_up_time_ms;
}
