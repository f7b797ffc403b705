#include "plugin/own/results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "plugin/host.h"
#include "plugin/own/broadcast.h"
#include "plugin/own/entrants.h"
#include "report/map_views.h"
#include "report/match_json.h"
#include "report/replay.h"
#include "tables/fingerprint.h"

/** One match, from its first player to its end. */
typedef struct record {
    time_t began;
    bw_entrants entrants;
    bw_tally tally;
    bw_commentator *commentator;
    const char *names[BW_MAX_PLAYERS];
    json_t *remarks;
    int32_t reloads;
    uint64_t rules;
    bool has_other_rules; /**< Than it began with, now or at some time. */
    bw_replay *replay;    /**< NULL unless one is wanted. */
    bw_heat heat;         /**< Empty until the map has been surveyed. */
} record;

struct bw_results {
    const bw_host *host;
    const bw_tables *tables;
    bw_engine_text path;
    bool has_replays;
    bw_broadcast *broadcast; /**< NULL unless the studio is watching. */
    int32_t time_ms;         /**< Of the game's last frame. */
    /** They wait for the end of the frame, as a player spawns before it is known who that is. */
    BW_LIST(bw_event) events;
    record *match; /**< NULL while none is under way. */
};

/** A server may be left on one map for weeks. */
enum { MOST_REMARKS = 1000 };

bw_results *bw_results_create(const bw_host *host)
{
    const bw_engine_text path = bw_cvar("bw_results");
    if (!*path.chars)
        return NULL;
    /* A slip would otherwise spoil a script or a table. */
    if (!bw_has_ending(path.chars, ".jsonl")) {
        bw_say("no results are kept, because the name in bw_results does not end in .jsonl");
        return NULL;
    }
    bw_results *results = BW_NEW(bw_results, 1);
    results->host = host;
    results->tables = host->assets.tables;
    results->path = path;
    results->has_replays = bw_cvar_number("bw_replays") != 0;
    results->broadcast = bw_broadcast_create(results->tables);
    return results;
}

static void drop_match(bw_results *results)
{
    record *match = results->match;
    if (!match)
        return;
    bw_entrants_free(&match->entrants);
    bw_tally_free(&match->tally);
    bw_commentator_destroy(match->commentator);
    json_decref(match->remarks);
    bw_replay_destroy(match->replay);
    bw_heat_free(&match->heat);
    free(match);
    results->match = NULL;
}

void bw_results_destroy(bw_results *results)
{
    if (!results)
        return;
    drop_match(results);
    bw_broadcast_destroy(results->broadcast);
    free(results->events.items);
    free(results);
}

bool bw_results_need_survey(const bw_results *results)
{
    return results && results->has_replays;
}

static void take_remark(void *context, const bw_remark *remark)
{
    const bw_results *results = context;
    const record *match = results->match;
    bw_broadcast_remark(results->broadcast, remark);
    if (match->replay)
        bw_replay_remark(match->replay, remark);
    if (json_array_size(match->remarks) < MOST_REMARKS)
        json_array_append_new(
            match->remarks,
            bw_remark_json(remark, remark->seat == BW_NONE ? NULL : match->names[remark->seat]));
}

static void begin_match(bw_results *results)
{
    record *match = results->match = BW_NEW(record, 1);
    match->began = time(NULL);
    match->entrants.start_ms = results->time_ms;
    bw_tally_bind(&match->tally, results->tables);
    match->commentator =
        bw_commentator_create(results->tables, (bw_listener){ take_remark, results }, match->names);
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        match->names[seat] = match->entrants.seats[seat].name;
    match->remarks = json_array();
    match->rules = bw_rules_fingerprint(results->tables);
    match->replay = results->has_replays ? bw_replay_create(BW_MAX_REPLAY_BYTES) : NULL;
}

static bw_match_view view_of(const bw_results *results)
{
    const bw_own *own = results->host->own;
    const bw_entrants *entrants = &results->match->entrants;
    bw_match_view view = { .tables = results->tables,
                           .level = own->level,
                           .world = &entrants->world,
                           .tally = &results->match->tally,
                           .game = own->game };
    for (bw_team team = BW_TEAM_RED; own->level->mode->has_teams && team <= BW_TEAM_BLUE; team++)
        view.team_scores[team] = bw_game_team_score(own->game, team);
    for (int32_t seat = 0; seat < entrants->count; seat++) {
        view.names[seat] = entrants->seats[seat].name;
        view.skills[seat] = entrants->seats[seat].skill;
    }
    return view;
}

static json_t *tables_json(const bw_results *results)
{
    return json_pack(
        "{s:o, s:b, s:o, s:o}", "rules", json_sprintf("%016" PRIx64, results->match->rules),
        "rules_changed", results->match->has_other_rules, "packs",
        bw_json_text(results->host->packs.chars), "set", bw_json_text(bw_cvar("bw_set").chars));
}

static json_t *date_json(time_t when)
{
    struct tm parts;
    char text[sizeof "2000-01-01T00:00:00Z"];
    return gmtime_r(&when, &parts) && strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts)
               ? json_string(text)
               : json_null();
}

static void add_replay(const bw_results *results, const bw_match_view *view, json_t *json)
{
    const bw_host *host = results->host;
    if (!results->match->heat.traffic || !host->assets.nav)
        return;
    bw_weapon_rates rates = { 0 };
    BW_EACH_SEAT (host, slot)
        if (host->seats[slot].bot && !host->is_switching) /* Or their weapons may differ. */
            bw_weapon_rates_add_bot(&rates, host->seats[slot].bot);
    json_object_set_new(json, "map_views",
                        json_pack("[[o]]", bw_side_json(host->assets.nav, results->tables,
                                                        &results->match->heat, &rates, 1)));
    bw_weapon_rates_free(&rates);
    json_object_set_new(json, "replay", bw_replay_finish(results->match->replay, view));
}

static json_t *match_json(const bw_results *results, bool is_finished)
{
    const record *match = results->match;
    const bw_match_view view = view_of(results);
    json_t *json = bw_match_json(&view, BW_NONE, match->reloads);
    for (int32_t seat = 0; seat < match->entrants.world.player_count; seat++) {
        const bw_entrant *who = &match->entrants.seats[seat];
        json_object_update_new(json_array_get(json_object_get(json, "players"), (size_t)seat),
                               json_pack("{s:b, s:b, s:o}", "person", who->is_person, "left",
                                         !match->entrants.players[seat].playing, "seconds_played",
                                         bw_json_rounded(bw_seconds(who->played_ms), 2)));
    }
    json_object_update_new(json,
                           json_pack("{s:O, s:b, s:o, s:s, s:o}", "commentary", match->remarks,
                                     "finished", is_finished, "began", date_json(match->began),
                                     "version", BW_VERSION, "tables", tables_json(results)));
    add_replay(results, &view, json);
    return json;
}

static void end_match(bw_results *results, bool is_finished)
{
    if (results->match && results->match->entrants.world.time_ms > 0) {
        const bw_match_view view = view_of(results);
        bw_broadcast_end(results->broadcast, &view, results->match->reloads, is_finished);
        json_t *json = match_json(results, is_finished);
        bw_text line = { 0 };
        bw_json_append(&line, json);
        json_decref(json);
        bw_error err;
        if (!bw_file_add_line(results->path.chars, line.chars, &err))
            bw_say("the results of this match are lost: %s", err.message);
        bw_text_free(&line);
    }
    drop_match(results);
}

void bw_results_event(void *context, const bw_event *event)
{
    bw_results *results = context;
    if (results)
        BW_PUSH(results->events, *event);
}

static void count_events(bw_results *results)
{
    record *match = results->match;
    for (int32_t i = 0; match && i < results->events.count; i++) {
        bw_event *event = &results->events.items[i];
        if (!bw_entrants_translate(&match->entrants, event))
            continue;
        bw_tally_event(&match->tally, event);
        bw_commentator_event(match->commentator, event);
        bw_broadcast_event(results->broadcast, event);
        if (match->replay)
            bw_replay_event(match->replay, event);
        if (match->heat.traffic)
            bw_heat_event(&match->heat, event);
    }
    results->events.count = 0;
}

/** False if the match has no room for another entrant. */
static bool admit_players(bw_results *results)
{
    const bw_host *host = results->host;
    BW_EACH_CLIENT (host->own, slot) {
        const bw_client *client = &host->own->clients[slot];
        if (!bw_client_plays(client))
            continue;
        if (!results->match)
            begin_match(results);
        if (!bw_entrants_admit(&results->match->entrants, slot, client,
                               client->is_bot ? host->seats[slot].who.preset : NULL))
            return false;
    }
    return true;
}

static void note_levels(const bw_results *results)
{
    record *match = results->match;
    for (int32_t seat = 0; seat < match->entrants.count; seat++) {
        const bw_entrant *who = &match->entrants.seats[seat];
        if (who->slot != BW_NONE && !who->is_person && results->host->seats[who->slot].bot)
            match->tally.players[seat].level =
                bw_bot_known_level(results->host->seats[who->slot].bot);
    }
}

static void count_frame(bw_results *results, const bw_snapshot *game)
{
    const bw_host *host = results->host;
    record *match = results->match;
    bw_entrants *entrants = &match->entrants;
    for (int32_t slot = 0; slot < host->own->slot_count; slot++)
        if (!bw_client_plays(&host->own->clients[slot]))
            bw_entrants_release(entrants, slot);
    bw_entrants_watch(entrants, results->host->own->level, game);
    /* The game starts a player who comes back from nothing, but the match remembers. */
    for (int32_t seat = 0; seat < entrants->count; seat++)
        entrants->players[seat].score = (int32_t)match->tally.players[seat].score;
    bw_tally_tick(&match->tally, &entrants->world);
    bw_commentator_tick(match->commentator, &entrants->world);
    const bw_match_view view = view_of(results);
    bw_broadcast_frame(results->broadcast, &view);
    if (!match->replay)
        return;
    if (!match->heat.traffic && host->assets.nav)
        match->heat = bw_heat_over(bw_heat_grid(host->assets.nav));
    if (match->heat.traffic)
        bw_heat_tick(&match->heat, &entrants->world);
    bw_replay_tick(match->replay, &view);
}

void bw_results_frame(bw_results *results)
{
    if (!results)
        return;
    const bw_own *own = results->host->own;
    const bw_snapshot *game = bw_game_snapshot(own->game);
    const bool is_new = game->time_ms > results->time_ms;
    const bool is_warm_up = *bw_engine_configstring(BW_CS_WARM_UP).chars;
    const bool is_decided = *bw_engine_configstring(BW_CS_INTERMISSION).chars;
    /* A long and busy match goes on as another. */
    while (is_new && !is_warm_up && !is_decided && !admit_players(results))
        end_match(results, false);
    if (results->match)
        note_levels(results);
    count_events(results);
    if (is_new && results->match)
        count_frame(results, game);
    results->time_ms = game->time_ms;
    if (is_warm_up || is_decided)
        end_match(results, is_decided);
}

void bw_results_leave(bw_results *results, int32_t slot)
{
    if (!results || !results->match)
        return;
    count_events(results);
    bw_entrants_release(&results->match->entrants, slot);
}

void bw_results_retable(bw_results *results, const bw_tables *tables)
{
    if (!results || tables == results->tables)
        return;
    count_events(results);
    record *match = results->match;
    if (match) {
        const bw_match_view view = view_of(results);
        if (match->replay)
            bw_replay_settle(match->replay, &view);
        bw_broadcast_retable(results->broadcast, &view, tables);
        bw_tally_bind(&match->tally, tables);
        bw_commentator_retable(match->commentator, tables);
        const uint64_t rules = bw_rules_fingerprint(tables);
        match->has_other_rules |= rules != match->rules;
        match->rules = rules;
        match->reloads++;
    } else {
        bw_broadcast_retable(results->broadcast, NULL, tables);
    }
    results->tables = tables;
}

void bw_results_close(bw_results *results)
{
    if (!results)
        return;
    count_events(results);
    end_match(results, false);
}
