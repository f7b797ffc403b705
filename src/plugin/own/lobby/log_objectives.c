/* The log's lines about objectives, with the tags and numbers that statistics programs look for. */
#include "plugin/own/lobby/parts.h"
#include "plugin/own/view/view.h"

static void log_flag(const bw_own *own, const bw_event *event, const char *name)
{
    if (event->deed == BW_DEED_TAKE)
        bw_log_line(own, "1FCTF: %d -1 0: %s got the flag!", event->actor, name);
    else if (event->deed == BW_DEED_SCORE)
        bw_log_line(own, "1FCTF: %d -1 1: %s captured the flag!", event->actor, name);
    else if (event->deed == BW_DEED_RETURN)
        bw_log_line(own, "1FCTF: -1 -1 2: The flag was returned!");
    else if (event->deed == BW_DEED_CARRIER_KILL)
        bw_log_line(own, "1FCTF: %d -1 3: %s fragged the flag carrier!", event->actor, name);
}

static void log_cubes(const bw_own *own, const bw_event *event, const char *name,
                      const char *colour)
{
    const int32_t slot = event->actor, team = event->team, count = event->amount;
    if (event->deed == BW_DEED_SCORE)
        bw_log_line(own, "HARVESTER: %d %d 0 -1 %d: %s brought in %d skull%s for %s", slot, team,
                    count, name, count, count == 1 ? "" : "s", colour);
    else if (event->deed == BW_DEED_CARRIER_KILL)
        bw_log_line(own, "HARVESTER: %d %d 1 -1 %d: %s fragged a carrier.", slot, team, count,
                    name);
    else if (event->deed == BW_DEED_RETURN)
        bw_log_line(own, "HARVESTER: %d %d 2 -1 1: %s destroyed a skull.", slot, team, name);
    else
        bw_log_line(own, "HARVESTER: %d %d 3 -1 1: %s picked up a skull.", slot, team, name);
}

void bw_log_deed(const bw_own *own, const bw_event *event)
{
    const bw_objective_spot *objective = &own->level->objectives[event->objective];
    const int32_t slot = event->actor, team = event->team, index = event->objective;
    const char *name = slot == BW_NONE ? "" : own->clients[slot].name;
    const char *colour = team == BW_TEAM_RED ? "RED" : "BLUE";
    const bw_engine_text point = bw_screen_text(objective->name);
    const bool scores = event->deed == BW_DEED_SCORE;
    if (objective->role == BW_OBJECTIVE_POINT && scores)
        bw_log_line(own, "DOM: -1 %d 1 %d: %s holds point %s for 1 point!", index, team, colour,
                    point.chars);
    else if (objective->role == BW_OBJECTIVE_POINT)
        bw_log_line(own, "DOM: %d %d 0 %d: %s takes point %s!", slot, index, team, name,
                    point.chars);
    else if (objective->role == BW_OBJECTIVE_TWIN_POINT && scores)
        bw_log_line(own, "DD: -1 %d 2: %s scores!", team, colour);
    else if (objective->role == BW_OBJECTIVE_TWIN_POINT)
        bw_log_line(own, "DD: %d %d %d: %s took point %s for %s!", slot, team, index, name,
                    point.chars, colour);
    else if (objective->role == BW_OBJECTIVE_TARGET && scores)
        bw_log_line(own, "OBELISK: %d %d 3 0: %s destroyed the enemy obelisk.", slot, team, name);
    else if (objective->role == BW_OBJECTIVE_TARGET)
        bw_log_line(own, "OBELISK: %d %d 1 %d: %s hit the enemy obelisk.", slot, team,
                    event->amount, name);
    else if (objective->role == BW_OBJECTIVE_FLAG)
        log_flag(own, event, name);
    else
        log_cubes(own, event, name, colour);
}
