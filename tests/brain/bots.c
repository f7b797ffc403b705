#include "bots.h"

#include <string.h>

seated_bots seated;

const char hall_boxes[] = "boxes:\n"
                          "- box: [[-1040, -528, -1024], [1040, 528, 784]]\n"
                          "- cut: [[-1024, -512, 0], [1024, 512, 768]]\n";
const char hall_entities[] = "entities:\n"
                             "- { classname: info_player_deathmatch, origin: [-900, 0, 24] }\n"
                             "- { classname: info_player_deathmatch, origin: [-900, 200, 24] }\n"
                             "- { classname: info_player_deathmatch, origin: [-900, -200, 24] }\n";

void remove_bots(void)
{
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        bw_bot_destroy(seated.bots[seat]);
    bw_nav_destroy(seated.nav);
    memset(&seated, 0, sizeof seated);
    stage_close();
}

TCase *bot_case(Suite *suite, const char *name)
{
    TCase *tcase = bw_test_case(suite, name);
    tcase_add_checked_fixture(tcase, NULL, remove_bots);
    return tcase;
}

void open_hall(const char *boxes, const char *entities, int32_t seats, uint64_t seed)
{
    stage_open((stage_def){
        .map = bw_test_format("%s%s\n%s%s\n", hall_boxes, boxes, hall_entities, entities),
        .seats = seats,
        .seed = seed });
}

bw_bot *seat_bot(int32_t seat, const char *skill, uint64_t seed)
{
    bw_error err;
    bw_bot_def def = { .tables = stage.tables, .level = stage.level, .seed = seed };
    const bw_nav_def survey = { .level = stage.level, .tables = stage.tables };
    if ((!seated.nav && !bw_nav_build(&survey, &seated.nav, &err)) ||
        !bw_tables_skill(stage.tables, skill, &def.skill, &err))
        ck_abort_msg("%s", err.message);
    def.nav = seated.nav;
    bw_bot_destroy(seated.bots[seat]);
    return seated.bots[seat] = bw_bot_create(&def);
}

void see_all_round(bw_bot *bot)
{
    bw_skill skill = bot->skill;
    skill.perception.field_of_view = 360;
    bw_bot_retable(bot, bot->tables, &skill, bot->nav);
}

void act(int32_t duration_ms)
{
    for (int32_t played = 0; played < duration_ms; played += BW_TICK_MS) {
        for (int32_t seat = 0; seat < stage.world->player_count; seat++) {
            bw_command *command = &stage.commands[seat];
            if (seated.bots[seat])
                *command = bw_bot_think(seated.bots[seat],
                                        &(bw_frame){ stage.world, self_of(seat), seat });
            if (seated.bots[seat] && seated.stands_still[seat]) {
                command->move = (bw_move_input){ .view = command->move.view };
                bw_traveller_note_overridden(&seated.bots[seat]->traveller);
                bw_stall_clear(seated.bots[seat]);
            }
        }
        play(BW_TICK_MS);
    }
}

void arm(int32_t seat, const char *weapon)
{
    const int32_t index = weapon_named(weapon);
    bw_inventory inventory = self_of(seat)->inventory;
    inventory.holds[index] = true;
    inventory.ammo[index] = TOUGH;
    bw_game_equip(stage.game, seat, &inventory,
                  self_of(seat)->weapon == BW_NONE ? index : self_of(seat)->weapon);
}

bw_bot *seat_armed(const char *weapon, int32_t ammo, uint64_t seed)
{
    bw_inventory kit = { .health = TOUGH };
    kit.holds[weapon_named(weapon)] = true;
    kit.ammo[weapon_named(weapon)] = ammo;
    bw_game_equip(stage.game, ALICE, &kit, weapon_named(weapon));
    play(BW_TICK_MS); /* The sounds of spawning pass. */
    return seat_bot(ALICE, "pro", seed);
}

int32_t shots_of(const char *weapon)
{
    const int32_t index = weapon_named(weapon);
    int32_t shots = 0;
    for (int32_t i = 0; i < stage.events.count; i++)
        shots +=
            stage.events.items[i].kind == BW_EVENT_SHOT && stage.events.items[i].weapon == index;
    return shots;
}
