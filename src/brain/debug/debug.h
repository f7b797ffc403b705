/* ai_debug: asking bots what they think, and switching parts of them off. A host describes its
 * players, passes on what was typed, and prints the answer. A report never changes play. */
#ifndef BW_BRAIN_DEBUG_DEBUG_H
#define BW_BRAIN_DEBUG_DEBUG_H

#include "base/text.h"
#include "brain/bot.h"

enum { BW_DEBUG_WORDS = 20 };

/** The host's side, between two frames. Everything is borrowed. */
typedef struct bw_debug_host {
    const bw_tables *tables;           /**< The bots' own. May be NULL while there are no bots. */
    bw_bot *bots[BW_MAX_PLAYERS];      /**< By seat; NULL where somebody else plays, or nobody. */
    const char *names[BW_MAX_PLAYERS]; /**< Of all players, in any bytes; NULL for a free seat. */
    /** Whether the game has such a weapon to give. NULL means that it has them all. */
    bool (*has_weapon)(void *context, int32_t weapon);
    /** Takes away a weapon that was given, but for what players spawn with. */
    void (*take_back)(void *context, int32_t seat, int32_t weapon);
    void *context;
} bw_debug_host;

typedef enum bw_debug_topic { BW_TOPIC_WEAPON, BW_TOPIC_ENEMY, BW_TOPIC_GOAL } bw_debug_topic;

/** A command that has been understood. It holds until the host's tables or players change. */
typedef struct bw_debug_request {
    const struct bw_debug_command *command;
    bool acts;         /**< It changes the bots; otherwise it is a report. */
    uint64_t seats;    /**< A bit for each bot that is meant. */
    uint32_t switches; /**< A bit for each switch that was named. */
    int32_t weapon;    /**< Or BW_NONE. */
    bw_debug_topic topic;
} bw_debug_request;

/** Cuts a typed line into its words, less any `ai_debug`, and counts them. `words` has room for one
 * more than half the line's length. */
int32_t bw_debug_split(char *line, const char **words);
/** `words` are those after `ai_debug`. More than BW_DEBUG_WORDS are refused without being read. */
BW_MUST_CHECK bool bw_debug_parse(const bw_debug_host *host, const char *const *words,
                                  int32_t count, bw_debug_request *out, bw_error *err);
/** Appends the answer, as whole lines. */
void bw_debug_run(const bw_debug_host *host, const bw_debug_request *request, bw_text *out);

/** The weapon that the host must keep the bot supplied with before each frame, or BW_NONE. */
int32_t bw_debug_given_weapon(const bw_bot *bot);

#endif
