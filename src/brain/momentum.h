/* Decision momentum: one way of not dithering, for enemies, weapons, items and goals alike. */
#ifndef BW_BRAIN_MOMENTUM_H
#define BW_BRAIN_MOMENTUM_H

#include "base/scalar.h"
#include "tables/schema/skill.h"

typedef struct bw_momentum_rule {
    float bonus;
    bw_growth growth;
    int32_t lock_ms;
} bw_momentum_rule;

/** The settings of `item`, `enemy`, `weapon` or `goal`. */
#define BW_MOMENTUM_RULE(skill, kind)                                           \
    ((bw_momentum_rule){ (skill).momentum.kind, (skill).momentum.kind##_growth, \
                         (skill).momentum.kind##_lock_ms })

/** Starts zeroed. */
typedef struct bw_momentum {
    bool holds; /**< There is a choice, and it has not been seen through. */
    int32_t choice;
    int32_t since_ms;
    int32_t changes; /**< Of mind, since one was last seen through. */
} bw_momentum;

/** What to multiply the merit of an option by: 1, or more for the present choice. While that is
 * locked, so much that only having no merit at all will shift it. */
float bw_momentum_factor(const bw_momentum *momentum, bw_momentum_rule rule, int32_t option,
                         int32_t time_ms);
void bw_momentum_choose(bw_momentum *momentum, int32_t option, int32_t time_ms);

/** The choice has been seen through, or no longer exists. */
static inline void bw_momentum_finish(bw_momentum *momentum)
{
    *momentum = (bw_momentum){ 0 };
}

#endif
