#include "report/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "report/packed.h"

enum { KEYFRAME_MS = 2 * BW_TICK_MS, FIRST_STANDING_MS = 500, MOST_STANDINGS = 400 };

struct bw_replay {
    bw_recorder recorder;
    bw_keyframe last;
    int32_t last_ms;
    bw_text keyframes;
    int32_t room; /**< Bytes. */
    json_t *remarks;
    json_t *standings; /**< Each is the time, the two teams' scores, and every player's. */
    int32_t standing_ms;
};

bw_replay *bw_replay_create(int32_t most_bytes)
{
    bw_replay *replay = BW_NEW(bw_replay, 1);
    replay->last_ms = BW_NONE;
    replay->room = most_bytes;
    replay->remarks = json_array();
    replay->standings = json_array();
    replay->standing_ms = FIRST_STANDING_MS;
    return replay;
}

void bw_replay_destroy(bw_replay *replay)
{
    if (!replay)
        return;
    bw_recorder_free(&replay->recorder);
    for (int32_t part = 0; part < BW_KEYFRAME_PARTS; part++)
        free(replay->last.parts[part].items);
    bw_text_free(&replay->keyframes);
    json_decref(replay->remarks);
    json_decref(replay->standings);
    free(replay);
}

void bw_replay_event(bw_replay *replay, const bw_event *event)
{
    if (replay->room > 0)
        bw_recorder_event(&replay->recorder, event);
}

void bw_replay_remark(bw_replay *replay, const bw_remark *remark)
{
    if (replay->room <= 0)
        return;
    replay->room -= (int32_t)(strlen(remark->text) + sizeof "{'time':1000000,'text':''},");
    json_array_append_new(replay->remarks, json_pack("{s:i, s:o}", "time", remark->time_ms, "text",
                                                     bw_json_printable(remark->text)));
}

/* A part is its length, and then how each number differs from the one that had its place in the
 * last keyframe. Most differ by little, and so take one character. */
static void pack_part(bw_text *out, const bw_numbers *now, bw_numbers *last)
{
    bw_pack_number(out, now->count);
    for (int32_t i = 0; i < now->count; i++)
        bw_pack_number(out, now->items[i] - (i < last->count ? last->items[i] : 0));
    last->count = 0;
    for (int32_t i = 0; i < now->count; i++)
        BW_PUSH(*last, now->items[i]);
}

static void keep_keyframe(bw_replay *replay, const bw_match_view *match)
{
    const int32_t time_ms = match->world->time_ms;
    if (replay->room <= 0 || time_ms == replay->last_ms)
        return;
    const bw_keyframe *keyframe = bw_recorder_capture(&replay->recorder, match);
    const int32_t start = replay->keyframes.length;
    for (int32_t part = 0; part < BW_KEYFRAME_PARTS; part++)
        pack_part(&replay->keyframes, &keyframe->parts[part], &replay->last.parts[part]);
    replay->room -= replay->keyframes.length - start;
    replay->last_ms = time_ms;
}

static void keep_standing(bw_replay *replay, const bw_match_view *match)
{
    const bw_snapshot *world = match->world;
    json_t *row = json_pack("[i, i, i]", world->time_ms, match->team_scores[BW_TEAM_RED],
                            match->team_scores[BW_TEAM_BLUE]);
    for (int32_t seat = 0; seat < world->player_count; seat++)
        json_array_append_new(row, json_integer(world->players[seat].score));
    json_array_append_new(replay->standings, row);
}

static void thin_standings(bw_replay *replay)
{
    for (size_t i = 1; i < json_array_size(replay->standings); i++)
        json_array_remove(replay->standings, i);
    replay->standing_ms *= 2;
}

void bw_replay_tick(bw_replay *replay, const bw_match_view *match)
{
    const int32_t time_ms = match->world->time_ms;
    if (time_ms % KEYFRAME_MS == 0 || replay->last_ms == BW_NONE)
        keep_keyframe(replay, match);
    else
        bw_recorder_tick(&replay->recorder, match);
    if (time_ms % replay->standing_ms == 0)
        keep_standing(replay, match);
    if (json_array_size(replay->standings) > MOST_STANDINGS)
        thin_standings(replay);
}

void bw_replay_settle(bw_replay *replay, const bw_match_view *match)
{
    bw_recorder_tick(&replay->recorder, match);
}

json_t *bw_replay_finish(bw_replay *replay, const bw_match_view *match)
{
    keep_keyframe(replay, match);
    if (match->world->time_ms % replay->standing_ms != 0)
        keep_standing(replay, match);
    return json_pack("{s:o, s:s, s:O, s:O}", "legend", bw_legend_json(match), "stills",
                     bw_text_string(&replay->keyframes), "remarks", replay->remarks, "standings",
                     replay->standings);
}
