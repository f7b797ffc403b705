#include "studio/http/http.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#include "report/assets.h"
#include "studio/http/guard.h"
#include "studio/pack/shelf.h"
#include "tables/load/bundle.h"

enum {
    MOST_BODY_BYTES = 32 * 1024,
    MOST_UPLOAD_BYTES = BW_MAX_BUNDLE_MB * 1024 * 1024,
    CONNECTION_BYTES = 64 * 1024, /**< Which bounds the headers. */
    MOST_CONNECTIONS = 128,
    MOST_STREAMS = 16,
    IDLE_SECONDS = 120,
    PROD_MS = 500,
    BLOCK_BYTES = 16 * 1024
};

#define JSON_TYPE "application/json"
#define ZIP_TYPE "application/zip"
#define HTML_TYPE "text/html; charset=utf-8"
#define PAGE_POLICY                                                                   \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " \
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "     \
    "frame-ancestors 'none'"
/* A report's scripts are inline, so it is given no origin and no way to make a request. */
#define REPORT_POLICY                                                              \
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "  \
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; " \
    "sandbox allow-scripts allow-downloads"

typedef struct MHD_Connection connection;
typedef struct MHD_Response response;

typedef struct stream {
    bw_http *http; /**< NULL while the place is free. */
    connection *peer;
    bw_reader reader;
    bool is_asleep;
} stream;

struct bw_http {
    bw_studio *studio;
    bw_guard guard;
    bw_text address;
    struct MHD_Daemon *daemon;
    stream streams[MOST_STREAMS];
    int64_t next_prod_ms;
    bool is_stopping;
};

static enum MHD_Result send_response(connection *peer, unsigned status, response *answer,
                                     const char *type, const char *policy)
{
    const char *const headers[][2] = { { "Content-Type", type },
                                       { "Content-Security-Policy", policy },
                                       { "Cache-Control", "no-store" },
                                       { "Referrer-Policy", "same-origin" },
                                       { "X-Content-Type-Options", "nosniff" },
                                       { "Cross-Origin-Resource-Policy", "same-origin" } };
    if (!answer)
        return MHD_NO;
    for (int i = 0; i < BW_COUNT(headers); i++)
        MHD_add_response_header(answer, headers[i][0], headers[i][1]);
    const enum MHD_Result result = MHD_queue_response(peer, status, answer);
    MHD_destroy_response(answer);
    return result;
}

/** Takes the text's memory. */
static response *response_of(const bw_text *text)
{
    return MHD_create_response_from_buffer_with_free_callback((size_t)text->length, text->chars,
                                                              free);
}

static response *response_copying(const char *chars)
{
    bw_text text = { 0 };
    bw_text_append(&text, chars, strlen(chars));
    return response_of(&text);
}

static enum MHD_Result send_reply(connection *peer, bw_reply reply)
{
    bw_text text = { 0 };
    bw_json_append(&text, reply.body);
    bw_text_append(&text, "\n", 1);
    json_decref(reply.body);
    return send_response(peer, reply.status, response_of(&text), JSON_TYPE, PAGE_POLICY);
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room)
{
    (void)position;
    stream *tab = context;
    if (tab->http->is_stopping)
        return MHD_CONTENT_READER_END_OF_STREAM;
    const size_t size = bw_reader_read(&tab->reader, &tab->http->studio->feed, out, room);
    if (size == 0) {
        tab->is_asleep = true;
        MHD_suspend_connection(tab->peer);
    }
    return (ssize_t)size;
}

static void end_stream(void *context)
{
    stream *tab = context;
    bw_reader_free(&tab->reader);
    *tab = (stream){ 0 };
}

static enum MHD_Result send_events(bw_http *http, connection *peer)
{
    for (stream *tab = http->streams; tab < http->streams + MOST_STREAMS; tab++) {
        if (tab->http)
            continue;
        response *answer = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                             read_stream, tab, end_stream);
        if (answer)
            *tab = (stream){ .http = http, .peer = peer };
        return send_response(peer, BW_OK, answer, "text/event-stream", PAGE_POLICY);
    }
    return send_reply(
        peer, bw_refuse(BW_BUSY, "%d tabs are watching already; close one of them", MOST_STREAMS));
}

static const char *type_of(const char *path)
{
    static const char *const types[][2] = { { ".html", HTML_TYPE },
                                            { ".js", "text/javascript; charset=utf-8" },
                                            { ".css", "text/css; charset=utf-8" },
                                            { ".svg", "image/svg+xml" } };
    for (int i = 0; i < BW_COUNT(types); i++)
        if (bw_has_ending(path, types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

/* Only what is compiled in is served, so no path ever reaches the disk. */
static enum MHD_Result send_file(connection *peer, const char *path)
{
    for (const bw_asset *asset = bw_assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return send_response(peer, BW_OK, response_copying((const char *)asset->text),
                                 type_of(path), PAGE_POLICY);
    return send_reply(peer, bw_refuse(BW_NOT_FOUND, "there is nothing at %.100s", path));
}

static enum MHD_Result send_report(const bw_http *http, connection *peer)
{
    const char *page = bw_study_process_report(http->studio->study);
    if (!page)
        return send_reply(peer, bw_refuse(BW_NOT_FOUND, "there is no report; run a study first"));
    return send_response(peer, BW_OK, response_copying(page), HTML_TYPE, REPORT_POLICY);
}

static enum MHD_Result send_bundle(const bw_http *http, connection *peer)
{
    bw_bytes zip;
    const char *example = MHD_lookup_connection_value(peer, MHD_GET_ARGUMENT_KIND, "example");
    const bw_reply reply = bw_shelf_bundle(&http->studio->pack, example, &zip);
    if (reply.status != BW_OK)
        return send_reply(peer, reply);
    return send_response(
        peer, BW_OK, MHD_create_response_from_buffer_with_free_callback(zip.size, zip.data, free),
        ZIP_TYPE, PAGE_POLICY);
}

/* Without its last slash, the address would make the page look for its files above the token. */
static enum MHD_Result send_onward(const bw_http *http, connection *peer)
{
    response *answer = response_copying("");
    if (answer)
        MHD_add_response_header(answer, "Location", strstr(http->address.chars, http->guard.token));
    return send_response(peer, MHD_HTTP_FOUND, answer, HTML_TYPE, PAGE_POLICY);
}

static enum MHD_Result add_argument(void *request, enum MHD_ValueKind kind, const char *key,
                                    const char *value)
{
    (void)kind;
    bw_request_add(request, key, value ? value : "");
    return MHD_YES;
}

static bw_reply follow(const bw_http *http, connection *peer, const bw_route_entry *route,
                       const bw_text *body)
{
    bw_request request = { .upload = body };
    bw_error err;
    if (route->method != BW_POST_JSON)
        MHD_get_connection_values(peer, MHD_GET_ARGUMENT_KIND, add_argument, &request);
    const bw_reply reply = route->method == BW_POST_ZIP || bw_request_read(&request, body, &err)
                               ? bw_route_follow(route, http->studio, &request)
                               : bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    bw_request_free(&request);
    return reply;
}

static enum MHD_Result respond(bw_http *http, connection *peer, const char *method,
                               const char *path, const bw_text *body)
{
    if (!*path++)
        return send_onward(http, peer);
    const bw_route_entry *route = bw_route_named(path);
    const char *wanted = route && route->method != BW_GET ? "POST" : "GET";
    if (strcmp(method, wanted) != 0 &&
        (route || !bw_starts_with(path, "api/") || strcmp(method, "POST") != 0))
        return send_reply(peer, bw_refuse(BW_WRONG_METHOD, "this takes a %s", wanted));
    if (route)
        return send_reply(peer, follow(http, peer, route, body));
    if (strcmp(method, "GET") == 0 && strcmp(path, "api/events") == 0)
        return send_events(http, peer);
    if (strcmp(method, "GET") == 0 && strcmp(path, "api/report") == 0)
        return send_report(http, peer);
    if (strcmp(method, "GET") == 0 && strcmp(path, "api/bundle") == 0)
        return send_bundle(http, peer);
    return send_file(peer, *path ? path : "studio/index.html");
}

static const char *header(connection *peer, const char *name)
{
    return MHD_lookup_connection_value(peer, MHD_HEADER_KIND, name);
}

static bool takes_upload(const char *path)
{
    const bw_route_entry *route = *path ? bw_route_named(path + 1) : NULL;
    return route && route->method == BW_POST_ZIP;
}

static int32_t most_bytes(const char *path)
{
    return takes_upload(path) ? MOST_UPLOAD_BYTES : MOST_BODY_BYTES;
}

/* From the headers alone, before any of a body is read. A form on another site can send neither
 * type. */
static bw_reply check_body(connection *peer, const char *method, const char *path)
{
    const char *length = header(peer, "Content-Length");
    const char *type = header(peer, "Content-Type");
    const char *wanted = takes_upload(path) ? ZIP_TYPE : JSON_TYPE;
    if (header(peer, "Transfer-Encoding"))
        return bw_refuse(BW_LENGTH_REQUIRED, "a request must say its Content-Length");
    if (length && strtoull(length, NULL, 10) > (unsigned long long)most_bytes(path))
        return bw_refuse(BW_TOO_LARGE, "a request can have at most %d bytes", most_bytes(path));
    if (strcmp(method, "POST") == 0 &&
        (!type || !bw_starts_with(type, wanted) || !strchr("; ", type[strlen(wanted)])))
        return bw_refuse(BW_WRONG_TYPE, "a POST must have the Content-Type %s", wanted);
    return bw_answer(NULL);
}

/* Called once with the headers, then with each piece of the body, and last with none. */
static enum MHD_Result take_request(void *context, connection *peer, const char *url,
                                    const char *method, const char *version, const char *piece,
                                    size_t *piece_size, void **kept)
{
    (void)version;
    bw_http *http = context;
    bw_error err;
    const char *path =
        bw_guard_admit(&http->guard, header(peer, "Host"), header(peer, "Origin"), url, &err);
    if (!path)
        return send_reply(peer, bw_refuse(BW_FORBIDDEN, "%s", err.message));
    bw_text *body = *kept;
    if (!body) {
        const bw_reply verdict = check_body(peer, method, path);
        if (verdict.status != BW_OK)
            return send_reply(peer, verdict);
        *kept = BW_NEW(bw_text, 1);
        return MHD_YES;
    }
    if (*piece_size == 0)
        return respond(http, peer, method, path, body);
    if (*piece_size > (size_t)(most_bytes(path) - body->length))
        return MHD_NO;
    bw_text_append(body, piece, *piece_size);
    *piece_size = 0;
    return MHD_YES;
}

static void end_request(void *context, connection *peer, void **kept,
                        enum MHD_RequestTerminationCode why)
{
    (void)context, (void)peer, (void)why;
    if (*kept)
        bw_text_free(*kept);
    free(*kept);
    *kept = NULL;
}

bw_http *bw_http_start(bw_studio *studio, uint16_t port, bw_error *err)
{
    bw_http *http = BW_NEW(bw_http, 1);
    http->studio = studio;
    const int listener = bw_guard_listen(&http->guard, port, err);
    if (listener >= 0)
        http->daemon = MHD_start_daemon(
            MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, take_request, http,
            MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL,
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
            (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!http->daemon) {
        if (listener >= 0)
            bw_error_set(err, "libmicrohttpd would not start");
        free(http);
        return NULL;
    }
    bw_text_format(&http->address, "http://127.0.0.1:%d/%s/", http->guard.port, http->guard.token);
    return http;
}

/* The library does not watch a sleeping stream, so only writing to it shows that it has closed. */
static void wake_streams(bw_http *http, bool prods)
{
    for (stream *tab = http->streams; tab < http->streams + MOST_STREAMS; tab++) {
        if (!tab->is_asleep)
            continue;
        if (prods)
            bw_reader_keep_alive(&tab->reader);
        if (bw_reader_has_news(&tab->reader, &http->studio->feed)) {
            tab->is_asleep = false;
            MHD_resume_connection(tab->peer);
        }
    }
}

void bw_http_serve(bw_http *http, int64_t now_ms, int32_t wait_ms)
{
    const bool prods = now_ms >= http->next_prod_ms;
    if (prods)
        http->next_prod_ms = now_ms + PROD_MS;
    wake_streams(http, prods);
    MHD_run_wait(http->daemon, wait_ms);
}

void bw_http_stop(bw_http *http)
{
    if (!http)
        return;
    http->is_stopping = true;
    wake_streams(http, true);
    MHD_run(http->daemon);
    MHD_stop_daemon(http->daemon);
    bw_text_free(&http->address);
    free(http);
}

const char *bw_http_address(const bw_http *http)
{
    return http->address.chars;
}
