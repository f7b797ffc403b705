/* How many times faster than real time the arena plays with 64 seekers in flight among eight bots.
 * Exits with 1 if the target is missed. */
#include <stdio.h>
#include <stdlib.h>

#include "brain/bot.h"
#include "game/game.h"
#include "nav/nav.h"
#include "timing.h"
#include "world/map/library.h"

enum { SEEKERS = 64, SEATS = 8, WARM_TICKS = 200, TICKS = 2400, LEAST_SPEED = 100 };

/* Every fireball is locked on to someone, and nobody dies of them. */
static const char *const sets[] = {
    "weapons.fireball.reload=50ms",       "weapons.fireball.ammo_per_shot=0",
    "weapons.fireball.damage=1",          "weapons.fireball.splash_damage=0",
    "weapons.fireball.steering.cone=180", "weapons.fireball.steering.range=131072",
    "weapons.fireball.fuse=10s",
};

typedef struct timing {
    double game, bots; /**< CPU seconds. */
    int32_t missiles;  /**< Summed over the ticks. */
} timing;

/* The bots move and dodge as they please, but their triggers are pulled for them. Each lets go now
 * and then, as a player who has just spawned must. */
static void play(bw_game *game, bw_bot *const *bots, int32_t fireball, timing *sum)
{
    const bw_snapshot *world = bw_game_snapshot(game);
    bw_command commands[SEATS];
    const int64_t start = cpu_ns();
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const bw_self *self = bw_game_self(game, seat);
        commands[seat] = bw_bot_think(bots[seat], &(bw_frame){ world, self, seat });
        commands[seat].weapon = fireball;
        if (self->alive)
            commands[seat].attack = world->missile_count < SEEKERS + SEATS / 2 &&
                                    world->time_ms / BW_TICK_MS % SEATS != seat;
    }
    const int64_t thought = cpu_ns();
    for (int32_t seat = 0; seat < SEATS; seat++)
        bw_game_command(game, seat, &commands[seat]);
    bw_game_advance(game);
    sum->bots += (double)(thought - start) / 1e9;
    sum->game += (double)(cpu_ns() - thought) / 1e9;
    sum->missiles += world->missile_count;
}

static timing time_level(bw_bot_def def)
{
    bw_game *game = bw_game_create(
        &(bw_game_def){ .tables = def.tables, .level = def.level, .seat_count = SEATS, .seed = 1 });
    bw_bot *bots[SEATS];
    for (int32_t seat = 0; seat < SEATS; seat++, def.seed++) {
        bots[seat] = bw_bot_create(&def);
        bw_game_join(game, seat, (bw_player_def){ .is_bot = true });
    }
    timing warming = { 0 };
    timing sum = { 0 };
    for (int32_t tick = -WARM_TICKS; tick < TICKS; tick++)
        play(game, bots, bw_tables_weapon(def.tables, "fireball"), tick < 0 ? &warming : &sum);
    for (int32_t seat = 0; seat < SEATS; seat++)
        bw_bot_destroy(bots[seat]);
    bw_game_destroy(game);
    return sum;
}

static bool meets_target(const bw_tables *tables, const bw_map *map, const char *name)
{
    bw_error err;
    bw_level *level = NULL;
    bw_nav *nav = NULL;
    bw_bot_def def = { .tables = tables };
    bool met = bw_level_create(map, bw_mode_named("ffa"), &level, &err) &&
               bw_nav_build(&(bw_nav_def){ .level = level, .tables = tables }, &nav, &err) &&
               bw_tables_skill(tables, "average", &def.skill, &err);
    if (met) {
        def.level = level;
        def.nav = nav;
        const timing sum = time_level(def);
        const double seconds = TICKS * BW_TICK_MS / 1e3;
        const double speed = seconds / (sum.game + sum.bots);
        met = speed >= LEAST_SPEED && sum.missiles >= SEEKERS * TICKS;
        printf("| %s | %.1f | %.0f | %.0f | %s |\n", name, (double)sum.missiles / TICKS,
               seconds / sum.game, speed, met ? "met" : "MISSED");
    } else {
        fprintf(stderr, "%s\n", err.message);
    }
    bw_nav_destroy(nav);
    bw_level_destroy(level);
    return met;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: seekers DATA_FOLDER MAP...\n", stderr);
        return 2;
    }
    const bw_tables_def def = { .data_dir = argv[1],
                                .packs = (const char *const[]){ "wizard" },
                                .pack_count = 1,
                                .sets = sets,
                                .set_count = BW_COUNT(sets) };
    bw_tables *tables;
    bw_diagnostics diagnostics = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &diagnostics);
    bw_diagnostics_free(&diagnostics);
    if (!loaded) {
        fputs("The tables do not load; run brainworks check --pack wizard.\n", stderr);
        return EXIT_FAILURE;
    }
    puts("| Map | Seekers in flight | Arena alone | With the bots' thinking | Target |\n"
         "|---|---|---|---|---|");
    bool met = true;
    for (int i = 2; i < argc; i++) {
        bw_map *map;
        bw_error err;
        if (!bw_library_open(&(bw_library){ .data_dir = argv[1] }, argv[i], &map, &err)) {
            fprintf(stderr, "Skipping %s: %s\n", argv[i], err.message);
            continue;
        }
        met &= meets_target(tables, map, argv[i]);
        bw_map_destroy(map);
    }
    bw_tables_destroy(tables);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
