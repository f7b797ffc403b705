/* The translation of a game's records, which the tests fill in by hand. */
#include <string.h>

#include "../../support.h"
#include "base/random.h"
#include "base/text.h"
#include "plugin/relay/mirror.h"

enum { START_MS = 5000, ARMOUR = 64, DOOR, SPARE, ENTITIES, ROCKET_NUMBER = 5, RAIL_NUMBER = 7 };
enum { HEALTH_STAT, HOLDABLE_STAT, WEAPONS_STAT = 3, ARMOUR_STAT, FULL_HEALTH_STAT = 7 };
#define TOUCHABLE 0x40000000U

static const char room[] =
    "boxes:\n"
    "- room: [[0, 0, 0], [1024, 1024, 256]]\n"
    "- { box: [[800, 800, 0], [1024, 1024, 200]], made_of: water }\n"
    "entities:\n"
    "- { classname: info_player_deathmatch, origin: [64, 64, 24] }\n"
    "- { classname: item_armor_combat, origin: [500, 500, 24] }\n"
    "- { classname: team_CTF_redflag, origin: [100, 900, 24] }\n"
    "- { classname: team_CTF_blueflag, origin: [900, 100, 24] }\n"
    "- { classname: func_door, angle: -1, boxes: [{ box: [[200, 0, 0], [216, 128, 128]] }] }\n";

static struct {
    bw_tables *tables;
    bw_map *map;
    bw_level *level;
    bw_mirror *mirror;
    bw_engine_entity entities[ENTITIES];
    bw_engine_player players[2];
    bw_engine_data data;
    int32_t time_ms;
    bw_text warnings;
    int32_t warning_count;
} game;

static void warn(void *context, const char *message)
{
    (void)context;
    bw_text_format(&game.warnings, "%s\n", message);
    game.warning_count++;
}

static bw_frame tick(void)
{
    game.time_ms += BW_TICK_MS;
    bw_mirror_update(game.mirror, &game.data, 3, game.time_ms, START_MS);
    return bw_mirror_frame(game.mirror, &game.data, 0);
}

static void open_game_in(const bw_mode *mode, const char *set)
{
    bw_error err;
    game.tables = bw_test_tables(set, NULL);
    if (!bw_map_from_yaml("room", room, strlen(room), &game.map, &err) ||
        !bw_level_create(game.map, mode, &game.level, &err))
        ck_abort_msg("%s", err.message);
    game.mirror = bw_mirror_create(
        &(bw_mirror_def){ .tables = game.tables, .level = game.level, .warn = warn });
    game.data = (bw_engine_data){ (char *)game.entities, ENTITIES, sizeof game.entities[0],
                                  (char *)game.players, sizeof game.players[0] };
    for (int32_t seat = 0; seat < 2; seat++) {
        game.players[seat] =
            (bw_engine_player){ .seat = seat,
                                .stats = { [HEALTH_STAT] = 100, [FULL_HEALTH_STAT] = 100 },
                                .ground = BW_ENGINE_WORLD,
                                .origin = { 500, 500 - 300 * (float)seat, 24 } };
        game.entities[seat].server_flags = BW_SERVER_BOT;
    }
    game.entities[ARMOUR] = (bw_engine_entity){ .type = 2,
                                                .linked = 1,
                                                .model = 2,
                                                .contents = TOUCHABLE,
                                                .present_origin = game.level->spots[0].origin };
    game.entities[DOOR] =
        (bw_engine_entity){ .type = 4, .linked = 1, .model = 1, .is_brush_model = 1 };
    game.time_ms = START_MS;
    tick();
}

static void open_game(const char *set)
{
    open_game_in(bw_mode_named("ffa"), set);
}

static void close_game(void)
{
    bw_mirror_destroy(game.mirror);
    bw_level_destroy(game.level);
    bw_map_destroy(game.map);
    bw_tables_destroy(game.tables);
    bw_text_free(&game.warnings);
    memset(&game, 0, sizeof game);
}

static const bw_sound *only_sound(bw_frame frame, bw_sound_kind kind)
{
    ck_assert_int_eq(frame.world->sound_count, 1);
    ck_assert_int_eq(frame.world->sounds[0].kind, kind);
    return frame.world->sounds;
}

static void add_event(int32_t seat, int32_t event)
{
    bw_engine_player *player = &game.players[seat];
    player->events[player->event_count++ % 2] = event;
}

START_TEST(a_player_is_told_about_itself)
{
    open_game(NULL);
    bw_engine_player *player = &game.players[0];
    const int32_t warps = tick().self->warps;
    player->weapon = RAIL_NUMBER;
    player->stats[WEAPONS_STAT] = 1U << RAIL_NUMBER;
    player->ammo[RAIL_NUMBER] = 9;
    player->powerup_until_ms[1] = START_MS + 30000;
    player->origin = bw_v3(900, 900, 24);
    player->ground = DOOR;
    player->flags ^= 4U;
    game.entities[DOOR].present_origin.z = 40;
    const bw_frame frame = tick();
    const int32_t railgun = bw_tables_weapon(game.tables, "railgun");
    ck_assert_int_eq(frame.self->weapon, railgun);
    ck_assert(frame.self->inventory.holds[railgun]);
    ck_assert_int_eq(frame.self->inventory.ammo[railgun], 9);
    ck_assert_int_eq(frame.self->inventory.powerup_until_ms[BW_POWERUP_QUAD], 30000);
    ck_assert_uint_eq(frame.world->players[0].powerups, 1U << BW_POWERUP_QUAD);
    ck_assert_int_eq(frame.self->body.depth, 3);
    ck_assert_int_eq(frame.self->body.ground, 0);
    ck_assert_float_eq(frame.world->movers[0].origin.z, 40);
    ck_assert_int_ne(frame.self->warps, warps);
}
END_TEST

START_TEST(a_blow_is_felt_from_its_direction_even_without_a_cry)
{
    open_game(NULL);
    game.players[0].stats[HEALTH_STAT] = 99;
    ck_assert_int_eq(tick().self->damage, 0);
    game.players[0].stats[HEALTH_STAT] = 92;
    game.players[0].damage = 7;
    game.players[0].damage_yaw = 64;
    const bw_frame frame = tick();
    ck_assert_int_eq(frame.self->damage, 7);
    ck_assert_float_eq_tol(frame.self->damage_from.y, -1, 1e-3F);
}
END_TEST

START_TEST(spectators_are_not_playing)
{
    open_game(NULL);
    ck_assert(tick().world->players[1].playing);
    game.players[1] = game.players[0];
    ck_assert(!tick().world->players[1].playing);
}
END_TEST

START_TEST(each_event_is_heard_once)
{
    open_game(NULL);
    game.players[1].weapon = ROCKET_NUMBER;
    add_event(1, 23);
    ck_assert_int_eq(only_sound(tick(), BW_SOUND_SHOT)->what,
                     bw_tables_weapon(game.tables, "rocket"));
    game.players[1].outside_event = 56 + 256;
    game.players[1].outside_event_detail = 60;
    ck_assert_int_eq(only_sound(tick(), BW_SOUND_PAIN)->what, 2);
    game.entities[SPARE] = (bw_engine_entity){
        .type = 13 + 60, .linked = 1, .other = 1, .second_other = BW_ENGINE_WORLD
    };
    const bw_sound death = *only_sound(tick(), BW_SOUND_DEATH);
    ck_assert(death.player == 1 && death.what == BW_NONE);
    ck_assert_int_eq(tick().world->sound_count, 0);
}
END_TEST

START_TEST(a_missile_flies_and_bursts)
{
    open_game(NULL);
    bw_engine_entity *grenade = &game.entities[SPARE];
    *grenade = (bw_engine_entity){
        .type = 3,
        .linked = 1,
        .weapon = 4,
        .owner = 1,
        .path = { .kind = 5, .start_ms = game.time_ms, .delta = { 700, 0, 0 } }
    };
    const bw_missile first = tick().world->missiles[0];
    const bw_missile second = tick().world->missiles[0];
    ck_assert(first.id == second.id && second.owner == 1);
    ck_assert_float_eq_tol(second.flight.velocity.z, -80, 0.01F);
    grenade->type = 0;
    grenade->event = 51;
    const bw_frame frame = tick();
    ck_assert_int_eq(frame.world->missile_count, 0);
    ck_assert_int_eq(only_sound(frame, BW_SOUND_BURST)->player, 1);
}
END_TEST

START_TEST(a_command_comes_out_as_the_view_that_was_asked_for)
{
    open_game(NULL);
    bw_random random = bw_random_seeded(3, 0);
    game.players[0].stats[WEAPONS_STAT] = 1U << ROCKET_NUMBER;
    for (int32_t i = 0; i < 200; i++) {
        const int32_t offset = game.players[0].angle_offsets[1] =
            bw_random_below(&random, 200000) - 100000;
        const bw_command command = {
            .move.view.yaw = bw_random_between(&random, -180, 180),
            .attack = true,
            .weapon = bw_tables_weapon(game.tables, i % 2 ? "rocket" : "railgun"),
        };
        const bw_engine_command out = bw_mirror_command(game.mirror, &game.data, 0, &command, 0);
        const float yaw = (float)((out.angles[1] + offset) % 65536) * 360 / 65536;
        ck_assert_float_eq_tol(bw_wrap(yaw - command.move.view.yaw), 0, 0.01F);
        ck_assert_int_eq(out.weapon, i % 2 ? ROCKET_NUMBER : 0);
    }
}
END_TEST

/* The game's own figures: a rocket fired, and the yellow armour taken and put back. */
static void play_a_round(void)
{
    bw_engine_player *player = &game.players[0];
    player->weapon = ROCKET_NUMBER;
    player->stats[WEAPONS_STAT] = 1U << ROCKET_NUMBER;
    player->stats[ARMOUR_STAT] = player->weapon_timer_ms = 0;
    game.entities[SPARE].linked = 0;
    /* Losing the armour looks like a blow, and a pickup soon after one proves nothing. */
    for (int32_t waited = 0; waited < 1000; waited += BW_TICK_MS)
        tick();
    add_event(0, 23);
    player->weapon_timer_ms = 800;
    game.entities[SPARE] = (bw_engine_entity){
        .type = 3,
        .linked = 1,
        .weapon = ROCKET_NUMBER,
        .path = { .kind = 2, .start_ms = game.time_ms, .delta = { 0, 899, 0 } }
    };
    tick();
    game.entities[ARMOUR].contents = 0;
    player->stats[ARMOUR_STAT] = 50;
    ck_assert_int_eq(only_sound(tick(), BW_SOUND_PICKUP)->what, 0);
    for (int32_t waited = BW_TICK_MS; waited < 25000; waited += BW_TICK_MS)
        ck_assert(!tick().world->stocked[0]);
    game.entities[ARMOUR].contents = TOUCHABLE;
    only_sound(tick(), BW_SOUND_RESPAWN);
}

static const struct {
    const char *set, *warning;
} contradictions[] = {
    { NULL, NULL },
    { "weapons.rocket.reload=400ms",
      "weapons.rocket.reload is 400ms in the tables, but about 800ms" },
    { "weapons.rocket.speed=500", "weapons.rocket.speed is 500 in the tables, but about 899" },
    { "items.yellow_armour.amount=25",
      "items.yellow_armour.amount is 25 in the tables, but about 50" },
    { "items.yellow_armour.respawn=10s", "items.yellow_armour.respawn is 10000ms" },
};

START_TEST(a_contradiction_is_reported_once)
{
    open_game(contradictions[_i].set);
    for (int32_t round = 0; round < 4; round++)
        play_a_round();
    ck_assert_int_eq(game.warning_count, contradictions[_i].warning != NULL);
    if (contradictions[_i].warning)
        bw_assert_contains(bw_text_string(&game.warnings), contradictions[_i].warning);
}
END_TEST

START_TEST(a_reload_that_began_early_in_the_frame_is_no_contradiction)
{
    open_game(NULL);
    bw_engine_player *player = &game.players[0];
    player->weapon = ROCKET_NUMBER;
    player->stats[WEAPONS_STAT] = 1U << ROCKET_NUMBER;
    for (int32_t shot = 0; shot < 4; shot++) {
        player->weapon_timer_ms = 0;
        tick();
        add_event(0, 23);
        player->weapon_timer_ms = 800 - 48;
        tick();
    }
    ck_assert_str_eq(bw_text_string(&game.warnings), "");
}
END_TEST

static const char *class_at_the_armours_spot(void)
{
    return bw_mirror_level(game.mirror)->spots[0].classname;
}

START_TEST(a_spot_has_whatever_the_game_has_there)
{
    open_game(NULL);
    bw_engine_entity *item = &game.entities[ARMOUR];
    const bw_engine_entity usual = *item;
    ck_assert_str_eq(class_at_the_armours_spot(), "item_armor_combat");

    item->server_flags = BW_SERVER_HIDDEN;
    ck_assert(!tick().world->stocked[0]);
    ck_assert_str_eq(class_at_the_armours_spot(), "");

    *item = usual;
    item->model = 14;
    ck_assert(tick().world->stocked[0]);
    item->server_flags = BW_SERVER_HIDDEN;
    item->contents = 0;
    ck_assert(!tick().world->stocked[0]);
    ck_assert_str_eq(class_at_the_armours_spot(), "weapon_railgun");

    *item = (bw_engine_entity){ 0 };
    tick();
    ck_assert_str_eq(class_at_the_armours_spot(), "");

    /* A powerup that has yet to appear. */
    game.entities[SPARE] =
        (bw_engine_entity){ .type = 2, .model = 28, .present_origin = usual.present_origin };
    ck_assert(!tick().world->stocked[0]);
    ck_assert_str_eq(class_at_the_armours_spot(), "item_quad");
}
END_TEST

START_TEST(an_item_where_the_map_has_none_is_there_for_the_taking)
{
    open_game(NULL);
    game.entities[SPARE] = game.entities[ARMOUR];
    game.entities[SPARE].present_origin.x = 100;
    const bw_snapshot *world = tick().world;
    ck_assert_int_eq(world->drop_count, 1);
    ck_assert_str_eq(game.tables->items[world->drops[0].item].name, "yellow_armour");
}
END_TEST

START_TEST(a_shield_is_seen)
{
    open_game(NULL);
    ck_assert(!tick().world->players[1].shielded);
    game.players[1].powerup_until_ms[14] = game.time_ms;
    ck_assert(tick().world->players[1].shielded);
}
END_TEST

static const struct {
    const char *set;
    int32_t weapons, armour, full_health;
    const char *warning;
    bool is_read;
} layouts[] = {
    { NULL, 3, 4, 7, NULL, true },
    { NULL, 2, 3, 6, "games.openarena.stats does not fit this game, so the bots use games.quake3",
      true },
    { "games.openarena.stats.weapons=9", 9, 4, 7, NULL, true },
    { NULL, 9, 4, 7, "games.openarena.stats does not fit this game, so the bots cannot", false },
};

START_TEST(a_wrong_layout_of_stats_is_named_and_a_known_one_is_found)
{
    open_game(layouts[_i].set);
    bw_engine_player *player = &game.players[0];
    player->weapon = ROCKET_NUMBER;
    player->stats[FULL_HEALTH_STAT] = 0;
    player->stats[layouts[_i].full_health] = 100;
    player->stats[layouts[_i].weapons] = 1U << ROCKET_NUMBER;
    player->stats[layouts[_i].armour] = 100; /* Which has the rocket's bit. */
    tick();
    const bw_inventory *inventory = &tick().self->inventory;
    ck_assert_int_eq(inventory->holds[bw_tables_weapon(game.tables, "rocket")],
                     layouts[_i].is_read);
    ck_assert(!inventory->holds[bw_tables_weapon(game.tables, "machinegun")]);
    ck_assert_int_eq(inventory->armour, 100);
    ck_assert_int_eq(game.warning_count, layouts[_i].warning != NULL);
    if (layouts[_i].warning)
        bw_assert_contains(bw_text_string(&game.warnings), layouts[_i].warning);
}
END_TEST

START_TEST(a_flag_is_carried_dropped_and_returned)
{
    open_game_in(bw_mode_named("ctf"), NULL);
    const bw_flag *flags = tick().world->flags;
    ck_assert_float_eq(flags[1].origin.x, 900);
    game.players[1].powerup_until_ms[8] = INT32_MAX;
    tick();
    ck_assert_int_eq(flags[0].state, BW_FLAG_HOME);
    ck_assert_int_eq(flags[1].state, BW_FLAG_CARRIED);
    ck_assert_int_eq(flags[1].carrier, 1);

    game.players[1].powerup_until_ms[8] = 0;
    game.entities[SPARE] = (bw_engine_entity){ .type = 2,
                                               .linked = 1,
                                               .model = 35,
                                               .second_model = 1,
                                               .contents = TOUCHABLE,
                                               .present_origin = { 300, 300, 15 } };
    ck_assert_int_eq(tick().world->drop_count, 0);
    ck_assert_int_eq(flags[1].state, BW_FLAG_DROPPED);
    ck_assert_int_eq(flags[1].carrier, BW_NONE);
    ck_assert_float_eq(flags[1].origin.x, 300);

    game.entities[SPARE] = (bw_engine_entity){ 0 };
    tick();
    ck_assert_int_eq(flags[1].state, BW_FLAG_HOME);
    ck_assert_float_eq(flags[1].origin.x, 900);
}
END_TEST

START_TEST(a_holdable_is_known_and_can_be_used)
{
    open_game(NULL);
    ck_assert(!tick().self->inventory.has_holdable);
    game.players[0].stats[HOLDABLE_STAT] = 27;
    const bw_inventory *inventory = &tick().self->inventory;
    ck_assert(inventory->has_holdable);
    ck_assert_str_eq(game.tables->items[inventory->holdable].name, "medkit");
    const bw_command use = { .weapon = BW_NONE, .use = true };
    ck_assert_uint_eq(bw_mirror_command(game.mirror, &game.data, 0, &use, 0).buttons, 4);
}
END_TEST

START_TEST(an_order_is_shown_once)
{
    open_game_in(bw_mode_named("tdm"), NULL);
    ck_assert(bw_mirror_order(game.mirror, (bw_order){ BW_ORDER_FOLLOW, 1, 0 }));
    const bw_snapshot *world = tick().world;
    ck_assert_int_eq(world->order_count, 1);
    ck_assert_int_eq(world->orders[0].kind, BW_ORDER_FOLLOW);
    ck_assert_int_eq(tick().world->order_count, 0);
}
END_TEST

START_TEST(rounds_are_read_and_the_eliminated_do_not_pass_for_alive)
{
    open_game_in(bw_mode_named("elimination"), NULL);
    for (int32_t seat = 0; seat < 2; seat++) {
        game.players[seat].team = BW_TEAM_RED + seat;
        game.players[seat].move_flags = 32768;
    }
    ck_assert_int_eq(tick().world->round.phase, BW_ROUND_COUNTDOWN);
    game.players[0].move_flags = game.players[1].move_flags = 0;
    const bw_snapshot *world = tick().world;
    ck_assert(world->round.phase == BW_ROUND_ON && world->round.starts_ms == world->time_ms);
    /* Whoever follows a player is given that player's record. */
    game.players[1].move_flags = 32768;
    game.players[0] = game.players[1];
    ck_assert(!tick().self->alive);
    ck_assert(world->players[0].eliminated && world->players[0].team == BW_TEAM_RED);
    ck_assert_int_eq(world->round.phase, BW_ROUND_OVER);
    game.players[0].seat = 0;
    ck_assert(tick().self->alive && !world->players[0].eliminated);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("mirror");
    TCase *tcase = bw_test_case(suite, "mirror");
    tcase_add_checked_fixture(tcase, NULL, close_game);
    tcase_add_test(tcase, a_player_is_told_about_itself);
    tcase_add_test(tcase, a_blow_is_felt_from_its_direction_even_without_a_cry);
    tcase_add_test(tcase, spectators_are_not_playing);
    tcase_add_test(tcase, each_event_is_heard_once);
    tcase_add_test(tcase, a_missile_flies_and_bursts);
    tcase_add_test(tcase, a_command_comes_out_as_the_view_that_was_asked_for);
    tcase_add_test(tcase, a_flag_is_carried_dropped_and_returned);
    tcase_add_test(tcase, a_holdable_is_known_and_can_be_used);
    tcase_add_test(tcase, an_order_is_shown_once);
    tcase_add_test(tcase, a_reload_that_began_early_in_the_frame_is_no_contradiction);
    tcase_add_test(tcase, a_spot_has_whatever_the_game_has_there);
    tcase_add_test(tcase, an_item_where_the_map_has_none_is_there_for_the_taking);
    tcase_add_test(tcase, a_shield_is_seen);
    tcase_add_test(tcase, rounds_are_read_and_the_eliminated_do_not_pass_for_alive);
    BW_TEST_ROWS(tcase, a_wrong_layout_of_stats_is_named_and_a_known_one_is_found, layouts);
    BW_TEST_ROWS(tcase, a_contradiction_is_reported_once, contradictions);
    return bw_test_main(suite);
}
