#include "studio/http/feed.h"

#include <string.h>

#include "studio/http/request.h"

/* To the page, a keyframe is a `still`. */
static const char *const names[BW_FEED_TOPICS] = { "play",   "plan",    "match",   "still",
                                                   "tables", "history", "remarks", "tally",
                                                   "study",  "result",  "game",    "maps" };

void bw_feed_publish(bw_feed *feed, bw_feed_topic topic, json_t *value)
{
    feed->numbers[topic] += !json_equal(feed->latest[topic], value);
    json_decref(feed->latest[topic]);
    feed->latest[topic] = value;
}

json_t *bw_feed_latest(const bw_feed *feed, bw_feed_topic topic)
{
    return feed->latest[topic] ? json_incref(feed->latest[topic]) : json_null();
}

json_t *bw_feed_state(const bw_feed *feed)
{
    json_t *state = json_object();
    for (int32_t topic = 0; topic < BW_FEED_TOPICS; topic++)
        json_object_set_new(state, names[topic], bw_feed_latest(feed, (bw_feed_topic)topic));
    return state;
}

void bw_feed_free(bw_feed *feed)
{
    for (int32_t topic = 0; topic < BW_FEED_TOPICS; topic++)
        json_decref(feed->latest[topic]);
    *feed = (bw_feed){ 0 };
}

bool bw_reader_has_news(const bw_reader *reader, const bw_feed *feed)
{
    return reader->sent < reader->text.length ||
           memcmp(reader->seen, feed->numbers, sizeof reader->seen) != 0;
}

static bool is_unseen(const bw_reader *reader, const bw_feed *feed, int32_t topic)
{
    return reader->seen[topic] != feed->numbers[topic];
}

/* What keyframes depend on always comes first. The rest take turns. */
static int32_t next_topic(bw_reader *reader, const bw_feed *feed)
{
    for (int32_t topic = 0; topic < BW_FEED_KEYFRAME; topic++)
        if (is_unseen(reader, feed, topic))
            return topic;
    while (!is_unseen(reader, feed, reader->turn))
        reader->turn = (reader->turn + 1) % BW_FEED_TOPICS;
    const int32_t topic = reader->turn;
    reader->turn = (topic + 1) % BW_FEED_TOPICS;
    return topic;
}

static void load_event(bw_reader *reader, const bw_feed *feed)
{
    const int32_t topic = next_topic(reader, feed);
    reader->seen[topic] = feed->numbers[topic];
    reader->text.length = reader->sent = 0;
    bw_text_format(&reader->text, "event: %s\ndata: ", names[topic]);
    bw_json_append(&reader->text, feed->latest[topic]);
    bw_text_format(&reader->text, "\n\n");
}

size_t bw_reader_read(bw_reader *reader, const bw_feed *feed, char *out, size_t room)
{
    size_t filled = 0;
    while (filled < room && bw_reader_has_news(reader, feed)) {
        if (reader->sent == reader->text.length)
            load_event(reader, feed);
        const size_t left = (size_t)(reader->text.length - reader->sent);
        const size_t size = left < room - filled ? left : room - filled;
        memcpy(out + filled, reader->text.chars + reader->sent, size);
        reader->sent += (int32_t)size;
        filled += size;
    }
    return filled;
}

void bw_reader_keep_alive(bw_reader *reader)
{
    if (reader->sent < reader->text.length)
        return;
    reader->text.length = reader->sent = 0;
    bw_text_format(&reader->text, ":\n\n");
}

void bw_reader_free(bw_reader *reader)
{
    bw_text_free(&reader->text);
}
