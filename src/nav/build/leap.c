/* Surveying where walking ends: look along the heading for places to land, then try for them. */
#include "nav/build/survey.h"

/* The size of a buffer: enough for the longest `leap_reach` at the usual spacing. */
enum { MAX_SAMPLES = 48 };

typedef enum sample_kind { NOTHING, DEADLY, FLOOR } sample_kind;

/** What lies under one point of the line. */
typedef struct sample {
    sample_kind kind;
    bw_vec3 origin;
} sample;

static float jump_height(const bw_survey *survey)
{
    const bw_movement *movement = &survey->nav->movement;
    return bw_squared(movement->jump_speed) / (2 * survey->stage.physics.gravity);
}

static sample look_down(const bw_survey *survey, bw_vec3 from)
{
    const bw_nav *nav = survey->nav;
    const bw_box box = bw_player_box(&nav->movement, true);
    const bw_vec3 bottom = bw_raised(from, -nav->settings.survey.deepest_drop);
    bw_hit hit = bw_survey_sweep(survey, from, bottom, true);
    const bw_vec3 sole = bw_raised(hit.end, 1 - nav->movement.feet);
    const uint32_t liquid = bw_contents_at(nav->level->map, sole, BW_LIQUID);
    bool afloat = false;
    if (liquid) {
        const bw_vec3 surface = bw_trace_ray(&survey->stage.physics.scene, from, sole, liquid).end;
        afloat = surface.z - nav->movement.step_height > hit.end.z;
        if (afloat)
            hit.end = bw_raised(surface, -nav->movement.step_height / 2);
    }
    const bw_touch touch =
        bw_touch_within(nav->level, bw_box_union(bw_box_at(box, from), bw_box_at(box, hit.end)));
    if (touch.carrier != BW_NONE) {
        const float top = nav->level->triggers[touch.carrier].volume.bounds.max.z;
        return (sample){ FLOOR, bw_v3(from.x, from.y, bw_clamp(top, hit.end.z, from.z)) };
    }
    const bool bottomless = hit.fraction == 1 && !afloat;
    if (bottomless || touch.harm > 0 || (liquid & (BW_LAVA | BW_SLIME)))
        return (sample){ DEADLY, hit.end };
    return (sample){ afloat || bw_survey_is_floor(survey, &hit) ? FLOOR : NOTHING, hit.end };
}

/* Looks down from the height of a jump as far as that is clear, then from walking height. */
static int32_t take_samples(const bw_survey *survey, int32_t from, int32_t heading, sample *samples)
{
    const bw_nav *nav = survey->nav;
    const bw_vec3 start = bw_survey_origin(survey, from);
    const bw_vec3 ahead = bw_heading_vector(heading);
    const bool afloat = nav->nodes[from].kind == BW_NODE_WATER;
    const float spacing = nav->settings.survey.spacing;
    const float reach =
        afloat ? (float)nav->settings.survey.bank_reach * spacing : nav->settings.survey.leap_reach;
    const float rise = jump_height(survey) + nav->movement.step_height + (afloat ? spacing : 0);
    const bw_vec3 top = bw_survey_sweep(survey, start, bw_raised(start, rise), true).end;
    const float high = bw_survey_sweep(survey, top, bw_advance(top, ahead, reach), true).fraction;
    const float low =
        bw_survey_sweep(survey, start, bw_advance(start, ahead, reach), true).fraction;
    const float clear = reach * bw_max(high, low);
    int32_t count = 0;
    while (count < MAX_SAMPLES && (float)count * spacing + nav->movement.half_width < clear) {
        const float distance = bw_min((float)(count + 1) * spacing, clear);
        const bw_vec3 over = bw_advance(distance <= high * reach ? top : start, ahead, distance);
        samples[count++] = look_down(survey, over);
    }
    return count;
}

static bool try_landing(bw_survey *survey, int32_t from, bw_vec3 origin)
{
    const bw_nav *nav = survey->nav;
    const bw_physics *physics = &survey->stage.physics;
    const bw_vec3 gap = bw_sub(origin, bw_survey_origin(survey, from));
    const bw_body rough = bw_survey_body(survey, origin);
    const bw_body landing = bw_survey_settle(survey, &rough);
    if (bw_survey_has_leap(survey, from, &landing))
        return true;
    if (nav->nodes[from].kind == BW_NODE_WATER)
        return !bw_is_swimming(&landing) &&
               bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_SWIM }, &landing);

    /* One can run on to the very edge, and land on the very edge. */
    const float span = bw_length(bw_flat(gap)) - 2 * nav->settings.survey.spacing;
    const float top = bw_top_speed(physics);
    if (gap.z < 0 && span < top * bw_time_to_land(0, gap.z, physics->gravity) &&
        bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_DROP }, &landing))
        return true;
    return span < top * bw_time_to_land(nav->movement.jump_speed, gap.z, physics->gravity) &&
           bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_JUMP }, &landing);
}

static bool same_floor(const bw_survey *survey, const sample *a, const sample *b)
{
    return a->kind == FLOOR && b->kind == FLOOR &&
           fabsf(a->origin.z - b->origin.z) <= survey->nav->settings.survey.spacing;
}

/* People run off a ledge rather than creep, so a floor below is tried first where a run lands. */
static void try_floor(bw_survey *survey, int32_t from, const sample *samples, int32_t count)
{
    const bw_physics *physics = &survey->stage.physics;
    const bw_vec3 start = bw_survey_origin(survey, from);
    const float height = samples[0].origin.z - start.z;
    const float natural = survey->nav->settings.survey.drop_pace * bw_top_speed(physics) *
                          bw_time_to_land(0, height, physics->gravity);
    int32_t far = 0;
    while (far + 1 < count && same_floor(survey, &samples[far], &samples[far + 1]) &&
           bw_flat_distance(start, samples[far].origin) < natural)
        far++;
    if (try_landing(survey, from, samples[far].origin))
        return;
    if (far > 0)
        try_landing(survey, from, samples[0].origin);
    else if (count > 1 && same_floor(survey, &samples[0], &samples[1]))
        try_landing(survey, from, samples[1].origin);
}

/* Every node round a steep cell looks into it, and one slide serves them all, unless movers are
 * near. */
static bw_slide_seen slide_from(bw_survey *survey, int32_t from, bw_vec3 top)
{
    const bw_nav *nav = survey->nav;
    const bw_cell cell = bw_cell_of(nav, top);
    bw_slide_seen *seen =
        &survey->slides[(uint32_t)cell.y % BW_SLIDES_ACROSS][(uint32_t)cell.x % BW_SLIDES_ACROSS];
    const bool is_still = survey->gate == BW_NONE && nav->nodes[from].mover == BW_NONE;
    if (is_still && seen->is_known && bw_same_cell(bw_cell_of(nav, seen->top), cell) &&
        fabsf(seen->top.z - top.z) <= nav->settings.survey.spacing)
        return *seen;
    bw_trial slide = { .leg = { .kind = BW_LINK_FLY, .style = BW_AIR_COAST },
                       .finish = BW_ON_LANDING,
                       .body = bw_survey_body(survey, top) };
    const bw_trial_result result = bw_trial_run(&survey->stage, &slide);
    *seen = (bw_slide_seen){ top, slide.body.origin, result, is_still };
    return *seen;
}

/* A steep slope hides where it leads, so it is slid down to see. */
static bool slide_down(bw_survey *survey, int32_t from, bw_vec3 over)
{
    const bw_slide_seen slide = slide_from(survey, from, over);
    if (slide.result == BW_ARRIVED && slide.bottom.z < over.z)
        try_landing(survey, from, slide.bottom);
    return slide.result != BW_FELL && slide.result != BW_DIED;
}

void bw_survey_leap(bw_survey *survey, int32_t from, int32_t heading)
{
    sample samples[MAX_SAMPLES];
    const int32_t count = take_samples(survey, from, heading, samples);
    const bw_vec3 start = bw_survey_origin(survey, from);
    const float step = survey->nav->movement.step_height;
    bool landed = false;
    bool is_deadly = false;
    for (int32_t i = 0; i < count; i++) {
        const sample *here = &samples[i];
        /* The first samples may still be over the floor one stands on. */
        const bool own_floor = here->kind == FLOOR && fabsf(here->origin.z - start.z) <= step &&
                               i == 0 && survey->nav->nodes[from].kind == BW_NODE_FLOOR;
        if (own_floor)
            continue;
        if (!landed && i <= 1 && here->kind == NOTHING && here->origin.z < start.z)
            is_deadly |= !slide_down(survey, from, here->origin);
        is_deadly |= i < survey->nav->settings.survey.brink_reach && here->kind == DEADLY;
        if (here->kind != FLOOR)
            continue;
        /* Beyond the first landing, only what lies across a gap is worth a leap. */
        const bool across_gap = landed && (samples[i - 1].kind != FLOOR ||
                                           here->origin.z > samples[i - 1].origin.z + 2 * step);
        if (!landed || across_gap)
            try_floor(survey, from, here, count - i);
        landed = true;
    }
    if (is_deadly)
        survey->nav->nodes[from].deadly_headings |= (uint8_t)(1U << (uint32_t)heading);
}
