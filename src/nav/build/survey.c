/* Where nodes go, when two are the same, and the recording of proven links. */
#include "nav/build/survey.h"

/* Water and jump pads need fewer nodes than floors: there, cells are taken two by two. */
enum { COARSE = 2 };

void bw_survey_look_round(bw_survey *survey, bw_vec3 origin)
{
    const bw_nav *nav = survey->nav;
    const bw_box body = bw_box_at(bw_player_box(&nav->movement, false), origin);
    const float side = 2 * nav->settings.survey.spacing;
    const bw_vec3 reach = { side, side, nav->settings.survey.spacing + nav->movement.step_height };
    bw_piece_cache_fill(&survey->piece_cache, nav->level->map,
                        (bw_box){ bw_sub(body.min, reach), bw_add(body.max, reach) },
                        BW_STOPS_BOTS);
}

bw_hit bw_survey_sweep(const bw_survey *survey, bw_vec3 from, bw_vec3 to, bool crouched)
{
    return bw_trace_box_in(&survey->stage.physics.scene, &survey->piece_cache, from, to,
                           bw_player_box(&survey->nav->movement, crouched), BW_STOPS_BOTS);
}

bool bw_survey_is_floor(const bw_survey *survey, const bw_hit *hit)
{
    return hit->fraction < 1 && !hit->starts_inside &&
           hit->normal.z >= survey->nav->movement.flattest_wall;
}

bw_body bw_survey_body(const bw_survey *survey, bw_vec3 origin)
{
    bw_body body = { .origin = origin };
    body.crouched = bw_survey_sweep(survey, origin, origin, false).starts_inside;
    bw_piece_cache piece_cache = survey->piece_cache;
    bw_physics physics = survey->stage.physics;
    physics.piece_cache = bw_box_holds(piece_cache.region, origin) ? &piece_cache : NULL;
    bw_body_place(&physics, &body);
    return body;
}

static bool has_floor_under(const bw_survey *survey, bw_vec3 point, float depth)
{
    const bw_vec3 below = bw_raised(point, -(survey->nav->movement.feet + depth));
    const bw_hit hit = bw_trace_ray(&survey->stage.physics.scene, point, below, BW_STOPS_BOTS);
    return hit.fraction < 1;
}

bw_body bw_survey_settle(const bw_survey *survey, const bw_body *body)
{
    const bw_movement *movement = &survey->nav->movement;
    /* On stairs and slopes the box rests on its rim, well above what is under its middle. */
    const float depth = movement->step_height + movement->half_width;
    if (body->ground == BW_NONE || has_floor_under(survey, body->origin, depth))
        return bw_survey_body(survey, body->origin);
    bw_vec3 inward = { 0 };
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const bw_cell step = bw_heading_steps[heading];
        const bw_vec3 rim = { (float)step.x, (float)step.y, 0 };
        if (has_floor_under(survey, bw_advance(body->origin, rim, movement->half_width), depth))
            inward = bw_add(inward, rim);
    }
    const bw_vec3 goal = bw_advance(body->origin, bw_unit(inward), movement->half_width + 1);
    const bw_vec3 moved = bw_survey_sweep(survey, body->origin, goal, body->crouched).end;
    const bw_hit floor =
        bw_survey_sweep(survey, moved, bw_raised(moved, -movement->step_height), body->crouched);
    return bw_survey_body(survey, bw_survey_is_floor(survey, &floor) ? floor.end : body->origin);
}

static bw_node describe(const bw_survey *survey, const bw_body *body)
{
    bw_node node = { .origin = body->origin, .mover = BW_NONE, .trigger = BW_NONE };
    node.kind = body->ground == BW_NONE || bw_is_swimming(body) ? BW_NODE_WATER : BW_NODE_FLOOR;
    node.flags = (uint16_t)((body->crouched ? BW_NODE_LOW : 0) |
                            (bw_is_submerged(body) ? BW_NODE_SUBMERGED : 0));
    if (node.kind == BW_NODE_FLOOR && body->ground >= 0 &&
        bw_survey_stop_count(&survey->nav->level->movers[body->ground]) > 1) {
        node.mover = (int16_t)body->ground;
        node.stop = survey->stops[body->ground];
    }
    return node;
}

static int32_t coarsely(int32_t cell)
{
    return cell - (cell % COARSE + COARSE) % COARSE;
}

static int32_t find_in_cell(const bw_nav *nav, const bw_node *like, bw_cell cell, float height)
{
    for (int32_t i = nav->columns[bw_bucket_of(cell)]; i != BW_NONE;
         i = nav->nodes[i].next_in_column) {
        const bw_node *node = &nav->nodes[i];
        if (node->kind == like->kind && fabsf(node->origin.z - like->origin.z) <= height &&
            node->mover == like->mover && node->stop == like->stop &&
            node->trigger == like->trigger &&
            ((node->flags ^ like->flags) & BW_NODE_SUBMERGED) == 0 &&
            bw_same_cell(bw_cell_of(nav, node->origin), cell))
            return i;
    }
    return BW_NONE;
}

static int32_t find_like(const bw_nav *nav, const bw_node *like)
{
    const bw_cell cell = bw_cell_of(nav, like->origin);
    if (like->kind == BW_NODE_FLOOR)
        return find_in_cell(nav, like, cell, nav->movement.step_height + 1);
    for (int32_t i = 0; i < COARSE * COARSE; i++) {
        const bw_cell part = { coarsely(cell.x) + i % COARSE, coarsely(cell.y) + i / COARSE };
        const int32_t found = find_in_cell(nav, like, part, nav->settings.survey.spacing);
        if (found != BW_NONE)
            return found;
    }
    return BW_NONE;
}

static int32_t add_node(bw_survey *survey, const bw_node *node, const bw_site *site)
{
    bw_nav *nav = survey->nav;
    const int32_t index = nav->node_count++;
    nav->nodes = bw_reserve(nav->nodes, &survey->node_capacity, index + 2, sizeof *nav->nodes);
    int32_t *column = &nav->columns[bw_bucket_of(bw_cell_of(nav, node->origin))];
    nav->nodes[index] = *node;
    nav->nodes[index].next_in_column = *column;
    *column = index;
    BW_PUSH(survey->sites, *site);
    survey->sites.items[index].last_leap = BW_NONE;
    return index;
}

int32_t bw_survey_find(const bw_survey *survey, const bw_body *body)
{
    const bw_node like = describe(survey, body);
    return find_like(survey->nav, &like);
}

int32_t bw_survey_node(bw_survey *survey, int32_t from, const bw_body *body)
{
    bw_node node = describe(survey, body);
    const int32_t known = find_like(survey->nav, &node);
    if (known != BW_NONE)
        return known;
    const bw_touch touch = bw_touch_of(&survey->stage, body);
    if (touch.carrier != BW_NONE || (body->ground == BW_NONE && body->depth == 0))
        return BW_NONE;
    bw_site site = { .body = *body };
    site.body.velocity = bw_v3(0, 0, 0);
    if (touch.harm > 0) {
        node.flags |= BW_NODE_HURTS;
        if (from != BW_NONE)
            site.hazard_depth = survey->sites.items[from].hazard_depth +
                                bw_flat_distance(bw_survey_origin(survey, from), body->origin);
        if (bw_harm_is_deadly(&survey->stage, touch.harm) ||
            site.hazard_depth > survey->nav->settings.survey.hazard_reach)
            return BW_NONE;
    }
    return add_node(survey, &node, &site);
}

int32_t bw_survey_carrier_node(bw_survey *survey, int32_t trigger, const bw_body *body)
{
    const bw_trigger *carrier = &survey->nav->level->triggers[trigger];
    /* A pad throws from wherever it is touched; a teleporter from one place. */
    const bool pad = carrier->kind == BW_TRIGGER_PUSH;
    const bw_node node = { .origin = pad ? body->origin : bw_box_centre(carrier->volume.bounds),
                           .kind = pad ? BW_NODE_PAD : BW_NODE_PORTAL,
                           .mover = BW_NONE,
                           .trigger = (int16_t)trigger };
    const int32_t known = find_like(survey->nav, &node);
    if (known != BW_NONE)
        return known;
    survey->entered[trigger] = true;
    bw_site site = { .body = *body };
    bw_touch_carry(&survey->stage, trigger, &site.body);
    return add_node(survey, &node, &site);
}

int32_t bw_survey_air_node(bw_survey *survey, const bw_body *body)
{
    const bw_node node = {
        .origin = body->origin, .kind = BW_NODE_AIR, .mover = BW_NONE, .trigger = BW_NONE
    };
    return add_node(survey, &node, &(bw_site){ .body = *body });
}

void bw_survey_link(bw_survey *survey, int32_t from, int32_t to, const bw_trial *proof,
                    int32_t heading)
{
    if (to == BW_NONE || to == from)
        return;
    const uint8_t stop = survey->gate == BW_NONE ? 0 : survey->stops[survey->gate];
    for (int32_t i = survey->first_draft; i < survey->drafts.count; i++) {
        bw_link_draft *twin = &survey->drafts.items[i];
        if (twin->from == from && twin->link.to == to && twin->link.kind == proof->leg.kind) {
            twin->stops |= 1U << stop;
            return;
        }
    }
    bw_link_draft draft = {
        .link = { .to = to,
                  .aim = proof->leg.aim,
                  .gate = (int16_t)survey->gate,
                  .gate_stop = stop,
                  .kind = (uint8_t)proof->leg.kind,
                  .style = (uint8_t)proof->leg.style,
                  .heading = (uint8_t)heading },
        .from = from,
        .earlier_leap = BW_NONE,
        .stops = 1U << stop,
        .seconds = bw_seconds(proof->elapsed_ms),
        .damage = proof->damage,
    };
    if (heading == BW_HEADINGS) {
        draft.earlier_leap = survey->sites.items[from].last_leap;
        survey->sites.items[from].last_leap = survey->drafts.count;
    }
    BW_PUSH(survey->drafts, draft);
}

static bool is_near(const bw_nav *nav, const bw_node *a, const bw_node *b, float distance)
{
    return a->kind == b->kind && a->mover == b->mover && a->stop == b->stop &&
           fabsf(a->origin.z - b->origin.z) <= nav->movement.step_height &&
           bw_flat_distance(a->origin, b->origin) <= distance;
}

static bool leaps_to(const bw_survey *survey, int32_t from, const bw_node *end)
{
    const bw_nav *nav = survey->nav;
    for (int32_t i = survey->sites.items[from].last_leap; i != BW_NONE;
         i = survey->drafts.items[i].earlier_leap) {
        const bw_link_draft *leap = &survey->drafts.items[i];
        /* One found with the gate elsewhere has yet to be tried with it here. */
        const bool pending = i >= survey->first_draft && survey->gate != BW_NONE &&
                             !(leap->stops & 1U << survey->stops[survey->gate]);
        if (!pending &&
            is_near(nav, &nav->nodes[leap->link.to], end, nav->settings.survey.leap_gap))
            return true;
    }
    return false;
}

bool bw_survey_has_leap(const bw_survey *survey, int32_t from, const bw_body *landing)
{
    const bw_nav *nav = survey->nav;
    const bw_node end = describe(survey, landing);
    const bw_node *start = &nav->nodes[from];
    if (start->kind > BW_NODE_WATER)
        return leaps_to(survey, from, &end);
    const float gap = nav->settings.survey.leap_gap;
    const int32_t cells = (int32_t)(gap / nav->settings.survey.spacing);
    const bw_cell middle = bw_cell_of(nav, start->origin);
    for (int32_t y = middle.y - cells; y <= middle.y + cells; y++)
        for (int32_t x = middle.x - cells; x <= middle.x + cells; x++)
            for (int32_t i = nav->columns[bw_bucket_of((bw_cell){ x, y })]; i != BW_NONE;
                 i = nav->nodes[i].next_in_column)
                if (is_near(nav, &nav->nodes[i], start, gap) && leaps_to(survey, i, &end))
                    return true;
    return false;
}

bw_trial bw_survey_trial(const bw_survey *survey, int32_t from, bw_leg leg, bw_finish finish)
{
    return (bw_trial){ .leg = leg,
                       .finish = finish,
                       .reach = survey->nav->movement.half_width,
                       .body = survey->sites.items[from].body };
}

bool bw_survey_try(bw_survey *survey, int32_t from, bw_leg leg, const bw_body *landing)
{
    const int32_t known = bw_survey_find(survey, landing);
    if (known == from)
        return false;
    leg.aim = known == BW_NONE ? landing->origin : bw_survey_origin(survey, known);
    bw_trial trial = bw_survey_trial(survey, from, leg, BW_AT_THE_AIM);
    const bw_trial_result result = bw_trial_run(&survey->stage, &trial);
    int32_t to = BW_NONE;
    if (result == BW_ARRIVED)
        to = bw_survey_node(survey, from, landing);
    else if (result == BW_CARRIED && trial.carrier != survey->nav->nodes[from].trigger)
        to = bw_survey_carrier_node(survey, trial.carrier, &trial.body);
    bw_survey_link(survey, from, to, &trial, BW_HEADINGS);
    return to != BW_NONE;
}
