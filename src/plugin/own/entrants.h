/* Everyone who has played in a match. Slots change hands, but results and replays need seats that
 * do not, so this shows the game with one seat for each entrant. */
#ifndef BW_PLUGIN_OWN_ENTRANTS_H
#define BW_PLUGIN_OWN_ENTRANTS_H

#include "base/memory.h"
#include "plugin/identity.h"
#include "plugin/own/state.h"

/** A player on one team. One who comes back under the same name is the same entrant. */
typedef struct bw_entrant {
    char name[BW_LONGEST_WORD + 1]; /**< Without colour codes. */
    char skill[BW_LONGEST_WORD + 1];
    bool is_person;
    bw_team team;
    int32_t slot; /**< BW_NONE while it is away. */
    int32_t played_ms;
} bw_entrant;

/** Starts zeroed but for `start_ms`. */
typedef struct bw_entrants {
    int32_t start_ms; /**< On the game's clock; this one's starts there. */
    bw_entrant seats[BW_MAX_PLAYERS];
    int32_t count;
    /** Has only what tallies, commentary and replays read. Its sounds and orders are empty. */
    bw_snapshot world;
    bw_player_view players[BW_MAX_PLAYERS];
    bw_flag flags[2];
    bw_objective_view objectives[BW_MAX_OBJECTIVES];
    BW_LIST(bw_missile) missiles;
} bw_entrants;

/** Notes that the client in this slot is playing. `skill` is NULL for a person. False if it is new,
 * and every seat has been given out. */
bool bw_entrants_admit(bw_entrants *entrants, int32_t slot, const bw_client *client,
                       const char *skill);
void bw_entrants_release(bw_entrants *entrants, int32_t slot);
/** Changes slots into seats. False if the event is about someone who has none. */
bool bw_entrants_translate(const bw_entrants *entrants, bw_event *event);
/** Brings `world` up to date with a frame of the game's. */
void bw_entrants_watch(bw_entrants *entrants, const bw_level *level, const bw_snapshot *game);
void bw_entrants_free(bw_entrants *entrants);

#endif
