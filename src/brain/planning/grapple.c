#include "brain/mind.h"

static int32_t hook_held(const bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        if (self->inventory.holds[i] && bw_is_hook(&bot->tables->weapons[i]) &&
            (bw_is_loaded(bot, &self->inventory, i) || bot->grapple.phase == BW_GRAPPLE_HOLDING))
            return i;
    return BW_NONE;
}

bool bw_grapple_is_in_hand(const bw_bot *bot)
{
    const int32_t weapon = bot->now.self->weapon;
    return weapon != BW_NONE && bw_is_hook(&bot->tables->weapons[weapon]);
}

int32_t bw_grapple_weapon(const bw_bot *bot)
{
    const bw_grapple_phase phase = bot->grapple.phase;
    return phase == BW_GRAPPLE_AIMING || phase == BW_GRAPPLE_HOLDING ? hook_held(bot) : bot->weapon;
}

static void enter(bw_bot *bot, bw_grapple_phase phase, int32_t for_ms)
{
    bot->grapple.phase = phase;
    bot->grapple.until_ms = bot->now.time_ms + for_ms;
}

static bool is_trapped(const bw_bot *bot)
{
    const int32_t node = bot->traveller.node;
    return node == BW_NONE ? bot->stall.escaping : !bw_is_in_the_open(bot->nav, node);
}

/* With a hook in hand it cannot shoot back, and a leap or a lift needs all its care. */
static bool is_free(const bw_bot *bot, const bw_guidance *guidance)
{
    if (bot->overrides.forces_weapon || bw_is_off(bot, BW_SWITCH_WEAPON_CHOICE) ||
        bw_is_off(bot, BW_SWITCH_MOVEMENT) || bot->now.stage.physics.flying ||
        bw_is_between_rounds(&bot->team.round))
        return false;
    return is_trapped(bot) ||
           ((guidance->state == BW_TRAVEL_FREE || bot->traveller.strafe_jumping) &&
            !guidance->rocket_jump_is_near &&
            (bot->enemy == BW_NONE ||
             (bw_carries_flag(bot, bot->now.seat) && !bw_awareness_has_target(bot, bot->enemy))));
}

static bw_swing rehearse(bw_bot *bot, const bw_journey *journey, bw_angles view)
{
    bot->grapple.aim = (bw_swing_aim){ bot->traveller.to, is_trapped(bot),
                                       bw_forward((bw_angles){ 0, view.yaw }) };
    return bw_swing_throw(journey, &bot->grapple.aim, &bot->tables->weapons[hook_held(bot)], view);
}

static bool is_worth_it(const bw_bot *bot, const bw_swing *swing, int32_t saving_ms)
{
    const float on_foot = bw_seconds_on_foot(bot->nav, bot->traveller.node, bot->traveller.to);
    return swing->seconds + bw_seconds(saving_ms) < on_foot;
}

/* Above the way ahead or above the destination itself; from a pit, anywhere overhead. */
static bw_angles some_direction(bw_bot *bot)
{
    const float scatter = bot->tables->navigation.hook.scatter;
    const float limit = bot->tables->rules.movement.pitch_limit;
    const float beside = bw_random_between(&bot->random, -1, 1);
    const float above = bw_random_share(&bot->random);
    const bw_destination to = bot->traveller.to;
    if (is_trapped(bot) || (to.place == BW_NONE && to.node == BW_NONE))
        return (bw_angles){ -limit * above, 180 * beside };
    const int32_t end = to.place == BW_NONE ? to.node : bot->nav->places[to.place].node;
    const bw_vec3 point = bw_random_below(&bot->random, 2)
                              ? bot->nav->nodes[end].origin
                              : bw_traveller_ahead(&bot->traveller, bot->nav, INFINITY);
    const bw_angles toward = bw_angles_of(bw_sub(point, bot->now.self->body.origin));
    /* Squared, so that most tries are near the straight line. */
    return (bw_angles){ bw_max(toward.pitch - scatter * above * above, -limit),
                        bw_wrap(toward.yaw + scatter * beside * fabsf(beside)) };
}

static int32_t time_to_draw_ms(const bw_bot *bot)
{
    const bw_tables *tables = bot->tables;
    const int32_t held = bot->now.self->weapon;
    if (bw_grapple_is_in_hand(bot))
        return 0;
    return (held == BW_NONE ? 0 : bw_lower_ms(&tables->weapons[held], &tables->rules)) +
           bw_raise_ms(&tables->weapons[hook_held(bot)], &tables->rules);
}

static void look_for_hold(bw_bot *bot, const bw_journey *journey)
{
    const bw_navigation *settings = &bot->tables->navigation;
    enter(bot, BW_GRAPPLE_IDLE, settings->hook.interval_ms);
    const bw_swing swing = rehearse(bot, journey, some_direction(bot));
    /* Some of the saving will be gone by the time that the hook is in hand. */
    if (!is_worth_it(bot, &swing, settings->hook.saving_ms + time_to_draw_ms(bot)))
        return;
    bot->grapple.anchor = swing.anchor;
    enter(bot, BW_GRAPPLE_AIMING, settings->hook.aim_time_ms);
}

static bool is_over(const bw_bot *bot, const bw_guidance *guidance)
{
    const bw_grapple *grapple = &bot->grapple;
    if (bot->now.time_ms >= grapple->until_ms)
        return true;
    if (grapple->phase == BW_GRAPPLE_LANDING)
        return bw_swing_is_over(&bot->now.stage.physics, &bot->now.self->body);
    return hook_held(bot) == BW_NONE ||
           (grapple->phase == BW_GRAPPLE_AIMING && !is_free(bot, guidance));
}

static void take_over(bw_bot *bot, bw_steer steer, bw_guidance *guidance)
{
    *guidance = (bw_guidance){ .state = BW_TRAVEL_EXACT,
                               .steer = steer,
                               .must_face = bot->grapple.phase != BW_GRAPPLE_LANDING,
                               .focus = bot->grapple.anchor };
    bw_escape_abandon(&bot->stall.escape);
    bw_traveller_note_overridden(&bot->traveller);
    bot->traveller.leg_link = BW_NONE;
    bot->traveller.strafe_jumping = false;
}

void bw_grapple_review(bw_bot *bot, const bw_journey *journey, bw_guidance *guidance)
{
    bw_grapple *grapple = &bot->grapple;
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    if (grapple->phase != BW_GRAPPLE_IDLE && is_over(bot, guidance))
        enter(bot, BW_GRAPPLE_IDLE, 0);
    if (grapple->phase == BW_GRAPPLE_IDLE && bot->now.time_ms >= grapple->until_ms &&
        !bw_is_airborne(body)) {
        enter(bot, BW_GRAPPLE_IDLE, bot->tables->navigation.hook.interval_ms);
        if (hook_held(bot) != BW_NONE && is_free(bot, guidance))
            look_for_hold(bot, journey);
    }
    if (grapple->phase == BW_GRAPPLE_IDLE)
        return;
    grapple->anchor = body->pull > 0 ? body->anchor : grapple->anchor;
    if (grapple->phase != BW_GRAPPLE_AIMING) {
        take_over(
            bot, bw_swing_steer(physics, body, &grapple->aim, grapple->phase == BW_GRAPPLE_LANDING),
            guidance);
    } else if (is_trapped(bot)) {
        take_over(bot, bw_steer_to_velocity(physics, body, bw_v3(0, 0, 0)), guidance);
    } else {
        guidance->must_face = true;
        guidance->focus = grapple->anchor;
    }
}

/* The hand is never quite on the mark, so what is rehearsed is the throw that it would really make.
 */
static void try_throw(bw_bot *bot, const bw_journey *journey, bw_angles view, bw_guidance *guidance)
{
    const bw_self *self = bot->now.self;
    if (self->weapon != hook_held(bot) || self->switching || self->reload_ms > 0 ||
        bot->command.attack)
        return;
    const bw_swing swing = rehearse(bot, journey, view);
    if (!is_worth_it(bot, &swing, bot->tables->navigation.hook.saving_ms))
        return;
    bot->grapple.anchor = swing.anchor;
    enter(bot, BW_GRAPPLE_HOLDING, bot->tables->navigation.survey.longest_move_ms);
    take_over(bot,
              bw_swing_steer(&journey->stage->physics, journey->body, &bot->grapple.aim, false),
              guidance);
}

bool bw_grapple_hold(bw_bot *bot, const bw_journey *journey, bw_angles view, bw_guidance *guidance)
{
    bw_grapple *grapple = &bot->grapple;
    if (grapple->phase == BW_GRAPPLE_AIMING)
        try_throw(bot, journey, view, guidance);
    else if (grapple->phase == BW_GRAPPLE_HOLDING && journey->body->pull > 0 &&
             bw_swing_on(journey, &grapple->aim).lets_go)
        enter(bot, BW_GRAPPLE_LANDING, bot->tables->navigation.escape.fall_time_ms);
    return grapple->phase == BW_GRAPPLE_HOLDING;
}
