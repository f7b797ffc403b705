/* Messages to people. The engine drops a client that has 64 commands unacknowledged, so each person
 * has an allowance that nobody else can push past, and one still loading the map is sent none. */
#include <stdarg.h>
#include <stdio.h>

#include "plugin/own/lobby/parts.h"

enum { MAIL_BURST = 24, MAIL_PERIOD_MS = 250 };

bool bw_meter_allows(const bw_own *own, int32_t *meter, int32_t burst, int32_t period_ms)
{
    const int32_t now_ms = own->time_ms - own->start_ms;
    const int32_t owed_ms = bw_imax(*meter - now_ms, 0) + period_ms;
    if (owed_ms > burst * period_ms)
        return false;
    *meter = now_ms + owed_ms;
    return true;
}

bool bw_mail_is_allowed(const bw_own *own, int32_t slot)
{
    return bw_is_person(own, slot) &&
           bw_meter_allows(own, &bw_member_of(own, slot)->mail_meter, MAIL_BURST, MAIL_PERIOD_MS);
}

static void deliver(const bw_own *own, int32_t to, const char *command, const char *text,
                    const char *ending)
{
    if (to == BW_NONE && own->lobby->is_dedicated && *ending) {
        const bw_engine_text echo =
            bw_engine_format("broadcast: %s \"%.900s\\n\"\n", command, text);
        bw_engine_print(echo.chars);
    }
    BW_EACH_CLIENT (own, slot)
        if ((to == BW_NONE || to == slot) && bw_mail_is_allowed(own, slot))
            bw_engine_send(slot, "%s \"%s%s\"", command, text, ending);
}

void bw_mail(const bw_own *own, int32_t slot, const char *command, const char *format, ...)
{
    bw_engine_text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    deliver(own, slot, command, text.chars, "");
}

void bw_notify(const bw_own *own, int32_t slot, const char *format, ...)
{
    bw_engine_text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    deliver(own, slot, "print", text.chars, "\n");
}
