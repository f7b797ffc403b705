/* Rocket jumps. They cost health and need a weapon, so no route includes one: each is listed apart,
 * with a place of its own, for a bot to weigh against the long way round. */
#include <stdlib.h>

#include "nav/build/survey.h"

/* The size of a buffer: the most that `survey.blast_tries` may be. */
enum { MAX_LEDGES = 32 };

float bw_survey_rocket_jump_height(const bw_survey *survey)
{
    const bw_nav *nav = survey->nav;
    return bw_squared(nav->movement.jump_speed + nav->settings.survey.blast_speed) /
           (2 * survey->stage.physics.gravity);
}

bool bw_survey_rocket_jump(bw_survey *survey, int32_t from, bw_vec3 aim, bw_trial *proof)
{
    const bw_node *node = &survey->nav->nodes[from];
    if (node->kind != BW_NODE_FLOOR || node->mover != BW_NONE ||
        survey->sites.items[from].body.depth > 0 ||
        (node->flags & (BW_NODE_LOW | BW_NODE_HURTS | BW_NODE_SWEPT | BW_NODE_KEEP_OUT)))
        return false;
    bw_survey_set_movers(survey, from);
    survey->gate = BW_NONE;
    for (bw_air_style style = BW_AIR_LAND; style <= BW_AIR_LATE; style++) {
        const bw_leg leg = { BW_LINK_ROCKET_JUMP, style, aim,
                             .kick = survey->nav->settings.survey.blast_speed };
        *proof = bw_survey_trial(survey, from, leg, BW_AT_THE_AIM);
        if (bw_trial_run(&survey->stage, proof) == BW_ARRIVED)
            return true;
    }
    return false;
}

static void add_rocket_jump(bw_nav *nav, int32_t from, int32_t link, float seconds)
{
    nav->rocket_jumps[nav->rocket_jump_count++] = (bw_rocket_jump){ from, link, BW_NONE, seconds };
}

static int32_t saving_of(const bw_nav *nav, int32_t place, int32_t from, int32_t to)
{
    const int32_t after = bw_cost_to(nav, place, to);
    return after == BW_UNREACHABLE ? 0 : bw_cost_to(nav, place, from) - after;
}

static bool is_served(const bw_nav *nav, int32_t place, int32_t near, int32_t worthwhile)
{
    for (int32_t i = 0; i < nav->rocket_jump_count; i++) {
        const int32_t to = nav->links[nav->rocket_jumps[i].link].to;
        if (bw_cost_to(nav, place, to) <= near &&
            saving_of(nav, place, nav->rocket_jumps[i].node, to) >= worthwhile)
            return true;
    }
    return false;
}

/** A drop, to be tried in reverse. */
typedef struct ledge {
    int32_t top, foot, saving;
} ledge;

typedef BW_LIST(ledge) ledge_list;

/* Those that an ordinary jump does not climb, and a rocket jump might. */
static ledge_list find_ledges(const bw_survey *survey)
{
    const bw_nav *nav = survey->nav;
    const float highest = bw_survey_rocket_jump_height(survey);
    const float lowest = bw_squared(nav->movement.jump_speed) / (2 * survey->stage.physics.gravity);
    ledge_list all = { 0 };
    for (int32_t top = 0; top < nav->node_count; top++) {
        const bw_node *node = &nav->nodes[top];
        if (node->kind != BW_NODE_FLOOR || node->mover != BW_NONE ||
            (node->flags & (BW_NODE_KEEP_OUT | BW_NODE_TIMED)))
            continue;
        for (int32_t i = node->first_link; i < node[1].first_link; i++) {
            const bw_link *drop = &nav->links[i];
            const float height = node->origin.z - drop->aim.z;
            if (drop->kind == BW_LINK_DROP && height > lowest && height <= highest)
                BW_PUSH(all, (ledge){ top, drop->to, 0 });
        }
    }
    return all;
}

static void rank_ledges(const bw_nav *nav, const ledge_list *all, int32_t place, int32_t near,
                        ledge *best)
{
    for (int32_t i = 0; i < all->count; i++) {
        ledge next = all->items[i];
        if (bw_cost_to(nav, place, next.top) > near)
            continue;
        next.saving = saving_of(nav, place, next.foot, next.top);
        for (int32_t rank = 0; rank < nav->settings.survey.blast_tries; rank++) {
            const ledge displaced = best[rank];
            if (next.saving > displaced.saving) {
                best[rank] = next;
                next = displaced;
            }
        }
    }
}

static void find_shortcut(bw_survey *survey, const ledge_list *all, int32_t place)
{
    bw_nav *nav = survey->nav;
    const int32_t worthwhile = nav->settings.survey.blast_saving_ms * BW_COST_PER_SECOND / 1000;
    const int32_t near = worthwhile / 2;
    ledge ledges[MAX_LEDGES] = { 0 };
    if (is_served(nav, place, near, worthwhile))
        return;
    rank_ledges(nav, all, place, near, ledges);
    for (int32_t i = 0; i < nav->settings.survey.blast_tries && ledges[i].saving >= worthwhile;
         i++) {
        bw_trial proof;
        if (bw_survey_rocket_jump(survey, ledges[i].foot, nav->nodes[ledges[i].top].origin,
                                  &proof)) {
            nav->links[nav->link_count] = (bw_link){ .to = ledges[i].top,
                                                     .aim = proof.leg.aim,
                                                     .cost = BW_UNREACHABLE,
                                                     .gate = BW_NONE,
                                                     .kind = BW_LINK_ROCKET_JUMP,
                                                     .style = (uint8_t)proof.leg.style,
                                                     .heading = BW_HEADINGS };
            add_rocket_jump(nav, ledges[i].foot, nav->link_count++, bw_seconds(proof.elapsed_ms));
            return;
        }
    }
}

void bw_survey_find_rocket_jumps(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    nav->rocket_jumps = BW_NEW(bw_rocket_jump, BW_MAX_ROCKET_JUMPS);
    int32_t room = nav->link_count;
    nav->links =
        bw_grow(nav->links, &room, nav->link_count + BW_MAX_ROCKET_JUMPS, sizeof *nav->links);
    /* First those that are the only way to something. */
    for (int32_t node = 0; node < nav->node_count; node++) {
        for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
            const bw_link *link = &nav->links[i];
            if (link->kind == BW_LINK_ROCKET_JUMP &&
                (nav->nodes[link->to].flags & BW_NODE_REACHED) &&
                nav->rocket_jump_count < BW_MAX_ROCKET_JUMPS)
                add_rocket_jump(
                    nav, node, i,
                    bw_time_to_land(nav->movement.jump_speed + nav->settings.survey.blast_speed,
                                    link->aim.z - nav->nodes[node].origin.z,
                                    survey->stage.physics.gravity));
        }
    }
    const ledge_list ledges = find_ledges(survey);
    for (int32_t spot = 0; spot < nav->spot_count && nav->rocket_jump_count < BW_MAX_ROCKET_JUMPS;
         spot++)
        if (nav->spot_places[spot] != BW_NONE)
            find_shortcut(survey, &ledges, nav->spot_places[spot]);
    free(ledges.items);
}
