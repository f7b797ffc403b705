/* The outcomes of an unfinished search, kept on disk. A search decides by its outcomes alone, so
 * when it is run again it asks for the same matches, and reaches the same place without playing. */
#ifndef BW_LAB_JOURNAL_H
#define BW_LAB_JOURNAL_H

#include "lab/outcome.h"

typedef struct bw_journal bw_journal;

/** `question` tells it from other searches. A journal that cannot be read or written is empty, and
 * keeps nothing: it only ever saves time. */
bw_journal *bw_journal_open(const char *cache_folder, uint64_t question);
void bw_journal_close(bw_journal *journal, bool deletes); /**< Accepts NULL. */

/** The matches that earlier runs left. */
int32_t bw_journal_count(const bw_journal *journal);
/** Whether there is anything on disk for another run to go on from. */
bool bw_journal_is_kept(const bw_journal *journal);
/** Fills in an outcome from bw_outcome_make, if that very match was played before. */
bool bw_journal_recall(const bw_journal *journal, const bw_fixture *fixture, bw_outcome *out);
void bw_journal_add(bw_journal *journal, const bw_fixture *fixture, const bw_outcome *outcome);

#endif
