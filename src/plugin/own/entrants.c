#include "plugin/own/entrants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t seat_of(const bw_entrants *entrants, int32_t slot)
{
    for (int32_t seat = 0; slot != BW_NONE && seat < entrants->count; seat++)
        if (entrants->seats[seat].slot == slot)
            return seat;
    return BW_NONE;
}

static void copy_without_colours(const char *name, char *out)
{
    for (; *name; name++) {
        if (name[0] == '^' && name[1] && name[1] != '^')
            name++;
        else
            *out++ = *name;
    }
    *out = '\0';
}

static int32_t former_seat(const bw_entrants *entrants, const bw_entrant *who)
{
    for (int32_t seat = 0; seat < entrants->count; seat++) {
        const bw_entrant *other = &entrants->seats[seat];
        if (other->slot == BW_NONE && other->is_person == who->is_person &&
            other->team == who->team && strcmp(other->name, who->name) == 0 &&
            strcmp(other->skill, who->skill) == 0)
            return seat;
    }
    return BW_NONE;
}

bool bw_entrants_admit(bw_entrants *entrants, int32_t slot, const bw_client *client,
                       const char *skill)
{
    bw_entrant who = { .is_person = !skill, .team = (bw_team)client->team, .slot = slot };
    _Static_assert(sizeof who.name >= sizeof client->name, "a name must fit");
    copy_without_colours(client->name, who.name);
    snprintf(who.skill, sizeof who.skill, "%s", skill ? skill : "person");
    int32_t seat = seat_of(entrants, slot);
    if (seat == BW_NONE || entrants->seats[seat].team != who.team) {
        bw_entrants_release(entrants, slot);
        seat = former_seat(entrants, &who);
    }
    if (seat == BW_NONE && entrants->count == BW_MAX_PLAYERS)
        return false;
    if (seat == BW_NONE)
        seat = entrants->count++;
    who.played_ms = entrants->seats[seat].played_ms;
    entrants->seats[seat] = who;
    return true;
}

void bw_entrants_release(bw_entrants *entrants, int32_t slot)
{
    const int32_t seat = seat_of(entrants, slot);
    if (seat != BW_NONE)
        entrants->seats[seat].slot = BW_NONE;
}

bool bw_entrants_translate(const bw_entrants *entrants, bw_event *event)
{
    const bw_event by_slot = *event;
    event->time_ms -= entrants->start_ms;
    event->actor = seat_of(entrants, by_slot.actor);
    event->victim = seat_of(entrants, by_slot.victim);
    /* Harm counts for its victim, even if whoever did it has left. */
    if (event->kind == BW_EVENT_DAMAGE || event->kind == BW_EVENT_DEATH)
        return event->victim != BW_NONE;
    return event->actor != BW_NONE || by_slot.actor == BW_NONE;
}

void bw_entrants_watch(bw_entrants *entrants, const bw_level *level, const bw_snapshot *game)
{
    for (int32_t seat = 0; seat < entrants->count; seat++) {
        bw_entrant *who = &entrants->seats[seat];
        bw_player_view *player = &entrants->players[seat];
        if (who->slot == BW_NONE) {
            player->playing = player->alive = false;
        } else {
            *player = game->players[who->slot];
            who->played_ms += BW_TICK_MS;
        }
        player->team = who->team;
    }
    entrants->missiles.count = 0;
    for (int32_t i = 0; i < game->missile_count; i++) {
        BW_PUSH(entrants->missiles, game->missiles[i]);
        entrants->missiles.items[i].owner = seat_of(entrants, game->missiles[i].owner);
    }
    for (int32_t i = 0; game->flags && i < BW_COUNT(entrants->flags); i++) {
        entrants->flags[i] = game->flags[i];
        entrants->flags[i].carrier = seat_of(entrants, game->flags[i].carrier);
    }
    for (int32_t i = 0; i < level->objective_count; i++) {
        entrants->objectives[i] = game->objectives[i];
        entrants->objectives[i].place.carrier =
            seat_of(entrants, game->objectives[i].place.carrier);
    }
    entrants->world = (bw_snapshot){ .time_ms = game->time_ms - entrants->start_ms,
                                     .players = entrants->players,
                                     .player_count = entrants->count,
                                     .missiles = entrants->missiles.items,
                                     .missile_count = entrants->missiles.count,
                                     .stocked = game->stocked,
                                     .drops = game->drops,
                                     .drop_count = game->drop_count,
                                     .movers = game->movers,
                                     .flags = game->flags ? entrants->flags : NULL,
                                     .round = game->round,
                                     .objectives = entrants->objectives,
                                     .cubes = game->cubes,
                                     .cube_count = game->cube_count };
}

void bw_entrants_free(bw_entrants *entrants)
{
    free(entrants->missiles.items);
}
