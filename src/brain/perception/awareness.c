#include "brain/mind.h"

static uint64_t bit_of(int32_t seat)
{
    return (uint64_t)1 << (uint32_t)seat;
}

void bw_awareness_clear(bw_awareness *awareness)
{
    awareness->known = 0;
    awareness->glanced_ms = 0;
    awareness->was_hit = false;
}

void bw_awareness_forget(bw_awareness *awareness, int32_t seat)
{
    if (seat != BW_NONE)
        awareness->known &= ~bit_of(seat);
}

void bw_awareness_sense(bw_bot *bot, int32_t seat, bw_vec3 origin, bool friendly)
{
    bw_track *track = &bot->awareness.tracks[seat];
    if (!(bot->awareness.known & bit_of(seat))) {
        bot->awareness.known |= bit_of(seat);
        track->noticed_ms = bot->now.time_ms;
        track->sighting_count = 0;
        track->weapon = BW_NONE;
        track->powerups = 0;
        track->shielded = false;
        track->facing = false;
    }
    track->friendly = friendly;
    track->sensed_ms = bot->now.time_ms;
    track->origin = origin;
}

static const bw_sighting *sighting_back(const bw_track *track, int32_t steps)
{
    return &track->sightings[(track->sighting_count - 1 - steps) % BW_SIGHTINGS];
}

void bw_awareness_see(bw_bot *bot, int32_t seat, const bw_player_view *player, float exposed,
                      bool friendly)
{
    const int32_t time_ms = bot->now.time_ms;
    bw_track *track = &bot->awareness.tracks[seat];
    bw_awareness_sense(bot, seat, player->origin, friendly);
    if (track->sighting_count == 0 ||
        time_ms - track->seen_ms > bot->skill.perception.blink_ms + BW_TICK_MS) {
        track->sighted_ms = time_ms;
        track->sighting_count = 0;
        track->course = (bw_habit){ bw_flat(player->velocity), 0 };
    }
    track->seen_ms = time_ms;
    track->exposed = exposed;
    track->weapon = player->weapon;
    track->powerups = player->powerups;
    track->shielded = player->shielded;
    const bw_vec3 back = bw_sub(bot->now.self->body.origin, player->origin);
    track->facing = fabsf(bw_wrap(bw_atan2(back.y, back.x) - player->view.yaw)) <
                    bot->skill.combat.facing_angle;
    if (bot->has_mortar && !friendly)
        bw_mortar_watch(bot, seat, player->origin);
    bw_habit_add(&track->course, bw_seconds(bot->skill.aim.habit_time_ms), bot->now.seconds,
                 bw_flat(player->velocity));
    if (track->sighting_count == 0 || time_ms - sighting_back(track, 0)->time_ms >= BW_TICK_MS)
        track->sightings[track->sighting_count++ % BW_SIGHTINGS] =
            (bw_sighting){ time_ms, player->origin, player->velocity, player->grounded,
                           player->crouched };
}

void bw_awareness_feel_hit(bw_bot *bot, bw_vec3 from)
{
    bw_awareness *awareness = &bot->awareness;
    if (!awareness->was_hit)
        awareness->first_hit_ms = bot->now.time_ms;
    if (bot->gaze.reason == BW_LOOK_ENEMY)
        bot->traffic.hurt += (float)bot->now.self->damage;
    awareness->was_hit = true;
    awareness->hit_from = from;
    awareness->hit_ms = bot->now.time_ms;
}

void bw_awareness_age(bw_bot *bot)
{
    bw_awareness *awareness = &bot->awareness;
    for (uint64_t seats = awareness->known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        if (bot->now.time_ms - awareness->tracks[seat].sensed_ms > bot->skill.perception.memory_ms)
            bw_awareness_forget(awareness, seat);
    }
    if (bot->now.time_ms - awareness->hit_ms > bot->skill.attention.noise_time_ms)
        awareness->was_hit = false;
}

bool bw_awareness_is_under_fire(const bw_bot *bot)
{
    return bot->awareness.was_hit &&
           bot->now.time_ms - bot->awareness.first_hit_ms >= bot->skill.perception.reaction_time_ms;
}

const bw_sighting *bw_track_sighting(const bw_track *track, int32_t before_ms)
{
    const int32_t oldest = bw_imin(track->sighting_count, BW_SIGHTINGS) - 1;
    int32_t steps = 0;
    while (steps < oldest && sighting_back(track, steps)->time_ms > before_ms)
        steps++;
    return sighting_back(track, steps);
}

bw_outlook bw_bot_outlook(const bw_bot *bot)
{
    const bw_awareness *awareness = &bot->awareness;
    bw_outlook outlook = { .calm_ms = bot->now.time_ms - bot->life.changed_ms,
                           .can_pause = bot->life.is_on_firm_ground && bot->threats.count == 0 };
    if (awareness->was_hit)
        outlook.calm_ms = bw_imin(outlook.calm_ms, bot->now.time_ms - awareness->hit_ms);
    for (uint64_t seats = awareness->known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        if (awareness->tracks[seat].friendly)
            continue;
        if (awareness->tracks[seat].sighting_count > 0)
            outlook.calm_ms =
                bw_imin(outlook.calm_ms, bot->now.time_ms - awareness->tracks[seat].seen_ms);
        outlook.enemies_in_sight |= (uint64_t)bw_awareness_has_target(bot, seat) << seat;
    }
    return outlook;
}
