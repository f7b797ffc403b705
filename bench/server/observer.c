/* A game module that stands between the engine and another module, measures the match, and lets
 * harness.py step it. For tests and benchmarks only.
 *
 * The environment names the module (BW_OBSERVER_MODULE), the game's seed (BW_OBSERVER_SEED) and an
 * inherited socket (BW_OBSERVER_SOCKET). Each line read from the socket is `console TEXT`,
 * `tape` or `play FRAMES`. Once those frames have been played, the observer answers with these
 * lines, about the time since its last answer, and holds the engine still until it is told to play
 * again:
 *
 *   level                      a level began, so the game's counts of shots are back at zero
 *   pose SLOT ALIVE WARP VX VY PITCH YAW GROUNDED KEYS WEAPON FIRING    each frame, after `tape`
 *   died SLOT WEAPON           the game's number for what the player last held
 *   shots SLOT SHOTS HITS ...  the game's own counts for the level, a pair for each weapon
 *   client SLOT ALIVE_MS STALLED_MS DISTANCE SCORE INFO
 *   teams RED BLUE             these scores, like a client's, are for the whole level
 *   frames COUNT BOT_NS GAME_NS WORST_BOT_NS WORST_GAME_NS WORST_NS    always the last line
 *
 * The engine unloads its module at every level. This one is linked so that it stays in memory. */
#include <dlfcn.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../timing.h"
#include "plugin/layout.h"

#define EXPORT __attribute__((visibility("default")))

enum { INIT = 0, SHUT_DOWN = 1, CLIENT_COMMAND = 6, RUN_FRAME = 8, BOT_FRAME = 10 };
enum {
    WORD_COUNT = 8,
    WORD = 9,
    QUEUE_TEXT = 14,
    LOCATE_DATA = 15,
    TELL_CLIENT = 17,
    READ_CONFIG = 19
};
enum { HEALTH = 0, WARP_FLAG = 4, FIRING_FLAG = 256 };
enum { RED_SCORE_CONFIG = 6, BLUE_SCORE_CONFIG = 7, FIRST_CLIENT_CONFIG = 544 };
enum { CLIENTS = 64, AT_THE_END = 2, FRAME_MS = 50, LINE = 1024 };
/* The same definition as the arena's. */
enum { STALL_MS = 5000, STALL_DISTANCE = 64 };

typedef intptr_t engine_call(intptr_t, ...);
typedef void module_entry(engine_call *);
typedef intptr_t module_call(int, int, int, int, int, int, int, int, int, int, int, int, int);
EXPORT module_entry dllEntry;
EXPORT module_call vmMain;

typedef struct client {
    int64_t alive_ms, stalled_ms;
    double distance;
    bool was_alive;
    bw_vec3 last, anchor;
    int32_t anchored_ms, weapon, score;
} client;

typedef struct timing {
    int64_t frames, bot_ns, game_ns, worst_bot_ns, worst_game_ns, worst_ns;
} timing;

static struct {
    engine_call *engine;
    void *library;
    module_call *module;
    FILE *orders, *answers;
    bw_engine_data data;
    client clients[CLIENTS];
    timing spent;
    int64_t last_bot_ns;
    long frames_left;
    module_entry *entry;
    bool asking; /**< The game is answering a question of ours, not a client's. */
    int asked_slot;
    bool taping;
} watch;

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "observer: %s\n", why);
    _Exit(1);
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    if (!value)
        give_up("it runs only under harness.py");
    return value;
}

static int whole_setting(const char *name)
{
    return (int)strtol(setting(name), NULL, 10);
}

static char *address(intptr_t word)
{
    return (char *)word; // NOLINT(performance-no-int-to-ptr): how the interface passes them
}

/* A client's `acc` command makes the game send it `accs` and its counts of shots and hits. */
static bool take_part_in_question(intptr_t call, const intptr_t *words, intptr_t *result)
{
    *result = call == WORD_COUNT;
    if (call == WORD)
        snprintf(address(words[1]), (size_t)(int)words[2], "%s", (int)words[0] == 0 ? "acc" : "");
    if (call == TELL_CLIENT && strncmp(address(words[1]), "accs", 4) == 0)
        fprintf(watch.answers, "shots %d%s\n", watch.asked_slot, address(words[1]) + 4);
    return call == WORD_COUNT || call == WORD || call == TELL_CLIENT;
}

/* A call does not say how many words it has, so all are passed on, as the engine itself does. */
__attribute__((no_sanitize("address"))) static intptr_t relay(intptr_t number, ...)
{
    const intptr_t call = (int)number;
    intptr_t w[15];
    va_list rest;
    va_start(rest, number);
    for (size_t i = 0; i < sizeof w / sizeof *w; i++)
        w[i] = va_arg(rest, intptr_t);
    va_end(rest);

    intptr_t result = 0;
    if (watch.asking && take_part_in_question(call, w, &result))
        return result;
    if (call == LOCATE_DATA)
        watch.data = (bw_engine_data){ .players = address(w[3]), .player_stride = (int32_t)w[4] };
    return watch.engine(call, w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10],
                        w[11], w[12], w[13], w[14]);
}

static bool read_client(int slot, char info[LINE])
{
    watch.engine(READ_CONFIG, (intptr_t)slot + FIRST_CLIENT_CONFIG, info, (intptr_t)LINE);
    return info[0] != '\0';
}

static long read_score(intptr_t config)
{
    char text[LINE];
    watch.engine(READ_CONFIG, config, text, (intptr_t)LINE);
    return strtol(text, NULL, 10);
}

static void report_shots(void)
{
    char info[LINE];
    watch.asking = true;
    watch.entry(relay);
    for (watch.asked_slot = 0; watch.asked_slot < CLIENTS; watch.asked_slot++)
        if (read_client(watch.asked_slot, info))
            watch.module(CLIENT_COMMAND, watch.asked_slot, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    watch.entry(watch.engine);
    watch.asking = false;
}

static void report(void)
{
    report_shots();
    char info[LINE];
    for (int slot = 0; slot < CLIENTS; slot++) {
        client *one = &watch.clients[slot];
        if (read_client(slot, info))
            fprintf(watch.answers, "client %d %" PRId64 " %" PRId64 " %.0f %d %s\n", slot,
                    one->alive_ms, one->stalled_ms, one->distance, one->score, info);
        one->alive_ms = one->stalled_ms = 0;
        one->distance = 0;
    }
    fprintf(watch.answers, "teams %ld %ld\n", read_score(RED_SCORE_CONFIG),
            read_score(BLUE_SCORE_CONFIG));
    const timing *t = &watch.spent;
    fprintf(watch.answers,
            "frames %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
            t->frames, t->bot_ns, t->game_ns, t->worst_bot_ns, t->worst_game_ns, t->worst_ns);
    fflush(watch.answers);
    watch.spent = (timing){ 0 };
}

static void await_orders(void)
{
    char line[LINE];
    while (watch.frames_left <= 0) {
        if (!fgets(line, sizeof line, watch.orders))
            give_up("the harness has gone");
        const char *rest = line + strcspn(line, " ");
        if (strncmp(line, "play ", 5) == 0)
            watch.frames_left = strtol(rest, NULL, 10);
        else if (strcmp(line, "tape\n") == 0)
            watch.taping = true;
        else
            watch.engine(QUEUE_TEXT, (intptr_t)AT_THE_END, rest);
    }
}

static void follow(int slot, const bw_engine_player *player, int32_t time_ms)
{
    client *one = &watch.clients[slot];
    /* One who is out of a round follows another, and has that player's state. */
    const bool is_own = player->seat == slot;
    const bool alive = is_own && player->type == BW_PLAYER_ALIVE && player->stats[HEALTH] > 0;
    if (is_own)
        one->score = player->score;
    const bool stayed =
        alive && one->was_alive &&
        bw_distance_squared(player->origin, one->anchor) < STALL_DISTANCE * STALL_DISTANCE;
    if (!stayed) {
        one->anchor = player->origin;
        one->anchored_ms = time_ms;
    } else if (time_ms - one->anchored_ms > STALL_MS) {
        one->stalled_ms += FRAME_MS;
    }
    /* A step longer than the player's speed explains is a teleport. */
    if (alive && one->was_alive)
        one->distance += fminf(sqrtf(bw_distance_squared(player->origin, one->last)),
                               bw_length(player->velocity) * FRAME_MS / 1000);
    one->alive_ms += alive ? FRAME_MS : 0;
    if (one->was_alive && player->stats[HEALTH] <= 0)
        fprintf(watch.answers, "died %d %d\n", slot, one->weapon);
    if (watch.taping && (alive || one->was_alive))
        fprintf(watch.answers, "pose %d %d %d %.1f %.1f %.3f %.3f %d %d %d %d\n", slot, alive,
                (player->flags & WARP_FLAG) != 0, (double)player->velocity.x,
                (double)player->velocity.y, (double)player->view.x, (double)player->view.y,
                player->ground != BW_ENGINE_NOBODY, player->heading, player->weapon,
                (player->flags & FIRING_FLAG) != 0);
    one->weapon = player->weapon;
    one->was_alive = alive;
    one->last = player->origin;
}

static void keep_worst(int64_t *worst, int64_t spent_ns)
{
    if (spent_ns > *worst)
        *worst = spent_ns;
}

static void end_frame(int32_t time_ms, int64_t game_ns)
{
    timing *t = &watch.spent;
    t->frames++;
    t->bot_ns += watch.last_bot_ns;
    t->game_ns += game_ns;
    keep_worst(&t->worst_bot_ns, watch.last_bot_ns);
    keep_worst(&t->worst_game_ns, game_ns);
    keep_worst(&t->worst_ns, watch.last_bot_ns + game_ns);
    watch.last_bot_ns = 0;

    for (int slot = 0; watch.data.players && slot < CLIENTS; slot++)
        follow(slot, bw_engine_player_at(&watch.data, slot), time_ms);
    if (--watch.frames_left <= 0) {
        report();
        await_orders();
    }
}

static void begin_level(void)
{
    if (!watch.orders) {
        watch.orders = fdopen(whole_setting("BW_OBSERVER_SOCKET"), "r");
        watch.answers = fdopen(whole_setting("BW_OBSERVER_SOCKET"), "w");
    }
    if (!watch.orders || !watch.answers)
        give_up("cannot open the harness's socket");
    watch.library = dlopen(setting("BW_OBSERVER_MODULE"), RTLD_NOW);
    if (!watch.library)
        give_up(dlerror());
    watch.entry = (module_entry *)dlsym(watch.library, "dllEntry");
    watch.module = (module_call *)dlsym(watch.library, "vmMain");
    if (!watch.entry || !watch.module)
        give_up("that is not a game module");
    watch.entry(relay);
    fputs("level\n", watch.answers);
    for (int slot = 0; slot < CLIENTS; slot++)
        watch.clients[slot].was_alive = false;
}

static void end_level(void)
{
    dlclose(watch.library);
    watch.module = NULL;
    watch.data = (bw_engine_data){ 0 };
}

void dllEntry(engine_call *engine)
{
    watch.engine = engine;
}

intptr_t vmMain(int call, int a, int b, int c, int d, int e, int f, int g, int h, int i, int j,
                int k, int l)
{
    if (call == INIT) {
        begin_level();
        b = whole_setting("BW_OBSERVER_SEED");
    }
    if (!watch.module)
        return 0;
    if (call == SHUT_DOWN && watch.data.players)
        report_shots();

    const int64_t started_ns = call == BOT_FRAME || call == RUN_FRAME ? cpu_ns() : 0;
    const intptr_t result = watch.module(call, a, b, c, d, e, f, g, h, i, j, k, l);
    if (call == BOT_FRAME)
        watch.last_bot_ns += cpu_ns() - started_ns;
    else if (call == RUN_FRAME)
        end_frame(a, cpu_ns() - started_ns);
    else if (call == SHUT_DOWN)
        end_level();
    else if (call == INIT) /* From here on, relaying would only be counted as the game's time. */
        watch.entry(watch.engine);
    return result;
}
