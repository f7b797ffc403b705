#include "studio/routes.h"

#include <string.h>

#include "base/json.h"
#include "studio/match/mind.h"
#include "studio/pack/settings.h"

/* Every route has the same signature, whatever it needs of it. */
#define ROUTE(name) \
    static bw_reply name(bw_studio *studio, __attribute__((unused)) bw_request *request)

ROUTE(state)
{
    return bw_answer(bw_feed_state(&studio->feed));
}

ROUTE(about)
{
    json_t *modes = json_array(), *titles = json_object();
    for (const bw_mode *mode = bw_modes; mode < bw_modes + BW_MODE_COUNT; mode++) {
        json_array_append_new(modes, json_string(mode->name));
        json_object_set_new(titles, mode->name, json_string(mode->title));
    }
    return bw_answer(json_pack("{s:s, s:o, s:o, s:o, s:o, s:{s:f, s:f}, s:o}", "version",
                               BW_VERSION, "pack", bw_json_printable(bw_pack_folder(&studio->pack)),
                               "maps", bw_live_maps(studio->live), "modes", modes, "mode_titles",
                               titles, "speeds", "min", BW_SLOWEST, "max", BW_FASTEST, "switches",
                               bw_switches_json()));
}

ROUTE(settings)
{
    return bw_answer(json_pack("{s:I, s:o, s:O}", "revision", (json_int_t)studio->pack.revision,
                               "tables", bw_descriptors_json(), "settings", studio->pack.settings));
}

ROUTE(set)
{
    return bw_pack_writer_set(studio->pack_writer, request);
}

ROUTE(undo)
{
    return bw_pack_writer_undo(studio->pack_writer);
}

ROUTE(redo)
{
    return bw_pack_writer_redo(studio->pack_writer);
}

ROUTE(start_record)
{
    return bw_pack_writer_new(studio->pack_writer, request);
}

ROUTE(play)
{
    return bw_live_pace(studio->live, request);
}

ROUTE(start_match)
{
    return bw_live_choose(studio->live, request);
}

static bw_reply refuse_too_soon(void)
{
    return bw_refuse(BW_CONFLICT, "no match has started yet");
}

ROUTE(mind)
{
    bw_match *match = bw_live_match(studio->live);
    int64_t seat = 0;
    bw_error err;
    if (!match)
        return refuse_too_soon();
    if (!bw_request_whole(request, "seat", 0, bw_match_snapshot(match)->player_count - 1, &seat,
                          &err))
        return bw_refuse(BW_NOT_FOUND, "%s", err.message);
    return bw_answer(bw_mind_json(match, (int32_t)seat));
}

ROUTE(debug)
{
    bw_match *match = bw_live_match(studio->live);
    return match ? bw_mind_debug(match, request) : refuse_too_soon();
}

ROUTE(start_study)
{
    return bw_study_process_start(studio->study, bw_live_match_config(studio->live),
                                  studio->pack.revision, request);
}

ROUTE(cancel)
{
    return bw_study_process_cancel(studio->study);
}

static const bw_route_entry routes[] = {
    { "api/state", false, state, 0, { NULL } },
    { "api/about", false, about, 0, { NULL } },
    { "api/settings", false, settings, 0, { NULL } },
    { "api/mind", false, mind, 1, { "seat" } },
    { "api/set", true, set, 2, { "name", "value", "revision", "gesture" } },
    { "api/reset", true, set, 1, { "name", "revision" } },
    { "api/undo", true, undo, 0, { NULL } },
    { "api/redo", true, redo, 0, { NULL } },
    { "api/new", true, start_record, 2, { "kind", "name", "like" } },
    { "api/play", true, play, 0, { "paused", "speed", "step" } },
    { "api/match", true, start_match, 0, { "map", "mode", "bots", "minutes", "seed" } },
    { "api/debug", true, debug, 1, { "command" } },
    { "api/study", true, start_study, 1, { "kind", "bots", "budget", "matches", "minutes" } },
    { "api/cancel", true, cancel, 0, { NULL } },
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
