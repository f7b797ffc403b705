/* What players type and press, and what the operator types. */
#include "plugin/own/lobby/parts.h"

static void ask_for_scores(bw_own *own, int32_t slot)
{
    bw_member_of(own, slot)->wants_scores = true;
}

static void give_up(bw_own *own, int32_t slot)
{
    if (own->lobby->phase <= BW_PHASE_MATCH)
        bw_own_give_up(own, slot);
}

static const struct {
    const char *name;
    void (*run)(bw_own *own, int32_t slot);
} client_commands[] = {
    { "say", bw_command_say },
    { "say_team", bw_command_say_team },
    { "tell", bw_command_tell },
    { "score", ask_for_scores },
    { "acc", bw_command_accuracy },
    { "team", bw_command_team },
    { "follow", bw_command_follow },
    { "follownext", bw_command_follow_next },
    { "followprev", bw_command_follow_previous },
    { "kill", give_up },
    { "callvote", bw_command_callvote },
    { "vote", bw_command_vote },
    { "getmappage", bw_command_map_page },
};

void bw_lobby_client_command(bw_own *own, int32_t slot)
{
    if (own->clients[slot].presence != BW_SLOT_ENTERED)
        return;
    const bw_engine_text name = bw_engine_word(0);
    for (int32_t i = 0; i < BW_COUNT(client_commands); i++) {
        if (bw_is_word(name.chars, client_commands[i].name)) {
            client_commands[i].run(own, slot);
            return;
        }
    }
    const bw_engine_text plain = bw_plain_line(name.chars, BW_LONGEST_WORD);
    bw_notify(own, slot, "Unknown command %s", plain.chars);
}

void bw_lobby_press(bw_own *own, int32_t slot, uint32_t buttons)
{
    const bw_client *client = &own->clients[slot];
    if (own->is_intermission)
        bw_member_of(own, slot)->is_ready |= (buttons & (BW_BUTTON_ATTACK | BW_BUTTON_USE)) != 0;
    else if ((!bw_client_plays(client) || client->followed != BW_NONE) &&
             (buttons & BW_BUTTON_ATTACK))
        bw_command_follow_next(own, slot);
    else if (client->followed != BW_NONE && (buttons & BW_BUTTON_USE))
        bw_follow_stop(own, slot);
}

bool bw_lobby_console_command(bw_own *own)
{
    const bw_engine_text name = bw_engine_word(0);
    if (bw_is_word(name.chars, "forceteam"))
        bw_command_forceteam(own);
    else if (!bw_is_word(name.chars, "shuffle"))
        return false;
    else if (own->level->mode->has_teams)
        bw_sides_shuffle(own);
    else
        bw_say("there are no teams to shuffle");
    return true;
}
