#include "game/score.h"

#include <stdlib.h>

#include "game/events.h"

void bw_game_set_period(bw_game *game, bw_period period)
{
    game->period = period;
}

void bw_award(bw_game *game, int32_t seat, int32_t points)
{
    bw_award_for(game, seat, points, BW_MERIT_NONE);
}

void bw_award_for(bw_game *game, int32_t seat, int32_t points, bw_merit merit)
{
    if (points == 0 || game->period != BW_PERIOD_MATCH)
        return;
    bw_player *player = &game->players[seat];
    player->score += points;
    bw_event event = bw_event_of(game, BW_EVENT_SCORE, seat, player->self.body.origin);
    event.amount = points;
    event.merit = merit;
    bw_emit(game, &event);
}

/** The only other player, or BW_NONE if there are more or none. */
static int32_t sole_opponent(const bw_game *game, int32_t seat)
{
    for (int32_t other = 0; other < game->seat_count && game->playing_count == 2; other++)
        if (other != seat && bw_is_playing(&game->players[other]))
            return other;
    return BW_NONE;
}

void bw_score_death(bw_game *game, const bw_player *victim, int32_t killer)
{
    const int32_t blunder = game->rules->scoring.blunder;
    const bool teams = game->level->mode->has_teams;
    if (bw_is_enemy(game, killer, victim->seat)) {
        bw_award(game, killer, game->rules->scoring.kill);
        BW_MODE_HOOK(kill, game, killer, victim->seat);
    } else if (game->playing_count == 2 && !teams) {
        bw_award(game, sole_opponent(game, victim->seat), blunder);
    } else if (game->playing_count <= 2) {
        bw_award(game, killer == BW_NONE ? victim->seat : killer, -blunder);
    } else if (victim->score > 0 && (!teams || killer == BW_NONE)) {
        bw_award(game, victim->seat, -blunder);
    }
}

int32_t bw_game_team_score(const bw_game *game, bw_team team)
{
    return game->level->mode->has_rounds ? game->rounds.wins[team]
                                         : game->mode_rules->team_score(game, team);
}

typedef struct lead {
    int32_t score, holders;
} lead;

static lead with_rival(lead best, int32_t score)
{
    return score > best.score ? (lead){ score, 1 }
                              : (lead){ best.score, best.holders + (score == best.score) };
}

static lead lead_of(const bw_game *game)
{
    if (game->level->mode->has_teams)
        return with_rival((lead){ bw_game_team_score(game, BW_TEAM_RED), 1 },
                          bw_game_team_score(game, BW_TEAM_BLUE));
    lead best = { INT32_MIN, 0 };
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        if (bw_is_playing(&game->players[seat]))
            best = with_rival(best, game->players[seat].score);
    return best;
}

bool bw_game_is_tied(const bw_game *game)
{
    if (game->level->mode->has_rounds && game->level->mode->has_teams)
        return abs(game->rounds.wins[BW_TEAM_RED] - game->rounds.wins[BW_TEAM_BLUE]) <
               game->rules->rounds.winning_lead;
    return lead_of(game).holders > 1;
}

int32_t bw_game_limit(const bw_game *game)
{
    return game->level->mode->counts_captures ? game->rules->scoring.capture_limit
                                              : game->rules->scoring.limit;
}

bool bw_game_is_won_at(const bw_game *game, int32_t limit)
{
    return limit > 0 && lead_of(game).score >= limit && !bw_game_is_tied(game);
}

bool bw_game_is_won(const bw_game *game)
{
    return bw_game_is_won_at(game, bw_game_limit(game));
}
