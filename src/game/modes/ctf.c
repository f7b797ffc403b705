/* Capture the flag: where the two flags are, and the points earned around them. */
#include "game/carry.h"
#include "game/drop.h"
#include "game/events.h"
#include "game/modes/elimination.h"
#include "game/pickup.h"
#include "game/score.h"

enum { SIDES = 2 };

/** Until when a player's deeds in capture the flag still count toward a bonus. */
typedef struct assist_timers {
    int32_t hurt_carrier_until_ms, killed_carrier_until_ms, recovered_until_ms;
} assist_timers;

/** Each pair is red and then blue. */
typedef struct state {
    bw_flag flags[SIDES];
    bw_drop_state fallen[SIDES];
    int32_t captures[SIDES];
    assist_timers assists[BW_MAX_PLAYERS];
} state;

static state *ctf(const bw_game *game)
{
    return game->mode_state;
}

static int32_t side_of(const bw_game *game, int32_t seat)
{
    return game->players[seat].team == BW_TEAM_BLUE;
}

static bw_team team_of(int32_t side)
{
    return side ? BW_TEAM_BLUE : BW_TEAM_RED;
}

static bool carries(const bw_game *game, int32_t seat)
{
    return ctf(game)->flags[!side_of(game, seat)].carrier == seat;
}

static void announce(const bw_game *game, bw_event_kind kind, int32_t actor, int32_t side)
{
    bw_event event = bw_event_of(game, kind, actor, ctf(game)->flags[side].origin);
    event.amount = (int32_t)team_of(side);
    bw_emit(game, &event);
}

static void put_home(bw_game *game, int32_t side, int32_t spot)
{
    const bw_vec3 origin = spot == BW_NONE ? bw_v3(0, 0, 0) : game->spots[spot].origin;
    ctf(game)->flags[side] = (bw_flag){ BW_FLAG_HOME, spot, BW_NONE, origin };
}

static void send_home(bw_game *game, bw_event_kind how, int32_t actor, int32_t side)
{
    announce(game, how, actor, side);
    put_home(game, side, ctf(game)->flags[side].spot);
}

static void start(bw_game *game)
{
    game->world.flags = ctf(game)->flags;
    for (int32_t side = 0; side < SIDES; side++)
        put_home(game, side, bw_level_flag(game->level, team_of(side)));
}

static void step(bw_game *game)
{
    for (int32_t side = 0; side < SIDES; side++) {
        bw_flag *flag = &ctf(game)->flags[side];
        if (flag->state == BW_FLAG_HOME) {
            put_home(game, side, flag->spot); /* Its base may ride a mover. */
        } else if (flag->state == BW_FLAG_CARRIED) {
            flag->origin = game->players[flag->carrier].self.body.origin;
        } else {
            bw_drop_fall(game, &flag->origin, &ctf(game)->fallen[side]);
            if (ctf(game)->fallen[side].gone_ms <= bw_now(game) || flag->origin.z < game->bottom)
                send_home(game, BW_EVENT_FLAG_RETURNED, BW_NONE, side);
        }
    }
}

static void capture(bw_game *game, int32_t scorer)
{
    const bw_rules *rules = game->rules;
    const int32_t side = side_of(game, scorer);
    ctf(game)->captures[side]++;
    game->rounds.capturer = scorer;
    send_home(game, BW_EVENT_FLAG_CAPTURED, scorer, !side);
    bw_award(game, scorer, rules->flags.capture);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        assist_timers *assists = &ctf(game)->assists[seat];
        if (game->players[seat].team != team_of(side)) {
            assists->hurt_carrier_until_ms = 0;
            continue;
        }
        if (seat == scorer)
            continue;
        if (assists->recovered_until_ms > bw_now(game))
            bw_award_for(game, seat, rules->flags.recovery_assist, BW_MERIT_ASSIST);
        if (assists->killed_carrier_until_ms > bw_now(game))
            bw_award_for(game, seat, rules->flags.kill_assist, BW_MERIT_ASSIST);
    }
}

static void touch_own(bw_game *game, int32_t seat, int32_t side)
{
    if (ctf(game)->flags[side].state == BW_FLAG_DROPPED) {
        send_home(game, BW_EVENT_FLAG_RETURNED, seat, side);
        bw_award(game, seat, game->rules->flags.recovery);
        ctf(game)->assists[seat].recovered_until_ms =
            bw_now(game) + game->rules->flags.assist_time_ms;
    } else if (carries(game, seat)) {
        capture(game, seat);
    }
}

static void take(bw_game *game, bw_player *player, int32_t side)
{
    bw_flag *flag = &ctf(game)->flags[side];
    if (flag->state == BW_FLAG_HOME)
        bw_signal_all(game, game->level->spots[flag->spot].targets, player->seat);
    flag->state = BW_FLAG_CARRIED;
    flag->carrier = player->seat;
    player->protected_until_ms = 0;
    announce(game, BW_EVENT_FLAG_TAKEN, player->seat, side);
}

static void touch(bw_game *game, bw_player *player)
{
    for (int32_t side = 0; side < SIDES; side++) {
        const bw_flag *flag = &ctf(game)->flags[side];
        if (flag->spot == BW_NONE || flag->state == BW_FLAG_CARRIED ||
            !bw_box_holds(bw_item_reach(game->rules, flag->origin), player->self.body.origin))
            continue;
        if (side == side_of(game, player->seat))
            touch_own(game, player->seat, side);
        else if (game->world.round.attackers != team_of(side))
            take(game, player, side);
    }
}

static void drop(bw_game *game, const bw_player *player)
{
    const bw_rules *rules = game->rules;
    const int32_t side = !side_of(game, player->seat);
    ctf(game)->flags[side] = (bw_flag){ BW_FLAG_DROPPED, ctf(game)->flags[side].spot, BW_NONE,
                                        player->self.body.origin };
    ctf(game)->fallen[side] =
        bw_drop_toss(game, player, rules->pickups.toss_turn, rules->flags.dropped_life_ms);
    announce(game, BW_EVENT_FLAG_DROPPED, player->seat, side);
}

static void let_go(bw_game *game, const bw_player *player, bool goes_home)
{
    if (!carries(game, player->seat))
        return;
    if (goes_home)
        send_home(game, BW_EVENT_FLAG_RETURNED, BW_NONE, !side_of(game, player->seat));
    else
        drop(game, player);
}

static void hurt(bw_game *game, int32_t attacker, int32_t victim)
{
    if (carries(game, victim))
        ctf(game)->assists[attacker].hurt_carrier_until_ms =
            bw_now(game) + game->rules->flags.rescue_time_ms;
}

static bool is_near_base(const bw_game *game, int32_t seat, bw_vec3 origin, float distance)
{
    if (seat == BW_NONE)
        return false;
    const int32_t spot = ctf(game)->flags[side_of(game, seat)].spot;
    return spot != BW_NONE && bw_distance(game->spots[spot].origin, origin) < distance;
}

/** Whether a fighter is near the killer's base and may be seen from it, or near its carrier. */
static bool guards(const bw_game *game, int32_t killer, int32_t fighter)
{
    const bw_map *map = game->level->map;
    const float near = game->rules->flags.defence_distance;
    const int32_t side = side_of(game, killer);
    const bw_vec3 origin = game->players[fighter].self.body.origin;
    const int32_t carrier = ctf(game)->flags[!side].carrier;
    if (carrier != BW_NONE && carrier != killer &&
        bw_distance(game->players[carrier].self.body.origin, origin) < near)
        return true;
    return is_near_base(game, killer, origin, near) &&
           bw_map_may_see(map, bw_map_cluster(map, game->spots[ctf(game)->flags[side].spot].origin),
                          bw_map_cluster(map, origin));
}

static void reward_kill(bw_game *game, int32_t killer, int32_t victim)
{
    const bw_rules *rules = game->rules;
    if (carries(game, victim)) {
        bw_award_for(game, killer, rules->flags.carrier_kill, BW_MERIT_CARRIER_KILL);
        ctf(game)->assists[killer].killed_carrier_until_ms =
            bw_now(game) + rules->flags.assist_time_ms;
        for (int32_t seat = 0; seat < game->seat_count; seat++)
            if (side_of(game, seat) == side_of(game, killer))
                ctf(game)->assists[seat].hurt_carrier_until_ms = 0;
    } else if (ctf(game)->assists[victim].hurt_carrier_until_ms > bw_now(game) &&
               !carries(game, killer)) {
        bw_award_for(game, killer, rules->flags.rescue, BW_MERIT_DEFENCE);
        ctf(game)->assists[victim].hurt_carrier_until_ms = 0;
    } else if (guards(game, killer, killer) || guards(game, killer, victim)) {
        bw_award_for(game, killer, rules->flags.defence, BW_MERIT_DEFENCE);
    }
}

static void leave(bw_game *game, int32_t seat)
{
    ctf(game)->assists[seat] = (assist_timers){ 0 };
}

static void carry(bw_game *game, int32_t mover)
{
    for (int32_t side = 0; side < SIDES; side++) {
        bw_flag *flag = &ctf(game)->flags[side];
        bw_drop_state *fallen = &ctf(game)->fallen[side];
        if (flag->state == BW_FLAG_DROPPED && !bw_carry_item(game, mover, &flag->origin, fallen))
            fallen->gone_ms = 0;
    }
}

static int32_t team_score(const bw_game *game, bw_team team)
{
    return ctf(game)->captures[team == BW_TEAM_BLUE];
}

const bw_mode_rules bw_ctf_rules = { sizeof(state), start,      step,
                                     touch,         hurt,       reward_kill,
                                     let_go,        leave,      carry,
                                     is_near_base,  team_score, .judge = bw_judge_teams };
