/* The navigation graph as a plan: floors shaded by height, every link that is more than a step, and
 * the items. North is up. */
#include <stdlib.h>

#include "base/file.h"
#include "base/markup.h"
#include "nav/graph.h"
#include "report/inspection.h"

enum { SHADES = 12, PICTURE_WIDTH = 1400 };

/* The Okabe-Ito colours, which colour-blind readers can tell apart. */
static const struct {
    const char *name, *colour;
} keys[] = {
    { "drop", "#56b4e9" }, { "jump", "#009e73" },        { "pad or teleporter", "#e69f00" },
    { "ride", "#cc79a7" }, { "rocket jump", "#f0e442" }, { "water", "#0072b2" },
    { "hurts", "#d55e00" }
};
enum { WATER = BW_LINK_KINDS - BW_LINK_DROP, HURTS };

typedef struct plan {
    const bw_nav *nav;
    bw_box bounds;
    int32_t pen; /**< One pixel of the picture at its own size, in map units. */
    bw_text svg;
} plan;

static const char *special_colour(const bw_node *node)
{
    if (node->flags & BW_NODE_HURTS)
        return keys[HURTS].colour;
    return node->kind == BW_NODE_WATER ? keys[WATER].colour : NULL;
}

static int32_t shade_of(const plan *drawing, const bw_node *node)
{
    const float span = bw_max(drawing->bounds.max.z - drawing->bounds.min.z, 1);
    return bw_imin((int32_t)((node->origin.z - drawing->bounds.min.z) / span * SHADES), SHADES - 1);
}

/* One path of squares for each shade, from the lowest up. Higher floors get smaller ones, so that
 * what lies under them still shows. */
static void draw_floors(plan *drawing, int32_t shade, const char *special)
{
    const bw_nav *nav = drawing->nav;
    const int32_t grey = 70 + 150 * shade / (SHADES - 1);
    const int32_t size =
        bw_round(nav->settings.survey.spacing * (1 - 0.35F * (float)shade / SHADES));
    if (special)
        bw_text_format(&drawing->svg, "<path fill=\"%s\"", special);
    else
        bw_text_format(&drawing->svg, "<path fill=\"rgb(%d,%d,%d)\"", grey, grey, grey);
    bw_text_format(&drawing->svg, " d=\"M0 0");
    for (int32_t i = 0; i < nav->node_count; i++) {
        const bw_node *node = &nav->nodes[i];
        if (node->kind <= BW_NODE_WATER && special_colour(node) == special &&
            shade_of(drawing, node) == shade)
            bw_text_format(&drawing->svg, "M%d %dh%dv%dh-%dz", bw_round(node->origin.x) - size / 2,
                           -bw_round(node->origin.y) - size / 2, size, size, size);
    }
    bw_text_format(&drawing->svg, "\"/>\n");
}

static void add_line(plan *drawing, int32_t from, const bw_link *link)
{
    const bw_vec3 start = drawing->nav->nodes[from].origin;
    const bw_vec3 end = drawing->nav->nodes[link->to].origin;
    bw_text_format(&drawing->svg, "M%d %dL%d %d", bw_round(start.x), -bw_round(start.y),
                   bw_round(end.x), -bw_round(end.y));
}

static void draw_links(plan *drawing, bw_link_kind kind)
{
    const bw_nav *nav = drawing->nav;
    const bool common = kind <= BW_LINK_FLY;
    bw_text_format(
        &drawing->svg,
        "<path stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" opacity=\"%s\" d=\"M0 0",
        keys[kind - BW_LINK_DROP].colour, drawing->pen * (common ? 1 : 4), common ? ".55" : "1");
    for (int32_t node = 0; node < nav->node_count; node++) {
        /* A pad's first link is the flight without steering; all the others would hide the map. */
        const int32_t first = nav->nodes[node].first_link;
        const int32_t end = nav->nodes[node + 1].first_link;
        for (int32_t i = first; i < (kind == BW_LINK_FLY ? bw_imin(first + 1, end) : end); i++)
            if (nav->links[i].kind == kind && nav->links[i].cost != BW_UNREACHABLE)
                add_line(drawing, node, &nav->links[i]);
    }
    for (int32_t i = 0; i < nav->rocket_jump_count && kind == BW_LINK_ROCKET_JUMP; i++)
        add_line(drawing, nav->rocket_jumps[i].node, &nav->links[nav->rocket_jumps[i].link]);
    bw_text_format(&drawing->svg, "\"/>\n");
}

static void draw_items(plan *drawing, const bw_inspection *found)
{
    for (int32_t i = 0; i < found->level->spot_count; i++) {
        const bw_spot *spot = &found->level->spots[i];
        const int32_t item = bw_inspection_item(found, i);
        if (item == BW_NONE && !bw_spot_is_flag(spot))
            continue;
        const bool reached = bw_nav_reaches_spot(drawing->nav, i);
        const char *name = item == BW_NONE ? spot->classname : found->tables->items[item].name;
        const int32_t x = bw_round(spot->origin.x);
        const int32_t y = -bw_round(spot->origin.y);
        bw_text_format(&drawing->svg,
                       "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"#000\" "
                       "stroke-width=\"%d\"><title>",
                       x, y, drawing->pen * (reached ? 4 : 7), reached ? "#fff" : "#f33",
                       drawing->pen);
        bw_markup_append(&drawing->svg, name);
        bw_text_format(&drawing->svg, "</title></circle>\n");
        if (reached && item != BW_NONE && found->tables->items[item].kind != BW_ITEM_WEAPON &&
            found->tables->items[item].kind != BW_ITEM_POWERUP)
            continue;
        bw_text_format(&drawing->svg, "<text x=\"%d\" y=\"%d\">", x + 9 * drawing->pen,
                       y + 4 * drawing->pen);
        bw_markup_append(&drawing->svg, name);
        bw_text_format(&drawing->svg, "%s</text>\n", reached ? "" : " (out of reach)");
    }
}

static void draw_key(plan *drawing, int32_t x, int32_t y)
{
    bw_text_format(&drawing->svg, "<text x=\"%d\" y=\"%d\">", x, y);
    bw_markup_append(&drawing->svg, bw_map_name(drawing->nav->level->map));
    bw_text_format(&drawing->svg, ": lighter floors are higher.");
    for (int32_t i = 0; i < BW_COUNT(keys); i++)
        bw_text_format(&drawing->svg, "<tspan dx=\"%d\" fill=\"%s\">&#9632; %s</tspan>",
                       12 * drawing->pen, keys[i].colour, keys[i].name);
    bw_text_format(&drawing->svg, "</text>\n");
}

bool bw_inspection_draw(const bw_inspection *found, const char *path, bw_error *err)
{
    const bw_nav *nav = found->nav;
    if (!nav)
        return BW_FAIL(err, "there is no graph to draw");
    plan drawing = { nav, { nav->nodes[0].origin, nav->nodes[0].origin }, 1, { 0 } };
    for (int32_t i = 0; i < nav->node_count; i++)
        drawing.bounds =
            bw_box_union(drawing.bounds, (bw_box){ nav->nodes[i].origin, nav->nodes[i].origin });
    const bw_vec3 size = bw_sub(drawing.bounds.max, drawing.bounds.min);
    drawing.pen = (int32_t)(bw_max(size.x, size.y) / PICTURE_WIDTH) + 1;
    const int32_t margin = 80 * drawing.pen;
    const int32_t left = bw_round(drawing.bounds.min.x) - margin;
    const int32_t top = -bw_round(drawing.bounds.max.y) - margin;
    const int32_t width =
        bw_imax(bw_round(size.x) + 3 * margin, PICTURE_WIDTH * 3 / 4 * drawing.pen);
    const int32_t height = bw_round(size.y) + 2 * margin;
    bw_text_format(&drawing.svg,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" width=\"%d\" "
                   "height=\"%d\">\n"
                   "<style>path[stroke]{fill:none}text{font:%dpx "
                   "sans-serif;fill:#fff;stroke:#111;stroke-width:%d;paint-order:stroke}</style>\n"
                   "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#111\"/>\n",
                   left, top, width, height, width / drawing.pen, height / drawing.pen,
                   14 * drawing.pen, 3 * drawing.pen, left, top, width, height);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        draw_floors(&drawing, shade, NULL);
        draw_floors(&drawing, shade, keys[WATER].colour);
        draw_floors(&drawing, shade, keys[HURTS].colour);
    }
    for (bw_link_kind kind = BW_LINK_DROP; kind < BW_LINK_KINDS; kind++)
        draw_links(&drawing, kind);
    draw_items(&drawing, found);
    draw_key(&drawing, left + margin / 4, top + margin / 3);
    bw_text_format(&drawing.svg, "</svg>\n");
    const bool written = bw_file_write(path, drawing.svg.chars, (size_t)drawing.svg.length, err);
    bw_text_free(&drawing.svg);
    return written;
}
