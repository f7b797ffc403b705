#include "brain/combat/mortar.h"

#include "base/memory.h"
#include "brain/combat/arc.h"
#include "brain/mind.h"

/* An arc is traced as this many straight lines, which stray from it by 1/64 of its height. */
enum { ARC_CHORDS = 8 };

/* Held level, such a weapon throws at 45 degrees or more. */
static bool favours_high_arc(const bw_weapon *weapon)
{
    return weapon->loft >= 1;
}

bool bw_is_mortar(const bw_bot *bot, const bw_weapon *weapon)
{
    if (weapon->kind != BW_PROJECTILE || weapon->gravity <= 0)
        return false;
    /* The high arc lasts longest straight up, and the low one at 45 degrees. */
    const float climb = weapon->speed * (favours_high_arc(weapon) ? 1 : sqrtf(0.5F));
    return 2 * climb / weapon->gravity > bw_seconds(bot->skill.mortar.flight_time_ms);
}

void bw_mortar_bind(bw_bot *bot)
{
    for (int32_t i = 0; i < bot->tables->weapon_count && !bot->position_histories; i++)
        if (bw_is_mortar(bot, &bot->tables->weapons[i]))
            bot->position_histories = BW_NEW(bw_position_history, BW_MAX_PLAYERS);
}

void bw_mortar_check_inventory(bw_bot *bot)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    bot->has_mortar = false;
    for (int32_t i = 0;
         bot->position_histories && i < bot->tables->weapon_count && !bot->has_mortar; i++)
        bot->has_mortar =
            bw_is_loaded(bot, inventory, i) && bw_is_mortar(bot, &bot->tables->weapons[i]);
}

static bool is_fresh(const bw_bot *bot, int32_t seat)
{
    const bw_position_history *history = &bot->position_histories[seat];
    return history->seen_ms >= bot->awareness.tracks[seat].noticed_ms &&
           bot->now.time_ms - history->seen_ms <= bot->skill.mortar.blind_time_ms;
}

void bw_mortar_watch(bw_bot *bot, int32_t seat, bw_vec3 origin)
{
    bw_position_history *history = &bot->position_histories[seat];
    if (!is_fresh(bot, seat)) {
        history->trail.axes[0].started = false;
        history->watched_ms = 0;
    }
    history->seen_ms = bot->now.time_ms;
    history->watched_ms += bw_ms(bot->now.seconds);
    bw_trail_add(&history->trail, &bot->now.step, origin);
}

static bool is_slow_shot(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 gap)
{
    return bw_is_mortar(bot, weapon) &&
           bw_arc_across(weapon, gap, favours_high_arc(weapon)).seconds >
               bw_seconds(bot->skill.mortar.flight_time_ms);
}

static float blast_reach(const bw_bot *bot, const bw_weapon *weapon)
{
    return weapon->splash_radius + bot->tables->rules.movement.half_width;
}

static bool find_mark(const bw_bot *bot, int32_t seat, const bw_weapon *weapon, bw_vec3 *mark)
{
    const bw_position_history *history = &bot->position_histories[seat];
    if (!is_fresh(bot, seat) || history->watched_ms < bot->skill.mortar.watch_time_ms)
        return false;
    const bw_ellipsoid area =
        bw_trail_ellipsoid(&history->trail, bw_seconds(bot->skill.mortar.period_ms));
    const float reach = blast_reach(bot, weapon);
    *mark = bw_raised(area.centre, -bot->tables->rules.movement.feet);
    /* The ellipsoid is slow to show that someone who kept still for long has just left. */
    return area.radii[0] <= bot->skill.mortar.area * reach &&
           bw_distance(bot->awareness.tracks[seat].origin, area.centre) <= reach;
}

/* A shell that is stopped on its last stretch, close to the mark and in view of it, has arrived. */
static bool is_clear(const bw_bot *bot, const bw_weapon *weapon, const bw_arc *arc, bw_vec3 mark)
{
    const bw_vec3 start = bw_next_eye(bot);
    bw_vec3 from = start;
    for (int32_t chord = 1; chord <= ARC_CHORDS; chord++) {
        const float seconds = arc->seconds * (float)chord / ARC_CHORDS;
        const bw_vec3 to = bw_raised(bw_advance(start, arc->launch, weapon->speed * seconds),
                                     -weapon->gravity * bw_squared(seconds) / 2);
        const bw_hit hit = bw_trace_ray(bw_scene_of(bot), from, to, BW_SOLID);
        if (hit.fraction < 1)
            return chord == ARC_CHORDS &&
                   bw_distance(hit.end, mark) <=
                       bot->skill.mortar.area * blast_reach(bot, weapon) &&
                   bw_line_is_clear(bw_scene_of(bot), bw_add(hit.end, hit.normal),
                                    bw_raised(mark, bot->tables->rules.movement.feet));
        from = to;
    }
    return true;
}

static bool find_shot(const bw_bot *bot, int32_t seat, const bw_weapon *weapon, bw_aim *out)
{
    bw_vec3 mark;
    if (!find_mark(bot, seat, weapon, &mark))
        return false;
    const bw_vec3 gap = bw_sub(mark, bw_next_eye(bot));
    for (int32_t choice = 0; choice < 2; choice++) {
        const bw_arc arc = bw_arc_across(weapon, gap, favours_high_arc(weapon) == (choice == 0));
        if (arc.arrives && arc.seconds <= bw_seconds(weapon->fuse_ms) &&
            is_clear(bot, weapon, &arc, mark)) {
            *out = (bw_aim){ .point = mark,
                             .line = bw_scale(bw_without_loft(weapon, arc.launch), bw_length(gap)),
                             .in_reach = true };
            return bw_length(gap) > bw_unsafe_distance(bot, weapon);
        }
    }
    return false;
}

static bool governs(const bw_bot *bot, int32_t seat, const bw_weapon *weapon)
{
    const bw_vec3 gap = seat == BW_NONE ? bw_v3(bot->skill.combat.calm_distance, 0, 0)
                                        : bw_sub(bot->awareness.tracks[seat].origin, bot->now.eye);
    return bot->has_mortar && weapon && is_slow_shot(bot, weapon, gap);
}

bool bw_mortar_holds_fire(const bw_bot *bot, int32_t seat, const bw_weapon *weapon)
{
    bw_aim shot;
    return governs(bot, seat, weapon) && (seat == BW_NONE || !find_shot(bot, seat, weapon, &shot));
}

bool bw_mortar_aim(const bw_bot *bot, int32_t seat, const bw_weapon *weapon, bw_aim *out)
{
    if (!governs(bot, seat, weapon))
        return false;
    /* Looking up loses sight of the target, so it is left to the last moment. */
    const float raising =
        2 * sqrtf(bot->skill.mortar.raise_angle / bot->skill.view.turn_acceleration);
    if (bw_seconds(bot->now.self->reload_ms) <= raising && find_shot(bot, seat, weapon, out))
        return true;
    if (!bw_awareness_has_target(bot, seat))
        return false;
    *out = bw_aim_at_player(bot, seat, NULL);
    return true;
}
