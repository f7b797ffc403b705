/* A sweep's result for a terminal and for a spreadsheet. */
#include "cli/studies/chart.h"
#include "cli/studies/sweep.h"
#include "cli/studies/wording.h"

static const char *text_of(const json_t *point, size_t axis)
{
    return json_string_value(json_array_get(json_object_get(point, "texts"), axis));
}

/* The taller the block, the higher the figure; the reach is that of the interval's longer arm. */
static void print_cell(const json_t *result, const json_t *point, bw_span span, bw_pool *pool)
{
    static const char *const blocks[] = { "\u2581", "\u2582", "\u2583", "\u2584",
                                          "\u2585", "\u2586", "\u2587", "\u2588" };
    const double value = bw_json_number_at(point, "value");
    const double reach =
        fmax(bw_json_number_at(point, "high") - value, value - bw_json_number_at(point, "low"));
    const double height = fmax((value - span.low) / (span.high - span.low), 0);
    json_t *arm = json_pack("{so}", "reach", bw_json_rounded(reach, 4));
    bw_cli_print(" %s %5s \u00B1%-5s",
                 isfinite(value) ? blocks[lround(height * (BW_COUNT(blocks) - 1))] : " ",
                 bw_point_text(result, point, "value", pool),
                 bw_point_text(result, arm, "reach", pool));
    json_decref(arm);
}

static void print_plane(const json_t *result)
{
    const json_t *parameters = json_object_get(result, "knobs");
    const json_t *points = json_object_get(result, "points");
    const size_t width = (size_t)bw_json_number_at(json_array_get(parameters, 0), "steps");
    bw_cli_print("\nAcross: %s. Down: %s. \u00B1 gives the 95%% interval.\n%7s",
                 bw_json_string_at(json_array_get(parameters, 0), "name"),
                 bw_json_string_at(json_array_get(parameters, 1), "name"), "");
    for (size_t i = 0; i < width; i++)
        bw_cli_print("%*s", i == 0 ? 8 : 15, text_of(json_array_get(points, i), 0));
    bw_pool pool = { 0 };
    bw_span span = { INFINITY, -INFINITY };
    for (size_t i = 0; i < json_array_size(points); i++) {
        const double value = bw_json_number_at(json_array_get(points, i), "value");
        span = (bw_span){ fmin(span.low, value), fmax(span.high, value) };
    }
    for (size_t first = 0; first < json_array_size(points); first += width) {
        bw_cli_print("\n%7s", text_of(json_array_get(points, first), 1));
        for (size_t i = first; i < first + width; i++)
            print_cell(result, json_array_get(points, i), span, &pool);
    }
    bw_cli_print("\n");
    bw_pool_free(&pool);
}

static void print_text(const json_t *result)
{
    bw_print_verdict(result);
    if (json_array_size(json_object_get(result, "knobs")) == 1)
        bw_print_points(result, json_object_get(result, "points"));
    else
        print_plane(result);
    bw_cli_print("\n");
    bw_print_scale(result);
    bw_print_footer(result);
}

static void print_csv(const json_t *result)
{
    const json_t *points = json_object_get(result, "points");
    bw_print_point_heading(result, "\n");
    for (size_t i = 0; i < json_array_size(points); i++)
        bw_print_point_cells(json_array_get(points, i), "\n");
}

const bw_printers bw_sweep_printers = { print_text, print_csv };
