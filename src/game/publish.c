#include "game/publish.h"

static void show_player(const bw_game *game, const bw_player *player, bw_player_view *seen)
{
    const bw_self *self = &player->self;
    if (!bw_is_playing(player)) {
        *seen = (bw_player_view){ .weapon = BW_NONE };
        return;
    }
    if (!seen->playing || bw_distance_squared(seen->origin, self->body.origin) > 0)
        seen->cluster = bw_map_cluster(game->level->map, self->body.origin);
    seen->playing = true;
    seen->team = player->team;
    seen->alive = self->alive;
    seen->crouched = self->body.crouched;
    seen->grounded = self->body.ground != BW_NONE;
    seen->firing = player->firing;
    seen->origin = self->body.origin;
    seen->velocity = self->body.velocity;
    seen->view = self->view;
    seen->weapon = self->weapon;
    seen->eliminated = bw_is_eliminated(game, player);
    seen->score = player->score;
    seen->cubes = player->cubes;
    seen->hidden.health = self->inventory.health;
    seen->hidden.armour = self->inventory.armour;
    seen->shielded = bw_is_shielded(game, player);
    seen->powerups = 0;
    for (uint32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++)
        if (bw_has_powerup(game, player, (bw_powerup)powerup))
            seen->powerups |= 1U << powerup;
}

void bw_publish(bw_game *game)
{
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        show_player(game, &game->players[seat], &game->views[seat]);
}
