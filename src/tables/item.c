#include "tables/item.h"

#include "base/scalar.h"
#include "tables/weapon.h"

#define BW_RECORD bw_item

static const char *const kinds[] = { "health", "armour", "weapon", "ammo", "powerup", NULL };
static const char *const powerups[] = { "none",         "quad",         "suit",   "haste",
                                        "invisibility", "regeneration", "flight", NULL };

static const bw_field fields[] = {
    { BW_TEXT(classname), .doc = "What maps call it. It appears wherever a map places this name." },
    { BW_WORD(kind, kinds), .doc = "What it gives: health, armour, weapon, ammo or powerup." },
    { BW_WHOLE(amount, 0, BW_MAX_AMOUNT, NULL), .fallback = "0",
      .doc = "How much health, armour or ammo it gives." },
    { BW_WHOLE(limit, 0, BW_MAX_AMOUNT, "points"), .fallback = "200",
      .doc = "The most health or armour it can raise a player to. A player with that much leaves "
             "it lying." },
    { BW_WEAPON(weapon), .fallback = "none",
      .doc = "The weapon it gives, or gives ammo for: the name of a file under weapons." },
    { BW_WORD(powerup, powerups), .fallback = "none",
      .doc = "Its power: quad, suit, haste, invisibility, regeneration or flight. Their "
             "strengths are in rules.yaml." },
    { BW_TIME(duration, 0, 3600), .fallback = "30s", .doc = "How long the power lasts." },
    { BW_TIME(respawn, 0.05, 3600),
      .doc = "How long after being taken it comes back, unless the map says otherwise." },
    { BW_REAL(value, 0, 100, "kills"), .fallback = "0",
      .doc = "What bots think it is worth, in kills, on top of the health, armour or firepower "
             "they can count." },
};

const bw_schema bw_item_schema = { fields, BW_COUNT(fields), sizeof(bw_item) };
