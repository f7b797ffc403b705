/* One bot. It does no I/O, has no globals and allocates nothing while thinking. */
#ifndef BW_BRAIN_BOT_H
#define BW_BRAIN_BOT_H

#include "game/frame.h"
#include "nav/nav.h"

typedef struct bw_bot bw_bot;

/** The pointers are borrowed until the bot is destroyed or given others. */
typedef struct bw_bot_def {
    const bw_tables *tables;
    const bw_level *level;
    const bw_nav *nav;
    bw_skill skill;      /**< From `tables`. */
    uint64_t seed;       /**< Equal seeds and frames give equal commands. */
    float adapted_level; /**< For a preset that adapts: the level that it had reached, or 0. */
} bw_bot_def;

bw_bot *bw_bot_create(const bw_bot_def *def);
void bw_bot_destroy(bw_bot *bot); /**< Accepts NULL. */

/** Hands over reloaded tables, with their skill and graph, between two frames. The old tables must
 * still be alive. The bot keeps what it has learned. */
void bw_bot_retable(bw_bot *bot, const bw_tables *tables, const bw_skill *skill, const bw_nav *nav);

/** Its preset, as it has adapted. */
const bw_skill *bw_bot_skill(const bw_bot *bot);
/** The level that it has adapted to, or else the one that its preset is most like. */
float bw_bot_level(const bw_bot *bot);
/** The same, as a yardstick for others: 0 if a handicap makes it weaker than its level. */
float bw_bot_known_level(const bw_bot *bot);

bw_command bw_bot_think(bw_bot *bot, const bw_frame *frame);
/** The same for up to BW_MAX_PLAYERS bots, each with its own frame, and with the same results. They
 * take each step of thought together, which keeps that step's code in the processor's cache. */
void bw_bots_think(bw_bot *const *bots, const bw_frame *frames, int32_t count, bw_command *out);
/** In place of thinking, while it types: it keeps its eyes open, and its hands off the keys. */
bw_command bw_bot_pause(bw_bot *bot, const bw_frame *frame);

/** How things look to the bot, as of its last frame. */
typedef struct bw_outlook {
    uint64_t enemies_in_sight; /**< A bit for each seat. */
    int32_t calm_ms;           /**< Since it last saw an enemy or was hit. */
    bool can_pause;            /**< It stands on firm, dry ground, and nothing is flying at it. */
} bw_outlook;

bw_outlook bw_bot_outlook(const bw_bot *bot);

#endif
