#include "plugin/own/broadcast.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "plugin/engine.h"
#include "report/keyframe.h"
#include "tables/fingerprint.h"

enum { TALLY_GAP_MS = 1000, MOST_UNSENT_BYTES = 1024 * 1024 };

struct bw_broadcast {
    int pipe;
    bw_text unsent;
    uint64_t values; /**< The fingerprint of the tables in force. */
    bw_recorder recorder;
    json_t *remarks;
    bool has_remarks, has_new_tables; /**< Since the reader was last told. */
    int32_t seats;                    /**< In the last legend. */
    int32_t next_tally_ms;
};

bw_broadcast *bw_broadcast_create(const bw_tables *tables)
{
    const bw_engine_text path = bw_cvar("bw_live");
    if (!*path.chars)
        return NULL;
    struct stat status;
    /* For reading too, so that a reader who goes away raises no SIGPIPE. */
    const int pipe = stat(path.chars, &status) == 0 && S_ISFIFO(status.st_mode)
                         ? open(path.chars, O_RDWR | O_NONBLOCK | O_CLOEXEC)
                         : -1;
    if (pipe < 0) {
        bw_say(
            "the match is not sent to bw_live, because that is no named pipe that can be opened");
        return NULL;
    }
    bw_broadcast *broadcast = BW_NEW(bw_broadcast, 1);
    *broadcast = (bw_broadcast){ .pipe = pipe, .remarks = json_array(), .has_remarks = true };
    bw_broadcast_retable(broadcast, NULL, tables);
    /* In case the last level ended in the middle of a line. */
    bw_text_append(&broadcast->unsent, "\n", 1);
    return broadcast;
}

void bw_broadcast_destroy(bw_broadcast *broadcast)
{
    if (!broadcast)
        return;
    close(broadcast->pipe);
    bw_text_free(&broadcast->unsent);
    bw_recorder_free(&broadcast->recorder);
    json_decref(broadcast->remarks);
    free(broadcast);
}

/** Whether all has gone. */
static bool flush(bw_broadcast *broadcast)
{
    bw_text *unsent = &broadcast->unsent;
    const ssize_t sent = write(broadcast->pipe, bw_text_string(unsent), (size_t)unsent->length);
    if (sent > 0) {
        unsent->length -= (int32_t)sent;
        memmove(unsent->chars, unsent->chars + sent, (size_t)unsent->length + 1);
    }
    return unsent->length == 0;
}

/** Takes the value. */
static void send_line(bw_broadcast *broadcast, json_t *line)
{
    if (broadcast->unsent.length < MOST_UNSENT_BYTES) {
        bw_json_append(&broadcast->unsent, line);
        bw_text_append(&broadcast->unsent, "\n", 1);
    }
    json_decref(line);
    flush(broadcast);
}

void bw_broadcast_event(bw_broadcast *broadcast, const bw_event *event)
{
    if (broadcast)
        bw_recorder_event(&broadcast->recorder, event);
}

void bw_broadcast_remark(bw_broadcast *broadcast, const bw_remark *remark)
{
    if (!broadcast)
        return;
    bw_live_remarks_add(broadcast->remarks, remark);
    broadcast->has_remarks = true;
}

void bw_broadcast_frame(bw_broadcast *broadcast, const bw_match_view *match)
{
    if (!broadcast)
        return;
    json_t *line = json_pack("{s:o}", "still",
                             bw_keyframe_json(bw_recorder_capture(&broadcast->recorder, match)));
    if (!flush(broadcast)) {
        json_decref(line);
        return;
    }
    const bool has_new_legend =
        broadcast->has_new_tables || broadcast->seats != match->world->player_count;
    if (has_new_legend)
        json_object_update_new(line,
                               json_pack("{s:o, s:o}", "match", bw_live_match_json(match), "values",
                                         json_sprintf("%016" PRIx64, broadcast->values)));
    if (broadcast->has_remarks)
        json_object_set(line, "remarks", broadcast->remarks);
    if (has_new_legend || match->world->time_ms >= broadcast->next_tally_ms) {
        json_object_set_new(line, "tally", bw_live_tally_json(match));
        broadcast->next_tally_ms = match->world->time_ms + TALLY_GAP_MS;
    }
    broadcast->seats = match->world->player_count;
    broadcast->has_new_tables = broadcast->has_remarks = false;
    send_line(broadcast, line);
}

void bw_broadcast_retable(bw_broadcast *broadcast, const bw_match_view *match,
                          const bw_tables *tables)
{
    if (!broadcast)
        return;
    if (match)
        bw_recorder_tick(&broadcast->recorder, match);
    broadcast->values = bw_values_fingerprint(tables);
    broadcast->has_new_tables = true;
}

void bw_broadcast_end(bw_broadcast *broadcast, const bw_match_view *match, int32_t reloads,
                      bool is_finished)
{
    if (!broadcast)
        return;
    send_line(broadcast, json_pack("{s:o}", "result",
                                   bw_live_result_json(match, BW_NONE, reloads, is_finished)));
    bw_recorder_free(&broadcast->recorder);
    broadcast->recorder = (bw_recorder){ 0 };
    json_array_clear(broadcast->remarks);
    broadcast->has_remarks = true;
    broadcast->seats = 0;
}
