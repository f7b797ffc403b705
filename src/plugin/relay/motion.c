#include "plugin/relay/motion.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/frame.h"
#include "plugin/engine.h"
#include "tables/schema/setting.h"

/** A figure must last this long, since a powerup's end and its effect's are a frame apart. */
enum { STEADY_MS = 500, JUMP_PAD = 8 };

/* No bot enters before the first survey, so until then the usual cvars are all there is to go by.
 * If a mod ignores them, the map is only surveyed twice. */
static void guess(bw_motion *motion)
{
    const bw_engine_text text = bw_cvar("g_gravityModifier");
    double factor;
    bw_error err;
    if (!bw_number_read(text.chars, &factor, &err))
        factor = 1;
    motion->gravity = (int32_t)fmin(fmax(bw_cvar_number("g_gravity") * factor, 0), INT32_MAX);
    motion->speed = bw_imax(bw_cvar_number("g_speed"), 0);
}

static void read_pads(bw_motion *motion, const bw_engine_data *data)
{
    for (int32_t number = BW_MAX_PLAYERS; number < data->entity_count; number++) {
        const bw_engine_entity *entity = bw_engine_entity_at(data, number);
        if (entity->type == JUMP_PAD && entity->model > 0 && entity->model < BW_ENGINE_MODELS)
            motion->pads[entity->model] = entity->second_origin;
    }
}

/** One of the players who move as all the others do; NULL if there is none, or they differ. */
static const bw_engine_player *typical_player(const bw_engine_data *data, uint64_t seats)
{
    const bw_engine_player *typical = NULL;
    for (; seats; seats &= seats - 1) {
        const int32_t seat = __builtin_ctzll(seats);
        const bw_engine_player *player = bw_engine_player_at(data, seat);
        if (player->seat != seat || player->type != BW_PLAYER_ALIVE || player->speed <= 0 ||
            player->team == BW_ENGINE_SPECTATOR || bw_engine_has_powerup(player))
            continue;
        if (typical && (player->speed != typical->speed || player->gravity != typical->gravity))
            return NULL;
        typical = player;
    }
    return typical;
}

bool bw_motion_observe(bw_motion_watch *watch, const bw_engine_data *data, uint64_t seats,
                       int32_t time_ms)
{
    bw_motion *motion = &watch->motion;
    if (!watch->has_begun) {
        guess(motion);
        read_pads(motion, data);
        watch->has_begun = true;
        return true;
    }
    const bw_engine_player *player = typical_player(data, seats);
    if (!player)
        return false;
    const int32_t gravity = bw_imax(player->gravity, 1);
    if (gravity != watch->gravity || player->speed != watch->speed)
        watch->since_ms = time_ms;
    watch->gravity = gravity;
    watch->speed = player->speed;
    if (time_ms - watch->since_ms < STEADY_MS ||
        (gravity == motion->gravity && player->speed == motion->speed))
        return false;
    motion->gravity = gravity;
    motion->speed = player->speed;
    return true;
}

/** The survey is made for the range that the tables allow. */
static float within_range(const bw_tables *tables, const char *setting, int32_t shown, float usual)
{
    const bw_field *field = bw_tables_setting(tables, setting)->field;
    return shown > 0 ? (float)fmin(fmax(shown, field->min), field->max) : usual;
}

static float gravity_of(const bw_motion *motion, const bw_tables *tables, float usual)
{
    return within_range(tables, "rules.movement.gravity", motion->gravity, usual);
}

static float speed_of(const bw_motion *motion, const bw_tables *tables)
{
    return within_range(tables, "rules.movement.run_speed", motion->speed,
                        tables->rules.movement.run_speed);
}

bw_tables *bw_motion_fit_tables(const bw_motion *motion, const bw_tables *tables)
{
    bw_tables *fitted = BW_NEW(bw_tables, 1);
    *fitted = *tables;
    fitted->rules.movement.gravity = gravity_of(motion, tables, tables->rules.movement.gravity);
    fitted->rules.movement.run_speed = speed_of(motion, tables);
    return fitted;
}

typedef struct fitted_level {
    bw_level level;
    bw_trigger triggers[BW_MAX_TRIGGERS];
    bw_pose tops[BW_MAX_TRIGGERS];
} fitted_level;

/* A pad is known by the top of its arc, so that is moved to where this velocity leads. */
static void aim_pad(bw_trigger *pad, bw_vec3 velocity, float gravity, bw_pose *top)
{
    const bw_vec3 centre = bw_box_centre(pad->volume.bounds);
    if (!(velocity.z > 0) ||
        bw_distance(bw_launch_velocity(centre, pad->exits[0].origin, gravity), velocity) < 1)
        return;
    const float seconds = velocity.z / gravity;
    top->origin =
        bw_raised(bw_advance(centre, bw_flat(velocity), seconds), velocity.z * seconds / 2);
    pad->exits = top;
    pad->exit_count = 1;
}

bw_level *bw_motion_fit_level(const bw_motion *motion, const bw_tables *fitted,
                              const bw_level *level)
{
    fitted_level *copy = BW_NEW(fitted_level, 1);
    copy->level = *level;
    copy->level.triggers = copy->triggers;
    if (motion->gravity > 0)
        copy->level.gravity = 0;
    const float gravity = bw_level_gravity(&copy->level, fitted->rules.movement.gravity);
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const int32_t model = level->triggers[i].volume.model;
        copy->triggers[i] = level->triggers[i];
        if (level->triggers[i].kind == BW_TRIGGER_PUSH && model > 0 && model < BW_ENGINE_MODELS)
            aim_pad(&copy->triggers[i], motion->pads[model], gravity, &copy->tops[i]);
    }
    return &copy->level;
}

static void describe(const char *what, int32_t shown, float usual, float taken, bw_text *out)
{
    if (shown > 0 && bw_round(taken) != shown)
        bw_text_format(out, "this game's %s is %d; the nearest that the bots can plan for is %d\n",
                       what, shown, bw_round(taken));
    else if (shown > 0 && bw_round(usual) != shown)
        bw_text_format(out, "this game's %s is %d, and the bots plan for that\n", what, shown);
}

void bw_motion_describe(const bw_motion *motion, const bw_tables *tables, const bw_level *level,
                        bw_text *out)
{
    const float gravity = bw_level_gravity(level, tables->rules.movement.gravity);
    describe("gravity", motion->gravity, gravity, gravity_of(motion, tables, gravity), out);
    describe("run speed", motion->speed, tables->rules.movement.run_speed, speed_of(motion, tables),
             out);
}
