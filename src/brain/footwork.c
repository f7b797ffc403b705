#include "brain/mind.h"

static int32_t heading_of(bw_vec3 way)
{
    const float eighths = bw_atan2(way.y, way.x) * BW_HEADINGS / 360;
    return (bw_round(eighths) + BW_HEADINGS) % BW_HEADINGS;
}

static bool has_floor(const bw_bot *bot, bw_vec3 way)
{
    const bw_nav *nav = bot->nav;
    const bw_node *node = &nav->nodes[bot->traveller.node];
    const float spacing = nav->settings.survey.spacing;
    const float clearance = bot->skill.footwork.clearance;
    if ((float)node->run[heading_of(way)] * spacing < clearance || node->brink == 0)
        return false;
    if ((float)node->brink * spacing > clearance)
        return true;
    /* Near a deadly edge the nearest of eight headings is not near enough. */
    const bw_vec3 end = bw_advance(bot->now.self->body.origin, way, clearance);
    const int32_t there = bw_nav_nearest(nav, end, 0, BW_NONE, 0);
    return there != BW_NONE && nav->nodes[there].brink > 0;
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

/* Going for an enemy ends where the weapon would start to hurt its owner. */
static bw_vec3 keep_range(const bw_bot *bot, bw_vec3 onward, bw_vec3 toward)
{
    const int32_t weapon = bot->weapon;
    if (weapon == BW_NONE)
        return onward;
    const float distance = bot->gaze.situation.distance;
    const float nearest = 2 * bw_unsafe_distance(bot, &bot->tables->weapons[weapon]);
    if (distance < nearest)
        return bw_scale(toward, -1);
    const float wanted =
        bw_min(bot->tables->rules.zones.mid, bot->experience.records[weapon].reach / 2) *
        bot->skill.footwork.range;
    return bot->goal.kind == BW_GOAL_ENEMY && distance < wanted ? bw_v3(0, 0, 0) : onward;
}

static bool strafe(bw_bot *bot, bw_vec3 onward, bw_vec3 *way)
{
    const bw_vec3 toward = bw_unit(bw_flat(bot->gaze.aim.line));
    const bw_vec3 base = keep_range(bot, onward, toward);
    for (int32_t side = 0; side < 2; side++) {
        if (side > 0 || bot->now.time_ms >= bot->footwork.change_ms)
            change_side(bot);
        const float amount = bot->skill.footwork.strafe * (bot->footwork.leftward ? 1.F : -1.F);
        *way = bw_unit(bw_advance(base, left_of(toward), amount));
        if (has_floor(bot, *way))
            return true;
    }
    return false;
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
            ahead > bot->skill.footwork.personal_space || fabsf(aside) > 3 * movement->half_width ||
            fabsf(gap.z) > movement->feet + movement->head ||
            (bot->goal.kind == BW_GOAL_ENEMY && seat == bot->enemy))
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
    if (bot->gaze.reason != BW_LOOK_ENEMY)
        journey->hop_speed = bot->skill.footwork.hop_speed * bw_top_speed(&bot->now.stage.physics);
    if (bw_blast_is_ready(bot))
        journey->kick = bot->goal.blast.kick;
}

bw_steer bw_step(bw_bot *bot, const bw_guidance *guidance)
{
    const bw_body *body = &bot->now.self->body;
    const bool free = guidance->gait == BW_GAIT_FREE || guidance->gait == BW_GAIT_NO_WAY ||
                      (guidance->gait == BW_GAIT_ARRIVED && bot->goal.kind != BW_GOAL_ITEM);
    if (!free || bot->traveller.node == BW_NONE || body->ground == BW_NONE)
        return guidance->steer;
    bw_vec3 way = guidance->gait == BW_GAIT_NO_WAY
                      ? bw_v3(0, 0, 0)
                      : bw_unit(bw_flat(bw_sub(bot->traveller.heading_for, body->origin)));
    bw_vec3 aside;
    const bool strafing = bot->gaze.reason == BW_LOOK_ENEMY && strafe(bot, way, &aside);
    if (strafing)
        way = aside;
    if (!step_round_players(bot, &way) && !strafing)
        return guidance->steer;
    bw_traveller_excuse(&bot->traveller);
    return (bw_steer){ .wish = way };
}
