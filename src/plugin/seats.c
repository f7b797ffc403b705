#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "plugin/host.h"

static void publish(const bw_host *host, int32_t slot, const char *password)
{
    const bw_engine_text userinfo = bw_identity_write(&host->seats[slot].who, password);
    bw_engine_set_userinfo(slot, userinfo.chars);
}

void bw_seat_publish(const bw_host *host, int32_t slot)
{
    publish(host, slot, "");
}

void bw_seat_announce(const bw_host *host, int32_t slot)
{
    bw_seat_publish(host, slot);
    /* In a team game, this would put a watching bot on a team. */
    if (!host->seats[slot].who.is_watching || !host->mode->has_teams)
        BW_TELL_GAME(BW_CALL_USERINFO_CHANGED, slot);
    bw_seats_discard_messages(host);
}

void bw_seat_occupy(bw_host *host, int32_t slot, const bw_identity *who)
{
    bw_seat_forget(host, slot);
    host->seats[slot] = (bw_seat){ .who = *who, .must_join = true };
    host->ours |= bw_slot_bit(slot);
}

/* Told that this is a bot, the real game would hand it to the stock AI. So it connects as a person,
 * with the password, and gets the bot's flag afterwards. */
const char *bw_seat_connect(bw_host *host, int32_t slot, bool is_first_time)
{
    const bw_engine_text password = bw_cvar("g_password");
    publish(host, slot, password.chars);
    const intptr_t answer = BW_TELL_GAME(BW_CALL_CONNECT, slot, is_first_time, host->own != NULL);
    bw_seat_publish(host, slot);
    const char *refusal;
    memcpy(&refusal, &answer, sizeof refusal);
    if (refusal) {
        bw_seat_forget(host, slot);
        return refusal;
    }
    bw_engine_entity_at(bw_module_data(), slot)->server_flags |= BW_SERVER_BOT;
    bw_seat_announce(host, slot);
    return NULL;
}

/* On a server inside the player's own client, the lowest is kept for that player: the Team Orders
 * menu lists only the bots in higher ones. */
static int32_t take_slot(void)
{
    const int32_t slot = bw_engine_take_slot();
    if (slot != 0 || !bw_cvar_number("cl_running"))
        return slot;
    const int32_t next = bw_engine_take_slot();
    bw_engine_free_slot(slot);
    return next;
}

int32_t bw_seat_take(bw_host *host, const bw_identity *wish, bw_error *err)
{
    bw_identity who = *wish;
    if (!who.was_named && bw_name_is_taken(host, who.name))
        *who.name = '\0';
    if (*who.name && bw_name_is_taken(host, who.name)) {
        bw_error_set(err, "somebody is already called %s", who.name);
        return BW_NONE;
    }
    const int32_t slot = take_slot();
    if (slot == BW_NONE) {
        bw_error_set(err, "the server is full; kick somebody, or raise sv_maxclients");
        return BW_NONE;
    }
    bw_costume_fit(host, &who);
    snprintf(who.guid, sizeof who.guid, "%016" PRIX64 "%016" PRIX64, bw_random_bits(&host->random),
             (uint64_t)slot);
    bw_seat_occupy(host, slot, &who);
    const char *refusal = bw_seat_connect(host, slot, true);
    if (refusal) {
        bw_error_set(err, "the game refused %s: %s", who.name, refusal);
        bw_engine_set_userinfo(slot, "");
        bw_engine_free_slot(slot);
        return BW_NONE;
    }
    if (bw_seats_may_enter(host))
        bw_seat_enter(host, slot);
    bw_seats_discard_messages(host);
    bw_chatter_prompt(host->chat.chatter, slot, BW_ON_JOIN, BW_NONE);
    bw_say("%s (%s) takes slot %d", who.name, who.preset, slot);
    return slot;
}

/* The game fills a duel from the queue while a player is connecting, and would end up with three.
 * Its warm-up leaves time for the survey. */
bool bw_seats_may_enter(const bw_host *host)
{
    return host->assets.nav || host->mode->is_duel;
}

void bw_seat_enter(bw_host *host, int32_t slot)
{
    bw_seat_choose_team(host, slot);
    host->seats[slot].has_entered = true;
    BW_TELL_GAME(BW_CALL_BEGIN, slot);
    bw_seat_keep_team(host, slot);
}

void bw_seat_forget(bw_host *host, int32_t slot)
{
    bw_bot_destroy(host->seats[slot].bot);
    host->seats[slot].bot = NULL;
    bw_chatter_vacate(host->chat.chatter, slot);
    host->ours &= ~bw_slot_bit(slot);
}

intptr_t bw_seats_call_as_people(const bw_host *host, bw_game_call call, const int *arguments)
{
    BW_EACH_SEAT (host, slot)
        bw_engine_entity_at(bw_module_data(), slot)->server_flags &= ~BW_SERVER_BOT;
    const intptr_t answer = bw_module_call((int)call, arguments);
    BW_EACH_SEAT (host, slot)
        bw_engine_entity_at(bw_module_data(), slot)->server_flags |= BW_SERVER_BOT;
    return answer;
}

void bw_seats_discard_messages(const bw_host *host)
{
    for (uint64_t slots = host->ours | host->carried; slots; slots &= slots - 1)
        bw_engine_discard_messages(__builtin_ctzll(slots));
}
