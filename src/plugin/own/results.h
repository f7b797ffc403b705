/* The results of the matches played under our own rules. Each is added, as a line of JSON, to the
 * file that the cvar bw_results names: as soon as it is decided, or when the level ends first. */
#ifndef BW_PLUGIN_OWN_RESULTS_H
#define BW_PLUGIN_OWN_RESULTS_H

#include "game/event.h"
#include "tables/tables.h"

struct bw_host;
typedef struct bw_results bw_results;

/** NULL unless bw_results names a file. Every function below accepts NULL. Borrows `host`. */
bw_results *bw_results_create(const struct bw_host *host);
void bw_results_destroy(bw_results *results); /**< Makes no calls to the engine. */
/** A replay is drawn on the survey's floor plan, so it needs one even without bots. */
bool bw_results_need_survey(const bw_results *results);

/** For the game's sink; `context` is the results. */
void bw_results_event(void *context, const bw_event *event);
/** After each of the game's frames. */
void bw_results_frame(bw_results *results);
/** Before the client leaves the slot. */
void bw_results_leave(bw_results *results, int32_t slot);
/** Before the game is given these tables, while the old ones are alive. */
void bw_results_retable(bw_results *results, const bw_tables *tables);
/** The level is ending. */
void bw_results_close(bw_results *results);

#endif
