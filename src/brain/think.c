/* The scheduler: one frame of the mind, at three tempos. */
#include "brain/combat/enemy.h"
#include "brain/combat/holdable.h"
#include "brain/mind.h"
#include "brain/perception/scan.h"
#include "brain/planning/intent.h"

static void begin_moment(bw_bot *bot, const bw_frame *frame)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_snapshot *world = frame->world;
    bw_moment *now = &bot->now;
    const int32_t elapsed_ms = world->time_ms - now->time_ms;
    now->seconds =
        bw_seconds(elapsed_ms > 0 && elapsed_ms <= 2 * BW_TICK_MS ? elapsed_ms : BW_TICK_MS);
    bw_fading_set(&now->step, now->seconds);
    now->time_ms = world->time_ms;
    now->seat = frame->seat;
    now->self = frame->self;
    now->eye = bw_eye(&rules->movement, frame->self->body.origin, frame->self->body.crouched);
    now->stage =
        (bw_stage){ bot->level,
                    &bot->nav->settings,
                    { .scene = { bot->level->map, world->movers, bot->level->mover_count, BW_NONE },
                      .movement = &rules->movement,
                      .gravity = bw_level_gravity(bot->level, rules->movement.gravity),
                      .speed_factor = bw_pace(
                          bw_own_rune(bot)->speed,
                          bw_is_powered(bot, BW_POWERUP_HASTE) ? rules->powerups.haste_speed : 1),
                      .flying = bw_is_powered(bot, BW_POWERUP_FLIGHT),
                      .clip_mask = BW_STOPS_BOTS } };
}

static bool is_due(const bw_bot *bot, int32_t *due_ms, int32_t interval_ms)
{
    if (bot->now.time_ms < *due_ms)
        return false;
    *due_ms = bot->now.time_ms + interval_ms;
    return true;
}

static void feel_own_state(bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    bw_life *life = &bot->life;
    const bool born = self->alive && !life->alive;
    /* The survivors of a round are given a new life without dying. */
    const bool renewed = self->warps != life->warps && bw_is_between_rounds(&bot->team.round);
    if (self->alive != life->alive || renewed) {
        life->changed_ms = bot->now.time_ms;
        bw_awareness_clear(&bot->awareness);
        bw_goal_clear(bot);
        bw_plan_clear(bot);
        bw_momentum_finish(&bot->momentum.goal);
        bot->enemy = bot->weapon = BW_NONE;
        bot->threats.count = 0;
        bw_stall_clear(bot);
        bw_momentum_finish(&bot->momentum.weapon);
    }
    if (born || (self->alive && self->warps != life->warps)) {
        const bw_journey journey = bw_journey_of(bot);
        bw_traveller_warp(&bot->traveller, &journey);
        bw_view_place(&bot->hand, self->view);
        bot->approach = (bw_approach){ .seat = BW_NONE };
        bw_position_clear(&bot->position);
        bot->grapple.phase = BW_GRAPPLE_IDLE;
        bot->portal.waits_until_ms = 0;
    }
    if (!bw_is_submerged(&self->body))
        life->breathed_ms = bot->now.time_ms;
    life->alive = self->alive;
    life->is_on_firm_ground = self->body.ground == BW_WORLD && self->body.depth == 0;
    life->warps = self->warps;
}

/* Subconscious: what needs no attention to be noticed. */
static void perceive(bw_bot *bot, const bw_snapshot *world)
{
    feel_own_state(bot);
    if (!bot->life.alive) {
        bw_scan_announcements(bot, world);
        return;
    }
    const bw_journey journey = bw_journey_of(bot);
    bw_traveller_locate(&bot->traveller, &journey);
    bw_scan(bot, world);
}

/* Conscious: a few times a second, or at once when what was decided no longer stands. */
static void decide(bw_bot *bot)
{
    if (is_due(bot, &bot->clock.fight_ms, bot->skill.thinking.fight_interval_ms) ||
        bw_enemy_is_stale(bot) || bw_weapon_is_stale(bot)) {
        const bool had_enemy = bot->enemy != BW_NONE;
        bw_mortar_check_inventory(bot);
        bw_choose_enemy(bot);
        if (!had_enemy && bot->enemy != BW_NONE)
            bot->clock.plan_ms = bot->plan.review_ms = 0;
        bw_approach_review(bot);
        bw_choose_weapon(bot);
        if (bot->enemy != BW_NONE)
            bot->footwork.range = bw_temper_range(bot, bw_wanted_range(bot));
    }
    if (bw_can_plan(bot) &&
        (is_due(bot, &bot->clock.plan_ms, bot->skill.thinking.plan_interval_ms) ||
         bw_intent_is_stale(bot)))
        bw_plan_ahead(bot);
    bw_journal_note(bot);
}

/** What the reflexes hand on to each other within a frame. */
typedef struct reflexes {
    bw_journey journey;
    bw_guidance guidance;
    bool uses_portal;
} reflexes;

/* Reflexive, like the next two: whenever the world moves. */
static void find_way(bw_bot *bot, reflexes *out)
{
    out->journey = bw_journey_of(bot);
    bw_footwork_offer(bot, &out->journey);
    out->guidance = bw_traveller_guide(&bot->traveller, &out->journey);
    bw_camp_review(bot);
    bw_intent_follow(bot, &out->guidance);
    bw_stall_review(bot, &out->journey, &out->guidance);
    out->uses_portal = bw_portal_review(bot, &out->guidance);
    bw_grapple_review(bot, &out->journey, &out->guidance);
    bot->rocket_jump_is_near = out->guidance.rocket_jump_is_near;
}

static bw_command act(bw_bot *bot, reflexes *so_far)
{
    const bw_angles view = bw_view_track(bot);
    const bool hooks = bw_grapple_hold(bot, &so_far->journey, view, &so_far->guidance);
    const bool attack =
        hooks || ((bw_should_fire(bot) || so_far->guidance.fire_rocket_jump) &&
                  !bw_grapple_is_in_hand(bot) && !bw_is_between_rounds(&bot->team.round));
    const bw_steer steer = bw_step(bot, &so_far->guidance);
    bw_experience_note_aim(bot);
    const bool use = so_far->uses_portal || bw_should_use_holdable(bot);
    /* A teleporter is as good as a new life. */
    if (use && bw_is_stuck_for_good(bot))
        bw_stall_clear(bot);
    bw_command command = { .move = bw_steer_keys(&bot->now.stage.physics, so_far->journey.body,
                                                 &steer, view),
                           .attack = attack,
                           .weapon = bw_grapple_weapon(bot),
                           .use = use,
                           .suicide = bw_is_stuck_for_good(bot),
                           .duration_ms = BW_TICK_MS };
    bw_keep_pace(bot, &so_far->guidance, &command);
    return command;
}

static bw_command lie_dead(const bw_bot *bot)
{
    const bool ready =
        bot->now.time_ms - bot->life.changed_ms >= bot->skill.trigger.respawn_delay_ms;
    return (bw_command){ .move.view = bot->now.self->view,
                         .attack = ready,
                         .weapon = BW_NONE,
                         .duration_ms = BW_TICK_MS };
}

/* False if the bot's command for this frame is already settled. */
static bool wake(bw_bot *bot, const bw_frame *frame)
{
    if (frame->world->time_ms == bot->now.time_ms)
        return false;
    begin_moment(bot, frame);
    perceive(bot, frame->world);
    if (bw_adapt(bot))
        bw_bot_take_skill(bot);
    if (!bot->life.alive)
        bot->command = lie_dead(bot);
    return bot->life.alive;
}

void bw_bots_think(bw_bot *const *bots, const bw_frame *frames, int32_t count, bw_command *out)
{
    bw_bot *awake[BW_MAX_PLAYERS];
    reflexes so_far[BW_MAX_PLAYERS];
    int32_t active = 0;
    for (int32_t i = 0; i < count; i++)
        if (wake(bots[i], &frames[i]))
            awake[active++] = bots[i];
    for (int32_t i = 0; i < active; i++)
        decide(awake[i]);
    for (int32_t i = 0; i < active; i++)
        find_way(awake[i], &so_far[i]);
    for (int32_t i = 0; i < active; i++)
        bw_attend(awake[i], &so_far[i].guidance);
    for (int32_t i = 0; i < active; i++)
        awake[i]->command = act(awake[i], &so_far[i]);
    for (int32_t i = 0; i < count; i++)
        out[i] = bots[i]->command;
}

bw_command bw_bot_think(bw_bot *bot, const bw_frame *frame)
{
    bw_command command;
    bw_bots_think(&bot, frame, 1, &command);
    return command;
}

bw_command bw_bot_pause(bw_bot *bot, const bw_frame *frame)
{
    begin_moment(bot, frame);
    perceive(bot, frame->world);
    /* Standing still on purpose is not being stuck. */
    const bw_journey journey = bw_journey_of(bot);
    if (bot->life.alive)
        bw_traveller_warp(&bot->traveller, &journey);
    bw_stall_clear(bot);
    bw_view_place(&bot->hand, frame->self->view);
    return bot->command = (bw_command){
        .move.view = frame->self->view, .weapon = BW_NONE, .duration_ms = BW_TICK_MS, .talks = true
    };
}
