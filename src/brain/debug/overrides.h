/* What `ai_debug` can do to a bot. Zeroed, it does nothing. */
#ifndef BW_BRAIN_DEBUG_OVERRIDES_H
#define BW_BRAIN_DEBUG_OVERRIDES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum bw_engine {
    BW_ENGINE_SIGHT,
    BW_ENGINE_HEARING,
    BW_ENGINE_ENEMY_CHOICE,  /**< Off, it has no enemy. */
    BW_ENGINE_WEAPON_CHOICE, /**< Off, it keeps what is in its hand. */
    BW_ENGINE_LEARNING,
    BW_ENGINE_ITEMS, /**< Off, it fetches none. */
    BW_ENGINE_GOALS, /**< Off, it keeps the goal it has. */
    BW_ENGINE_VIEW,  /**< Off, it does not turn. */
    BW_ENGINE_AIM_ERROR,
    BW_ENGINE_TRIGGER,
    BW_ENGINE_STRAFING,
    BW_ENGINE_DODGING,
    BW_ENGINE_MOVEMENT,
    BW_ENGINE_COUNT
} bw_engine;

typedef struct bw_overrides {
    uint32_t off; /**< A bit for each engine. */
    bool forces_weapon;
    int32_t weapon;
} bw_overrides;

#endif
