#include "game/seat.h"

#include "game/body.h"
#include "game/drop.h"
#include "game/missile.h"
#include "game/publish.h"
#include "game/spawn.h"
#include "game/spawn_point.h"

void bw_seat_clear(bw_game *game, int32_t seat)
{
    bw_player *player = &game->players[seat];
    *player =
        (bw_player){ .self = { .body = { .origin = player->self.body.origin, .ground = BW_NONE },
                               .view = player->self.view,
                               .weapon = BW_NONE,
                               .warps = player->self.warps },
                     .seat = seat,
                     .wanted = BW_NONE,
                     .died_ms = BW_NEVER,
                     .last_push = { .by = BW_NONE, .weapon = BW_NONE } };
    bw_player_link(game, player);
}

/* Nothing that the player set going may score for whoever has the seat next, or hurt those who
 * were its own side. */
static void disown(bw_game *game, int32_t seat)
{
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        bw_missile_state *state = &game->missile_states[i];
        /* A hook finds for itself that its hold has gone, and must then stop pulling. */
        const bool clings =
            state->stuck_to == bw_solid_of_seat(game, seat) && !bw_game_missile_pulls(game, i);
        state->spent |= game->missiles[i].owner == seat || clings;
    }
    bw_missiles_sweep(game);
    game->portals[seat].closes_ms = 0;
    for (int32_t i = game->explosion_count - 1; i >= 0; i--)
        if (game->explosions[i].owner == seat)
            game->explosions[i] = game->explosions[--game->explosion_count];
    for (int32_t i = 0; i < game->seat_count; i++)
        if (game->players[i].last_push.by == seat)
            game->players[i].last_push.by = BW_NONE;
    for (int32_t i = 0; i < game->level->mover_count; i++)
        if (game->movers[i].activator == seat)
            game->movers[i].activator = BW_NONE;
    for (int32_t i = 0; i < game->level->relay_count; i++)
        if (game->relays[i].activator == seat)
            game->relays[i].activator = BW_NONE;
}

void bw_game_leave(bw_game *game, int32_t seat)
{
    const bw_player *player = &game->players[seat];
    if (bw_is_playing(player)) {
        if (player->self.alive)
            bw_drops_scatter(game, player);
        BW_MODE_HOOK(let_go, game, player, false);
        BW_MODE_HOOK(leave, game, seat);
        disown(game, seat);
        game->playing_count--;
    }
    bw_seat_clear(game, seat);
    bw_publish(game);
}

static bw_team smaller_team(const bw_game *game)
{
    int32_t lead = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        lead +=
            (game->players[seat].team == BW_TEAM_RED) - (game->players[seat].team == BW_TEAM_BLUE);
    if (lead == 0)
        lead = bw_game_team_score(game, BW_TEAM_RED) - bw_game_team_score(game, BW_TEAM_BLUE);
    return lead > 0 ? BW_TEAM_BLUE : BW_TEAM_RED;
}

void bw_game_handicap(bw_game *game, int32_t seat, int32_t handicap)
{
    game->players[seat].self.inventory.handicap = handicap > 0 && handicap < 100 ? handicap : 0;
}

void bw_game_join(bw_game *game, int32_t seat, bw_player_def def)
{
    bw_player *player = &game->players[seat];
    const bool is_new = player->role == BW_ABSENT;
    bw_game_leave(game, seat);
    player->is_bot = def.is_bot;
    bw_game_handicap(game, seat, def.handicap);
    game->has_had_people |= !def.is_bot;
    if (def.spectates) {
        player->role = BW_SPECTATING;
        player->clip_mask = BW_STOPS_PEOPLE & ~BW_BODY;
        if (is_new)
            bw_game_place(game, seat, game->level->spawns[0].pose);
        return;
    }
    if (game->level->mode->has_teams)
        player->team = def.team != BW_TEAM_NONE ? def.team : smaller_team(game);
    player->role = BW_PLAYING;
    player->clip_mask = def.is_bot ? BW_STOPS_BOTS : BW_STOPS_PEOPLE;
    game->playing_count++;
    player->lives = game->world.round.phase == BW_ROUND_ON ? 0 : game->rules->rounds.lives;
    if (!bw_is_eliminated(game, player) && bw_spawn_has_room(game, player))
        bw_spawn_player(game, player);
    bw_publish(game);
}
