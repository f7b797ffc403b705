/* data/chat.yaml: when bots speak, and what any of them tells its team. */
#ifndef BW_TABLES_SCHEMA_CHAT_H
#define BW_TABLES_SCHEMA_CHAT_H

#include "tables/schema/character.h"

/** What a bot tells its team. The earlier is the more pressing. */
typedef enum bw_news {
    BW_NEWS_CARRIER_HURT,
    BW_NEWS_HAS_FLAG,
    BW_NEWS_ENEMY_CARRIER,
    BW_NEWS_ENEMY_POWERUP,
    BW_NEWS_HAS_POWERUP,
    BW_NEWS_COUNT
} bw_news;

typedef struct bw_chat {
    float chance[BW_OCCASION_COUNT];
    int32_t own_rest_ms, shared_rest_ms, repeat_after_ms, stale_after_ms, calm_for_ms;
    float typing_speed;
    struct {
        int32_t rest_ms;
        float hurt_below;
        const char *lines[BW_NEWS_COUNT];
    } team;
} bw_chat;

extern const bw_schema bw_chat_schema;

#endif
