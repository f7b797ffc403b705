#include "brain/combat/floor.h"
#include "brain/mind.h"

void bw_position_clear(bw_position *position)
{
    *position = (bw_position){ .sought = position->sought, .found = position->found };
}

float bw_cover_odds(const bw_bot *bot)
{
    return bot->position.found / (bot->position.sought + 1);
}

static float damage_rate(const bw_bot *bot, int32_t weapon, bw_vec3 from, bw_vec3 to)
{
    const bw_situation situation = bw_situation_between(&bot->tables->rules, from, to);
    const bw_weapon_estimate estimate = bw_estimate_weapon(bot, weapon, &situation);
    return bw_damage_rate(&estimate);
}

bool bw_holds_high_ground(const bw_bot *bot, float edge)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_track *track = &bot->awareness.tracks[bot->enemy];
    const bw_vec3 origin = bot->now.self->body.origin;
    if (bot->skill.position.high_ground == 0 || bot->gaze.reason != BW_LOOK_ENEMY ||
        bot->now.self->body.ground == BW_NONE ||
        origin.z - track->origin.z < movement->feet + movement->head)
        return false;
    const float own = damage_rate(bot, bot->weapon, origin, track->origin);
    const float theirs =
        track->weapon == BW_NONE ? 0 : damage_rate(bot, track->weapon, track->origin, origin);
    return own > 0 &&
           own * (1 + bot->skill.position.high_ground) - bot->skill.footwork.caution * theirs >=
               edge;
}

static bool is_fetching(const bw_bot *bot)
{
    return bot->plan.next.kind != BW_STOP_NONE ||
           (bot->goal.kind != BW_GOAL_ATTACK && bot->goal.kind != BW_GOAL_CHASE);
}

/* Cover lies across the line of fire. A bot with somewhere to be takes only what is on its way. */
static bool find_shelter(const bw_bot *bot, bw_vec3 onward, float reach, bw_vec3 *out)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_vec3 origin = bot->now.self->body.origin;
    const bw_vec3 eye = bw_eye(movement, bot->awareness.tracks[bot->enemy].origin, false);
    const bw_vec3 toward = bw_unit(bw_flat(bw_sub(eye, origin)));
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const bw_vec3 way = bw_heading_vector(heading);
        const float length = bw_min(bw_floor_along(bot, way), reach);
        if (bw_dot(way, toward) > 0.5F || length <= 2 * movement->half_width ||
            (is_fetching(bot) && bw_dot(way, onward) < 0) || !bw_is_safe_along(bot, way))
            continue;
        /* The shoulder that trails must be hidden too. */
        if (!bw_line_is_clear(bw_scene_of(bot), eye,
                              bw_advance(bot->now.eye, way, length - movement->half_width))) {
            *out = bw_advance(origin, way, length);
            return true;
        }
    }
    return false;
}

static void seek_cover(bw_bot *bot, bw_vec3 onward)
{
    bw_position *position = &bot->position;
    const bw_self *self = bot->now.self;
    if (bot->skill.position.cover == 0 || bot->gaze.reason != BW_LOOK_ENEMY || self->switching ||
        self->reload_ms <= bot->skill.trigger.rapid_reload_ms ||
        bot->now.time_ms < position->sought_until_ms || !bot->awareness.tracks[bot->enemy].facing)
        return;
    const float speed = bw_top_speed(&bot->now.stage.physics);
    const float reach = bw_min(bot->skill.position.cover, speed * bw_seconds(self->reload_ms) / 2);
    position->sought_until_ms = bot->now.time_ms + self->reload_ms;
    position->sought++;
    if (!find_shelter(bot, onward, reach, &position->shelter))
        return;
    position->found++;
    position->post = self->body.origin;
    position->loaded_ms = position->sought_until_ms;
    position->peek_ms =
        position->loaded_ms - bw_ms(bw_distance(position->shelter, position->post) / speed);
}

static bool use_cover(bw_bot *bot, bw_vec3 *wish)
{
    bw_position *position = &bot->position;
    const bw_body *body = &bot->now.self->body;
    if (bot->now.time_ms >= position->loaded_ms)
        return false;
    const bool hiding = bot->now.time_ms < position->peek_ms;
    const bw_vec3 spot = hiding ? position->shelter : position->post;
    const float gap = bw_flat_distance(spot, body->origin);
    const bool is_there = gap < bot->tables->rules.movement.half_width;
    /* It is no cover once the enemy has come round it, or a blast has moved the bot. */
    if (bot->enemy == BW_NONE || gap > 2 * bot->skill.position.cover ||
        (is_there && (is_fetching(bot) || bw_awareness_sees(bot, bot->enemy))) ||
        (!is_there && !bw_is_safe_along(bot, bw_unit(bw_flat(bw_sub(spot, body->origin)))))) {
        position->loaded_ms = 0;
        return false;
    }
    *wish = bw_steer_to_point(&bot->now.stage.physics, body, spot).wish;
    return true;
}

/* Whoever stands still is not heard, and has only one place to watch. That is worth more than
 * running on, if the place is no nearer than its weapon likes and within its reach. */
static bool lies_in_wait(bw_bot *bot)
{
    bw_position *position = &bot->position;
    const bw_approach *approach = &bot->approach;
    const int32_t time_ms = bot->now.time_ms;
    const int32_t patience_ms = bot->skill.position.ambush_ms;
    if (approach->kind != BW_APPROACH_WAY || bot->weapon == BW_NONE || is_fetching(bot) ||
        bw_awareness_is_under_fire(bot) || bw_awareness_sees(bot, bot->enemy))
        return false;
    const float distance = bw_distance(approach->point, bot->now.eye);
    if (time_ms >= position->restless_ms && approach->is_closing &&
        approach->soonest_ms > time_ms && approach->soonest_ms < time_ms + patience_ms &&
        distance > bot->footwork.range * (1 - bot->skill.footwork.range_tolerance) &&
        distance < bot->experience.records[bot->weapon].reach) {
        position->ambush_ms = time_ms + patience_ms;
        position->restless_ms = position->ambush_ms + bot->skill.goals.trail_time_ms;
    }
    return time_ms < position->ambush_ms;
}

bool bw_take_position(bw_bot *bot, bw_vec3 *wish)
{
    seek_cover(bot, *wish);
    if (use_cover(bot, wish))
        return true;
    if (!lies_in_wait(bot))
        return false;
    *wish = bw_v3(0, 0, 0);
    return true;
}
