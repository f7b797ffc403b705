/* The two functions that the engine calls. The game hears everything as it would without us, except
 * our own commands, and that our bots are not its to drive. */
#include "plugin/host.h"
#include "plugin/last_good.h"
#include "plugin/relay/game_module.h"
#include "plugin/relay/relay.h"

#define EXPORTED __attribute__((visibility("default")))

EXPORTED void dllEntry(bw_syscall *syscall);
EXPORTED intptr_t vmMain(int call, int a, int b, int c, int d, int e, int f, int g, int h, int i,
                         int j, int k, int l);

/** NULL until the game has started. */
static bw_host *host;

static void release_host(void)
{
    bw_host *ending = host;
    host = NULL;
    bw_module_use(NULL);
    bw_host_destroy(ending);
}

__attribute__((destructor)) static void release_all(void)
{
    release_host();
    bw_last_good_forget();
}

static bool read_rules(bool *is_own)
{
    const bw_engine_text rules = bw_cvar("bw_rules");
    *is_own = bw_compare_folded(rules.chars, "tables") == 0;
    if (*is_own || !*rules.chars || bw_compare_folded(rules.chars, "game") == 0)
        return true;
    bw_say("bw_rules is \"%.40s\", so nobody can play; set it to tables or game, then load a map",
           rules.chars);
    return false;
}

/* As the stock game does with a type that it lacks. */
static void choose_playable_type(void)
{
    const int32_t type = bw_cvar_number("g_gametype");
    const bw_mode *mode = bw_mode_of_game_type(type);
    if (mode && mode->game_type == type)
        return;
    bw_text types = { 0 };
    for (int32_t i = 0; i < BW_MODE_COUNT; i++)
        bw_text_format(&types, "%s%d (%s)", i ? ", " : "", bw_modes[i].game_type, bw_modes[i].name);
    bw_say("the tables' rules have no game type %d, so this level is %s; g_gametype can be %s",
           type, bw_modes->name, types.chars);
    bw_text_free(&types);
    bw_cvar_set_number("g_gametype", bw_modes->game_type);
}

static intptr_t start_own(const int *arguments)
{
    choose_playable_type();
    host = bw_host_create(arguments[0], arguments[1], arguments[2] != 0, true);
    if (!host->assets.tables || !host->assets.plain_level) {
        bw_say("nobody can play under the tables' rules until that is fixed and a map is loaded");
        release_host();
        return bw_game_stand_in(BW_CALL_INIT);
    }
    host->results = bw_results_create(host);
    host->own = bw_own_create(&(bw_own_def){ .tables = host->assets.tables,
                                             .level = host->assets.plain_level,
                                             .time_ms = arguments[0],
                                             .seed = (uint32_t)arguments[1],
                                             .is_restart = host->is_restart,
                                             .sink = { bw_results_event, host->results, false } });
    bw_module_use(host->own);
    return 0;
}

static intptr_t start(const int *arguments)
{
    /* After some errors the engine lets go of a module without shutting it down. */
    release_host();
    bw_relay_close();
    bw_cvar_declare("bw_game", "");
    bw_cvar_declare("bw_data", "");
    bw_cvar_declare("bw_packs", "");
    bw_cvar_declare("bw_numbering", "");
    bw_cvar_declare("bw_set", "");
    bw_cvar_declare("bw_rotate_duels", "0");
    bw_cvar_declare("bw_fill", "0");
    bw_cvar_declare("bw_fill_skill", BW_USUAL_PRESET);
    bw_cvar_declare("bw_rules", "");
    bw_cvar_declare("bw_results", "");
    bw_cvar_declare("bw_replays", "0");
    bw_cvar_declare("bw_live", "");
    bw_cvar_declare("bw_chat", "1");
    bw_cvar_declare("bw_menus", "0");
    bool is_own;
    if (!read_rules(&is_own))
        return bw_game_stand_in(BW_CALL_INIT);
    /* Inside a pure client, the engine would quietly load the game's own module for the next map.
     */
    if (bw_cvar_number("cl_running") != 0)
        bw_cvar_set("sv_pure", "0");
    /* This also puts in force a change that was waiting for the next level. */
    bw_cvar_publish("g_gametype", "0", BW_SERVER_INFO);
    /* Only the real game keeps the score of its own ladder. */
    if (is_own && !(bw_host_serves_menus() && bw_host_is_single_player()))
        return start_own(arguments);
    if (!bw_game_find())
        return bw_game_stand_in(BW_CALL_INIT);
    const intptr_t answer = bw_module_call(BW_CALL_INIT, arguments);
    const bw_engine_data *data = bw_module_data();
    if (data->entity_stride >= (int32_t)sizeof(bw_engine_entity) &&
        data->player_stride >= (int32_t)sizeof(bw_engine_player))
        host = bw_host_create(arguments[0], arguments[1], arguments[2] != 0, false);
    else
        bw_say("this game does not keep its players as Quake III does, so it runs without bots");
    return answer;
}

static intptr_t stop(const int *arguments)
{
    if (host)
        bw_carry_save(host);
    if (host && host->own) {
        bw_results_close(host->results);
        bw_module_call(BW_CALL_SHUTDOWN, arguments);
    }
    release_host();
    const intptr_t answer = bw_relay_is_open() ? bw_relay_call(BW_CALL_SHUTDOWN, arguments) : 0;
    bw_relay_close();
    return answer;
}

static intptr_t admit(const int *arguments)
{
    const int32_t slot = arguments[0];
    bw_identity who;
    const bool is_bot = arguments[2] != 0;
    if (bw_carry_claim(host, slot, &who) && is_bot) {
        if (host->assets.tables)
            bw_costume_fit(host, &who);
        bw_seat_occupy(host, slot, &who);
        return (intptr_t)bw_seat_connect(host, slot, arguments[1] != 0);
    }
    bw_seat_forget(host, slot);
    return bw_module_call(BW_CALL_CONNECT, arguments);
}

/* A restart is how a warm-up ends, and the game begins another unless it finds its players in. */
static void begin(int32_t slot)
{
    if (bw_host_can_play(host) && (host->is_restart || bw_seats_may_enter(host)))
        bw_seat_enter(host, slot);
}

static void see_off(int32_t slot)
{
    /* `devmap` drops the last level's bots instead of reconnecting them; ours come back. In single
     * player, each level has its own. */
    bw_identity who;
    if (bw_carry_claim(host, slot, &who) && !bw_host_is_single_player())
        bw_waiting_append(host, &who);
    bw_results_leave(host->results, slot);
    bw_seat_forget(host, slot);
}

/* The game spends its bot frame telling the stock AI where everything is, which costs more than our
 * bots' thinking. With no stock bot to hear it, once a second keeps bot_minplayers and addbot
 * working. */
static bool game_needs_bot_frame(int32_t time_ms)
{
    enum { SECOND_MS = 1000 };
    if (host->mirror && time_ms - host->bot_frame_ms < SECOND_MS && !bw_host_stock_bots(host))
        return false;
    host->bot_frame_ms = time_ms;
    return true;
}

static bool ends_a_rotating_duel(void)
{
    const uint64_t slots = bw_module_clients();
    return host->mode->is_duel && slots &&
           bw_engine_player_at(bw_module_data(), __builtin_ctzll(slots))->type ==
               BW_PLAYER_INTERMISSION &&
           bw_cvar_number("bw_rotate_duels") != 0;
}

/* The bots think as soon as the frame is whole, before a person's command begins the next. */
static intptr_t run_own_frame(const int *arguments)
{
    bw_host_note_frame(host, arguments[0]);
    bw_module_call(BW_CALL_FRAME, arguments);
    bw_results_frame(host->results);
    bw_host_think(host);
    return 0;
}

static intptr_t dispatch(int call, const int *arguments)
{
    /* Dozens of players can come or go between two frames, and each is announced to all. */
    if (call == BW_CALL_CONNECT || call == BW_CALL_DISCONNECT || call == BW_CALL_CONSOLE ||
        call == BW_CALL_CLIENT_COMMAND)
        bw_seats_discard_messages(host);
    switch (call) {
    case BW_CALL_CONNECT:
        return admit(arguments);
    case BW_CALL_BEGIN:
        if (!(host->ours & bw_slot_bit(arguments[0])))
            break;
        begin(arguments[0]);
        return 0;
    case BW_CALL_DISCONNECT:
        see_off(arguments[0]);
        break;
    case BW_CALL_CLIENT_COMMAND:
        bw_orders_hear(host, arguments[0]);
        bw_chat_hear(host, arguments[0]);
        break;
    case BW_CALL_CONSOLE:
        return bw_command_run(host) ? 1 : bw_teams_pass_command(host, arguments);
    case BW_CALL_BOT_FRAME:
        if (host->own)
            return 1;
        bw_host_think(host);
        if (!game_needs_bot_frame(arguments[0]))
            return 1;
        /* Or the game would kick ours, to make room for nobody. */
        if (bw_cvar_number("bot_minplayers") > 0)
            return bw_seats_call_as_people(host, BW_CALL_BOT_FRAME, arguments);
        break;
    case BW_CALL_FRAME:
        if (host->own)
            return run_own_frame(arguments);
        /* There is no bot frame while the engine catches up, nor ever with bot_enable 0. */
        bw_host_think(host);
        bw_host_note_frame(host, arguments[0]);
        bw_relay_rotate_on_restart(ends_a_rotating_duel());
        break;
    default:
        break;
    }
    return bw_module_call(call, arguments);
}

void dllEntry(bw_syscall *syscall)
{
    bw_engine_attach(syscall);
}

intptr_t vmMain(int call, int a, int b, int c, int d, int e, int f, int g, int h, int i, int j,
                int k, int l)
{
    const int arguments[BW_CALL_ARGUMENTS] = { a, b, c, d, e, f, g, h, i, j, k, l };
    if (call == BW_CALL_INIT)
        return start(arguments);
    if (!host && !bw_relay_is_open())
        return bw_game_stand_in(call);
    if (call == BW_CALL_SHUTDOWN)
        return stop(arguments);
    return host ? dispatch(call, arguments) : bw_module_call(call, arguments);
}
