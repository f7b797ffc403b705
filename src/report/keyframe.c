#include "report/keyframe.h"

#include <stdlib.h>

#include "base/json.h"

enum { SPOTS_A_NUMBER = 16 };
/* A player's state. */
enum { ALIVE = 1, POWERED = 2, AWAY = 4, ELIMINATED = 8 };

static void put(bw_numbers *part, int32_t number)
{
    BW_PUSH(*part, number);
}

static void put_point(bw_numbers *part, bw_vec3 point)
{
    put(part, bw_round(point.x));
    put(part, bw_round(point.y));
    put(part, bw_round(point.z));
}

/* The tally's rows go by name and are never taken away, which is what a legend needs. */
static int32_t listed(const bw_match_view *match, int32_t weapon)
{
    return weapon == BW_NONE ? BW_NONE : match->tally->weapon_rows[weapon];
}

void bw_recorder_event(bw_recorder *recorder, const bw_event *event)
{
    if (event->kind == BW_EVENT_TRACER || event->kind == BW_EVENT_BURST ||
        event->kind == BW_EVENT_DEATH)
        BW_PUSH(recorder->events, *event);
}

static void put_event(bw_keyframe *keyframe, const bw_match_view *match, const bw_event *event)
{
    bw_numbers *tracers = &keyframe->parts[BW_KEYFRAME_TRACERS];
    bw_numbers *bursts = &keyframe->parts[BW_KEYFRAME_BURSTS];
    bw_numbers *deaths = &keyframe->parts[BW_KEYFRAME_DEATHS];
    const int32_t weapon = listed(match, event->weapon);
    if (event->kind == BW_EVENT_DEATH) {
        put(deaths, event->victim);
        put(deaths, event->actor);
        put(deaths, weapon);
        put(deaths, (int32_t)event->cause);
        put_point(deaths, event->origin);
    } else if (event->kind == BW_EVENT_BURST) {
        put(bursts, weapon);
        put_point(bursts, event->origin);
    } else if (event->kind == BW_EVENT_TRACER) {
        put(tracers, event->actor);
        put(tracers, bw_round(event->origin.x));
        put(tracers, bw_round(event->origin.y));
    }
}

void bw_recorder_tick(bw_recorder *recorder, const bw_match_view *match)
{
    for (int32_t part = 0; recorder->is_captured && part < BW_KEYFRAME_PARTS; part++)
        recorder->keyframe.parts[part].count = 0;
    recorder->is_captured = false;
    for (int32_t i = 0; i < recorder->events.count; i++)
        put_event(&recorder->keyframe, match, &recorder->events.items[i]);
    recorder->events.count = 0;
}

static void put_player(bw_numbers *part, const bw_match_view *match, const bw_player_view *player)
{
    put_point(part, player->origin);
    put(part, bw_round(player->view.yaw));
    put(part, bw_imax(player->hidden.health, 0));
    put(part, player->hidden.armour);
    put(part, listed(match, player->weapon));
    put(part, player->score);
    put(part, (player->alive ? ALIVE : 0) | (player->powerups ? POWERED : 0) |
                  (player->playing ? 0 : AWAY) | (player->eliminated ? ELIMINATED : 0));
}

static void put_stock(bw_numbers *part, const bool *stocked, int32_t count)
{
    for (int32_t spot = 0; spot < count; spot++) {
        if (spot % SPOTS_A_NUMBER == 0)
            put(part, 0);
        part->items[part->count - 1] |= stocked[spot] << spot % SPOTS_A_NUMBER;
    }
}

static void put_objective(bw_numbers *part, bw_objective_role role, const bw_objective_view *seen)
{
    put(part, (int32_t)role);
    put(part, (int32_t)seen->owner);
    put(part, seen->place.carrier);
    put(part, seen->is_away ? -1 : bw_round(100 * seen->health));
    put_point(part, seen->place.origin);
}

static void put_cube(bw_numbers *part, bw_team team, int32_t carrier, bw_vec3 origin)
{
    put_objective(
        part, BW_OBJECTIVE_NONE,
        &(bw_objective_view){ .owner = team, .place = { .carrier = carrier, .origin = origin } });
}

static void put_objectives(bw_numbers *part, const bw_level *level, const bw_snapshot *world)
{
    for (int32_t i = 0; i < level->objective_count; i++)
        put_objective(part, level->objectives[i].role, &world->objectives[i]);
    for (int32_t i = 0; i < world->cube_count; i++)
        put_cube(part, world->cubes[i].team, BW_NONE, world->cubes[i].origin);
    for (int32_t seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].cubes > 0)
            put_cube(part, bw_other_team(world->players[seat].team), seat,
                     world->players[seat].origin);
}

static void put_portals(bw_numbers *part, const bw_game *game)
{
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++) {
        for (bw_portal_end end = 0; end < BW_PORTAL_ENDS; end++) {
            bw_vec3 origin;
            if (!bw_game_portal_end(game, seat, end, &origin))
                continue;
            put(part, end == BW_PORTAL_ENTRANCE);
            put_point(part, origin);
        }
    }
}

const bw_keyframe *bw_recorder_capture(bw_recorder *recorder, const bw_match_view *match)
{
    bw_recorder_tick(recorder, match);
    recorder->is_captured = true;
    const bw_snapshot *world = match->world;
    const bw_level *level = match->level;
    bw_numbers *parts = recorder->keyframe.parts;
    put(&parts[BW_KEYFRAME_CLOCK], world->time_ms);
    for (bw_team team = BW_TEAM_RED; team <= BW_TEAM_BLUE; team++)
        put(&parts[BW_KEYFRAME_CLOCK], match->team_scores[team]);
    /* Until the next countdown, the round that has ended is the one on show. */
    put(&parts[BW_KEYFRAME_CLOCK],
        world->round.phase == BW_ROUND_NONE
            ? 0
            : world->round.number - (world->round.phase == BW_ROUND_OVER));
    for (int32_t seat = 0; seat < world->player_count; seat++)
        put_player(&parts[BW_KEYFRAME_PLAYERS], match, &world->players[seat]);
    put_stock(&parts[BW_KEYFRAME_STOCK], world->stocked, level->spot_count);
    for (int32_t i = 0; i < world->missile_count; i++) {
        const bw_missile *missile = &world->missiles[i];
        put(&parts[BW_KEYFRAME_MISSILES], missile->id);
        put(&parts[BW_KEYFRAME_MISSILES], listed(match, missile->weapon));
        put(&parts[BW_KEYFRAME_MISSILES], missile->owner);
        put_point(&parts[BW_KEYFRAME_MISSILES], missile->flight.origin);
    }
    for (int32_t i = 0; i < world->drop_count; i++)
        put_point(&parts[BW_KEYFRAME_DROPS], world->drops[i].origin);
    for (int32_t i = 0; world->flags && i < 2; i++) {
        put(&parts[BW_KEYFRAME_FLAGS], world->flags[i].carrier);
        put_point(&parts[BW_KEYFRAME_FLAGS], world->flags[i].origin);
    }
    put_objectives(&parts[BW_KEYFRAME_OBJECTIVES], level, world);
    put_portals(&parts[BW_KEYFRAME_PORTALS], match->game);
    return &recorder->keyframe;
}

void bw_recorder_free(bw_recorder *recorder)
{
    for (int32_t part = 0; part < BW_KEYFRAME_PARTS; part++)
        free(recorder->keyframe.parts[part].items);
    free(recorder->events.items);
}

json_t *bw_keyframe_json(const bw_keyframe *keyframe)
{
    json_t *parts = json_array();
    for (int32_t part = 0; part < BW_KEYFRAME_PARTS; part++) {
        json_t *numbers = json_array();
        for (int32_t i = 0; i < keyframe->parts[part].count; i++)
            json_array_append_new(numbers, json_integer(keyframe->parts[part].items[i]));
        json_array_append_new(parts, numbers);
    }
    return parts;
}

json_t *bw_legend_json(const bw_match_view *match)
{
    static const char *const teams[] = { [BW_TEAM_RED] = "red", [BW_TEAM_BLUE] = "blue" };
    const bw_snapshot *world = match->world;
    json_t *players = json_array();
    for (int32_t seat = 0; seat < world->player_count; seat++)
        json_array_append_new(players, json_pack("{s:o, s:o, s:s?}", "name",
                                                 bw_json_printable(match->names[seat]), "skill",
                                                 bw_json_printable(match->skills[seat]), "team",
                                                 teams[world->players[seat].team]));
    const bw_tables *tables = match->tables;
    const bw_tally *tally = match->tally;
    json_t *weapons = json_array();
    for (int32_t row = 0; row < tally->weapons.count; row++) {
        const char *name = tally->weapons.items[row].name;
        const int32_t weapon = bw_tables_weapon(tables, name);
        const float blast = weapon == BW_NONE ? 0 : tables->weapons[weapon].splash_radius;
        json_array_append_new(weapons, json_pack("{s:o, s:i}", "name", bw_json_printable(name),
                                                 "blast", bw_round(blast)));
    }
    json_t *causes = json_array();
    for (int32_t cause = 0; cause < BW_CAUSE_COUNT; cause++)
        json_array_append_new(causes, json_string(bw_cause_name((bw_cause)cause)));
    return json_pack("{s:o, s:o, s:o}", "players", players, "weapons", weapons, "causes", causes);
}
