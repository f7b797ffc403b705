#include "studio/routes.h"

#include <string.h>

#include "base/json.h"
#include "studio/match/mind.h"
#include "studio/pack/pack_writer.h"
#include "studio/pack/records.h"
#include "studio/pack/settings.h"
#include "studio/pack/shelf.h"
#include "tables/load/bundle.h"

/* Every route has the same signature, whatever it needs of it. */
#define ROUTE(name) \
    static bw_reply name(bw_studio *studio, __attribute__((unused)) bw_request *request)

ROUTE(state)
{
    return bw_answer(bw_feed_state(&studio->feed));
}

ROUTE(about)
{
    json_t *modes = json_array(), *titles = json_object(), *traits = json_object();
    for (const bw_mode *mode = bw_modes; mode < bw_modes + BW_MODE_COUNT; mode++) {
        json_array_append_new(modes, json_string(mode->name));
        json_object_set_new(titles, mode->name, json_string(mode->title));
        json_object_set_new(traits, mode->name,
                            json_pack("{s:b, s:b, s:b}", "teams", mode->has_teams, "duel",
                                      mode->is_duel, "any_map", !mode->needs[0].classname));
    }
    return bw_answer(json_pack(
        "{s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:{s:f, s:f}, s:o, s:i}", "examples",
        bw_shelf_examples(&studio->pack), "version", BW_VERSION, "pack",
        bw_json_printable(bw_pack_folder(&studio->pack)), "maps", bw_live_maps(studio->live),
        "modes", modes, "mode_titles", titles, "mode_traits", traits, "speeds", "min", BW_SLOWEST,
        "max", BW_FASTEST, "switches", bw_switches_json(), "largest_bundle_mb", BW_MAX_BUNDLE_MB));
}

ROUTE(settings)
{
    return bw_answer(json_pack("{s:O, s:I, s:o, s:O}", "made", studio->pack.made, "revision",
                               (json_int_t)studio->pack.revision, "tables", bw_descriptors_json(),
                               "settings", studio->pack.settings));
}

ROUTE(set)
{
    return bw_pack_write_setting(&studio->pack, studio->history, request);
}

ROUTE(apply)
{
    return bw_pack_write_settings(&studio->pack, studio->history, request);
}

ROUTE(undo)
{
    return bw_undo_history_undo(studio->history, request);
}

ROUTE(redo)
{
    return bw_undo_history_redo(studio->history, request);
}

ROUTE(create_record)
{
    return bw_record_create(&studio->pack, studio->history, request);
}

ROUTE(rename_record)
{
    return bw_record_rename(&studio->pack, studio->history, request);
}

ROUTE(delete_record)
{
    return bw_record_delete(&studio->pack, studio->history, request);
}

static bw_reply refuse_during_game(void)
{
    return bw_refuse(BW_CONFLICT, "the game is open; quit it first");
}

ROUTE(packs)
{
    return bw_answer(bw_shelf_json(&studio->pack));
}

ROUTE(unpack)
{
    return bw_shelf_unpack(&studio->pack, bw_request_text(request, "name"), request->upload);
}

ROUTE(turn_to_pack)
{
    if (bw_game_process_is_running(studio->game))
        return refuse_during_game();
    const bw_reply reply = bw_shelf_turn_to(&studio->pack, bw_request_text(request, "pack"));
    if (reply.status == BW_OK) {
        bw_undo_history_clear(studio->history);
        bw_live_choose_for_pack(studio->live);
    }
    return reply;
}

ROUTE(play)
{
    return bw_live_pace(studio->live, request);
}

ROUTE(start_match)
{
    return bw_game_process_is_running(studio->game) ? refuse_during_game()
                                                    : bw_live_choose(studio->live, request);
}

ROUTE(start_game)
{
    return bw_game_process_start(studio->game);
}

ROUTE(quit_game)
{
    return bw_game_process_quit(studio->game);
}

static bw_reply refuse_unwatched(void)
{
    return bw_refuse(BW_CONFLICT, "no match is playing in the studio");
}

ROUTE(mind)
{
    bw_match *match = bw_live_match(studio->live);
    int64_t seat = 0;
    bw_error err;
    if (!match)
        return refuse_unwatched();
    if (!bw_request_whole(request, "seat", 0, bw_match_snapshot(match)->player_count - 1, &seat,
                          &err))
        return bw_refuse(BW_NOT_FOUND, "%s", err.message);
    return bw_answer(bw_mind_json(match, (int32_t)seat));
}

ROUTE(debug)
{
    bw_match *match = bw_live_match(studio->live);
    return match ? bw_mind_debug(match, request) : refuse_unwatched();
}

ROUTE(start_study)
{
    return bw_study_process_start(studio->study, request);
}

ROUTE(cancel)
{
    return bw_study_process_cancel(studio->study);
}

static const bw_route_entry routes[] = {
    { "api/state", BW_GET, state, 0, { NULL } },
    { "api/about", BW_GET, about, 0, { NULL } },
    { "api/settings", BW_GET, settings, 0, { NULL } },
    { "api/packs", BW_GET, packs, 0, { NULL } },
    { "api/mind", BW_GET, mind, 1, { "seat" } },
    { "api/set", BW_POST_JSON, set, 2, { "name", "value", "revision", "gesture", "tab" } },
    { "api/reset", BW_POST_JSON, set, 1, { "name", "revision", "tab" } },
    { "api/apply", BW_POST_JSON, apply, 1, { "changes", "revision", "tab" } },
    { "api/undo", BW_POST_JSON, undo, 0, { "tab" } },
    { "api/redo", BW_POST_JSON, redo, 0, { "tab" } },
    { "api/new", BW_POST_JSON, create_record, 2, { "kind", "name", "like" } },
    { "api/rename", BW_POST_JSON, rename_record, 2, { "name", "to" } },
    { "api/delete", BW_POST_JSON, delete_record, 1, { "name" } },
    { "api/unpack", BW_POST_ZIP, unpack, 1, { "name" } },
    { "api/pack", BW_POST_JSON, turn_to_pack, 1, { "pack" } },
    { "api/play", BW_POST_JSON, play, 0, { "paused", "speed", "step" } },
    { "api/match", BW_POST_JSON, start_match, 0, { "map", "mode", "bots", "minutes", "seed" } },
    { "api/game", BW_POST_JSON, start_game, 0, { NULL } },
    { "api/quit", BW_POST_JSON, quit_game, 0, { NULL } },
    { "api/debug", BW_POST_JSON, debug, 1, { "command" } },
    { "api/study",
      BW_POST_JSON,
      start_study,
      1,
      { "kind", "bots", "budget", "matches", "minutes", "maps", "goals", "replace" } },
    { "api/cancel", BW_POST_JSON, cancel, 0, { NULL } },
};

const bw_route_entry *bw_route_named(const char *path)
{
    for (int i = 0; i < BW_COUNT(routes); i++)
        if (strcmp(routes[i].path, path) == 0)
            return &routes[i];
    return NULL;
}

bw_reply bw_route_follow(const bw_route_entry *route, bw_studio *studio, bw_request *request)
{
    for (int32_t i = 0; i < request->parameters.count; i++) {
        const char *key = request->parameters.items[i].key;
        const char *const *known = route->keys;
        while (*known && strcmp(*known, key) != 0)
            known++;
        if (!*known)
            return bw_refuse(BW_BAD_REQUEST, "%s takes no \"%.60s\"", route->path, key);
    }
    for (int32_t i = 0; i < route->required; i++)
        if (!bw_request_text(request, route->keys[i]))
            return bw_refuse(BW_BAD_REQUEST, "%s needs a \"%s\"", route->path, route->keys[i]);
    return route->answer(studio, request);
}
