/* What the bots say: characters' remarks, and news for their teams. It allocates nothing once
 * created, and has its own random numbers. */
#ifndef BW_MATCH_CHATTER_H
#define BW_MATCH_CHATTER_H

#include "brain/bot.h"

typedef struct bw_chatter bw_chatter;

/** The lines said lately. A host keeps it from one level to the next. Starts zeroed. */
typedef struct bw_chat_memory {
    int64_t now_ms;
    int32_t next;
    struct {
        uint64_t line; /**< A hash. */
        int64_t said_ms;
    } said[1024];
} bw_chat_memory;

typedef struct bw_chatter_def {
    const char *map; /**< Borrowed, as is `memory`. */
    bw_chat_memory *memory;
    uint64_t seed;
    const char *(*name_of)(void *context, int32_t seat);
    /** The text comes from packs and players, so it must be made safe for where it goes. */
    void (*say)(void *context, int32_t seat, bool is_for_team, const char *text);
    void *context;
} bw_chatter_def;

/** One bot, in the present frame. */
typedef struct bw_talker {
    int32_t seat;
    const bw_character *character; /**< NULL for a plain preset, which only gives news. */
    const bw_self *self;           /**< NULL while it is not in play, and so has nothing to fear. */
    bw_outlook outlook;
    bool has_listeners; /**< There is a person on its team. */
} bw_talker;

bw_chatter *bw_chatter_create(const bw_chatter_def *def);
void bw_chatter_destroy(bw_chatter *chatter); /**< Accepts NULL. */

/** Once a frame, before the turns. All are borrowed until the next call. */
void bw_chatter_watch(bw_chatter *chatter, const bw_tables *tables, const bw_level *level,
                      const bw_snapshot *world, int32_t elapsed_ms);
/** Something has happened to the bot that the snapshot does not show. `other` may be BW_NONE. */
void bw_chatter_prompt(bw_chatter *chatter, int32_t seat, bw_occasion occasion, int32_t other);
/** Whoever had the seat has gone. */
void bw_chatter_vacate(bw_chatter *chatter, int32_t seat);
/** Lets the bot speak. True while it is typing, when its hands should do nothing else. */
bool bw_chatter_turn(bw_chatter *chatter, const bw_talker *talker);

#endif
