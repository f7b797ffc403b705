#include "nav/follow/escape.h"

/* A score is in units of escape.distance. Novelty counts up to 2 and the largest climb_bonus
 * triples it, so a way out always comes first. */
static const float way_out_score = 8;

static bw_steer steer_of(const bw_manoeuvre *move, const bw_body *body, int32_t elapsed_ms)
{
    if (elapsed_ms >= move->push_ms)
        return (bw_steer){ 0 };
    const bool springs = move->kind == BW_MANOEUVRE_JUMP ||
                         (move->kind == BW_MANOEUVRE_ROCKET_JUMP && elapsed_ms == 0);
    return (bw_steer){ move->way, .jump = springs && (bw_is_swimming(body) || !body->jump_held),
                       .crouch = move->kind == BW_MANOEUVRE_CRAWL };
}

/* Fills in its duration and its end. False if it ends in harm, or never ends. */
static bool rehearse(const bw_journey *journey, float kick, bw_manoeuvre *move)
{
    bw_body *body = &move->end;
    const bw_physics *physics = &journey->stage->physics;
    const bw_angles view = { 0, bw_atan2(move->way.y, move->way.x) };
    float damage = 0;
    int32_t still_ticks = 0;
    for (int32_t ms = 0; ms < move->push_ms + journey->settings->escape.fall_time_ms;
         ms += BW_TICK_MS) {
        const bw_vec3 before = body->origin;
        const bw_steer steer = steer_of(move, body, ms);
        const bw_move_input keys = bw_steer_keys(physics, body, &steer, view);
        const bw_move_result result = bw_move(physics, &keys, BW_TICK_MS, body);
        if (result.jumped && move->kind == BW_MANOEUVRE_ROCKET_JUMP)
            body->velocity.z += kick;
        const bw_touch touch = bw_touch_of(journey->stage, body);
        damage +=
            bw_fall_cost(physics->movement, result.landing_speed) + touch.harm * BW_TICK_SECONDS;
        if (bw_harm_is_deadly(journey->stage, touch.harm) || damage >= journey->toughness)
            return false;
        if (touch.carrier != BW_NONE)
            bw_touch_carry(journey->stage, touch.carrier, body);
        move->duration_ms = ms + BW_TICK_MS;
        /* Wedged between two slopes, a body is at rest without ever landing. One still tick may be
         * only the top of a jump. */
        still_ticks = bw_distance(before, body->origin) < 1 ? still_ticks + 1 : 0;
        if (ms >= move->push_ms && still_ticks > (bw_is_airborne(body) ? 2 : 0))
            return touch.harm == 0;
    }
    return false;
}

/* Somewhere new is good, the more so if it is higher, and the open map is best. */
static float score_of(const bw_escape *escape, const bw_journey *journey, const bw_body *end)
{
    const bw_nav *nav = journey->nav;
    const float far = journey->settings->escape.distance;
    const bw_vec3 start = journey->body->origin;
    const int32_t node = bw_nav_locate(nav, end, journey->stage->physics.scene.solids);
    if (bw_is_in_the_open(nav, node) && bw_node_is_safe(&nav->nodes[node]) &&
        bw_distance(end->origin, start) > far &&
        bw_nav_is_open_between(nav, end->origin, nav->nodes[node].origin, true))
        return way_out_score;
    float novelty = 2;
    for (int32_t i = 0; i < bw_imin(escape->visit_count, BW_ESCAPE_MEMORY); i++)
        novelty = bw_min(novelty, bw_distance(escape->visited[i], end->origin) / far);
    return novelty *
           (1 + bw_clamp((end->origin.z - start.z) / far, -journey->settings->escape.drop_penalty,
                         journey->settings->escape.climb_bonus));
}

static bool is_new(const bw_escape *escape, const bw_journey *journey, bw_vec3 point)
{
    for (int32_t i = 0; i < escape->move_count; i++)
        if (bw_distance(escape->moves[i].end.origin, point) < journey->nav->settings.survey.spacing)
            return false;
    return true;
}

/* Corridors mostly run along the axes, so half the moves keep to them. */
static bw_vec3 any_way(bw_random *random)
{
    const int32_t heading = bw_random_below(random, 2 * BW_HEADINGS);
    return heading < BW_HEADINGS ? bw_heading_vector(heading)
                                 : bw_forward((bw_angles){ 0, bw_random_between(random, 0, 360) });
}

static void grow(bw_escape *escape, const bw_journey *journey, bw_manoeuvre_kind kind, float kick)
{
    /* Early moves are the likelier to be built on, which keeps chains short. */
    const int32_t first = bw_random_below(journey->random, escape->move_count);
    const int32_t parent = bw_imin(first, bw_random_below(journey->random, escape->move_count));
    const bw_manoeuvre *before = &escape->moves[parent];
    const bool is_rocket_jump = kind == BW_MANOEUVRE_ROCKET_JUMP;
    if (is_rocket_jump && (kick <= 0 || before->has_rocket_jumped))
        return;
    const float pace = kind == BW_MANOEUVRE_CRAWL ? journey->nav->movement.crouch_speed : 1;
    const float seconds = bw_seconds(journey->settings->escape.push_time_ms) *
                          bw_random_share(journey->random) / bw_max(pace, 0.25F);
    bw_manoeuvre move = { .kind = kind,
                          .push_ms = bw_ms(seconds) + BW_TICK_MS,
                          .parent = parent,
                          .has_rocket_jumped = is_rocket_jump || before->has_rocket_jumped,
                          .end = before->end };
    move.way = any_way(journey->random);
    if (!rehearse(journey, kick, &move))
        return;
    /* A rocket jump is worth its damage only if it gets the bot out. */
    float score = score_of(escape, journey, &move.end);
    score = move.has_rocket_jumped && score < way_out_score ? 0 : score;
    const bool is_best = score > escape->score;
    /* The last slot is kept for a way out. */
    if (score < way_out_score &&
        (escape->move_count == BW_ESCAPE_MOVES - 1 || !is_new(escape, journey, move.end.origin)))
        return;
    if (is_best) {
        escape->best = escape->move_count;
        escape->score = score;
    }
    escape->moves[escape->move_count++] = move;
}

/* Goes on to the move that follows the present one on the way to the best. */
static void advance(bw_escape *escape, const bw_journey *journey)
{
    if (escape->current == escape->best) {
        bw_escape_abandon(escape);
        return;
    }
    int32_t next = escape->best;
    while (escape->moves[next].parent != escape->current)
        next = escape->moves[next].parent;
    escape->current = next;
    escape->started_ms = journey->time_ms;
    escape->elapsed_ms = 0;
}

static void think(bw_escape *escape, const bw_journey *journey, float kick)
{
    const bw_body *body = journey->body;
    /* The tree holds only while the body stays at its root. */
    if (escape->move_count == 0 || bw_distance(escape->moves[0].end.origin, body->origin) >
                                       journey->nav->movement.half_width) {
        if (escape->move_count == 0) {
            escape->visited[escape->visit_count++ % BW_ESCAPE_MEMORY] = body->origin;
            escape->started_ms = journey->time_ms;
        }
        escape->moves[0] = (bw_manoeuvre){ .end = *body };
        escape->move_count = 1;
        escape->best = 0;
        escape->score = 0;
    }
    for (int32_t i = 0;
         i < journey->settings->escape.tries * BW_MANOEUVRE_KINDS && escape->score < way_out_score;
         i++)
        grow(escape, journey, (bw_manoeuvre_kind)(i % BW_MANOEUVRE_KINDS), kick);
    if (escape->score >= way_out_score ||
        journey->time_ms - escape->started_ms >= journey->settings->escape.think_time_ms)
        advance(escape, journey);
}

bool bw_escape_has_way_out(const bw_escape *escape)
{
    return bw_escape_is_under_way(escape) && escape->score >= way_out_score;
}

bw_guidance bw_escape_guide(bw_escape *escape, const bw_journey *journey, float kick)
{
    const bw_body *body = journey->body;
    bw_guidance guidance = { .state = BW_TRAVEL_EXACT };
    if (!bw_escape_is_under_way(escape))
        think(escape, journey, kick);
    if (!bw_escape_is_under_way(escape))
        return guidance;
    const bw_manoeuvre *move = &escape->moves[escape->current];
    /* Climbing out of water takes facing the bank. */
    guidance.must_face = body->depth > 0;
    guidance.focus = bw_advance(bw_eye(&journey->nav->movement, body->origin, body->crouched),
                                move->way, journey->settings->escape.distance);
    if (move->kind == BW_MANOEUVRE_ROCKET_JUMP && escape->elapsed_ms == 0) {
        guidance.must_face = guidance.rocket_jump_is_near = true;
        guidance.focus = bw_raised(body->origin, -journey->nav->settings.survey.deepest_drop);
        guidance.fire_rocket_jump = journey->kick > 0;
        if (!guidance.fire_rocket_jump) {
            if (journey->time_ms - escape->started_ms > journey->settings->travel.button_time_ms)
                bw_escape_abandon(escape);
            return guidance;
        }
    }
    guidance.steer = steer_of(move, body, escape->elapsed_ms);
    escape->elapsed_ms += BW_TICK_MS;
    if (escape->elapsed_ms >= move->duration_ms)
        advance(escape, journey);
    return guidance;
}
