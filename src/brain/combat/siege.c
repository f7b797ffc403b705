#include "brain/combat/siege.h"

#include "brain/combat/seeds.h"
#include "brain/planning/modes/objectives.h"

bool bw_siege_point(const bw_bot *bot, bw_vec3 *out)
{
    /* The button that asked for this life must be let go before it can fire. */
    if (bot->goal.kind != BW_GOAL_BESIEGE ||
        bot->now.time_ms - bot->life.changed_ms <= bot->skill.perception.reaction_time_ms)
        return false;
    /* Defenders come back as fast as they are killed, so only one who is close is worth the time.
     */
    if (bot->enemy != BW_NONE && bw_awareness_has_target(bot, bot->enemy) &&
        bw_distance(bot->awareness.tracks[bot->enemy].origin, bot->now.eye) <
            bot->skill.team.siege_alert)
        return false;
    *out = bw_add(bw_objective_origin(bot, bot->goal.index), bw_box_centre(bw_obelisk_box()));
    return bw_distance(bot->now.eye, *out) < bot->skill.team.siege_range &&
           bw_line_is_clear(bw_scene_of(bot), bot->now.eye, *out);
}

int32_t bw_siege_weapon(const bw_bot *bot)
{
    bw_vec3 point;
    if (!bw_siege_point(bot, &point))
        return BW_NONE;
    const float distance = bw_distance(bot->now.eye, point);
    int32_t best = BW_NONE;
    float most = 0;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        const bw_weapon *weapon = &bot->tables->weapons[i];
        if (!bw_is_loaded(bot, &bot->now.self->inventory, i) ||
            distance > bot->experience.records[i].reach ||
            distance < bw_unsafe_distance(bot, weapon))
            continue;
        /* It does not dodge, so only the spread misses it. */
        const float width = bw_max(distance * bw_tan(weapon->spread), 1);
        const float rate =
            bw_full_damage(weapon) * bw_min(bw_obelisk_box().max.x / width, 1) /
            bw_reload_seconds(weapon) *
            bw_momentum_factor(&bot->momentum.weapon, BW_MOMENTUM_RULE(bot->skill, weapon), i,
                               bot->now.time_ms);
        if (rate > most) {
            most = rate;
            best = i;
        }
    }
    return best;
}
