/* server/orders.yaml: which messages are orders, and what bots answer. */
#ifndef BW_MATCH_PHRASEBOOK_H
#define BW_MATCH_PHRASEBOOK_H

#include "game/frame.h"
#include "tables/game_text.h"
#include "tables/load/folder.h"

/** A phrase's kind is a bw_order_kind, or one of these, which are only answered. */
enum { BW_PHRASE_REPORT = BW_ORDER_CAMP + 1, BW_PHRASE_LEAD, BW_PHRASE_KINDS };

typedef struct bw_phrasebook {
    bw_names phrases[BW_PHRASE_KINDS], ignored;
    const char *replies[BW_PHRASE_KINDS]; /**< Each passes bw_is_info_safe, or is NULL. */
    bw_pool pool;
} bw_phrasebook;

/** Fills `out` with the entries that are sound, which may be none, and reports the others. Each
 * list or reply in a pack replaces the one before it. */
void bw_phrasebook_load(const bw_tables_def *def, bw_phrasebook *out, bw_diagnostics *diagnostics);
void bw_phrasebook_free(bw_phrasebook *book);

/** False for ordinary chat. `names` is by seat, with NULL for those who take no orders from this
 * speaker; `named` gets a bit for each that the message names. */
bool bw_phrasebook_read(const bw_phrasebook *book, const char *message,
                        const char *const names[BW_MAX_PLAYERS], int32_t *kind, uint64_t *named);

#endif
