#include "studio/http/guard.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/text.h"

enum {
    HTTP_PORT = 80,
    /** What the system may hold for one tab. It is also how far a slow one can fall behind. */
    SEND_BUFFER_BYTES = 128 * 1024
};

static bool draw_token(bw_guard *guard, bw_error *err)
{
    unsigned char bytes[BW_TOKEN_DIGITS / 2];
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    const bool drawn = (source >= 0 && read(source, bytes, sizeof bytes) == sizeof bytes) ||
                       BW_FAIL(err, "cannot read /dev/urandom: %s", strerror(errno));
    if (source >= 0)
        close(source);
    for (size_t i = 0; drawn && i < sizeof bytes; i++)
        snprintf(guard->token + 2 * i, sizeof "ff", "%02x", bytes[i]);
    return drawn;
}

int bw_guard_listen(bw_guard *guard, uint16_t port, bw_error *err)
{
    if (!draw_token(guard, err))
        return -1;
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_port = htons(port),
                                   .sin_addr = { htonl(INADDR_LOOPBACK) } };
    socklen_t size = sizeof address;
    const int yes = 1;
    const int buffer = SEND_BUFFER_BYTES;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener >= 0 && fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_SNDBUF, &buffer, sizeof buffer) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        guard->port = ntohs(address.sin_port);
        return listener;
    }
    bw_error_set(err, "cannot listen on port %d: %s; choose another with --port, or leave that out",
                 port,
                 errno == EADDRINUSE ? "it is in use, perhaps by another studio" : strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

/* A site can point a name of its own at this machine, but then that name is in the Host. */
static bool is_own_host(const bw_guard *guard, const char *host)
{
    static const char *const names[] = { "127.0.0.1", "localhost" };
    for (int i = 0; i < BW_COUNT(names); i++) {
        char own[sizeof "localhost:65535"];
        snprintf(own, sizeof own, "%s:%d", names[i], guard->port);
        if (bw_compare_folded(host, own) == 0 ||
            (guard->port == HTTP_PORT && bw_compare_folded(host, names[i]) == 0))
            return true;
    }
    return false;
}

/* It takes as long however many digits are right. */
static bool starts_with_token(const bw_guard *guard, const char *text)
{
    if (strcspn(text, "/") != BW_TOKEN_DIGITS)
        return false;
    volatile unsigned differences = 0;
    for (int i = 0; i < BW_TOKEN_DIGITS; i++)
        differences |= (unsigned)(unsigned char)text[i] ^ (unsigned char)guard->token[i];
    return differences == 0;
}

const char *bw_guard_admit(const bw_guard *guard, const char *host, const char *origin,
                           const char *path, bw_error *err)
{
    static const char scheme[] = "http://";
    if (!host || !is_own_host(guard, host))
        bw_error_set(err, "the Host is not the studio's; use the address that it printed");
    else if (origin && (!bw_starts_with(origin, scheme) ||
                        bw_compare_folded(origin + strlen(scheme), host) != 0))
        bw_error_set(err, "the Origin is not the studio's; only its own page may ask");
    else if (*path != '/' || !starts_with_token(guard, path + 1))
        bw_error_set(err, "the token is missing or wrong; use the whole address that the studio "
                          "printed, which is new each time it starts");
    else
        return path + 1 + BW_TOKEN_DIGITS;
    return NULL;
}
