#include "world/map/fog.h"

#include <string.h>

#include "base/text.h"
#include "world/map/lexer.h"
#include "world/map/map_parts.h"

const char *bw_fog_missing_shader(const bw_map *map)
{
    for (int32_t i = 0; i < map->geometry.fogs.count; i++)
        if (map->geometry.fogs.items[i].shader)
            return map->geometry.fogs.items[i].shader;
    return NULL;
}

static bool token_is(bw_token token, const char *word)
{
    if (token.kind != BW_TOKEN_WORD || token.length != strlen(word))
        return false;
    for (size_t i = 0; i < token.length; i++)
        if (bw_lower(token.text[i]) != bw_lower(word[i]))
            return false;
    return true;
}

/* What follows `fogparms` is a colour in brackets, and then the depth. */
static float read_depth(bw_lexer in)
{
    bw_token token = bw_next_token(&in);
    while (token.kind == BW_TOKEN_WORD && !memchr(token.text, ')', token.length))
        token = bw_next_token(&in);
    if (token.kind != BW_TOKEN_WORD)
        return 0;
    token = bw_next_token(&in);
    char digits[32] = "";
    if (token.kind == BW_TOKEN_WORD && token.length < sizeof digits)
        memcpy(digits, token.text, token.length);
    float depth;
    bw_entity_scan(digits, &depth);
    return depth;
}

/* Reads to the end of a shader whose opening brace has been taken; 0 if it is no fog. */
static float read_shader(bw_lexer *in)
{
    float depth = 0;
    for (int32_t open = 1; open > 0;) {
        const bw_token token = bw_next_token(in);
        if (token.kind == BW_TOKEN_END)
            break;
        open += (token.kind == BW_TOKEN_OPEN) - (token.kind == BW_TOKEN_CLOSE);
        if (token_is(token, "fogparms"))
            depth = read_depth(*in);
    }
    return depth;
}

void bw_fog_read_shaders(bw_map *map, const char *text, size_t size)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark = strlen(byte_order_mark);
    const bool marked = size >= mark && memcmp(text, byte_order_mark, mark) == 0;
    bw_lexer in = { marked ? text + mark : text, text + size };
    bw_token name = { .kind = BW_TOKEN_END };
    for (bw_token token = bw_next_token(&in); token.kind != BW_TOKEN_END;
         name = token, token = bw_next_token(&in)) {
        if (token.kind != BW_TOKEN_OPEN)
            continue;
        const float depth = read_shader(&in);
        for (int32_t i = 0; i < map->geometry.fogs.count; i++) {
            bw_fog *fog = &map->geometry.fogs.items[i];
            if (fog->shader && token_is(name, fog->shader)) {
                fog->shader = NULL;
                fog->opaque_at = depth;
            }
        }
    }
}

/* The share of the line that is inside the fog. */
static float share_within(const bw_geometry *geometry, const bw_fog *fog, bw_vec3 from, bw_vec3 to)
{
    float enters = 0;
    float leaves = 1;
    for (int32_t i = 0; i < fog->plane_count && enters < leaves; i++) {
        const bw_plane plane = geometry->fog_planes.items[fog->first_plane + i];
        const float start = bw_plane_height(plane, from);
        const float end = bw_plane_height(plane, to);
        if (start > 0 && end > 0)
            return 0;
        if (start > 0)
            enters = bw_max(enters, start / (start - end));
        else if (end > 0)
            leaves = bw_min(leaves, start / (start - end));
    }
    return bw_max(leaves - enters, 0);
}

bool bw_fog_hides(const bw_map *map, bw_vec3 eye, bw_vec3 point)
{
    const bw_geometry *geometry = &map->geometry;
    float opacity = 0;
    for (int32_t i = 0; i < geometry->fogs.count; i++) {
        const bw_fog *fog = &geometry->fogs.items[i];
        if (fog->opaque_at > 0)
            opacity += share_within(geometry, fog, eye, point) / fog->opaque_at;
    }
    return opacity > 0 && opacity * bw_distance(eye, point) >= 1;
}
