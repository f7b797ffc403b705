/* Surveying on foot: from a floor node to the next cell. */
#include "nav/build/survey.h"

/* Ends the simulation of one step. It is enough to crawl to the next cell. */
enum { STRIDE_TICKS = 10 };

/* Sideways tries for a gap that the line between two cells misses, as shares of a cell. */
static const float sidesteps[] = { 0.15F, -0.15F, 0.3F, -0.3F, 0.45F, -0.45F };

typedef enum stride_end { REACHED, BLOCKED, AT_AN_EDGE, CARRIED, KILLED } stride_end;

static bool is_floor_at(const bw_survey *survey, bw_vec3 point)
{
    const bw_hit hit = bw_survey_sweep(survey, point, bw_raised(point, -0.25F), false);
    return bw_survey_is_floor(survey, &hit);
}

/* Most steps cross a level, empty floor, which three sweeps show as well as a simulation does. */
static bool glide(const bw_survey *survey, const bw_physics *physics, bw_trial *trial)
{
    const bw_vec3 from = trial->body.origin;
    const bw_vec3 to = { trial->leg.aim.x, trial->leg.aim.y, from.z };
    if (trial->body.depth > 0 || trial->body.crouched ||
        bw_survey_sweep(survey, from, to, false).fraction < 1 ||
        !is_floor_at(survey, bw_between(from, to, 0.5F)))
        return false;
    const bw_box box = bw_player_box(&survey->nav->movement, false);
    const bw_touch touch =
        bw_touch_within(survey->nav->level, bw_box_union(bw_box_at(box, from), bw_box_at(box, to)));
    bw_body there = { .origin = to };
    bw_body_place(physics, &there);
    if (touch.carrier != BW_NONE || touch.harm > 0 || there.ground == BW_NONE || there.depth > 0)
        return false;
    trial->body = there;
    trial->glided = true;
    return true;
}

/* Runs one tick. Going down stairs or a slope a runner is briefly in the air; it is set down
 * again here, so that each cell on the way gets its node. */
static bool stride_once(const bw_survey *survey, const bw_physics *physics, bw_trial *trial,
                        bw_vec3 gap)
{
    bw_body *body = &trial->body;
    const float speed = bw_min(bw_length(gap) / BW_TICK_SECONDS, bw_top_speed(physics));
    body->velocity = bw_scale(bw_unit(gap), speed);
    bw_steer steer = bw_steer_to_velocity(physics, body, body->velocity);
    steer.crouch = trial->leg.kind == BW_LINK_CRAWL;
    const bw_move_input keys = bw_steer_keys(physics, body, &steer, (bw_angles){ 0, 0 });
    bw_move(physics, &keys, BW_TICK_MS, body);
    if (!bw_is_airborne(body))
        return true;
    const bw_vec3 below = bw_raised(body->origin, -(physics->movement->step_height + 2));
    const bw_hit floor = bw_survey_sweep(survey, body->origin, below, body->crouched);
    if (!bw_survey_is_floor(survey, &floor))
        return false;
    body->origin = floor.end;
    bw_body_place(physics, body);
    return true;
}

static stride_end stride(const bw_survey *survey, bw_trial *trial)
{
    bw_piece_cache piece_cache = survey->piece_cache;
    bw_physics physics = survey->stage.physics;
    physics.piece_cache = &piece_cache;
    if (glide(survey, &physics, trial))
        return REACHED;
    float before = INFINITY;
    for (int32_t tick = 0; tick < STRIDE_TICKS && !bw_is_swimming(&trial->body); tick++) {
        const bw_vec3 gap = bw_flat(bw_sub(trial->leg.aim, trial->body.origin));
        if (bw_length(gap) < 2)
            return REACHED;
        if (bw_length(gap) > before - 0.25F)
            break;
        before = bw_length(gap);
        const bool grounded = stride_once(survey, &physics, trial, gap);
        const bw_touch touch = bw_touch_of(&survey->stage, &trial->body);
        trial->carrier = touch.carrier;
        trial->damage += touch.harm * BW_TICK_SECONDS;
        if (bw_harm_is_deadly(&survey->stage, touch.harm))
            return KILLED;
        if (touch.carrier != BW_NONE)
            return CARRIED;
        if (!grounded)
            return AT_AN_EDGE;
    }
    return BLOCKED;
}

/* Upright if that gets there, and otherwise crouched if that gets further. */
static stride_end walk_or_crawl(const bw_survey *survey, int32_t from, bw_vec3 goal, bw_trial *out)
{
    const bw_vec3 start = bw_survey_origin(survey, from);
    const bool low = survey->nav->nodes[from].flags & BW_NODE_LOW;
    bw_leg leg = { .kind = low ? BW_LINK_CRAWL : BW_LINK_WALK, .aim = goal };
    *out = bw_survey_trial(survey, from, leg, BW_AT_THE_AIM);
    const stride_end upright = stride(survey, out);
    if (upright != BLOCKED || low)
        return upright;
    const bw_hit under =
        bw_survey_sweep(survey, out->body.origin, bw_v3(goal.x, goal.y, out->body.origin.z), true);
    const bool ceiling = bw_survey_sweep(survey, under.end, under.end, false).starts_inside;
    if (!ceiling || bw_flat_distance(start, under.end) < 1)
        return upright;
    leg.kind = BW_LINK_CRAWL;
    *out = bw_survey_trial(survey, from, leg, BW_AT_THE_AIM);
    return stride(survey, out);
}

static void add_step(bw_survey *survey, int32_t from, int32_t to, bw_trial *trial, int32_t heading)
{
    const bw_movement *movement = &survey->nav->movement;
    const float pace = trial->leg.kind == BW_LINK_CRAWL ? movement->crouch_speed : 1;
    const float distance = bw_distance(bw_survey_origin(survey, from), trial->leg.aim);
    trial->elapsed_ms = bw_ms(distance / (movement->run_speed * pace));
    const int32_t before = survey->drafts.count;
    bw_survey_link(survey, from, to, trial, heading);
    if (survey->drafts.count > before && !trial->glided &&
        survey->nav->nodes[to].trigger == BW_NONE)
        survey->drafts.items[before].link.scrapes =
            !bw_nav_is_open_between(survey->nav, bw_survey_origin(survey, from), trial->leg.aim,
                                    trial->leg.kind == BW_LINK_CRAWL);
}

static bool is_plain_floor(const bw_survey *survey, int32_t node)
{
    return survey->nav->nodes[node].flags == 0 && survey->sites.items[node].body.depth == 0;
}

/* A step between two known nodes over an even floor, be it level, a slope or stairs. Two sweeps
 * show that it works: nothing above a step's height is in the way, and half-way the floor is where
 * it should be. */
static bool is_even_between(const bw_survey *survey, bw_vec3 from, bw_vec3 to)
{
    const bw_nav *nav = survey->nav;
    const float step = nav->movement.step_height;
    const bw_box box = bw_player_box(&nav->movement, false);
    const bw_touch touch =
        bw_touch_within(nav->level, bw_box_union(bw_box_at(box, from), bw_box_at(box, to)));
    if (touch.carrier != BW_NONE || touch.harm > 0)
        return false;
    const float lift = step / 2;
    const bw_hit way = bw_survey_sweep(survey, bw_raised(from, lift), bw_raised(to, lift), false);
    if (way.fraction < 1 || way.starts_inside)
        return false;
    const bw_vec3 middle = bw_between(from, to, 0.5F);
    const bw_hit floor =
        bw_survey_sweep(survey, bw_raised(middle, lift), bw_raised(middle, -lift), false);
    return bw_survey_is_floor(survey, &floor) && !(floor.surface & BW_SURFACE_SLICK) &&
           !bw_contents_at(nav->level->map, bw_raised(floor.end, 1 - nav->movement.feet),
                           BW_LIQUID);
}

static bool walk_to_node(bw_survey *survey, int32_t from, int32_t to, int32_t heading)
{
    const bw_vec3 goal = bw_survey_origin(survey, to);
    const int32_t back = (heading + BW_HEADINGS / 2) % BW_HEADINGS;
    const bool is_known_even =
        survey->gate == BW_NONE && survey->sites.items[to].even_to[back] == from + 1;
    bw_trial trial;
    if (is_plain_floor(survey, from) && is_plain_floor(survey, to) &&
        (is_known_even || is_even_between(survey, bw_survey_origin(survey, from), goal))) {
        if (survey->gate == BW_NONE)
            survey->sites.items[from].even_to[heading] = to + 1;
        trial = (bw_trial){ .leg = { .kind = BW_LINK_WALK, .aim = goal }, .glided = true };
        add_step(survey, from, to, &trial, heading);
        return true;
    }
    if (walk_or_crawl(survey, from, goal, &trial) != REACHED ||
        bw_survey_find(survey, &trial.body) != to)
        return false;
    add_step(survey, from, to, &trial, heading);
    return true;
}

static int32_t known_neighbour(const bw_survey *survey, int32_t from, bw_cell cell)
{
    const bw_nav *nav = survey->nav;
    const bw_node *start = &nav->nodes[from];
    int32_t best = BW_NONE;
    float least = nav->settings.survey.spacing + nav->movement.step_height;
    for (int32_t i = nav->columns[bw_bucket_of(cell)]; i != BW_NONE;
         i = nav->nodes[i].next_in_column) {
        const bw_node *node = &nav->nodes[i];
        const float height = fabsf(node->origin.z - start->origin.z);
        if (node->kind == BW_NODE_FLOOR && height < least &&
            (node->mover == BW_NONE || node->stop == survey->stops[node->mover]) &&
            bw_same_cell(bw_cell_of(nav, node->origin), cell)) {
            least = height;
            best = i;
        }
    }
    return best;
}

/* Makes a node of wherever a stride ended, if that is somewhere new to `from`. */
static bool step_to_end(bw_survey *survey, int32_t from, bw_trial *trial, int32_t heading)
{
    if (bw_is_swimming(&trial->body)) {
        const bw_body afloat = bw_survey_body(survey, trial->body.origin);
        return bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_SWIM }, &afloat);
    }
    const bw_body end = bw_survey_settle(survey, &trial->body);
    const int32_t known = bw_survey_find(survey, &end);
    if (known != BW_NONE)
        return known != from && walk_to_node(survey, from, known, heading);
    if (bw_distance(end.origin, trial->leg.aim) > 2 &&
        walk_or_crawl(survey, from, end.origin, trial) != REACHED)
        return false;
    trial->leg.aim = end.origin;
    const int32_t to = bw_survey_node(survey, from, &end);
    add_step(survey, from, to, trial, heading);
    return to != BW_NONE;
}

/* Aiming at its middle forgives most, where that is near. Otherwise the aim is past the first
 * touch, so that a bot does not pull up just short of it. */
static bool step_into_carrier(bw_survey *survey, int32_t from, const bw_trial *entry,
                              int32_t heading)
{
    const bw_nav *nav = survey->nav;
    const bw_vec3 middle = bw_box_centre(nav->level->triggers[entry->carrier].volume.bounds);
    const bw_vec3 aims[] = { bw_v3(middle.x, middle.y, entry->leg.aim.z),
                             bw_advance(entry->leg.aim, bw_heading_vector(heading),
                                        nav->movement.half_width) };
    const bool near =
        bw_flat_distance(middle, entry->body.origin) < 2 * nav->settings.survey.spacing;
    for (int32_t i = near ? 0 : 1; i < BW_COUNT(aims); i++) {
        bw_trial trial = bw_survey_trial(
            survey, from, (bw_leg){ .kind = entry->leg.kind, .aim = aims[i] }, BW_ON_TOUCHING);
        trial.reach = 0;
        if (bw_trial_run(&survey->stage, &trial) == BW_CARRIED) {
            add_step(survey, from, bw_survey_carrier_node(survey, trial.carrier, &trial.body),
                     &trial, heading);
            return true;
        }
    }
    return false;
}

/* Makes a node of new floor up or down an even slope, which needs no simulating either. */
static bool step_on_slope(bw_survey *survey, int32_t from, bw_vec3 goal, int32_t heading)
{
    const float spacing = survey->nav->settings.survey.spacing;
    const bw_hit floor =
        bw_survey_sweep(survey, bw_raised(goal, spacing), bw_raised(goal, -spacing), false);
    if (!is_plain_floor(survey, from) || !bw_survey_is_floor(survey, &floor) ||
        !is_even_between(survey, bw_survey_origin(survey, from), floor.end))
        return false;
    const bw_body rough = { .origin = floor.end, .ground = floor.solid };
    const bw_body end = bw_survey_settle(survey, &rough);
    if (end.depth > 0 || end.ground != BW_WORLD || bw_distance(end.origin, floor.end) > 0 ||
        bw_survey_find(survey, &end) != BW_NONE)
        return false;
    bw_trial trial = { .leg = { .kind = BW_LINK_WALK, .aim = end.origin }, .glided = true };
    const int32_t to = bw_survey_node(survey, from, &end);
    add_step(survey, from, to, &trial, heading);
    return to != BW_NONE;
}

static bool walk_toward(bw_survey *survey, int32_t from, bw_vec3 goal, int32_t heading,
                        stride_end *end)
{
    bw_trial trial;
    *end = walk_or_crawl(survey, from, goal, &trial);
    if (*end == KILLED || *end == AT_AN_EDGE)
        return false;
    if (*end == CARRIED)
        return step_into_carrier(survey, from, &trial, heading);
    /* Sliding along a wall into some other cell is that heading's business. */
    const bw_nav *nav = survey->nav;
    if (!bw_is_swimming(&trial.body) &&
        !bw_same_cell(bw_cell_of(nav, trial.body.origin), bw_cell_of(nav, goal)))
        return false;
    return step_to_end(survey, from, &trial, heading);
}

bool bw_survey_walk(bw_survey *survey, int32_t from, int32_t heading)
{
    const float spacing = survey->nav->settings.survey.spacing;
    const bw_vec3 start = bw_survey_origin(survey, from);
    const bw_cell own = bw_cell_of(survey->nav, start);
    const bw_cell step = bw_heading_steps[heading];
    const bw_cell cell = { own.x + step.x, own.y + step.y };
    const int32_t known = known_neighbour(survey, from, cell);
    if (known != BW_NONE && walk_to_node(survey, from, known, heading))
        return true;

    const bw_vec3 middle = { ((float)cell.x + 0.5F) * spacing, ((float)cell.y + 0.5F) * spacing,
                             start.z };
    const bool is_sloping = survey->sites.items[from].body.floor_cache.normal.z < 1;
    if (known == BW_NONE && is_sloping && step_on_slope(survey, from, middle, heading))
        return true;
    stride_end end;
    if (walk_toward(survey, from, middle, heading, &end))
        return true;
    if (end != BLOCKED || heading % 2)
        return false;
    const bw_vec3 ahead = bw_heading_vector(heading);
    const bw_vec3 side = bw_v3(-ahead.y, ahead.x, 0);
    for (int32_t i = 0; i < BW_COUNT(sidesteps); i++) {
        const bw_vec3 goal = bw_advance(middle, side, sidesteps[i] * spacing);
        const bw_vec3 raised = bw_raised(goal, survey->nav->movement.step_height - 2);
        const bw_hit way =
            bw_survey_sweep(survey, bw_advance(raised, ahead, -spacing), raised, true);
        if (way.fraction == 1 && !way.starts_inside &&
            walk_toward(survey, from, goal, heading, &end))
            return true;
    }
    return false;
}
