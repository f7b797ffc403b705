#include "brain/combat/floor.h"
#include "brain/mind.h"

float bw_wanted_range(const bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_weapon_record *records = bot->experience.records;
    if (bot->weapon == BW_NONE || records[bot->weapon].reach < rules->zones.close)
        return 0;
    const int32_t other = bot->awareness.tracks[bot->enemy].weapon;
    float best = rules->zones.close;
    float most = -INFINITY;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++) {
        const float own = records[bot->weapon].per_second.damage[zone];
        /* The enemy is taken to be as good with its weapon as the bot would be. */
        const float theirs = other == BW_NONE ? 0 : records[other].per_second.damage[zone];
        const float edge = own - bot->skill.footwork.caution * theirs;
        if (own > 0 && edge > most) {
            most = edge;
            best = bw_zone_distance(rules, zone);
        }
    }
    return bw_holds_high_ground(bot, most)
               ? bw_max(bot->gaze.situation.distance, best * bot->skill.footwork.range)
               : best * bot->skill.footwork.range;
}

static bool is_out_for_enemy(const bw_bot *bot)
{
    return bot->goal.kind == BW_GOAL_ATTACK && bot->plan.next.kind == BW_STOP_NONE;
}

static bool has_floor(const bw_bot *bot, bw_vec3 way)
{
    return bw_floor_along(bot, way) >= bot->skill.footwork.clearance &&
           bot->nav->nodes[bot->traveller.node].brink > 0 && bw_is_safe_along(bot, way);
}

static void change_side(bw_bot *bot)
{
    const int32_t shortest = bot->skill.footwork.shortest_strafe_ms;
    const int32_t spread = bw_imax(bot->skill.footwork.longest_strafe_ms - shortest, 1);
    bot->footwork.leftward = !bot->footwork.leftward;
    bot->footwork.change_ms = bot->now.time_ms + shortest + bw_random_below(&bot->random, spread);
}

static bw_vec3 left_of(bw_vec3 way)
{
    return bw_v3(-way.y, way.x, 0);
}

/* Out for the enemy, the bot follows its route only until the range is right. On its way elsewhere
 * it goes on, and leans away from an enemy who is too near. */
static bw_vec3 keep_range(const bw_bot *bot, bw_vec3 onward, bw_vec3 toward)
{
    const float wanted = bot->footwork.range;
    const float excess = wanted > 0 ? bw_clamp((bot->gaze.situation.distance / wanted - 1) /
                                                   bot->skill.footwork.range_tolerance,
                                               -1, 1)
                                    : 1;
    if (is_out_for_enemy(bot))
        return excess > 0 ? bw_scale(onward, excess) : bw_scale(toward, excess);
    return bw_advance(onward, toward, bw_min(excess, 0) * bot->skill.footwork.give_ground);
}

/* The worst place in a crowd is the middle of it, where everybody's nearest target is the bot. */
static bw_vec3 away_from_crowd(const bw_bot *bot)
{
    bw_vec3 away = { 0 };
    for (uint64_t seats = bot->skill.footwork.shun_crowd > 0 ? bot->awareness.known : 0; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        if (track->friendly || seat == bot->gaze.seat ||
            bot->now.time_ms - track->sensed_ms > bot->skill.perception.blink_ms)
            continue;
        const bw_vec3 gap = bw_flat(bw_sub(bot->now.eye, track->origin));
        const float nearness = bw_max(1 - bw_length(gap) / bot->skill.footwork.crowd_distance, 0);
        away = bw_advance(away, bw_unit(gap), nearness * bot->skill.footwork.shun_crowd);
    }
    return away;
}

static bool strafe(bw_bot *bot, bw_vec3 onward, bw_vec3 *way)
{
    const bw_track *track = &bot->awareness.tracks[bot->gaze.seat];
    const bw_vec3 toward = bw_unit(bw_flat(bw_sub(track->origin, bot->now.eye)));
    const bw_vec3 base = bw_add(keep_range(bot, onward, toward), away_from_crowd(bot));
    /* There is nothing to sidestep while the enemy's weapon is for touching. */
    const bool can_shoot =
        track->weapon == BW_NONE || bot->tables->weapons[track->weapon].kind != BW_MELEE;
    if (!is_out_for_enemy(bot) && !bw_strafing_fools(bot, bot->gaze.seat)) {
        bot->footwork.gait = BW_GAIT_RUNNING;
        return false;
    }
    const float size = (can_shoot ? bot->skill.footwork.strafe : 0) *
                       (track->facing ? 1 : bot->skill.footwork.idle_strafe) *
                       (is_out_for_enemy(bot) ? 1 : bot->skill.footwork.hurried_strafe);
    for (int32_t side = 0; side < 2; side++) {
        if (side > 0 || bot->now.time_ms >= bot->footwork.change_ms)
            change_side(bot);
        *way = bw_advance(base, left_of(toward), bot->footwork.leftward ? size : -size);
        if (bw_length(*way) > 1 || !is_out_for_enemy(bot))
            *way = bw_unit(*way);
        if (has_floor(bot, bw_unit(*way))) {
            bot->footwork.gait = BW_GAIT_STRAFING;
            return true;
        }
    }
    *way = bw_unit(base);
    return has_floor(bot, *way) && bw_dot(*way, onward) < 0;
}

static bool step_round_players(const bw_bot *bot, bw_vec3 *way)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        const bw_vec3 gap = bw_sub(track->origin, bot->now.self->body.origin);
        const float ahead = bw_dot(gap, *way);
        const float aside = bw_dot(gap, left_of(*way));
        if (track->sensed_ms != bot->now.time_ms || ahead <= 0 ||
            ahead > bot->skill.footwork.personal_space ||
            fabsf(aside) > bot->skill.footwork.passing_width * (2 * movement->half_width) ||
            fabsf(gap.z) > movement->feet + movement->head ||
            (is_out_for_enemy(bot) && seat == bot->enemy))
            continue;
        const bw_vec3 round = bw_unit(bw_advance(*way, left_of(*way), aside > 0 ? -1 : 1));
        if (has_floor(bot, round)) {
            *way = round;
            return true;
        }
    }
    return false;
}

void bw_footwork_offer(const bw_bot *bot, bw_journey *journey)
{
    /* A jump is an arc that anyone can aim at. */
    if (bot->gaze.reason != BW_LOOK_ENEMY && bot->threats.count == 0 && bot->skill.body.pace >= 1)
        journey->strafe_jump_speed =
            bot->skill.footwork.hop_speed * bw_top_speed(&bot->now.stage.physics);
    if (bw_rocket_jump_is_ready(bot))
        journey->kick = bot->plan.jump_weapon.kick;
}

bw_steer bw_step(bw_bot *bot, const bw_guidance *guidance)
{
    const bw_body *body = &bot->now.self->body;
    const bool is_idle = guidance->state >= BW_TRAVEL_WAITING;
    bot->footwork.gait = BW_GAIT_OTHER;
    if (bw_is_off(bot, BW_SWITCH_MOVEMENT)) {
        bw_traveller_note_overridden(&bot->traveller);
        return (bw_steer){ 0 };
    }
    if ((guidance->state != BW_TRAVEL_FREE && !is_idle) || bot->traveller.node == BW_NONE ||
        body->ground == BW_NONE || bot->nav->nodes[bot->traveller.node].mover != BW_NONE) {
        bot->dodging.active = false;
        return guidance->steer;
    }
    const bw_vec3 onward = guidance->state == BW_TRAVEL_FREE
                               ? bw_unit(bw_flat(bw_sub(bot->traveller.heading_for, body->origin)))
                               : guidance->steer.wish;
    bw_steer steer = { .wish = onward };
    const bool may_stray =
        guidance->state != BW_TRAVEL_WAITING && !bw_is_off(bot, BW_SWITCH_STRAFING);
    bool changed =
        may_stray && (bw_take_position(bot, &steer.wish) ||
                      (bot->gaze.reason == BW_LOOK_ENEMY && strafe(bot, onward, &steer.wish)));
    if (!changed)
        steer.wish = onward;
    changed |= step_round_players(bot, &steer.wish);
    changed |= bw_dodge(bot, &steer);
    if (!changed)
        return guidance->steer;
    bw_traveller_note_overridden(&bot->traveller);
    return steer;
}
