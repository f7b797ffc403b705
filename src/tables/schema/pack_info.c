#include "tables/schema/pack_info.h"

#include "base/scalar.h"

#define BW_RECORD bw_pack_info

static const bw_field fields[] = {
    { BW_TEXT(title), .fallback = "", .doc = "What the pack is called." },
    { BW_TEXT(author), .fallback = "", .doc = "Who made it." },
    { BW_TEXT(description), .form = BW_TEXT_PARAGRAPH, .fallback = "",
      .doc = "What it changes, in a few sentences." },
    { BW_TEXT(maps), .form = BW_TEXT_NAMES, .fallback = "",
      .doc = "The names of the maps that are played when there is no --map. A single match plays "
             "the first." },
    { BW_TEXT(mode), .fallback = "", .doc = "The mode that is played when there is no --mode." },
    { BW_TEXT(bots), .form = BW_TEXT_NAMES, .fallback = "",
      .doc = "Who plays when there is no --bots: characters, presets or levels, written as for "
             "--bots." },
    { BW_TEXT(goals), .form = BW_TEXT_NAMES, .fallback = "",
      .doc = "What its balance should be, written as for --goal. tune aims for these when it is "
             "given no --goal, and check --goals says whether they are met." },
};

const bw_schema bw_pack_info_schema = { fields, BW_COUNT(fields), sizeof(bw_pack_info) };
