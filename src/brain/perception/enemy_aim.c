#include "brain/mind.h"

/* Only of these can the bot tell, at once and in full, whether a shot hit. */
static bool is_telling(const bw_bot *bot, int32_t weapon)
{
    return weapon != BW_NONE && bot->tables->weapons[weapon].kind == BW_INSTANT &&
           bot->tables->weapons[weapon].pellets == 1;
}

static float seed_of(const bw_bot *bot, int32_t weapon, const bw_situation *situation)
{
    float seed = 0;
    for (int32_t i = 0; i < BW_COUNT(situation->zones); i++)
        seed +=
            situation->shares[i] * bot->experience.records[weapon].hits[situation->zones[i]].seed;
    return seed;
}

static bool felt_a_hit_from(const bw_bot *bot, bw_vec3 origin)
{
    const bw_self *self = bot->now.self;
    return self->damage > 0 &&
           bw_dot(self->damage_from, bw_unit(bw_sub(origin, self->body.origin))) >
               bw_cos(bot->skill.combat.facing_angle);
}

/* The crumb keeps what dies away out of the denormals, which are slow. */
static void fade(bw_shots_taken *shots, float kept)
{
    shots->expected = shots->expected * kept + 1e-9F;
    shots->felt = shots->felt * kept + 1e-9F;
}

void bw_enemy_aim_note_shot(bw_bot *bot, int32_t seat, int32_t weapon)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    if (bot->footwork.gait == BW_GAIT_OTHER || bot->gaze.reason != BW_LOOK_ENEMY ||
        bot->gaze.seat != seat || !is_telling(bot, weapon) || !bw_awareness_sees(bot, seat) ||
        !track->facing || bw_is_off(bot, BW_SWITCH_LEARNING))
        return;
    bw_enemy_aim *aim = &bot->enemy_aims[seat];
    const float expected = seed_of(bot, weapon, &bot->gaze.situation);
    /* Both fade, so that the gait which was given up is tried again in time. */
    const float kept = 1 - expected / bot->skill.learning.hits_remembered;
    fade(&aim->strafing, kept);
    fade(&aim->running, kept);
    bw_shots_taken *shots = bot->footwork.gait == BW_GAIT_STRAFING ? &aim->strafing : &aim->running;
    shots->expected += expected;
    shots->felt += felt_a_hit_from(bot, track->origin);
}

/* Hits felt for each one foretold. */
static float rate_of(const bw_bot *bot, const bw_shots_taken *shots, float guess)
{
    const float weight = bot->skill.learning.hits_to_judge;
    return (shots->felt + guess * weight) / (shots->expected + weight);
}

float bw_enemy_sharpness(const bw_bot *bot, int32_t seat)
{
    return rate_of(bot, &bot->enemy_aims[seat].strafing, 1);
}

bool bw_strafing_fools(const bw_bot *bot, int32_t seat)
{
    const bw_enemy_aim *aim = &bot->enemy_aims[seat];
    /* The seeds were measured against targets that strafe. */
    return bot->skill.footwork.least_saving == 0 ||
           !is_telling(bot, bot->awareness.tracks[seat].weapon) ||
           rate_of(bot, &aim->strafing, 1) <
               (1 - bot->skill.footwork.least_saving) *
                   rate_of(bot, &aim->running, 1 / (1 - bot->skill.expect.strafe_saving));
}
