/* One flag: both teams want the neutral flag, to carry it to the enemy's base. */
#include "game/carry.h"
#include "game/drop.h"
#include "game/modes/objectives.h"
#include "game/score.h"

/** Among the level's objectives, after the red base and the blue. */
enum { FLAG = 2 };

typedef struct state {
    bw_drop_state fallen;
    /** Until when a player's deeds still count toward a bonus. */
    struct {
        int32_t hurt_carrier_until_ms, killed_carrier_until_ms;
    } assists[BW_MAX_PLAYERS];
} state;

static state *one_flag(const bw_game *game)
{
    return game->mode_state;
}

static int32_t base_of(bw_team team)
{
    return team == BW_TEAM_BLUE;
}

static bool carries(const bw_game *game, int32_t seat)
{
    const bw_flag *flag = &game->objectives[FLAG].place;
    return flag->state == BW_FLAG_CARRIED && flag->carrier == seat;
}

static void hand_over(bw_game *game, bw_flag_state to, int32_t carrier)
{
    bw_objective_view *flag = &game->objectives[FLAG];
    flag->place.state = to;
    flag->place.carrier = carrier;
    flag->owner = carrier == BW_NONE ? BW_TEAM_NONE : game->players[carrier].team;
    flag->since_ms = bw_now(game);
    bw_objectives_follow_spots(game);
}

static void send_home(bw_game *game)
{
    bw_objective_tell(game, BW_DEED_RETURN, FLAG, BW_NONE, 1);
    hand_over(game, BW_FLAG_HOME, BW_NONE);
}

static void step(bw_game *game)
{
    bw_flag *flag = &game->objectives[FLAG].place;
    bw_objectives_follow_spots(game);
    if (flag->state == BW_FLAG_CARRIED) {
        flag->origin = game->players[flag->carrier].self.body.origin;
    } else if (flag->state == BW_FLAG_DROPPED) {
        bw_drop_fall(game, &flag->origin, &one_flag(game)->fallen);
        if (one_flag(game)->fallen.gone_ms <= bw_now(game) || flag->origin.z < game->bottom)
            send_home(game);
    }
}

static void capture(bw_game *game, const bw_player *scorer)
{
    bw_objective_score(game, FLAG, scorer->team, scorer->seat, 1);
    hand_over(game, BW_FLAG_HOME, BW_NONE);
    bw_award(game, scorer->seat, game->rules->flags.capture);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        one_flag(game)->assists[seat].hurt_carrier_until_ms = 0;
        if (bw_is_mate(game, scorer->seat, seat) &&
            one_flag(game)->assists[seat].killed_carrier_until_ms > bw_now(game))
            bw_award_for(game, seat, game->rules->flags.kill_assist, BW_MERIT_ASSIST);
    }
}

static void touch(bw_game *game, bw_player *player)
{
    if (game->level->objective_count == 0)
        return;
    const bw_flag *flag = &game->objectives[FLAG].place;
    const bw_flag *goal = &game->objectives[base_of(bw_other_team(player->team))].place;
    if (carries(game, player->seat) && bw_reaches(game, player, goal->origin)) {
        capture(game, player);
    } else if (flag->state != BW_FLAG_CARRIED && bw_reaches(game, player, flag->origin)) {
        hand_over(game, BW_FLAG_CARRIED, player->seat);
        player->protected_until_ms = 0;
        bw_objective_tell(game, BW_DEED_TAKE, FLAG, player->seat, 1);
    }
}

static void let_go(bw_game *game, const bw_player *player, bool goes_home)
{
    if (!carries(game, player->seat))
        return;
    if (goes_home) {
        send_home(game);
        return;
    }
    hand_over(game, BW_FLAG_DROPPED, BW_NONE);
    game->objectives[FLAG].place.origin = player->self.body.origin;
    one_flag(game)->fallen = bw_drop_toss(game, player, game->rules->pickups.toss_turn,
                                          game->rules->flags.dropped_life_ms);
    bw_objective_tell(game, BW_DEED_DROP, FLAG, player->seat, 1);
}

static void hurt(bw_game *game, int32_t attacker, int32_t victim)
{
    if (carries(game, victim))
        one_flag(game)->assists[attacker].hurt_carrier_until_ms =
            bw_now(game) + game->rules->flags.rescue_time_ms;
}

static void reward_kill(bw_game *game, int32_t killer, int32_t victim)
{
    const bw_rules *rules = game->rules;
    const bw_team team = game->players[killer].team;
    const bool is_escort = game->objectives[FLAG].owner == team && !carries(game, killer);
    if (carries(game, victim)) {
        bw_objective_tell(game, BW_DEED_CARRIER_KILL, FLAG, killer, 1);
        bw_award(game, killer, rules->flags.carrier_kill);
        one_flag(game)->assists[killer].killed_carrier_until_ms =
            bw_now(game) + rules->flags.assist_time_ms;
        for (int32_t seat = 0; seat < game->seat_count; seat++)
            one_flag(game)->assists[seat].hurt_carrier_until_ms = 0;
    } else if (one_flag(game)->assists[victim].hurt_carrier_until_ms > bw_now(game) &&
               !carries(game, killer)) {
        bw_award_for(game, killer, rules->flags.rescue, BW_MERIT_DEFENCE);
        one_flag(game)->assists[victim].hurt_carrier_until_ms = 0;
    } else if (game->level->objective_count > 0 &&
               (bw_is_fight_near(game, base_of(team), killer, victim) ||
                (is_escort && bw_is_fight_near(game, FLAG, killer, victim)))) {
        bw_award_for(game, killer, rules->flags.defence, BW_MERIT_DEFENCE);
    }
}

static void leave(bw_game *game, int32_t seat)
{
    one_flag(game)->assists[seat].hurt_carrier_until_ms = 0;
    one_flag(game)->assists[seat].killed_carrier_until_ms = 0;
}

static void carry(bw_game *game, int32_t mover)
{
    bw_flag *flag = &game->objectives[FLAG].place;
    if (flag->state == BW_FLAG_DROPPED &&
        !bw_carry_item(game, mover, &flag->origin, &one_flag(game)->fallen))
        one_flag(game)->fallen.gone_ms = 0;
}

const bw_mode_rules bw_one_flag_rules = {
    sizeof(state),    .start = bw_objectives_start,
    .step = step,     .touch = touch,
    .hurt = hurt,     .kill = reward_kill,
    .let_go = let_go, .leave = leave,
    .carry = carry,   .team_score = bw_objectives_team_score
};
