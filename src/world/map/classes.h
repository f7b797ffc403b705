/* The entity classes that the game knows. Private to this folder. */
#ifndef BW_WORLD_MAP_CLASSES_H
#define BW_WORLD_MAP_CLASSES_H

#include "base/text.h"

typedef enum bw_role {
    BW_ROLE_MARKER, /**< Does nothing, but can be aimed at. */
    BW_ROLE_LOCATION,
    BW_ROLE_CORNER,
    BW_ROLE_SPAWN,
    BW_ROLE_ITEM,
    BW_ROLE_FLAG, /**< Or any other objective. */
    BW_ROLE_TRIGGER,
    BW_ROLE_MOVER,
    BW_ROLE_RELAY,
    BW_ROLE_COUNT
} bw_role;

typedef struct bw_class {
    const char *name;
    bw_role role;
    int kind; /**< A bw_team, bw_trigger_kind, bw_mover_kind or bw_relay_kind, as the role has it.
               */
    const char *const *keys; /**< Those it reads beyond the common ones, ending with NULL. */
    bool first_only;         /**< Of a team's spawn point. */
    bool is_for_one_mode;    /**< A spawn point that counts where it is the mode's `spawn_class`. */
    bool is_obelisk;
    const char *weapon_item; /**< Of a shooter. */
} bw_class;

/** NULL for a class that the game discards. */
const bw_class *bw_class_named(const char *classname);
void bw_class_offer_all(bw_nearest *nearest);

static inline bool bw_class_has_boxes(const bw_class *class)
{
    return class->role == BW_ROLE_TRIGGER || class->role == BW_ROLE_MOVER;
}
/** The runes and the hook, which a server leaves out unless asked for them. */
bool bw_class_is_optional(const char *classname);

#endif
