/* The events. Each gives the whole of its topic, so nothing queues: a reader holds the one event
 * that it is part of the way through, and is next given the latest of whatever it has not seen. */
#ifndef BW_STUDIO_HTTP_FEED_H
#define BW_STUDIO_HTTP_FEED_H

#include <jansson.h>

#include "base/text.h"

/** In the order that a reader catches up in: a keyframe needs its plan and its legend. */
typedef enum bw_feed_topic {
    BW_FEED_PLAY,
    BW_FEED_PLAN,
    BW_FEED_MATCH,
    BW_FEED_KEYFRAME,
    BW_FEED_TABLES,
    BW_FEED_HISTORY,
    BW_FEED_REMARKS,
    BW_FEED_TALLY,
    BW_FEED_STUDY,
    BW_FEED_RESULT,
    BW_FEED_GAME,
    BW_FEED_MAPS,
    BW_FEED_TOPICS
} bw_feed_topic;

/** Starts zeroed. */
typedef struct bw_feed {
    json_t *latest[BW_FEED_TOPICS];
    int64_t numbers[BW_FEED_TOPICS];
} bw_feed;

/** Takes the value, which must not change from then on. One like the last is not sent again. */
void bw_feed_publish(bw_feed *feed, bw_feed_topic topic, json_t *value);
/** A new reference. */
json_t *bw_feed_latest(const bw_feed *feed, bw_feed_topic topic);
json_t *bw_feed_state(const bw_feed *feed);
void bw_feed_free(bw_feed *feed);

/** Starts zeroed. */
typedef struct bw_reader {
    int64_t seen[BW_FEED_TOPICS];
    int32_t turn; /**< The topic to look at next, so that keyframes cannot crowd out the rest. */
    bw_text text;
    int32_t sent;
} bw_reader;

bool bw_reader_has_news(const bw_reader *reader, const bw_feed *feed);
/** Copies out the next bytes of the stream, and returns how many; 0 if there is no news. */
size_t bw_reader_read(bw_reader *reader, const bw_feed *feed, char *out, size_t room);
/** Gives an idle reader something harmless, whose sending shows whether anyone is still there. */
void bw_reader_keep_alive(bw_reader *reader);
void bw_reader_free(bw_reader *reader);

#endif
