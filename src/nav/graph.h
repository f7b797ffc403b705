/* The graph as plain data, for the code that builds it, routes over it, follows it and draws it. */
#ifndef BW_NAV_GRAPH_H
#define BW_NAV_GRAPH_H

#include "nav/cycle.h"
#include "nav/nav.h"
#include "nav/pilot.h"
#include "nav/regions.h"

/* These fix the graph's layout in memory and on disk. */
enum {
    BW_HEADINGS = 8, /**< Counted from +x toward +y. */
    BW_COST_PER_SECOND = 100,
    BW_UNREACHABLE = UINT16_MAX,
    BW_COLUMN_BUCKETS = 1 << 16,
    BW_MAX_NODES = 400000,
    BW_MAX_ROCKET_JUMPS = 32,
    BW_LONGEST_RUN = 16, /**< Cells that are looked along one heading. */
    BW_NEARBY_COST_BITS = 13
};
_Static_assert(BW_MAX_NODES < 1 << (32 - BW_NEARBY_COST_BITS),
               "a node and a cost must share a word");

typedef BW_LIST(int32_t) bw_node_list;

typedef enum bw_node_kind {
    BW_NODE_FLOOR,
    BW_NODE_WATER,
    BW_NODE_PAD,
    BW_NODE_PORTAL,
    BW_NODE_AIR /**< Where an item is caught in flight. */
} bw_node_kind;

/* A node's flags. */
#define BW_NODE_LOW 1U /**< No room to stand. */
#define BW_NODE_HURTS 2U
#define BW_NODE_SWEPT 4U      /**< A mover passes through: no place to wait. */
#define BW_NODE_SUBMERGED 8U  /**< No air. */
#define BW_NODE_REACHED 16U   /**< From a spawn point. */
#define BW_NODE_RETURNS 32U   /**< Leads back to the body of the map, or to a spawn point. */
#define BW_NODE_WALLED 64U    /**< Inside a mover that is at rest. */
#define BW_NODE_TRAPPED 128U  /**< Leads to so little of the map that it is no place to stay. */
#define BW_NODE_KEEP_OUT 256U /**< Routes lead out of it, and never into it. */
#define BW_NODE_TIMED 512U    /**< Something that moves by itself passes through. */
#define BW_NODE_CRUSHES 1024U /**< On something that rises by itself against a ceiling. */

typedef struct bw_node {
    bw_vec3 origin;     /**< A player's, were it there. */
    int32_t first_link; /**< Its links end where those of the next node begin. */
    int32_t next_in_column;
    int16_t mover;   /**< What it stands on, while that is at `stop`; or BW_NONE. */
    int16_t trigger; /**< Of a pad or a portal. */
    int16_t place;   /**< The one quickest to reach from here, or BW_NONE. */
    uint16_t flags;
    uint8_t kind, stop;
    uint8_t room;             /**< Cells of plain floor all round. */
    uint8_t brink;            /**< Cells from the nearest deadly edge. */
    uint8_t deadly_headings;  /**< A bit for each heading in which the next step is deadly. */
    uint8_t run[BW_HEADINGS]; /**< Cells of plain floor straight ahead. */
} bw_node;

typedef struct bw_link {
    int32_t to;
    bw_vec3 aim;   /**< What the pilot steers for. */
    uint16_t cost; /**< Its time, and more for what is unpleasant about it. */
    int16_t gate;  /**< A mover that must be at `gate_stop`, or BW_NONE. */
    uint8_t gate_stop, kind, style;
    uint8_t heading; /**< Of a step to the next cell; otherwise BW_HEADINGS. */
    bool scrapes;    /**< A step that only works by sliding along a wall. */
    bool timed;      /**< Something that moves by itself crosses it. */
} bw_link;

/** Somewhere bots often go, with the cost of getting there from every node. */
typedef struct bw_place {
    bw_vec3 origin;
    int32_t node;   /**< One of the nodes that count as being there. */
    int32_t shut;   /**< A gate that the way there must not need opened, or BW_NONE. */
    int32_t row;    /**< Of the costs to itself or, if it is no hub, to a hub near it. */
    int32_t via;    /**< A place on the way from that hub, with the same row; or BW_NONE. */
    int32_t beyond; /**< The cost on to here from that place, or else from the hub. */
    int32_t first_nearby, nearby_count; /**< Its table of exact costs, within `nearby`. */
    int32_t nearby_limit; /**< No node in that table is further than this from the hub. */
} bw_place;

/** A way to activate a door or lift from a distance. */
typedef struct bw_opener {
    int32_t gate;    /**< The leader of the team it moves. */
    int32_t button;  /**< The mover to press or shoot, or BW_NONE. */
    int32_t trigger; /**< Otherwise, the trigger to stand in. */
    int32_t place;   /**< From where that, or another opener of the gate, can be done. */
    int32_t shoot;   /**< 1 when it takes a shot. */
    bw_vec3 point;
} bw_opener;

/** A rocket jump worth knowing. */
typedef struct bw_rocket_jump {
    int32_t node;  /**< Where it starts. */
    int32_t link;  /**< Which no route includes, and which may lie beyond those of the last node. */
    int32_t place; /**< Of `node`. */
    float seconds;
} bw_rocket_jump;

struct bw_nav {
    const bw_level *level;
    bw_movement movement;
    bw_navigation settings;
    float pickup_reach;
    bool was_cached;
    int32_t spot_count; /**< The level's spots that are in play: see bw_spots_in_play. */

    int32_t node_count, link_count, place_count, opener_count, rocket_jump_count;
    int32_t row_count, nearby_count;
    int32_t first_landmark, landmark_count; /**< Places that fill the gaps between items. */
    int32_t air_place; /**< The place that is anywhere one can breathe unharmed. */
    bw_node *nodes;    /**< With one more, which ends the last one's links. */
    bw_link *links;
    int32_t *columns; /**< The first node of each bucket. */
    bw_place *places;
    uint16_t *costs;  /**< Rows of `node_count`. */
    uint32_t *nearby; /**< Hash tables. An entry is a node plus 1, above its cost; 0 is empty. */
    int32_t *spot_places; /**< By spot of the level; BW_NONE where out of reach. */
    bw_opener *openers;
    bw_rocket_jump *rocket_jumps;
    bw_regions regions;
    bw_cycle *cycles; /**< By mover; NULL if none moves by itself. */
};

typedef struct bw_cell {
    int32_t x, y;
} bw_cell;

/** Leaves out the optional ones if the tables have an item for none of them. */
int32_t bw_spots_in_play(const bw_level *level, const bw_tables *tables);

extern const bw_cell bw_heading_steps[BW_HEADINGS];

static inline bw_cell bw_cell_of(const bw_nav *nav, bw_vec3 point)
{
    const float spacing = nav->settings.survey.spacing;
    return (bw_cell){ (int32_t)floorf(point.x / spacing), (int32_t)floorf(point.y / spacing) };
}

static inline bool bw_same_cell(bw_cell a, bw_cell b)
{
    return a.x == b.x && a.y == b.y;
}

/** Cells within 256 of each other never share a bucket. */
static inline uint32_t bw_bucket_of(bw_cell cell)
{
    return ((uint32_t)cell.x & 255U) | ((uint32_t)cell.y & 255U) << 8U;
}

static inline bw_vec3 bw_heading_vector(int32_t heading)
{
    const bw_cell step = bw_heading_steps[heading];
    const float length = heading % 2 ? 0.70710678F : 1;
    return bw_v3((float)step.x * length, (float)step.y * length, 0);
}

static inline uint16_t *bw_row_of(const bw_nav *nav, const bw_place *place)
{
    return nav->costs + (size_t)place->row * (size_t)nav->node_count;
}

/** Where the node is in a place's table, or else the empty slot where it would go. */
static inline int32_t bw_nearby_slot(const uint32_t *table, int32_t size, int32_t node)
{
    const uint32_t hash = (uint32_t)node * 2654435761U;
    int32_t slot = (int32_t)((uint64_t)hash * (uint64_t)size >> 32U);
    while (table[slot] != 0 && table[slot] >> BW_NEARBY_COST_BITS != (uint32_t)node + 1)
        slot = slot + 1 < size ? slot + 1 : 0;
    return slot;
}

/** The cost of a way from the node to the place, or BW_UNREACHABLE if there is none. Some link from
 * the node always leads to a lower one. */
static inline int32_t bw_cost_to(const bw_nav *nav, int32_t place, int32_t node)
{
    const bw_place *there = &nav->places[place];
    const int32_t to_hub = bw_row_of(nav, there)[node];
    for (int32_t beyond = 0;; there = &nav->places[there->via]) {
        if (to_hub <= there->nearby_limit) {
            const uint32_t *table = nav->nearby + there->first_nearby;
            const uint32_t entry = table[bw_nearby_slot(table, there->nearby_count, node)];
            if (entry != 0)
                return beyond + (int32_t)(entry % (1U << BW_NEARBY_COST_BITS));
        }
        beyond += there->beyond;
        if (there->via == BW_NONE)
            return bw_imin(to_hub + beyond, BW_UNREACHABLE);
    }
}

/** Somewhere to stay: harmless, allowed, and with a way back to the body of the map. */
static inline bool bw_node_is_safe(const bw_node *node)
{
    return (node->flags & (BW_NODE_HURTS | BW_NODE_KEEP_OUT | BW_NODE_TIMED | BW_NODE_CRUSHES |
                           BW_NODE_RETURNS)) == BW_NODE_RETURNS;
}

/** Whether the link is simply run or swum along, with no moment that has to be got right. */
static inline bool bw_link_is_plain(const bw_nav *nav, const bw_node *from, const bw_link *link)
{
    const bw_node *to = &nav->nodes[link->to];
    const bool level_going =
        link->kind == BW_LINK_SWIM ? to->kind == BW_NODE_WATER : link->kind <= BW_LINK_CRAWL;
    return level_going && link->gate == BW_NONE && !link->timed && to->kind <= BW_NODE_WATER &&
           to->mover == from->mover;
}

/** The floor or water node nearest to `point` within `cells`, or BW_NONE. With `mover`, only the
 * nodes on that mover at `stop`, and `point` as it would be there. */
int32_t bw_nav_nearest(const bw_nav *nav, bw_vec3 point, int32_t cells, int32_t mover,
                       int32_t stop);
/** The node where a body stands or swims, or BW_NONE. `movers` are where they are now. */
int32_t bw_nav_locate(const bw_nav *nav, const bw_body *body, const bw_solid *movers);
/** The first node of harmless, fixed floor with none of `flags` that is walked to along the
 * heading, or BW_NONE. */
int32_t bw_nav_clear_along(const bw_nav *nav, int32_t node, int32_t heading, uint32_t flags);
/** Appends the nodes in the box. */
void bw_nav_find_within(const bw_nav *nav, bw_box box, bw_node_list *out);
/** Whether going straight from one to the other enters somewhere that the map bars to bots. */
bool bw_nav_keeps_out(const bw_nav *nav, bw_vec3 from, bw_vec3 to);
/** The node from which the jump pad `trigger` launches someone at `point`, or BW_NONE. */
int32_t bw_nav_pad_node(const bw_nav *nav, int32_t trigger, bw_vec3 point);
/** Whether a player can go straight from one to the other without touching a wall. */
bool bw_nav_is_open_between(const bw_nav *nav, bw_vec3 from, bw_vec3 to, bool crouched);
/** How far the node has been carried from where it was surveyed. */
bw_vec3 bw_node_shift(const bw_nav *nav, const bw_node *node, const bw_solid *movers);

#endif
