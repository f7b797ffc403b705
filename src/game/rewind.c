#include "game/rewind.h"

#include "game/body.h"

/** Enough for the longest limit that the tables allow, and a frame on each side. */
enum { FRAMES = 1000 / BW_TICK_MS + 2 };

typedef struct bw_past_body {
    bw_vec3 origin;
    int32_t time_ms, warps;
    bool crouched;
} bw_past_body;

void bw_rewind_start(bw_game *game)
{
    game->past = BW_POOL_NEW(&game->pool, bw_past_body, FRAMES * game->seat_count);
}

static bw_past_body *past_of(const bw_game *game, int32_t time_ms, int32_t seat)
{
    return &game->past[time_ms / BW_TICK_MS % FRAMES * game->seat_count + seat];
}

void bw_rewind_record(bw_game *game)
{
    for (int32_t seat = 0; seat < game->seat_count && game->has_had_people; seat++) {
        const bw_self *self = &game->players[seat].self;
        *past_of(game, bw_now(game), seat) =
            (bw_past_body){ self->body.origin, bw_now(game), self->warps, self->body.crouched };
    }
}

void bw_rewind(bw_game *game, const bw_player *shooter, int32_t lag_ms)
{
    const int32_t last_ms = bw_now(game) - BW_TICK_MS;
    const int32_t seen_ms = bw_imax(last_ms - bw_imin(lag_ms, game->rules->combat.lag_limit_ms), 0);
    const int32_t before_ms = seen_ms - seen_ms % BW_TICK_MS;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_self *self = &game->players[seat].self;
        const bw_past_body *before = past_of(game, before_ms, seat);
        const bw_past_body *after = past_of(game, bw_imin(before_ms + BW_TICK_MS, last_ms), seat);
        /* Whoever has spawned or been teleported since is not dragged back. */
        if (seat == shooter->seat || before->time_ms != before_ms || before->warps != self->warps)
            continue;
        bw_solid *solid = &game->solids[bw_solid_of_seat(game, seat)];
        solid->origin =
            bw_between(before->origin, after->origin, (float)(seen_ms - before_ms) / BW_TICK_MS);
        solid->bounds =
            bw_box_at(bw_player_box(&game->rules->movement, before->crouched), solid->origin);
    }
}

void bw_rewind_undo(bw_game *game)
{
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        bw_player_link(game, &game->players[seat]);
}
