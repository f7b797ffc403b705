/* A studio run as users run it, and a web client just good enough to talk to it. JSON in these
 * tests is written with ' for ". Values last until the studio is stopped. */
#ifndef BW_TESTS_STUDIO_CLIENT_H
#define BW_TESTS_STUDIO_CLIENT_H

#include <jansson.h>

#include "../support.h"

typedef struct studio {
    bw_test_process process;
    const char *pack;
    const char *token;
    int port;
} studio;

typedef struct answer {
    int status;
    const char *head, *text;
    json_t *json; /**< NULL if the text is none. */
} answer;

/** A new pack with two small maps, `cell` and `yard`, which are surveyed at once. */
const char *small_pack(void);
/** The arguments follow `studio`, and end with NULL. */
studio start_with(const char *const *arguments);
/** On `cell` in that pack, once the match is playing. `flag` may be NULL. */
studio start_in(const char *pack, const char *flag);
/** Interrupts it, and fails the test unless it ends cleanly. */
bw_test_result stop(const studio *server);

/** Sends these bytes, and returns the socket. */
int send_raw(const studio *server, const char *request);
answer read_answer(int socket);
/** A request with the right token and Host; `headers` are whole lines. */
const char *request_text(const studio *server, const char *method, const char *path,
                         const char *headers, const char *body);
answer get(const studio *server, const char *path);
/** Fails the test unless it gets that status. */
json_t *post(const studio *server, const char *route, const char *json, int status);

/** Follows keys and indices, as in `match/legend/players/0`; NULL if they lead nowhere. */
json_t *at(json_t *value, const char *path);
const char *text_at(json_t *value, const char *path);
double number_at(json_t *value, const char *path);
json_t *state_of(const studio *server);
/** Waits until that place in the state holds that JSON, and gives the state. */
json_t *await_state(const studio *server, const char *path, const char *json);
/** Waits until the number there is greater. */
json_t *await_above(const studio *server, const char *path, double number);

void add_guard_cases(Suite *suite);
void add_live_cases(Suite *suite);
void add_record_cases(Suite *suite);
void add_write_cases(Suite *suite);

#endif
