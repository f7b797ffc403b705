/* Elo ratings from duels, by the Bradley-Terry model. Each death is a point to the other side:
 * between neighbouring levels the better preset wins nearly every duel, so wins alone would give
 * ratings that grow with the length of the run. */
#ifndef BW_LAB_STATS_RATING_H
#define BW_LAB_STATS_RATING_H

#include <stdbool.h>
#include <stdint.h>

enum { BW_MAX_RATED = 32, BW_ANCHOR_ELO = 1500 };

#define BW_ELO_PER_LOG_ODDS 173.71779276130073 /* 400 / ln 10 */

/** One side's account of a pairing. Two duels on one seed, with the seats swapped, are one
 * observation: the points within them come in streaks. */
typedef struct bw_pairing {
    int64_t pairs;
    double points, squares, products; /**< Sums over pairs; a product is with the other side's. */
} bw_pairing;

typedef struct bw_crosstable {
    int32_t count;
    bw_pairing of[BW_MAX_RATED][BW_MAX_RATED];
} bw_crosstable;

/** An Elo figure and its 95% interval; always finite. */
typedef struct bw_elo {
    double elo, low, high;
} bw_elo;

typedef struct bw_rating_fit {
    int32_t count;
    double strength[BW_MAX_RATED]; /**< In log odds. */
    /** Of a against b, with the imagined points that keep a whitewash finite. */
    double points[BW_MAX_RATED][BW_MAX_RATED];
    double dispersion; /**< How pairs vary, over how independent points would. */
} bw_rating_fit;

void bw_crosstable_add(bw_crosstable *table, int32_t a, int32_t b, double to_a, double to_b);

/** One who has not played gets a middling rating with a wide interval. */
void bw_rating_fit_to(const bw_crosstable *table, bw_rating_fit *out);
/** On the scale where `anchor`, or for BW_NONE the mean of all, is BW_ANCHOR_ELO. */
bw_elo bw_rating_of(const bw_rating_fit *fit, int32_t player, int32_t anchor);
/** Whether the 95% interval of their difference leaves out zero. */
bool bw_ratings_differ(const bw_rating_fit *fit, int32_t a, int32_t b);

#endif
