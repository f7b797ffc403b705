/* Which nodes can be got to, and which lead anywhere. */
#include <stdlib.h>

#include "nav/build/places.h"

/* What a group of nodes leads to is a row of words: a bit for any spawn point, a bit for each of
 * some nodes that stand for the floor, and then a bit for each item. */
enum { SPAWN_WORD, FLOOR_WORD, ITEM_WORDS, WORD_BITS = 64 };

void bw_places_mark_reached(bw_nav *nav, const bw_node_list *starts)
{
    int32_t *queue = BW_NEW(int32_t, nav->node_count + starts->count);
    int32_t count = 0;
    for (; count < starts->count; count++) {
        queue[count] = starts->items[count];
        nav->nodes[queue[count]].flags |= BW_NODE_REACHED;
    }
    for (int32_t at = 0; at < count; at++) {
        const bw_node *node = &nav->nodes[queue[at]];
        for (int32_t i = node->first_link; i < node[1].first_link; i++) {
            bw_node *next = &nav->nodes[nav->links[i].to];
            const bool is_rocket_jump =
                nav->links[i].kind == BW_LINK_ROCKET_JUMP && !(next->flags & BW_NODE_KEEP_OUT);
            if ((nav->links[i].cost != BW_UNREACHABLE || is_rocket_jump) &&
                !(next->flags & BW_NODE_REACHED)) {
                next->flags |= BW_NODE_REACHED;
                queue[count++] = nav->links[i].to;
            }
        }
    }
    free(queue);
}

/** Strongly connected components. Each comes after all those that it leads to. */
typedef struct components {
    int32_t count;
    int32_t *of;     /**< By node; BW_NONE until it is known. */
    int32_t *sorted; /**< The nodes, component after component. */
} components;

typedef struct visit {
    int32_t order, lowest; /**< From 1; 0 before it is visited. */
    int32_t next_link, parent;
} visit;

/* Tarjan's method, without recursion: a floor may be hundreds of thousands of nodes deep. */
static components components_of(const bw_nav *nav)
{
    components found = { 0, BW_NEW(int32_t, nav->node_count), BW_NEW(int32_t, nav->node_count) };
    visit *visits = BW_NEW(visit, nav->node_count);
    int32_t *open = BW_NEW(int32_t, nav->node_count);
    int32_t open_count = 0;
    int32_t visited = 0;
    int32_t placed = 0;
    for (int32_t root = 0; root < nav->node_count; root++) {
        for (int32_t at = visits[root].order ? BW_NONE : root, parent = BW_NONE; at != BW_NONE;) {
            visit *here = &visits[at];
            if (here->order == 0) {
                visited++;
                *here = (visit){ visited, visited, nav->nodes[at].first_link, parent };
                found.of[at] = BW_NONE;
                open[open_count++] = at;
            }
            if (here->next_link < nav->nodes[at + 1].first_link) {
                const bw_link *link = &nav->links[here->next_link];
                if (link->cost != BW_UNREACHABLE && visits[link->to].order == 0) {
                    parent = at;
                    at = link->to;
                    continue;
                }
                if (link->cost != BW_UNREACHABLE && found.of[link->to] == BW_NONE)
                    here->lowest = bw_imin(here->lowest, visits[link->to].lowest);
                here->next_link++;
                continue;
            }
            while (here->lowest == here->order && found.of[at] == BW_NONE) {
                found.sorted[placed++] = open[--open_count];
                found.of[open[open_count]] = found.count;
            }
            found.count += here->lowest == here->order;
            at = here->parent;
        }
    }
    free(visits);
    free(open);
    return found;
}

typedef struct leads {
    components parts;
    int32_t words;
    uint64_t *bits;
} leads;

static uint64_t *leads_of(const leads *all, int32_t part)
{
    return all->bits + (size_t)part * (size_t)all->words;
}

static void mark(const leads *all, int32_t node, int32_t word, int32_t bit)
{
    leads_of(all, all->parts.of[node])[word + bit / WORD_BITS] |= (uint64_t)1
                                                                  << (uint32_t)(bit % WORD_BITS);
}

static void pass_on(const bw_nav *nav, const leads *all)
{
    for (int32_t i = 0; i < nav->node_count; i++) {
        const bw_node *node = &nav->nodes[all->parts.sorted[i]];
        const int32_t own = all->parts.of[all->parts.sorted[i]];
        for (int32_t link = node->first_link; link < node[1].first_link; link++) {
            const int32_t next = all->parts.of[nav->links[link].to];
            for (int32_t word = 0;
                 word < all->words && next != own && nav->links[link].cost != BW_UNREACHABLE;
                 word++)
                leads_of(all, own)[word] |= leads_of(all, next)[word];
        }
    }
}

typedef struct extent {
    int32_t floor, items;
} extent;

static extent extent_of(const leads *all, int32_t part)
{
    const uint64_t *bits = leads_of(all, part);
    extent size = { __builtin_popcountll(bits[FLOOR_WORD]), 0 };
    for (int32_t word = ITEM_WORDS; word < all->words; word++)
        size.items += __builtin_popcountll(bits[word]);
    return size;
}

/* A pit is reached from everywhere but leads to little, even with an item in it, and so does a
 * closed room with a spawn point. Each part is judged against the best-placed one. */
static uint16_t flags_of(const bw_nav *nav, const leads *all, int32_t part, extent best)
{
    const float share = nav->settings.survey.trap_share;
    const extent own = extent_of(all, part);
    const bool spawn = leads_of(all, part)[SPAWN_WORD] != 0;
    const bool floor = (float)own.floor >= share * (float)best.floor;
    const bool items = best.items > 0 ? (float)own.items >= share * (float)best.items : floor;
    return (uint16_t)((spawn || items ? BW_NODE_RETURNS : 0) |
                      (spawn + floor + items < 2 ? BW_NODE_TRAPPED : 0));
}

void bw_places_mark_returns(const bw_place_builder *work, const bw_node_list *starts,
                            int32_t first_item)
{
    bw_nav *nav = work->nav;
    leads all = { components_of(nav), ITEM_WORDS + (nav->place_count - first_item) / WORD_BITS + 1,
                  NULL };
    all.bits = bw_alloc((size_t)all.parts.count * (size_t)all.words, sizeof *all.bits);
    for (int32_t i = 0; i < starts->count; i++)
        mark(&all, starts->items[i], SPAWN_WORD, 0);
    for (int32_t i = 0; i < WORD_BITS; i++)
        mark(&all, i * nav->node_count / WORD_BITS, FLOOR_WORD, i);
    for (int32_t place = first_item; place < nav->place_count; place++)
        for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++)
            mark(&all, work->goals.items[i], ITEM_WORDS, place - first_item);
    pass_on(nav, &all);

    extent best = { 0, 0 };
    for (int32_t i = 0; i < starts->count; i++) {
        const extent own = extent_of(&all, all.parts.of[starts->items[i]]);
        best = (extent){ bw_imax(best.floor, own.floor), bw_imax(best.items, own.items) };
    }
    uint16_t *flags = BW_NEW(uint16_t, all.parts.count);
    for (int32_t part = 0; part < all.parts.count; part++)
        flags[part] = flags_of(nav, &all, part, best);
    for (int32_t node = 0; node < nav->node_count; node++)
        nav->nodes[node].flags |= flags[all.parts.of[node]];
    free(flags);
    free(all.bits);
    free(all.parts.of);
    free(all.parts.sorted);
}
