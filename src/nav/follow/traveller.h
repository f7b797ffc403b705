/* Following a route with a real body: tick by tick, from wherever that body has ended up. */
#ifndef BW_NAV_FOLLOW_TRAVELLER_H
#define BW_NAV_FOLLOW_TRAVELLER_H

#include "base/random.h"
#include "nav/follow/route.h"
#include "nav/trial.h"

/** How things stand at one tick. */
typedef struct bw_journey {
    const bw_nav *nav;
    const bw_navigation *settings;
    const bw_stage *stage; /**< With the movers where they are now. */
    const bw_body *body;
    int32_t time_ms;
    float toughness;         /**< The damage that would kill. */
    float strafe_jump_speed; /**< It strafe-jumps up to this where that is safe. */
    float kick; /**< What a rocket jump would add, were it made this tick; 0 if not ready. */
    bw_random *random;
} bw_journey;

typedef enum bw_travel_state {
    BW_TRAVEL_FREE,    /**< Plain floor: any other move would do no harm to the journey. */
    BW_TRAVEL_EXACT,   /**< The steer must be carried out as it is. */
    BW_TRAVEL_WAITING, /**< For a mover. */
    BW_TRAVEL_ARRIVED,
    BW_TRAVEL_NO_WAY
} bw_travel_state;

/** What to do for one tick. */
typedef struct bw_guidance {
    bw_travel_state state;
    bw_steer steer;
    bool must_face;           /**< The move only works when looking at `focus`. */
    bool shoot;               /**< At `focus`. */
    bool rocket_jump_is_near; /**< A rocket jump is near: have its weapon in hand. */
    bool fire_rocket_jump;    /**< Fire that weapon now. */
    bw_vec3 focus;
} bw_guidance;

/** A way that has let the traveller down. */
typedef struct bw_link_failure {
    int32_t failures;
    int32_t until_ms;
} bw_link_failure;

/** What has been seen of a mover that moves by itself. */
typedef struct bw_watch {
    bw_vec3 pose;
    int32_t seen_ms, moved_ms;
    int32_t ahead_ms; /**< Of its round, over the clock. */
} bw_watch;

typedef struct bw_traveller {
    bw_destination to;
    int32_t rocket_jump; /**< The rocket jump to take on the way, or BW_NONE. */
    int32_t node;        /**< Where it last stood, swam or was thrown from; BW_NONE when lost. */
    bw_route route;
    int32_t at;           /**< The index of `node` in the route; BW_NONE when there is no route. */
    int32_t plain_links;  /**< From `at` up to this index, the links are known to be plain. */
    bool may_need_opener; /**< Until the route has been looked over, and has no such gate. */
    bw_vec3 heading_for;
    int32_t shortcut_node, shortcut_ms; /**< Where and when that was last worked out. */
    bool was_overridden;                /**< Its last guidance was not followed. */
    int32_t glanced_until_ms;           /**< Until then, `heading_for` will do for such a body. */

    int32_t leg_link; /**< The leap or flight under way, or BW_NONE. */
    bw_leg leg;
    int32_t leg_started_ms;
    bool strafe_jumping, strafes_left;
    int32_t pad; /**< The jump pad it is on, or BW_NONE. */

    int32_t opening_gate; /**< The gate it has turned aside to open, or BW_NONE. */
    int32_t opening_link; /**< The link that needs it. */
    int32_t held_ms;      /**< How long it has been waiting, lining up or pressing. */

    bool crossing;       /**< It has set off past something that moves by itself. */
    int32_t clear_links; /**< Up to this index, nothing of that kind will strike it. */

    bw_vec3 anchor; /**< Where it was when it last got anywhere. */
    int32_t pushing_ms;
    bw_vec3 sidestep;
    int32_t sidestep_until_ms;
    int32_t careful_until_ms; /**< It cuts no corners until then. */
    int32_t lost_until_ms;    /**< It has failed to get back to the graph, and tries elsewhere. */
    int32_t last_ms;

    bw_shunned shunned[BW_MAX_SHUNNED];
    bw_link_failure link_failures[BW_MAX_SHUNNED];
    bw_search search;
    bw_watch watches[BW_MAX_MOVERS];
} bw_traveller;

/** Forgets everything, as at the start or with a new graph. */
void bw_traveller_reset(bw_traveller *traveller);
/** The body has spawned or been teleported. */
void bw_traveller_warp(bw_traveller *traveller, const bw_journey *journey);
/** Brings `node` up to date. Call once a tick, before the others. */
void bw_traveller_locate(bw_traveller *traveller, const bw_journey *journey);
void bw_traveller_go(bw_traveller *traveller, bw_destination to, int32_t rocket_jump);
bw_guidance bw_traveller_guide(bw_traveller *traveller, const bw_journey *journey);
/** Its guidance was not followed this tick, so getting nowhere is no fault of the route's. */
static inline void bw_traveller_note_overridden(bw_traveller *traveller)
{
    traveller->pushing_ms = 0;
    traveller->was_overridden = true;
}
/** The point of the route that lies `distance` further on, or its end. */
bw_vec3 bw_traveller_ahead(const bw_traveller *traveller, const bw_nav *nav, float distance);

/* Shared by the traveller's files. */

/** itinerary.c: makes sure that the route goes on from `node`; false if there is no way. */
bool bw_itinerary_update(bw_traveller *traveller, const bw_journey *journey);
/** Where the route's node of that index is now. */
bw_vec3 bw_itinerary_position(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t index);
/** The point to run at: as far along the route as is safe, and no further than index `last`. */
bw_vec3 bw_itinerary_shortcut(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t last);
/** Whether the floor allows a straight line to the route's node of that index. */
bool bw_itinerary_is_straight(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t end);
/** Notes a failure; after a few, routes go round links like this one. */
void bw_itinerary_fail(bw_traveller *traveller, const bw_journey *journey, int32_t link);

/** leg.c: sets off along the route's link of that index if a rehearsal from the body's real state
 * gets there. */
bool bw_leg_try(bw_traveller *traveller, const bw_journey *journey, int32_t index);
/** Chooses how to fly on from a jump pad, a teleporter or a point in mid-air. */
void bw_leg_fly_on(bw_traveller *traveller, const bw_journey *journey, int32_t node);
/** Ends the leg if it is over, for better or worse. */
void bw_leg_review(bw_traveller *traveller, const bw_journey *journey);
/** Steers a fall that nobody planned. */
bw_steer bw_leg_recover(bw_traveller *traveller, const bw_journey *journey);
/** Sets off on the traveller's rocket jump, if a rehearsal lands it. */
bool bw_leg_rocket_jump(bw_traveller *traveller, const bw_journey *journey);

/** strafe_jump.c: begins or carries on a strafe jump, if there is a runway for one. */
bool bw_strafe_jump(bw_traveller *traveller, const bw_journey *journey, bw_steer *steer);

/** timing.c: keeps up with where the movers nearby are in their rounds. */
void bw_timing_watch(bw_traveller *traveller, const bw_journey *journey);
/** Sets `clear_links`, if a timed link is within `lookahead` links and this is a good moment. */
void bw_timing_review(bw_traveller *traveller, const bw_journey *journey, int32_t lookahead);
/** How long a wait for a mover may take here. */
int32_t bw_timing_patience_ms(const bw_journey *journey);
/** Where to run, if standing still would soon get the body struck. */
bool bw_timing_find_shelter(const bw_traveller *traveller, const bw_journey *journey, bw_vec3 *out);

/** passage.c: turns aside for a button, if the route needs one pressed; true if it just did. */
bool bw_passage_begin_opening(bw_traveller *traveller, const bw_journey *journey);
void bw_passage_review_opening(bw_traveller *traveller, const bw_journey *journey);
bw_guidance bw_passage_work_opener(bw_traveller *traveller, const bw_journey *journey);
/** Moves `spot` off a lift that is needed down for the route's link of that index, since anyone on
 * it holds it up. */
void bw_passage_stand_clear(const bw_traveller *traveller, const bw_journey *journey, int32_t index,
                            bw_vec3 *spot);
/** Whether every mover that the route's link of that index needs is where it must be. */
bool bw_passage_is_open(const bw_traveller *traveller, const bw_journey *journey, int32_t index);

#endif
