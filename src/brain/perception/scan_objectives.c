/* What the HUD tells a player of the level's objectives, and the cubes that it sees. */
#include "brain/perception/senses.h"

static uint64_t known_carriers(const bw_bot *bot, const bw_snapshot *world)
{
    const bw_objective_beliefs *beliefs = &bot->team.objectives;
    if (beliefs->flag.state == BW_FLAG_CARRIED)
        return (uint64_t)1 << (uint32_t)beliefs->flag.carrier;
    uint64_t carriers = (uint64_t)(world->players[bot->now.seat].cubes > 0)
                        << (uint32_t)bot->now.seat;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        if (bw_awareness_sees(bot, seat) && world->players[seat].cubes > 0)
            carriers |= (uint64_t)1 << (uint32_t)seat;
    }
    return carriers;
}

void bw_hear_of_objectives(bw_bot *bot, const bw_snapshot *world)
{
    bw_teamwork *team = &bot->team;
    bw_objective_beliefs *beliefs = &team->objectives;
    beliefs->side = world->players[bot->now.seat].team;
    for (int32_t i = 0; i < bot->level->objective_count; i++) {
        const bw_objective_view *objective = &world->objectives[i];
        team->has_news |= objective->owner != beliefs->told[i].owner ||
                          objective->is_away != beliefs->told[i].is_away;
        beliefs->told[i].owner = objective->owner;
        beliefs->told[i].is_away = objective->is_away;
    }
    const uint64_t carriers = known_carriers(bot, world);
    team->has_news |= (carriers ^ beliefs->carriers) >> (uint32_t)bot->now.seat & 1U;
    beliefs->carriers = carriers;
    for (int32_t i = 0; i < world->sound_count; i++) {
        const bw_sound *sound = &world->sounds[i];
        beliefs->expects_cubes |= sound->kind == BW_SOUND_DEATH && sound->player != BW_NONE &&
                                  world->players[sound->player].team != beliefs->side;
    }
}

static bool is_remembered(const bw_objective_beliefs *beliefs, int32_t id)
{
    for (int32_t i = 0; i < beliefs->cube_count; i++)
        if (beliefs->cubes[i].id == id)
            return true;
    return false;
}

/* Where it sees the place of one that it remembers, it learns what has become of it. */
static void review_cubes(const bw_senses *from)
{
    bw_teamwork *team = &from->bot->team;
    bw_objective_beliefs *beliefs = &team->objectives;
    for (int32_t i = beliefs->cube_count - 1; i >= 0; i--) {
        if (!bw_sees_thing(from, beliefs->cubes[i].origin))
            continue;
        int32_t at = 0;
        while (at < from->world->cube_count && from->world->cubes[at].id != beliefs->cubes[i].id)
            at++;
        const bool is_gone = at == from->world->cube_count;
        beliefs->cubes[i] =
            is_gone ? beliefs->cubes[--beliefs->cube_count] : from->world->cubes[at];
        team->has_news |= is_gone;
    }
}

void bw_look_for_cubes(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    bw_objective_beliefs *beliefs = &bot->team.objectives;
    const int32_t generator = bw_level_objective(bot->level, BW_OBJECTIVE_GENERATOR, BW_TEAM_NONE);
    if (generator == BW_NONE)
        return;
    review_cubes(from);
    for (int32_t i = 0; i < from->world->cube_count && beliefs->cube_count < BW_SEEN_CUBES; i++) {
        const bw_cube *cube = &from->world->cubes[i];
        if (!is_remembered(beliefs, cube->id) && bw_sees_thing(from, cube->origin)) {
            beliefs->cubes[beliefs->cube_count++] = *cube;
            bot->team.has_news = true;
        }
    }
    if (bw_distance(from->own->origin, from->world->objectives[generator].place.origin) <
        bot->skill.team.circle_distance)
        beliefs->expects_cubes = false;
}
