#include "brain/combat/floor.h"
#include "brain/mind.h"
#include "world/physics/guidance.h"

/* A threat's path is projected again after a third of it is used, so this much is always known. */
enum { MOST_TICKS = BW_THREAT_TICKS * 2 / 3 };

/** Where the bot would be, tick by tick, if it held one move. */
typedef struct course {
    bw_vec3 origins[MOST_TICKS + 1];
    bw_box box;
    int32_t ticks;
} course;

static void plot(const bw_bot *bot, const bw_steer *steer, course *out)
{
    const bw_physics *physics = &bot->now.stage.physics;
    const bw_movement *movement = physics->movement;
    const bw_body *body = &bot->now.self->body;
    const bw_vec3 way = bw_unit(steer->wish);
    const bw_vec3 wanted =
        bw_scale(steer->wish, bw_top_speed(physics) * (steer->crouch ? movement->crouch_speed : 1));
    const float room = bw_floor_along(bot, way) + movement->half_width / 2;
    const float grip =
        bw_min((steer->jump ? movement->air_acceleration : movement->ground_acceleration) *
                   BW_TICK_SECONDS,
               1);
    const float airtime = steer->jump ? 2 * bw_jump_speed(movement, body) / physics->gravity : 0;
    out->box = bw_player_box(movement, steer->crouch);
    out->ticks = bw_imin(bot->skill.dodge.foresight_ms / BW_TICK_MS, MOST_TICKS);
    out->origins[0] = body->origin;
    bw_vec3 velocity = bw_flat(body->velocity);
    bw_vec3 moved = { 0 };
    for (int32_t tick = 1; tick <= out->ticks; tick++) {
        velocity = bw_between(velocity, wanted, grip);
        moved = bw_advance(moved, velocity, BW_TICK_SECONDS);
        moved = bw_advance(moved, way, -bw_max(bw_dot(moved, way) - room, 0));
        const float seconds = bw_min((float)tick * BW_TICK_SECONDS, airtime);
        out->origins[tick] =
            bw_raised(bw_add(body->origin, moved),
                      seconds * (bw_jump_speed(movement, body) - physics->gravity * seconds / 2));
    }
}

static float gap_to(const course *move, int32_t tick, bw_vec3 point)
{
    return bw_distance(point, bw_box_nearest(bw_box_at(move->box, move->origins[tick]), point));
}

/* A near miss counts for part of a hit, since neither the bot's course nor its eye is exact. */
static float chance_of_strike(const bw_bot *bot, const course *move, int32_t tick, bw_vec3 from,
                              bw_vec3 to)
{
    const bw_vec3 step = bw_sub(to, from);
    const float along =
        bw_dot(bw_sub(move->origins[tick], from), step) / bw_max(bw_dot(step, step), 1e-3F);
    const bw_vec3 point = bw_advance(from, step, bw_clamp(along, 0, 1));
    const bw_vec3 gap =
        bw_sub(point, bw_box_nearest(bw_box_at(move->box, move->origins[tick]), point));
    const float miss = bw_length(bw_flat(gap)) + bot->skill.dodge.height_weight * fabsf(gap.z);
    return bw_max(1 - miss / bot->skill.dodge.margin, 0);
}

/* Given the chance of a direct hit, and the gap to the burst. */
static float harm_of(const bw_bot *bot, const bw_threat *threat, float strike, float nearest)
{
    const bw_weapon *weapon = &bot->tables->weapons[threat->weapon];
    const float reach = weapon->splash_radius + bot->skill.dodge.margin;
    const float splash = (float)weapon->splash_damage * bw_max(1 - nearest / reach, 0);
    const float direct = (float)(weapon->sticks ? weapon->splash_damage : weapon->damage);
    return threat->power * bw_max(bw_mix(splash, direct, strike), splash);
}

static float damage_from(const bw_bot *bot, const bw_threat *threat, const course *move)
{
    const bw_weapon *weapon = &bot->tables->weapons[threat->weapon];
    const int32_t now = (bot->now.time_ms - threat->start_ms) / BW_TICK_MS;
    const int32_t ticks = bw_imin(move->ticks, threat->last - now);
    float strike = 0;
    float nearest = INFINITY;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        if (threat->is_mine)
            nearest = bw_min(nearest, gap_to(move, tick, threat->path[0]));
        else
            strike = bw_max(strike, chance_of_strike(bot, move, tick, threat->path[now + tick - 1],
                                                     threat->path[now + tick]));
    }
    /* A burst just beyond foresight is best already being moved away from. */
    if (threat->bursts)
        nearest = gap_to(move, bw_imax(ticks, 0), threat->path[threat->last]);
    else if (nearest > weapon->proximity + bot->skill.dodge.margin)
        nearest = INFINITY;
    return harm_of(bot, threat, strike, nearest);
}

/* Flies the missile after the bot on this course. A wall ends a homing missile; a seeker is
 * expected to find its way round. */
static float damage_from_pursuer(const bw_bot *bot, const bw_threat *threat, const course *move)
{
    const bw_weapon *weapon = &bot->tables->weapons[threat->weapon];
    const bool seeks = weapon->guidance == BW_SEEKER;
    const float stride = bw_length(threat->velocity) * BW_TICK_SECONDS;
    const bw_turn turn = bw_turn_of(weapon->steering.turn_rate * BW_TICK_SECONDS);
    const int32_t ticks = bw_imin(move->ticks, threat->last);
    const float within_reach =
        stride + bot->skill.dodge.margin + bw_distance(move->box.min, move->box.max);
    bw_vec3 heading = bw_unit(threat->velocity);
    bw_vec3 origin = threat->path[0];
    float strike = 0;
    float nearest = INFINITY;
    for (int32_t tick = 1; tick <= ticks && strike < 1 && isinf(nearest); tick++) {
        const bw_vec3 own = move->origins[tick];
        const bw_vec3 from = origin;
        if (seeks || (bw_is_in_cone(weapon, from, heading, own) &&
                      bw_line_is_clear(bw_scene_of(bot), from, own)))
            heading = bw_turn_toward(heading, bw_unit(bw_sub(own, from)), turn);
        origin = bw_advance(from, heading, stride);
        if (bw_distance_squared(from, own) < bw_squared(within_reach))
            strike = bw_max(strike, chance_of_strike(bot, move, tick, from, origin));
        if ((threat->bursts && tick == threat->last) ||
            (!seeks && !bw_line_is_clear(bw_scene_of(bot), from, origin)))
            nearest = gap_to(move, tick, origin);
    }
    return harm_of(bot, threat, strike, nearest);
}

static float damage_of(const bw_bot *bot, const bw_steer *steer, float enough)
{
    course move;
    plot(bot, steer, &move);
    float damage = 0;
    for (int32_t i = 0; i < bot->threats.count && damage < enough; i++) {
        const bw_threat *threat = &bot->threats.items[i];
        if (bot->now.time_ms - threat->noticed_ms >= bot->skill.dodge.reaction_time_ms)
            damage += threat->pursues ? damage_from_pursuer(bot, threat, &move)
                                      : damage_from(bot, threat, &move);
    }
    return damage;
}

typedef struct choice {
    bw_steer steer;
    float damage, cost;
} choice;

static void weigh(const bw_bot *bot, const bw_steer *intended, bw_steer steer, choice *best)
{
    const bw_dodging *before = &bot->dodging;
    const float unit = bot->skill.dodge.resolve * bw_own_toughness(bot) *
                       (1 + before->held_up / bw_seconds(bot->skill.dodge.impatience_ms));
    const float pace = steer.crouch ? bot->tables->rules.movement.crouch_speed : 1;
    /* From 0 for keeping on to 1 for turning back, and a little for leaving a dodge half done. */
    float lost = (1 - pace * bw_dot(steer.wish, intended->wish)) / 2 +
                 (steer.jump ? bot->skill.dodge.jump_cost : 0);
    if (before->active)
        lost += bw_distance(before->steer.wish, steer.wish) / 2 * bot->skill.dodge.waver_cost;
    if (lost * unit >= best->cost)
        return;
    const float damage = damage_of(bot, &steer, best->cost - lost * unit);
    if (damage + lost * unit < best->cost)
        *best = (choice){ steer, damage, damage + lost * unit };
}

bool bw_dodge(bw_bot *bot, bw_steer *steer)
{
    const float unchecked = bot->threats.count > 0 ? damage_of(bot, steer, INFINITY) : 0;
    choice best = { *steer, unchecked, unchecked };
    if (unchecked > 0) {
        /* The dodge under way is usually still the best, and then rules out most others unseen. */
        if (bot->dodging.active && !bot->dodging.steer.jump && !bot->dodging.steer.crouch &&
            bw_is_safe_along(bot, bot->dodging.steer.wish))
            weigh(bot, steer, bot->dodging.steer, &best);
        for (int32_t heading = 0; heading < BW_HEADINGS; heading++)
            if (bw_is_safe_along(bot, bw_heading_vector(heading)))
                weigh(bot, steer, (bw_steer){ .wish = bw_heading_vector(heading) }, &best);
        weigh(bot, steer, (bw_steer){ 0 }, &best);
        weigh(bot, steer, (bw_steer){ steer->wish, .crouch = true }, &best);
        const bw_body *body = &bot->now.self->body;
        const float leap = bw_length(body->velocity) *
                           bw_time_to_land(bw_jump_speed(&bot->tables->rules.movement, body), 0,
                                           bot->now.stage.physics.gravity);
        if (!body->jump_held &&
            (float)bot->nav->nodes[bot->traveller.node].brink * bot->nav->settings.survey.spacing >
                leap)
            weigh(bot, steer, (bw_steer){ steer->wish, .jump = true }, &best);
    }
    const bool hindered = best.cost < unchecked &&
                          bw_dot(best.steer.wish, steer->wish) < bot->skill.dodge.held_up_below;
    const float held_up =
        bot->dodging.held_up +
        (hindered ? bot->now.seconds : -bot->now.seconds * bot->skill.dodge.calming);
    bot->dodging = (bw_dodging){ best.cost < unchecked, best.steer, unchecked, best.damage,
                                 bw_max(held_up, 0) };
    *steer = best.steer;
    return bot->dodging.active;
}
