/* Item pickup. Items are what one collects on the way to somewhere else: the bot imagines chains of
 * clusters between here and its goal, and takes the one that earns the most points a second. */
#ifndef BW_BRAIN_PLANNING_PICKUP_H
#define BW_BRAIN_PLANNING_PICKUP_H

#include "brain/planning/rocket_jump.h"
#include "brain/planning/worth.h"
#include "nav/follow/route.h"

/** Sizes of buffers: the most that `items.chain_length` may be, and the chains kept to be shown. */
enum { BW_CHAIN_STOPS = 3, BW_KEPT_CHAINS = 5 };

typedef enum bw_stop_kind { BW_STOP_NONE, BW_STOP_SPOT, BW_STOP_DROP } bw_stop_kind;

/** One item to go for. In a chain it stands for its whole cluster. */
typedef struct bw_pick {
    bw_stop_kind kind;
    int32_t index; /**< A spot, or the id of a dropped item. */
    int32_t item;
} bw_pick;

typedef struct bw_chain {
    bw_pick stops[BW_CHAIN_STOPS];
    int32_t length;
    float first_seconds, seconds; /**< To the first stop, and to the last. */
    bool by_rocket_jump;
    float rate;     /**< Points a second, over the appraisal's horizon. */
    float momentum; /**< The factor that its gain over going straight on was given. */
} bw_chain;

typedef struct bw_pickup_plan {
    bw_pick next; /**< BW_STOP_NONE when going straight on. */
    bw_vec3 origin;
    bw_destination to;
    int32_t rocket_jump;
    bw_rocket_jump_weapon
        jump_weapon; /**< What it will rocket-jump with on the way, if anything. */
    bool is_grab;    /**< Useful and so near that nothing was weighed. */
    int32_t deadline_ms;
    float straight_rate; /**< Points a second with no stop at all. */
    bw_chain
        chains[BW_KEPT_CHAINS]; /**< The best, each with another first stop; the winner first. */
    int32_t chain_count;
    int32_t review_ms; /**< When it is next thought through, if nothing happens sooner. */
    float toughness;   /**< The bot's own, when it last was. */
} bw_pickup_plan;

void bw_plan_clear(bw_bot *bot);
/** Its time is up, or the bot has been hurt so much that other items may matter more. */
bool bw_plan_needs_review(const bw_bot *bot);
/** The item has been taken, or has been seen not to be there. */
bool bw_plan_is_over(const bw_bot *bot);
/** Ends a plan that is over. */
void bw_plan_conclude(bw_bot *bot);
/** Leaves the present item alone for a while. */
void bw_plan_give_up(bw_bot *bot);
void bw_plan_pickups(bw_bot *bot, const bw_appraisal *appraisal);

#endif
