/* The arithmetic of one chain of clusters. Private to pickup.c. */
#ifndef BW_BRAIN_PLANNING_CHAIN_H
#define BW_BRAIN_PLANNING_CHAIN_H

#include "brain/planning/pickup.h"

/** The size of a buffer. Further items of a cluster are weighed once these have been taken. */
enum { BW_CLUSTER_ITEM_GAINS = 6 };

/** A cluster, or one dropped item, with what in it is of any use. */
typedef struct bw_offer {
    bw_pick pick; /**< The member to go for first. */
    bw_vec3 origin;
    bw_destination to;
    int32_t node;
    float traffic;
    struct {
        bw_item_gain item_gain;
        int32_t spot; /**< BW_NONE for a dropped item. */
    } members[BW_CLUSTER_ITEM_GAINS];
    int32_t count;
} bw_offer;

/** A future, as far as it has been imagined. */
typedef struct bw_future {
    bw_chain chain;
    const bw_offer *offers[BW_CHAIN_STOPS];
    int32_t rocket_jump;
    int32_t node;
    float traffic;
    bw_fitness fitness;
    float rate;   /**< Points a second in a fight, with that fitness. */
    float points; /**< Earned so far. */
    float merit;  /**< Its gain over going straight on, with momentum. */
} bw_future;

bw_future bw_future_now(const bw_bot *bot, const bw_appraisal *appraisal);
/** Goes on to the offer, which takes `seconds`. False if nothing would be there. */
bool bw_future_visit(const bw_bot *bot, const bw_appraisal *appraisal, const bw_offer *offer,
                     float seconds, bw_future *future);
/** Points a second over the whole horizon, going on to the goal from where the future ends. */
float bw_future_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_future *future);

#endif
