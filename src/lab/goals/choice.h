/* Which settings a search changes when the user names none, and what it expects of them. */
#ifndef BW_LAB_GOALS_CHOICE_H
#define BW_LAB_GOALS_CHOICE_H

#include "lab/stats/response.h"

/** Appends those that bear on the figure and are not there yet, up to BW_MAX_PARAMETERS in all.
 * Returns the new count. */
int32_t bw_choose_settings(const bw_tables *tables, const bw_objective *figure, bw_pool *pool,
                           bw_parameter *settings, int32_t count);
bw_prior bw_expected_effect(const bw_tables *tables, const bw_parameter *setting,
                            const bw_objective *figure);

#endif
