#include "brain/mind.h"

float bw_unsafe_distance(const bw_bot *bot, const bw_weapon *weapon)
{
    const bw_damage_shares shares = bot->tables->rules.damage.self;
    const bool harmless = weapon->splash_damage == 0 || weapon->self_damage == 0 ||
                          (shares.health == 0 && shares.armour == 0);
    if (harmless)
        return 0;
    const float margin = weapon->splash_radius * bot->skill.trigger.blast_margin;
    if (bot->trigger.bearable == 0)
        return margin;
    const float borne =
        bot->trigger.bearable / ((float)weapon->splash_damage * weapon->self_damage);
    /* A blast fades with its distance from the body, not from the eye. */
    return bw_min(margin, bot->tables->rules.movement.half_width +
                              weapon->splash_radius * bw_max(1 - borne, 0));
}

/* How far the aim seems to be from the target, where 1 is its edge. */
static float seeming_miss(const bw_bot *bot, const bw_weapon *weapon)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_vec3 off = bw_advance(bot->hand.shortfall, bot->hand.slip, -bot->skill.trigger.care);
    const float degrees = 180 / BW_PI / bw_max(bw_length(bot->gaze.aim.line), 1);
    const float forgiveness =
        weapon->splash_radius * bot->skill.trigger.splash_allowance * degrees +
        weapon->spread * bot->skill.trigger.spread_allowance;
    const float across = off.y / (movement->half_width * degrees + forgiveness);
    const float up = off.x / ((movement->feet + movement->head) / 2 * degrees + forgiveness);
    return bw_max(fabsf(across), fabsf(up));
}

static bool is_lined_up(bw_bot *bot, const bw_weapon *weapon)
{
    bw_trigger_finger *trigger = &bot->trigger;
    const int32_t time_ms = bot->now.time_ms;
    const float miss = seeming_miss(bot, weapon);
    if (miss > bot->skill.trigger.spray_tolerance)
        trigger->near_since_ms = time_ms;
    else
        trigger->spray_until_ms = time_ms + bot->skill.trigger.follow_through_ms;
    if (weapon->reload_ms <= bot->skill.trigger.rapid_reload_ms)
        return time_ms <= trigger->spray_until_ms;
    return miss <= bot->skill.trigger.tolerance &&
           time_ms - trigger->near_since_ms >= bot->skill.trigger.settle_ms;
}

static bool is_safe(const bw_bot *bot, const bw_weapon *weapon)
{
    const float margin = bw_unsafe_distance(bot, weapon);
    if (margin == 0)
        return true;
    const bw_vec3 eye = bw_next_eye(bot);
    const bw_vec3 way =
        bw_unit(bw_flight_launch(weapon, bw_forward(bot->hand.angles), weapon->speed));
    return bw_distance(eye, bot->gaze.aim.point) > margin &&
           bw_line_is_clear(bw_scene_of(bot), eye, bw_advance(eye, way, margin));
}

/* Where team-mates only block shots, the line to the target is all that matters. Where they can be
 * hurt, so do the spread, the blast, and whoever stands behind the target. */
static bool spares_friends(const bw_bot *bot, const bw_weapon *weapon)
{
    const bool hurts = bw_has_friendly_fire(&bot->tables->rules);
    const float widening = hurts ? bw_tan(weapon->spread) : 0;
    const float blast = hurts && weapon->splash_damage > 0 ? weapon->splash_radius : 0;
    const float range = bw_length(bot->gaze.aim.line);
    const bw_vec3 way = bw_scale(bot->gaze.aim.line, 1 / bw_max(range, 1));
    const float reach = hurts && weapon->kind == BW_INSTANT ? weapon->range : range;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        if (!track->friendly || track->sensed_ms != bot->now.time_ms)
            continue;
        const bw_vec3 gap = bw_sub(bw_raised(track->origin, track->exposed), bot->now.eye);
        const float along = bw_dot(gap, way);
        if (along > 0 && along < reach &&
            bw_distance(gap, bw_scale(way, along)) <
                bot->skill.trigger.friend_margin + along * widening)
            return false;
        if (bw_distance(track->origin, bot->gaze.aim.point) < blast)
            return false;
    }
    return true;
}

static bool wants_to_fire(bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    const bw_gaze *gaze = &bot->gaze;
    if (gaze->reason < BW_LOOK_ENEMY || gaze->reason > BW_LOOK_PREFIRE || self->weapon == BW_NONE) {
        bot->trigger.near_since_ms = bot->now.time_ms;
        return false;
    }
    const bw_weapon *weapon = &bot->tables->weapons[self->weapon];
    /* One more shot would put off the change of weapon by a whole reload. */
    if (!is_lined_up(bot, weapon) || self->weapon != bot->weapon || self->switching ||
        bw_is_off(bot, BW_SWITCH_TRIGGER))
        return false;
    /* Only what sticks gets through a shield. */
    if (gaze->reason == BW_LOOK_ENEMY && bot->awareness.tracks[gaze->seat].shielded &&
        !weapon->sticks)
        return false;
    if (weapon->kind == BW_MELEE)
        return !bw_has_friendly_fire(&bot->tables->rules) || spares_friends(bot, weapon);
    const bool ready = self->reload_ms <= bw_ms(bot->now.seconds);
    if (!ready)
        return bot->command.attack && weapon->reload_ms <= bot->skill.trigger.rapid_reload_ms;
    return gaze->aim.in_reach && !gaze->aim.is_early && is_safe(bot, weapon) &&
           spares_friends(bot, weapon);
}

static float bearable_blast(const bw_bot *bot)
{
    if (bot->skill.trigger.blast_budget == 0)
        return 0;
    const float felt = bw_own_power(bot) * bw_felt_share(bot, bot->tables->rules.damage.self);
    return felt > 0 ? bot->skill.trigger.blast_budget * bw_own_toughness(bot) / felt : INFINITY;
}

bool bw_should_fire(bw_bot *bot)
{
    bot->trigger.bearable = bearable_blast(bot);
    const bool wanted = wants_to_fire(bot);
    if (wanted)
        bot->trigger.release_ms = bot->now.time_ms + bot->skill.trigger.press_ms;
    /* The finger is always up again before the weapon could fire a shot that was not meant. */
    return wanted || (bot->now.time_ms < bot->trigger.release_ms &&
                      bot->now.self->reload_ms > bot->skill.trigger.press_ms + BW_TICK_MS);
}
