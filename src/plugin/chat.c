/* The bots' chat on a server: who hears what, and when a match has begun or ended for them. */
#include <string.h>

#include "plugin/host.h"

/** The plug-in stays in memory between levels, so no line is said on every map. */
static bw_chat_memory memory;

static const char *name_of(void *context, int32_t slot)
{
    bw_host *host = context;
    if (!(bw_module_clients() & bw_slot_bit(slot)))
        return NULL;
    const bw_engine_text info = bw_engine_player_info(slot);
    const bw_engine_text name = bw_info_value(info.chars, "n");
    char *plain = host->chat.names[slot].chars;
    bw_text_for_game(name.chars, plain, sizeof host->chat.names[slot].chars);
    bw_strip_colours(plain);
    return plain;
}

static void say(void *context, int32_t slot, bool is_for_team, const char *text)
{
    char line[BW_LONGEST_CHAT + 1];
    bw_text_for_game(text, line, sizeof line);
    const bw_engine_text command =
        bw_engine_format("%s \"%s\"", is_for_team ? "say_team" : "say", line);
    bw_engine_client_command(slot, command.chars);
    bw_seats_discard_messages(context);
}

void bw_chat_open(bw_host *host, uint64_t seed)
{
    host->chat.chatter = bw_chatter_create(&(bw_chatter_def){ .map = host->map.chars,
                                                              .memory = &memory,
                                                              .seed = seed,
                                                              .name_of = name_of,
                                                              .say = say,
                                                              .context = host });
}

void bw_chat_hear(bw_host *host, int32_t slot)
{
    const bw_engine_text command = bw_engine_word(0);
    const bool is_for_team = bw_compare_folded(command.chars, "say_team") == 0;
    if (!bw_is_person(slot) || !(is_for_team || bw_compare_folded(command.chars, "say") == 0))
        return;
    const bw_engine_text message = bw_engine_words_from(1);
    BW_EACH_SEAT (host, bot) {
        const bool hears = !is_for_team || bw_team_of(bot) == bw_team_of(slot);
        /* An order has its own reply. */
        if (hears && !host->seats[bot].reply &&
            bw_message_names(message.chars, host->seats[bot].who.name))
            bw_chatter_prompt(host->chat.chatter, bot, BW_ON_ADDRESSED, slot);
    }
}

/* In a team game, a player's rank is the number of the team that leads, from 0. */
static bool has_won(const bw_host *host, const bw_engine_player *player)
{
    return player->rank == (host->mode->has_teams ? player->team - BW_TEAM_RED : 0);
}

void bw_chat_watch(bw_host *host, const bw_snapshot *world)
{
    host->chat.is_on = bw_cvar_number("bw_chat") != 0 && bw_cvar_number("bot_nochat") == 0;
    bw_chatter_watch(host->chat.chatter, host->assets.tables, host->assets.level, world,
                     host->frame_ms);
    memset(host->chat.has_people, 0, sizeof host->chat.has_people);
    for (uint64_t others = bw_module_clients() & ~host->ours; host->mode->has_teams && others;
         others &= others - 1) {
        const int32_t slot = __builtin_ctzll(others);
        const int32_t team = bw_is_person(slot) ? bw_team_of(slot) : BW_TEAM_NONE;
        if (team == BW_TEAM_RED || team == BW_TEAM_BLUE)
            host->chat.has_people[team] = true;
    }
}

bool bw_chat_turn(bw_host *host, int32_t slot, const bw_self *self)
{
    bw_seat *seat = &host->seats[slot];
    const bw_engine_player *player = bw_engine_player_at(bw_module_data(), slot);
    const bool is_playing = player->team >= BW_TEAM_NONE && player->team <= BW_TEAM_BLUE;
    const bool has_finished = player->type == BW_PLAYER_INTERMISSION;
    if (has_finished && !seat->has_finished && is_playing)
        bw_chatter_prompt(host->chat.chatter, slot, has_won(host, player) ? BW_ON_WIN : BW_ON_LOSE,
                          BW_NONE);
    seat->has_finished = has_finished;
    const bw_character *character =
        host->chat.is_on ? bw_tables_character(host->assets.tables, seat->who.preset) : NULL;
    bw_talker talker = { .seat = slot,
                         .character = character,
                         .self = self,
                         .has_listeners = host->chat.is_on && is_playing &&
                                          host->chat.has_people[player->team] };
    if (self && (character || talker.has_listeners))
        talker.outlook = bw_bot_outlook(seat->bot);
    return bw_chatter_turn(host->chat.chatter, &talker);
}
