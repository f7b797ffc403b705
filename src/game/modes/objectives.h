/* What the modes that are played over the level's objectives share. A level has all of its mode's
 * objectives or none, and every hook must bear with none. */
#ifndef BW_GAME_MODES_OBJECTIVES_H
#define BW_GAME_MODES_OBJECTIVES_H

#include "game/state.h"

/* These three are hooks. */
void bw_objectives_start(bw_game *game);
/** Keeps those that are at home on their spots, which may ride movers. */
void bw_objectives_follow_spots(bw_game *game);
int32_t bw_objectives_team_score(const bw_game *game, bw_team team);

/** Whether the player is near enough to pick up an item that lay there. */
bool bw_reaches(const bw_game *game, const bw_player *player, bw_vec3 origin);
/** Gives the point to the player's team, if this touch does that. */
bool bw_point_claim(bw_game *game, int32_t objective, const bw_player *player);
/** Tells of a deed. The team is the actor's, if there is one. */
void bw_objective_tell(const bw_game *game, bw_deed deed, int32_t objective, int32_t actor,
                       int32_t amount);
/** `actor` may be BW_NONE. */
void bw_objective_score(bw_game *game, int32_t objective, bw_team team, int32_t actor,
                        int32_t amount);
/** Whether either of the two is near enough to the objective for a kill to defend it. */
bool bw_is_fight_near(const bw_game *game, int32_t objective, int32_t killer, int32_t victim);

#endif
