/* One file of data/weapons. No code knows a weapon by name: these properties are all there is. */
#ifndef BW_TABLES_WEAPON_H
#define BW_TABLES_WEAPON_H

#include "tables/field.h"

typedef enum bw_weapon_kind { BW_MELEE, BW_INSTANT, BW_PROJECTILE } bw_weapon_kind;
typedef enum bw_guidance_kind { BW_UNGUIDED, BW_HOMING, BW_SEEKER } bw_guidance_kind;
typedef enum bw_spread_shape { BW_SPREAD_CENTRED, BW_SPREAD_SQUARE } bw_spread_shape;

/** The most that any amount of health, armour, damage or ammo may be set to. */
enum { BW_MAX_AMOUNT = 1000000 };

/** Combat zones: looking up, level or down, at a close, mid, far or distant target. */
enum { BW_ZONE_PITCHES = 3, BW_ZONE_DISTANCES = 4 };

typedef struct bw_weapon {
    const char *name; /**< The file's name; first in every named record. */
    bw_weapon_kind kind;
    int32_t damage; /**< Of each pellet. */
    int32_t reload_ms;
    float range; /**< Of a melee or instant weapon, from the muzzle. */
    int32_t pellets;
    float spread; /**< Degrees to either side. */
    bw_spread_shape spread_shape;
    int32_t pierce; /**< Players one instant shot can harm. */
    struct {
        float start, end, keeps;
    } falloff;

    float speed;
    float speed_spread; /**< Each projectile's speed is off by up to this either way. */
    float gravity;
    float loft;   /**< Added to the z of the unit aim, which is then made unit again. */
    float bounce; /**< Share of speed kept; 0 bursts on the first wall. */
    int32_t fuse_ms;
    int32_t head_start_ms;
    bool sticks;
    int32_t arm_ms, stuck_life_ms, trip_ms;
    float proximity;
    int32_t cling_ms;   /**< The fuse of one that has stuck to a player. */
    float cling_growth; /**< Each further one on that player widens the blast by this factor. */

    bw_guidance_kind guidance;
    struct {
        float turn_rate; /**< Degrees a second. */
        float cone;      /**< Degrees to either side. */
        float range;
    } steering;
    struct {
        float least_space, most_space;
        float growth, relief; /**< Of the space demanded, in units a second. */
        int32_t interval_ms;
    } seeking;

    int32_t splash_damage;
    float splash_radius;
    float knockback;   /**< Share of the usual push. */
    float self_damage; /**< Share of the damage that its owner takes. */

    int32_t ammo_per_shot; /**< 0 needs no ammo. */
    int32_t max_ammo;
    bool starting; /**< Players spawn with it. */
    int32_t starting_ammo;
    bool drops;       /**< Left behind by a player who dies holding it. */
    int32_t replaces; /**< The weapon whose items now give this one, or BW_NONE. */

    /** What bots expect before they have tried it; BW_AUTO is worked out from the above. */
    float hit_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    float fire_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    /** By zone, the weapon that a rate was written for, if a later file has changed it since. */
    const struct bw_weapon *hit_basis[BW_ZONE_PITCHES * BW_ZONE_DISTANCES];
    const struct bw_weapon *fire_basis[BW_ZONE_PITCHES * BW_ZONE_DISTANCES];
    int32_t seed_weight_ms;
    float aim_lag; /**< A factor on how far a bot's eye lags. */
} bw_weapon;

/** The share of its damage that a shot keeps at that distance from the muzzle. */
float bw_falloff(const bw_weapon *weapon, float distance);
/** The ammo of a player whom ai_debug gives the weapon, or takes it back from. */
int32_t bw_supplied_ammo(const bw_weapon *weapon, bool given);

extern const bw_schema bw_weapon_schema;

#endif
