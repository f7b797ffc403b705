#include "brain/mind.h"

static const bw_weapon *weapon_in_mind(const bw_bot *bot)
{
    const int32_t weapon = bot->now.self->switching ? bot->weapon : bot->now.self->weapon;
    return weapon == BW_NONE ? NULL : &bot->tables->weapons[weapon];
}

static void look_at(bw_bot *bot, bw_look_reason reason, bw_vec3 point)
{
    bot->gaze.reason = reason;
    bot->gaze.aim =
        bw_aim_at_point(bot, point, reason == BW_LOOK_BUTTON ? weapon_in_mind(bot) : NULL);
}

static bool look_at_enemy(bw_bot *bot)
{
    if (bot->enemy == BW_NONE || !bw_awareness_has_target(bot, bot->enemy))
        return false;
    bot->gaze = (bw_gaze){ BW_LOOK_ENEMY, bw_aim_at_player(bot, bot->enemy, weapon_in_mind(bot)),
                           bot->enemy,
                           bw_situation_between(&bot->tables->rules, bot->now.eye,
                                                bot->awareness.tracks[bot->enemy].origin) };
    return true;
}

static bool look_for_threat(bw_bot *bot)
{
    const bw_awareness *awareness = &bot->awareness;
    const bw_track *track = bot->enemy == BW_NONE ? NULL : &awareness->tracks[bot->enemy];
    const bool stung = awareness->stung && bot->now.time_ms - awareness->first_sting_ms >=
                                               bot->skill.perception.reaction_time_ms;
    if (stung && (!track || track->sensed_ms < awareness->sting_ms)) {
        look_at(bot, BW_LOOK_NOISE,
                bw_advance(bot->now.eye, bw_flat(awareness->sting_from),
                           bot->skill.combat.calm_distance));
        return true;
    }
    if (!track || bot->now.time_ms - track->sensed_ms > bot->skill.attention.noise_time_ms)
        return false;
    look_at(bot, BW_LOOK_NOISE, track->origin);
    return true;
}

static void look_ahead(bw_bot *bot)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_vec3 ahead =
        bw_traveller_ahead(&bot->traveller, bot->nav, bot->skill.attention.look_ahead);
    /* A point almost underfoot would spin the view as it is passed. */
    if (bw_flat_distance(ahead, bot->now.eye) > bot->skill.perception.touch_range) {
        look_at(bot, BW_LOOK_AHEAD, bw_raised(ahead, movement->eye));
        return;
    }
    const bw_vec3 level = bw_forward((bw_angles){ 0, bot->hand.angles.yaw });
    look_at(bot, BW_LOOK_SAME,
            bw_advance(bw_next_eye(bot), level, bot->skill.attention.look_ahead));
    bot->gaze.aim.velocity = bot->now.self->body.velocity;
}

void bw_attend(bw_bot *bot, const bw_guidance *guidance)
{
    if (guidance->must_face && !guidance->shoot)
        look_at(bot, BW_LOOK_MOVE, guidance->focus);
    else if (look_at_enemy(bot))
        return;
    else if (guidance->shoot)
        look_at(bot, BW_LOOK_BUTTON, guidance->focus);
    else if (bot->now.self->body.depth > 0 && bot->now.self->body.ground == BW_NONE)
        look_at(bot, BW_LOOK_SWIM,
                bw_advance(bot->now.eye, guidance->steer.wish, bot->skill.attention.look_ahead));
    else if (!look_for_threat(bot))
        look_ahead(bot);
}
