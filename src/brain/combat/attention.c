#include "brain/combat/blind_fire.h"
#include "brain/combat/siege.h"
#include "brain/mind.h"
#include "world/map/fog.h"

static const bw_weapon *weapon_in_mind(const bw_bot *bot)
{
    const int32_t weapon = bot->now.self->switching ? bot->weapon : bot->now.self->weapon;
    return weapon == BW_NONE ? NULL : &bot->tables->weapons[weapon];
}

static void look_at(bw_bot *bot, bw_look_reason reason, bw_vec3 point)
{
    bot->gaze.reason = reason;
    bot->gaze.aim =
        bw_aim_at_point(bot, point, reason == BW_LOOK_SHOOTABLE ? weapon_in_mind(bot) : NULL);
}

static bool look_at_enemy(bw_bot *bot)
{
    if (bot->enemy == BW_NONE)
        return false;
    bw_aim aim;
    if (!bw_mortar_aim(bot, bot->enemy, weapon_in_mind(bot), &aim)) {
        if (!bw_awareness_has_target(bot, bot->enemy))
            return false;
        aim = bw_aim_at_player(bot, bot->enemy, weapon_in_mind(bot));
    }
    bot->gaze = (bw_gaze){ BW_LOOK_ENEMY, aim, bot->enemy,
                           bw_situation_between(&bot->tables->rules, bot->now.eye,
                                                bot->awareness.tracks[bot->enemy].origin) };
    return true;
}

/* Only a blast sets a mine off. */
static bool look_at_mine(bw_bot *bot)
{
    const bw_weapon *weapon = weapon_in_mind(bot);
    for (int32_t i = 0;
         i < bot->threats.count && weapon && weapon->splash_damage > 0 && !weapon->sticks; i++) {
        const bw_threat *mine = &bot->threats.items[i];
        const float distance = bw_distance(mine->path[0], bot->now.eye);
        const float unsafe =
            bw_max(weapon->splash_radius, bot->tables->weapons[mine->weapon].splash_radius);
        if (mine->is_mine && distance > unsafe && distance < bot->skill.attention.glance_range &&
            bw_line_is_clear(bw_scene_of(bot), bot->now.eye, mine->path[0])) {
            look_at(bot, BW_LOOK_SHOOTABLE, mine->path[0]);
            return true;
        }
    }
    return false;
}

static bool is_shot_from_elsewhere(const bw_bot *bot)
{
    return bw_awareness_is_under_fire(bot) &&
           (bot->enemy == BW_NONE ||
            bot->awareness.tracks[bot->enemy].sensed_ms < bot->awareness.hit_ms);
}

static bool look_for_blind_shot(bw_bot *bot)
{
    if (bw_blind_aim(bot, &bot->gaze.aim))
        bot->gaze.reason = BW_LOOK_HIDDEN;
    else if (!is_shot_from_elsewhere(bot) && bw_prefire_aim(bot, &bot->gaze.aim))
        bot->gaze.reason = BW_LOOK_PREFIRE;
    else
        return false;
    return true;
}

static bool look_at_friend(bw_bot *bot)
{
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        const int32_t known_ms =
            bot->now.time_ms - track->noticed_ms - bot->skill.perception.reaction_time_ms;
        const bool is_new = known_ms >= 0 && known_ms < bot->skill.attention.glance_time_ms;
        /* An escort looks round before it has forgotten where its charge is. */
        const bool is_missed =
            bot->goal.kind == BW_GOAL_ESCORT && bot->goal.index == seat &&
            bot->now.time_ms - track->sensed_ms > bot->skill.attention.noise_time_ms;
        if (track->friendly && (is_new || is_missed) &&
            bw_distance(track->origin, bot->now.eye) < bot->skill.attention.glance_range) {
            look_at(bot, BW_LOOK_FRIEND, track->origin);
            return true;
        }
    }
    return false;
}

/* Only when the map, which the bot knows, puts the spot in line of sight. */
static bool look_at_item(bw_bot *bot)
{
    if (bot->plan.next.kind != BW_STOP_SPOT)
        return false;
    const bw_vec3 origin = bot->plan.origin;
    if (bot->now.time_ms - bot->beliefs.spots[bot->plan.next.index].looked_ms <
            bot->skill.attention.recheck_time_ms ||
        bw_distance(origin, bot->now.eye) > bot->skill.attention.glance_range ||
        !bw_line_is_clear(bw_scene_of(bot), bot->now.eye, origin) ||
        bw_fog_hides(bot->level->map, bot->now.eye, origin))
        return false;
    look_at(bot, BW_LOOK_ITEM, origin);
    return true;
}

static bool look_for_threat(bw_bot *bot)
{
    const bw_awareness *awareness = &bot->awareness;
    const bw_track *track = bot->enemy == BW_NONE ? NULL : &awareness->tracks[bot->enemy];
    if (is_shot_from_elsewhere(bot)) {
        look_at(bot, BW_LOOK_NOISE,
                bw_advance(bot->now.eye, bw_flat(awareness->hit_from),
                           bot->skill.combat.calm_distance));
        return true;
    }
    if (!track || bot->now.time_ms - track->sensed_ms > bot->skill.attention.noise_time_ms)
        return false;
    /* Staring at a wall that an enemy is behind shows nothing. */
    const bw_approach *approach = &bot->approach;
    if (bot->skill.prefire.foresight_ms == 0 || bw_awareness_sees(bot, bot->enemy))
        look_at(bot, BW_LOOK_NOISE, track->origin);
    else if (approach->kind == BW_APPROACH_NONE)
        return false;
    else
        look_at(bot, BW_LOOK_NOISE,
                bw_flat_distance(approach->point, bot->now.eye) > bot->skill.footwork.personal_space
                    ? approach->point
                    : track->origin);
    return true;
}

static void look_ahead(bw_bot *bot)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const int32_t watched = bot->traffic.watched;
    const bw_vec3 ahead =
        bot->camp.is_holding ? bw_raised(bot->camp.watched, -movement->eye)
        : watched != BW_NONE
            ? bot->nav->regions.items[watched].centre
            : bw_traveller_ahead(&bot->traveller, bot->nav, bot->skill.attention.look_ahead);
    /* A point that is near would spin the view as it is passed. */
    if (bw_flat_distance(ahead, bot->now.eye) > bot->skill.attention.nearest_look) {
        look_at(bot, BW_LOOK_AHEAD, bw_raised(ahead, movement->eye));
        return;
    }
    const bw_vec3 level = bw_forward((bw_angles){ 0, bot->hand.angles.yaw });
    look_at(bot, BW_LOOK_SAME,
            bw_advance(bw_next_eye(bot), level, bot->skill.attention.look_ahead));
    bot->gaze.aim.velocity = bot->now.self->body.velocity;
}

static bool look_at_move(bw_bot *bot, const bw_guidance *guidance)
{
    if (!guidance->must_face || guidance->shoot)
        return false;
    look_at(bot, BW_LOOK_MOVE, guidance->focus);
    return true;
}

static bool look_at_button(bw_bot *bot, const bw_guidance *guidance)
{
    if (guidance->shoot)
        look_at(bot, BW_LOOK_SHOOTABLE, guidance->focus);
    return guidance->shoot;
}

static bool look_at_obelisk(bw_bot *bot)
{
    bw_vec3 point;
    if (bw_siege_weapon(bot) == BW_NONE || !bw_siege_point(bot, &point))
        return false;
    look_at(bot, BW_LOOK_SHOOTABLE, point);
    return true;
}

static bool look_along_stroke(bw_bot *bot, const bw_guidance *guidance)
{
    const bw_body *body = &bot->now.self->body;
    if (body->depth == 0 || body->ground != BW_NONE)
        return false;
    look_at(bot, BW_LOOK_SWIM,
            bw_advance(bot->now.eye, guidance->steer.wish, bot->skill.attention.look_ahead));
    return true;
}

void bw_attend(bw_bot *bot, const bw_guidance *guidance)
{
    const bool drawn = look_at_move(bot, guidance) || look_at_obelisk(bot) || look_at_enemy(bot) ||
                       look_at_button(bot, guidance) || look_at_mine(bot) ||
                       look_for_blind_shot(bot) || look_along_stroke(bot, guidance) ||
                       look_at_friend(bot) || look_for_threat(bot) || look_at_item(bot);
    if (!drawn)
        look_ahead(bot);
}
