/* What holds whatever the players do. Failures are raised with ck_abort_msg, because a passing
 * ck_assert costs a system call and these checks run for every seat in every tick. */
#include "base/random.h"
#include "stage.h"

#define HOLDS(condition) holds(condition, #condition)

enum { SEATS = 12, BRAWL_MS = 60000, RETABLE_MS = 20000 };

static const char *const maps[] = { "crucible", "cloister" };

/* So that aimless shots kill. */
static const char frail[] = "rules.spawning.health=10";

static void holds(bool condition, const char *text)
{
    if (!condition)
        ck_abort_msg("at %d ms: %s", stage.world->time_ms, text);
}

static int8_t any_axis(bw_random *random)
{
    return (int8_t)((bw_random_below(random, 3) - 1) * BW_FULL_AXIS);
}

static void flail(bw_random *random, int32_t seat)
{
    bw_command *command = &stage.commands[seat];
    if (!bw_random_chance(random, 0.15F))
        return;
    command->move.view.yaw = bw_random_between(random, -720, 720);
    command->move.view.pitch = bw_random_between(random, -20, 100) * bw_random_share(random);
    command->move.forward = any_axis(random);
    command->move.right = any_axis(random);
    command->move.up = any_axis(random);
    command->attack = bw_random_chance(random, 0.7F);
    if (bw_random_chance(random, 0.2F))
        command->weapon = bw_random_below(random, stage.tables->weapon_count + 2) - 1;
    if (self_of(seat)->alive && bw_random_chance(random, 0.3F))
        bw_game_give(stage.game, seat, bw_random_below(random, stage.tables->item_count));
}

static bw_box box_of(const bw_self *self)
{
    return bw_box_at(bw_player_box(&stage.tables->rules.movement, self->body.crouched),
                     self->body.origin);
}

static void check_place(int32_t seat)
{
    const bw_self *self = self_of(seat);
    const bw_scene scene = { stage.map, stage.world->movers, stage.level->mover_count, BW_NONE };
    const bw_box box = bw_player_box(&stage.tables->rules.movement, self->body.crouched);
    HOLDS(bw_box_holds(bw_map_model_bounds(stage.map, 0), self->body.origin));
    HOLDS(!bw_trace_box(&scene, self->body.origin, self->body.origin, box, BW_SOLID).starts_inside);
    for (int32_t other = 0; other < seat; other++)
        HOLDS(!self_of(other)->alive ||
              !bw_boxes_meet(bw_box_grown(box_of(self), -0.1F), box_of(self_of(other))));
}

static void check_player(int32_t seat)
{
    const bw_self *self = self_of(seat);
    const bw_inventory *has = &self->inventory;
    const bw_player_view *seen = &stage.world->players[seat];
    HOLDS(self->alive == (has->health > 0) && has->health <= 200);
    HOLDS(has->armour >= 0 && has->armour <= 200);
    HOLDS(self->reload_ms >= 0 && fabsf(self->view.pitch) < 90);
    for (int32_t i = 0; i < stage.tables->weapon_count; i++)
        HOLDS(has->ammo[i] >= 0 && has->ammo[i] <= stage.tables->weapons[i].max_ammo);
    HOLDS(seen->alive == self->alive && seen->weapon == self->weapon);
    HOLDS(seen->cluster == bw_map_cluster(stage.map, self->body.origin));
    HOLDS(seen->score == stage.tally.players[seat].score);
    if (!self->alive)
        return;
    HOLDS(has->holds[self->weapon]);
    check_place(seat);
}

static void check_books(void)
{
    int64_t unexplained = 0;
    int64_t living = 0;
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const bw_player_tally *player = &stage.tally.players[seat];
        unexplained += player->deaths - player->kills - player->suicides - player->world_deaths;
        living += self_of(seat)->alive;
        HOLDS(player->hits <= player->shots);
    }
    HOLDS(unexplained == 0);
    HOLDS(count_of(BW_EVENT_SPAWN) - count_of(BW_EVENT_DEATH) == living);
    HOLDS(count_of(BW_EVENT_DEATH) > 0 && count_of(BW_EVENT_HIT) > 0);
}

/** Returns a fingerprint of the events. `retables` swaps in an equal table set now and then. */
static uint64_t brawl(const char *map, uint64_t seed, uint64_t script, bool retables)
{
    const char *text = bw_test_read(bw_test_source(bw_test_format("data/maps/%s.yaml", map)));
    stage_open((stage_def){ .map = text, .set = frail, .seats = SEATS, .seed = seed });
    bw_random random = bw_random_seeded(script, 1);
    while (stage.world->time_ms < BRAWL_MS) {
        for (int32_t seat = 0; seat < SEATS; seat++)
            flail(&random, seat);
        play(BW_TICK_MS);
        if (retables && stage.world->time_ms % RETABLE_MS == 0)
            stage_retable(bw_test_tables(frail, NULL));
        for (int32_t seat = 0; seat < SEATS; seat++)
            check_player(seat);
        for (int32_t i = 1; i < stage.world->missile_count; i++)
            HOLDS(stage.world->missiles[i - 1].id < stage.world->missiles[i].id);
    }
    check_books();

    bw_random print = { 0 };
    for (int32_t i = 0; i < stage.events.count; i++) {
        const bw_event *event = &stage.events.items[i];
        const int32_t parts[] = { (int32_t)event->kind, event->time_ms,
                                  event->actor,         event->victim,
                                  event->weapon,        event->item,
                                  event->amount,        bw_round(event->origin.x) };
        for (int32_t part = 0; part < BW_COUNT(parts); part++)
            print.state = bw_random_bits(&print) + (uint32_t)parts[part];
    }
    stage_close();
    return print.state;
}

START_TEST(random_commands_keep_the_invariants)
{
    brawl(maps[_i % BW_COUNT(maps)], (uint64_t)_i, (uint64_t)_i + 100, false);
}
END_TEST

START_TEST(the_seed_and_the_commands_decide_every_event)
{
    const uint64_t first = brawl(maps[0], 1, 1, false);
    ck_assert_uint_eq(brawl(maps[0], 1, 1, false), first);
    ck_assert_msg(brawl(maps[0], 1, 1, true) == first, "equal tables changed the match");
    ck_assert_uint_ne(brawl(maps[0], 2, 1, false), first);
}
END_TEST

void add_property_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "properties");
    tcase_add_loop_test(tcase, random_commands_keep_the_invariants, 0, 6);
    tcase_add_test(tcase, the_seed_and_the_commands_decide_every_event);
}
