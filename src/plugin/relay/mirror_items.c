/* Items. The map says where they may be; the game says which are there, and what they are. */
#include "base/text.h"
#include "plugin/relay/mirror_state.h"

/** Flags and objectives are followed elsewhere, and a gift is never in the world. */
static bool is_fixed(const bw_mirror *mirror, int32_t spot)
{
    const bw_flag *flags = mirror->world.flags;
    for (int32_t i = 0; i < mirror->level->objective_count; i++)
        if (mirror->level->objectives[i].spot == spot)
            return true;
    return mirror->level->spots[spot].gift ||
           (flags && (spot == flags[0].spot || spot == flags[1].spot));
}

void bw_mirror_name_spots(bw_mirror *mirror)
{
    mirror->shown = *mirror->level;
    mirror->shown.spots = mirror->shown_spots;
    for (int32_t i = 0; i < mirror->level->spot_count; i++) {
        const int32_t number = mirror->spot_items[i];
        mirror->shown_spots[i] = mirror->level->spots[i];
        if (!is_fixed(mirror, i))
            mirror->shown_spots[i].classname = number ? mirror->game->items[number] : "";
    }
}

static void set_item(bw_mirror *mirror, int32_t spot, int32_t number)
{
    mirror->has_new_items |= mirror->spot_items[spot] != number;
    mirror->spot_items[spot] = number;
}

/* The game and the level set out the same entities, though a cvar may have changed their class. */
static int32_t claim_spot(bw_mirror *mirror, const bw_engine_entity *entity)
{
    const bool rides = entity->ground >= BW_MAX_PLAYERS && entity->ground < BW_ENGINE_WORLD;
    int32_t best = BW_NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < mirror->level->spot_count; i++) {
        const bw_spot *spot = &mirror->level->spots[i];
        const bool is_same =
            bw_compare_folded(spot->classname, mirror->game->items[entity->model]) == 0;
        /* Items that take turns may share one place. */
        const float distance =
            bw_distance(spot->origin, entity->present_origin) + (is_same ? 0 : 1);
        const bool near = (spot->carrier != BW_NONE && (is_same || rides)) ||
                          distance < mirror->tables->rules.pickups.reach;
        if (!mirror->claimed[i] && near && distance < least &&
            (spot->gift ? !entity->linked : !is_fixed(mirror, i))) {
            least = distance;
            best = i;
        }
    }
    if (best != BW_NONE)
        mirror->claimed[best] = true;
    return best;
}

/* The game's own pickup events can be overwritten within a frame; an item going never is. */
static int32_t taker_at(const bw_mirror *mirror, bw_vec3 origin)
{
    int32_t best = BW_NONE;
    float least = 3 * mirror->tables->rules.pickups.reach;
    for (int32_t seat = 0; seat < mirror->world.player_count; seat++) {
        const float distance = bw_distance(mirror->players[seat].origin, origin);
        if (mirror->players[seat].playing && distance < least) {
            least = distance;
            best = seat;
        }
    }
    return best;
}

static bool note_pickup(bw_mirror *mirror, int32_t spot, bw_vec3 origin)
{
    const int32_t seat = taker_at(mirror, origin);
    if (seat == BW_NONE)
        return false;
    bw_mirror_sound(mirror, BW_SOUND_PICKUP, seat, spot, mirror->players[seat].origin);
    mirror->seats[seat].pickups++;
    mirror->seats[seat].spot = spot;
    return true;
}

/** It comes back when its holder dies, which says nothing of the tables. */
static bool is_rune(const bw_mirror *mirror, int32_t number)
{
    return mirror->items[number] != BW_NONE &&
           mirror->tables->items[mirror->items[number]].kind == BW_ITEM_RUNE;
}

static void show_placed_item(bw_mirror *mirror, const bw_engine_entity *entity, int32_t spot,
                             bool fresh)
{
    const bool there = bw_engine_can_be_taken(entity);
    /* One that has been taken is hidden too, but stays linked and cannot be touched. */
    const bool is_withheld = (entity->server_flags & BW_SERVER_HIDDEN) &&
                             (entity->linked ? entity->contents & BW_ENGINE_TOUCHABLE : fresh);
    if (is_withheld || there || fresh)
        set_item(mirror, spot, is_withheld ? 0 : entity->model);
    const bool changed = there != mirror->stocked[spot] && !fresh;
    mirror->stocked[spot] = there;
    if (changed && !there && !is_withheld) {
        const bool seen = note_pickup(mirror, spot, entity->present_origin);
        mirror->taken_ms[spot] = seen ? mirror->world.time_ms : BW_NONE;
    } else if (changed && there) {
        const bw_spot *row = &mirror->level->spots[spot];
        bw_mirror_sound(mirror, BW_SOUND_RESPAWN, BW_NONE, spot, entity->present_origin);
        if (mirror->taken_ms[spot] != BW_NONE && row->wait_ms == 0 && row->random_ms == 0 &&
            row->group == BW_NONE && !is_rune(mirror, entity->model))
            bw_audit_respawn(&mirror->audit, entity->model, mirror->items[entity->model],
                             mirror->world.time_ms - mirror->taken_ms[spot]);
    }
}

void bw_mirror_show_item(bw_mirror *mirror, const bw_engine_entity *entity, bw_entity_note *note,
                         bool fresh)
{
    if (entity->model <= 0 || entity->model >= BW_GAME_ITEMS ||
        bw_mirror_show_flag(mirror, entity) || bw_mirror_show_objective_item(mirror, entity))
        return;
    if (fresh) {
        note->id = 0;
        note->spot = entity->second_model != 0 ? BW_NONE : claim_spot(mirror, entity);
    }
    /* What lies where the map has no item, such as a mod's own, is as good as dropped. */
    if (note->spot != BW_NONE) {
        show_placed_item(mirror, entity, note->spot, fresh);
    } else if (bw_engine_can_be_taken(entity)) {
        note->id = note->id ? note->id : ++mirror->next_id;
        if (mirror->items[entity->model] != BW_NONE)
            mirror->drops[mirror->world.drop_count++] =
                (bw_drop){ note->id, mirror->items[entity->model], entity->present_origin };
    } else if (note->id != 0) {
        note_pickup(mirror, BW_NONE, entity->present_origin);
        note->id = 0;
    }
}

void bw_mirror_lose_item(bw_mirror *mirror, bw_entity_note *note)
{
    if (note->spot == BW_NONE)
        return;
    set_item(mirror, note->spot, 0);
    mirror->stocked[note->spot] = mirror->claimed[note->spot] = false;
    note->spot = BW_NONE;
}
