/* The game's state as a bot's frame, and a bot's command as the engine's. It makes no calls to the
 * engine, and allocates nothing after its creation. */
#ifndef BW_PLUGIN_RELAY_MIRROR_H
#define BW_PLUGIN_RELAY_MIRROR_H

#include "game/frame.h"
#include "plugin/layout.h"

typedef struct bw_mirror bw_mirror;

typedef struct bw_mirror_def {
    const bw_tables *tables; /**< Borrowed until the mirror is destroyed or given others. */
    const bw_level *level;   /**< Borrowed. */
    /** A file of data/games, which is copied; NULL means `openarena`. */
    const char *numbering;
    /** Told, once for each setting and value, when the game is seen to contradict the tables. The
     * message is a sentence without a line end. */
    void (*warn)(void *context, const char *message);
    void *context;
} bw_mirror_def;

bw_mirror *bw_mirror_create(const bw_mirror_def *def);
void bw_mirror_destroy(bw_mirror *mirror); /**< Accepts NULL. */
/** Between two updates. The old tables must be alive during the call, and the level must be of the
 * same map and mode. */
void bw_mirror_retable(bw_mirror *mirror, const bw_tables *tables, const bw_level *level);
/** The level as the game has set it out: a spot has the class of the game's item there, or an empty
 * one. The pointer lasts as long as the mirror. */
const bw_level *bw_mirror_level(const bw_mirror *mirror);

/** Call once for each frame of the game, before the bots think. `seats` has a bit for each client
 * that has entered the game, `time_ms` is that of the game's last frame, and `start_ms` that of the
 * level's start, both on the engine's clock. True if the level's items have changed. */
bool bw_mirror_update(bw_mirror *mirror, const bw_engine_data *data, uint64_t seats,
                      int32_t time_ms, int32_t start_ms);
/** The next update shows it. False if too many are waiting already. */
bool bw_mirror_order(bw_mirror *mirror, bw_order order);
/** The only team that may take a flag, as the game has announced; or BW_TEAM_NONE. */
void bw_mirror_set_attackers(bw_mirror *mirror, bw_team team);
/** The frame of one of those seats; valid until the next call. */
bw_frame bw_mirror_frame(bw_mirror *mirror, const bw_engine_data *data, int32_t seat);
const bw_snapshot *bw_mirror_snapshot(const bw_mirror *mirror);
/** `time_ms` is that of the frame to come. */
bw_engine_command bw_mirror_command(const bw_mirror *mirror, const bw_engine_data *data,
                                    int32_t seat, const bw_command *command, int32_t time_ms);

bool bw_mirror_has_weapon(const bw_mirror *mirror, int32_t weapon);
/** Writes the weapon into a living player's record, full of ammo; or else takes it away, but for
 * what players spawn with. */
void bw_mirror_supply(bw_mirror *mirror, const bw_engine_data *data, int32_t seat, int32_t weapon,
                      bool given);

#endif
