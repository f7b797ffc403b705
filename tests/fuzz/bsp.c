/* Any bytes as a compiled map: refused with a reason, or else safe to set out and trace through. */
#include <string.h>

#include "../world/map/sample.h"
#include "base/random.h"
#include "fuzz.h"
#include "world/map/level.h"

enum { TRACES = 8, AN_HOUR_MS = 3600000 };

/* One of each family of entity, wired together. */
static const char entities[] =
    "{ classname worldspawn gravity 400 }\n"
    "{ classname info_player_deathmatch origin \"0 0 24\" target give }\n"
    "{ classname team_CTF_redflag origin \"50 0 24\" gametype ctf }\n"
    "{ classname target_give targetname give target gun }\n"
    "{ classname weapon_railgun targetname gun origin \"100 0 50\" wait 5 count 9 }\n"
    "{ classname item_quad team prize origin \"308 0 200\" random 2 notfree 1 }\n"
    "{ classname item_haste team prize origin \"0 99 50\" spawnflags 1 }\n"
    "{ classname func_door model *1 angle -1 team gate lip 4 speed 90 dmg 9 }\n"
    "{ classname func_plat model *1 height 64 targetname lift }\n"
    "{ classname func_button model *1 target later health 1 }\n"
    "{ classname target_delay targetname later target lift delay 2 }\n"
    "{ classname func_bobbing model *1 phase 0.5 speed 3 height 9 }\n"
    "{ classname func_rotating model *1 speed 50 }\n"
    "{ classname func_pendulum model *1 angles \"0 9 9\" }\n"
    "{ classname func_train model *1 target a }\n"
    "{ classname path_corner targetname a target b wait 1 }\n"
    "{ classname path_corner targetname b target a origin \"0 0 300\" }\n"
    "{ classname trigger_push model *1 target b }\n"
    "{ classname trigger_teleport model *1 target a }\n"
    "{ classname trigger_hurt model *1 dmg 10 }\n"
    "{ classname trigger_multiple model *1 target gunner wait 1 }\n"
    "{ classname shooter_rocket targetname gunner target a }\n";

static bool is_finite(bw_vec3 point)
{
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

static bw_vec3 somewhere(bw_random *random)
{
    const float x = bw_random_between(random, -600, 600);
    const float y = bw_random_between(random, -100, 100);
    return bw_v3(x, y, bw_random_between(random, -100, 200));
}

static void trace_through(const bw_scene *scene, bw_random *random)
{
    const bw_vec3 from = somewhere(random);
    const bw_vec3 to = somewhere(random);
    const bw_hit hits[] = {
        bw_trace_ray(scene, from, to, BW_STOPS_SHOTS),
        bw_trace_box(scene, from, to, bw_box_grown((bw_box){ 0 }, 15), BW_STOPS_BOTS),
    };
    for (int i = 0; i < BW_COUNT(hits); i++)
        fuzz_require(hits[i].fraction >= 0 && hits[i].fraction <= 1 && is_finite(hits[i].end) &&
                         is_finite(hits[i].normal),
                     "a trace ends on its line");
    fuzz_require((bw_contents_at(scene->map, from, BW_LIQUID) & ~BW_LIQUID) == 0,
                 "only the contents asked for are told");
    const int32_t cluster = bw_map_cluster(scene->map, from);
    fuzz_require(bw_map_may_see(scene->map, cluster, bw_map_cluster(scene->map, to)) ||
                     cluster != BW_NONE,
                 "nothing is ruled out from inside a wall");
}

static void check_targets(const bw_level *level, bw_targets targets)
{
    const int32_t counts[] = { [BW_TARGET_SPOT] = level->spot_count,
                               [BW_TARGET_TRIGGER] = level->trigger_count,
                               [BW_TARGET_MOVER] = level->mover_count,
                               [BW_TARGET_RELAY] = level->relay_count };
    for (int32_t i = 0; i < targets.count; i++)
        fuzz_require(targets.items[i].index >= 0 &&
                         targets.items[i].index < counts[targets.items[i].kind],
                     "a target exists");
}

static void check_entities(const bw_level *level)
{
    for (int32_t i = 0; i < level->spawn_count; i++) {
        fuzz_require(is_finite(level->spawns[i].pose.origin), "a spawn point is somewhere");
        check_targets(level, level->spawns[i].targets);
    }
    for (int32_t i = 0; i < level->spot_count; i++) {
        const bw_spot *spot = &level->spots[i];
        fuzz_require(is_finite(spot->origin), "an item is somewhere");
        fuzz_require(spot->group >= BW_NONE && spot->group <= i, "an item team's first is first");
        check_targets(level, spot->targets);
    }
    for (int32_t i = 0; i < level->trigger_count; i++)
        check_targets(level, level->triggers[i].targets);
    for (int32_t i = 0; i < level->relay_count; i++)
        check_targets(level, level->relays[i].targets);
}

static void use_level(const bw_level *level)
{
    static bw_solid solids[BW_MAX_MOVERS];
    bw_random random = bw_random_seeded(1, 0);
    check_entities(level);
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        fuzz_require(mover->leader >= 0 && mover->leader <= i, "a mover's leader comes first");
        for (int32_t stop = 0; stop < mover->stop_count; stop++)
            check_targets(level, mover->stops[stop].targets);
        solids[i] = bw_mover_at_time(level, i, bw_random_below(&random, AN_HOUR_MS));
        fuzz_require(is_finite(solids[i].bounds.min) && is_finite(solids[i].bounds.max),
                     "a mover is somewhere");
    }
    const bw_scene scene = { level->map, solids, level->mover_count, BW_NONE };
    for (int i = 0; i < TRACES; i++)
        trace_through(&scene, &random);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bw_map *map;
    bw_error err = { 0 };
    if (!bw_map_from_bsp("fuzzed", data, size, &map, &err)) {
        fuzz_require(strstr(err.message, "fuzzed is damaged") != NULL, "a refusal names the map");
        return 0;
    }
    const bw_mode *const modes[] = { bw_mode_named("ffa"), bw_mode_named("ctf") };
    for (int i = 0; i < BW_COUNT(modes); i++) {
        bw_level *level;
        if (bw_level_create(map, modes[i], &level, &err))
            use_level(level);
        bw_level_destroy(level);
    }
    bw_map_destroy(map);
    return 0;
}

/* Starts from the sample, and mostly overwrites in place, because moving bytes breaks every offset
 * in the header at once. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    enum { WINDOW = 16, ONE_IN = 8 };
    if (size <= WINDOW) {
        const sample bsp = sample_bsp(entities);
        size = bsp.size < room ? bsp.size : room;
        memcpy(data, bsp.bytes, size);
        return size;
    }
    if (seed % ONE_IN == 0)
        return LLVMFuzzerMutate(data, size, room);
    LLVMFuzzerMutate(data + seed / ONE_IN % (size - WINDOW + 1), WINDOW, WINDOW);
    return size;
}
