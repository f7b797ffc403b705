/* Adapting: moving along the levels, toward a share of the kills. It goes only by the deaths that
 * the game announces to everyone. */
#ifndef BW_BRAIN_STYLE_ADAPT_H
#define BW_BRAIN_STYLE_ADAPT_H

#include "brain/bot.h"

typedef struct bw_adaptation {
    bw_skill preset; /**< As it was written. The bot's skill is this, moved to `level`. */
    float level;     /**< At which it plays. */
    float wanted;    /**< Toward which that glides. */
    float step;      /**< How far the next kill or death moves it, at an even share. */
    float surprise;  /**< Of the last one: above 0 for a death. */
    int32_t due_ms;
} bw_adaptation;

/** Takes in the bot's new skill, and moves that to the present level. `level` is one to carry on
 * from, or 0. */
void bw_adapt_bind(bw_bot *bot, float level);
/** One enemy has killed another, and the bot is one of them. */
void bw_adapt_note_kill(bw_bot *bot, int32_t killer);
/** Every frame. True if the bot's skill has changed. */
bool bw_adapt(bw_bot *bot);

#endif
