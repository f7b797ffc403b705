/* Prints what a map file means in each mode, one fact to a line, for tests/frozen/facts.py. */
#include <stdio.h>

#include "world/map/level.h"
#include "world/map/library.h"

/* Names, because the numbers behind them are free to change. */
static const char *const teams[] = {
    [BW_TEAM_NONE] = "none", [BW_TEAM_RED] = "red", [BW_TEAM_BLUE] = "blue"
};
static const char *const targets[] = { [BW_TARGET_SPOT] = "item",
                                       [BW_TARGET_TRIGGER] = "trigger",
                                       [BW_TARGET_MOVER] = "mover",
                                       [BW_TARGET_RELAY] = "relay" };
static const char *const triggers[] = { [BW_TRIGGER_PUSH] = "push",
                                        [BW_TRIGGER_TELEPORT] = "teleport",
                                        [BW_TRIGGER_HURT] = "hurt",
                                        [BW_TRIGGER_SWITCH] = "switch" };
static const char *const movers[] = {
    [BW_MOVER_STATIC] = "static",   [BW_MOVER_DOOR] = "door",        [BW_MOVER_LIFT] = "lift",
    [BW_MOVER_BUTTON] = "button",   [BW_MOVER_BOBBING] = "bobbing",  [BW_MOVER_TRAIN] = "train",
    [BW_MOVER_ROTATOR] = "rotator", [BW_MOVER_PENDULUM] = "pendulum"
};
static const char *const relays[] = {
    [BW_RELAY_PASS] = "pass",         [BW_RELAY_DELAY] = "delay", [BW_RELAY_GIVE] = "give",
    [BW_RELAY_STRIP] = "strip",       [BW_RELAY_KILL] = "kill",   [BW_RELAY_PUSH] = "push",
    [BW_RELAY_TELEPORT] = "teleport", [BW_RELAY_SHOOT] = "shoot", [BW_RELAY_TIMER] = "timer",
    [BW_RELAY_ALWAYS] = "always"
};

static void print_point(const char *label, bw_vec3 point)
{
    printf(" %s=%ld,%ld,%ld", label, lroundf(point.x), lroundf(point.y), lroundf(point.z));
}

static void print_poses(const char *label, const bw_pose *poses, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        print_point(label, poses[i].origin);
        printf(" facing=%ld,%ld", lroundf(poses[i].facing.pitch), lroundf(poses[i].facing.yaw));
    }
}

static void print_targets(bw_targets list)
{
    for (int32_t i = 0; i < list.count; i++)
        printf(" fires=%s%d", targets[list.items[i].kind], list.items[i].index);
}

static void print_spawns_and_items(const bw_level *level)
{
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const bw_spawn *it = &level->spawns[i];
        if (it->bars_bots)
            continue;
        printf("\nspawn team=%s first_only=%d", teams[it->team], it->first_only);
        print_poses("at", &it->pose, 1);
        print_targets(it->targets);
    }
    for (int32_t i = 0; i < level->spot_count; i++) {
        const bw_spot *it = &level->spots[i];
        printf("\nitem %s count=%d wait=%d random=%d grouped=%d waits=%d gift=%d quiet=%d",
               it->classname, it->count, it->wait_ms, it->random_ms, it->group != BW_NONE,
               it->waits, it->gift, it->quiet);
        print_point("at", it->origin);
    }
}

static void print_triggers_and_relays(const bw_level *level)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const bw_trigger *it = &level->triggers[i];
        printf("\ntrigger%d %s damage=%d wait=%d random=%d off=%d unshielded=%d team=%s", i,
               triggers[it->kind], it->damage, it->wait_ms, it->random_ms, it->starts_off,
               it->ignores_protection, teams[it->team]);
        print_point("at", bw_box_centre(it->volume.bounds));
        print_poses("to", it->exits, it->exit_count);
        print_targets(it->targets);
    }
    for (int32_t i = 0; i < level->relay_count; i++) {
        const bw_relay *it = &level->relays[i];
        printf("\nrelay%d %s speed=%g scatter=%g weapon=%s wait=%d random=%d on=%d one=%d team=%s",
               i, relays[it->kind], (double)it->speed, (double)it->scatter,
               it->weapon_item ? it->weapon_item : "none", it->wait_ms, it->random_ms,
               it->starts_on, it->picks_one, teams[it->team]);
        print_poses("at", &it->pose, 1);
        print_poses("to", it->exits, it->exit_count);
        print_targets(it->targets);
    }
}

static void print_movers(const bw_level *level)
{
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *it = &level->movers[i];
        printf(
            "\nmover%d %s leader=%d zone=%d shootable=%d crushes=%d damage=%d period=%d phase=%g",
            i, movers[it->kind], it->leader, it->has_zone, it->shootable, it->crushes, it->damage,
            it->period_ms, (double)it->phase);
        print_point("angles", it->angles);
        print_point("turn", it->turn);
        for (const bw_stop *stop = it->stops; stop < it->stops + it->stop_count; stop++) {
            print_point("stop", stop->origin);
            printf(" speed=%g wait=%d", (double)stop->speed, stop->wait_ms);
            print_targets(stop->targets);
        }
    }
}

/* Soundings along the map's south wall, which is where a frozen map lines its shapes up. */
static void print_shapes(const bw_map *map)
{
    const uint32_t anything = BW_SOLID | BW_LIQUID | BW_PLAYER_CLIP;
    const bw_scene scene = { .map = map, .ignored = BW_NONE };
    const bw_box bounds = bw_map_model_bounds(map, 0);
    for (int x = 24; (float)x < bounds.max.x - 24; x += 64) {
        const bw_hit hit = bw_trace_ray(&scene, bw_v3((float)x, 24, bounds.max.z - 32),
                                        bw_v3((float)x, 24, bounds.min.z), anything);
        printf("\nground surface=%x made_of=%x", hit.surface,
               bw_contents_at(map, bw_v3(hit.end.x, hit.end.y, hit.end.z - 2), anything));
        print_point("at", hit.end);
    }
}

int main(int argc, char **argv)
{
    bw_map *map = NULL;
    bw_error err = { "Usage: describe_map FILE.yaml" };
    bool read = argc == 2 && bw_library_open(&(bw_library){ 0 }, argv[1], &map, &err);
    if (read)
        print_shapes(map);
    /* The modes of format 1. */
    static const char *const modes[] = { "ffa", "duel", "tdm", "ctf" };
    for (int mode = 0; read && mode < BW_COUNT(modes); mode++) {
        bw_level *level;
        read = bw_level_create(map, bw_mode_named(modes[mode]), &level, &err);
        if (!read)
            break;
        printf("\nmode %s gravity=%g", modes[mode], (double)level->gravity);
        print_spawns_and_items(level);
        print_triggers_and_relays(level);
        print_movers(level);
        bw_level_destroy(level);
    }
    bw_map_destroy(map);
    if (!read)
        fprintf(stderr, "%s\n", err.message);
    return !read || puts("") < 0;
}
