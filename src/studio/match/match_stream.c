#include "studio/match/match_stream.h"

#include <stdlib.h>

#include "base/json.h"
#include "report/floor_plan.h"

/* A keyframe's gap is a little short of a tick, so that at normal speed every tick gets one. */
enum { KEYFRAME_GAP_MS = 35, TALLY_GAP_MS = 1000, KEPT_REMARKS = 30 };

static void take_event(void *context, const bw_event *event)
{
    bw_match_stream *stream = context;
    bw_recorder_event(&stream->recorder, event);
}

static void take_remark(void *context, const bw_remark *remark)
{
    bw_match_stream *stream = context;
    if (json_array_size(stream->remarks) == KEPT_REMARKS)
        json_array_remove(stream->remarks, 0);
    json_array_append_new(stream->remarks,
                          json_pack("{s:i, s:o, s:o?}", "time", remark->time_ms, "text",
                                    bw_json_printable(remark->text), "seat",
                                    remark->seat == BW_NONE ? NULL : json_integer(remark->seat)));
    stream->has_remarks = true;
}

static void announce(const bw_match_stream *stream)
{
    const bw_match_view view = bw_match_view_of(stream->match);
    const bw_level *level = view.level;
    bw_feed_publish(stream->feed, BW_FEED_MATCH,
                    json_pack("{s:I, s:I, s:o, s:s, s:i, s:b, s:o, s:o}", "id",
                              (json_int_t)stream->id, "revision",
                              (json_int_t)stream->table_revision->revision, "map",
                              bw_json_printable(bw_map_name(level->map)), "mode", level->mode->name,
                              "duration", stream->duration_ms, "over",
                              bw_match_is_over(stream->match), "legend", bw_legend_json(&view),
                              "spots", bw_spots_json(level, stream->table_revision->tables)));
}

static json_t *tally_json(const bw_match *match)
{
    const bw_tally *tally = bw_match_tally(match);
    json_t *players = json_array();
    for (int32_t seat = 0; seat < bw_match_snapshot(match)->player_count; seat++)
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

void bw_match_stream_publish(bw_match_stream *stream, int64_t now_ms, bool at_once)
{
    if (stream->has_moved && (at_once || now_ms >= stream->next_keyframe_ms)) {
        stream->has_moved = false;
        stream->next_keyframe_ms = now_ms + KEYFRAME_GAP_MS;
        const bw_match_view view = bw_match_view_of(stream->match);
        bw_feed_publish(stream->feed, BW_FEED_KEYFRAME,
                        bw_keyframe_json(bw_recorder_capture(&stream->recorder, &view)));
    }
    if (stream->has_remarks)
        bw_feed_publish(stream->feed, BW_FEED_REMARKS, json_copy(stream->remarks));
    stream->has_remarks = false;
    if (at_once || now_ms >= stream->next_tally_ms) {
        stream->next_tally_ms = now_ms + TALLY_GAP_MS;
        bw_feed_publish(stream->feed, BW_FEED_TALLY, tally_json(stream->match));
    }
}

/* A keyframe or a tally must never be older than the legend that it is read with. */
static void publish_all(bw_match_stream *stream)
{
    stream->has_moved = true;
    announce(stream);
    bw_match_stream_publish(stream, 0, true);
}

bw_match_stream *bw_match_stream_create(bw_match_def def, bw_table_revision *table_revision,
                                        int64_t id, bw_feed *feed, bw_error *err)
{
    bw_match_stream *stream = BW_NEW(bw_match_stream, 1);
    *stream = (bw_match_stream){ .feed = feed,
                                 .table_revision = bw_table_revision_hold(table_revision),
                                 .id = id,
                                 .duration_ms = def.duration_ms,
                                 .remarks = json_array(),
                                 .has_remarks = true };
    def.tables = table_revision->tables;
    def.sink = (bw_sink){ .take = take_event, .context = stream };
    def.listener = (bw_listener){ take_remark, stream };
    if (!bw_match_create(&def, &stream->match, err)) {
        bw_match_stream_destroy(stream);
        return NULL;
    }
    publish_all(stream);
    return stream;
}

void bw_match_stream_destroy(bw_match_stream *stream)
{
    if (!stream)
        return;
    bw_match_destroy(stream->match);
    bw_table_revision_release(stream->table_revision);
    bw_recorder_free(&stream->recorder);
    json_decref(stream->remarks);
    free(stream);
}

void bw_match_stream_step(bw_match_stream *stream)
{
    bw_match_step(stream->match);
    const bw_match_view view = bw_match_view_of(stream->match);
    bw_recorder_tick(&stream->recorder, &view);
    stream->has_moved = true;
    if (bw_match_is_over(stream->match))
        publish_all(stream);
}

void bw_match_stream_retable(bw_match_stream *stream, bw_table_revision *table_revision,
                             const bw_nav *nav)
{
    bw_match_retable_on(stream->match, table_revision->tables, nav);
    bw_table_revision_release(stream->table_revision);
    stream->table_revision = bw_table_revision_hold(table_revision);
    publish_all(stream);
}
