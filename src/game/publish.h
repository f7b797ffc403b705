/* What every player may be shown of the others. */
#ifndef BW_GAME_PUBLISH_H
#define BW_GAME_PUBLISH_H

#include "game/state.h"

void bw_publish(bw_game *game);

#endif
