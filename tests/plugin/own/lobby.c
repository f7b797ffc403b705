#include "lobby.h"

#include <stdlib.h>

#include "../../world/map/sample.h"

void open_lobby(const char *mode, int32_t people)
{
    static const char *const names[] = { "Ann", "Bob", "Cy", "Dee" };
    static sample yard;
    if (!yard.size) {
        /* The two points face each other. */
        yard = sample_bsp(
            "{ \"classname\" \"worldspawn\" }"
            "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"-40 0 24\" \"angle\" \"90\" }"
            "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"-40 90 24\" \"angle\" \"270\" "
            "}"
            "{ \"classname\" \"weapon_railgun\" \"origin\" \"-40 0 30\" }"
            "{ \"classname\" \"weapon_railgun\" \"origin\" \"-40 90 30\" }"
            "{ \"classname\" \"target_location\" \"origin\" \"-40 0 60\" \"message\" \"Yard\" }");
        server.map = (bw_bytes){ (char *)yard.bytes, yard.size };
        add_file("maps/yard.bsp", server.map);
    }
    set_cvar("bw_rules", "tables");
    set_cvar("g_gametype", bw_test_format("%d", bw_mode_named(mode)->game_type));
    load_level(MAP);
    for (int32_t slot = 0; slot < people; slot++)
        ck_assert_int_eq(person_joins(bw_test_format("\\name\\%s", names[slot])), slot);
    run_seconds(1);
}

void add_text_file(const char *path, const char *text)
{
    static bw_pool pool;
    add_file(path, (bw_bytes){ bw_pool_string(&pool, text), strlen(text) });
}

void run_seconds(int32_t seconds)
{
    run_frames(seconds * 1000 / BW_TICK_MS);
}

static const char *take(bw_text *text)
{
    const char *taken = bw_test_format("%s", bw_text_string(text));
    bw_text_free(text);
    return taken;
}

const char *next_console_text(void)
{
    enum { MOST_FRAMES = 60 * 1000 / BW_TICK_MS };
    for (int32_t i = 0; i < MOST_FRAMES && server.queued.length == 0; i++)
        run_frames(1);
    return take(&server.queued);
}

const char *mail(int32_t slot)
{
    return take(&server.clients[slot].inbox);
}

const char *logged(void)
{
    return take(&server.log);
}

const char *configstring(int32_t index)
{
    return server.configstrings[index].chars;
}

const char *told(int32_t slot, const char *key)
{
    const char *info = bw_test_format("\\%s", configstring(BW_PLAYER_CONFIGSTRINGS + slot));
    const char *found = strstr(info, bw_test_format("\\%s\\", key));
    const char *value = found ? found + strlen(key) + 2 : "";
    return bw_test_format("%.*s", (int)strcspn(value, "\\"), value);
}

int32_t team_of(int32_t slot)
{
    ck_assert_msg(*told(slot, "t"), "slot %d is empty", slot);
    return (int32_t)strtol(told(slot, "t"), NULL, 10);
}

const bw_engine_player *record_of(int32_t slot)
{
    return bw_engine_player_at(&server.data, slot);
}

void blunder(int32_t slot)
{
    if (record_of(slot)->type == BW_PLAYER_DEAD) {
        run_seconds(2);
        press(slot, BW_BUTTON_ATTACK);
    }
    type_as_player(slot, "kill");
    run_frames(1);
}

int main(void)
{
    Suite *suite = suite_create("lobby");
    add_client_tests(suite);
    add_match_tests(suite);
    add_chat_tests(suite);
    add_vote_tests(suite);
    add_bot_tests(suite);
    add_character_tests(suite);
    return bw_test_main(suite);
}
