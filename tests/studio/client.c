#include "client.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum { POLL_MS = 15, MOST_NAPS = 4000, BLOCK_BYTES = 16384 };

static json_t *kept;

static json_t *keep(json_t *value)
{
    if (!kept)
        kept = json_array();
    if (value)
        json_array_append_new(kept, value);
    return value;
}

static const char *with_quotes(const char *json)
{
    char *copy = bw_copy_string(json);
    for (char *mark = strchr(copy, '\''); mark; mark = strchr(mark, '\''))
        *mark = '"';
    const char *text = bw_test_format("%s", copy);
    free(copy);
    return text;
}

const char *small_pack(void)
{
    static const char map[] =
        "boxes: [{ room: [[0, 0, 0], [%d, 256, 192]] }]\n"
        "entities:\n"
        "- { classname: info_player_deathmatch, origin: [48, 48, 24], angle: 45 }\n"
        "- { classname: info_player_deathmatch, origin: [208, 208, 24], angle: 225 }\n"
        "- { classname: weapon_rocketlauncher, origin: [128, 128, 24] }\n";
    char *whole = realpath(bw_test_folder(), NULL);
    const char *pack = bw_test_format("%s/my pack", whole);
    free(whole);
    bw_test_write(pack, "maps/cell.yaml", bw_test_format(map, 256));
    bw_test_write(pack, "maps/yard.yaml", bw_test_format(map, 320));
    return pack;
}

studio start_with(const char *const *arguments)
{
    static const char start[] = "http://127.0.0.1:";
    const char *words[16] = { "studio" };
    for (int i = 0; arguments[i]; i++)
        words[i + 1] = arguments[i];
    studio server = { .process = bw_test_start(words, BW_NONE) };
    bw_test_await(server.process.out_path, "/\n");
    const char *address = bw_test_read(server.process.out_path);
    ck_assert(bw_starts_with(address, start));
    char *rest = NULL;
    server.port = (int)strtol(address + strlen(start), &rest, 10);
    server.token = bw_test_format("%.*s", (int)strcspn(rest + 1, "/"), rest + 1);
    return server;
}

studio start_in(const char *pack, const char *flag)
{
    studio server = start_with((const char *[]){ "--no-open", "--pack", pack, "--map", "cell",
                                                 "--bots", "pro,novice", flag, NULL });
    server.pack = pack;
    await_above(&server, "match/id", 0);
    return server;
}

bw_test_result stop(const studio *server)
{
    kill(server->process.id, SIGINT);
    const bw_test_result result = bw_test_finish(&server->process);
    ck_assert_msg(result.status == 0, "status %d: %.2000s", result.status, result.err);
    json_decref(kept);
    kept = NULL;
    return result;
}

int send_raw(const studio *server, const char *request)
{
    const struct sockaddr_in address = { .sin_family = AF_INET,
                                         .sin_port = htons((uint16_t)server->port),
                                         .sin_addr = { htonl(INADDR_LOOPBACK) } };
    const int peer = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(peer, (const struct sockaddr *)&address, sizeof address), 0);
    ck_assert_int_gt(send(peer, request, strlen(request), MSG_NOSIGNAL), 0);
    return peer;
}

answer read_answer(int socket)
{
    bw_text all = { 0 };
    char block[BLOCK_BYTES];
    for (ssize_t size; (size = read(socket, block, sizeof block)) > 0;)
        bw_text_append(&all, block, (size_t)size);
    close(socket);
    const char *chars = bw_text_string(&all);
    const char *gap = strstr(chars, "\r\n\r\n");
    ck_assert_msg(gap, "no answer: %.200s", chars);
    const answer got = { (int)strtol(chars + strlen("HTTP/1.1"), NULL, 10),
                         bw_test_format("%.*s", (int)(gap - chars), chars),
                         bw_test_format("%s", gap + 4), keep(json_loads(gap + 4, 0, NULL)) };
    bw_text_free(&all);
    return got;
}

const char *request_text(const studio *server, const char *method, const char *path,
                         const char *headers, const char *body)
{
    return bw_test_format("%s /%s/%s HTTP/1.0\r\nHost: 127.0.0.1:%d\r\n%sContent-Length: %zu\r\n"
                          "\r\n%s",
                          method, server->token, path, server->port, headers, strlen(body), body);
}

answer get(const studio *server, const char *path)
{
    return read_answer(send_raw(server, request_text(server, "GET", path, "", "")));
}

json_t *post(const studio *server, const char *route, const char *json, int status)
{
    const answer got = read_answer(
        send_raw(server, request_text(server, "POST", bw_test_format("api/%s", route),
                                      "Content-Type: application/json\r\n", with_quotes(json))));
    ck_assert_msg(got.status == status, "%s %s: %d %.500s", route, json, got.status, got.text);
    return got.json;
}

json_t *at(json_t *value, const char *path)
{
    while (*path) {
        const int length = (int)strcspn(path, "/");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_get(value, bw_test_format("%.*s", length, path));
        path += length + (path[length] == '/');
    }
    return value;
}

const char *text_at(json_t *value, const char *path)
{
    ck_assert_msg(json_is_string(at(value, path)), "no text at %s", path);
    return json_string_value(at(value, path));
}

double number_at(json_t *value, const char *path)
{
    ck_assert_msg(json_is_number(at(value, path)), "no number at %s", path);
    return json_number_value(at(value, path));
}

json_t *state_of(const studio *server)
{
    return get(server, "api/state").json;
}

/** With no `wanted`, waits for a greater number. */
static json_t *await(const studio *server, const char *path, const json_t *wanted, double number)
{
    for (int naps = 0;; naps++) {
        json_t *state = state_of(server);
        const json_t *found = at(state, path);
        if (wanted ? json_equal(found, wanted) : json_number_value(found) > number)
            return state;
        ck_assert_msg(naps < MOST_NAPS, "%s never came", path);
        nanosleep(&(struct timespec){ .tv_nsec = POLL_MS * 1000000L }, NULL);
    }
}

json_t *await_state(const studio *server, const char *path, const char *json)
{
    const json_t *wanted = keep(json_loads(with_quotes(json), JSON_DECODE_ANY, NULL));
    ck_assert_ptr_nonnull(wanted);
    return await(server, path, wanted, 0);
}

json_t *await_above(const studio *server, const char *path, double number)
{
    return await(server, path, NULL, number);
}
