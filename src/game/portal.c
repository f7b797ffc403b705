#include "game/portal.h"

#include "game/damage.h"
#include "game/teleport.h"

bool bw_game_portal_end(const bw_game *game, int32_t seat, bw_portal_end end, bw_vec3 *origin)
{
    const bw_portal *portal = &game->portals[seat];
    *origin = portal->ends[end].origin;
    return bw_now(game) < portal->closes_ms && portal->ends[end].health > 0;
}

static bool may_be_any(const bw_game *game)
{
    return bw_now(game) < game->portals_close_ms;
}

bool bw_portal_place(bw_game *game, bw_player *player, const bw_item *item)
{
    bw_portal *portal = &game->portals[player->seat];
    const bool is_entrance = player->has_exit && bw_now(game) < portal->closes_ms;
    if (!is_entrance)
        *portal = (bw_portal){ .facing = { .yaw = player->self.view.yaw },
                               .closes_ms = bw_after(bw_now(game), item->portal.life_ms) };
    const bw_portal_end end = is_entrance ? BW_PORTAL_ENTRANCE : BW_PORTAL_EXIT;
    portal->ends[end].origin = player->self.body.origin;
    portal->ends[end].health = item->portal.health;
    portal->opens_ms = bw_now(game) + item->portal.delay_ms;
    game->portals_close_ms = bw_imax(game->portals_close_ms, portal->closes_ms);
    player->has_exit = !is_entrance;
    return is_entrance;
}

static void enter(bw_game *game, bw_player *player, int32_t seat)
{
    bw_pose exit = { .facing = game->portals[seat].facing };
    BW_MODE_HOOK(let_go, game, player, false);
    if (bw_game_portal_end(game, seat, BW_PORTAL_EXIT, &exit.origin))
        bw_teleport_player(game, player, exit);
    else
        bw_damage_player(
            game, player,
            &(bw_damage){ .cause = BW_CAUSE_PIT, .attacker = BW_NONE, .lethal = true });
}

static bool touches(const bw_game *game, const bw_player *player, bw_vec3 end)
{
    return bw_boxes_meet(bw_bounds_of(game, player), bw_box_at(bw_item_box(), end));
}

void bw_portals_touch(bw_game *game, bw_player *player)
{
    for (int32_t seat = 0; may_be_any(game) && seat < game->seat_count; seat++) {
        const bw_portal *portal = &game->portals[seat];
        bw_vec3 entrance;
        /* Two ends in one place would hold a player there for good. */
        if (bw_game_portal_end(game, seat, BW_PORTAL_ENTRANCE, &entrance) &&
            bw_now(game) >= portal->opens_ms && touches(game, player, entrance) &&
            !touches(game, player, portal->ends[BW_PORTAL_EXIT].origin)) {
            enter(game, player, seat);
            return;
        }
    }
}

void bw_portals_shoot(bw_game *game, const bw_shot *shot, bw_vec3 aim)
{
    const bw_weapon *weapon = &game->tables->weapons[shot->weapon];
    for (int32_t i = 0; may_be_any(game) && i < BW_PORTAL_ENDS * game->seat_count; i++) {
        const int32_t seat = i / BW_PORTAL_ENDS;
        const bw_portal_end end = (bw_portal_end)(i % BW_PORTAL_ENDS);
        bw_vec3 origin;
        if (!bw_game_portal_end(game, seat, end, &origin))
            continue;
        const float along = bw_dot(bw_sub(origin, shot->muzzle), aim);
        const bw_vec3 nearest = bw_advance(shot->muzzle, aim, bw_clamp(along, 0, weapon->range));
        const bw_scene scene = bw_scene_without(game, shot->owner);
        if (bw_box_holds(bw_box_at(bw_item_box(), origin), nearest) &&
            bw_trace_ray(&scene, shot->muzzle, nearest, BW_STOPS_SHOTS).fraction == 1)
            game->portals[seat].ends[end].health -=
                bw_amount((float)weapon->damage * bw_power_at(game, shot, nearest));
    }
}

void bw_portals_splash(bw_game *game, bw_vec3 origin, float radius, float damage)
{
    for (int32_t i = 0; may_be_any(game) && i < BW_PORTAL_ENDS * game->seat_count; i++) {
        const int32_t seat = i / BW_PORTAL_ENDS;
        const bw_portal_end end = (bw_portal_end)(i % BW_PORTAL_ENDS);
        const bw_scene scene = bw_scene_without(game, BW_NONE);
        bw_vec3 centre;
        if (!bw_game_portal_end(game, seat, end, &centre))
            continue;
        const float distance =
            bw_distance(origin, bw_box_nearest(bw_box_at(bw_item_box(), centre), origin));
        if (distance < radius && bw_line_is_clear(&scene, origin, centre))
            game->portals[seat].ends[end].health -= bw_amount(damage * (1 - distance / radius));
    }
}
