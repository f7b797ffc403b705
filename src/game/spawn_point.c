#include "game/spawn_point.h"

/** The game draws a team's point from only this many free ones. */
enum { TEAM_POINTS_DRAWN = 32 };

static bool is_barred(const bw_player *player, const bw_spawn *spawn)
{
    return player->is_bot ? spawn->bars_bots : spawn->bars_people;
}

/** Whose points are the player's, in this round. */
static bw_team side_of(const bw_game *game, const bw_player *player)
{
    const bw_round_state *round = &game->world.round;
    if (round->phase == BW_ROUND_NONE || !game->rules->rounds.swap_sides || round->number % 2 ||
        player->team == BW_TEAM_NONE)
        return player->team;
    return player->team == BW_TEAM_RED ? BW_TEAM_BLUE : BW_TEAM_RED;
}

/** The first point of the best class that the map has for the purpose. */
static const bw_spawn *class_for(const bw_game *game, const bw_player *player, bool is_new_life)
{
    const bw_level *level = game->level;
    const bool is_first = player->died_ms == BW_NEVER;
    const bw_spawn *best = level->spawns;
    int32_t best_rank = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const bw_spawn *spawn = &level->spawns[i];
        int32_t rank = spawn->team == BW_TEAM_NONE ? 2 : 0;
        if (spawn->team != BW_TEAM_NONE && spawn->team == side_of(game, player))
            rank =
                is_new_life && (spawn->first_only == is_first || level->mode->spawn_class) ? 3 : 1;
        /* A map that bars a person from every point must still let them in. */
        rank = rank > 0 && !is_barred(player, spawn) ? rank + 3 : rank;
        if (rank > best_rank) {
            best_rank = rank;
            best = spawn;
        }
    }
    return best;
}

static bool is_free(const bw_game *game, const bw_player *comer, const bw_spawn *class,
                    const bw_spawn *spawn)
{
    if (spawn->team != class->team || spawn->first_only != class->first_only ||
        is_barred(comer, spawn) != is_barred(comer, class))
        return false;
    const bw_box box = bw_box_at(bw_player_box(&game->rules->movement, false), spawn->pose.origin);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_player *other = &game->players[seat];
        if (other != comer && other->self.alive && bw_boxes_meet(box, bw_bounds_of(game, other)))
            return false;
    }
    return true;
}

bool bw_spawn_has_room(const bw_game *game, const bw_player *player)
{
    const bw_spawn *class = class_for(game, player, true);
    for (int32_t i = 0; i < game->level->spawn_count; i++)
        if (is_free(game, player, class, &game->level->spawns[i]))
            return true;
    return false;
}

/** Any free point of the class, or its first when all are taken. */
static const bw_spawn *draw_point(bw_game *game, const bw_player *player, const bw_spawn *class)
{
    const bw_level *level = game->level;
    const bw_spawn *drawn = class;
    int32_t seen = 0;
    const int32_t most = class->team == BW_TEAM_NONE ? level->spawn_count : TEAM_POINTS_DRAWN;
    for (int32_t i = 0; i < level->spawn_count && seen < most; i++)
        if (is_free(game, player, class, &level->spawns[i]) &&
            bw_random_below(&game->random, ++seen) == 0)
            drawn = &level->spawns[i];
    return drawn;
}

static const bw_spawn *nearest_deathmatch_point(const bw_level *level, const bw_player *player)
{
    const bw_vec3 place = player->self.body.origin;
    const bw_spawn *nearest = NULL;
    for (const bw_spawn *point = level->spawns; point < level->spawns + level->spawn_count; point++)
        if (point->team == BW_TEAM_NONE && !is_barred(player, point) &&
            (!nearest || bw_distance_squared(point->pose.origin, place) <
                             bw_distance_squared(nearest->pose.origin, place)))
            nearest = point;
    return nearest;
}

const bw_spawn *bw_spawn_choose(bw_game *game, const bw_player *player)
{
    const bw_spawn *class = class_for(game, player, true);
    for (int32_t i = 0; i < game->level->spawn_count && player->died_ms == BW_NEVER; i++) {
        const bw_spawn *point = &game->level->spawns[i];
        if (point->initial && is_free(game, player, class, point))
            return point;
    }
    const bw_spawn *shunned = player->died_ms == BW_NEVER || class->team != BW_TEAM_NONE
                                  ? NULL
                                  : nearest_deathmatch_point(game->level, player);
    const bw_spawn *point = draw_point(game, player, class);
    for (int32_t i = 0; i < game->rules->spawning.redraws && point == shunned; i++)
        point = draw_point(game, player, class);
    return point;
}

const bw_spawn *bw_spawn_draw(bw_game *game, const bw_player *player, bool is_new_life)
{
    return draw_point(game, player, class_for(game, player, is_new_life));
}
