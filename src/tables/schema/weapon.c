#include "tables/schema/weapon.h"

#include "base/scalar.h"

#define BW_RECORD bw_weapon

static const char *const kinds[] = { "melee", "instant", "projectile", NULL };
static const char *const guidances[] = { "none", "homing", "seeker", NULL };
const char *const bw_look_names[] = { "auto",   "gauntlet",  "machinegun", "shotgun",  "grenade",
                                      "rocket", "lightning", "railgun",    "plasma",   "bfg",
                                      "hook",   "nailgun",   "mines",      "chaingun", NULL };
static const char *const shapes[] = { "centred", "square", "rings", NULL };

#define RATE(key, member, most, sentence)                                                  \
    {                                                                                      \
        BW_ROW(key, member, BW_FIELD_SHARE), .min = 0, .max = (most), .may_be_auto = true, \
                                             .fallback = "auto", .doc = (sentence)         \
    }
#define HIT_RATE(key, pitch, distance, where)                         \
    RATE("hit_rate." key, hit_rate[pitch][distance], 1,               \
         "The share of its damage that bots expect to land on " where \
         ", until they learn better.")
#define FIRE_RATE(key, pitch, distance, where)                                      \
    RATE("fire_rate." key, fire_rate[pitch][distance], 10,                          \
         "Time firing and reloading over time aiming, as bots expect it for " where \
         ", until they learn better.")
#define MEASURED_HIT_RATE(key, pitch, distance, where)                    \
    RATE("measured_hit_rate." key, measured_hit_rate[pitch][distance], 1, \
         "The share of its damage that was seen to land on " where        \
         ". Bots adjust it for any change since.")
#define MEASURED_FIRE_RATE(key, pitch, distance, where)                          \
    RATE("measured_fire_rate." key, measured_fire_rate[pitch][distance], 10,     \
         "Time firing and reloading over time aiming, as it was seen for " where \
         ". Bots adjust it for any change since.")
#define WAS(key) .doc = "What " key " was when the rates were measured."
#define DISTANCES(ROW, key, pitch, where)                       \
    ROW(key ".close", pitch, 0, "a close target " where),       \
        ROW(key ".mid", pitch, 1, "a mid-range target " where), \
        ROW(key ".far", pitch, 2, "a far target " where),       \
        ROW(key ".distant", pitch, 3, "a distant target " where)
#define ZONES(ROW)                                                                        \
    DISTANCES(ROW, "up", 0, "above them"), DISTANCES(ROW, "level", 1, "level with them"), \
        DISTANCES(ROW, "down", 2, "below them")

static const bw_field fields[] = {
    { BW_WORD(kind, kinds), .synonyms = "hitscan",
      .doc = "How it strikes: melee (by touch), instant (along a line, at once) or projectile." },
    { BW_WHOLE(damage, 0, BW_MAX_AMOUNT, "points"), .synonyms = "power, strength, dmg",
      .doc = "Damage from one bullet, pellet or projectile that hits." },
    { BW_TIME(reload, 0.01, 60),
      .synonyms = "rate of fire, fire rate, firing speed, refire, cooldown, attack speed",
      .doc = "Time from one shot to the next. The game fires at most 20 times a second." },
    { BW_TIME(lower, 0, 10), .synonyms = "weapon switch time", .may_be_auto = true,
      .fallback = "auto",
      .doc = "Time to put it away. With auto, it is combat.lower in the rules." },
    { BW_TIME(raise, 0, 10), .synonyms = "weapon switch time, draw time", .may_be_auto = true,
      .fallback = "auto",
      .doc = "Time to bring it up. With auto, it is combat.raise in the rules." },
    { BW_REAL(range, 1, 131072, "units"), .synonyms = "reach", .fallback = "131072",
      .doc = "How far a melee or instant weapon reaches. A player is 56 units tall." },
    { BW_WHOLE(pellets, 1, 100, NULL), .synonyms = "bullets per shot", .fallback = "1",
      .doc = "Pellets or projectiles in each shot." },
    { BW_REAL(spread, 0, 45, "degrees"), .synonyms = "accuracy, scatter, cone", .fallback = "0",
      .doc = "How far to either side of the aim a shot can stray." },
    { BW_WORD(spread_shape, shapes), .fallback = "centred",
      .doc = "How shots scatter: centred (mostly near the aim), square (evenly over a square) or "
             "rings (a fixed pattern)." },
    { BW_WHOLE(pattern.rings, 1, 10, NULL), .fallback = "2",
      .doc = "How many rings share the pellets. The outermost is at the full spread, and gets any "
             "pellets left over." },
    { BW_SHARE(pattern.inner, 0, 1), .may_be_auto = true, .fallback = "auto",
      .doc = "The size of the innermost ring, as a share of the spread. With auto, the rings are "
             "evenly spaced from the aim." },
    { BW_SHARE(pattern.jitter, 0, 1), .fallback = "0%",
      .doc =
          "How far each pellet may stray from its place in the rings, as a share of the spread." },
    { BW_WHOLE(pierce, 1, 64, "players"), .synonyms = "penetration", .fallback = "1",
      .doc = "How many players in a row one instant shot can harm." },
    { BW_REAL(falloff.start, 0, 131072, "units"), .fallback = "0",
      .doc = "A hit does its full damage up to this far from where it was fired." },
    { BW_REAL(falloff.end, 0, 131072, "units"), .fallback = "1000",
      .doc = "From there the damage fades evenly, until this distance." },
    { BW_SHARE(falloff.keeps, 0, 1), .synonyms = "damage drop-off", .fallback = "100%",
      .doc = "The share of its damage and splash that is left from then on. At 100% nothing "
             "fades." },

    { BW_REAL(speed, 1, 20000, "units/s"), .synonyms = "velocity, projectile speed",
      .fallback = "900", .doc = "How fast a projectile flies. Players run at 320." },
    { BW_REAL(speed_spread, 0, 20000, "units/s"), .fallback = "0",
      .doc = "How much faster or slower than that each projectile may be." },
    { BW_REAL(gravity, 0, 10000, "units/s/s"), .synonyms = "arc, bullet drop", .fallback = "0",
      .doc = "How hard a projectile is pulled down, whatever the map's gravity. 0 flies "
             "straight." },
    { BW_REAL(loft, 0, 2, NULL), .fallback = "0",
      .doc = "How far above the aim a projectile is thrown: 0.2 is about 11 degrees." },
    { BW_SHARE(bounce, 0, 1), .fallback = "0",
      .doc = "The share of its speed a projectile keeps when it bounces. At 0% it does not "
             "bounce." },
    { BW_TIME(fuse, 0.05, 120), .synonyms = "timer, lifetime", .fallback = "10s",
      .doc = "How long a projectile lasts before it bursts by itself." },
    { BW_TIME(head_start, 0, 1), .fallback = "50ms",
      .doc = "A projectile starts as if it had already flown for this long." },
    { BW_FLAG(sticks), .fallback = "false",
      .doc = "Whether a projectile sticks to what it hits, as a mine." },
    { BW_TIME(arm, 0, 120), .fallback = "2s",
      .doc = "How long after sticking to a wall a mine starts to watch for players." },
    { BW_TIME(stuck_life, 0, 600), .fallback = "20s",
      .doc = "How long an armed mine waits before it bursts by itself." },
    { BW_REAL(proximity, 0, 4096, "units"), .fallback = "0",
      .doc = "A player this near an armed mine, and in its sight, sets it off." },
    { BW_TIME(trip, 0, 60), .fallback = "500ms",
      .doc = "Time from a mine being set off to its burst." },
    { BW_TIME(cling, 0, 120), .fallback = "10s",
      .doc = "Time from a mine sticking to a player to its burst." },
    { BW_REAL(cling_growth, 1, 4, "times"), .fallback = "1",
      .doc = "Each further mine on one player adds its splash damage, and widens the blast this "
             "much." },
    { BW_REAL(pull, 0, 4000, "units/s"), .synonyms = "grapple", .fallback = "0",
      .doc = "Above 0, a projectile is a hook: it holds on to what it hits, and pulls its owner "
             "there at this speed until the trigger is let go." },

    { BW_WORD(guidance, guidances), .synonyms = "homing, heat seeking", .fallback = "none",
      .doc = "How a projectile steers: none, homing (toward an enemy it can see) or seeker (after "
             "one enemy, round corners)." },
    { BW_REAL(steering.turn_rate, 1, 3600, "degrees/s"), .fallback = "540",
      .doc = "How fast a guided projectile can turn. The lower, the easier it is to sidestep." },
    { BW_REAL(steering.cone, 1, 180, "degrees"), .fallback = "45",
      .doc = "How far to either side of its heading a guided projectile looks for an enemy." },
    { BW_REAL(steering.range, 1, 131072, "units"), .fallback = "2048",
      .doc = "How far off a guided projectile can pick out an enemy." },
    { BW_REAL(seeking.least_space, 1, 8192, "units"), .fallback = "128",
      .doc = "When it cannot see its enemy, a seeker flies only in directions with at least this "
             "much free space." },
    { BW_REAL(seeking.most_space, 1, 8192, "units"), .fallback = "1024",
      .doc = "The most free space that a seeker asks for when it is cornered." },
    { BW_REAL(seeking.growth, 0, 100000, "units/s"), .fallback = "600",
      .doc = "How fast a seeker asks for more space while it turns. At 0 a dead end can trap it." },
    { BW_REAL(seeking.relief, 0, 100000, "units/s"), .fallback = "200",
      .doc = "How fast it asks for less again while it flies straight." },
    { BW_TIME(seeking.interval, 0.05, 2), .fallback = "100ms",
      .doc = "How often a seeker checks for free space." },
    { BW_FLAG(seeking.opens_doors), .fallback = "no",
      .doc = "Whether a seeker opens the doors ahead of it that open for anyone who walks up." },

    { BW_WHOLE(splash_damage, 0, BW_MAX_AMOUNT, "points"),
      .synonyms = "blast damage, explosion damage, area damage", .fallback = "0",
      .doc = "Damage at the centre of the blast. It fades to nothing at the edge. A player hit "
             "directly takes none." },
    { BW_REAL(splash_radius, 0, 4096, "units"),
      .synonyms = "blast radius, explosion size, area of effect", .fallback = "0",
      .doc = "How far the blast reaches." },
    { BW_SHARE(knockback, 0, 20), .synonyms = "push, kick", .fallback = "100%",
      .doc = "How hard it pushes, compared with other weapons that do the same damage." },
    { BW_SHARE(self_knockback, 0, 20), .synonyms = "rocket jump height", .may_be_auto = true,
      .fallback = "auto",
      .doc =
          "How hard it pushes the player who fired it. With auto, as hard as it pushes others." },
    { BW_SHARE(self_damage, 0, 10), .fallback = "50%",
      .doc = "The share of the damage that players take from their own shots." },

    { BW_WHOLE(ammo_per_shot, 0, BW_MAX_AMOUNT, "rounds"), .fallback = "1",
      .doc = "Ammo that each shot uses. At 0 it never runs out." },
    { BW_WHOLE(max_ammo, 0, BW_MAX_AMOUNT, "rounds"), .synonyms = "ammo limit, ammo capacity",
      .fallback = "200", .doc = "The most ammo a player can carry for it." },
    { BW_WHOLE(refill.amount, 0, BW_MAX_AMOUNT, "rounds"), .fallback = "1",
      .doc = "The ammo that grows back each time, with a rune that refills." },
    { BW_TIME(refill.interval, 0.05, 3600), .fallback = "2s", .doc = "How often it does." },
    { BW_WHOLE(refill.limit, 0, BW_MAX_AMOUNT, "rounds"), .fallback = "10",
      .doc = "It grows back to no more than this." },
    { BW_FLAG(starting), .synonyms = "spawn with, start with", .fallback = "false",
      .doc = "Whether players start each life with it." },
    { BW_WHOLE(starting_ammo, 0, BW_MAX_AMOUNT, "rounds"), .fallback = "0",
      .doc = "Ammo for it that players start each life with, if they start with the weapon." },
    { BW_FLAG(in_hand), .fallback = "false",
      .doc = "Whether it is the one that players are holding as they start, if they start with "
             "several." },
    { BW_FLAG(drops), .fallback = "true",
      .doc = "Whether a player who dies holding it leaves it behind." },
    { BW_WORD(look, bw_look_names), .synonyms = "model, sound, skin", .fallback = "auto",
      .doc = "Which of the game's weapons it looks and sounds like when people play. With auto, "
             "the nearest is chosen." },
    { BW_WEAPON(replaces), .synonyms = "swap", .fallback = "none",
      .doc = "The weapon that this one replaces, such as rocket. Wherever a map has that weapon or "
             "its ammo, this one or its ammo appears instead." },

    { BW_SHARE(aim_lag, 0.1, 3), .fallback = "100%",
      .doc = "How slowly bots correct their aim with it. A weapon that draws no beam is harder to "
             "hold on a target." },
    { BW_TIME(seed_weight, 0.1, 3600), .fallback = "6s",
      .doc = "How much bots trust the hit and fire rates below: as much as this long spent firing "
             "the weapon themselves." },
    ZONES(HIT_RATE),
    ZONES(FIRE_RATE),
    ZONES(MEASURED_HIT_RATE),
    ZONES(MEASURED_FIRE_RATE),
    { BW_WORD(measured_when.kind_was, kinds), .fallback = "instant", WAS("kind") },
    { BW_WHOLE(measured_when.damage_was, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      WAS("damage") },
    { BW_TIME(measured_when.reload_was, 0.01, 60), .fallback = "1s", WAS("reload") },
    { BW_REAL(measured_when.range_was, 1, 131072, "units"), .fallback = "131072", WAS("range") },
    { BW_WHOLE(measured_when.pellets_was, 1, 100, NULL), .fallback = "1", WAS("pellets") },
    { BW_REAL(measured_when.spread_was, 0, 45, "degrees"), .fallback = "0", WAS("spread") },
    { BW_WORD(measured_when.spread_shape_was, shapes), .fallback = "centred", WAS("spread_shape") },
    { BW_REAL(measured_when.speed_was, 1, 20000, "units/s"), .fallback = "900", WAS("speed") },
    { BW_REAL(measured_when.gravity_was, 0, 10000, "units/s/s"), .fallback = "0", WAS("gravity") },
    { BW_SHARE(measured_when.bounce_was, 0, 1), .fallback = "0", WAS("bounce") },
    { BW_TIME(measured_when.fuse_was, 0.05, 120), .fallback = "10s", WAS("fuse") },
    { BW_FLAG(measured_when.sticks_was), .fallback = "false", WAS("sticks") },
    { BW_WORD(measured_when.guidance_was, guidances), .fallback = "none", WAS("guidance") },
    { BW_REAL(measured_when.turn_rate_was, 1, 3600, "degrees/s"), .fallback = "540",
      WAS("steering.turn_rate") },
    { BW_REAL(measured_when.cone_was, 1, 180, "degrees"), .fallback = "45", WAS("steering.cone") },
    { BW_REAL(measured_when.steering_range_was, 1, 131072, "units"), .fallback = "2048",
      WAS("steering.range") },
    { BW_WHOLE(measured_when.splash_damage_was, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      WAS("splash_damage") },
    { BW_REAL(measured_when.splash_radius_was, 0, 4096, "units"), .fallback = "0",
      WAS("splash_radius") },
};

const bw_schema bw_weapon_schema = { fields, BW_COUNT(fields), sizeof(bw_weapon) };

bool bw_is_hook(const bw_weapon *weapon)
{
    return weapon->kind == BW_PROJECTILE && weapon->pull > 0;
}

float bw_falloff(const bw_weapon *weapon, float distance)
{
    const float span = bw_max(weapon->falloff.end - weapon->falloff.start, 1);
    const float faded = bw_clamp((distance - weapon->falloff.start) / span, 0, 1);
    return 1 - faded + faded * weapon->falloff.keeps;
}

float bw_push_speed(const bw_weapon *weapon, const bw_rules *rules, float damage, bool owner)
{
    const float share =
        owner && weapon->self_knockback != BW_AUTO ? weapon->self_knockback : weapon->knockback;
    const float limit = owner && rules->combat.self_push_limit != BW_AUTO
                            ? rules->combat.self_push_limit
                            : rules->combat.push_limit;
    const float speed =
        bw_min(damage, (float)rules->combat.knockback_limit) * rules->combat.knockback * share;
    return limit > 0 ? bw_min(speed, limit) : speed;
}

int32_t bw_lower_ms(const bw_weapon *weapon, const bw_rules *rules)
{
    return weapon && weapon->lower_ms >= 0 ? weapon->lower_ms : rules->combat.lower_ms;
}

int32_t bw_raise_ms(const bw_weapon *weapon, const bw_rules *rules)
{
    return weapon && weapon->raise_ms >= 0 ? weapon->raise_ms : rules->combat.raise_ms;
}

int32_t bw_supplied_ammo(const bw_weapon *weapon, bool given)
{
    if (given)
        return weapon->max_ammo > weapon->ammo_per_shot ? weapon->max_ammo : weapon->ammo_per_shot;
    return weapon->starting ? bw_imin(weapon->starting_ammo, weapon->max_ammo) : 0;
}

int32_t bw_projectile_life_ms(const bw_weapon *weapon, const bw_rules *rules)
{
    if (weapon->kind != BW_PROJECTILE)
        return 0;
    const int32_t stuck_ms =
        weapon->arm_ms + bw_imax(weapon->stuck_life_ms, rules->flags.mine_life_ms);
    return weapon->fuse_ms + (weapon->sticks ? stuck_ms : 0) + 2 * BW_TICK_MS;
}

int32_t bw_most_projectiles(const bw_weapon *weapon, const bw_rules *rules)
{
    const int32_t life_ms = bw_projectile_life_ms(weapon, rules);
    if (life_ms == 0)
        return 0;
    const int32_t hasty_ms =
        (int32_t)((float)weapon->reload_ms / bw_max(rules->powerups.haste_speed, 1));
    /* A new life starts with the weapon loaded. */
    const int32_t gap_ms =
        bw_imax(bw_imin(hasty_ms, rules->spawning.delay_ms + BW_TICK_MS), BW_TICK_MS);
    return weapon->pellets * (life_ms / gap_ms + 2);
}
