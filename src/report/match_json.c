#include "report/match_json.h"

enum { SECOND_DECIMALS = 2, SHARE_DECIMALS = 4 };

static void put_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_integer(count));
}

static void put_seconds(json_t *object, const char *key, int64_t ms)
{
    json_object_set_new(object, key, bw_json_rounded((double)ms / 1000, SECOND_DECIMALS));
}

static void put_style(json_t *json, const bw_tally *tally, int32_t seat)
{
    const bw_style_counts style = bw_tally_style(tally, seat);
    const int32_t favourite = bw_tally_favourite(tally, seat);
    bw_style_describe(&style, json);
    json_object_set_new(
        json, "favourite_weapon",
        bw_json_text(favourite == BW_NONE ? NULL : tally->weapons.items[favourite].name));
    json_t *kills = json_object();
    for (int32_t i = 0; i < tally->weapons.count; i++)
        if (tally->weapons.items[i].kills_by[seat] > 0)
            put_count(kills, tally->weapons.items[i].name, tally->weapons.items[i].kills_by[seat]);
    json_object_set_new(json, "weapon_kills", kills);
}

static void put_levels(json_t *json, const bw_tables *tables, const bw_player_tally *player)
{
    bw_played_level played;
    if (player->level > 0)
        json_object_set_new(json, "level", bw_json_rounded(player->level, 2));
    if (!bw_played_level_of(tables, &player->exchanges, &played))
        return;
    json_object_set_new(json, "played_level", bw_json_rounded(played.level, 1));
    json_object_set_new(json, "played_level_low", bw_json_rounded(played.low, 1));
    json_object_set_new(json, "played_level_high", bw_json_rounded(played.high, 1));
}

static json_t *player_json(const bw_match_view *match, int32_t seat)
{
    const bw_player_tally *player = &match->tally->players[seat];
    json_t *json = json_object();
    json_object_set_new(json, "name", bw_json_printable(match->names[seat]));
    json_object_set_new(json, "skill", bw_json_text(match->skills[seat]));
    const bw_team team = match->world->players[seat].team;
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
    put_style(json, match->tally, seat);
    put_levels(json, match->tables, player);
    return json;
}

static json_t *team_json(const bw_match_view *match, bw_team team)
{
    const bw_snapshot *world = match->world;
    bw_player_tally sum = { 0 };
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        const bw_player_tally *player = &match->tally->players[seat];
        if (world->players[seat].team != team)
            continue;
        sum.kills += player->kills;
        sum.deaths += player->deaths;
        sum.captures += player->captures;
    }
    json_t *json = json_object();
    put_count(json, "score", match->team_scores[team]);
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

json_t *bw_match_json(const bw_match_view *match, int64_t seed, int32_t reloads)
{
    json_t *players = json_array();
    for (int32_t seat = 0; seat < match->world->player_count; seat++)
        json_array_append_new(players, player_json(match, seat));

    json_t *json = json_object();
    json_object_set_new(json, "map", bw_json_text(bw_map_name(match->level->map)));
    json_object_set_new(json, "mode", json_string(match->level->mode->name));
    if (seed >= 0)
        put_count(json, "seed", seed);
    put_seconds(json, "seconds", match->world->time_ms);
    put_count(json, "reloads", reloads);
    json_object_set_new(json, "players", players);
    if (match->level->mode->has_teams)
        json_object_set_new(json, "teams",
                            json_pack("{s:o, s:o}", "red", team_json(match, BW_TEAM_RED), "blue",
                                      team_json(match, BW_TEAM_BLUE)));
    if (match->level->mode->has_rounds)
        put_count(json, "rounds", match->tally->rounds);
    json_object_set_new(json, "weapons", weapons_json(match->tally));
    json_object_set_new(json, "items", items_json(match->tally));
    json_object_set_new(json, "deaths_by", causes_json(match->tally));
    return json;
}

json_t *bw_remark_json(const bw_remark *remark, const char *player)
{
    json_t *json = json_object();
    put_seconds(json, "seconds", remark->time_ms);
    json_object_set_new(json, "call", bw_json_text(remark->call));
    if (player)
        json_object_set_new(json, "player", bw_json_printable(player));
    if (remark->team != BW_TEAM_NONE)
        json_object_set_new(json, "team", json_string(bw_team_name(remark->team)));
    json_object_set_new(json, "text", bw_json_text(remark->text));
    return json;
}
