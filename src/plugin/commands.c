/* The console commands. What players type takes another way into the game, and never comes here. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "plugin/host.h"

static bool read_wish(const bw_host *host, bw_identity *wish, bw_error *err)
{
    const int32_t count = bw_engine_word_count();
    const bw_engine_text preset = bw_engine_word(1);
    const bw_engine_text name = bw_engine_word(2);
    const bw_engine_text team = bw_engine_word(3);
    if (count > 4 || !*preset.chars)
        return BW_FAIL(err, "write bw_addbot SKILL [NAME] [TEAM], as in bw_addbot pro Ada red");
    if (!bw_copy_safe(wish->preset, sizeof wish->preset, preset.chars))
        return BW_FAIL(err, "a skill's name is up to %d letters, digits and _", BW_LONGEST_WORD);
    if (count == 4 && !bw_team_read(team.chars, &wish->team))
        return BW_FAIL(err, "the team is red, blue or free; put a name with spaces in quotes");
    if (!*name.chars || (count == 3 && bw_team_read(name.chars, &wish->team)))
        return true;
    if (!bw_player_name_check(name.chars, err))
        return false;
    if (bw_name_is_taken(host, name.chars))
        return BW_FAIL(err, "somebody is already called %s", name.chars);
    wish->was_named = true;
    return bw_copy_safe(wish->name, sizeof wish->name, name.chars);
}

static void add_bot(bw_host *host)
{
    bw_identity wish = { 0 };
    bw_error err;
    if (read_wish(host, &wish, &err))
        bw_waiting_add(host, &wish);
    else
        bw_say("cannot add a bot: %s", err.message);
}

static bool is_meant(const char *word, const bw_identity *who, int32_t slot)
{
    if (!word[strspn(word, "0123456789")])
        return strtol(word, NULL, 10) == slot;
    return bw_compare_folded(word, "all") == 0 ||
           (*who->name && bw_player_names_match(word, who->name));
}

static void kick(bw_host *host)
{
    const bw_engine_text word = bw_engine_word(1);
    if (bw_engine_word_count() != 2 || !*word.chars) {
        bw_say("write bw_kick NAME, bw_kick SLOT or bw_kick all");
        return;
    }
    int32_t kicked = 0;
    bool any_filler = false;
    for (int32_t i = host->waiting_count - 1; i >= 0; i--) {
        if (is_meant(word.chars, &host->waiting[i], BW_NONE)) {
            bw_waiting_remove(host, i);
            kicked++;
        }
    }
    BW_EACH_SEAT (host, slot) {
        if (!is_meant(word.chars, &host->seats[slot].who, slot))
            continue;
        any_filler |= host->seats[slot].who.is_filler;
        bw_engine_drop(slot, "was kicked");
        kicked++;
    }
    if (kicked == 0)
        bw_say("none of our bots matches \"%s\"; bw_status lists them", word.chars);
    else
        bw_say("kicked %d %s%s", kicked, kicked == 1 ? "bot" : "bots",
               any_filler ? "; bw_fill will add more unless you lower it" : "");
}

static const char *navigation_state(const bw_host *host)
{
    if (!bw_host_can_play(host))
        return "unavailable";
    if (!host->assets.tables)
        return "waiting for the tables";
    if (host->assets.nav)
        return "ready";
    return host->ours ? "building" : "not needed yet";
}

static void show_status(bw_host *host)
{
    const int64_t thoughts = host->cost.thoughts;
    const bw_number_text mean_us =
        bw_number_fixed(thoughts ? (double)host->cost.total_ns / 1000 / (double)thoughts : 0, 1);
    const bw_number_text worst_us = bw_number_fixed((double)host->cost.worst_frame_ns / 1000, 0);
    bw_say("map %s, navigation %s", host->map.chars, navigation_state(host));
    bw_say("packs: %s", *host->packs.chars ? host->packs.chars : "none");
    bw_say("reloads: %d", host->assets.reloads);
    bw_say("thinking: %s us per bot per frame; worst frame %s us", mean_us.chars, worst_us.chars);
    bw_say("bots: %d seated, %d waiting", __builtin_popcountll(host->ours), host->waiting_count);
    if (host->ours || host->waiting_count > 0)
        bw_say("slot %-16s %-12s %-9s score", "name", "preset", "team");
    BW_EACH_SEAT (host, slot) {
        const bw_identity *who = &host->seats[slot].who;
        const bw_engine_player *player = bw_engine_player_at(bw_module_data(), slot);
        const int32_t team = host->seats[slot].has_entered ? player->team : (int32_t)who->team;
        const bool plays = team >= BW_TEAM_NONE && team <= BW_TEAM_BLUE;
        bw_say("%4d %-16s %-12s %-9s %5d", slot, who->name, who->preset,
               plays ? bw_team_word((bw_team)team) : "spectator", player->score);
    }
    for (int32_t i = 0; i < host->waiting_count; i++)
        bw_say("   - %-16s %-12s waiting", host->waiting[i].name, host->waiting[i].preset);
}

bool bw_command_run(bw_host *host)
{
    static const struct {
        const char *name;
        void (*run)(bw_host *host);
        bool is_stock; /**< The real game has its own. */
    } commands[] = { { "bw_addbot", add_bot, false },
                     { "bw_kick", kick, false },
                     { "bw_status", show_status, false },
                     { "ai_debug", bw_command_debug, false },
                     { "addbot", bw_command_stock_addbot, true } };
    const bw_engine_text name = bw_engine_word(0);
    for (int i = 0; i < BW_COUNT(commands); i++) {
        if (bw_compare_folded(name.chars, commands[i].name) == 0 &&
            (!commands[i].is_stock || bw_stock_addbot_is_ours(host))) {
            bw_host_heed_packs(host);
            commands[i].run(host);
            return true;
        }
    }
    return false;
}
