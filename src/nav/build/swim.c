/* Surveying under water, on a lattice twice as wide as the floor's. */
#include "nav/build/survey.h"

/* The surface is found to 1/64 of a stroke, and a wall is searched in half cells. */
enum { SURFACE_HALVINGS = 6, OFFSET_STEPS = 2 };

static bool can_swim_at(const bw_survey *survey, bw_vec3 origin)
{
    const bw_vec3 waist = bw_raised(origin, survey->nav->movement.step_height / 4);
    return bw_contents_at(survey->nav->level->map, waist, BW_LIQUID) != 0;
}

/* The last point on the way from `wet` to `dry` where one still swims. */
static bw_vec3 last_wet(const bw_survey *survey, bw_vec3 wet, bw_vec3 dry)
{
    if (can_swim_at(survey, dry))
        return dry;
    for (int32_t i = 0; i < SURFACE_HALVINGS; i++) {
        const bw_vec3 middle = bw_between(wet, dry, 0.5F);
        if (can_swim_at(survey, middle))
            wet = middle;
        else
            dry = middle;
    }
    return wet;
}

static bool swim_to(bw_survey *survey, int32_t from, bw_vec3 point, int32_t heading)
{
    const bw_body body = bw_survey_body(survey, point);
    const int32_t known = bw_survey_find(survey, &body);
    if (known == from || !bw_is_swimming(&body) || body.crouched)
        return false;
    const bw_vec3 start = bw_survey_origin(survey, from);
    const bw_leg leg = { .kind = BW_LINK_SWIM,
                         .aim = known == BW_NONE ? point : bw_survey_origin(survey, known) };
    const bw_touch touch = bw_touch_within(
        survey->nav->level,
        bw_box_grown((bw_box){ bw_lowest(start, leg.aim), bw_highest(start, leg.aim) },
                     survey->nav->movement.head));
    if (touch.carrier != BW_NONE || bw_survey_sweep(survey, start, leg.aim, false).fraction < 1)
        return bw_survey_try(survey, from, leg, &body);
    const bw_movement *movement = &survey->nav->movement;
    const float seconds =
        bw_distance(start, leg.aim) / (movement->run_speed * movement->swim_speed);
    const bw_trial proof = { .leg = leg,
                             .elapsed_ms = bw_ms(seconds),
                             .damage = bw_touch_of(&survey->stage, &body).harm * seconds };
    const int32_t to = bw_survey_node(survey, from, &body);
    bw_survey_link(survey, from, to, &proof, heading);
    return to != BW_NONE;
}

static bool swim_toward(bw_survey *survey, int32_t from, bw_vec3 start, bw_vec3 goal,
                        int32_t heading)
{
    const bw_hit hit = bw_survey_sweep(survey, start, goal, false);
    return !hit.starts_inside && can_swim_at(survey, start) &&
           swim_to(survey, from, last_wet(survey, start, hit.end), heading);
}

/* A tunnel may be barely wider than a player, and anywhere in the wall. */
static void search_wall(bw_survey *survey, int32_t from, bw_vec3 goal, bw_vec3 across, bw_vec3 up)
{
    const bw_vec3 start = bw_survey_origin(survey, from);
    const float step = survey->nav->settings.survey.spacing / OFFSET_STEPS;
    for (int32_t i = -OFFSET_STEPS; i <= OFFSET_STEPS; i++) {
        for (int32_t j = -OFFSET_STEPS; j <= OFFSET_STEPS; j++) {
            const bw_vec3 wanted =
                bw_advance(bw_advance(start, across, (float)i * step), up, (float)j * step);
            const bw_vec3 shifted = bw_survey_sweep(survey, start, wanted, false).end;
            const bw_vec3 end = bw_add(goal, bw_sub(shifted, start));
            if (bw_survey_sweep(survey, shifted, end, false).fraction == 1 &&
                swim_toward(survey, from, shifted, end, BW_HEADINGS))
                return;
        }
    }
}

void bw_survey_swim(bw_survey *survey, int32_t from)
{
    const float pitch = 2 * survey->nav->settings.survey.spacing;
    const bw_vec3 start = bw_survey_origin(survey, from);
    const bw_vec3 middle = { (floorf(start.x / pitch) + 0.5F) * pitch,
                             (floorf(start.y / pitch) + 0.5F) * pitch, start.z };
    const bw_vec3 up = { 0, 0, 1 };
    const bool breathing = !(survey->nav->nodes[from].flags & BW_NODE_SUBMERGED);
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const bw_vec3 step = { (float)bw_heading_steps[heading].x,
                               (float)bw_heading_steps[heading].y, 0 };
        const bw_vec3 goal = bw_advance(middle, step, pitch);
        const bool open =
            bw_survey_sweep(survey, start, goal, false).fraction == 1 && can_swim_at(survey, goal);
        if (!swim_toward(survey, from, start, goal, heading) && heading % 2 == 0)
            search_wall(survey, from, goal, bw_v3(-step.y, step.x, 0), up);
        if (!open && (breathing || !can_swim_at(survey, goal)))
            bw_survey_leap(survey, from, heading);
    }
    for (int32_t way = -1; way <= 1; way += 2) {
        const bw_vec3 goal = bw_advance(start, up, (float)way * pitch);
        if (!swim_toward(survey, from, start, goal, BW_HEADINGS) && !(breathing && way > 0))
            search_wall(survey, from, goal, bw_v3(1, 0, 0), bw_v3(0, 1, 0));
    }
}
