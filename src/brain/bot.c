#include "brain/bot.h"

#include <stdlib.h>

#include "base/memory.h"

struct bw_bot {
    bw_bot_def def;
};

bw_bot *bw_bot_create(const bw_bot_def *def)
{
    bw_bot *bot = BW_NEW(bw_bot, 1);
    bot->def = *def;
    return bot;
}

void bw_bot_destroy(bw_bot *bot)
{
    free(bot);
}

void bw_bot_retable(bw_bot *bot, const bw_tables *tables, const bw_skill *skill, const bw_nav *nav)
{
    bot->def = (bw_bot_def){ tables, bot->def.level, nav, *skill, bot->def.seed };
}

bw_command bw_bot_think(bw_bot *bot, const bw_frame *frame)
{
    (void)bot;
    return (bw_command){ { .view = frame->self->view }, !frame->self->alive, BW_NONE };
}
