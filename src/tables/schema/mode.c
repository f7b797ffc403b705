#include "tables/schema/mode.h"

#include <assert.h>

#include "base/text.h"
#include "tables/schema/name.h"

#define ROW(word, rules, goals, ...) { .name = (word), __VA_ARGS__ },
#define WORD(word, ...) (word),

const bw_mode bw_modes[] = { BW_MODES(ROW) };
const char *const bw_mode_words[] = { BW_MODES(WORD) NULL };

/* The game's single-player type is a free-for-all with a ladder of maps round it. */
const bw_mode *bw_mode_read(const char *name, bw_error *err)
{
    for (int32_t i = 0; i < BW_MODE_COUNT; i++)
        if (bw_compare_folded(name, bw_modes[i].name) == 0 ||
            (bw_modes[i].alias && bw_compare_folded(name, bw_modes[i].alias) == 0))
            return &bw_modes[i];
    int32_t index = 0;
    return bw_word_read(name, bw_mode_words, &index, err) ? &bw_modes[index] : NULL;
}

const bw_mode *bw_mode_named(const char *name)
{
    bw_error err;
    const bw_mode *mode = bw_mode_read(name, &err);
    assert(mode);
    return mode;
}

const bw_mode *bw_mode_of_game_type(int32_t type)
{
    for (int32_t i = 0; i < BW_MODE_COUNT; i++)
        if (bw_modes[i].game_type == (type == BW_SINGLE_PLAYER ? 0 : type))
            return &bw_modes[i];
    return NULL;
}

const bw_mode *bw_duel_mode(void)
{
    const bw_mode *mode = bw_modes;
    while (!mode->is_duel)
        mode++;
    return mode;
}

bool bw_mode_needs(const bw_mode *mode, const char *classname)
{
    for (int32_t i = 0; i < BW_MAX_NEEDS && mode->needs[i].classname; i++)
        if (bw_compare_folded(mode->needs[i].classname, classname) == 0)
            return true;
    return false;
}
