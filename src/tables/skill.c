#include "tables/skill.h"

#include "base/scalar.h"

#define BW_RECORD bw_skill

static const bw_field fields[] = {
    { BW_TIME(perception.reaction_time, 0, 5), .doc = "Delay between seeing and acting." },
    { BW_REAL(perception.field_of_view, 10, 360, "degrees"), .doc = "Width of what it sees." },
    { BW_SHARE(momentum.item, 0, 10), .doc = "Bonus for the item it is already fetching." },
};

const bw_schema bw_skill_schema = { fields, BW_COUNT(fields), sizeof(bw_skill) };
