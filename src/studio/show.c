#include "studio/show.h"

#include <stdlib.h>

#include "base/json.h"
#include "report/floor_plan.h"

/* A still's gap is a little short of a tick, so that at normal speed every tick gets one. */
enum { STILL_GAP_MS = 35, TALLY_GAP_MS = 1000, KEPT_REMARKS = 30 };

static void take_event(void *context, const bw_event *event)
{
    bw_show *show = context;
    bw_camera_event(&show->camera, event);
}

static void hear(void *context, const bw_remark *remark)
{
    bw_show *show = context;
    if (json_array_size(show->remarks) == KEPT_REMARKS)
        json_array_remove(show->remarks, 0);
    json_array_append_new(show->remarks,
                          json_pack("{s:i, s:o, s:o?}", "time", remark->time_ms, "text",
                                    bw_json_printable(remark->text), "seat",
                                    remark->seat == BW_NONE ? NULL : json_integer(remark->seat)));
    show->has_remarks = true;
}

static void announce(const bw_show *show)
{
    const bw_level *level = bw_match_level(show->match);
    bw_feed_publish(show->feed, BW_FEED_MATCH,
                    json_pack("{s:I, s:I, s:o, s:s, s:i, s:b, s:o, s:o}", "id",
                              (json_int_t)show->id, "revision",
                              (json_int_t)show->table_revision->revision, "map",
                              bw_json_printable(bw_map_name(level->map)), "mode", level->mode->name,
                              "duration", show->duration_ms, "over", bw_match_is_over(show->match),
                              "legend", bw_legend_json(show->match), "spots",
                              bw_spots_json(level, show->table_revision->tables)));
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

void bw_show_tell(bw_show *show, int64_t now_ms, bool at_once)
{
    if (show->has_moved && (at_once || now_ms >= show->next_still_ms)) {
        show->has_moved = false;
        show->next_still_ms = now_ms + STILL_GAP_MS;
        bw_feed_publish(show->feed, BW_FEED_STILL,
                        bw_still_json(bw_camera_shoot(&show->camera, show->match)));
    }
    if (show->has_remarks)
        bw_feed_publish(show->feed, BW_FEED_REMARKS, json_copy(show->remarks));
    show->has_remarks = false;
    if (at_once || now_ms >= show->next_tally_ms) {
        show->next_tally_ms = now_ms + TALLY_GAP_MS;
        bw_feed_publish(show->feed, BW_FEED_TALLY, tally_json(show->match));
    }
}

/* A still or a tally must never be older than the legend that it is read with. */
static void tell_afresh(bw_show *show)
{
    show->has_moved = true;
    announce(show);
    bw_show_tell(show, 0, true);
}

bw_show *bw_show_create(bw_match_def def, bw_table_revision *table_revision, int64_t id,
                        bw_feed *feed, bw_error *err)
{
    bw_show *show = BW_NEW(bw_show, 1);
    *show = (bw_show){ .feed = feed,
                       .table_revision = bw_table_revision_hold(table_revision),
                       .id = id,
                       .duration_ms = def.duration_ms,
                       .remarks = json_array(),
                       .has_remarks = true };
    def.tables = table_revision->tables;
    def.sink = (bw_sink){ .take = take_event, .context = show };
    def.listener = (bw_listener){ hear, show };
    if (!bw_match_create(&def, &show->match, err)) {
        bw_show_destroy(show);
        return NULL;
    }
    tell_afresh(show);
    return show;
}

void bw_show_destroy(bw_show *show)
{
    if (!show)
        return;
    bw_match_destroy(show->match);
    bw_table_revision_release(show->table_revision);
    bw_camera_free(&show->camera);
    json_decref(show->remarks);
    free(show);
}

void bw_show_step(bw_show *show)
{
    bw_match_step(show->match);
    bw_camera_tick(&show->camera, show->match);
    show->has_moved = true;
    if (bw_match_is_over(show->match))
        tell_afresh(show);
}

void bw_show_retable(bw_show *show, bw_table_revision *table_revision, const bw_nav *nav)
{
    bw_match_retable_on(show->match, table_revision->tables, nav);
    bw_table_revision_release(show->table_revision);
    show->table_revision = bw_table_revision_hold(table_revision);
    tell_afresh(show);
}
