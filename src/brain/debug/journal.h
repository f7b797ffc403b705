/* A bot's recent decisions, kept so that it can be asked about them afterwards. */
#ifndef BW_BRAIN_DEBUG_JOURNAL_H
#define BW_BRAIN_DEBUG_JOURNAL_H

#include "brain/combat/weapon_choice.h"
#include "brain/planning/goal.h"

/** How many of the newest decisions a list shows. */
enum { BW_LISTED_DECISIONS = 16 };
/** More changes of weapon are kept, since they can be searched for one weapon. */
enum { BW_JOURNAL_ENTRIES = 64, BW_JOURNAL_CANDIDATES = 12, BW_JOURNAL_NAME = 24 };

/** A change of weapon. Names are copied, because the tables may have been reloaded since. */
typedef struct bw_weapon_entry {
    int32_t time_ms;
    int32_t seat; /**< The enemy, or BW_NONE when it was only getting ready. */
    float distance, health;
    int32_t count; /**< Best first. */
    struct {
        char name[BW_JOURNAL_NAME];
        bw_weapon_score score;
    } candidates[BW_JOURNAL_CANDIDATES];
} bw_weapon_entry;

typedef struct bw_enemy_entry {
    int32_t time_ms;
    int32_t seat; /**< Or BW_NONE, and then the rest means nothing. */
    float distance, health;
    bool in_view;
} bw_enemy_entry;

typedef struct bw_goal_entry {
    int32_t time_ms;
    bw_goal_kind kind;
    int32_t index;
    int32_t health, armour; /**< The bot's own. */
} bw_goal_entry;

typedef struct bw_journal {
    bw_weapon_entry weapons[BW_JOURNAL_ENTRIES];
    bw_enemy_entry enemies[BW_LISTED_DECISIONS];
    bw_goal_entry goals[BW_LISTED_DECISIONS];
    /** Ever written; the newest is last, modulo the size of its ring. */
    int32_t weapon_count, enemy_count, goal_count;
} bw_journal;

/** The first change of weapon that is still kept, of `count` ever written. */
static inline int32_t bw_journal_oldest(int32_t count)
{
    return count > BW_JOURNAL_ENTRIES ? count - BW_JOURNAL_ENTRIES : 0;
}

/** Writes down the enemy and the goal, if they have changed. */
void bw_journal_note(bw_bot *bot);
bw_weapon_entry bw_journal_entry(const bw_bot *bot, const bw_weapon_scores *scores);

#endif
