/* Baking light into the pictures that the engine lays over faces. Their dots, or luxels, lie on one
 * grid through the whole map, so that no seam shows where two faces of a floor meet. */
#include <stdlib.h>

#include "world/compile/light.h"

/** Beyond these, luxels are made larger, which bounds the size of the file and the time taken. */
enum { MAX_LUXELS = 1 << 19, MAX_SHADOW_RAYS = 1 << 25 };

/** A face's rectangle of luxels. Its two axes are the two that its plane leans least along. */
typedef struct chart {
    int32_t face;
    int axes[2];
    int32_t first[2], size[2];
} chart;

typedef struct sample {
    bw_vec3 direct, ambient;
} sample;

/** Charts go on pages in rows, the tallest first. */
typedef struct shelf {
    int32_t page, x, y, height;
} shelf;

static bool is_lit(const bw_face *face)
{
    return face->material < BW_MATERIAL_LAMP;
}

/* Luxel n is centred at n + 1/2 steps, which keeps it off the walls of most maps. */
static chart chart_of(const bw_face *face, int32_t index, float step)
{
    const int main_axis = bw_main_axis(face->plane.normal);
    const bw_box bounds = bw_polygon_bounds(&face->polygon);
    chart area = { .face = index, .axes = { main_axis == 0 ? 1 : 0, main_axis == 2 ? 1 : 2 } };
    for (int i = 0; i < 2; i++) {
        area.first[i] = (int32_t)floorf(bw_along(bounds.min, area.axes[i]) / step - 0.5F);
        area.size[i] =
            (int32_t)ceilf(bw_along(bounds.max, area.axes[i]) / step - 0.5F) - area.first[i] + 1;
    }
    return area;
}

static void focus_on(bw_lighting *lighting, const bw_face *face, float step)
{
    const bw_vec3 origin = lighting->work->models.items[face->model].origin;
    bw_lighting_focus(lighting,
                      bw_box_grown(bw_box_at(bw_polygon_bounds(&face->polygon), origin), 2 * step));
}

static float choose_step(bw_lighting *lighting)
{
    const bw_compilation *work = lighting->work;
    float step = work->scenery->light.detail;
    /* A face has two luxels each way however large they are, so there comes a point of no gain. */
    for (int64_t before = INT64_MAX;;) {
        int64_t luxels = 0;
        int64_t rays = 0;
        for (int32_t i = 0; i < work->faces.count; i++) {
            const bw_face *face = &work->faces.items[i];
            const chart area = chart_of(face, i, step);
            const int64_t count = is_lit(face) ? (int64_t)area.size[0] * area.size[1] : 0;
            focus_on(lighting, face, 0);
            luxels += count;
            rays += count * lighting->near.count;
        }
        if ((luxels <= MAX_LUXELS && rays <= MAX_SHADOW_RAYS) || 4 * luxels / 3 > before)
            return step;
        before = luxels;
        step *= 2;
    }
}

static void split_to_fit_pages(bw_compilation *work, float step)
{
    bw_faces out = { 0 };
    bw_faces waiting = { 0 };
    for (int32_t i = 0; i < work->faces.count; i++) {
        BW_PUSH(waiting, work->faces.items[i]);
        while (waiting.count > 0) {
            bw_face face = waiting.items[--waiting.count];
            const chart area = chart_of(&face, i, step);
            const int longer = area.size[1] > area.size[0];
            if (!is_lit(&face) || area.size[longer] <= BW_LIGHTMAP_SIDE) {
                BW_PUSH(out, face);
                continue;
            }
            const int32_t middle = area.first[longer] + area.size[longer] / 2;
            const bw_halves halves = bw_polygon_split(
                &face.polygon, (bw_plane){ bw_axis(area.axes[longer]), (float)middle * step });
            face.polygon = halves.front;
            BW_PUSH(waiting, face);
            face.polygon = halves.back;
            BW_PUSH(waiting, face);
        }
    }
    free(waiting.items);
    free(work->faces.items);
    work->faces = out;
}

static int tallest_first(const void *a, const void *b)
{
    const chart *one = a;
    const chart *other = b;
    return one->size[1] != other->size[1] ? other->size[1] - one->size[1] : one->face - other->face;
}

static void make_room(bw_compilation *work, shelf *at, const chart *area)
{
    if (at->x + area->size[0] > BW_LIGHTMAP_SIDE)
        *at = (shelf){ at->page, 0, at->y + at->height, 0 };
    if (at->y + area->size[1] > BW_LIGHTMAP_SIDE)
        *at = (shelf){ .page = at->page + 1 };
    at->height = bw_imax(at->height, area->size[1]);
    /* The engine takes a map with one page for a fault of the usual compiler's, and reads two. */
    work->lightmaps.count = bw_imax(at->page + 1, 2) * BW_LIGHTMAP_BYTES;
    work->lightmaps.items =
        bw_reserve(work->lightmaps.items, &work->lightmaps.capacity, work->lightmaps.count, 1);
}

/* A luxel beyond the face's edge is lit where it lies, as the next face's is, unless a wall is in
 * between. Then it is lit at the edge, so that neither light nor dark leaks under walls. */
static bw_vec3 lit_point(const bw_compilation *work, const bw_face *face, bw_vec3 luxel)
{
    const int axis = bw_main_axis(face->plane.normal);
    const bw_vec3 normal = face->plane.normal;
    const bw_vec3 shift = bw_add(work->models.items[face->model].origin, normal);
    luxel = bw_with(luxel, axis, -bw_plane_height(face->plane, luxel) / bw_along(normal, axis));
    const bw_vec3 nearest = bw_polygon_nearest(&face->polygon, normal, luxel);
    const bw_vec3 inward = bw_limit_length(bw_sub(bw_polygon_centre(&face->polygon), nearest), 1);
    const bw_vec3 inside = bw_add(bw_add(nearest, inward), shift);
    luxel = bw_add(luxel, shift);
    return bw_line_is_clear(&work->scene, inside, luxel) ? luxel : inside;
}

/** There is one more sample than there are luxels on every side, for smoothing. */
static sample *take_samples(bw_lighting *lighting, const bw_face *face, const chart *area,
                            float step)
{
    const bw_compilation *work = lighting->work;
    focus_on(lighting, face, step);
    const int32_t width = area->size[0] + 2;
    sample *samples = BW_NEW(sample, width * (area->size[1] + 2));
    for (int32_t i = 0; i < width * (area->size[1] + 2); i++) {
        const int32_t place[] = { area->first[0] + i % width - 1, area->first[1] + i / width - 1 };
        bw_vec3 luxel = { 0 };
        int pattern = 0;
        for (int k = 0; k < 2; k++) {
            luxel = bw_with(luxel, area->axes[k], ((float)place[k] + 0.5F) * step);
            pattern = pattern * BW_PATTERN_SIDE +
                      (place[k] % BW_PATTERN_SIDE + BW_PATTERN_SIDE) % BW_PATTERN_SIDE;
        }
        const bw_vec3 point = lit_point(work, face, luxel);
        samples[i] = (sample){ bw_light_direct(lighting, point, face->plane.normal).colour,
                               bw_light_ambient(lighting, point, face->plane.normal, pattern) };
    }
    return samples;
}

/* Shadows keep more of their edge than ambient light does. */
static bw_vec3 smoothed(const sample *corner, int32_t width)
{
    static const float weights[BW_PATTERN_SIDE] = { 0.25F, 0.5F, 0.25F };
    bw_vec3 sum = { 0 };
    for (int y = 0; y < BW_PATTERN_SIDE; y++) {
        for (int x = 0; x < BW_PATTERN_SIDE; x++) {
            sum = bw_advance(sum, corner[y * width + x].direct, weights[x] * weights[y]);
            sum = bw_advance(sum, corner[y * width + x].ambient, 1.F / BW_PATTERNS);
        }
    }
    return sum;
}

static bw_plane luxel_axis(const chart *area, int which, int32_t on_page, float step)
{
    return (bw_plane){ bw_scale(bw_axis(area->axes[which]), 1 / (step * BW_LIGHTMAP_SIDE)),
                       (float)(area->first[which] - on_page) / BW_LIGHTMAP_SIDE };
}

static void bake(bw_compilation *work, bw_lighting *lighting, const chart *area, shelf at,
                 float step)
{
    bw_face *face = &work->faces.items[area->face];
    face->lightmap = at.page;
    face->luxels = (bw_mapping){ luxel_axis(area, 0, at.x, step), luxel_axis(area, 1, at.y, step) };
    sample *samples = take_samples(lighting, face, area, step);
    const int32_t width = area->size[0] + 2;
    for (int32_t y = 0; y < area->size[1]; y++) {
        for (int32_t x = 0; x < area->size[0]; x++) {
            const int32_t luxel =
                (at.page * BW_LIGHTMAP_SIDE + at.y + y) * BW_LIGHTMAP_SIDE + at.x + x;
            bw_light_store(smoothed(&samples[y * width + x], width),
                           &work->lightmaps.items[(ptrdiff_t)luxel * 3]);
        }
    }
    free(samples);
}

void bw_bake_lightmaps(bw_compilation *work)
{
    bw_lighting lighting = bw_lighting_of(work);
    const float step = choose_step(&lighting);
    split_to_fit_pages(work, step);
    BW_LIST(chart) charts = { 0 };
    for (int32_t i = 0; i < work->faces.count; i++)
        if (is_lit(&work->faces.items[i]))
            BW_PUSH(charts, chart_of(&work->faces.items[i], i, step));
    if (charts.count > 0)
        qsort(charts.items, (size_t)charts.count, sizeof *charts.items, tallest_first);
    shelf at = { 0 };
    for (int32_t i = 0; i < charts.count; i++) {
        make_room(work, &at, &charts.items[i]);
        bake(work, &lighting, &charts.items[i], at, step);
        at.x += charts.items[i].size[0];
    }
    free(lighting.near.items);
    free(charts.items);
}
