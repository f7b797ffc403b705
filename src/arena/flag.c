/* Capture the flag: where the two flags are, and the points earned around them. */
#include "arena/state.h"

enum { SIDES = 2 };

static int32_t side_of(const bw_arena *arena, int32_t seat)
{
    return arena->figures[seat].team == BW_TEAM_BLUE;
}

static bw_team team_of(int32_t side)
{
    return side ? BW_TEAM_BLUE : BW_TEAM_RED;
}

static bool carries(const bw_arena *arena, int32_t seat)
{
    return arena->world.banners && arena->banners[!side_of(arena, seat)].carrier == seat;
}

static void announce(const bw_arena *arena, bw_event_kind kind, int32_t actor, int32_t side)
{
    bw_event event = bw_event_of(arena, kind, actor, arena->banners[side].origin);
    event.amount = (int32_t)team_of(side);
    bw_emit(arena, &event);
}

static void put_home(bw_arena *arena, int32_t side, int32_t spot)
{
    const bw_vec3 origin = spot == BW_NONE ? bw_v3(0, 0, 0) : arena->stocks[spot].origin;
    arena->banners[side] = (bw_banner){ BW_BANNER_HOME, spot, BW_NONE, origin };
}

static void send_home(bw_arena *arena, bw_event_kind how, int32_t actor, int32_t side)
{
    announce(arena, how, actor, side);
    put_home(arena, side, arena->banners[side].spot);
}

void bw_flags_start(bw_arena *arena)
{
    if (arena->level->mode != BW_MODE_CTF)
        return;
    arena->world.banners = arena->banners;
    for (int32_t side = 0; side < SIDES; side++)
        put_home(arena, side, bw_level_flag(arena->level, team_of(side)));
}

void bw_flags_step(bw_arena *arena)
{
    for (int32_t side = 0; side < SIDES && arena->world.banners; side++) {
        bw_banner *banner = &arena->banners[side];
        if (banner->state == BW_BANNER_HOME) {
            put_home(arena, side, banner->spot); /* Its base may ride a mover. */
        } else if (banner->state == BW_BANNER_CARRIED) {
            banner->origin = arena->players[banner->carrier].self.body.origin;
        } else {
            bw_litter_fall(arena, &banner->origin, &arena->fallen[side]);
            if (arena->fallen[side].gone_ms <= bw_now(arena) || banner->origin.z < arena->bottom)
                send_home(arena, BW_EVENT_FLAG_RETURNED, BW_NONE, side);
        }
    }
}

static void capture(bw_arena *arena, int32_t scorer)
{
    const bw_rules *rules = arena->rules;
    const int32_t side = side_of(arena, scorer);
    arena->captures[side]++;
    send_home(arena, BW_EVENT_FLAG_CAPTURED, scorer, !side);
    bw_award(arena, scorer, rules->flags.capture);
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        bw_deeds *deeds = &arena->deeds[seat];
        if (side_of(arena, seat) != side) {
            deeds->hurt_carrier_until_ms = 0;
            continue;
        }
        if (seat == scorer)
            continue;
        if (deeds->recovered_until_ms > bw_now(arena))
            bw_award(arena, seat, rules->flags.recovery_assist);
        if (deeds->killed_carrier_until_ms > bw_now(arena))
            bw_award(arena, seat, rules->flags.kill_assist);
    }
}

static void touch_own(bw_arena *arena, int32_t seat, int32_t side)
{
    if (arena->banners[side].state == BW_BANNER_DROPPED) {
        send_home(arena, BW_EVENT_FLAG_RETURNED, seat, side);
        bw_award(arena, seat, arena->rules->flags.recovery);
        arena->deeds[seat].recovered_until_ms = bw_now(arena) + arena->rules->flags.assist_time_ms;
    } else if (carries(arena, seat)) {
        capture(arena, seat);
    }
}

static void take(bw_arena *arena, bw_player *player, int32_t side)
{
    bw_banner *banner = &arena->banners[side];
    if (banner->state == BW_BANNER_HOME)
        bw_signal_all(arena, arena->level->spots[banner->spot].targets, player->seat);
    banner->state = BW_BANNER_CARRIED;
    banner->carrier = player->seat;
    player->protected_until_ms = 0;
    announce(arena, BW_EVENT_FLAG_TAKEN, player->seat, side);
}

void bw_flags_touch(bw_arena *arena, bw_player *player)
{
    for (int32_t side = 0; side < SIDES && arena->world.banners; side++) {
        const bw_banner *banner = &arena->banners[side];
        if (banner->spot == BW_NONE || banner->state == BW_BANNER_CARRIED ||
            !bw_box_holds(bw_item_reach(arena->rules, banner->origin), player->self.body.origin))
            continue;
        if (side == side_of(arena, player->seat))
            touch_own(arena, player->seat, side);
        else
            take(arena, player, side);
    }
}

void bw_flag_drop(bw_arena *arena, const bw_player *player)
{
    if (!carries(arena, player->seat))
        return;
    const bw_rules *rules = arena->rules;
    const int32_t side = !side_of(arena, player->seat);
    arena->banners[side] = (bw_banner){ BW_BANNER_DROPPED, arena->banners[side].spot, BW_NONE,
                                        player->self.body.origin };
    arena->fallen[side] =
        bw_litter_toss(arena, player, rules->pickups.toss_turn, rules->flags.dropped_life_ms);
    announce(arena, BW_EVENT_FLAG_DROPPED, player->seat, side);
}

void bw_flag_confiscate(bw_arena *arena, const bw_player *player)
{
    if (carries(arena, player->seat))
        send_home(arena, BW_EVENT_FLAG_RETURNED, BW_NONE, !side_of(arena, player->seat));
}

void bw_flags_note_hurt(bw_arena *arena, int32_t attacker, int32_t victim)
{
    if (carries(arena, victim))
        arena->deeds[attacker].hurt_carrier_until_ms =
            bw_now(arena) + arena->rules->flags.rescue_time_ms;
}

bool bw_is_near_base(const bw_arena *arena, int32_t seat, bw_vec3 origin, float distance)
{
    if (!arena->world.banners || seat == BW_NONE)
        return false;
    const int32_t spot = arena->banners[side_of(arena, seat)].spot;
    return spot != BW_NONE && bw_distance(arena->stocks[spot].origin, origin) < distance;
}

/** Whether a fighter is near the killer's base and may be seen from it, or near its carrier. */
static bool guards(const bw_arena *arena, int32_t killer, int32_t fighter)
{
    const bw_map *map = arena->level->map;
    const float near = arena->rules->flags.defence_distance;
    const int32_t side = side_of(arena, killer);
    const bw_vec3 origin = arena->players[fighter].self.body.origin;
    const int32_t carrier = arena->banners[!side].carrier;
    if (carrier != BW_NONE && carrier != killer &&
        bw_distance(arena->players[carrier].self.body.origin, origin) < near)
        return true;
    return bw_is_near_base(arena, killer, origin, near) &&
           bw_map_may_see(map, bw_map_cluster(map, arena->stocks[arena->banners[side].spot].origin),
                          bw_map_cluster(map, origin));
}

void bw_flags_reward_kill(bw_arena *arena, int32_t killer, int32_t victim)
{
    const bw_rules *rules = arena->rules;
    if (!arena->world.banners)
        return;
    if (carries(arena, victim)) {
        bw_award(arena, killer, rules->flags.carrier_kill);
        arena->deeds[killer].killed_carrier_until_ms = bw_now(arena) + rules->flags.assist_time_ms;
        for (int32_t seat = 0; seat < arena->seat_count; seat++)
            if (side_of(arena, seat) == side_of(arena, killer))
                arena->deeds[seat].hurt_carrier_until_ms = 0;
    } else if (arena->deeds[victim].hurt_carrier_until_ms > bw_now(arena) &&
               !carries(arena, killer)) {
        bw_award(arena, killer, rules->flags.rescue);
        arena->deeds[victim].hurt_carrier_until_ms = 0;
    } else if (guards(arena, killer, killer) || guards(arena, killer, victim)) {
        bw_award(arena, killer, rules->flags.defence);
    }
}
