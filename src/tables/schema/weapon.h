/* One file of data/weapons. No code knows a weapon by name: these properties are all there is. */
#ifndef BW_TABLES_SCHEMA_WEAPON_H
#define BW_TABLES_SCHEMA_WEAPON_H

#include "tables/schema/rules.h"

typedef enum bw_weapon_kind { BW_MELEE, BW_INSTANT, BW_PROJECTILE } bw_weapon_kind;
typedef enum bw_guidance_kind { BW_UNGUIDED, BW_HOMING, BW_SEEKER } bw_guidance_kind;
typedef enum bw_spread_shape {
    BW_SPREAD_CENTRED,
    BW_SPREAD_SQUARE,
    BW_SPREAD_RINGS
} bw_spread_shape;

/** What the game's client can draw, by its own numbers. */
typedef enum bw_look {
    BW_LIKE_AUTO,
    BW_LIKE_GAUNTLET,
    BW_LIKE_MACHINEGUN,
    BW_LIKE_SHOTGUN,
    BW_LIKE_GRENADE,
    BW_LIKE_ROCKET,
    BW_LIKE_LIGHTNING,
    BW_LIKE_RAILGUN,
    BW_LIKE_PLASMA,
    BW_LIKE_BFG,
    BW_LIKE_HOOK,
    BW_LIKE_NAILGUN,
    BW_LIKE_MINES,
    BW_LIKE_CHAINGUN,
    BW_LOOKS
} bw_look;

/** The word for each; ends with NULL. */
extern const char *const bw_look_names[];

/** The most that any amount of health, armour, damage or ammo may be set to. */
enum { BW_MAX_AMOUNT = 1000000 };

/** The most projectiles that one player may be able to have out at once, from all weapons together.
 */
enum { BW_MAX_PROJECTILES = 30000 };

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
    /** Of BW_SPREAD_RINGS. The sizes are shares of the spread; `inner` may be BW_AUTO. */
    struct {
        int32_t rings;
        float inner, jitter;
    } pattern;
    int32_t lower_ms, raise_ms; /**< See bw_lower_ms and bw_raise_ms. */
    int32_t pierce;             /**< Players one instant shot can harm. */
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

    float pull; /**< The speed at which a hook draws in its owner; 0 if it is no hook. */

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
        bool opens_doors;
    } seeking;

    int32_t splash_damage;
    float splash_radius;
    float knockback;      /**< Share of the usual push. */
    float self_knockback; /**< The same for its owner, or BW_AUTO. */
    float self_damage;    /**< Share of the damage that its owner takes. */

    int32_t ammo_per_shot; /**< 0 needs no ammo. */
    int32_t max_ammo;
    struct {
        int32_t amount, interval_ms, limit;
    } refill;      /**< For the holder of a rune that refills. */
    bool starting; /**< Players spawn with it. */
    bool in_hand;  /**< Rather than another starting weapon. */
    int32_t starting_ammo;
    bool drops;       /**< Left behind by a player who dies holding it. */
    int32_t replaces; /**< The weapon whose items now give this one, or BW_NONE. */
    bw_look look;

    /** What bots expect before they have tried it; BW_AUTO is worked out from the above. */
    float hit_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    float fire_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    /** Rates seen in play, which correct the worked-out ones; BW_AUTO where there are none. */
    float measured_hit_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    float measured_fire_rate[BW_ZONE_PITCHES][BW_ZONE_DISTANCES];
    /** The weapon as it was then: every property that a rate is worked out from. */
    struct {
        bw_weapon_kind kind_was;
        int32_t damage_was, reload_was_ms, pellets_was, fuse_was_ms, splash_damage_was;
        float range_was, spread_was, speed_was, gravity_was, bounce_was, splash_radius_was;
        bw_spread_shape spread_shape_was;
        bool sticks_was;
        bw_guidance_kind guidance_was;
        float turn_rate_was, cone_was, steering_range_was;
    } measured_when;
    int32_t seed_weight_ms;
    float aim_lag; /**< A factor on how far a bot's eye lags. */
} bw_weapon;

bool bw_is_hook(const bw_weapon *weapon);
/** The share of its damage that a shot keeps at that distance from the muzzle. */
float bw_falloff(const bw_weapon *weapon, float distance);
/** The speed that a hit of `damage` adds to its victim, who may be the `owner` of the shot. */
float bw_push_speed(const bw_weapon *weapon, const bw_rules *rules, float damage, bool owner);
/** The time to put a weapon away, or to bring it up. `weapon` may be NULL, for an empty hand. */
int32_t bw_lower_ms(const bw_weapon *weapon, const bw_rules *rules);
int32_t bw_raise_ms(const bw_weapon *weapon, const bw_rules *rules);
/** The ammo of a player whom ai_debug has `given` the weapon, or else of one who has just spawned.
 */
int32_t bw_supplied_ammo(const bw_weapon *weapon, bool given);
/** The longest that one of its projectiles can last; 0 if it has none. */
int32_t bw_projectile_life_ms(const bw_weapon *weapon, const bw_rules *rules);
/** The most of its projectiles that one player could have in flight or on walls at once, with haste
 * and endless ammo. */
int32_t bw_most_projectiles(const bw_weapon *weapon, const bw_rules *rules);

extern const bw_schema bw_weapon_schema;

#endif
