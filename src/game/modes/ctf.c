/* Capture the flag: where the two flags are, and the points earned around them. */
#include "game/state.h"

enum { SIDES = 2 };

static int32_t side_of(const bw_game *game, int32_t seat)
{
    return game->views[seat].team == BW_TEAM_BLUE;
}

static bw_team team_of(int32_t side)
{
    return side ? BW_TEAM_BLUE : BW_TEAM_RED;
}

static bool carries(const bw_game *game, int32_t seat)
{
    return game->world.flags && game->flags[!side_of(game, seat)].carrier == seat;
}

static void announce(const bw_game *game, bw_event_kind kind, int32_t actor, int32_t side)
{
    bw_event event = bw_event_of(game, kind, actor, game->flags[side].origin);
    event.amount = (int32_t)team_of(side);
    bw_emit(game, &event);
}

static void put_home(bw_game *game, int32_t side, int32_t spot)
{
    const bw_vec3 origin = spot == BW_NONE ? bw_v3(0, 0, 0) : game->spots[spot].origin;
    game->flags[side] = (bw_flag){ BW_FLAG_HOME, spot, BW_NONE, origin };
}

static void send_home(bw_game *game, bw_event_kind how, int32_t actor, int32_t side)
{
    announce(game, how, actor, side);
    put_home(game, side, game->flags[side].spot);
}

void bw_flags_start(bw_game *game)
{
    if (game->level->mode != BW_MODE_CTF)
        return;
    game->world.flags = game->flags;
    for (int32_t side = 0; side < SIDES; side++)
        put_home(game, side, bw_level_flag(game->level, team_of(side)));
}

void bw_flags_step(bw_game *game)
{
    for (int32_t side = 0; side < SIDES && game->world.flags; side++) {
        bw_flag *flag = &game->flags[side];
        if (flag->state == BW_FLAG_HOME) {
            put_home(game, side, flag->spot); /* Its base may ride a mover. */
        } else if (flag->state == BW_FLAG_CARRIED) {
            flag->origin = game->players[flag->carrier].self.body.origin;
        } else {
            bw_drop_state_fall(game, &flag->origin, &game->fallen[side]);
            if (game->fallen[side].gone_ms <= bw_now(game) || flag->origin.z < game->bottom)
                send_home(game, BW_EVENT_FLAG_RETURNED, BW_NONE, side);
        }
    }
}

static void capture(bw_game *game, int32_t scorer)
{
    const bw_rules *rules = game->rules;
    const int32_t side = side_of(game, scorer);
    game->captures[side]++;
    send_home(game, BW_EVENT_FLAG_CAPTURED, scorer, !side);
    bw_award(game, scorer, rules->flags.capture);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_assist_timers *assists = &game->assists[seat];
        if (side_of(game, seat) != side) {
            assists->hurt_carrier_until_ms = 0;
            continue;
        }
        if (seat == scorer)
            continue;
        if (assists->recovered_until_ms > bw_now(game))
            bw_award(game, seat, rules->flags.recovery_assist);
        if (assists->killed_carrier_until_ms > bw_now(game))
            bw_award(game, seat, rules->flags.kill_assist);
    }
}

static void touch_own(bw_game *game, int32_t seat, int32_t side)
{
    if (game->flags[side].state == BW_FLAG_DROPPED) {
        send_home(game, BW_EVENT_FLAG_RETURNED, seat, side);
        bw_award(game, seat, game->rules->flags.recovery);
        game->assists[seat].recovered_until_ms = bw_now(game) + game->rules->flags.assist_time_ms;
    } else if (carries(game, seat)) {
        capture(game, seat);
    }
}

static void take(bw_game *game, bw_player *player, int32_t side)
{
    bw_flag *flag = &game->flags[side];
    if (flag->state == BW_FLAG_HOME)
        bw_signal_all(game, game->level->spots[flag->spot].targets, player->seat);
    flag->state = BW_FLAG_CARRIED;
    flag->carrier = player->seat;
    player->protected_until_ms = 0;
    announce(game, BW_EVENT_FLAG_TAKEN, player->seat, side);
}

void bw_flags_touch(bw_game *game, bw_player *player)
{
    for (int32_t side = 0; side < SIDES && game->world.flags; side++) {
        const bw_flag *flag = &game->flags[side];
        if (flag->spot == BW_NONE || flag->state == BW_FLAG_CARRIED ||
            !bw_box_holds(bw_item_reach(game->rules, flag->origin), player->self.body.origin))
            continue;
        if (side == side_of(game, player->seat))
            touch_own(game, player->seat, side);
        else
            take(game, player, side);
    }
}

void bw_flag_drop(bw_game *game, const bw_player *player)
{
    if (!carries(game, player->seat))
        return;
    const bw_rules *rules = game->rules;
    const int32_t side = !side_of(game, player->seat);
    game->flags[side] =
        (bw_flag){ BW_FLAG_DROPPED, game->flags[side].spot, BW_NONE, player->self.body.origin };
    game->fallen[side] =
        bw_drop_state_toss(game, player, rules->pickups.toss_turn, rules->flags.dropped_life_ms);
    announce(game, BW_EVENT_FLAG_DROPPED, player->seat, side);
}

void bw_flag_confiscate(bw_game *game, const bw_player *player)
{
    if (carries(game, player->seat))
        send_home(game, BW_EVENT_FLAG_RETURNED, BW_NONE, !side_of(game, player->seat));
}

void bw_flags_note_hurt(bw_game *game, int32_t attacker, int32_t victim)
{
    if (carries(game, victim))
        game->assists[attacker].hurt_carrier_until_ms =
            bw_now(game) + game->rules->flags.rescue_time_ms;
}

bool bw_is_near_base(const bw_game *game, int32_t seat, bw_vec3 origin, float distance)
{
    if (!game->world.flags || seat == BW_NONE)
        return false;
    const int32_t spot = game->flags[side_of(game, seat)].spot;
    return spot != BW_NONE && bw_distance(game->spots[spot].origin, origin) < distance;
}

/** Whether a fighter is near the killer's base and may be seen from it, or near its carrier. */
static bool guards(const bw_game *game, int32_t killer, int32_t fighter)
{
    const bw_map *map = game->level->map;
    const float near = game->rules->flags.defence_distance;
    const int32_t side = side_of(game, killer);
    const bw_vec3 origin = game->players[fighter].self.body.origin;
    const int32_t carrier = game->flags[!side].carrier;
    if (carrier != BW_NONE && carrier != killer &&
        bw_distance(game->players[carrier].self.body.origin, origin) < near)
        return true;
    return bw_is_near_base(game, killer, origin, near) &&
           bw_map_may_see(map, bw_map_cluster(map, game->spots[game->flags[side].spot].origin),
                          bw_map_cluster(map, origin));
}

void bw_flags_reward_kill(bw_game *game, int32_t killer, int32_t victim)
{
    const bw_rules *rules = game->rules;
    if (!game->world.flags)
        return;
    if (carries(game, victim)) {
        bw_award(game, killer, rules->flags.carrier_kill);
        game->assists[killer].killed_carrier_until_ms = bw_now(game) + rules->flags.assist_time_ms;
        for (int32_t seat = 0; seat < game->seat_count; seat++)
            if (side_of(game, seat) == side_of(game, killer))
                game->assists[seat].hurt_carrier_until_ms = 0;
    } else if (game->assists[victim].hurt_carrier_until_ms > bw_now(game) &&
               !carries(game, killer)) {
        bw_award(game, killer, rules->flags.rescue);
        game->assists[victim].hurt_carrier_until_ms = 0;
    } else if (guards(game, killer, killer) || guards(game, killer, victim)) {
        bw_award(game, killer, rules->flags.defence);
    }
}
