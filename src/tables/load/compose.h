/* What follows from a weapon's properties taken together. */
#ifndef BW_TABLES_LOAD_COMPOSE_H
#define BW_TABLES_LOAD_COMPOSE_H

#include "tables/load/draft.h"
#include "tables/schema/weapon.h"

/** Hands each replaced weapon's items to its replacement. Comes before bw_draft_disable. */
void bw_draft_replace(bw_draft *draft);
/** Refuses properties that no one weapon can have together, and weapons past BW_MAX_PROJECTILES. */
void bw_draft_check_weapons(const bw_draft *draft);

#endif
