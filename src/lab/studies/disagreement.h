/* Whether a comparison's answer is another one on one of its maps, or for other players. */
#ifndef BW_LAB_STUDIES_DISAGREEMENT_H
#define BW_LAB_STUDIES_DISAGREEMENT_H

#include "lab/studies/comparison.h"

/** Each pair is a figure of the part and one of the whole; NULL unless they surely disagree. */
typedef struct bw_disagreement {
    const bw_reading *top, *whole_top;       /**< The weapon with most kills after the change. */
    const bw_reading *change, *whole_change; /**< What the change did most differently. */
    bool is_suspected;                       /**< More matches might show another. */
} bw_disagreement;

/** `part` is one of `parts` that are asked about. Both have been judged. */
bw_disagreement bw_disagreement_of(const bw_comparison *whole, const bw_comparison *part,
                                   int32_t parts);

static inline bool bw_disagrees(const bw_disagreement *found)
{
    return found->top || found->change;
}

/** Adds a sentence for each. `where` starts it, as `On kaos2` does, and `elsewhere` names the
 * whole. */
void bw_disagreement_explain(const bw_disagreement *found, const char *where, const char *elsewhere,
                             json_t *sentences);
/** Adds a sentence for each weapon that changed otherwise for the weak bots than for the strong. */
void bw_strengths_explain(const bw_comparison *comparison, json_t *sentences);

/** Whether two changes have opposite directions, or one is small beside the other. */
bool bw_changes_are_unlike(double a, double b, double margin, const bw_lab *lab);

#endif
