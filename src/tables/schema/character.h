/* One file of a pack's characters folder: who a bot is, how it plays and what it says. */
#ifndef BW_TABLES_SCHEMA_CHARACTER_H
#define BW_TABLES_SCHEMA_CHARACTER_H

#include "tables/schema/field.h"

enum { BW_MAX_CHARACTERS = 256 + BW_LATER_NAMES };

/** In the order of the game's numbers, which start at 1. */
typedef enum bw_colour {
    BW_COLOUR_BLUE,
    BW_COLOUR_GREEN,
    BW_COLOUR_CYAN,
    BW_COLOUR_RED,
    BW_COLOUR_MAGENTA,
    BW_COLOUR_YELLOW,
    BW_COLOUR_WHITE
} bw_colour;

/** What a character may have something to say about. The earlier is the more pressing. */
typedef enum bw_occasion {
    BW_ON_WIN,
    BW_ON_LOSE,
    BW_ON_ADDRESSED,
    BW_ON_JOIN,
    BW_ON_LEAD,
    BW_ON_ACCIDENT,
    BW_ON_DEATH,
    BW_ON_KILL,
    BW_OCCASION_COUNT
} bw_occasion;

typedef struct bw_character {
    const char *id;   /**< The name of its file. */
    const char *name; /**< Empty to use `id`. */
    const char *description;
    const char *model; /**< Empty to be given one. */
    bw_colour colour, second_colour;
    const char *skill;
    float talkative;
    const char *chat[BW_OCCASION_COUNT];
} bw_character;

extern const bw_schema bw_character_schema;

#endif
