/* A bot's recent decisions, kept so that it can be asked about them afterwards. */
#ifndef BW_BRAIN_JOURNAL_H
#define BW_BRAIN_JOURNAL_H

#include "brain/weapon_choice.h"

enum { BW_JOURNAL_ENTRIES = 24, BW_JOURNAL_CANDIDATES = 12, BW_JOURNAL_NAME = 24 };

/** A change of weapon. Names are copied, because the tables may have been reloaded since. */
typedef struct bw_weapon_entry {
    int32_t time_ms;
    int32_t seat; /**< The enemy, or BW_NONE when it was only getting ready. */
    float distance, health;
    int32_t count; /**< Best first. */
    struct {
        char name[BW_JOURNAL_NAME];
        bw_weapon_sum sum;
    } candidates[BW_JOURNAL_CANDIDATES];
} bw_weapon_entry;

typedef struct bw_journal {
    bw_weapon_entry weapons[BW_JOURNAL_ENTRIES];
    int32_t weapon_count; /**< Ever written; the newest is last, modulo BW_JOURNAL_ENTRIES. */
} bw_journal;

bw_weapon_entry bw_journal_entry(const bw_bot *bot, const bw_weighing *weighing);

#endif
