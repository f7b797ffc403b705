/* Characters on a server: their looks, their answers, and edits to them. */
#include "lobby.h"

static const char *pack;

static void write_zoe(const char *text)
{
    bw_test_write(pack, "characters/zoe.yaml", text);
}

static void open_with_zoe(const char *mode)
{
    pack = bw_test_folder();
    write_zoe("name: Zo\u00EB\nmodel: liz/red\ncolour: green\nskill: casual\n"
              "chat: {join: ['Hi \"all\"; quit'], addressed: ['Yes, {speaker}?', 'What?']}\n");
    bw_test_write(pack, "server/characters.yaml", "names: [Tom]\n");
    bw_test_write(pack, "server/orders.yaml", "attack: {phrases: [charge], reply: Huzzah.}\n");
    set_cvar("bw_packs", pack);
    open_lobby(mode, 1);
    type("bw_addbot|zoe|red");
    await("navigation is ready");
}

START_TEST(a_character_has_its_own_looks_level_and_lines)
{
    open_with_zoe("tdm");
    run_seconds(8);
    bw_assert_contains(configstring(BW_PLAYER_CONFIGSTRINGS + 1), "n\\Zoe\\t\\1\\model\\liz/red\\");
    ck_assert(*told(1, "c1") == '2' && *told(1, "skill") == '2');
    bw_assert_contains(mail(ANN), "Zoe^7: ^2Hi 'all', quit\"");
    type("addbot|Zoe|5|blue");
    type("bw_addbot|zoe|Twin");
    type("bw_addbot|pro");
    run_seconds(1);
    ck_assert(strcmp(told(2, "n"), "Zoe2") == 0 && *told(2, "skill") == '5');
    ck_assert(strcmp(told(3, "n"), "Twin") == 0 && strcmp(told(3, "model"), "liz/red") == 0);
    ck_assert(strcmp(told(4, "n"), "Tom") == 0 && *told(4, "skill") == '5');
}
END_TEST

START_TEST(it_answers_to_its_name_unless_silenced)
{
    open_with_zoe("tdm");
    run_seconds(8);
    mail(ANN);
    type_as_player(ANN, "say|zoetrope");
    type_as_player(ANN, "say_team|Zoe, charge!");
    run_seconds(4);
    const char *heard = mail(ANN);
    ck_assert(strstr(heard, "Huzzah.") && !strchr(heard, '?'));
    set_cvar(_i ? "bot_nochat" : "bw_chat", _i ? "1" : "0");
    type_as_player(ANN, "say|hello ^3ZOE");
    run_seconds(4);
    assert_lacks(mail(ANN), "Zoe^7: ");
    set_cvar(_i ? "bot_nochat" : "bw_chat", _i ? "0" : "1");
    for (int32_t i = 0; i < 3; i++) {
        type_as_player(ANN, "say|hello ^3ZOE");
        run_seconds(4);
    }
    heard = mail(ANN);
    const char *answer = strstr(heard, "^2Yes, Ann?");
    ck_assert(answer && strstr(heard, "^2What?") && !strstr(answer + 1, "^2Yes"));
}
END_TEST

START_TEST(a_saved_edit_dresses_it_anew_and_lasts_through_a_map)
{
    open_with_zoe("tdm");
    write_zoe("name: Chloe\nmodel: major\nskill: pro\n");
    await("characters.zoe.name");
    run_seconds(1);
    for (int32_t level = 0; level < 2; level++) {
        bw_assert_contains(configstring(BW_PLAYER_CONFIGSTRINGS + 1),
                           "n\\Chloe\\t\\1\\model\\major\\");
        ck_assert_str_eq(told(1, "skill"), "5");
        load_level(MAP);
        await("navigation is ready");
    }
}
END_TEST

START_TEST(a_handicap_is_told_and_holds_for_bots_and_people)
{
    set_cvar("bw_packs", "cast");
    open_lobby("ffa", 1);
    type("bw_addbot|pip");
    await("navigation is ready");
    change_userinfo(ANN, "\\name\\Ann\\handicap\\40");
    run_seconds(3);
    ck_assert_str_eq(told(ANN, "hc"), "40");
    ck_assert_str_eq(told(1, "hc"), "70");
    ck_assert_int_eq(record_of(ANN)->stats[BW_STAT_FULL_HEALTH], 40);
    ck_assert_int_eq(record_of(1)->stats[BW_STAT_FULL_HEALTH], 70);
    change_userinfo(ANN, "\\name\\Ann\\handicap\\400");
    run_seconds(3);
    ck_assert_str_eq(told(ANN, "hc"), "100");
}
END_TEST

void add_character_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "characters");
    tcase_add_test(tests, a_character_has_its_own_looks_level_and_lines);
    tcase_add_loop_test(tests, it_answers_to_its_name_unless_silenced, 0, 2);
    tcase_add_test(tests, a_saved_edit_dresses_it_anew_and_lasts_through_a_map);
    tcase_add_test(tests, a_handicap_is_told_and_holds_for_bots_and_people);
}
