#include "brain/combat/blind_fire.h"

#include "brain/combat/seeds.h"
#include "brain/mind.h"
#include "world/physics/guidance.h"

/* Shots that nobody sees land are a gamble, so some are always kept for a fight. */
static bool can_spare(const bw_bot *bot, int32_t weapon)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    const int32_t cost = bot->tables->weapons[weapon].ammo_per_shot;
    return inventory->holds[weapon] &&
           (cost == 0 || inventory->ammo[weapon] / cost > bot->skill.trigger.blind_reserve);
}

int32_t bw_blind_weapon(const bw_bot *bot)
{
    if (bot->enemy == BW_NONE || bw_awareness_has_target(bot, bot->enemy) ||
        bw_awareness_sees(bot, bot->enemy))
        return BW_NONE;
    const bw_track *track = &bot->awareness.tracks[bot->enemy];
    if (bot->now.time_ms - track->sensed_ms >= bot->skill.trigger.blind_time_ms)
        return BW_NONE;
    const float distance = bw_distance(track->origin, bot->now.eye);
    int32_t best = BW_NONE;
    float most = 0;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        const bw_weapon *weapon = &bot->tables->weapons[i];
        if (weapon->guidance != BW_SEEKER || !can_spare(bot, i) ||
            distance > bw_min(weapon->steering.range, bot->experience.records[i].reach) ||
            distance < bw_unsafe_distance(bot, weapon))
            continue;
        const float rate = bw_full_damage(weapon) / bw_reload_seconds(weapon);
        if (rate > most) {
            most = rate;
            best = i;
        }
    }
    return best;
}

bool bw_blind_aim(const bw_bot *bot, bw_aim *out)
{
    const int32_t index = bw_blind_weapon(bot);
    if (index == BW_NONE || index != bot->now.self->weapon)
        return false;
    const bw_weapon *weapon = &bot->tables->weapons[index];
    const bw_vec3 target = bot->awareness.tracks[bot->enemy].origin;
    const bw_vec3 eye = bw_next_eye(bot);
    const bw_vec3 goal = bw_unit(bw_sub(target, eye));
    /* Room for the missile to turn in, beyond where its blast would reach the bot. */
    const float space = bw_unsafe_distance(bot, weapon) + bot->tables->rules.combat.muzzle +
                        weapon->speed * (bw_seconds(weapon->head_start_ms) + BW_TICK_SECONDS +
                                         bw_seconds_to_turn(weapon));
    const bw_vec3 way = bw_probe_ahead(bw_scene_of(bot), eye, goal, goal, space);
    if (!bw_is_in_cone(weapon, eye, way, target) ||
        !bw_line_is_clear(bw_scene_of(bot), eye, bw_advance(eye, way, space)))
        return false;
    *out = bw_aim_at_point(bot, bw_advance(eye, way, space), weapon);
    out->velocity = bot->now.self->body.velocity;
    return true;
}
