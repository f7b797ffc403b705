/* What follows from a weapon's properties taken together. */
#ifndef BW_TABLES_COMPOSE_H
#define BW_TABLES_COMPOSE_H

#include "tables/draft.h"
#include "tables/weapon.h"

/** Hands each replaced weapon's items to its replacement. Comes before bw_draft_disable. */
void bw_draft_replace(bw_draft *draft);
/** Refuses properties that no one weapon can have together. */
void bw_draft_check_weapons(const bw_draft *draft);
/** Fills in `hit_basis` and `fire_basis`, from `pool`, for the weapon made from `record`. */
void bw_draft_recall_bases(const bw_draft_record *record, bw_pool *pool, bw_weapon *weapon);

#endif
