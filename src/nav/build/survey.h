/* The working state of a survey, shared by the files that each explore one way of moving.
 * The survey floods outward from the spawn points: every node is first found by getting there. */
#ifndef BW_NAV_BUILD_SURVEY_H
#define BW_NAV_BUILD_SURVEY_H

#include "base/memory.h"
#include "nav/graph.h"
#include "nav/trial.h"

/** What the survey knows of a node besides what the graph keeps. */
typedef struct bw_site {
    bw_body body;       /**< As a player sets off from it. */
    int32_t last_leap;  /**< Its newest draft that is not a step, or BW_NONE. */
    float hazard_depth; /**< How far it lies inside something that hurts. */
    bool explored_early;
    /** By heading: 1 more than the node across an even floor, which works both ways; or 0. */
    int32_t even_to[BW_HEADINGS];
} bw_site;

typedef struct bw_link_draft {
    bw_link link;
    int32_t from;
    int32_t earlier_leap;
    uint32_t stops; /**< A bit for each stop of the gate at which it worked. */
    float seconds, damage;
} bw_link_draft;

/** Where sliding down a steep slope from one cell was seen to lead. */
typedef struct bw_slide_seen {
    bw_vec3 top, bottom;
    bw_trial_result result;
    bool is_known;
} bw_slide_seen;

/** The size of a cache, in cells each way. */
enum { BW_SLIDES_ACROSS = 64 };

/** Bodies and movers rest about a unit apart. Overlapping by less than this is only touching. */
#define BW_GRAZING 1.5F

typedef struct bw_survey {
    bw_nav *nav;
    const atomic_bool *cancel;
    bw_stage stage;
    bw_solid movers[BW_MAX_MOVERS];
    bw_box swept[BW_MAX_MOVERS];   /**< All that each mover passes through. */
    uint8_t stops[BW_MAX_MOVERS];  /**< Where each is standing in `movers`. */
    bool moves[BW_MAX_MOVERS];     /**< It has several stops, and something that activates it. */
    bool entered[BW_MAX_TRIGGERS]; /**< The jump pad or teleporter has a node. */
    bw_slide_seen slides[BW_SLIDES_ACROSS][BW_SLIDES_ACROSS]; /**< The latest, by cell. */
    int32_t node_capacity;
    BW_LIST(bw_site) sites;
    BW_LIST(bw_link_draft) drafts;
    bw_node_list starts;             /**< The nodes at spawn points. */
    int32_t explored;                /**< Nodes before this one have been. */
    int32_t tried_for_items;         /**< Likewise, as starts in missed_items.c. */
    int32_t tried_with_rocket_jumps; /**< Spots before this one have been. */
    /* While one node is being explored: */
    int32_t first_draft;
    bw_piece_cache piece_cache; /**< Out to the cells beside it. */
    int32_t gate; /**< The team that is being tried at each of its stops, or BW_NONE. */
} bw_survey;

/* survey.c: nodes and links */
static inline bw_vec3 bw_survey_origin(const bw_survey *survey, int32_t node)
{
    return survey->nav->nodes[node].origin;
}
/** Makes sweeps and strides from the point to the cells beside it quicker. */
void bw_survey_look_round(bw_survey *survey, bw_vec3 origin);
bw_hit bw_survey_sweep(const bw_survey *survey, bw_vec3 from, bw_vec3 to, bool crouched);
bool bw_survey_is_floor(const bw_survey *survey, const bw_hit *hit);
/** A player at rest at `origin`, crouched if it must be. */
bw_body bw_survey_body(const bw_survey *survey, bw_vec3 origin);
/** Brings a body that hangs over an edge back to firm footing. */
bw_body bw_survey_settle(const bw_survey *survey, const bw_body *body);
/** The node that already stands for where the body is, or BW_NONE. */
int32_t bw_survey_find(const bw_survey *survey, const bw_body *body);
/** That node, or a new one. BW_NONE if the place is too harmful to be worth one. */
int32_t bw_survey_node(bw_survey *survey, int32_t from, const bw_body *body);
/** The node of the jump pad or teleporter that the body has touched. */
int32_t bw_survey_carrier_node(bw_survey *survey, int32_t trigger, const bw_body *body);
int32_t bw_survey_air_node(bw_survey *survey, const bw_body *body);
void bw_survey_link(bw_survey *survey, int32_t from, int32_t to, const bw_trial *proof,
                    int32_t heading);
/** Whether a leap like this one already leaves from `from` or near it. */
bool bw_survey_has_leap(const bw_survey *survey, int32_t from, const bw_body *landing);
bw_trial bw_survey_trial(const bw_survey *survey, int32_t from, bw_leg leg, bw_finish finish);
/** Tries to get from `from` to the node for `landing`, and adds the link if that works. */
bool bw_survey_try(bw_survey *survey, int32_t from, bw_leg leg, const bw_body *landing);

/* One file each. The first says whether the heading led anywhere. */
bool bw_survey_walk(bw_survey *survey, int32_t from, int32_t heading);
void bw_survey_swim(bw_survey *survey, int32_t from);
void bw_survey_leap(bw_survey *survey, int32_t from, int32_t heading);
void bw_survey_fly(bw_survey *survey, int32_t from);
/** Tries harder for items and carriers that the flood missed; true if it found a way to any. */
bool bw_survey_missed_items(bw_survey *survey);
/** Appends the nodes at which the spot's item is picked up with a margin to spare. */
void bw_survey_find_collectors(const bw_nav *nav, const bw_spot *spot, bw_node_list *out);

/* rocket_jump.c */
/** How high a rocket jump rises. */
float bw_survey_rocket_jump_height(const bw_survey *survey);
bool bw_survey_rocket_jump(bw_survey *survey, int32_t from, bw_vec3 aim, bw_trial *proof);
/** Fills the graph's list of rocket jumps, all but their places. */
void bw_survey_find_rocket_jumps(bw_survey *survey);

/* ride.c: movers */
void bw_survey_place_movers(bw_survey *survey);
/** Sets the movers as they are for someone at the node, and chooses `gate`. */
void bw_survey_set_movers(bw_survey *survey, int32_t node);
void bw_survey_set_team(bw_survey *survey, int32_t leader, int32_t stop);
/** How many stops of the mover are surveyed. */
int32_t bw_survey_stop_count(const bw_mover *mover);
/** Takes away the pendulums and rotators that swing past the node, which leave the way clear some
 * of the time. False if there is none. */
bool bw_survey_clear_turning(bw_survey *survey, int32_t node);
void bw_survey_restore_turning(bw_survey *survey);
void bw_survey_ride(bw_survey *survey, int32_t from);

/* hazards.c: flags nodes and links, and prices as unreachable the links that are barred. */
void bw_survey_mark_hazards(bw_survey *survey);
/* finish.c: from the drafts to the graph's links, and what follows from them. */
void bw_survey_finish(bw_survey *survey);
/* places.c: what can be reached, and the cost of getting to each place. */
void bw_survey_find_places(bw_survey *survey);

#endif
