/* UTF-8, and showing text that someone else wrote. */
#ifndef BW_BASE_UNICODE_H
#define BW_BASE_UNICODE_H

#include "base/text.h"

/** Stands for a byte that is not UTF-8. */
enum { BW_NOT_UTF8 = -1 };

/** Reads one character and steps past it. A bad byte is stepped over alone. */
int32_t bw_utf8_next(const char **text);
/** What is not a character, such as BW_NOT_UTF8, is appended as `?`. */
void bw_utf8_append(bw_text *text, int32_t character);
/** The number of characters in the first `size` bytes. */
int32_t bw_utf8_count(const char *text, size_t size);
/** Appends valid UTF-8 that cannot steer a terminal: controls and bad bytes become `?`. */
void bw_text_append_printable(bw_text *text, const char *chars, size_t size);
/** The printable ASCII character most like it, or `?`; zero for an accent on its own. */
char bw_nearest_ascii(int32_t character);

#endif
