/* The characters, in the files from which the client's menus take their list of bots. */
#include <string.h>

#include "cli/play/play.h"

/** The client ignores a file of 8,192 bytes or more. */
enum { FULL_BYTES = 7900 };

/* A menu sends the name to the console without quotes, so it is the file's, which is one word. */
static void describe(const bw_character *character, bw_text *out)
{
    const char initial = character->id[0];
    bw_text_format(out, "{\nname %c%s\nmodel \"%s\"\n}\n",
                   initial >= 'a' ? initial - 'a' + 'A' : initial, character->id + 1,
                   *character->model ? character->model : "sarge");
}

bool bw_bot_list_write(const bw_tables *tables, const char *game_folder, bw_error *err)
{
    bw_pool pool = { 0 };
    const char *folder = bw_pool_format(&pool, "%s/scripts", game_folder);
    bool done = tables->character_count == 0 || bw_folder_make(folder, err);
    for (int32_t next = 0, part = 1; done && next < tables->character_count; part++) {
        bw_text text = { 0 };
        while (next < tables->character_count && text.length < FULL_BYTES)
            describe(&tables->characters[next++], &text);
        done = bw_file_write(bw_pool_format(&pool, "%s/" BW_BOT_LIST_STEM "%d.bot", folder, part),
                             text.chars, (size_t)text.length, err);
        bw_text_free(&text);
    }
    bw_pool_free(&pool);
    return done;
}
