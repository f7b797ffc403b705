#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void bw_error_set(bw_error *err, const char *format, ...)
{
    /* Through a copy, so that a caller may quote the message it is replacing. */
    bw_error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    *err = next;
}
