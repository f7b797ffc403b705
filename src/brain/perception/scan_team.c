/* What the game tells a player of its team and the flags. */
#include "brain/perception/senses.h"

static void read_overlay(bw_bot *bot, const bw_snapshot *world)
{
    bw_teamwork *team = &bot->team;
    const bw_team own = world->players[bot->now.seat].team;
    const uint64_t were_mates = team->mates;
    team->overlay_ms = bot->now.time_ms + BW_OVERLAY_MS;
    team->mates = team->living_mates = 0;
    team->opponents = team->opponents_left = 0;
    team->side = own;
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        const bw_player_view *player = &world->players[seat];
        if (seat == bot->now.seat || !player->playing)
            continue;
        if (own == BW_TEAM_NONE || player->team != own) {
            team->opponents++;
            team->opponents_left += !player->eliminated;
            continue;
        }
        team->mates |= (uint64_t)1 << (uint32_t)seat;
        team->living_mates |= (uint64_t)player->alive << (uint32_t)seat;
        const int32_t location = bw_level_location(bot->level, player->origin, player->cluster);
        if (location != team->reports[seat].location || !(were_mates >> (uint32_t)seat & 1U))
            team->reports[seat] = (bw_mate_report){ location, bot->now.time_ms };
    }
}

static void hear_of_flag(bw_teamwork *team, const bw_flag *flag, bw_flag_belief *belief)
{
    if (flag->state == belief->state && flag->carrier == belief->carrier &&
        flag->spot == belief->spot)
        return;
    /* A flag falls where its carrier was, and is taken up from where it lay. */
    belief->located = belief->located && flag->state != BW_FLAG_HOME;
    belief->state = flag->state;
    belief->spot = flag->spot;
    belief->carrier = flag->carrier;
    team->has_news = true;
}

static void hear_of_round(bw_bot *bot, const bw_snapshot *world)
{
    bw_teamwork *team = &bot->team;
    if (world->round.phase != team->round.phase) {
        team->has_news = true;
        team->overlay_ms = bot->now.time_ms;
        /* Even the survivors start the next one whole. */
        for (int32_t seat = 0; seat < world->player_count; seat++)
            bw_enemy_health_note_death(bot, seat);
    }
    team->round = world->round;
}

void bw_scan_team(bw_bot *bot, const bw_snapshot *world)
{
    bw_teamwork *team = &bot->team;
    const bw_team own = world->players[bot->now.seat].team;
    hear_of_round(bot, world);
    if (bot->now.time_ms >= team->overlay_ms || world->order_count > 0)
        read_overlay(bot, world);
    team->met = (team->met | bot->awareness.known) & team->living_mates;
    for (int32_t i = 0; i < world->order_count; i++) {
        const bw_order *order = &world->orders[i];
        if ((team->mates >> (uint32_t)order->from & 1U) &&
            (order->to == BW_NONE || order->to == bot->now.seat)) {
            team->order = *order;
            if (!bw_locate_mate(bot, order->from, &team->order_origin))
                team->order_origin = bot->now.self->body.origin;
            team->order_ms = bot->now.time_ms;
            team->has_news = true;
        }
    }
    const int32_t flag = bw_level_objective(bot->level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    if (flag != BW_NONE)
        hear_of_flag(team, &world->objectives[flag].place, &team->objectives.flag);
    if (bot->level->objective_count > 0)
        bw_hear_of_objectives(bot, world);
    team->has_flags = world->flags && own != BW_TEAM_NONE && world->flags[0].spot != BW_NONE &&
                      world->flags[1].spot != BW_NONE;
    if (!team->has_flags)
        return;
    hear_of_flag(team, &world->flags[own != BW_TEAM_RED], &team->own);
    hear_of_flag(team, &world->flags[own == BW_TEAM_RED], &team->theirs);
}

static void look_for_flag(const bw_senses *from, const bw_flag *flag, bw_flag_belief *belief)
{
    bw_bot *bot = from->bot;
    const int32_t carrier = flag->carrier;
    if (flag->state == BW_FLAG_CARRIED && carrier != BW_NONE) {
        const bool mate = bot->team.mates >> (uint32_t)carrier & 1U;
        const bool known = bot->awareness.known >> (uint32_t)carrier & 1U;
        belief->located = mate ? bw_locate_mate(bot, carrier, &belief->origin)
                               : known || carrier == bot->now.seat;
        if (belief->located && !mate)
            belief->origin = carrier == bot->now.seat ? from->own->origin
                                                      : bot->awareness.tracks[carrier].origin;
    } else if (flag->state == BW_FLAG_DROPPED && bw_sees_thing(from, flag->origin)) {
        bot->team.has_news |= !belief->located;
        belief->located = true;
        belief->origin = flag->origin;
    } else if (belief->located &&
               bw_distance(belief->origin, from->own->origin) < bot->skill.perception.touch_range) {
        belief->located = false;
    }
}

void bw_scan_flags(const bw_senses *from)
{
    bw_teamwork *team = &from->bot->team;
    const int32_t flag = bw_level_objective(from->bot->level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    if (flag != BW_NONE)
        look_for_flag(from, &from->world->objectives[flag].place, &team->objectives.flag);
    bw_look_for_cubes(from);
    if (!team->has_flags)
        return;
    look_for_flag(from, &from->world->flags[from->own->team != BW_TEAM_RED], &team->own);
    look_for_flag(from, &from->world->flags[from->own->team == BW_TEAM_RED], &team->theirs);
}
