/* A bot's mind as plain data, for whoever words it or draws it. Gathering changes nothing. Times to
 * kill are data already: see weapon_choice.h, and journal.h for those of the past. */
#ifndef BW_BRAIN_DEBUG_FACTS_H
#define BW_BRAIN_DEBUG_FACTS_H

#include "brain/bot.h"
#include "nav/follow/route.h"

bool bw_fact_is_alive(const bw_bot *bot);

typedef struct bw_rate_fact {
    float rate;
    float learned; /**< The share of it that is the bot's own experience, and not the seed. */
} bw_rate_fact;

typedef struct bw_zone_fact {
    bw_rate_fact hit, fire;
} bw_zone_fact;

bw_zone_fact bw_fact_of_zone(const bw_bot *bot, int32_t weapon, int32_t zone);

/* The rest are of a living bot. Distances are in units and times in seconds. Those that fill an
 * array return how much of it they filled. */

typedef struct bw_contact_fact {
    int32_t seat;
    int32_t weapon; /**< Or BW_NONE. */
    bool friendly, in_view;
    bool seen;    /**< Its last trace was a sight, and not a sound or a hit. */
    bool reacted; /**< The bot has had time to act on it. */
    bw_vec3 origin;
    float distance, age;
    float health; /**< The damage that is thought to kill it. */
} bw_contact_fact;

int32_t bw_facts_of_contacts(const bw_bot *bot, bw_contact_fact out[BW_MAX_PLAYERS]);

typedef struct bw_missile_fact {
    int32_t weapon;
    bool reacted, bursts, is_mine;
    bw_vec3 origin, end;
    float distance, age;
    float nearest; /**< How near its path comes to where the bot stands. */
} bw_missile_fact;

/** `out` has room for BW_MAX_THREATS. */
int32_t bw_facts_of_missiles(const bw_bot *bot, bw_missile_fact *out);

/** A part of the route that is all travelled in one way. */
typedef struct bw_stretch_fact {
    bw_link_kind kind;
    bool gated; /**< A door or a lift has to be in place. */
    bw_vec3 end;
    float length, seconds;
} bw_stretch_fact;

int32_t bw_facts_of_route(const bw_bot *bot, bw_stretch_fact out[BW_ROUTE_LINKS]);

#endif
