#include "game/round.h"

#include "game/body.h"
#include "game/events.h"
#include "game/missile.h"
#include "game/spawn.h"
#include "game/spawn_point.h"

static bool is_in(const bw_player *player)
{
    return bw_is_playing(player) && player->lives > 0;
}

int32_t bw_round_survivors(const bw_game *game, bw_team team)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        count += is_in(&game->players[seat]) && game->players[seat].team == team;
    return count;
}

int32_t bw_round_overtime_ms(const bw_game *game)
{
    const int32_t length_ms = game->rules->rounds.time_ms;
    return length_ms > 0 ? bw_now(game) - game->world.round.starts_ms - length_ms : -1;
}

static void schedule(bw_game *game, bw_round_phase phase)
{
    bw_round_state *round = &game->world.round;
    round->phase = phase;
    round->number++;
    round->starts_ms = bw_now(game) + game->rules->rounds.pause_ms;
    round->attackers = !game->rules->rounds.one_way || !game->world.flags ? BW_TEAM_NONE
                       : round->number % 2                                ? BW_TEAM_RED
                                                                          : BW_TEAM_BLUE;
}

void bw_rounds_start(bw_game *game)
{
    if (game->level->mode->has_rounds)
        schedule(game, BW_ROUND_COUNTDOWN);
}

void bw_round_end(bw_game *game, bw_ending ending, bw_team team, int32_t hero)
{
    game->rounds.wins[team] += team != BW_TEAM_NONE && game->period == BW_PERIOD_MATCH;
    bw_event event = bw_event_of(game, BW_EVENT_ROUND_ENDED, hero, bw_v3(0, 0, 0));
    event.amount = (int32_t)team;
    event.ending = ending;
    bw_emit(game, &event);
    schedule(game, BW_ROUND_OVER);
    /* The objectives go back to how they began. */
    if (game->mode_rules->start)
        game->mode_rules->start(game);
}

/* Everybody leaves before anybody arrives, so that no survivor stands on a spawn point. */
static void clear_field(bw_game *game)
{
    game->world.round.phase = BW_ROUND_COUNTDOWN;
    for (int32_t i = 0; i < game->world.missile_count; i++)
        game->missile_states[i].spent = true;
    bw_missiles_sweep(game);
    game->explosion_count = game->world.drop_count = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player *player = &game->players[seat];
        game->portals[seat].closes_ms = 0;
        if (!bw_is_playing(player))
            continue;
        player->lives = game->rules->rounds.lives;
        player->self.alive = false;
        player->died_ms = bw_now(game) - game->rules->spawning.delay_ms;
        bw_player_link(game, player);
    }
}

/* With more players than spawn points, each comes in as another steps off. */
static void bring_in(bw_game *game)
{
    for (int32_t i = 0; i < game->seat_count; i++) {
        /* The first to come have the pick of the points, so that goes round. */
        bw_player *player = &game->players[(i + game->world.round.number) % game->seat_count];
        if (bw_is_playing(player) && !player->self.alive && bw_spawn_has_room(game, player))
            bw_spawn_player(game, player);
    }
}

static bool has_opponents(const bw_game *game)
{
    return bw_round_survivors(game, BW_TEAM_NONE) > 1 ||
           (bw_round_survivors(game, BW_TEAM_RED) > 0 &&
            bw_round_survivors(game, BW_TEAM_BLUE) > 0);
}

static void begin(bw_game *game)
{
    game->world.round.phase = BW_ROUND_ON;
    game->world.round.starts_ms = bw_now(game);
    game->rounds.capturer = BW_NONE;
    game->rounds.contenders = 0;
    for (bw_team team = BW_TEAM_RED; team <= BW_TEAM_BLUE; team++)
        game->rounds.starters[team] = bw_round_survivors(game, team);
    const bw_event event = bw_event_of(game, BW_EVENT_ROUND_BEGUN, BW_NONE, bw_v3(0, 0, 0));
    bw_emit(game, &event);
}

/** Returns how many have been eliminated since the last frame. */
static int32_t call_roll(bw_game *game)
{
    const uint64_t before = game->rounds.contenders;
    int32_t fallen = 0;
    game->rounds.contenders = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_player *player = &game->players[seat];
        game->rounds.contenders |= (uint64_t)is_in(player) << (uint32_t)seat;
        if (!(before >> (uint32_t)seat & 1U) || !bw_is_eliminated(game, player))
            continue;
        const bw_event event =
            bw_event_of(game, BW_EVENT_ELIMINATED, seat, player->self.body.origin);
        bw_emit(game, &event);
        fallen++;
    }
    return fallen;
}

void bw_rounds_step(bw_game *game)
{
    bw_round_state *round = &game->world.round;
    if (round->phase == BW_ROUND_NONE || game->period == BW_PERIOD_OVER)
        return;
    if (round->phase == BW_ROUND_OVER &&
        bw_now(game) >= round->starts_ms - game->rules->rounds.countdown_ms)
        clear_field(game);
    if (round->phase == BW_ROUND_COUNTDOWN) {
        bring_in(game);
        if (bw_now(game) < round->starts_ms)
            return;
        if (has_opponents(game))
            begin(game);
        else
            round->starts_ms = bw_now(game) + game->rules->rounds.pause_ms;
    }
    if (round->phase == BW_ROUND_ON)
        game->mode_rules->judge(game, call_roll(game));
}
