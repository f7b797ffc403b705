#include "tables/game_text.h"

#include <stdio.h>
#include <string.h>

#include "base/unicode.h"

bool bw_is_info_safe(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || strchr("\\\";\x7f", *text))
            return false;
    return true;
}

void bw_text_for_game(const char *text, char *out, size_t size)
{
    /* The engine turns a % into a full stop. */
    static const char unsafe[] = "\\\";%", stand_ins[] = "/', ";
    size_t length = 0;
    while (*text && length + 1 < size) {
        const char letter = bw_nearest_ascii(bw_utf8_next(&text));
        const char *found = letter ? strchr(unsafe, letter) : NULL;
        if (letter)
            out[length++] = (char)(found ? stand_ins[found - unsafe] : letter);
    }
    out[length] = '\0';
}

bool bw_model_check(const char *model, bw_error *err)
{
    if (*model && strlen(model) <= BW_LONGEST_WORD && bw_is_info_safe(model) &&
        !strstr(model, ".."))
        return true;
    return BW_FAIL(err, "write a model as NAME or NAME/SKIN, in at most %d characters",
                   BW_LONGEST_WORD);
}

static bool is_colour_code(const char *text)
{
    return text[0] == '^' && text[1] > '\0' && text[1] <= '~' && text[1] != '^';
}

/** Steps to the next character that takes up ink. */
static const char *visible(const char *name)
{
    while (*name == ' ' || is_colour_code(name))
        name += *name == ' ' ? 1 : 2;
    return name;
}

/** The end of the name in the text, if the text starts with it; otherwise NULL. */
static const char *skip_name(const char *text, const char *name)
{
    for (name = visible(name); *name; name = visible(name + 1)) {
        text = visible(text);
        if (bw_lower(*text++) != bw_lower(*name))
            return NULL;
    }
    return text;
}

bool bw_player_names_match(const char *a, const char *b)
{
    const char *rest = skip_name(a, b);
    return rest && !*visible(rest);
}

static bool is_in_word(char letter)
{
    return bw_is_digit(letter) || (bw_lower(letter) >= 'a' && bw_lower(letter) <= 'z');
}

bool bw_message_names(const char *message, const char *name)
{
    bool starts_word = true;
    for (const char *at = message; *at; at += is_colour_code(at) ? 2 : 1) {
        const char *rest = starts_word ? skip_name(at, name) : NULL;
        if (rest && !is_in_word(*rest))
            return true;
        starts_word = is_colour_code(at) ? starts_word : !is_in_word(*at);
    }
    return false;
}

bool bw_player_name_check(const char *name, bw_error *err)
{
    if (strlen(name) > BW_LONGEST_PLAYER_NAME)
        return BW_FAIL(err, "a name can have at most %d characters", BW_LONGEST_PLAYER_NAME);
    bool is_plain = bw_is_info_safe(name) && !strchr(name, '%');
    for (const char *at = name; *at; at++)
        is_plain = is_plain && (unsigned char)*at <= '~';
    if (!is_plain)
        return BW_FAIL(err, "the game allows only plain ASCII in a name, and none of \\ \" ; %%");
    if (!*visible(name))
        return BW_FAIL(err, "a name needs something visible in it");
    if (!name[strspn(name, "0123456789")] || bw_player_names_match(name, "all"))
        return BW_FAIL(err, "a name cannot be a number or \"all\", which bw_kick would misread");
    return true;
}

void bw_strip_colours(char *text)
{
    char *end = text;
    while (*text) {
        if (is_colour_code(text))
            text += 2;
        else
            *end++ = *text++;
    }
    *end = '\0';
}

const char *bw_character_title(const bw_character *character, bw_pool *pool)
{
    const bool has_own = *visible(character->name) != '\0';
    char *title = bw_pool_string(pool, has_own ? character->name : character->id);
    bw_strip_colours(title);
    for (char *at = title; !has_own && *at; at++) {
        if (*at == '_')
            *at = ' ';
        else if (*at >= 'a' && (at == title || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
    return title;
}

bw_player_name bw_character_name(const bw_character *character)
{
    bw_player_name name = { "" };
    bw_error unheard;
    bw_text_for_game(character->name, name.chars, sizeof name.chars);
    if (name.chars[strspn(name.chars, "? ")] && bw_player_name_check(name.chars, &unheard))
        return name;
    bw_pool pool = { 0 };
    const bw_character nameless = { .id = character->id, .name = "" };
    bw_text_for_game(bw_character_title(&nameless, &pool), name.chars, sizeof name.chars);
    bw_pool_free(&pool);
    return bw_player_name_check(name.chars, &unheard) ? name : (bw_player_name){ "" };
}

bw_player_name bw_namesake(const char *name, uint8_t number)
{
    bw_player_name numbered;
    snprintf(numbered.chars, sizeof numbered.chars, "%.*s%d", BW_LONGEST_PLAYER_NAME - 3, name,
             number);
    return numbered;
}
