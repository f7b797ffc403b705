/* Harvester: each death makes a cube, and a team scores by bringing the enemy's to their base. */
#include <string.h>

#include "game/carry.h"
#include "game/drop.h"
#include "game/modes/objectives.h"
#include "game/score.h"

/** Among the level's objectives, after the red receptacle and the blue. */
enum { GENERATOR = 2 };

/** A cube appears this far above the generator's foot. */
static const float spout = 44;

typedef struct state {
    bw_cube cubes[BW_MAX_CUBES];
    bw_drop_state falls[BW_MAX_CUBES];
} state;

static state *field(const bw_game *game)
{
    return game->mode_state;
}

static void start(bw_game *game)
{
    bw_objectives_start(game);
    game->world.cubes = field(game)->cubes;
}

static void remove_cube(bw_game *game, int32_t cube)
{
    const size_t later = (size_t)(--game->world.cube_count - cube);
    memmove(&field(game)->cubes[cube], &field(game)->cubes[cube + 1], later * sizeof(bw_cube));
    memmove(&field(game)->falls[cube], &field(game)->falls[cube + 1],
            later * sizeof(bw_drop_state));
}

static void throw_cube(bw_game *game, const bw_player *victim)
{
    if (game->world.cube_count == BW_MAX_CUBES)
        remove_cube(game, 0);
    const int32_t cube = game->world.cube_count++;
    field(game)->cubes[cube] = (bw_cube){ bw_next_id(game), victim->team,
                                          bw_raised(game->objectives[GENERATOR].place.origin,
                                                    bw_obelisk_box().min.z + spout) };
    field(game)->falls[cube] =
        bw_drop_toss(game, victim, bw_random_between(&game->random, -180, 180),
                     game->rules->harvester.cube_life_ms);
}

static void step(bw_game *game)
{
    bw_objectives_follow_spots(game);
    for (int32_t i = game->world.cube_count - 1; i >= 0; i--) {
        bw_drop_fall(game, &field(game)->cubes[i].origin, &field(game)->falls[i]);
        if (field(game)->falls[i].gone_ms <= bw_now(game))
            remove_cube(game, i);
    }
}

static void touch(bw_game *game, bw_player *player)
{
    for (int32_t i = game->world.cube_count - 1; i >= 0; i--) {
        if (!bw_reaches(game, player, field(game)->cubes[i].origin))
            continue;
        const bool is_enemys = field(game)->cubes[i].team != player->team;
        player->cubes += is_enemys;
        remove_cube(game, i);
        bw_objective_tell(game, is_enemys ? BW_DEED_TAKE : BW_DEED_RETURN, GENERATOR, player->seat,
                          1);
    }
    const int32_t goal = player->team == BW_TEAM_RED;
    if (player->cubes == 0 ||
        !bw_boxes_meet(bw_bounds_of(game, player),
                       bw_box_grown(game->solids[bw_solid_of_objective(game, goal)].bounds, 1)))
        return;
    bw_objective_score(game, goal, player->team, player->seat, player->cubes);
    bw_award(game, player->seat, player->cubes * game->rules->harvester.delivery);
    player->cubes = 0;
}

static void let_go(bw_game *game, const bw_player *player, bool goes_home)
{
    if (goes_home || game->level->objective_count == 0)
        return;
    game->players[player->seat].cubes = 0;
    const bool is_dying = player->self.alive && player->self.inventory.health <= 0;
    if (is_dying)
        throw_cube(game, player);
}

static void reward_kill(bw_game *game, int32_t killer, int32_t victim)
{
    const int32_t cubes = game->players[victim].cubes;
    if (cubes > 0) {
        bw_objective_tell(game, BW_DEED_CARRIER_KILL, GENERATOR, killer, cubes);
        bw_award(game, killer,
                 bw_amount(bw_squared((float)cubes) * (float)game->rules->harvester.carrier_kill));
    }
}

static void carry(bw_game *game, int32_t mover)
{
    for (int32_t i = 0; i < game->world.cube_count; i++)
        if (!bw_carry_item(game, mover, &field(game)->cubes[i].origin, &field(game)->falls[i]))
            field(game)->falls[i].gone_ms = 0;
}

const bw_mode_rules bw_harvester_rules = {
    sizeof(state),       .start = start,   .step = step,   .touch = touch,
    .kill = reward_kill, .let_go = let_go, .carry = carry, .team_score = bw_objectives_team_score
};
