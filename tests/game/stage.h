/* An arena for one test, in a big empty room, with seats that repeat their last command. */
#ifndef BW_TESTS_GAME_STAGE_H
#define BW_TESTS_GAME_STAGE_H

#include "../support.h"
#include "game/game.h"
#include "match/tally.h"

/** Where the origin of a player rests, above a floor. */
#define STANDING 24.125F

enum { ALICE, BOB, CAROL, EAST = 0, NORTH = 90, WEST = 180, TOUGH = 100000, FULL_AMMO = 100 };

typedef struct stage_def {
    const char *boxes, *entities; /**< YAML list items, added to the room and its spawn points. */
    const char *map;              /**< A whole map, in place of the room. */
    const char *set;              /**< A `NAME=VALUE`. */
    int32_t seats;                /**< 0 means three. */
    int32_t empty_seats;          /**< After those. */
    uint64_t seed;
    const bw_mode *mode;
    const bw_team *teams;
} stage_def;

typedef struct stage_state {
    bw_tables *tables;
    bw_map *map;
    bw_level *level;
    bw_game *game;
    const bw_snapshot *world;
    bw_command commands[BW_MAX_PLAYERS];
    BW_LIST(bw_event) events;
    bw_tally tally;
} stage_state;

extern stage_state stage;

/** A test case whose stage is cleared away after each test. */
TCase *stage_case(Suite *suite, const char *name);
/** The room runs 2048 each way from 0, and its floor is at 0. Everyone starts far to the south. */
void stage_open(stage_def def);
/** Starts a new game on the open stage. */
void stage_start(stage_def def, bw_sink sink);
void stage_close(void);
/** Takes over `tables`. */
void stage_retable(bw_tables *tables);

int32_t weapon_named(const char *name);
const bw_self *self_of(int32_t seat);
int32_t score_of(int32_t seat);

void put(int32_t seat, bw_vec3 origin, float yaw);
/** On the floor, on the x axis. */
void stand(int32_t seat, float x, float yaw);
/** Leaves the player with just these, and the weapon, which may be NULL, in hand. */
void equip(int32_t seat, const char *weapon, int32_t health, int32_t armour);
bool give(int32_t seat, const char *item);

void play(int32_t duration_ms);
/** Holds the trigger for one tick. */
void fire(int32_t seat);
/** Plays until the next event of this kind, and fails the test if a few minutes bring none. */
bw_event play_until(bw_event_kind kind);

int32_t count_of(bw_event_kind kind);
/** From 0; fails the test if there have not been that many. */
bw_event nth(bw_event_kind kind, int32_t index);
int32_t damage_to(int32_t seat);
/** The first of its kind in the last tick, or NULL. */
const bw_sound *heard(bw_sound_kind kind);

void add_weapon_tests(Suite *suite);
void add_damage_tests(Suite *suite);
void add_setting_tests(Suite *suite);
void add_guidance_tests(Suite *suite);
void add_item_tests(Suite *suite);
void add_death_tests(Suite *suite);
void add_machine_tests(Suite *suite);
void add_platform_tests(Suite *suite);
void add_frame_tests(Suite *suite);
void add_reload_tests(Suite *suite);
void add_retable_tests(Suite *suite);
void add_commentary_tests(Suite *suite);
void add_tally_tests(Suite *suite);
void add_style_tests(Suite *suite);
void add_handicap_tests(Suite *suite);
void add_seat_tests(Suite *suite);
void add_team_tests(Suite *suite);
void add_round_tests(Suite *suite);
void add_objective_tests(Suite *suite);
void add_holdable_tests(Suite *suite);
void add_rune_tests(Suite *suite);
void add_hook_tests(Suite *suite);
void add_portal_tests(Suite *suite);
void add_capacity_tests(Suite *suite);
void add_property_tests(Suite *suite);

#endif
