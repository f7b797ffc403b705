/* What the parts of the lobby share. */
#ifndef BW_PLUGIN_OWN_LOBBY_PARTS_H
#define BW_PLUGIN_OWN_LOBBY_PARTS_H

#include "base/text.h"
#include "plugin/identity.h"
#include "plugin/own/lobby/lobby.h"
#include "plugin/own/view/view.h"

enum { BW_SECOND_MS = 1000, BW_MINUTE_MS = 60 * BW_SECOND_MS, BW_LONGEST_MODEL = 31 };

/** What is kept of a client from one level to the next. */
typedef struct bw_session {
    int32_t team;
    int32_t ticket; /**< Its place in the queue for a duel, the lowest first; or 0. */
    int32_t wins, losses;
} bw_session;

typedef struct bw_accuracy {
    int32_t shots, hits;
} bw_accuracy;

/** What a player has done since joining a side, beyond what its record holds. */
typedef struct bw_feats {
    bw_accuracy accuracy[BW_LOOKS];
    int32_t logged_score, rail_streak;
    bool is_rail_missing; /**< Its last rail shot has not hit. */
    int32_t spree_until_ms, medal_until_ms;
} bw_feats;

typedef enum bw_ballot { BW_ABSTAINS, BW_VOTES_YES, BW_VOTES_NO } bw_ballot;

/** The lobby's side of a bw_client. */
typedef struct bw_member {
    char model[BW_LONGEST_MODEL + 1], head[BW_LONGEST_MODEL + 1];
    int32_t colours[2], skill;
    bool is_local; /**< The server runs inside its client. */
    bool wants_overlay, wants_scores, has_new_userinfo, is_ready;
    int32_t ticket, wins, losses; /**< As in a session. */
    int32_t entered_ms, may_switch_ms;
    int32_t may_follow_ms; /**< Until then, one who is eliminated sees its own death. */
    int32_t chat_meter, mail_meter, scores_meter, userinfo_meter; /**< See bw_meter_allows. */
    int32_t votes_called;
    bw_ballot ballot;
    bw_feats feats;
} bw_member;

typedef enum bw_phase {
    BW_PHASE_WAITING, /**< For enough players. */
    BW_PHASE_COUNTDOWN,
    BW_PHASE_MATCH,
    BW_PHASE_DECIDED, /**< A moment in which to see the winning blow. */
    BW_PHASE_INTERMISSION,
    BW_PHASE_LEAVING /**< The engine has been asked for another level. */
} bw_phase;

/** What a vote would do. */
typedef struct bw_proposal {
    const struct bw_proposal_kind *kind;
    int32_t number;
    int32_t victim;          /**< The slot that it would kick, or BW_NONE. */
    bw_engine_text text;     /**< A map's name, or the operator's own command. */
    bw_engine_text question; /**< Safe to show. */
} bw_proposal;

typedef enum bw_vote_state { BW_VOTE_NONE, BW_VOTE_OPEN, BW_VOTE_PASSED } bw_vote_state;

enum { BW_ROUND_CVARS = 3 };

struct bw_lobby {
    bw_member members[BW_MAX_PLAYERS];
    bw_session sessions[BW_MAX_PLAYERS]; /**< From the last level. */
    uint64_t has_session;
    int32_t userinfo_meter;

    bw_phase phase;
    int32_t phase_ends_ms; /**< In an intermission, 0 until somebody is ready. */
    int32_t intermission_ms;
    int32_t limit; /**< The score or the captures that win, as last published. */

    int32_t ranking[BW_MAX_PLAYERS]; /**< Slots: the players, best first, and then the others. */
    int32_t client_count, player_count;
    int32_t team_scores[2];
    int32_t overlay_ms;

    bw_round_state round;                       /**< As the clients were last told. */
    bw_engine_text round_cvars[BW_ROUND_CVARS]; /**< What they were before the level. */

    bw_vote_state vote;
    int32_t vote_ends_ms;
    bw_proposal proposal;
    char *map_names;
    BW_LIST(const char *) maps;

    int32_t log_file;
    bool is_dedicated;
};

static inline bw_member *bw_member_of(const bw_own *own, int32_t slot)
{
    return &own->lobby->members[slot];
}

static inline bool bw_is_person(const bw_own *own, int32_t slot)
{
    return own->clients[slot].presence == BW_SLOT_ENTERED && !own->clients[slot].is_bot;
}

static inline bool bw_is_word(const char *text, const char *word)
{
    return bw_compare_folded(text, word) == 0;
}

/** As BW_EACH_CLIENT, but with those who are still loading the map. */
#define BW_EACH_CONNECTED(own, slot)                             \
    for (int32_t slot = 0; (slot) < (own)->slot_count; (slot)++) \
        if ((own)->clients[slot].presence != BW_SLOT_EMPTY)

/* words.c: reading what clients write. */
/** One line of printable ASCII without a double quote, of at most `longest` characters. */
bw_engine_text bw_plain_line(const char *text, size_t longest);
/** Whether it is only letters, digits and those marks, and is not empty. */
bool bw_is_spelt_with(const char *text, const char *marks);
/** Only digits, and less than a million. */
bool bw_count_read(const char *text, int32_t *out);
/** By slot or by name; BW_NONE if nobody is meant. */
int32_t bw_client_named(const bw_own *own, const char *word);

/* mail.c: messages to people. Every text must be safe inside quotes. */
/** Whether something may happen now that is allowed `burst` times in a row, and after that once in
 * each `period_ms`. If so, it is counted. A meter starts at 0. */
bool bw_meter_allows(const bw_own *own, int32_t *meter, int32_t burst, int32_t period_ms);
/** Whether it is a person with allowance left for one more command, which is then counted. */
bool bw_mail_is_allowed(const bw_own *own, int32_t slot);
/** Sends the command with the text in quotes: to one person, or with BW_NONE to all. */
void bw_mail(const bw_own *own, int32_t slot, const char *command, const char *format, ...)
    BW_PRINTF(4, 5);
/** A line on the console of one person, or with BW_NONE of all. */
void bw_notify(const bw_own *own, int32_t slot, const char *format, ...) BW_PRINTF(3, 4);

/* log.c */
void bw_log_open(bw_own *own);
void bw_log_close(bw_own *own);
void bw_log_line(const bw_own *own, const char *format, ...) BW_PRINTF(2, 3);
/** An event at one of the level's objectives. */
void bw_log_deed(const bw_own *own, const bw_event *event);
void bw_log_event(const bw_own *own, const bw_event *event);
void bw_log_result(const bw_own *own, const char *reason);

/* userinfo.c */
void bw_userinfo_read(bw_own *own, int32_t slot);
/** Tells everybody who the client is. */
void bw_userinfo_publish(const bw_own *own, int32_t slot);
void bw_userinfo_frame(bw_own *own);

/* sessions.c */
void bw_sessions_load(bw_own *own);
void bw_sessions_save(const bw_own *own);

/* sides.c: who plays, and for whom. A team is a bw_team or BW_ENGINE_SPECTATOR. */
/** With those who are still loading the map, but without `except`. */
int32_t bw_side_count(const bw_own *own, int32_t team, int32_t except);
/** Gives a new client a team, or a place in the queue. */
void bw_side_assign(bw_own *own, int32_t slot);
/** The side that the host has written into a bot's userinfo, if any. */
bool bw_side_of_bot(const bw_own *own, int32_t slot, int32_t *out);
void bw_side_move(bw_own *own, int32_t slot, int32_t team);
/** False, with a word to the client, if it must wait before it changes sides again. */
bool bw_side_may_switch(const bw_own *own, int32_t slot);
void bw_sides_shuffle(bw_own *own);
void bw_command_team(bw_own *own, int32_t slot);
void bw_command_forceteam(bw_own *own);

/* duel.c */
void bw_duel_enqueue(bw_own *own, int32_t slot);
/** Brings in the next from the queue, if there is room. */
void bw_duel_call_next(bw_own *own);
void bw_duel_record_result(bw_own *own);
void bw_duel_retire_loser(bw_own *own);
/** The client is about to leave the match. */
void bw_duel_forfeit(bw_own *own, int32_t slot);

/* follow.c */
void bw_follow_stop(bw_own *own, int32_t slot);
void bw_follow_frame(bw_own *own);
void bw_command_follow(bw_own *own, int32_t slot);
void bw_command_follow_next(bw_own *own, int32_t slot);
void bw_command_follow_previous(bw_own *own, int32_t slot);

/* rounds.c */
void bw_rounds_open(bw_own *own);
void bw_rounds_close(const bw_own *own);
void bw_rounds_event(bw_own *own, const bw_event *event);
void bw_rounds_frame(bw_own *own);
/** Tells one person, or with BW_NONE all, where the round stands. */
void bw_rounds_tell(const bw_own *own, int32_t slot);
/** On the engine's clock; 0 in a mode without rounds. */
int32_t bw_rounds_start_time(const bw_own *own);
/** The last number of a scoreboard's row. */
int32_t bw_rounds_mark(const bw_own *own, int32_t slot);
bool bw_is_out_of_round(const bw_own *own, int32_t slot);

/* limits.c */
void bw_limits_open(bw_own *own);
void bw_limits_close(bw_own *own);
void bw_limits_frame(bw_own *own);
/** The cvar that ends a match in this mode. */
const char *bw_limit_name(const bw_own *own);
/** As the operator would, even if that is the usual value. */
void bw_limit_choose(bw_own *own, int32_t value);
/** If one is, tells everybody and returns the log's words for it; otherwise NULL. */
const char *bw_limit_reached(const bw_own *own);

/* phases.c */
void bw_phases_open(bw_own *own, bool is_restart);
void bw_phases_frame(bw_own *own);
/** Has the console run a command that starts another level. */
void bw_level_leave(bw_own *own, const char *command);
void bw_level_next(bw_own *own);

/* scores.c */
int32_t bw_score_of(const bw_own *own, int32_t slot);
/** Brings the ranking up to date. */
void bw_scores_rank(bw_own *own);
void bw_scores_show_all(bw_own *own);
void bw_scores_send(bw_own *own);
int32_t bw_ping_of(const bw_own *own, int32_t slot);

/* overlay.c */
void bw_overlay_open(const bw_own *own);
void bw_overlay_frame(bw_own *own);
/** Empty if the map does not name it. */
bw_engine_text bw_place_of(const bw_own *own, int32_t slot);

/* medals.c */
void bw_medals_event(bw_own *own, const bw_event *event);
void bw_medals_frame(bw_own *own);
void bw_medals_clear(bw_own *own, int32_t slot);
int32_t bw_accuracy_percent(const bw_feats *feats);
void bw_command_accuracy(bw_own *own, int32_t slot);

/* chat.c */
void bw_command_say(bw_own *own, int32_t slot);
void bw_command_say_team(bw_own *own, int32_t slot);
void bw_command_tell(bw_own *own, int32_t slot);

/* votes.c */
void bw_votes_open(bw_own *own);
void bw_votes_frame(bw_own *own);
/** The client has left. */
void bw_votes_forget(bw_own *own, int32_t slot);
void bw_command_callvote(bw_own *own, int32_t slot);
void bw_command_vote(bw_own *own, int32_t slot);

/* proposals.c */
void bw_proposals_open(void);
/** Tells the Call Vote menu what it may offer. */
void bw_proposals_publish(void);
void bw_proposals_send_custom(int32_t slot);
/** From the words of a `callvote`. The reason for a refusal is safe to show. */
BW_MUST_CHECK bool bw_proposal_read(bw_own *own, bw_proposal *out, bw_error *err);
void bw_proposal_carry_out(bw_own *own, const bw_proposal *proposal);

/* maps.c */
/** The installed map's own spelling, which is safe on the console; or NULL. */
const char *bw_map_installed(bw_own *own, const char *name);
/** Reads the whole map, and so is not for every frame. */
BW_MUST_CHECK bool bw_map_suits(const char *name, const bw_mode *mode, bw_error *err);
void bw_command_map_page(bw_own *own, int32_t slot);

#endif
