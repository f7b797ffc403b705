#include "tables/schema/game_layout.h"

#include "base/scalar.h"

#define BW_RECORD bw_game_layout

#define WEAPON(number)                                                                      \
    {                                                                                       \
        BW_ROW("weapons." #number, weapons[number], BW_FIELD_WEAPON),                       \
            .fallback = "none", .doc = "The weapon that the game calls number " #number "." \
    }
#define ITEM(number)                                                                   \
    {                                                                                  \
        BW_ROW("items." #number, items[number], BW_FIELD_TEXT),                        \
            .fallback = "none",                                                        \
            .doc = "The classname of the item that the game calls number " #number "." \
    }
#define ONE_TO_NINE(ROW, tens)                                                          \
    ROW(tens##1), ROW(tens##2), ROW(tens##3), ROW(tens##4), ROW(tens##5), ROW(tens##6), \
        ROW(tens##7), ROW(tens##8), ROW(tens##9)
#define DECADE(ROW, tens) ROW(tens##0), ONE_TO_NINE(ROW, tens)
#define POWERUP(key, powerup)                                            \
    {                                                                    \
        BW_ROW("powerups." key, powerups[powerup], BW_FIELD_WHOLE),      \
            .min = 0, .max = 15, .doc = "The game's number for " key "." \
    }
#define STAT(member, usual, what)                                                            \
    {                                                                                        \
        BW_WHOLE(stats.member, 0, 15, NULL), .fallback = (usual),                            \
                                             .doc = "Which of a player's stats is " what "." \
    }
#define EVENT(member, sentence)                                  \
    {                                                            \
        BW_WHOLE(events.member, 0, 255, NULL), .doc = (sentence) \
    }

static const bw_field fields[] = {
    ONE_TO_NINE(WEAPON, ),
    WEAPON(10),
    WEAPON(11),
    WEAPON(12),
    WEAPON(13),
    WEAPON(14),
    WEAPON(15),
    ONE_TO_NINE(ITEM, ),
    DECADE(ITEM, 1),
    DECADE(ITEM, 2),
    DECADE(ITEM, 3),
    DECADE(ITEM, 4),
    DECADE(ITEM, 5),
    ITEM(60),
    ITEM(61),
    ITEM(62),
    ITEM(63),
    POWERUP("quad", BW_POWERUP_QUAD),
    POWERUP("suit", BW_POWERUP_SUIT),
    POWERUP("haste", BW_POWERUP_HASTE),
    POWERUP("invisibility", BW_POWERUP_INVISIBILITY),
    POWERUP("regeneration", BW_POWERUP_REGENERATION),
    POWERUP("flight", BW_POWERUP_FLIGHT),
    { BW_ROW("powerups.shield", shield, BW_FIELD_WHOLE), .min = 0, .max = 15, .fallback = "14",
      .doc = "The game's number for the invulnerability shield." },
    STAT(health, "0", "its health"),
    STAT(holdable, "1", "the item that it holds for later"),
    STAT(rune, "2", "its rune"),
    STAT(weapons, "3", "the set of its weapons"),
    STAT(armour, "4", "its armour"),
    STAT(full_health, "7", "its full health, which a handicap lowers"),
    { BW_WHOLE(flags.red, 0, 15, NULL), .fallback = "7",
      .doc = "The powerup number of whoever carries the red flag." },
    { BW_WHOLE(flags.blue, 0, 15, NULL), .fallback = "8",
      .doc = "The powerup number of whoever carries the blue flag." },
    EVENT(first_entity, "An entity of this type plus N is event N, standing alone."),
    EVENT(step.first, "The first event that is a footstep."),
    EVENT(step.last, "The last event that is a footstep."),
    EVENT(jump.first, "The first event that is a landing, a jump or a splash."),
    EVENT(jump.last, "The last event that is a landing, a jump or a splash."),
    EVENT(burst.first, "The first event that is a missile going off."),
    EVENT(burst.last, "The last event that is a missile going off."),
    EVENT(change, "The event of a change of weapon."),
    EVENT(fire, "The event of a shot."),
    EVENT(arrival, "The event of a spawn, or of the far end of a teleport."),
    EVENT(pain, "The event of a cry of pain."),
    EVENT(obituary, "The event that announces a death."),
};

const bw_schema bw_game_layout_schema = { fields, BW_COUNT(fields), sizeof(bw_game_layout) };
