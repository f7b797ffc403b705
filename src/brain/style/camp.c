#include "brain/mind.h"

/** Bounds on the work of one frame: nodes drawn for each spot weighed, and regions looked at. */
enum { DRAWS_A_SPOT = 32, MOST_VIEWS = 12 };

typedef struct outlook {
    float worth;
    bw_vec3 best; /**< The point that is most worth watching. */
} outlook;

static bw_vec3 most_open_way(const bw_bot *bot, const bw_node *node, bw_vec3 eye)
{
    int32_t best = 0;
    for (int32_t heading = 1; heading < BW_HEADINGS; heading++)
        best = node->run[heading] > node->run[best] ? heading : best;
    return bw_advance(eye, bw_heading_vector(best), bot->skill.attention.look_ahead);
}

/* A view is good if it takes in busy places, at the distance for which the bot holds its weapon. */
static outlook outlook_from(bw_bot *bot, const bw_node *node)
{
    const bw_regions *regions = &bot->nav->regions;
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_vec3 eye = bw_eye(movement, node->origin, false);
    const float wanted = bw_max(bot->skill.combat.calm_distance, 1);
    const int32_t stride = regions->count / MOST_VIEWS + 1;
    outlook found = { 0, most_open_way(bot, node, eye) };
    float most = 0;
    for (int32_t i = bw_random_below(&bot->random, stride); i < regions->count; i += stride) {
        const bw_vec3 point = bw_raised(regions->items[i].centre, movement->eye);
        const float distance = bw_flat_distance(point, eye);
        if (distance < bot->skill.attention.nearest_look ||
            !bw_line_is_clear(bw_scene_of(bot), eye, point))
            continue;
        const float worth =
            bw_traffic_in(bot, i) * bw_min(distance, wanted) / bw_max(distance, wanted);
        const float interest = worth * bw_random_share(&bot->random);
        found.worth += worth;
        found.best = interest > most ? point : found.best;
        most = bw_max(most, interest);
    }
    return found;
}

static bool is_fit_to_hold(const bw_node *node)
{
    return node->kind == BW_NODE_FLOOR && node->mover == BW_NONE && node->brink > 1 &&
           bw_node_is_safe(node) &&
           !(node->flags & (BW_NODE_LOW | BW_NODE_SWEPT | BW_NODE_SUBMERGED | BW_NODE_TRAPPED));
}

/* Nobody comes from the side where there is a wall. */
static float shelter_of(const bw_node *node)
{
    float sides = 1;
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++)
        sides += node->run[heading] <= 1 ? 1 : 0;
    return sides;
}

static int32_t choose_spot(bw_bot *bot)
{
    const bw_nav *nav = bot->nav;
    const float reach = bw_seconds(bot->skill.camping.reach_ms);
    int32_t best = BW_NONE, spots = bot->skill.camping.spots;
    float most = 0;
    for (int32_t draws = spots * DRAWS_A_SPOT; draws > 0 && spots > 0; draws--) {
        const int32_t index = bw_random_below(&bot->random, nav->node_count);
        const bw_node *node = &nav->nodes[index];
        const float seconds =
            is_fit_to_hold(node) ? bw_nav_estimate(nav, bot->traveller.node, index) : INFINITY;
        if (seconds > reach)
            continue;
        spots--;
        const float appeal = outlook_from(bot, node).worth * shelter_of(node) / (reach + seconds);
        if (appeal > most) {
            most = appeal;
            best = index;
        }
    }
    return best;
}

static bool is_armed(const bw_bot *bot)
{
    if (bot->now.time_ms - bot->life.changed_ms >= bot->skill.camping.arming_time_ms)
        return true;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        if (!bot->tables->weapons[i].starting && bw_is_loaded(bot, &bot->now.self->inventory, i))
            return true;
    return false;
}

/* It knows of an enemy who has not found it. */
static bool can_ambush(const bw_bot *bot)
{
    return bot->skill.camping.ambush_ms > 0 && bot->enemy != BW_NONE &&
           bot->now.time_ms >= bot->camp.restless_ms && !bw_awareness_sees(bot, bot->enemy) &&
           !bw_awareness_is_under_fire(bot) &&
           is_fit_to_hold(&bot->nav->nodes[bot->traveller.node]);
}

static bool stays(const bw_bot *bot)
{
    const bool is_sprung =
        bot->camp.is_ambush && bot->enemy != BW_NONE && bw_awareness_is_under_fire(bot);
    return bot->goal.kind == BW_GOAL_CAMP && !bot->goal.ended && bot->camp.left_ms > 0 &&
           !is_sprung;
}

bool bw_camp_goal(bw_bot *bot, bw_goal *out)
{
    const bw_skill *skill = &bot->skill;
    bw_camp *camp = &bot->camp;
    if ((skill->camping.share == 0 && skill->camping.ambush_ms == 0) || bw_is_hunting(bot))
        return false;
    *out = bot->goal;
    if (stays(bot))
        return true;
    if (!is_armed(bot))
        return false;
    camp->is_ambush = can_ambush(bot);
    const int32_t node = camp->is_ambush     ? bot->traveller.node
                         : camp->owed_ms > 0 ? choose_spot(bot)
                                             : BW_NONE;
    if (node == BW_NONE)
        return false;
    camp->left_ms = camp->is_ambush ? skill->camping.ambush_ms : skill->camping.stay_ms;
    camp->watches_until_ms = 0;
    *out = (bw_goal){ .kind = BW_GOAL_CAMP,
                      .index = node,
                      .to = { BW_NONE, node },
                      .node = node,
                      .point = bot->nav->nodes[node].origin,
                      .urgency = skill->camping.urgency };
    return true;
}

static void choose_watched(bw_bot *bot)
{
    bw_camp *camp = &bot->camp;
    if (bot->enemy != BW_NONE && bot->approach.kind != BW_APPROACH_NONE) {
        camp->watched = bot->approach.point;
    } else if (bot->now.time_ms >= camp->watches_until_ms) {
        camp->watched = outlook_from(bot, &bot->nav->nodes[bot->goal.node]).best;
        camp->watches_until_ms = bot->now.time_ms + bot->skill.camping.watch_time_ms;
    }
}

void bw_camp_review(bw_bot *bot)
{
    const bw_skill *skill = &bot->skill;
    bw_camp *camp = &bot->camp;
    camp->is_holding =
        bot->goal.kind == BW_GOAL_CAMP && bot->plan.next.kind == BW_STOP_NONE &&
        bw_distance(bot->goal.point, bot->now.self->body.origin) < skill->camping.leeway;
    if (skill->camping.share > 0) {
        const float most = (float)skill->camping.stay_ms;
        const float owed = (skill->camping.share - (camp->is_holding ? 1.F : 0)) * BW_TICK_MS;
        camp->owed_ms = bw_clamp(camp->owed_ms + owed, -most, most);
    }
    if (!camp->is_holding)
        return;
    camp->left_ms -= BW_TICK_MS;
    camp->restless_ms = bot->now.time_ms + skill->goals.trail_time_ms;
    bot->goal.deadline_ms = bot->now.time_ms + bw_allowance_ms(bot, 0);
    choose_watched(bot);
}
