/* What players say to each other. */
#include "plugin/own/lobby/parts.h"

enum { LONGEST_MESSAGE = 150, CHAT_BURST = 5, CHAT_PERIOD_MS = 1000 };

/** False if there is nothing to pass on. */
static bool read_message(const bw_own *own, int32_t slot, int32_t first_word, bw_engine_text *out)
{
    const bw_engine_text typed = bw_engine_words_from(first_word);
    *out = bw_plain_line(typed.chars, LONGEST_MESSAGE);
    if (!*out->chars)
        return false;
    if (bw_meter_allows(own, &bw_member_of(own, slot)->chat_meter, CHAT_BURST, CHAT_PERIOD_MS))
        return true;
    bw_notify(own, slot, "You are flooding: please wait a second before trying again.");
    return false;
}

/* Spectators could tell a duellist where the other is. */
static bool may_address(const bw_own *own, int32_t speaker, int32_t hearer)
{
    return !own->level->mode->is_duel || own->lobby->phase != BW_PHASE_MATCH ||
           bw_client_plays(&own->clients[speaker]) || !bw_client_plays(&own->clients[hearer]);
}

void bw_command_say(bw_own *own, int32_t slot)
{
    const char *name = own->clients[slot].name;
    bw_engine_text message;
    if (!read_message(own, slot, 1, &message))
        return;
    bw_log_line(own, "say: %s: %s", name, message.chars);
    BW_EACH_CLIENT (own, hearer)
        if (may_address(own, slot, hearer))
            bw_mail(own, hearer, "chat", "%s^7: ^2%s", name, message.chars);
}

void bw_command_say_team(bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    bw_engine_text message, place = { "" };
    if (!own->level->mode->has_teams) {
        bw_command_say(own, slot);
        return;
    }
    if (!read_message(own, slot, 1, &message))
        return;
    if (bw_client_plays(client))
        place = bw_place_of(own, slot);
    bw_log_line(own, "sayteam: %s: %s", client->name, message.chars);
    BW_EACH_CLIENT (own, hearer)
        if (own->clients[hearer].team == client->team)
            bw_mail(own, hearer, "tchat", "(%s^7)%s%s%s: ^5%s", client->name,
                    *place.chars ? " (" : "", place.chars, *place.chars ? "^7)" : "",
                    message.chars);
}

void bw_command_tell(bw_own *own, int32_t slot)
{
    const char *name = own->clients[slot].name;
    const bw_engine_text who = bw_engine_word(1);
    const int32_t target = bw_client_named(own, who.chars);
    bw_engine_text message;
    if (target == BW_NONE) {
        bw_notify(own, slot, "Write tell, a player's name or number, and your message.");
        return;
    }
    if (!read_message(own, slot, 2, &message))
        return;
    bw_log_line(own, "tell: %s to %s: %s", name, own->clients[target].name, message.chars);
    BW_EACH_CLIENT (own, hearer)
        if (hearer == slot || (hearer == target && may_address(own, slot, hearer)))
            bw_mail(own, hearer, "chat", "[%s^7]: ^6%s", name, message.chars);
}
