/* Who is refused, what is never written, and how the command starts and ends. */
#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../client.h"
#include "base/file.h"
#include "studio/http/guard.h"

#define JSON "Content-Type: application/json\r\n"
#define WRITE "{\"name\": \"weapons.rocket.damage\", \"value\": 1}"

static answer ask(const studio *server, const char *request)
{
    return read_answer(send_raw(server, request));
}

static answer write_as(const studio *server, const char *token, const char *headers)
{
    return ask(server, bw_test_format("POST /%s/api/set HTTP/1.0\r\n%s" JSON
                                      "Content-Length: %zu\r\n\r\n" WRITE,
                                      token, headers, strlen(WRITE)));
}

static void assert_refused(answer got, int status, const char *why)
{
    ck_assert_int_eq(got.status, status);
    bw_assert_contains(text_at(got.json, "error"), why);
}

START_TEST(it_listens_on_loopback_with_a_new_token_each_time)
{
    bw_guard guards[2];
    for (int i = 0; i < BW_COUNT(guards); i++) {
        bw_error err;
        const int listener = bw_guard_listen(&guards[i], 0, &err);
        struct sockaddr_in address;
        socklen_t size = sizeof address;
        ck_assert_int_eq(getsockname(listener, (struct sockaddr *)&address, &size), 0);
        ck_assert_uint_eq(ntohl(address.sin_addr.s_addr), INADDR_LOOPBACK);
        ck_assert_uint_eq(strspn(guards[i].token, "0123456789abcdef"), BW_TOKEN_DIGITS);
        close(listener);
    }
    ck_assert_str_ne(guards[0].token, guards[1].token);
}
END_TEST

START_TEST(only_its_own_page_is_heard)
{
    const studio server = start_in(small_pack(), NULL);
    const char *file = bw_test_format("%s/weapons/rocket.yaml", server.pack);
    const char *token = server.token;
    const int port = server.port;
    const char *host = bw_test_format("Host: 127.0.0.1:%d\r\n", port);
    for (int i = 0; i < BW_TOKEN_DIGITS; i++)
        assert_refused(write_as(&server, bw_test_format("%.*sx%s", i, token, token + i + 1), host),
                       403, "token");
    const char *const tokens[] = { "", bw_test_format("%.31s", token),
                                   bw_test_format("%s0", token) };
    for (int i = 0; i < BW_COUNT(tokens); i++)
        assert_refused(write_as(&server, tokens[i], host), 403, "token");
    static const char *const paths[] = { "", "api/events", "api/report", "draw/plan.js" };
    for (int i = 0; i < BW_COUNT(paths); i++)
        assert_refused(ask(&server, bw_test_format("GET /%s HTTP/1.0\r\n%s\r\n", paths[i], host)),
                       403, "token");

    const char *const hosts[] = { "", "Host: 127.0.0.1\r\n", "Host: 127.0.0.1:1\r\n",
                                  bw_test_format("Host: other.invalid:%d\r\n", port),
                                  bw_test_format("Host: localhost.invalid:%d\r\n", port) };
    for (int i = 0; i < BW_COUNT(hosts); i++)
        assert_refused(write_as(&server, token, hosts[i]), 403, "Host");
    const char *const origins[] = { "null", "http://127.0.0.1:1", "http://other.invalid",
                                    bw_test_format("https://127.0.0.1:%d", port),
                                    bw_test_format("http://127.0.0.1:%d.invalid", port) };
    for (int i = 0; i < BW_COUNT(origins); i++)
        assert_refused(
            write_as(&server, token, bw_test_format("%sOrigin: %s\r\n", host, origins[i])), 403,
            "Origin");
    ck_assert(!bw_is_file(file));

    const char *own =
        bw_test_format("Host: localhost:%d\r\nOrigin: http://localhost:%d\r\n", port, port);
    ck_assert_int_eq(write_as(&server, token, own).status, 200);
    ck_assert_str_eq(bw_test_read(file), "damage: 1\n");
    stop(&server);
}
END_TEST

START_TEST(a_request_is_small_and_well_formed)
{
    const studio server = start_in(small_pack(), NULL);
    const char *head = bw_test_format("POST /%s/api/set HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n" JSON,
                                      server.token, server.port);
    /* No body follows, so an answer shows that none was waited for. */
    assert_refused(ask(&server, bw_test_format("%sContent-Length: 32769\r\n\r\n", head)), 413,
                   "32768");
    assert_refused(ask(&server, bw_test_format("%sTransfer-Encoding: chunked\r\n\r\n", head)), 411,
                   "Content-Length");
    ck_assert_int_eq(ask(&server, bw_test_format("%sX: %070000d\r\n\r\n", head, 0)).status, 431);
    assert_refused(ask(&server, request_text(&server, "POST", "api/set",
                                             "Content-Type: text/plain\r\n", WRITE)),
                   415, "application/json");
    assert_refused(get(&server, "api/undo"), 405, "POST");
    static const char *const bodies[] = {
        "{",
        "[]",
        "{}",
        "{'name': 'weapons.rocket.damage'}",
        "{'name': 'weapons.rocket.damage', 'value': null}",
        "{'name': 'weapons.rocket.damage', 'value': [1]}",
        "{'name': 'weapons.rocket.damage', 'valeu': 1}",
        "{'name': '\xFF', 'value': 1}",
        "{'name': 'weapons.rocket.damage', 'value': '1\\nx: 2'}"
    };
    for (int i = 0; i < BW_COUNT(bodies); i++)
        post(&server, "set", bodies[i], 400);
    post(&server, "nothing", "{}", 404);
    ck_assert(!bw_is_folder(bw_test_format("%s/weapons", server.pack)));

    const answer script = get(&server, "draw/plan.js");
    ck_assert_str_eq(script.text, bw_test_read(bw_test_source("web/draw/plan.js")));
    bw_assert_contains(script.head, "text/javascript");
    bw_assert_contains(script.head,
                       "Content-Security-Policy: default-src 'none'; script-src 'self';");
    ck_assert_ptr_null(strstr(script.head, "unsafe"));
    ck_assert_int_eq(get(&server, "../Makefile").status, 404);
    stop(&server);
}
END_TEST

START_TEST(nothing_is_written_or_opened_outside_the_pack)
{
    const char *pack = small_pack();
    const char *beside = bw_test_format("%s too", pack);
    const char *rocket = bw_test_write(beside, "rocket.yaml", "damage: 7\n");
    const char *inside = bw_test_write(pack, ".kept/bfg.yaml", "damage: 7\n");
    const char *skills = bw_test_folder();
    bw_test_write(pack, "weapons/plasma.yaml", "damage: 7\n");
    ck_assert_int_eq(symlink(rocket, bw_test_format("%s/weapons/rocket.yaml", pack)), 0);
    ck_assert_int_eq(symlink(inside, bw_test_format("%s/weapons/bfg.yaml", pack)), 0);
    ck_assert_int_eq(symlink(skills, bw_test_format("%s/skills", pack)), 0);
    const studio server = start_in(pack, NULL);
    post(&server, "set", "{'name': 'weapons.rocket.damage', 'value': 1}", 403);
    post(&server, "reset", "{'name': 'weapons.rocket.damage'}", 403);
    post(&server, "set", "{'name': 'skills.pro.perception.reaction_time', 'value': 1}", 403);
    post(&server, "new", "{'kind': 'skill', 'name': 'mine'}", 403);
    ck_assert_str_eq(bw_test_read(rocket), "damage: 7\n");
    ck_assert_int_eq(rmdir(skills), 0); /* It is still empty. */
    ck_assert_int_eq(unlink(bw_test_format("%s/skills", pack)), 0);

    post(&server, "set", "{'name': 'weapons.bfg.damage', 'value': 1}", 200);
    ck_assert_str_eq(bw_test_read(inside), "damage: 1\n");

    static const char *const names[] = { "../x", "/x", "a/b", "..", "", "a.b", "a\\\\b", "a\\nb" };
    for (int i = 0; i < BW_COUNT(names); i++) {
        post(&server, "new", bw_test_format("{'kind': 'weapon', 'name': '%s'}", names[i]), 400);
        post(&server, "set", bw_test_format("{'name': 'weapons.%s.damage', 'value': 1}", names[i]),
             404);
    }
    post(&server, "match", bw_test_format("{'map': '%s/maps/yard.yaml'}", pack), 400);
    stop(&server);
}
END_TEST

START_TEST(a_shipped_pack_is_played_but_never_written)
{
    const char *home = bw_test_folder();
    const char *shipped = bw_test_source("data/packs/instagib/weapons/railgun.yaml");
    const char *before = bw_test_read(shipped);
    setenv("XDG_DATA_HOME", home, 1);
    const studio server = start_with(
        (const char *[]){ "--no-open", "--map", bw_test_format("%s/maps/cell.yaml", small_pack()),
                          _i ? "--pack" : NULL, "instagib", NULL });
    json_t *railgun = at(get(&server, "api/settings").json, "settings/weapons.railgun.damage");
    ck_assert_int_eq(strstr(text_at(railgun, "file"), "instagib") != NULL, _i);
    ck_assert(json_is_false(at(railgun, "changed")));
    ck_assert_uint_eq(json_array_size(at(state_of(&server), "tables/problems")), 0);
    post(&server, "set", "{'name': 'weapons.railgun.damage', 'value': 1}", 200);
    ck_assert_str_eq(bw_test_read(shipped), before);
    ck_assert_str_eq(
        bw_test_read(bw_test_format("%s/brainworks/packs/studio/weapons/railgun.yaml", home)),
        "damage: 1\n");
    bw_assert_contains(stop(&server).err, "/brainworks/packs/studio\n");
}
END_TEST

START_TEST(a_bad_start_says_why_and_leaves_nothing)
{
    const studio server = start_in(small_pack(), NULL);
    const char *fresh = bw_test_format("%s/fresh", bw_test_folder());
    const char *shipped = bw_test_source("data/packs/fresh");
    const struct {
        const char *flag, *value, *why;
        int status;
    } starts[] = { { "--port", bw_test_format("%d", server.port), "it is in use", 1 },
                   { "--port", "65536", "65535", 2 },
                   { "--map", "crucibel", "crucible", 1 },
                   { "--bots", "por", "pro", 1 },
                   { "--set", "weapons.rocket.damage=-1", "out of range", 1 },
                   { "--pack", "instagb", "did you mean instagib", 1 },
                   { "--pack", shipped, "shipped", 1 } };
    for (int i = 0; i < BW_COUNT(starts); i++) {
        const bool names_pack = strcmp(starts[i].flag, "--pack") == 0;
        const bw_test_result run =
            bw_test_run("studio", "--no-open", starts[i].flag, starts[i].value,
                        names_pack ? NULL : "--pack", fresh, NULL);
        bw_assert_contains(run.err, starts[i].why);
        ck_assert_int_eq(run.status, starts[i].status);
        ck_assert_str_eq(run.out, "");
        ck_assert(!bw_is_folder(fresh) && !bw_is_folder(shipped));
    }
    stop(&server);
}
END_TEST

/* A shell would split this name, and run the second part. */
START_TEST(the_browser_is_given_the_address_without_a_shell)
{
    const char *browser =
        bw_test_write(bw_test_folder(), "my; browser", "#!/bin/sh\necho \"$# $1\" >\"$0.heard\"\n");
    const char *heard = bw_test_write("", bw_test_format("%s.heard", browser + 1), "");
    ck_assert_int_eq(chmod(browser, 0700), 0);
    setenv("BROWSER", browser, 1);
    const studio quiet = start_in(small_pack(), NULL);
    stop(&quiet);
    ck_assert_str_eq(bw_test_read(heard), "");
    const studio server =
        start_with((const char *[]){ "--pack", small_pack(), "--map", "cell", NULL });
    bw_test_await(heard, bw_test_format("1 %s", bw_test_read(server.process.out_path)));
    stop(&server);
}
END_TEST

void add_guard_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "guards");
    tcase_add_test(cases, it_listens_on_loopback_with_a_new_token_each_time);
    tcase_add_test(cases, only_its_own_page_is_heard);
    tcase_add_test(cases, a_request_is_small_and_well_formed);
    tcase_add_test(cases, nothing_is_written_or_opened_outside_the_pack);
    tcase_add_loop_test(cases, a_shipped_pack_is_played_but_never_written, 0, 2);
    tcase_add_test(cases, a_bad_start_says_why_and_leaves_nothing);
    tcase_add_test(cases, the_browser_is_given_the_address_without_a_shell);
}
