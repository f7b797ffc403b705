/* The results of a match, for programs. Nothing here depends on the wall clock. */
#include "cli/match/match.h"

enum { SECOND_DECIMALS = 2, SHARE_DECIMALS = 4 };

static void put_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_integer(count));
}

static void put_seconds(json_t *object, const char *key, int64_t ms)
{
    json_object_set_new(object, key, bw_json_rounded((double)ms / 1000, SECOND_DECIMALS));
}

static json_t *player_json(const bw_match *match, int32_t seat)
{
    const bw_player_tally *player = &bw_match_tally(match)->players[seat];
    json_t *json = json_object();
    json_object_set_new(json, "name", bw_json_text(bw_seat_name(seat)));
    json_object_set_new(json, "skill", bw_json_text(bw_match_skill(match, seat)));
    const bw_team team = bw_match_snapshot(match)->players[seat].team;
    if (team != BW_TEAM_NONE) {
        json_object_set_new(json, "team", json_string(bw_team_name(team)));
        put_count(json, "team_kills", player->team_kills);
        put_count(json, "captures", player->captures);
        put_count(json, "flag_pickups", player->flag_pickups);
        put_count(json, "flag_returns", player->flag_returns);
    }
    put_count(json, "score", player->score);
    put_count(json, "kills", player->kills);
    put_count(json, "deaths", player->deaths);
    put_count(json, "world_deaths", player->world_deaths);
    put_count(json, "suicides", player->suicides);
    put_count(json, "pickups", player->pickups);
    put_count(json, "shots", player->shots);
    put_count(json, "hits", player->hits);
    put_count(json, "damage_dealt", player->damage_dealt);
    put_count(json, "damage_taken", player->damage_taken);
    put_seconds(json, "seconds_alive", player->alive_ms);
    put_seconds(json, "longest_stall_seconds", player->longest_stall_ms);
    json_object_set_new(
        json, "stalled_share",
        bw_json_rounded(bw_share_of(player->stalled_ms, player->alive_ms), SHARE_DECIMALS));
    return json;
}

static json_t *team_json(const bw_match *match, bw_team team)
{
    const bw_snapshot *world = bw_match_snapshot(match);
    bw_player_tally sum = { 0 };
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        const bw_player_tally *player = &bw_match_tally(match)->players[seat];
        if (world->players[seat].team != team)
            continue;
        sum.kills += player->kills;
        sum.deaths += player->deaths;
        sum.captures += player->captures;
    }
    json_t *json = json_object();
    put_count(json, "score", bw_match_team_score(match, team));
    put_count(json, "kills", sum.kills);
    put_count(json, "deaths", sum.deaths);
    put_count(json, "captures", sum.captures);
    return json;
}

static json_t *weapons_json(const bw_tally *tally)
{
    json_t *all = json_object();
    for (int32_t i = 0; i < tally->weapons.count; i++) {
        const bw_weapon_tally *weapon = &tally->weapons.items[i];
        json_t *json = json_object();
        put_count(json, "shots", weapon->shots);
        put_count(json, "hits", weapon->hits);
        put_count(json, "damage", weapon->damage);
        put_count(json, "kills", weapon->kills);
        put_count(json, "push_kills", weapon->push_kills);
        put_count(json, "suicides", weapon->suicides);
        put_seconds(json, "seconds_held", weapon->held_ms);
        json_object_set_new(all, weapon->name, json);
    }
    return all;
}

static json_t *items_json(const bw_tally *tally)
{
    json_t *all = json_object();
    for (int32_t i = 0; i < tally->items.count; i++) {
        json_t *json = json_object();
        put_count(json, "pickups", tally->items.items[i].pickups);
        put_count(json, "uses", tally->items.items[i].uses);
        json_object_set_new(all, tally->items.items[i].name, json);
    }
    return all;
}

static json_t *causes_json(const bw_tally *tally)
{
    json_t *json = json_object();
    for (int32_t cause = 0; cause < BW_CAUSE_COUNT; cause++)
        put_count(json, bw_cause_name((bw_cause)cause), tally->deaths_by[cause]);
    return json;
}

json_t *bw_match_run_json(const bw_match_run *match_run)
{
    const bw_tally *tally = bw_match_tally(match_run->match);
    json_t *players = json_array();
    for (int32_t seat = 0; seat < match_run->roster.count; seat++)
        json_array_append_new(players, player_json(match_run->match, seat));

    json_t *json = json_object();
    json_object_set_new(json, "map", bw_json_text(bw_map_name(match_run->map)));
    json_object_set_new(json, "mode", json_string(match_run->mode->name));
    put_count(json, "seed", (int64_t)match_run->seed);
    put_seconds(json, "seconds", bw_match_snapshot(match_run->match)->time_ms);
    put_count(json, "reloads", match_run->reloads);
    json_object_set_new(json, "players", players);
    if (match_run->mode->has_teams)
        json_object_set_new(json, "teams",
                            json_pack("{s:o, s:o}", "red", team_json(match_run->match, BW_TEAM_RED),
                                      "blue", team_json(match_run->match, BW_TEAM_BLUE)));
    json_object_set_new(json, "weapons", weapons_json(tally));
    json_object_set_new(json, "items", items_json(tally));
    json_object_set_new(json, "deaths_by", causes_json(tally));
    if (match_run->commentary)
        json_object_set(json, "commentary", match_run->commentary);
    return json;
}
