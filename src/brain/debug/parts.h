/* What the files of ai_debug share, with each other and with the studio's view of a mind. */
#ifndef BW_BRAIN_DEBUG_PARTS_H
#define BW_BRAIN_DEBUG_PARTS_H

#include "brain/debug/debug.h"
#include "brain/debug/facts.h"
#include "brain/debug/text.h"
#include "brain/mind.h"

/** One command, about one bot. */
typedef struct bw_query {
    const bw_debug_host *host;
    const bw_debug_request *request;
    const bw_bot *bot;
    int32_t seat;
    bw_text *out;
} bw_query;

typedef enum bw_debug_takes {
    BW_TAKES_NOTHING,
    BW_TAKES_WEAPON,
    BW_TAKES_SWITCHES,
    BW_TAKES_TOPIC /**< A weapon, `enemy` or `goal`. */
} bw_debug_takes;

/** Exactly one of the three functions is set. */
typedef struct bw_debug_command {
    const char *name;
    const char *operand; /**< As help shows it: in brackets if it may be left out. */
    const char *help;
    bw_debug_takes takes;
    bool needs_life; /**< The report is of the present, and a dead bot has none. */
    void (*list)(const bw_debug_host *host, uint64_t seats, bw_text *out);
    void (*report)(const bw_query *query);
    void (*act)(const bw_query *query, bw_overrides *overrides);
} bw_debug_command;

extern const bw_debug_command bw_debug_commands[];
extern const int32_t bw_debug_command_count;

typedef struct bw_switch_text {
    const char *name, *when_off;
} bw_switch_text;

extern const bw_switch_text bw_switches[BW_SWITCH_COUNT];

static inline bw_phrase bw_player_phrase(const bw_debug_host *host, int32_t seat)
{
    if (seat == BW_NONE)
        return bw_phrase_of("nobody");
    return host->names[seat] ? bw_name_phrase(host->names[seat]) : bw_phrase_of("seat %d", seat);
}

/** A bot that is sitting out may still hold an index into earlier tables. */
static inline bw_phrase bw_weapon_phrase(const bw_tables *tables, int32_t weapon)
{
    return bw_name_phrase(
        weapon >= 0 && weapon < tables->weapon_count ? tables->weapons[weapon].name : "-");
}

/* switches.c */
void bw_debug_give(const bw_query *query, bw_overrides *overrides);
void bw_debug_take(const bw_query *query, bw_overrides *overrides);
void bw_debug_off(const bw_query *query, bw_overrides *overrides);
void bw_debug_on(const bw_query *query, bw_overrides *overrides);
void bw_debug_reset(const bw_query *query, bw_overrides *overrides);
void bw_list_switches(const bw_debug_host *host, uint64_t seats, bw_text *out);

/* weapons.c */
void bw_report_accuracy(const bw_query *query);
void bw_report_fire_rate(const bw_query *query);
void bw_report_weapons(const bw_query *query);
void bw_report_weapon_history(const bw_query *query);

/* senses.c */
/** They follow "It looks". For an enemy, its name is to follow them. */
const char *bw_look_words(bw_look_reason reason);
void bw_report_awareness(const bw_query *query);
void bw_report_missiles(const bw_query *query);
void bw_report_aim(const bw_query *query);
void bw_report_enemy_history(const bw_query *query);

/* plans.c */
extern const char *const bw_move_words[BW_LINK_KINDS];
void bw_report_route(const bw_query *query);
bw_phrase bw_goal_phrase(const bw_debug_host *host, bw_goal_kind kind, int32_t index);
void bw_report_beliefs(const bw_query *query);
void bw_report_goal(const bw_query *query);
void bw_report_items(const bw_query *query);
void bw_report_goal_history(const bw_query *query);

#endif
