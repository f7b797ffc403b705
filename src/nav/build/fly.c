/* Surveying a flight: off a jump pad, out of a teleporter, or onward from an item in mid-air. */
#include "nav/build/survey.h"

/* So far off that steering for it is holding a key down. */
static const float horizon = 65536;

static void explore(bw_survey *survey, int32_t from, bw_leg leg)
{
    bw_trial flight = bw_survey_trial(survey, from, leg, BW_ON_LANDING);
    const bw_trial_result result = bw_trial_run(&survey->stage, &flight);
    if (result == BW_CARRIED && flight.carrier != survey->nav->nodes[from].trigger) {
        /* Steering for the point of contact forgives a different take-off; holding a key does not.
         */
        const bw_body touch = bw_survey_body(survey, flight.body.origin);
        if (!bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_FLY }, &touch) &&
            leg.style == BW_AIR_COAST) {
            flight.leg.aim = flight.body.origin;
            bw_survey_link(survey, from,
                           bw_survey_carrier_node(survey, flight.carrier, &flight.body), &flight,
                           BW_HEADINGS);
        }
    }
    if (result != BW_ARRIVED)
        return;
    const bw_body landing = bw_survey_settle(survey, &flight.body);
    if (bw_survey_has_leap(survey, from, &landing))
        return;
    for (bw_air_style style = BW_AIR_LAND; style <= BW_AIR_COAST; style++)
        if (bw_survey_try(survey, from, (bw_leg){ .kind = BW_LINK_FLY, .style = style }, &landing))
            return;
}

void bw_survey_fly(bw_survey *survey, int32_t from)
{
    const bw_body start = survey->sites.items[from].body;
    explore(survey, from, (bw_leg){ .kind = BW_LINK_FLY, .style = BW_AIR_COAST });
    const bool rises = start.velocity.z > survey->nav->movement.jump_speed;
    if (survey->nav->nodes[from].kind == BW_NODE_PORTAL &&
        survey->sites.items[from].last_leap >= survey->first_draft)
        return;
    const float apex =
        start.origin.z + bw_squared(start.velocity.z) / (2 * survey->stage.physics.gravity);
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        bw_leg leg = { .kind = BW_LINK_FLY,
                       .aim = bw_advance(start.origin, bw_heading_vector(heading), horizon) };
        explore(survey, from, leg);
        if (rises) {
            leg.style = BW_AIR_LATE;
            leg.aim.z = bw_mix(start.origin.z, apex, survey->nav->settings.survey.late_steering);
            explore(survey, from, leg);
        }
    }
}
