/* Who plays: a preset and a name for each seat. */
#ifndef BW_MATCH_ROSTER_H
#define BW_MATCH_ROSTER_H

#include "base/units.h"
#include "game/frame.h"

#define BW_USUAL_MAP "crucible"
#define BW_USUAL_MINUTES "10"

/* The length of a match that a user may ask for. */
#define BW_FEWEST_MINUTES 0.001
#define BW_MOST_MINUTES (7 * 24 * 60)

/** Rounded to whole ticks. */
static inline int32_t bw_minutes_to_ms(double minutes)
{
    return (int32_t)lround(minutes * BW_MINUTE_MS / BW_TICK_MS) * BW_TICK_MS;
}

enum { BW_MAX_SKILL_NAME = 255 };

typedef struct bw_roster {
    char skills[BW_MAX_PLAYERS][BW_MAX_SKILL_NAME + 1];
    bw_team teams[BW_MAX_PLAYERS]; /**< BW_TEAM_NONE leaves it to the host. */
    int32_t count;
} bw_roster;

/** Reads `pro,novice`, `average:8` or a mix; or two such lists, red and blue, with a `/` between.
 * Whether the presets exist is not checked here. */
BW_MUST_CHECK bool bw_roster_parse(const char *text, bw_roster *out, bw_error *err);
/** Likewise, and the roster must suit the mode. */
BW_MUST_CHECK bool bw_roster_parse_for(const char *text, const bw_mode *mode, bw_roster *out,
                                       bw_error *err);
/** The same bots, each moved along by so many seats. */
void bw_roster_move_along(const bw_roster *roster, int64_t seats, bw_roster *out);
/** Who plays when the user does not say. */
const char *bw_roster_usual(const bw_mode *mode);
/** What each seat's bot is called; no two alike. `skills` are as bw_tables_skill names them. */
void bw_name_seats(const bw_tables *tables, const char *const *skills, int32_t count, bw_pool *pool,
                   const char **names);

#endif
