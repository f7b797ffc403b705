#include "world/map/entity.h"

#include <string.h>

#include "base/text.h"
#include "world/map/lexer.h"

/** Large enough for any coordinate, and small enough that seconds fit a count of milliseconds. */
static const double largest_number = 1e6;
enum { LARGEST_EXPONENT = 300 };

static bool read_entity(bw_lexer *in, bw_pool *pool, bw_entities *out, bw_error *err)
{
    bw_pair pairs[BW_MAX_ENTITY_KEYS];
    int32_t count = 0;
    for (bw_token key = bw_next_token(in); key.kind != BW_TOKEN_CLOSE; key = bw_next_token(in)) {
        const bw_token value = bw_next_token(in);
        if (key.kind != BW_TOKEN_WORD || value.kind != BW_TOKEN_WORD)
            return BW_FAIL(err, "entity %d breaks off before its closing brace", out->count);
        if (count == BW_MAX_ENTITY_KEYS)
            return BW_FAIL(err, "entity %d has more than %d keys", out->count, BW_MAX_ENTITY_KEYS);
        pairs[count].key = bw_pool_substring(pool, key.text, key.length);
        pairs[count++].value = bw_pool_substring(pool, value.text, value.length);
    }
    BW_PUSH(*out, (bw_entity){ bw_pool_copy(pool, pairs, (size_t)count, sizeof *pairs), count });
    return true;
}

bool bw_entities_parse(const char *text, size_t size, bw_pool *pool, bw_entities *out,
                       bw_error *err)
{
    bw_lexer in = { text, text + strnlen(text, size) };
    for (bw_token first = bw_next_token(&in); first.kind != BW_TOKEN_END;
         first = bw_next_token(&in)) {
        if (first.kind != BW_TOKEN_OPEN)
            return BW_FAIL(err, "entity %d does not begin with a brace", out->count);
        if (out->count == BW_MAX_ENTITIES)
            return BW_FAIL(err, "it has more than %d entities", BW_MAX_ENTITIES);
        if (!read_entity(&in, pool, out, err))
            return false;
    }
    return out->count > 0 || BW_FAIL(err, "it has no entities");
}

/* When one of these is repeated the game keeps the last value; of any other key, the first. */
static bool last_value_wins(const char *key)
{
    static const char *const common[] = { "classname", "origin", "model",      "spawnflags",
                                          "target",    "team",   "targetname", "angle",
                                          "angles",    "count",  "health" };
    for (int i = 0; i < BW_COUNT(common); i++)
        if (strcmp(key, common[i]) == 0)
            return true;
    return false;
}

const char *bw_entity_text(const bw_entity *entity, const char *key)
{
    const char *value = NULL;
    for (int32_t i = 0; i < entity->pair_count; i++)
        if (bw_compare_folded(entity->pairs[i].key, key) == 0 && (!value || last_value_wins(key)))
            value = entity->pairs[i].value;
    return value;
}

static const char *scan_sign(const char *text, int *sign)
{
    *sign = *text == '-' ? -1 : 1;
    return *text == '-' || *text == '+' ? text + 1 : text;
}

static const char *scan_exponent(const char *text, int *exponent)
{
    int sign = 1;
    const char *at = bw_lower(*text) == 'e' ? scan_sign(text + 1, &sign) : text;
    if (at == text || !bw_is_digit(*at))
        return text;
    int size = 0;
    for (; bw_is_digit(*at); at++)
        size = bw_imin(size * 10 + (*at - '0'), LARGEST_EXPONENT);
    *exponent += sign * size;
    return at;
}

static double times_power_of_ten(double value, int exponent)
{
    double power = 1;
    for (int i = bw_imin(exponent < 0 ? -exponent : exponent, LARGEST_EXPONENT); i > 0; i--)
        power *= 10;
    return exponent < 0 ? value / power : value * power;
}

const char *bw_entity_scan(const char *text, float *value)
{
    const char *at = text;
    while (*at && bw_is_blank(*at))
        at++;
    int sign;
    at = scan_sign(at, &sign);
    double digits = 0;
    int exponent = 0;
    bool any = false;
    for (bool fraction = false; bw_is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        digits = digits * 10 + (*at - '0');
        exponent -= fraction ? 1 : 0;
        any = true;
    }
    at = any ? scan_exponent(at, &exponent) : text;
    const double size = times_power_of_ten(digits, exponent);
    *value = (float)(sign * (size < largest_number ? size : largest_number));
    return at;
}

float bw_entity_number(const bw_entity *entity, const char *key, float missing)
{
    const char *text = bw_entity_text(entity, key);
    float value = missing;
    if (text)
        bw_entity_scan(text, &value);
    return value;
}

bw_vec3 bw_entity_vector(const bw_entity *entity, const char *key)
{
    const char *text = bw_entity_text(entity, key);
    bw_vec3 value = { 0 };
    if (text)
        bw_entity_scan(bw_entity_scan(bw_entity_scan(text, &value.x), &value.y), &value.z);
    return value;
}
