#include "game/carry.h"

#include "game/body.h"
#include "game/drop.h"

static const float clearance = 0.125F;

static bw_axes axes_of(const bw_solid *solid)
{
    return bw_axes_of((bw_angles){ solid->angles.x, solid->angles.y }, solid->angles.z);
}

/** Where a point fixed to the mover has been taken in this tick. */
static bw_vec3 carried(const bw_game *game, int32_t mover, bw_vec3 point)
{
    const bw_solid *before = &game->movers[mover].before;
    const bw_solid *after = &game->solids[mover];
    if (bw_distance_squared(before->angles, after->angles) <= 0)
        return bw_add(point, bw_sub(after->origin, before->origin));
    const bw_vec3 arm = bw_sub(point, before->origin);
    const bw_axes from = axes_of(before);
    const bw_axes to = axes_of(after);
    point = bw_advance(after->origin, to.forward, bw_dot(arm, from.forward));
    point = bw_advance(point, to.right, bw_dot(arm, from.right));
    return bw_advance(point, to.up, bw_dot(arm, from.up));
}

static bool overlaps(const bw_game *game, int32_t mover, bw_box box)
{
    const bw_solid *solid = &game->solids[mover];
    return bw_boxes_meet(solid->bounds, box) && bw_solid_touches(game->level->map, solid, box);
}

static bool is_involved(const bw_game *game, int32_t mover, const bw_player *player)
{
    const bw_self *self = &player->self;
    return self->alive &&
           (self->body.ground == mover || (overlaps(game, mover, bw_bounds_of(game, player)) &&
                                           !bw_player_fits(game, player, self->body.origin)));
}

/** A rider who cannot follow is left behind, if there is room for that. */
static bool gives_way(bw_game *game, int32_t mover, bw_player *player)
{
    bw_body *body = &player->self.body;
    const bw_box box = bw_player_box(&game->rules->movement, body->crouched);
    bw_vec3 origin = carried(game, mover, body->origin);
    /* Someone flush with the mover may be rounded into it, though nothing else is in the way. */
    const float travel = bw_distance(origin, body->origin);
    if (travel > 0 && overlaps(game, mover, bw_box_at(box, origin)))
        origin = bw_between(body->origin, origin, 1 + clearance / travel);
    if (!bw_player_fits(game, player, origin))
        return bw_player_fits(game, player, body->origin);
    body->origin = origin;
    bw_player_link(game, player);
    return true;
}

int32_t bw_carry_players(bw_game *game, int32_t leader)
{
    struct {
        bw_player *player;
        bw_vec3 origin;
    } moved[BW_MAX_PLAYERS];
    int32_t count = 0;
    int32_t blocker = BW_NONE;
    for (int32_t seat = 0; seat < game->seat_count && blocker == BW_NONE; seat++) {
        bw_player *player = &game->players[seat];
        int32_t part = leader;
        while (part != BW_NONE && !is_involved(game, part, player))
            part = game->movers[part].follower;
        if (part == BW_NONE)
            continue;
        moved[count].player = player;
        moved[count++].origin = player->self.body.origin;
        if (!gives_way(game, part, player))
            blocker = seat;
    }
    for (int32_t i = 0; i < count && blocker != BW_NONE; i++) {
        moved[i].player->self.body.origin = moved[i].origin;
        bw_player_link(game, moved[i].player);
    }
    return blocker;
}

bool bw_carry_item(const bw_game *game, int32_t mover, bw_vec3 *origin, const bw_drop_state *state)
{
    if (state->ground == mover) {
        *origin = carried(game, mover, *origin);
        return true;
    }
    const bw_mover_kind kind = game->level->movers[mover].kind;
    return (kind != BW_MOVER_DOOR && kind != BW_MOVER_LIFT) ||
           !overlaps(game, mover, bw_box_at(bw_item_box(), *origin));
}

void bw_carry_things(bw_game *game, int32_t mover)
{
    for (int32_t i = game->world.drop_count - 1; i >= 0; i--)
        if (!bw_carry_item(game, mover, &game->drops[i].origin, &game->drop_states[i]))
            bw_drop_remove(game, i);
    BW_MODE_HOOK(carry, game, mover);
    for (int32_t i = game->movers[mover].cargo; i != BW_NONE; i = game->spots[i].next_cargo)
        game->spots[i].origin = carried(game, mover, game->spots[i].origin);
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        bw_flight *flight = &game->missiles[i].flight;
        if (game->missile_states[i].stuck_to == mover)
            flight->origin = carried(game, mover, flight->origin);
    }
}
