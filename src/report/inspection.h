/* What `brainworks map` finds out about a map, and its drawing. */
#ifndef BW_REPORT_INSPECTION_H
#define BW_REPORT_INSPECTION_H

#include "base/text.h"
#include "nav/nav.h"
#include "world/physics/recording.h"

typedef struct bw_verified {
    const char *path;
    bw_agreement agreement;
} bw_verified;

/** All that was learnt of one map. */
typedef struct bw_inspection {
    const bw_tables *tables;
    const bw_level *level;
    const char *mode;     /**< As --mode spells it. */
    const bw_nav *nav;    /**< NULL if the survey failed, and then bots reach nothing. */
    double build_seconds; /**< Processor time to survey, or to read the cache. */
    BW_LIST(bw_verified) recordings;
} bw_inspection;

static inline bool bw_spot_is_flag(const bw_spot *spot)
{
    return bw_starts_with(spot->classname, "team_") ||
           bw_starts_with(spot->classname, "domination_");
}

/** The index of the item that lies at a spot; BW_NONE for a flag, a gift or an unknown class. */
static inline int32_t bw_inspection_item(const bw_inspection *found, int32_t spot)
{
    const bw_spot *place = &found->level->spots[spot];
    return place->gift ? BW_NONE : bw_tables_item_for(found->tables, place->classname);
}

/** Writes the navigation graph and the items as an SVG file. */
BW_MUST_CHECK bool bw_inspection_draw(const bw_inspection *found, const char *path, bw_error *err);

#endif
