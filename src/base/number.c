#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"

enum { MAX_DIGITS = 60, MAX_EXPONENT = 9999 };

typedef struct numeral {
    bool negative;
    const char *whole, *fraction;
    int whole_digits, fraction_digits;
    char point; /**< Zero when there is none. */
    int exponent;
    const char *end;
} numeral;

static const char *skip_sign(const char *text, bool *negative)
{
    /* Word processors turn a hyphen into a minus sign or a dash. */
    const bool typeset = bw_starts_with(text, "\u2212") || bw_starts_with(text, "\u2013");
    *negative = typeset || *text == '-';
    return text + (typeset ? strlen("\u2212") : (size_t)(*text == '-' || *text == '+'));
}

static const char *skip_exponent(const char *text, int *exponent)
{
    if (bw_lower(*text) != 'e')
        return text;
    bool negative;
    const char *at = skip_sign(text + 1, &negative);
    if (!bw_is_digit(*at))
        return text;
    int size = 0;
    for (; bw_is_digit(*at); at++)
        size = size > MAX_EXPONENT ? size : size * 10 + (*at - '0');
    *exponent = negative ? -size : size;
    return at;
}

static numeral split(const char *text)
{
    numeral parts = { 0 };
    parts.whole = skip_sign(text, &parts.negative);
    parts.whole_digits = (int)strspn(parts.whole, DIGITS);
    parts.fraction = parts.whole + parts.whole_digits;
    if (*parts.fraction == '.' || (*parts.fraction == ',' && bw_is_digit(parts.fraction[1])))
        parts.point = *parts.fraction++;
    parts.fraction_digits = (int)strspn(parts.fraction, DIGITS);
    parts.end = skip_exponent(parts.fraction + parts.fraction_digits, &parts.exponent);
    return parts;
}

/* Digits and a power of ten that a double holds exactly need one division, which rounds rightly. */
static double short_value_of(const numeral *parts)
{
    double digits = 0;
    double scale = 1;
    for (int i = 0; i < parts->whole_digits; i++)
        digits = digits * 10 + (parts->whole[i] - '0');
    for (int i = 0; i < parts->fraction_digits; i++) {
        digits = digits * 10 + (parts->fraction[i] - '0');
        scale *= 10;
    }
    return digits / scale;
}

/* With the point moved into the exponent, strtod reads the same in every locale. */
static double long_value_of(const numeral *parts)
{
    char plain[2 * MAX_DIGITS];
    snprintf(plain, sizeof plain, "%.*s%.*se%d", parts->whole_digits, parts->whole,
             parts->fraction_digits, parts->fraction, parts->exponent - parts->fraction_digits);
    return strtod(plain, NULL);
}

static double value_of(const numeral *parts)
{
    const bool is_short =
        parts->exponent == 0 && parts->whole_digits + parts->fraction_digits <= DBL_DIG;
    const double size = is_short ? short_value_of(parts) : long_value_of(parts);
    return parts->negative && size > 0 ? -size : size;
}

static bool may_group(const numeral *parts, char point)
{
    return parts->point == point && parts->fraction_digits == 3 && parts->whole_digits >= 1 &&
           parts->whole_digits <= 3 && parts->whole[0] != '0';
}

static bool starts_group(const char *text)
{
    if (bw_starts_with(text, "\u2019"))
        return bw_is_digit(text[strlen("\u2019")]);
    return *text && strchr(".,' _", *text) && bw_is_digit(text[1]);
}

bool bw_number_scan(const char *text, double *out, const char **rest, bw_error *err)
{
    const numeral parts = split(text + strspn(text, " \t"));
    const int digits = parts.whole_digits + parts.fraction_digits;
    if (digits == 0 || bw_starts_with(parts.whole, "0x"))
        return BW_FAIL(err, "\"%.60s\" is not a number", text);
    if (digits > MAX_DIGITS)
        return BW_FAIL(err, "\"%.20s...\" has more than %d digits", text, MAX_DIGITS);
    if (starts_group(parts.end))
        return BW_FAIL(err, "\"%.60s\" is not one plain number; do not group its digits", text);
    if (may_group(&parts, ','))
        return BW_FAIL(err, "the comma in \"%.60s\" could mean two things; write %s%.*s%.3s or %s",
                       text, parts.negative ? "-" : "", parts.whole_digits, parts.whole,
                       parts.fraction, bw_number(value_of(&parts)).chars);
    *out = value_of(&parts);
    *rest = parts.end + strspn(parts.end, " \t");
    return isfinite(*out) || BW_FAIL(err, "\"%.60s\" is too large a number", text);
}

bool bw_number_read(const char *text, double *out, bw_error *err)
{
    const char *rest;
    return bw_number_scan(text, out, &rest, err) &&
           (!*rest || BW_FAIL(err, "\"%.60s\" is not a plain number", text));
}

bool bw_point_may_group(const char *text)
{
    const numeral parts = split(text + strspn(text, " \t"));
    return may_group(&parts, '.');
}

/* Whatever printf put between the whole part and the fraction is the locale's point. */
static bw_number_text with_plain_point(bw_number_text number)
{
    char *point = number.chars + strspn(number.chars, "-" DIGITS);
    const char *fraction = point + strcspn(point, DIGITS);
    if (*fraction && *point != 'e') {
        memmove(point + 1, fraction, strlen(fraction) + 1);
        *point = '.';
    }
    return number;
}

bw_number_text bw_number(double value)
{
    bw_number_text number;
    snprintf(number.chars, sizeof number.chars, "%.12g", value);
    return with_plain_point(number);
}

bw_number_text bw_number_fixed(double value, int decimals)
{
    bw_number_text number;
    const int length = snprintf(number.chars, sizeof number.chars, "%.*f", decimals, value);
    return length < (int)sizeof number.chars ? with_plain_point(number) : bw_number(value);
}
