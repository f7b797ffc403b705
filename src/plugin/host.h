/* The plug-in's state for one level, and the parts that work on it. All run on the game's thread.
 */
#ifndef BW_PLUGIN_HOST_H
#define BW_PLUGIN_HOST_H

#include "base/random.h"
#include "match/chatter.h"
#include "match/phrasebook.h"
#include "plugin/identity.h"
#include "plugin/loader.h"
#include "plugin/module.h"
#include "plugin/own/results.h"
#include "plugin/relay/mirror.h"

#define BW_USUAL_PRESET "average"

typedef struct bw_seat {
    bw_identity who;
    bool has_entered; /**< Until there is a graph it is like someone still loading the map. */
    bool must_join;   /**< It has yet to ask for its team on this level. */
    bool lacks_preset;
    bool has_finished; /**< The match is over for it. */
    bw_bot *bot;       /**< NULL until there is a graph to play on. */
    bool is_stale;     /**< The bot has yet to be moved over to the host's assets. */
    bw_command wish;   /**< Its last. */
    bw_skill skill;
    const char *reply; /**< To an order, and yet to be said; or NULL. */
} bw_seat;

typedef struct bw_host {
    bw_engine_text map, packs;
    const bw_mode *mode;
    bool is_playable; /**< The game type is one of ours, and the map could be read. */
    bool is_restart;  /**< The level began with a map_restart. */
    int32_t start_ms, time_ms, frame_ms, frames;
    int32_t bot_frame_ms; /**< When the game last had one. */
    bool has_thought;     /**< Since the game's last frame. */
    bw_random random;
    bw_pool pool;
    bw_phrasebook phrasebook;

    bw_loader *loader;
    bw_assets assets;
    bool is_switching;   /**< Some bot still needs the assets before these. */
    int32_t order;       /**< The last one given to the loader. */
    bw_own *own;         /**< The game, under our own rules; otherwise NULL. */
    bw_mirror *mirror;   /**< Only under the game's rules. */
    bw_results *results; /**< NULL unless they are kept. */
    bw_motion_watch motion;

    uint64_t carried; /**< Ours on the last level, and not yet reconnected or dropped. */
    uint64_t ours;    /**< A bit for each of `seats` that is taken. */
    bw_seat seats[BW_MAX_PLAYERS];
    bw_identity waiting[BW_MAX_PLAYERS];
    int32_t waiting_count;

    struct {
        int32_t due_ms, evening_ms; /**< When a bot may next be added, and change sides. */
        bw_error complaint;         /**< The last one, which is not repeated. */
    } fill;
    struct {
        bw_chatter *chatter;
        bool is_on, has_people[BW_TEAM_BLUE + 1];
        bw_player_name names[BW_MAX_PLAYERS];
    } chat;
    struct {
        int64_t total_ns, thoughts, worst_frame_ns;
    } cost;
} bw_host;

/** Runs the statement that follows with `slot` set to each of ours. It may unseat bots. */
#define BW_EACH_SEAT(host, slot)                              \
    for (int32_t slot = 0; (slot) < BW_MAX_PLAYERS; (slot)++) \
        if ((host)->ours & bw_slot_bit(slot))

/* host.c: the level from start to end. */
bw_host *bw_host_create(int32_t time_ms, int32_t seed, bool is_restart, bool has_own_rules);
void bw_host_destroy(bw_host *host); /**< Accepts NULL, and makes no calls to the engine. */
/** Once between each two frames of the game; further calls do nothing. */
void bw_host_think(bw_host *host);
void bw_host_note_frame(bw_host *host, int32_t time_ms);
/** Passes a change of bw_packs on to the loader. */
void bw_host_heed_packs(bw_host *host);
/** Whether the engine has finished reconnecting the last level's clients. */
bool bw_host_is_settled(const bw_host *host);
/** Whether the server runs inside a player's client, and that player has yet to connect. */
bool bw_host_awaits_owner(void);
bool bw_host_can_play(const bw_host *host);
/** A bit for each slot that has one of the game's own bots. */
uint64_t bw_host_stock_bots(const bw_host *host);

/* seats.c: taking and leaving slots. */
/** Chooses the name and the model if they are empty. Returns the slot, or BW_NONE. */
int32_t bw_seat_take(bw_host *host, const bw_identity *wish, bw_error *err);
void bw_seat_occupy(bw_host *host, int32_t slot, const bw_identity *who);
/** Returns the game's refusal, or NULL. */
const char *bw_seat_connect(bw_host *host, int32_t slot, bool is_first_time);
/** Writes who the bot is into its userinfo; the second also has the game read it. */
void bw_seat_publish(const bw_host *host, int32_t slot);
void bw_seat_announce(const bw_host *host, int32_t slot);
bool bw_seats_may_enter(const bw_host *host);
/** Brings a connected bot into the game. */
void bw_seat_enter(bw_host *host, int32_t slot);
/** The client in this slot has gone, whoever it was. */
void bw_seat_forget(bw_host *host, int32_t slot);
/** Passes a call on to the game, which for that long takes our bots for people. */
intptr_t bw_seats_call_as_people(const bw_host *host, bw_game_call call, const int *arguments);
void bw_seats_discard_messages(const bw_host *host);

/* costume.c: names and looks. */
/** Among the clients and the waiting bots. */
bool bw_name_is_taken(const bw_host *host, const char *name);
/** Gives it that name, with a number if somebody else has it. */
void bw_take_name_like(const bw_host *host, const char *name, bw_identity *who);
/** Fills in whatever its character decides, and anything else that it lacks. Needs the tables. */
void bw_costume_fit(const bw_host *host, bw_identity *who);
/** The same for a seated bot, and tells the game if that changed anything. */
void bw_costume_refit(bw_host *host, int32_t slot);
/** Keeps the scoreboard, and what outlives the map, up with a bot that adapts. */
void bw_costume_follow(bw_host *host, int32_t slot);

/* teams.c: sides. */
/** A bw_team or BW_ENGINE_SPECTATOR, as the game tells everybody. */
int32_t bw_team_of(int32_t slot);
/** How many more are on red than on blue, or are about to be. */
int32_t bw_teams_red_lead(const bw_host *host);
/** Gives a bot that has no side the smaller one. */
void bw_seat_choose_team(bw_host *host, int32_t slot);
/** Joins the bot's team, and afterwards follows wherever the game puts it. */
void bw_seat_keep_team(bw_host *host, int32_t slot);
void bw_seat_change_sides(bw_host *host, int32_t slot);
/** Passes a console command on to the game, and lets it move our bots, as `forceteam` does. */
intptr_t bw_teams_pass_command(bw_host *host, const int *arguments);

/* waiting.c: bots that have been asked for and cannot be seated yet. */
void bw_waiting_append(bw_host *host, const bw_identity *wish);
/** Seats it at once if it can, and otherwise says when it will be. */
void bw_waiting_add(bw_host *host, const bw_identity *wish);
void bw_waiting_remove(bw_host *host, int32_t index);
void bw_waiting_serve(bw_host *host);
/** Unseats every bot, to come back on a level that it can play. */
void bw_waiting_withdraw_all(bw_host *host);

/* carry.c: from one level to the next. */
void bw_carry_save(const bw_host *host);
void bw_carry_restore(bw_host *host);
/** True, once, if the client in this slot was ours on the last level. */
bool bw_carry_claim(bw_host *host, int32_t slot, bw_identity *out);

/* fill.c */
void bw_fill_keep(bw_host *host);

/* drive.c: the brains. */
void bw_drive_bots(bw_host *host);
/** Hands an order to the bots. False if too many are waiting, or none could hear it. */
bool bw_drive_order(bw_host *host, bw_order order);
/** Begins a move to `assets`, while the host's present ones are still alive. */
void bw_drive_switch(bw_host *host, const bw_assets *assets);
/** Moves a few more brains over, or all. True when none is left that needs the old assets. */
bool bw_drive_catch_up(bw_host *host, bool at_once);

/* orders.c: team chat. */
bool bw_is_person(int32_t slot);
/** Looks for an order in the command that the client in this slot has just sent. */
void bw_orders_hear(bw_host *host, int32_t slot);
/** Not during a client's command, whose words it would replace. */
void bw_orders_acknowledge(bw_host *host);

/* chat.c */
void bw_chat_open(bw_host *host, uint64_t seed);
/** Looks for a bot's name in what the client in this slot has just said. After bw_orders_hear. */
void bw_chat_hear(bw_host *host, int32_t slot);
/** Once a frame, before the turns. */
void bw_chat_watch(bw_host *host, const bw_snapshot *world);
/** True while the bot is typing. `self` is NULL if it is not in play. */
bool bw_chat_turn(bw_host *host, int32_t slot, const bw_self *self);

/* debug.c */
void bw_command_debug(bw_host *host);

/* addbot.c */
/** Whether `brainworks menus` has put the plug-in in the client that runs this server. */
bool bw_host_serves_menus(void);
bool bw_host_is_single_player(void);
/** Whether the `addbot` just given is for us, and not for the real game. */
bool bw_stock_addbot_is_ours(const bw_host *host);
void bw_command_stock_addbot(bw_host *host);

/* commands.c */
/** False if the console command is not ours. */
bool bw_command_run(bw_host *host);

#endif
