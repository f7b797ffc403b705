/* What `ai_debug` can do to a bot. Zeroed, it does nothing. */
#ifndef BW_BRAIN_DEBUG_OVERRIDES_H
#define BW_BRAIN_DEBUG_OVERRIDES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum bw_switch {
    BW_SWITCH_SIGHT,
    BW_SWITCH_HEARING,
    BW_SWITCH_ENEMY_CHOICE,  /**< Off, it has no enemy. */
    BW_SWITCH_WEAPON_CHOICE, /**< Off, it keeps what is in its hand. */
    BW_SWITCH_LEARNING,
    BW_SWITCH_ITEMS, /**< Off, it fetches none. */
    BW_SWITCH_GOALS, /**< Off, it keeps the goal it has. */
    BW_SWITCH_VIEW,  /**< Off, it does not turn. */
    BW_SWITCH_AIM_ERROR,
    BW_SWITCH_TRIGGER,
    BW_SWITCH_STRAFING,
    BW_SWITCH_DODGING,
    BW_SWITCH_MOVEMENT,
    BW_SWITCH_COUNT
} bw_switch;

typedef struct bw_overrides {
    uint32_t off; /**< A bit for each switch. */
    bool forces_weapon;
    int32_t weapon;
} bw_overrides;

#endif
