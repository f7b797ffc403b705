#include "studio/match/live.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/json.h"
#include "studio/match/map_list.h"
#include "studio/match/match_stream.h"
#include "studio/match/roster_text.h"
#include "studio/match/surveyor.h"
#include "tables/schema/name.h"
#include "tables/schema/text_list.h"

enum {
    SLICE_MS = 8,         /**< Of ticks, before requests get their turn. */
    LONGEST_WAIT_MS = 10, /**< So that the watcher looks when it means to. */
    LONGEST_GAP_MS = 200, /**< After a longer hold-up the match carries on, and does not race. */
    INTERVAL_MS = 4000,   /**< Of game time, for which the final scores stand. */
    MOST_STEPS = 200
};

struct bw_live {
    bw_pack *pack;
    const bw_library *library;
    const char *cache_folder;
    char *first_map;
    bw_map_list *maps; /**< NULL until the first choice. */

    bw_match_config match_config;
    bw_roster roster;
    bw_table_revision *roster_for; /**< The last tables that the roster is known to suit. */
    bw_text note; /**< What the tables have changed in the roster since it was chosen. */
    bw_loaded_map *chosen;
    bool wants_match;
    bw_error error;          /**< Why what was chosen cannot play; empty if it can. */
    int64_t failed_revision; /**< It is tried again with the next tables. */

    bw_loaded_map *playing;
    bw_match_stream *stream;
    int64_t match_count;
    bool is_aside;
    bw_feed unseen; /**< Where the match is told meanwhile. */

    bw_surveyor *surveyor;
    bw_loaded_map *surveyed;
    bw_table_revision *surveyed_for;

    bool is_paused;
    double speed;
    double owed_ms; /**< Game time that is due. */
    int64_t last_ms;
};

static json_t *publish(const bw_live *live)
{
    const bw_match_config *match_config = &live->match_config;
    bw_feed_publish(
        live->pack->feed, BW_FEED_PLAY,
        json_pack("{s:o, s:o, s:b, s:f, s:o, s:s, s:o, s:f, s:I, s:b, s:o?}", "roster",
                  bw_roster_json(&live->roster, match_config->mode), "note",
                  bw_json_printable(live->note.chars), "paused", live->is_paused, "speed",
                  live->speed, "map", bw_json_printable(match_config->map), "mode",
                  match_config->mode->name, "bots", bw_json_printable(match_config->bots),
                  "minutes", match_config->minutes, "seed", (json_int_t)match_config->seed,
                  "surveying", live->surveyor != NULL, "error",
                  *live->error.message ? bw_json_printable(live->error.message) : NULL));
    return live->pack->feed->latest[BW_FEED_PLAY];
}

bw_live *bw_live_create(bw_pack *pack, const bw_library *library, const char *cache_folder)
{
    bw_live *live = BW_NEW(bw_live, 1);
    live->pack = pack;
    live->library = library;
    live->cache_folder = cache_folder;
    live->speed = 1;
    return live;
}

static bw_map_survey end_survey(bw_live *live, bw_error *err)
{
    const bw_map_survey survey = bw_surveyor_finish(live->surveyor, err);
    live->surveyor = NULL;
    bw_table_revision_release(live->surveyed_for);
    return survey;
}

void bw_live_destroy(bw_live *live)
{
    if (!live)
        return;
    if (live->surveyor) {
        bw_error ignored;
        bw_surveyor_cancel(live->surveyor);
        bw_map_survey survey = end_survey(live, &ignored);
        bw_map_survey_free(&survey);
        bw_loaded_map_release(live->surveyed);
    }
    bw_match_stream_destroy(live->stream);
    bw_loaded_map_release(live->playing);
    bw_loaded_map_release(live->chosen);
    bw_pool_free(&live->match_config.pool);
    bw_table_revision_release(live->roster_for);
    bw_text_free(&live->note);
    bw_feed_free(&live->unseen);
    bw_map_list_destroy(live->maps);
    free(live->first_map);
    free(live);
}

static void fail(bw_live *live, const bw_error *err)
{
    live->error = *err;
    live->failed_revision = live->pack->newest->revision;
}

static void start_match(bw_live *live, const bw_nav *nav)
{
    const bw_match_def def = { .level = live->chosen->level,
                               .nav = nav,
                               .roster = &live->roster,
                               .duration_ms = bw_minutes_to_ms(live->match_config.minutes),
                               .seed = (uint64_t)live->match_config.seed };
    bw_error err;
    bw_match_stream *stream =
        bw_match_stream_create(def, live->pack->newest, live->match_count + 1,
                               live->is_aside ? &live->unseen : live->pack->feed, &err);
    if (!stream) {
        fail(live, &err);
        return;
    }
    bw_match_stream_destroy(live->stream);
    bw_loaded_map_release(live->playing);
    live->stream = stream;
    live->playing = bw_loaded_map_hold(live->chosen);
    live->match_count++;
    live->wants_match = false;
    live->owed_ms = 0;
}

/** The chosen map's survey for the newest tables, or NULL. */
static const bw_map_survey *usable_survey(const bw_live *live)
{
    return bw_loaded_map_survey(live->chosen, live->pack->newest->tables);
}

static void catch_up(bw_live *live, const bw_map_survey *survey)
{
    live->error.message[0] = '\0';
    if (live->playing == live->chosen && (live->stream->table_revision != live->pack->newest ||
                                          bw_match_nav(live->stream->match) != survey->nav))
        bw_match_stream_retable(live->stream, live->pack->newest, survey->nav);
    if (live->wants_match)
        start_match(live, survey->nav);
    if (live->playing == live->chosen)
        bw_feed_publish(live->pack->feed, BW_FEED_PLAN, json_incref(survey->floor_plan));
}

static void take_survey(bw_live *live)
{
    const bool was_cancelled = bw_surveyor_is_cancelled(live->surveyor);
    bw_error err;
    bw_map_survey survey = end_survey(live, &err);
    if (live->surveyed == live->chosen && survey.nav &&
        bw_nav_suits(survey.nav, live->pack->newest->tables)) {
        bw_loaded_map_add_survey(live->chosen, survey);
        /* The bots point to the old graph until they are given the new one. */
        catch_up(live, &survey);
        bw_loaded_map_drop_old_surveys(live->chosen);
    } else {
        if (!survey.nav && !was_cancelled)
            fail(live, &err);
        bw_map_survey_free(&survey);
    }
    bw_loaded_map_release(live->surveyed);
}

static void start_survey(bw_live *live)
{
    live->error.message[0] = '\0';
    live->surveyed = bw_loaded_map_hold(live->chosen);
    live->surveyed_for = bw_table_revision_hold(live->pack->newest);
    live->surveyor = bw_surveyor_start(&(bw_nav_def){ .level = live->chosen->level,
                                                      .tables = live->surveyed_for->tables,
                                                      .cache_folder = live->cache_folder });
}

static void settle_roster(bw_live *live)
{
    bw_table_revision_release(live->roster_for);
    live->roster_for = bw_table_revision_hold(live->pack->newest);
}

static void follow_tables(bw_live *live)
{
    bw_text note = { 0 };
    if (bw_roster_follow(&live->roster, live->roster_for->tables, live->pack->newest->tables,
                         &note)) {
        live->match_config.bots = bw_roster_text(&live->roster, 0, &live->match_config.pool);
        live->wants_match = true;
        bw_text_free(&live->note);
        live->note = note;
    }
    settle_roster(live);
}

/** Takes the next step from what is playing towards what was chosen and saved. */
static void reconcile(bw_live *live)
{
    const bw_table_revision *newest = live->pack->newest;
    bool has_changed = false;
    if (live->roster_for != newest)
        follow_tables(live);
    if (live->surveyor && (live->surveyed != live->chosen || live->surveyed_for != newest))
        bw_surveyor_cancel(live->surveyor);
    if (live->surveyor && bw_surveyor_is_done(live->surveyor)) {
        take_survey(live);
        has_changed = true;
    }
    const bool is_behind = live->wants_match || live->stream->table_revision != newest;
    if (is_behind && live->failed_revision != newest->revision) {
        const bw_map_survey *survey = usable_survey(live);
        if (survey)
            catch_up(live, survey);
        else if (!live->surveyor)
            start_survey(live);
        has_changed = true;
    }
    if (has_changed)
        publish(live);
}

static void tick(bw_live *live)
{
    if (!bw_match_is_over(live->stream->match)) {
        bw_match_stream_step(live->stream);
    } else if (!live->wants_match) {
        live->wants_match = true;
        live->match_config.seed =
            live->match_config.seed == INT64_MAX ? 0 : live->match_config.seed + 1;
    }
}

static int32_t tick_cost_ms(const bw_live *live)
{
    return bw_match_is_over(live->stream->match) ? INTERVAL_MS : BW_TICK_MS;
}

int32_t bw_live_advance(bw_live *live, int64_t now_ms)
{
    reconcile(live);
    bw_map_list_poll(live->maps);
    const double passed_ms = (double)(now_ms - live->last_ms);
    live->last_ms = now_ms;
    if (!live->stream || live->is_paused || live->is_aside)
        return LONGEST_WAIT_MS;
    live->owed_ms = fmin(live->owed_ms + passed_ms * live->speed,
                         tick_cost_ms(live) + LONGEST_GAP_MS * live->speed);
    while (live->owed_ms >= tick_cost_ms(live) && bw_wall_ms() < now_ms + SLICE_MS) {
        live->owed_ms -= tick_cost_ms(live);
        tick(live);
    }
    bw_match_stream_publish(live->stream, now_ms, false);
    const double wait_ms = ceil((tick_cost_ms(live) - live->owed_ms) / live->speed);
    return (int32_t)fmax(0, fmin(wait_ms, LONGEST_WAIT_MS));
}

bw_reply bw_live_pace(bw_live *live, const bw_request *request)
{
    static const char *const truths[] = { "false", "true", NULL };
    const char *paused = bw_request_text(request, "paused");
    int32_t pauses = live->is_paused;
    double speed = live->speed;
    int64_t steps = 0;
    bw_error err;
    if ((paused && !bw_word_read(paused, truths, &pauses, &err)) ||
        !bw_request_number(request, "speed", BW_SLOWEST, BW_FASTEST, &speed, &err) ||
        !bw_request_whole(request, "step", 1, MOST_STEPS, &steps, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    live->is_paused = pauses || steps > 0;
    live->speed = speed;
    live->owed_ms = fmin(live->owed_ms, BW_TICK_MS);
    for (; live->stream && steps > 0; steps--)
        tick(live);
    if (live->stream && live->is_paused)
        bw_match_stream_publish(live->stream, live->last_ms, true);
    return bw_answer(json_incref(publish(live)));
}

json_t *bw_live_maps(const bw_live *live)
{
    return bw_map_list_names(live->maps);
}

bool bw_live_may_open(const bw_live *live, const char *map, bw_error *err)
{
    json_t *maps = live->first_map ? bw_live_maps(live) : NULL;
    bw_nearest nearest = { .typed = map };
    bool is_known = !maps || strcmp(map, live->first_map) == 0;
    for (size_t i = 0; i < json_array_size(maps); i++) {
        const char *name = json_string_value(json_array_get(maps, i));
        is_known |= strcmp(name, map) == 0;
        bw_nearest_offer(&nearest, name);
    }
    if (!is_known)
        bw_error_set(err, "there is no map \"%.100s\"%s", map, bw_did_you_mean(&nearest).chars);
    json_decref(maps);
    return is_known;
}

static bool read_match_config(const bw_live *live, const bw_request *request, bw_match_config *out,
                              bw_error *err)
{
    const bw_match_config *old = &live->match_config;
    const char *map = bw_request_text(request, "map");
    const char *mode = bw_request_text(request, "mode");
    const char *bots = bw_request_text(request, "bots");
    *out = (bw_match_config){ .minutes = old->minutes, .seed = old->seed };
    out->mode = mode ? bw_mode_read(mode, err) : old->mode ? old->mode : bw_modes;
    if (!out->mode || (map && !bw_live_may_open(live, map, err)) ||
        !bw_request_number(request, "minutes", BW_FEWEST_MINUTES, BW_MOST_MINUTES, &out->minutes,
                           err) ||
        !bw_request_whole(request, "seed", 0, INT64_MAX, &out->seed, err))
        return false;
    if (!bots)
        bots = old->bots && out->mode == old->mode ? old->bots : bw_roster_usual(out->mode);
    out->bots = bw_pool_string(&out->pool, bots);
    out->map = bw_pool_string(&out->pool, map ? map : old->map);
    return true;
}

/* The map is read afresh, since its file may have been edited. One that was not keeps its survey.
 */
static bw_loaded_map *open_map(const bw_live *live, const bw_match_config *match_config,
                               bw_error *err)
{
    bw_loaded_map *loaded_map =
        bw_loaded_map_open(live->library, match_config->map, match_config->mode, err);
    bw_loaded_map *const known[] = { live->chosen, live->playing };
    for (int i = 0; loaded_map && i < BW_COUNT(known); i++) {
        if (bw_loaded_map_is_same(known[i], loaded_map)) {
            bw_loaded_map_release(loaded_map);
            return bw_loaded_map_hold(known[i]);
        }
    }
    return loaded_map;
}

/* Asking only for a mode moves to a map that suits it. */
static bw_loaded_map *find_map(const bw_live *live, const bw_request *request,
                               bw_match_config *match_config, bw_error *err)
{
    bw_loaded_map *loaded_map = open_map(live, match_config, err);
    bw_error lacking;
    if (!loaded_map || bw_request_text(request, "map") ||
        bw_level_is_complete(loaded_map->level, &lacking))
        return loaded_map;
    bw_loaded_map_release(loaded_map);
    match_config->map = match_config->mode->usual_map;
    return open_map(live, match_config, err);
}

/** Has the pack follow to that map and mode, if the roster can play there. */
static bw_reply move_pack(bw_pack *pack, const bw_loaded_map *loaded_map, const bw_roster *roster)
{
    const char *map = bw_map_name(loaded_map->map);
    const char *mode = loaded_map->level->mode->name;
    const bool stays = pack->newest && strcmp(map, pack->def.map) == 0 && mode == pack->def.mode;
    bw_reload loaded = bw_pack_load(pack, map, mode);
    const bw_match_def def = { .tables =
                                   stays && !loaded.tables ? pack->newest->tables : loaded.tables,
                               .level = loaded_map->level,
                               .roster = roster };
    bw_reply reply = bw_answer(NULL);
    bw_error err;
    if (!def.tables || (loaded.diagnostics.errors > 0 && !stays && !bw_match_check(&def, &err)))
        reply = bw_refuse_for(BW_CONFLICT, &loaded.diagnostics);
    else if (!bw_match_check(&def, &err))
        reply = bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    /* A preset that was made a moment ago may be known to this load and not yet to the watcher. */
    if (reply.status == BW_OK && loaded.tables &&
        (!stays || loaded.tables->store->fingerprint != pack->newest->tables->store->fingerprint)) {
        bw_pack_move(pack, map, mode, &loaded);
    } else {
        bw_reload_free(&loaded);
        bw_tables_destroy(loaded.tables);
    }
    return reply;
}

bw_reply bw_live_choose(bw_live *live, bw_request *request)
{
    bw_match_config match_config;
    bw_roster roster;
    bw_error err;
    bw_loaded_map *loaded_map =
        read_match_config(live, request, &match_config, &err) &&
                bw_roster_parse_for(match_config.bots, match_config.mode, &roster, &err)
            ? find_map(live, request, &match_config, &err)
            : NULL;
    const bw_reply reply = loaded_map ? move_pack(live->pack, loaded_map, &roster)
                                      : bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    if (!loaded_map || reply.status != BW_OK) {
        bw_loaded_map_release(loaded_map);
        bw_pool_free(&match_config.pool);
        return reply;
    }
    if (!live->first_map) {
        live->first_map = bw_copy_string(match_config.map);
        live->maps = bw_map_list_create(live->library, live->pack->feed, match_config.map);
    }
    bw_map_list_refresh(live->maps, match_config.mode);
    settle_roster(live);
    bw_text_free(&live->note);
    bw_pool_free(&live->match_config.pool);
    bw_loaded_map_release(live->chosen);
    live->match_config = match_config;
    live->roster = roster;
    live->chosen = loaded_map;
    live->wants_match = true;
    live->failed_revision = 0;
    reconcile(live);
    return bw_answer(json_incref(publish(live)));
}

/** What is NULL or empty stays as it is. */
static bool try_choice(bw_live *live, const char *map, const char *mode, const char *bots)
{
    const char *const choices[][2] = { { "map", map }, { "mode", mode }, { "bots", bots } };
    bw_request request = { 0 };
    for (int i = 0; i < BW_COUNT(choices); i++)
        if (choices[i][1] && *choices[i][1])
            bw_request_add(&request, choices[i][0], choices[i][1]);
    const bw_reply reply = bw_live_choose(live, &request);
    json_decref(reply.body);
    bw_request_free(&request);
    return reply.status == BW_OK;
}

void bw_live_choose_for_pack(bw_live *live)
{
    bw_table_revision *held = bw_table_revision_hold(live->pack->newest);
    const bw_pack_info *info = &held->tables->pack;
    const char *list = info->maps;
    bw_span first = { "", 0 };
    bw_list_next(&list, BW_TEXT_NAMES, &first);
    bw_pool pool = { 0 };
    follow_tables(live);
    bool is_chosen = try_choice(live, bw_pool_substring(&pool, first.start, (size_t)first.length),
                                info->mode, info->bots) ||
                     try_choice(live, NULL, NULL, NULL);
    /* The map that was playing may have belonged to the other pack. */
    json_t *maps = bw_live_maps(live);
    for (size_t i = 0; !is_chosen && i < json_array_size(maps); i++)
        is_chosen = try_choice(live, json_string_value(json_array_get(maps, i)), NULL, NULL);
    json_decref(maps);
    bw_pool_free(&pool);
    bw_table_revision_release(held);
}

int64_t bw_live_new_match_id(bw_live *live)
{
    return ++live->match_count;
}

void bw_live_step_aside(bw_live *live)
{
    live->is_aside = true;
    if (live->stream)
        bw_match_stream_redirect(live->stream, &live->unseen, live->stream->id);
}

void bw_live_follow(bw_live *live, const char *map, const char *mode)
{
    const bool stays = bw_compare_folded(map, bw_map_name(live->chosen->map)) == 0;
    if (!stays || strcmp(mode, live->match_config.mode->name) != 0)
        try_choice(live, stays ? live->match_config.map : map, mode, NULL);
}

void bw_live_resume(bw_live *live)
{
    live->is_aside = false;
    if (live->stream)
        bw_match_stream_redirect(live->stream, live->pack->feed, bw_live_new_match_id(live));
}

const bw_match_config *bw_live_match_config(const bw_live *live)
{
    return &live->match_config;
}

const bw_roster *bw_live_roster(const bw_live *live)
{
    return &live->roster;
}

bw_match *bw_live_match(const bw_live *live)
{
    return live->stream && !live->is_aside ? live->stream->match : NULL;
}
