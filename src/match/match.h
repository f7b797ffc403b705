/* A match: bots in an arena, and its tally. Matches may share tables, a level and a graph between
 * threads. */
#ifndef BW_MATCH_MATCH_H
#define BW_MATCH_MATCH_H

#include "brain/debug/debug.h"
#include "game/game.h"
#include "match/commentator.h"
#include "match/roster.h"
#include "match/view.h"
#include "nav/nav.h"

typedef struct bw_match bw_match;

/** A taste that some bots have on top of their presets', until the tables change. */
typedef struct bw_added_taste {
    uint64_t seats;    /**< One bit for each; zero for nobody. */
    float missiles;    /**< Multiplies taste.missiles. */
    const char *likes; /**< Borrowed. A weapon that they use whenever they can, or NULL. */
} bw_added_taste;

typedef struct bw_match_def {
    const bw_tables *tables;  /**< Borrowed until the match is destroyed or given others. */
    const bw_level *level;    /**< Borrowed. */
    const bw_nav *nav;        /**< Borrowed. If NULL or unsuited, the match builds its own. */
    const char *cache_folder; /**< Borrowed, for the graphs it builds; may be NULL. */
    const bw_roster *roster;  /**< Read only while creating. */
    int32_t duration_ms;
    uint64_t seed;
    bw_sink sink;         /**< Hears each event after the tally has. */
    bw_listener listener; /**< It hears the commentator, and the characters' chat. */
    bw_added_taste taste;
} bw_match_def;

/** Fails on an unknown preset or a missing flag. It needs no graph. */
BW_MUST_CHECK bool bw_match_check(const bw_match_def *def, bw_error *err);
/** Makes that check before any time is spent on a graph. */
BW_MUST_CHECK bool bw_match_create(const bw_match_def *def, bw_match **out, bw_error *err);
void bw_match_destroy(bw_match *match); /**< Accepts NULL. */

/** Time and any overtime are up, or someone has won. */
bool bw_match_is_over(const bw_match *match);
/** Every bot thinks about the same snapshot, and then the arena plays one tick. */
void bw_match_step(bw_match *match);

/** Whether bw_match_retable would have to survey the map again, which can take seconds. */
bool bw_match_needs_survey(const bw_match *match, const bw_tables *tables);
/** Swaps in other tables between ticks; the old ones must be alive during the call. A bot whose
 * preset is gone plays on as it last was. On failure nothing has changed. */
BW_MUST_CHECK bool bw_match_retable(bw_match *match, const bw_tables *tables, bw_error *err);
/** Likewise for a host that does its own surveys: `nav` suits the tables, and is borrowed. */
void bw_match_retable_on(bw_match *match, const bw_tables *tables, const bw_nav *nav);

/** The match as ai_debug needs it; good until its tables change. */
void bw_match_debug_host(bw_match *match, bw_debug_host *out);

/** As bw_game_team_score. */
int32_t bw_match_team_score(const bw_match *match, bw_team team);

const bw_snapshot *bw_match_snapshot(const bw_match *match);
const bw_tally *bw_match_tally(const bw_match *match);
const bw_level *bw_match_level(const bw_match *match);
/** These two last until the tables change. */
const bw_tables *bw_match_tables(const bw_match *match);
const bw_nav *bw_match_nav(const bw_match *match);
const bw_bot *bw_match_bot(const bw_match *match, int32_t seat);
/** Good until the next step. */
bw_match_view bw_match_view_of(const bw_match *match);
/** What the seat's bot is called; good until the tables change. */
const char *bw_match_name(const bw_match *match, int32_t seat);
/** The name of the preset or character that plays in the seat. */
const char *bw_match_skill(const bw_match *match, int32_t seat);

#endif
