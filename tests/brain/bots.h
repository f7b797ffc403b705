/* Bots on the arena tests' stage. Seats without one repeat their last command. */
#ifndef BW_TESTS_BRAIN_BOTS_H
#define BW_TESTS_BRAIN_BOTS_H

#include "../game/stage.h"
#include "brain/mind.h"

typedef struct seated_bots {
    bw_nav *nav;
    bw_bot *bots[BW_MAX_PLAYERS];
    bool stands_still[BW_MAX_PLAYERS]; /**< The bot's movement keys are ignored. */
} seated_bots;

extern seated_bots seated;

/** A bare room, 2048 by 1024 about 0: quick to survey. Add boxes, then `hall_entities`. */
extern const char hall_boxes[], hall_entities[];

TCase *bot_case(Suite *suite, const char *name);
void remove_bots(void);
/** Opens the stage on the hall with these list items added, either of which may be empty. */
void open_hall(const char *boxes, const char *entities, int32_t seats, uint64_t seed);
/** Adds settings to the stage's tables, for bots seated later. End the list with NULL. */
#define SET(...) stage_retable(bw_test_tables(__VA_ARGS__, NULL))

bw_bot *seat_bot(int32_t seat, const char *skill, uint64_t seed);
void see_all_round(bw_bot *bot);
/** Every bot thinks, and then the arena plays, for each tick. */
void act(int32_t duration_ms);
/** Gives the player a weapon and plenty of its ammo, on top of what it has. */
void arm(int32_t seat, const char *weapon);
/** Seats a pro as Alice, hard to kill and with only that weapon. */
bw_bot *seat_armed(const char *weapon, int32_t ammo, uint64_t seed);
int32_t shots_of(const char *weapon);

void add_travel_tests(Suite *suite);
void add_recovery_tests(Suite *suite);
void add_hazard_tests(Suite *suite);
void add_stall_tests(Suite *suite);
void add_hub_tests(Suite *suite);
void add_cache_tests(Suite *suite);
void add_sense_tests(Suite *suite);
void add_random_weapon_tests(Suite *suite);
void add_variant_tests(Suite *suite);
void add_aim_tests(Suite *suite);
void add_weapon_choice_tests(Suite *suite);
void add_fight_tests(Suite *suite);
void add_dodge_tests(Suite *suite);
void add_tactic_tests(Suite *suite);
void add_crowd_tests(Suite *suite);
void add_guided_tests(Suite *suite);
void add_fairness_tests(Suite *suite);
void add_mortar_tests(Suite *suite);
void add_gadget_tests(Suite *suite);
void add_momentum_tests(Suite *suite);
void add_bot_style_tests(Suite *suite);
void add_role_tests(Suite *suite);
void add_round_plan_tests(Suite *suite);
void add_plan_tests(Suite *suite);
void add_rule_set_tests(Suite *suite);

#endif
