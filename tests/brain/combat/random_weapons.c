/* Weapons that nobody designed: drawn at random from the descriptors, and put in bots' hands. */
#include <stdio.h>

#include "../bots.h"
#include "tables/schema/value.h"

enum { ROUNDS = 3, WEAPONS_A_ROUND = 100, BATCH = 16, SEATS = 3, MATCH_MS = 6000 };

/* The ends of a range are where arithmetic breaks, and small values are where play happens. */
static double draw_number(bw_random *random, const bw_field *field)
{
    if (bw_random_chance(random, 0.2F))
        return bw_random_chance(random, 0.5F) ? field->min : field->max;
    const float share = bw_random_share(random);
    const double number = field->min + (field->max - field->min) * pow(share, 5);
    const double steps = field->type == BW_FIELD_WHOLE ? 1 : 100;
    return fmin(fmax(round(number * steps) / steps, field->min), field->max);
}

static bw_value draw_value(bw_random *random, const bw_field *field)
{
    if (field->type == BW_FIELD_FLAG)
        return (bw_value){ .number = bw_random_below(random, 2) };
    if (field->type == BW_FIELD_WEAPON)
        return (bw_value){ .text = "rocket" };
    if (field->type != BW_FIELD_WORD)
        return (bw_value){ .number = draw_number(random, field) };
    int32_t count = 0;
    while (field->words[count])
        count++;
    const int32_t word = bw_random_below(random, count);
    return (bw_value){ word, field->words[word] };
}

static void invent(bw_random *random, const char *pack, int32_t number)
{
    bw_text text = { 0 };
    const float detail = bw_random_between(random, 0.1F, 0.7F);
    for (int32_t i = 0; i < bw_weapon_schema.field_count; i++) {
        const bw_field *field = &bw_weapon_schema.fields[i];
        if (field->fallback && !bw_random_chance(random, detail))
            continue;
        bw_text_format(&text, "%s: ", field->key);
        bw_value_write(field, draw_value(random, field), &text);
        bw_text_format(&text, "\n");
    }
    bw_test_write(pack, bw_test_format("weapons/invented%d.yaml", number), text.chars);
    bw_text_free(&text);
}

/* What is valid is for the loader to say: each weapon that it refuses is thrown away. */
static bw_tables *load_the_valid(const char *pack)
{
    const bw_tables_def def = { bw_test_source("data"), .packs = &pack, .pack_count = 1 };
    for (;;) {
        bw_diagnostics problems = { 0 };
        bw_tables *tables;
        const bool loaded = bw_tables_load(&def, &tables, &problems);
        int32_t removed = 0;
        for (int32_t i = 0; i < problems.list.count; i++) {
            const bw_diagnostic *problem = &problems.list.items[i];
            if (!problem->is_warning && bw_starts_with(problem->file, pack))
                removed += remove(problem->file) == 0;
        }
        ck_assert_msg(loaded || removed > 0, "%s", problems.list.items[0].message);
        bw_diagnostics_free(&problems);
        if (loaded)
            return tables;
    }
}

static void note(void *context, const bw_event *event)
{
    bool *happened = context;
    happened[0] |= event->kind == BW_EVENT_SHOT;
    happened[1] |= event->kind == BW_EVENT_HIT;
}

static bool is_finite(bw_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static bool is_sane(int32_t weapon)
{
    bool sane = true;
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const bw_self *self = self_of(seat);
        const bw_angles view = stage.commands[seat].move.view;
        sane = sane && is_finite(self->body.origin) && is_finite(self->body.velocity) &&
               isfinite(view.pitch + view.yaw) && self->inventory.ammo[weapon] >= 0 &&
               (!self->alive || self->inventory.health > 0);
        for (int32_t zone = 0; zone < BW_ZONES; zone++) {
            const bw_evidence *hits = &seated.bots[seat]->experience.records[weapon].hits[zone];
            sane = sane && hits->seed >= 0 && hits->seed <= 1 && isfinite(hits->succeeded);
        }
    }
    for (int32_t i = 0; i < stage.world->missile_count; i++)
        sane = sane && is_finite(stage.world->missiles[i].flight.origin);
    return sane;
}

static void hand_out(int32_t seat, int32_t weapon)
{
    bw_inventory inventory = { .health = stage.tables->rules.spawning.health };
    inventory.holds[weapon] = true;
    inventory.ammo[weapon] = stage.tables->weapons[weapon].max_ammo;
    bw_game_equip(stage.game, seat, &inventory, weapon);
}

/** Sets whether it was fired, and whether it hit. */
static void play_with(int32_t weapon, uint64_t seed, bool happened[2])
{
    stage_start((stage_def){ .seats = SEATS, .seed = seed },
                (bw_sink){ .take = note, .context = happened });
    for (int32_t seat = 0; seat < SEATS; seat++) {
        seat_bot(seat, seat == ALICE ? "pro" : "average", seed + (uint64_t)seat);
        stand(seat, 250 * (float)(seat * seat) - 500, seat == ALICE ? EAST : WEST);
        hand_out(seat, weapon);
    }
    bool sane = true;
    while (sane && stage.world->time_ms < MATCH_MS) {
        act(BW_TICK_MS);
        sane = is_sane(weapon);
    }
    ck_assert_msg(sane, "%s broke the match at %d ms", stage.tables->weapons[weapon].name,
                  stage.world->time_ms);
    /* The arena outlives `happened`. */
    stage_start((stage_def){ .seats = SEATS }, (bw_sink){ 0 });
}

START_TEST(any_valid_weapon_can_be_played)
{
    open_hall("- box: [[-100, 200, 0], [100, 400, 120]]\n",
              "- { classname: weapon_rocketlauncher, origin: [0, 0, 24] }\n"
              "- { classname: ammo_rockets, origin: [200, -100, 24] }\n",
              SEATS, 1);
    seat_bot(ALICE, "pro", 1);
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    int32_t played = 0;
    int32_t fired = 0;
    int32_t hit = 0;
    for (int32_t drawn = 0; played < WEAPONS_A_ROUND;) {
        ck_assert_int_lt(drawn, 20 * WEAPONS_A_ROUND);
        const char *pack = bw_test_folder();
        for (int32_t i = 0; i < BATCH; i++)
            invent(&random, pack, drawn++);
        stage_retable(load_the_valid(pack));
        for (int32_t weapon = 0; weapon < stage.tables->weapon_count; weapon++) {
            if (!bw_starts_with(stage.tables->weapons[weapon].name, "invented"))
                continue;
            bool happened[2] = { false, false };
            play_with(weapon, (uint64_t)++played, happened);
            fired += happened[0];
            hit += happened[1];
        }
    }
    /* Many are useless or suicidal, but a test in which few were tried would show little. */
    ck_assert_msg(fired > played / 2 && hit > played / 3, "of %d, %d were fired and %d hit", played,
                  fired, hit);
}
END_TEST

void add_random_weapon_tests(Suite *suite)
{
    tcase_add_loop_test(bot_case(suite, "inventions"), any_valid_weapon_can_be_played, 0, ROUNDS);
}
