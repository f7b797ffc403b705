/* What a mode adds to the rules. Any hook may be NULL, but for `judge` in a mode with rounds and
 * `team_score` in one without. */
#ifndef BW_GAME_MODES_RULES_H
#define BW_GAME_MODES_RULES_H

#include <stddef.h>

#include "game/game.h"

struct bw_player;

typedef struct bw_mode_rules {
    size_t state_size; /**< The game keeps this much for the mode, zeroed, as `mode_state`. */
    void (*start)(bw_game *game);
    /** At the end of each frame. */
    void (*step)(bw_game *game);
    /** After each move of a living player. */
    void (*touch)(bw_game *game, struct bw_player *player);
    /** These two are for what an enemy does. */
    void (*hurt)(bw_game *game, int32_t attacker, int32_t victim);
    void (*kill)(bw_game *game, int32_t killer, int32_t victim);
    /** The player loses what it carries for the mode, which falls there or else goes home. */
    void (*let_go)(bw_game *game, const struct bw_player *player, bool goes_home);
    /** The seat has been given up, or has changed sides. */
    void (*leave)(bw_game *game, int32_t seat);
    /** The mover has just moved. */
    void (*carry)(bw_game *game, int32_t mover);
    bool (*is_near_base)(const bw_game *game, int32_t seat, bw_vec3 origin, float distance);
    int32_t (*team_score)(const bw_game *game, bw_team team);
    /** Each frame of a round, in a mode that has them: ends it if it is decided. `fallen` of the
     * players have just been eliminated. */
    void (*judge)(bw_game *game, int32_t fallen);
    /** A weapon has hit an objective that is solid. `attacker` may be BW_NONE. */
    void (*strike)(bw_game *game, int32_t objective, int32_t attacker, int32_t damage);
} bw_mode_rules;

#define BW_MODE_RULES(word, rules, ...) extern const bw_mode_rules bw_##rules##_rules;
BW_MODES(BW_MODE_RULES) /* NOLINT(readability-redundant-declaration) */

/** Calls the hook of the game's mode, if it has one. */
#define BW_MODE_HOOK(hook, game, ...) \
    ((game)->mode_rules->hook ? (game)->mode_rules->hook(game, __VA_ARGS__) : (void)0)

#endif
