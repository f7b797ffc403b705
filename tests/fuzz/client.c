/* Any bytes as all that clients send to our own game module. The first byte chooses the mode. Each
 * line after it is a letter, a digit for the slot, and the rest:
 *
 *     c  connects, with that userinfo       u  changes its userinfo       d  disconnects
 *     s  a command, its words parted by |   m  a move, as raw bytes       l  the level restarts
 *     r  a run of moves, each claiming a later time                       b  begins again
 *     f  frames pass: the more, the higher the digit
 *
 * A byte 1 stands for a line break. */
#include <stdlib.h>
#include <string.h>

#include "../world/map/sample.h"
#include "engine.h"
#include "fuzz.h"
#include "plugin/own/state.h"
#include "tables/load/load.h"
#include "world/map/map.h"

/** A client acknowledges its commands this seldom, as on a very bad line. */
enum { ACKNOWLEDGE_MS = 2000 };
/** A client may be this far ahead, and begins a little behind. */
enum { HEAD_START_MS = 300 };
enum { MOST_FRAMES = 800, RUN_OF_MOVES = 20, FRAMES_TO_CONNECT = 10 };

#define TELL(call, ...) bw_own_call(own, call, (const int[BW_CALL_ARGUMENTS]){ __VA_ARGS__ })

static bw_own *own;
static bw_own_def def;
static int32_t frames;
static struct {
    int32_t since_ms, lived_ms;
} lives[FUZZ_SLOTS];

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
void __real_bw_game_command(bw_game *game, int32_t seat, const bw_command *command);
void __wrap_bw_game_command(bw_game *game, int32_t seat, const bw_command *command);

void __wrap_bw_game_command(bw_game *game, int32_t seat, const bw_command *command)
{
    lives[seat].lived_ms += command->suicide ? 0 : command->duration_ms;
    fuzz_require(lives[seat].lived_ms <= def.time_ms - lives[seat].since_ms + HEAD_START_MS,
                 "a client never lives faster than the server");
    __real_bw_game_command(game, seat, command);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void drop(int32_t slot)
{
    TELL(BW_CALL_DISCONNECT, slot);
    fuzz_engine.clients[slot].is_connected = false;
}

static void admit(int32_t slot, bool is_first_time)
{
    lives[slot].since_ms = def.time_ms;
    lives[slot].lived_ms = 0;
    fuzz_engine.clients[slot].unacknowledged = 0;
    fuzz_engine.clients[slot].is_connected = !TELL(BW_CALL_CONNECT, slot, is_first_time);
    TELL(BW_CALL_BEGIN, slot);
}

static void end_level(void)
{
    TELL(BW_CALL_SHUTDOWN, true);
    bw_own_destroy(own);
}

static void restart(void)
{
    end_level();
    fuzz_engine.wants_level = false;
    def.is_restart = true;
    own = bw_own_create(&def);
    for (int32_t slot = 0; slot < FUZZ_SLOTS; slot++)
        if (fuzz_engine.clients[slot].is_connected)
            admit(slot, false);
}

static void check_players(void)
{
    int32_t playing = 0;
    BW_EACH_CLIENT (own, slot) {
        const bw_engine_player *sent = &own->players[slot];
        playing += bw_client_plays(&own->clients[slot]);
        fuzz_require(sent->weapon >= 0 && sent->weapon < BW_LOOKS, "no weapon drops a client");
        fuzz_require(bw_dot(sent->origin, sent->origin) < 1e12F, "a player is somewhere");
        fuzz_require(sent->seat == slot || !bw_client_plays(&own->clients[slot]),
                     "only a spectator sees through another's eyes");
    }
    fuzz_require(!def.level->mode->is_duel || playing <= BW_DUELLISTS, "a duel has two players");
}

static void run_frames(int32_t count)
{
    for (; count > 0 && frames < MOST_FRAMES; count--, frames++) {
        def.time_ms += BW_TICK_MS;
        TELL(BW_CALL_FRAME, def.time_ms);
        check_players();
        for (int32_t slot = 0; slot < FUZZ_SLOTS && def.time_ms % ACKNOWLEDGE_MS == 0; slot++)
            fuzz_engine.clients[slot].unacknowledged = 0;
        if (fuzz_engine.wants_level)
            restart();
    }
}

static void give_command(int32_t slot, const char *words)
{
    fuzz_engine.word_count = 0;
    do {
        const size_t length = strcspn(words, "|");
        fuzz_engine.words[fuzz_engine.word_count++] = bw_engine_format("%.*s", (int)length, words);
        words += length;
    } while (*words++ && fuzz_engine.word_count < FUZZ_WORDS);
    TELL(BW_CALL_CLIENT_COMMAND, slot);
}

/* Most bytes are a time far off, so a run of moves counts from the server's. */
static void move(int32_t slot, const bw_engine_text *bytes, bool is_run)
{
    bw_engine_command *input = &fuzz_engine.clients[slot].input;
    memcpy(input, bytes->chars, sizeof *input);
    for (int32_t i = 1; i <= (is_run ? RUN_OF_MOVES : 1); i++) {
        input->time_ms = is_run ? def.time_ms + i * (int8_t)bytes->chars[0] : input->time_ms;
        TELL(BW_CALL_THINK, slot);
    }
}

static void act(char letter, uint8_t digit, const bw_engine_text *rest)
{
    const int32_t slot = digit % FUZZ_SLOTS;
    fuzz_client *client = &fuzz_engine.clients[slot];
    if (letter == 'f') {
        run_frames(1 + digit % 16 * 4);
    } else if (letter == 'l') {
        restart();
        run_frames(FRAMES_TO_CONNECT);
    } else if (letter == 'c') {
        client->userinfo = *rest;
        admit(slot, true);
        run_frames(FRAMES_TO_CONNECT);
    } else if (!client->is_connected) {
        return;
    } else if (letter == 'd') {
        drop(slot);
    } else if (letter == 'u') {
        client->userinfo = *rest;
        TELL(BW_CALL_USERINFO_CHANGED, slot);
    } else if (letter == 's') {
        give_command(slot, rest->chars);
    } else if (letter == 'b') {
        TELL(BW_CALL_BEGIN, slot);
    } else {
        move(slot, rest, letter == 'r');
    }
}

static void start(int32_t mode)
{
    static sample bsp;
    static bw_map *map;
    static bw_tables *tables[BW_MODE_COUNT];
    static bw_level *levels[BW_MODE_COUNT];
    bw_error err;
    if (!map) {
        bsp = sample_bsp("{ \"classname\" \"worldspawn\" }"
                         "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"0 0 24\" }"
                         "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"0 60 24\" }"
                         "{ \"classname\" \"team_CTF_redflag\" \"origin\" \"0 0 30\" }"
                         "{ \"classname\" \"team_CTF_blueflag\" \"origin\" \"0 60 30\" }"
                         "{ \"classname\" \"weapon_railgun\" \"origin\" \"0 0 30\" }");
        fuzz_require(bw_map_from_bsp("yard", bsp.bytes, bsp.size, &map, &err), "the map loads");
    }
    if (!tables[mode]) {
        bw_diagnostics problems = { 0 };
        const bw_tables_def shipped = { .data_dir = "data", .mode = bw_modes[mode].name };
        fuzz_require(bw_tables_load(&shipped, &tables[mode], &problems) &&
                         bw_level_create(map, &bw_modes[mode], &levels[mode], &err),
                     "the shipped tables load");
        bw_diagnostics_free(&problems);
    }
    fuzz_engine_start((bw_bytes){ (char *)bsp.bytes, bsp.size }, drop);
    bw_cvar_set_number("sv_maxclients", FUZZ_SLOTS);
    bw_cvar_set("mapname", "yard");
    bw_cvar_set("dedicated", "1");
    bw_cvar_set("g_warmup", "1");
    bw_cvar_set("fraglimit", "2");
    bw_cvar_set("capturelimit", "1");
    frames = 0;
    def = (bw_own_def){ .tables = tables[mode], .level = levels[mode], .seed = 1 };
    own = bw_own_create(&def);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    start(data[0] % BW_MODE_COUNT);
    for (size_t at = 1; at + 2 <= size && frames < MOST_FRAMES;) {
        bw_engine_text rest = { "" };
        size_t end = at + 2;
        for (size_t length = 0; end < size && data[end] != '\n'; end++)
            if (length + 1 < sizeof rest.chars)
                rest.chars[length++] = (char)(data[end] == 1 ? '\n' : data[end]);
        act((char)data[at], data[at + 1], &rest);
        at = end + 1;
    }
    end_level();
    return 0;
}
