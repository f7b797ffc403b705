#include "stage.h"

#include <stdlib.h>
#include <string.h>

stage_state stage;

static void record(void *context, const bw_event *event)
{
    (void)context;
    BW_PUSH(stage.events, *event);
    bw_tally_event(&stage.tally, event);
}

static const char *room_with(const stage_def *def)
{
    return bw_test_format("boxes:\n"
                          "- box: [[-2064, -2064, -512], [2064, 2064, 1040]]\n"
                          "- cut: [[-2048, -2048, 0], [2048, 2048, 1024]]\n"
                          "%s\n"
                          "entities:\n"
                          "- { classname: info_player_deathmatch, origin: [0, -1900, 24] }\n"
                          "- { classname: info_player_deathmatch, origin: [300, -1900, 24] }\n"
                          "- { classname: info_player_deathmatch, origin: [600, -1900, 24] }\n"
                          "%s\n",
                          def->boxes ? def->boxes : "", def->entities ? def->entities : "");
}

void stage_start(stage_def def, bw_sink sink)
{
    const int32_t seats = def.seats ? def.seats : 3;
    bw_game_destroy(stage.game);
    stage.game = bw_game_create(
        &(bw_game_def){ stage.tables, stage.level, seats + def.empty_seats, def.seed, sink });
    stage.world = bw_game_snapshot(stage.game);
    for (int32_t seat = 0; seat < seats; seat++)
        bw_game_join(
            stage.game, seat,
            (bw_player_def){ .is_bot = true, .team = def.teams ? def.teams[seat] : BW_TEAM_NONE });
}

void stage_open(stage_def def)
{
    def.mode = def.mode ? def.mode : bw_mode_named("ffa");
    const char *text = def.map ? def.map : room_with(&def);
    bw_error err;
    if (!bw_map_from_yaml("stage", text, strlen(text), &stage.map, &err) ||
        !bw_level_create(stage.map, def.mode, &stage.level, &err))
        ck_abort_msg("%s", err.message);
    stage.tables = bw_test_tables_in(def.mode->name, def.set);
    bw_tally_bind(&stage.tally, stage.tables);
    stage_start(def, (bw_sink){ .take = record });
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        stage.commands[seat].weapon = BW_NONE;
}

void stage_close(void)
{
    bw_game_destroy(stage.game);
    bw_level_destroy(stage.level);
    bw_map_destroy(stage.map);
    bw_tables_destroy(stage.tables);
    bw_tally_free(&stage.tally);
    free(stage.events.items);
    memset(&stage, 0, sizeof stage);
}

TCase *stage_case(Suite *suite, const char *name)
{
    TCase *tcase = bw_test_case(suite, name);
    tcase_add_checked_fixture(tcase, NULL, stage_close);
    return tcase;
}

void stage_retable(bw_tables *tables)
{
    bw_tally_bind(&stage.tally, tables);
    bw_game_retable(stage.game, tables);
    bw_tables_destroy(stage.tables);
    stage.tables = tables;
}

int32_t weapon_named(const char *name)
{
    const int32_t weapon = bw_tables_weapon(stage.tables, name);
    ck_assert_msg(weapon != BW_NONE, "no weapon %s", name);
    return weapon;
}

const bw_self *self_of(int32_t seat)
{
    return bw_game_self(stage.game, seat);
}

int32_t score_of(int32_t seat)
{
    return stage.world->players[seat].score;
}

void put(int32_t seat, bw_vec3 origin, float yaw)
{
    const bw_angles facing = { .yaw = yaw };
    bw_game_place(stage.game, seat, (bw_pose){ origin, facing });
    stage.commands[seat].move.view = facing;
}

void stand(int32_t seat, float x, float yaw)
{
    put(seat, bw_v3(x, 0, STANDING), yaw);
}

void equip(int32_t seat, const char *weapon, int32_t health, int32_t armour)
{
    bw_inventory inventory = { .health = health, .armour = armour };
    const int32_t index = weapon ? weapon_named(weapon) : BW_NONE;
    if (index != BW_NONE) {
        inventory.holds[index] = true;
        inventory.ammo[index] = FULL_AMMO;
    }
    bw_game_equip(stage.game, seat, &inventory, index);
}

bool give(int32_t seat, const char *item)
{
    const int32_t index = bw_tables_item(stage.tables, item);
    ck_assert_msg(index != BW_NONE, "no item %s", item);
    return bw_game_give(stage.game, seat, index);
}

void play(int32_t duration_ms)
{
    for (int32_t played = 0; played < duration_ms; played += BW_TICK_MS) {
        for (int32_t seat = 0; seat < stage.world->player_count; seat++) {
            stage.commands[seat].duration_ms = BW_TICK_MS;
            if (stage.world->players[seat].playing)
                bw_game_command(stage.game, seat, &stage.commands[seat]);
        }
        bw_game_advance(stage.game);
        bw_tally_tick(&stage.tally, stage.world);
    }
}

void fire(int32_t seat)
{
    stage.commands[seat].attack = true;
    play(BW_TICK_MS);
    stage.commands[seat].attack = false;
}

bw_event play_until(bw_event_kind kind)
{
    const int32_t before = count_of(kind);
    const int32_t last_ms = stage.world->time_ms + 150000;
    while (count_of(kind) == before && stage.world->time_ms < last_ms)
        play(BW_TICK_MS);
    return nth(kind, before);
}

int32_t count_of(bw_event_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < stage.events.count; i++)
        count += stage.events.items[i].kind == kind;
    return count;
}

bw_event nth(bw_event_kind kind, int32_t index)
{
    int32_t seen = 0;
    for (int32_t i = 0; i < stage.events.count; i++)
        if (stage.events.items[i].kind == kind && seen++ == index)
            return stage.events.items[i];
    ck_abort_msg("only %d events of kind %d", seen, (int)kind);
    return (bw_event){ 0 };
}

int32_t damage_to(int32_t seat)
{
    return (int32_t)stage.tally.players[seat].damage_taken;
}

const bw_sound *heard(bw_sound_kind kind)
{
    for (int32_t i = 0; i < stage.world->sound_count; i++)
        if (stage.world->sounds[i].kind == kind)
            return &stage.world->sounds[i];
    return NULL;
}
