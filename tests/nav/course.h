/* Pieces of map for the hall. Courses run from its spawn points in the west to an armour. */
#ifndef BW_TESTS_NAV_COURSE_H
#define BW_TESTS_NAV_COURSE_H

#include "../brain/bots.h"

#define ARMOUR(x, y, z) "- { classname: item_armor_body, origin: [" #x ", " #y ", " #z "] }\n"
#define PLATEAU(height) "- box: [[512, -512, 0], [1024, 512, " #height "]]\n"
#define WALL "- box: [[0, -512, 0], [32, 512, 768]]\n"
#define DOORWAY WALL "- cut: [[0, -64, 0], [32, 64, 128]]\n"
#define CHASM(end) "- cut: [[0, -512, -1000], [" #end ", 512, 0]]\n"
#define DEATH_BELOW                                                                          \
    "- { classname: trigger_hurt, dmg: 1000, boxes: [{ box: [[0, -512, -1000], [1024, 512, " \
    "-500]] }] }\n"

#define LIFT(keys)                                 \
    "- { classname: func_plat, height: 300, " keys \
    "boxes: [{ box: [[384, -64, 284], [512, 64, 308]] }] }\n"
#define LOCKED_DOOR                                                                               \
    "- { classname: func_door, targetname: it, wait: 5, angle: -1, boxes: [{ box: [[8, -64, 0], " \
    "[24, 64, 128]] }] }\n"
#define BUTTON(keys, low, high)                                                                    \
    "- { classname: func_button, target: it, angle: 90, " keys "boxes: [{ box: [[-200, 496, " #low \
    "], [-150, 512, " #high "]] }] }\n"

/** Plays until somebody picks something up, and returns whether they did in time. */
static inline bool fetches_within(int32_t seconds)
{
    const int32_t deadline_ms = stage.world->time_ms + 1000 * seconds;
    while (count_of(BW_EVENT_PICKUP) == 0 && stage.world->time_ms < deadline_ms)
        act(BW_TICK_MS);
    return count_of(BW_EVENT_PICKUP) > 0;
}

#endif
