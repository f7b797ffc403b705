/* Our own rules as a game module. It only translates between `game` and the engine: `view` shows
 * the game to the unmodified client, and `lobby` runs the server round it. */
#ifndef BW_PLUGIN_OWN_OWN_H
#define BW_PLUGIN_OWN_OWN_H

#include "game/game.h"
#include "plugin/engine.h"

typedef struct bw_own bw_own;

typedef struct bw_own_def {
    const bw_tables *tables; /**< Borrowed until it is destroyed or given others. */
    const bw_level *level;   /**< Borrowed. */
    int32_t time_ms;         /**< The engine's. */
    uint64_t seed;
    bool is_restart;
    bw_sink sink; /**< Also hears the game's events; `take` may be NULL. */
} bw_own_def;

/** Does what a game module does when the engine starts it. */
bw_own *bw_own_create(const bw_own_def *def);
void bw_own_destroy(bw_own *own); /**< Accepts NULL, and makes no calls to the engine. */
/** Answers any other call of the engine. */
intptr_t bw_own_call(bw_own *own, int call, const int arguments[BW_CALL_ARGUMENTS]);

/** Between frames, while the old tables are alive. The lines of `news` go on every screen. */
void bw_own_retable(bw_own *own, const bw_tables *tables, const char *news);

/** A client's seat in it is its slot. */
bw_game *bw_own_game(const bw_own *own);
const bw_engine_data *bw_own_data(const bw_own *own);
uint64_t bw_own_clients(const bw_own *own);
/** A bot's command for the next frame. */
void bw_own_drive(bw_own *own, int32_t slot, const bw_command *command);
/** The next frame shows it. False if too many are waiting already. */
bool bw_own_order(bw_own *own, bw_order order);

#endif
