/* Telling whether two table sets make the same game. */
#ifndef BW_TABLES_FINGERPRINT_H
#define BW_TABLES_FINGERPRINT_H

#include "tables/tables.h"

/** Of the values of the weapons, the items and the rules, whichever files give them. What only the
 * bots go by is left out. */
uint64_t bw_rules_fingerprint(const bw_tables *tables);
/** Of every value but those of pack.yaml, which only describe a pack. */
uint64_t bw_values_fingerprint(const bw_tables *tables);

#endif
