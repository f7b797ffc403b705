/* Where only kills count, a bot fights unless it has been told otherwise. */
#include "brain/planning/modes/goals.h"

bool bw_deathmatch_goals(bw_bot *bot, bw_goal *out)
{
    return bw_hold_post(bot, out);
}
