#include "tables/schema/character.h"

#include "base/scalar.h"

#define BW_RECORD bw_character

static const char *const colours[] = { "blue",    "green",  "cyan",  "red",
                                       "magenta", "yellow", "white", NULL };

#define LINES(key, occasion, allowed)                                                          \
    BW_ROW("chat." key, chat[occasion], BW_FIELD_TEXT), .form = BW_TEXT_LINES, .fallback = "", \
                                                        .blanks = "name map leader " allowed

static const bw_field fields[] = {
    { BW_TEXT(name), .fallback = "",
      .doc = "What players see it called. If this is empty, the file's name is used." },
    { BW_TEXT(description), .form = BW_TEXT_PARAGRAPH, .fallback = "",
      .doc = "How it plays, in a sentence or two." },
    { BW_TEXT(model), .synonyms = "skin, appearance", .fallback = "",
      .doc = "Its player model in the game, as MODEL or MODEL/SKIN, such as sarge/classic. If this "
             "is empty, it is given one." },
    { BW_WORD(colour, colours), .fallback = "red", .doc = "The colour of its railgun's beam." },
    { BW_WORD(second_colour, colours), .fallback = "magenta",
      .doc = "The colour of the rings round that beam." },
    { BW_TEXT(skill), .synonyms = "difficulty, level", .fallback = "average",
      .doc = "The preset that it plays with, or a level such as 3.5." },
    { BW_SHARE(talkative, 0, 10), .synonyms = "chatty, trash talk", .fallback = "100%",
      .doc = "How often it speaks, compared with the chances in chat.yaml. At 0 it is silent." },
    { LINES("join", BW_ON_JOIN, ""), .doc = "What it may say when it joins." },
    { LINES("kill", BW_ON_KILL, "victim weapon"), .doc = "What it may say after a kill." },
    { LINES("death", BW_ON_DEATH, "killer weapon"),
      .doc = "What it may say when somebody kills it." },
    { LINES("accident", BW_ON_ACCIDENT, ""),
      .doc = "What it may say when it dies by its own hand, or by the map." },
    { LINES("lead", BW_ON_LEAD, "rival"), .doc = "What it may say when it takes the lead." },
    { LINES("win", BW_ON_WIN, "rival"),
      .doc = "What it may say when it, or its team, wins a match." },
    { LINES("lose", BW_ON_LOSE, ""), .doc = "What it may say at the end of any other match." },
    { LINES("addressed", BW_ON_ADDRESSED, "speaker"),
      .doc = "What it may answer when a person uses its name in chat." },
};

const bw_schema bw_character_schema = { fields, BW_COUNT(fields), sizeof(bw_character) };
