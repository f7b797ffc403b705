/* games.log, in the lines that statistics tools expect of the stock game. */
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "plugin/own/lobby/parts.h"

#define RULE "------------------------------------------------------------"

/** By the game's number. */
static const char *const means[] = {
    "UNKNOWN",  "SHOTGUN",        "GAUNTLET", "MACHINEGUN",    "GRENADE",      "GRENADE_SPLASH",
    "ROCKET",   "ROCKET_SPLASH",  "PLASMA",   "PLASMA_SPLASH", "RAILGUN",      "LIGHTNING",
    "BFG",      "BFG_SPLASH",     "WATER",    "SLIME",         "LAVA",         "CRUSH",
    "TELEFRAG", "FALLING",        "SUICIDE",  "TARGET_LASER",  "TRIGGER_HURT", "NAIL",
    "CHAINGUN", "PROXIMITY_MINE", "KAMIKAZE", "JUICED",        "GRAPPLE"
};

void bw_log_line(const bw_own *own, const char *format, ...)
{
    char line[sizeof(bw_engine_text) + 32];
    const int32_t seconds = (own->time_ms - own->start_ms) / BW_SECOND_MS;
    const int start = snprintf(line, sizeof line, "%3d:%02d ", seconds / 60, seconds % 60);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + start, sizeof line - (size_t)start - 1, format, arguments);
    va_end(arguments);
    /* Whatever went into it, it stays one line. */
    char *end = line;
    for (; *end; end++)
        *end = (char)((unsigned char)*end < ' ' ? ' ' : *end);
    end[0] = '\n';
    end[1] = '\0';
    if (own->lobby->is_dedicated)
        bw_engine_print(line + start);
    if (own->lobby->log_file)
        bw_engine_write(own->lobby->log_file, line);
}

static void publish_date(void)
{
    char date[64] = "";
    struct tm parts;
    const time_t now = time(NULL);
    if (localtime_r(&now, &parts))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", &parts);
    bw_cvar_publish("g_timestamp", "", BW_SERVER_INFO);
    bw_cvar_set("g_timestamp", date);
}

void bw_log_open(bw_own *own)
{
    const bw_engine_text path = bw_cvar("g_log");
    if (*path.chars) {
        own->lobby->log_file = bw_engine_append_to(path.chars, bw_cvar_number("g_logsync") != 0);
        if (!own->lobby->log_file)
            bw_say("cannot write the log %s; set g_log to another name, or to \"\"", path.chars);
    }
    publish_date();
    const bw_engine_text info = bw_engine_server_info();
    bw_log_line(own, RULE);
    bw_log_line(own, "InitGame: %s", info.chars);
}

void bw_log_close(bw_own *own)
{
    bw_log_line(own, "ShutdownGame:");
    bw_log_line(own, RULE);
    if (own->lobby->log_file)
        bw_engine_close(own->lobby->log_file);
    own->lobby->log_file = 0;
}

static void log_kill(const bw_own *own, const bw_event *death)
{
    const bool by_world = death->actor == BW_NONE;
    const int32_t number = bw_view_means_of_death(own, death);
    bw_engine_text how = bw_engine_format("%s", means[number]);
    /* An invented weapon has no number, but tools that go by the name can tell it from others. */
    if (number == 0 && death->weapon != BW_NONE)
        how = bw_plain_line(own->tables->weapons[death->weapon].name, BW_LONGEST_WORD);
    for (char *at = how.chars; *at; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    bw_log_line(own, "Kill: %d %d %d: %s killed %s by MOD_%s",
                by_world ? BW_ENGINE_WORLD : death->actor, death->victim, number,
                by_world ? "<world>" : own->clients[death->actor].name,
                own->clients[death->victim].name, how.chars);
}

static const char *colour_of(int32_t team)
{
    return team == BW_TEAM_RED ? "RED" : "BLUE";
}

static bw_engine_text flag_tag(const bw_own *own)
{
    const bw_round_state *round = &bw_game_snapshot(own->game)->round;
    return round->phase == BW_ROUND_NONE ? bw_engine_format("%s", "CTF:")
                                         : bw_engine_format("CTF_ELIMINATION: %d", round->number);
}

static void log_flag(const bw_own *own, const bw_event *event, int32_t number, const char *verb)
{
    const int32_t team = event->amount;
    const bw_engine_text tag = flag_tag(own);
    if (event->actor == BW_NONE) {
        bw_log_line(own, "%s -1 %d %d: The %s flag was %s!", tag.chars, team, number,
                    colour_of(team), verb);
        return;
    }
    /* A capture is a touch of one's own flag. */
    const bool touches_red = (team == BW_TEAM_RED) != (event->kind == BW_EVENT_FLAG_CAPTURED);
    bw_log_line(own, "Item: %d %s", event->actor, touches_red ? BW_RED_FLAG : BW_BLUE_FLAG);
    bw_log_line(own, "%s %d %d %d: %s %s the %s flag!", tag.chars, event->actor, team, number,
                own->clients[event->actor].name, verb, colour_of(team));
}

static void log_carrier_kill(const bw_own *own, const bw_event *event)
{
    const bw_client *client = &own->clients[event->actor];
    const int32_t enemy = client->team == BW_TEAM_RED ? BW_TEAM_BLUE : BW_TEAM_RED;
    const bw_engine_text tag = flag_tag(own);
    bw_log_line(own, "%s %d %d 3: %s fragged %s's flag carrier!", tag.chars, event->actor, enemy,
                client->name, colour_of(enemy));
    bw_notify(own, BW_NONE, "%s^7 fragged %s's flag carrier!", client->name, colour_of(enemy));
}

void bw_log_event(const bw_own *own, const bw_event *event)
{
    if (event->kind == BW_EVENT_DEATH)
        log_kill(own, event);
    else if (event->kind == BW_EVENT_PICKUP)
        bw_log_line(own, "Item: %d %s", event->actor, own->tables->items[event->item].classname);
    else if (event->kind == BW_EVENT_OBJECTIVE)
        bw_log_deed(own, event);
    else if (event->merit == BW_MERIT_CARRIER_KILL)
        log_carrier_kill(own, event);
    else if (event->kind == BW_EVENT_FLAG_TAKEN)
        log_flag(own, event, 0, "got");
    else if (event->kind == BW_EVENT_FLAG_CAPTURED)
        log_flag(own, event, 1, "captured");
    else if (event->kind == BW_EVENT_FLAG_RETURNED)
        log_flag(own, event, 2, "returned");
}

void bw_log_result(const bw_own *own, const char *reason)
{
    const bw_lobby *lobby = own->lobby;
    bw_log_line(own, "Exit: %s", reason);
    if (own->level->mode->has_teams)
        bw_log_line(own, "red:%d  blue:%d", lobby->team_scores[0], lobby->team_scores[1]);
    for (int32_t i = 0; i < lobby->player_count; i++) {
        const int32_t slot = lobby->ranking[i];
        bw_log_line(own, "score: %d  ping: %d  client: %d %s", bw_score_of(own, slot),
                    bw_ping_of(own, slot), slot, own->clients[slot].name);
    }
}
