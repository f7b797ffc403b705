#include "tables/schema/item.h"

#include "base/scalar.h"
#include "tables/schema/weapon.h"

#define BW_RECORD bw_item

static const char *const kinds[] = { "health",  "armour",   "weapon", "ammo",
                                     "powerup", "holdable", "rune",   NULL };
static const char *const effects[] = {
    "none", "heal", "teleport", "blast", "shield", "portal", NULL
};
static const char *const powerups[] = { "none",         "quad",         "suit",   "haste",
                                        "invisibility", "regeneration", "flight", NULL };

static const bw_field fields[] = {
    { BW_TEXT(classname), .doc = "What maps call it. It appears wherever a map places this name." },
    { BW_WORD(kind, kinds),
      .doc = "What it gives: health, armour, weapon, ammo, powerup, holdable or rune." },
    { BW_WHOLE(amount, 0, BW_MAX_AMOUNT, NULL), .fallback = "0",
      .doc = "How much health, armour or ammo it gives, or the health that a heal sets." },
    { BW_WHOLE(limit, 0, BW_MAX_AMOUNT, "points"), .synonyms = "cap, maximum", .fallback = "200",
      .doc = "The most health or armour it can raise a player to. A player with that much leaves "
             "it lying." },
    { BW_SHARE(absorbs, 0.01, 1), .synonyms = "protection", .may_be_auto = true, .fallback = "auto",
      .doc = "The share of each hit that this tier of armour takes. Armour already worn is "
             "converted to it. With auto, it adds to whatever tier is worn." },
    { BW_WEAPON(weapon), .fallback = "none",
      .doc = "The weapon it gives, or gives ammo for: the name of a file under weapons." },
    { BW_WORD(powerup, powerups), .fallback = "none",
      .doc = "Its power: quad, suit, haste, invisibility, regeneration or flight. Their "
             "strengths are in rules.yaml." },
    { BW_WORD(effect, effects), .fallback = "none",
      .doc = "What using a holdable does: heal, teleport, blast, shield or portal." },
    { BW_TIME(duration, 0, 3600), .synonyms = "powerup time", .fallback = "30s",
      .doc = "How long the power or the shield lasts." },
    { BW_TIME(breach, 0, 3600), .fallback = "2s",
      .doc = "How long after sticking to the shield a mine kills its user; 0 is never." },
    { BW_WHOLE(blast.damage, 0, BW_MAX_AMOUNT, "points"), .fallback = "400",
      .doc = "Damage from the fire, to friend and foe, through walls." },
    { BW_REAL(blast.radius, 0, 100000, "units"), .fallback = "720",
      .doc = "How far the fire reaches." },
    { BW_TIME(blast.delay, 0, 60), .fallback = "250ms",
      .doc = "How long after the wave the fire starts." },
    { BW_WHOLE(blast.wave_damage, 0, BW_MAX_AMOUNT, "points"), .fallback = "25",
      .doc = "Damage from the wave that runs ahead of the fire." },
    { BW_REAL(blast.wave_radius, 0, 100000, "units"), .fallback = "1320",
      .doc = "How far the wave reaches." },
    { BW_REAL(blast.wave_speed, 0, 10000, "units/s"), .fallback = "400",
      .doc = "How fast the wave throws players." },
    { BW_TIME(blast.growth, 0.05, 60), .fallback = "2s",
      .doc = "How long until both have reached their full size." },
    { BW_TIME(blast.fuse, 0, 3600), .fallback = "5s",
      .doc = "How long after its carrier dies it goes off by itself; 0 is never." },
    { BW_TIME(portal.life, 1, 3600), .fallback = "120s",
      .doc = "How long after its exit is placed a portal closes." },
    { BW_TIME(portal.delay, 0, 60), .fallback = "1s",
      .doc = "How long after being placed its entrance starts to work." },
    { BW_WHOLE(portal.health, 1, BW_MAX_AMOUNT, "points"), .fallback = "200",
      .doc =
          "The damage that destroys either end. Entering a portal that has lost its exit kills." },
    { BW_REAL(rune.speed, 0.1, 5, "times"), .fallback = "1",
      .doc = "How fast its holder runs. Haste adds nothing to a rune that changes this." },
    { BW_REAL(rune.fire_rate, 0.1, 5, "times"), .fallback = "1",
      .doc = "How fast its holder fires. Haste adds nothing to a rune that changes this." },
    { BW_REAL(rune.damage, 0, 100, "times"), .fallback = "1",
      .doc = "How much damage its holder does, on top of any quad." },
    { BW_WHOLE(rune.health, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      .doc = "Taking it raises health to this. Up to this much does not ebb away." },
    { BW_WHOLE(rune.armour, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      .doc = "Taking it raises armour to this. Up to this much does not ebb away." },
    { BW_WHOLE(rune.fast_healing, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      .doc = "Health gained at each pulse (once a second) while below normal." },
    { BW_WHOLE(rune.slow_healing, 0, BW_MAX_AMOUNT, "points"), .fallback = "0",
      .doc = "Health gained at each pulse from then on, up to rune.health." },
    { BW_FLAG(rune.allows_armour), .fallback = "true",
      .doc = "With no, its holder loses all armour and can take none." },
    { BW_FLAG(rune.refills), .fallback = "false",
      .doc = "Whether its holder's ammo grows back, as refill says in each weapon's file." },
    { BW_TIME(respawn, 0.05, 3600), .synonyms = "spawn time, item timer",
      .doc = "How long after being taken it comes back, unless the map says otherwise. For a rune, "
             "this counts from its holder's death." },
    { BW_FLAG(wears_off), .fallback = "false",
      .doc = "Whether the wait to come back starts only once its taker is dead, or down to normal "
             "health." },
    { BW_REAL(value, 0, 100, "kills"), .synonyms = "priority", .fallback = "0",
      .doc = "What bots think it is worth, in kills, on top of the health, armour or firepower "
             "they can count." },
};

const bw_schema bw_item_schema = { fields, BW_COUNT(fields), sizeof(bw_item) };

float bw_armour_converted(const bw_item *item, float points, float worn)
{
    if (item->absorbs == BW_AUTO || item->absorbs == worn)
        return points;
    /* 132 points at 75% are 150 at 66%, though as floats they may come out a hair under. */
    const float hair = 1e-3F;
    return floorf(points * worn / item->absorbs + hair);
}
