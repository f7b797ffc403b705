#include "report/live_json.h"

#include "game/game.h"
#include "report/floor_plan.h"
#include "report/keyframe.h"

enum { KEPT_REMARKS = 30 };

json_t *bw_live_match_json(const bw_match_view *match)
{
    const bw_level *level = match->level;
    return json_pack("{s:o, s:s, s:o, s:o}", "map", bw_json_printable(bw_map_name(level->map)),
                     "mode", level->mode->name, "legend", bw_legend_json(match), "spots",
                     bw_spots_json(level, match->tables));
}

json_t *bw_live_tally_json(const bw_match_view *match)
{
    const bw_tally *tally = match->tally;
    json_t *players = json_array();
    for (int32_t seat = 0; seat < match->world->player_count; seat++)
        json_array_append_new(players, json_pack("{s:I, s:I}", "kills",
                                                 (json_int_t)tally->players[seat].kills, "deaths",
                                                 (json_int_t)tally->players[seat].deaths));
    json_t *weapons = json_array();
    for (int32_t i = 0; i < tally->weapons.count; i++) {
        const bw_weapon_tally *row = &tally->weapons.items[i];
        json_array_append_new(
            weapons, json_pack("{s:o, s:I, s:I, s:I, s:I}", "name", bw_json_printable(row->name),
                               "shots", (json_int_t)row->shots, "hits", (json_int_t)row->hits,
                               "damage", (json_int_t)row->damage, "kills", (json_int_t)row->kills));
    }
    return json_pack("{s:o, s:o}", "players", players, "weapons", weapons);
}

void bw_live_remarks_add(json_t *remarks, const bw_remark *remark)
{
    if (json_array_size(remarks) == KEPT_REMARKS)
        json_array_remove(remarks, 0);
    json_array_append_new(remarks,
                          json_pack("{s:i, s:o, s:o?}", "time", remark->time_ms, "text",
                                    bw_json_printable(remark->text), "seat",
                                    remark->seat == BW_NONE ? NULL : json_integer(remark->seat)));
}

/** NULL while the lead is shared. */
static const char *leader_of(const bw_match_view *match)
{
    const int32_t red = match->team_scores[BW_TEAM_RED], blue = match->team_scores[BW_TEAM_BLUE];
    if (match->level->mode->has_teams)
        return red == blue ? NULL : bw_team_name(red > blue ? BW_TEAM_RED : BW_TEAM_BLUE);
    const char *leader = NULL;
    int64_t best = INT64_MIN;
    for (int32_t seat = 0; seat < match->world->player_count; seat++) {
        const int64_t score = match->tally->players[seat].score;
        if (score >= best) {
            leader = score > best ? match->names[seat] : NULL;
            best = score;
        }
    }
    return leader;
}

json_t *bw_live_result_json(const bw_match_view *match, int64_t seed, int32_t reloads,
                            bool is_finished)
{
    json_t *result = bw_match_json(match, seed, reloads);
    const char *ending = bw_game_is_won(match->game) ? "limit" : "time";
    json_object_update_new(
        result, json_pack("{s:o, s:s, s:i}", "winner",
                          bw_json_printable(is_finished ? leader_of(match) : NULL), "ending",
                          is_finished ? ending : "left", "limit", bw_game_limit(match->game)));
    return result;
}
