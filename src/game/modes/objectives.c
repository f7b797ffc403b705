#include "game/modes/objectives.h"

#include "game/events.h"
#include "game/pickup.h"

void bw_objectives_start(bw_game *game)
{
    game->world.objectives = game->objectives;
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        const bw_objective_spot *objective = &game->level->objectives[i];
        game->objectives[i] =
            (bw_objective_view){ .owner = objective->team,
                                 .health = 1,
                                 .place = { .spot = objective->spot, .carrier = BW_NONE } };
        game->solids[bw_solid_of_objective(game, i)].model = BW_NONE;
    }
    bw_objectives_follow_spots(game);
}

void bw_objectives_follow_spots(bw_game *game)
{
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        bw_flag *place = &game->objectives[i].place;
        if (place->state == BW_FLAG_HOME)
            place->origin = game->spots[place->spot].origin;
        bw_solid *solid = &game->solids[bw_solid_of_objective(game, i)];
        solid->origin = place->origin;
        solid->bounds = bw_box_at(bw_obelisk_box(), place->origin);
        solid->contents = game->level->objectives[i].role == BW_OBJECTIVE_TARGET ? BW_BODY : 0;
    }
}

int32_t bw_objectives_team_score(const bw_game *game, bw_team team)
{
    return game->objective_scores[team];
}

bool bw_reaches(const bw_game *game, const bw_player *player, bw_vec3 origin)
{
    return bw_box_holds(bw_item_reach(game->rules, origin), player->self.body.origin);
}

/* Opponents who stand on one point take it in turns: once a frame, however fast their commands. */
bool bw_point_claim(bw_game *game, int32_t objective, const bw_player *player)
{
    bw_objective_view *point = &game->objectives[objective];
    if (point->is_away || point->owner == player->team || point->since_ms == bw_now(game) ||
        !bw_reaches(game, player, point->place.origin))
        return false;
    point->owner = player->team;
    point->since_ms = bw_now(game);
    bw_objective_tell(game, BW_DEED_TAKE, objective, player->seat, 1);
    return true;
}

static bw_event event_of(const bw_game *game, bw_deed deed, int32_t objective, int32_t actor,
                         int32_t amount)
{
    bw_event event =
        bw_event_of(game, BW_EVENT_OBJECTIVE, actor, game->objectives[objective].place.origin);
    event.deed = deed;
    event.objective = objective;
    event.team = (int32_t)(actor == BW_NONE ? BW_TEAM_NONE : game->players[actor].team);
    event.amount = amount;
    return event;
}

void bw_objective_tell(const bw_game *game, bw_deed deed, int32_t objective, int32_t actor,
                       int32_t amount)
{
    const bw_event event = event_of(game, deed, objective, actor, amount);
    bw_emit(game, &event);
}

void bw_objective_score(bw_game *game, int32_t objective, bw_team team, int32_t actor,
                        int32_t amount)
{
    if (game->period != BW_PERIOD_MATCH)
        return;
    game->objective_scores[team] += amount;
    bw_event event = event_of(game, BW_DEED_SCORE, objective, actor, amount);
    event.team = (int32_t)team;
    bw_emit(game, &event);
}

bool bw_is_fight_near(const bw_game *game, int32_t objective, int32_t killer, int32_t victim)
{
    const bw_vec3 origin = game->objectives[objective].place.origin;
    return bw_min(bw_distance(game->players[killer].self.body.origin, origin),
                  bw_distance(game->players[victim].self.body.origin, origin)) <
           game->rules->flags.defence_distance;
}
