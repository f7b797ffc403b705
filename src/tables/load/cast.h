/* Who the bots are: the lists of names and models, and the checks that characters and pack.yaml
 * need of a finished table set. */
#ifndef BW_TABLES_LOAD_CAST_H
#define BW_TABLES_LOAD_CAST_H

#include "tables/load/snapshot.h"

/** Fills in the set's `names` and `models`. An entry that will not do is left out, with a warning.
 */
void bw_cast_read_lists(const bw_table_snapshot *snapshot, bw_tables *tables,
                        bw_diagnostics *diagnostics);
void bw_cast_check(const bw_tables *tables, bw_diagnostics *diagnostics);

/** Reads pack.yaml alone, so that it can say which map and mode to load the tables for. Mistakes
 * are left for that load to report. The texts are in `pool`. */
bw_pack_info bw_pack_info_load(const bw_tables_def *def, bw_pool *pool);

#endif
