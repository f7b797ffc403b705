#include "world/physics/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

/** How far our answer may be from the server's, in units and in units a second. */
static const float distance_allowed = 0.25F, speed_allowed = 2;
static const double largest_number = 1e6;

/* The game's movement flags, and its steps to a full turn. */
#define CROUCHED 1U
#define JUMP_HELD 2U
#define LANDING 32U
#define KNOCKED 64U
#define WATER_JUMPING 256U
enum { FULL_TURN = 65536 };

enum { RAY_BOX, RAY_FROM, RAY_TO = 4, RAY_FRACTION = 7, RAY_COLUMNS = 12 };
enum {
    MOVE_ORIGIN,
    MOVE_VELOCITY = 3,
    MOVE_FLAGS = 6,
    MOVE_TIMER,
    MOVE_PITCH,
    MOVE_YAW,
    MOVE_AXES,
    MOVE_NEW_ORIGIN = 13,
    MOVE_NEW_VELOCITY = 16,
    MOVE_COLUMNS = 20
};

static const struct {
    int count;
    const char *names[MOVE_COLUMNS];
} layouts[] = {
    [BW_RECORDED_RAYS] = { RAY_COLUMNS,
                           { "box", "x0", "y0", "z0", "x1", "y1", "z1", "fraction", "nx", "ny",
                             "nz", "contents_at_end" } },
    [BW_RECORDED_MOVES] = { MOVE_COLUMNS,
                            { "x",     "y",     "z",   "vx",      "vy",    "vz",       "flags",
                              "timer", "pitch", "yaw", "forward", "right", "up",       "x2",
                              "y2",    "z2",    "vx2", "vy2",     "vz2",   "grounded2" } },
};

typedef struct row {
    const char *cells[MOVE_COLUMNS];
    int count; /**< May be more than `cells` holds. */
} row;

static bw_vec3 vector_at(const float *numbers, int first)
{
    return bw_v3(numbers[first], numbers[first + 1], numbers[first + 2]);
}

static bw_disagreement replay_ray(const bw_physics *physics, const float *numbers)
{
    const bw_vec3 from = vector_at(numbers, RAY_FROM);
    const bw_vec3 to = vector_at(numbers, RAY_TO);
    const bw_hit hit = numbers[RAY_BOX] != 0 ? bw_trace_box(&physics->scene, from, to,
                                                            bw_player_box(physics->movement, false),
                                                            BW_SOLID | BW_PLAYER_CLIP)
                                             : bw_trace_ray(&physics->scene, from, to, BW_SOLID);
    return (bw_disagreement){ .distance = bw_distance(
                                  hit.end, bw_between(from, to, numbers[RAY_FRACTION])) };
}

static bw_stagger stagger_of(uint32_t flags)
{
    if (flags & WATER_JUMPING)
        return BW_WATER_JUMPING;
    if (flags & KNOCKED)
        return BW_KNOCKED;
    return flags & LANDING ? BW_LANDING : BW_STEADY;
}

static int8_t axis_of(float number)
{
    return (int8_t)bw_clamp(number, -BW_FULL_AXIS, BW_FULL_AXIS);
}

static bw_disagreement replay_move(const bw_physics *physics, const float *numbers)
{
    const uint32_t flags = (uint32_t)(int32_t)numbers[MOVE_FLAGS];
    bw_body body = { .origin = vector_at(numbers, MOVE_ORIGIN),
                     .velocity = vector_at(numbers, MOVE_VELOCITY),
                     .stagger = stagger_of(flags),
                     .stagger_ms = (int32_t)numbers[MOVE_TIMER],
                     .crouched = (flags & CROUCHED) != 0,
                     .jump_held = (flags & JUMP_HELD) != 0 };
    const float degrees = 360.F / FULL_TURN;
    const bw_move_input input = { { numbers[MOVE_PITCH] * degrees, numbers[MOVE_YAW] * degrees },
                                  axis_of(numbers[MOVE_AXES]),
                                  axis_of(numbers[MOVE_AXES + 1]),
                                  axis_of(numbers[MOVE_AXES + 2]) };
    bw_body_place(physics, &body);
    bw_move(physics, &input, BW_TICK_MS, &body);
    return (bw_disagreement){
        .distance = bw_distance(body.origin, vector_at(numbers, MOVE_NEW_ORIGIN)),
        .speed = bw_distance(body.velocity, vector_at(numbers, MOVE_NEW_VELOCITY)),
    };
}

/** Cuts the line at `*text` into cells, in place, and moves on to the next line. */
static row take_row(char **text)
{
    char *at = *text;
    char *end = at + strcspn(at, "\r\n");
    *text = end + (bw_starts_with(end, "\r\n") ? 2 : *end != '\0');
    *end = '\0';
    row cut = { .count = 0 };
    char *rest = NULL;
    for (const char *cell = strtok_r(at, "\t ", &rest); cell; cell = strtok_r(NULL, "\t ", &rest))
        if (cut.count++ < MOVE_COLUMNS)
            cut.cells[cut.count - 1] = cell;
    return cut;
}

static bool read_header(const row *header, bw_recording_kind *kind, bw_error *err)
{
    for (int i = 0; i < BW_COUNT(layouts); i++) {
        bool same = header->count == layouts[i].count;
        for (int k = 0; same && k < header->count; k++)
            same = strcmp(header->cells[k], layouts[i].names[k]) == 0;
        if (same) {
            *kind = (bw_recording_kind)i;
            return true;
        }
    }
    return BW_FAIL(err, "this is not the header of a recording; expected the columns of rays "
                        "(box, x0, y0, ...) or of moves (x, y, z, vx, ...)");
}

static bool read_numbers(const row *cells, bw_recording_kind kind, float *numbers, bw_error *err)
{
    if (cells->count != layouts[kind].count)
        return BW_FAIL(err, "this row has %d columns; expected %d", cells->count,
                       layouts[kind].count);
    for (int i = 0; i < cells->count; i++) {
        double number;
        bw_error cause;
        if (!bw_number_read(cells->cells[i], &number, &cause))
            return BW_FAIL(err, "%s: %s", layouts[kind].names[i], cause.message);
        if (fabs(number) > largest_number)
            return BW_FAIL(err, "%s: %.40s is out of range", layouts[kind].names[i],
                           cells->cells[i]);
        numbers[i] = (float)number;
    }
    return true;
}

static void tally(bw_agreement *total, bw_disagreement gap, int32_t line)
{
    const int32_t disagreed = total->rows++ - total->agree;
    gap.line = line;
    if (gap.distance <= distance_allowed && gap.speed <= speed_allowed)
        total->agree++;
    else if (disagreed < BW_MAX_DISAGREEMENTS)
        total->first[disagreed] = gap;
}

/** On failure, `*line` is the line at fault. */
static bool replay(const bw_bytes *file, const bw_physics *physics, bw_agreement *out,
                   int32_t *line, bw_error *err)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char *text = file->data;
    text += bw_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    const row header = take_row(&text);
    if (!read_header(&header, &out->kind, err))
        return false;
    while (*text) {
        const row cells = take_row(&text);
        float numbers[MOVE_COLUMNS] = { 0 };
        ++*line;
        if (cells.count == 0)
            continue;
        if (!read_numbers(&cells, out->kind, numbers, err))
            return false;
        const bool is_ray = out->kind == BW_RECORDED_RAYS;
        tally(out, is_ray ? replay_ray(physics, numbers) : replay_move(physics, numbers), *line);
    }
    if (text != file->data + file->size)
        return BW_FAIL(err, "a zero byte follows; a recording is text");
    return out->rows > 0 || BW_FAIL(err, "the recording has no rows");
}

bool bw_recording_verify(const char *path, const bw_physics *physics, bw_agreement *out,
                         bw_error *err)
{
    bw_bytes file;
    if (!bw_file_read(path, BW_MAX_RECORDING_BYTES, &file, err))
        return false;
    *out = (bw_agreement){ .rows = 0 };
    int32_t line = 1;
    bw_error cause;
    const bool replayed = replay(&file, physics, out, &line, &cause);
    free(file.data);
    return replayed || BW_FAIL(err, "%s:%d: %s", path, line, cause.message);
}
