#include "game/explosion.h"

#include <assert.h>

void bw_explosion_start(bw_game *game, const bw_player *owner, const bw_item *item, int32_t wait_ms)
{
    assert(game->explosion_count < game->explosion_capacity);
    game->explosions[game->explosion_count++] = (bw_explosion){ .item = *item,
                                                                .owner = owner->seat,
                                                                .starts_ms = bw_now(game) + wait_ms,
                                                                .origin = owner->self.body.origin };
}
