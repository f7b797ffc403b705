#include "studio/match/match_stream.h"

#include <stdlib.h>

#include "base/json.h"
#include "report/live_json.h"

/* A keyframe's gap is a little short of a tick, so that at normal speed every tick gets one. */
enum { KEYFRAME_GAP_MS = 35, TALLY_GAP_MS = 1000 };

static void take_event(void *context, const bw_event *event)
{
    bw_match_stream *stream = context;
    bw_recorder_event(&stream->recorder, event);
}

static void take_remark(void *context, const bw_remark *remark)
{
    bw_match_stream *stream = context;
    bw_live_remarks_add(stream->remarks, remark);
    stream->has_remarks = true;
}

static void announce(const bw_match_stream *stream)
{
    const bw_match_view view = bw_match_view_of(stream->match);
    json_t *match = bw_live_match_json(&view);
    json_object_update_new(
        match, json_pack("{s:I, s:I, s:i, s:b}", "id", (json_int_t)stream->id, "revision",
                         (json_int_t)stream->table_revision->revision, "duration",
                         stream->duration_ms, "over", bw_match_is_over(stream->match)));
    bw_feed_publish(stream->feed, BW_FEED_MATCH, match);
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
        const bw_match_view view = bw_match_view_of(stream->match);
        bw_feed_publish(stream->feed, BW_FEED_TALLY, bw_live_tally_json(&view));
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
                                 .seed = (int64_t)def.seed,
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
    if (!bw_match_is_over(stream->match))
        return;
    publish_all(stream);
    json_t *result = bw_live_result_json(&view, stream->seed, stream->reloads, true);
    json_object_set_new(result, "id", json_integer(stream->id));
    bw_feed_publish(stream->feed, BW_FEED_RESULT, result);
}

void bw_match_stream_redirect(bw_match_stream *stream, bw_feed *feed, int64_t id)
{
    stream->feed = feed;
    stream->id = id;
    stream->has_remarks = true;
    publish_all(stream);
}

void bw_match_stream_retable(bw_match_stream *stream, bw_table_revision *table_revision,
                             const bw_nav *nav)
{
    bw_match_retable_on(stream->match, table_revision->tables, nav);
    stream->reloads++;
    bw_table_revision_release(stream->table_revision);
    stream->table_revision = bw_table_revision_hold(table_revision);
    publish_all(stream);
}
