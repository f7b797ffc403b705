#include "brain/combat/splash.h"

#include "brain/mind.h"

/* Just above the floor under a player, so that a line can reach it. */
static bool find_floor(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 origin, bw_vec3 *out)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_hit hit =
        bw_trace_ray(bw_scene_of(bot), bw_raised(origin, movement->step_height),
                     bw_raised(origin, -movement->feet - weapon->splash_radius / 2), BW_SOLID);
    *out = bw_raised(hit.end, 1);
    return hit.fraction < 1 && !hit.starts_inside && bot->now.eye.z > out->z;
}

/* The share of its damage that a shot through `mark` would do. */
static float worth_of(const bw_bot *bot, const bw_weapon *weapon, const bw_sighting *met,
                      bw_vec3 mark, float direct)
{
    const bw_vec3 eye = bot->now.eye;
    const float distance = bw_distance(eye, met->origin);
    const bw_vec3 end =
        bw_advance(eye, bw_unit(bw_sub(mark, eye)), distance + weapon->splash_radius);
    const bw_hit hit = bw_trace_ray(bw_scene_of(bot), eye, end, BW_SOLID);
    if (hit.fraction == 1 || (hit.surface & BW_SURFACE_NO_IMPACT))
        return direct;
    const bw_box body = bw_box_at(bw_player_box(&bot->tables->rules.movement, false), met->origin);
    const float blast =
        bw_max(1 - bw_distance(hit.end, bw_box_nearest(body, hit.end)) / weapon->splash_radius, 0);
    if (bw_distance(eye, hit.end) >= distance)
        return bw_mix(blast, 1, direct);
    return blast > 0 && bw_line_is_clear(bw_scene_of(bot), bw_add(hit.end, hit.normal), met->origin)
               ? blast
               : 0;
}

bool bw_place_blast(const bw_bot *bot, const bw_weapon *weapon, const bw_sighting *met,
                    bw_vec3 seen, bw_vec3 *mark)
{
    bw_vec3 floor;
    if (find_floor(bot, weapon, met->origin, &floor) &&
        bw_line_is_clear(bw_scene_of(bot), bot->now.eye, floor)) {
        *mark = floor;
        return true;
    }
    if (weapon->gravity > 0)
        return true;
    /* Someone in the air cannot step aside. */
    const bw_vec3 line = bw_sub(met->origin, bot->now.eye);
    const float width = bot->tables->rules.movement.half_width;
    const float stray =
        met->grounded ? bot->skill.expect.drift * bw_length(line) / weapon->speed : 0;
    float most =
        worth_of(bot, weapon, met, *mark, width / (width + bot->skill.expect.miss + stray));

    const float near = weapon->splash_radius / 2;
    const bw_vec3 left = bw_unit(bw_v3(-line.y, line.x, 0));
    bw_vec3 marks[] = { bw_advance(met->origin, left, near), bw_advance(met->origin, left, -near),
                        bw_raised(met->origin, near), seen };
    find_floor(bot, weapon, bw_advance(met->origin, bw_unit(bw_sub(seen, met->origin)), near),
               &marks[3]);
    for (int32_t i = 0; i < BW_COUNT(marks); i++) {
        const float worth = worth_of(bot, weapon, met, marks[i], 0);
        /* A mark beside the body must be plainly better, or the aim would flit between them. */
        if (worth > most + bot->skill.prefire.least_chance) {
            most = worth;
            *mark = marks[i];
        }
    }
    return most > 0;
}
