/* Who gets points, and who is winning. */
#include "arena/state.h"

void bw_award(bw_arena *arena, int32_t seat, int32_t points)
{
    if (points == 0)
        return;
    bw_player *player = &arena->players[seat];
    player->score += points;
    bw_event event = bw_event_of(arena, BW_EVENT_SCORE, seat, player->self.body.origin);
    event.amount = points;
    bw_emit(arena, &event);
}

void bw_score_death(bw_arena *arena, const bw_player *victim, int32_t killer)
{
    const int32_t blunder = arena->rules->scoring.blunder;
    const bool teams = bw_mode_has_teams(arena->level->mode);
    if (bw_is_enemy(arena, killer, victim->seat)) {
        bw_award(arena, killer, arena->rules->scoring.kill);
        bw_flags_reward_kill(arena, killer, victim->seat);
    } else if (arena->seat_count == 2 && !teams) {
        bw_award(arena, 1 - victim->seat, blunder);
    } else if (arena->seat_count <= 2) {
        bw_award(arena, killer == BW_NONE ? victim->seat : killer, -blunder);
    } else if (victim->score > 0 && (!teams || killer == BW_NONE)) {
        bw_award(arena, victim->seat, -blunder);
    }
}

int32_t bw_arena_team_score(const bw_arena *arena, bw_team team)
{
    if (arena->level->mode == BW_MODE_CTF)
        return arena->captures[team == BW_TEAM_BLUE];
    int32_t sum = 0;
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        if (arena->figures[seat].team == team)
            sum += arena->players[seat].score;
    return sum;
}

typedef struct lead {
    int32_t score, holders;
} lead;

static lead with_rival(lead best, int32_t score)
{
    return score > best.score ? (lead){ score, 1 }
                              : (lead){ best.score, best.holders + (score == best.score) };
}

static lead lead_of(const bw_arena *arena)
{
    if (bw_mode_has_teams(arena->level->mode))
        return with_rival((lead){ bw_arena_team_score(arena, BW_TEAM_RED), 1 },
                          bw_arena_team_score(arena, BW_TEAM_BLUE));
    lead best = { INT32_MIN, 0 };
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        best = with_rival(best, arena->players[seat].score);
    return best;
}

bool bw_arena_is_tied(const bw_arena *arena)
{
    return lead_of(arena).holders > 1;
}

bool bw_arena_is_won(const bw_arena *arena)
{
    const int32_t limit = arena->level->mode == BW_MODE_CTF ? arena->rules->scoring.capture_limit
                                                            : arena->rules->scoring.limit;
    return limit > 0 && lead_of(arena).score >= limit && !bw_arena_is_tied(arena);
}
