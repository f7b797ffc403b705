/* Accuracy: how well each weapon has done in each zone, on top of what was expected of it. */
#ifndef BW_BRAIN_COMBAT_ACCURACY_H
#define BW_BRAIN_COMBAT_ACCURACY_H

#include "brain/bot.h"
#include "brain/combat/zones.h"

/** The size of a buffer. When it is full, the oldest shot counts as a miss. */
enum { BW_SHOTS_IN_FLIGHT = 32 };

/** All in seconds, so that a slow shot counts as much as the many quick ones of the same time. */
typedef struct bw_evidence {
    float seed;
    float tried, succeeded;
} bw_evidence;

typedef struct bw_weapon_record {
    bw_evidence hits[BW_ZONES];   /**< Firing, and the share of it that landed. */
    bw_evidence firing[BW_ZONES]; /**< Aiming, and the reload time of the shots fired. */
    bw_evidence prefire; /**< What was expected to land of shots at places, and what did. */
    float reach;
    /** Damage and ammo a second, at each reference distance: see bw_update_damage_rates. */
    struct {
        float damage[BW_ZONE_DISTANCES], ammo[BW_ZONE_DISTANCES];
        bool is_current;
    } per_second;
} bw_weapon_record;

/** A shot whose outcome is not yet known. */
typedef struct bw_pending_shot {
    int32_t weapon, seat;
    int32_t due_ms;
    bw_situation situation;
    float expected; /**< Of a shot at a place, the share that should land; otherwise 0. */
} bw_pending_shot;

typedef struct bw_experience {
    bw_weapon_record *records; /**< By weapon. */
    bw_pending_shot pending[BW_SHOTS_IN_FLIGHT];
    int32_t pending_count;
    int32_t hits; /**< The count of hit beeps when last looked at. */
    int32_t faded_ms;
} bw_experience;

typedef struct bw_rates {
    float hit, fire;
    float learned; /**< How much of `hit` is the bot's own experience, and not the seed. */
} bw_rates;

/** Takes seeds from the bot's tables, and keeps what was learned under `old`, unless that is NULL.
 */
void bw_experience_bind(bw_bot *bot, const bw_tables *old);
/** Works out the seeds, after that and whenever the skill changes. */
void bw_experience_reseed(bw_bot *bot);
/** The seconds of evidence that the weapon's seeds count for. */
float bw_seed_weight(const bw_bot *bot, int32_t weapon);
bw_rates bw_experience_rates(const bw_bot *bot, int32_t weapon, const bw_situation *situation);
/** How the weapon's shots at places have done, against what was expected of them. */
float bw_prefire_luck(const bw_bot *bot, int32_t weapon);

void bw_experience_note_aim(bw_bot *bot);
void bw_experience_note_shot(bw_bot *bot, int32_t weapon);
void bw_experience_note_burst(bw_bot *bot, int32_t weapon, bw_vec3 origin);
/** After a frame's shots and bursts: scores those whose outcome is now known. */
void bw_experience_settle(bw_bot *bot);
/** Lets old evidence count for less, so that bad luck never rules a weapon out for good. */
void bw_experience_fade(bw_bot *bot);

#endif
