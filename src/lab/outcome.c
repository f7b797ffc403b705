#include "lab/outcome.h"

#include <stdlib.h>
#include <string.h>

#include "tables/schema/setting.h"

struct bw_scorer {
    const bw_fixture *fixture;
    bw_outcome *outcome;
    int32_t *spot_items;     /**< BW_NONE where there is nothing that bots can reach. */
    int32_t *boost_until_ms; /**< By seat and then item. */
};

bw_outcome bw_outcome_make(const bw_fixture *fixture)
{
    const bw_tables *tables = fixture->tables;
    return (bw_outcome){ .players = BW_NEW(bw_player_counts, fixture->roster.count),
                         .weapons = BW_NEW(bw_weapon_counts, tables->weapon_count),
                         .items = BW_NEW(bw_item_counts, tables->item_count),
                         .weapon_kills =
                             BW_NEW(int64_t, fixture->roster.count * tables->weapon_count),
                         .player_count = fixture->roster.count,
                         .weapon_count = tables->weapon_count,
                         .item_count = tables->item_count };
}

void bw_outcome_free(bw_outcome *outcome)
{
    free(outcome->players);
    free(outcome->weapons);
    free(outcome->items);
    free(outcome->weapon_kills);
    *outcome = (bw_outcome){ 0 };
}

int64_t bw_outcome_weapon_kills(const bw_outcome *outcome)
{
    int64_t kills = 0;
    for (int32_t i = 0; i < outcome->weapon_count; i++)
        kills += outcome->weapons[i].kills;
    return kills;
}

enum { PARTS = 5 };

/** The sizes in bytes of an outcome's runs of int64_t. */
typedef struct layout {
    size_t sizes[PARTS];
} layout;

static layout layout_of(const bw_outcome *outcome)
{
    const size_t players = (size_t)outcome->player_count, weapons = (size_t)outcome->weapon_count;
    return (layout){ { sizeof outcome->match, sizeof *outcome->players * players,
                       sizeof *outcome->weapons * weapons,
                       sizeof *outcome->items * (size_t)outcome->item_count,
                       sizeof *outcome->weapon_kills * players * weapons } };
}

json_t *bw_outcome_counts(const bw_outcome *outcome)
{
    const void *const parts[PARTS] = { &outcome->match, outcome->players, outcome->weapons,
                                       outcome->items, outcome->weapon_kills };
    const layout of = layout_of(outcome);
    json_t *counts = json_array();
    for (int part = 0; part < PARTS; part++) {
        for (size_t at = 0; at < of.sizes[part]; at += sizeof(int64_t)) {
            int64_t count;
            memcpy(&count, (const char *)parts[part] + at, sizeof count);
            json_array_append_new(counts, json_integer(count));
        }
    }
    return counts;
}

bool bw_outcome_fill(const json_t *counts, bw_outcome *out)
{
    void *const parts[PARTS] = { &out->match, out->players, out->weapons, out->items,
                                 out->weapon_kills };
    const layout of = layout_of(out);
    size_t next = 0, total = 0;
    for (int part = 0; part < PARTS; part++)
        total += of.sizes[part] / sizeof(int64_t);
    if (json_array_size(counts) != total)
        return false;
    for (int part = 0; part < PARTS; part++) {
        for (size_t at = 0; at < of.sizes[part]; at += sizeof(int64_t)) {
            const int64_t count = json_integer_value(json_array_get(counts, next++));
            memcpy((char *)parts[part] + at, &count, sizeof count);
        }
    }
    return true;
}

bw_scorer *bw_scorer_create(const bw_fixture *fixture, bw_outcome *outcome)
{
    const bw_level *level = fixture->level;
    bw_scorer *scorer = BW_NEW(bw_scorer, 1);
    *scorer = (bw_scorer){ fixture, outcome, BW_NEW(int32_t, level->spot_count),
                           BW_NEW(int32_t, outcome->player_count * outcome->item_count) };
    for (int32_t i = 0; i < level->spot_count; i++)
        scorer->spot_items[i] = !level->spots[i].gift && bw_nav_reaches_spot(fixture->nav, i)
                                    ? bw_tables_item_for(fixture->tables, level->spots[i].classname)
                                    : BW_NONE;
    return scorer;
}

void bw_scorer_destroy(bw_scorer *scorer)
{
    free(scorer->spot_items);
    free(scorer->boost_until_ms);
    free(scorer);
}

static int32_t *boosts_of(const bw_scorer *scorer, int32_t seat)
{
    return &scorer->boost_until_ms[(ptrdiff_t)seat * scorer->outcome->item_count];
}

static bool has_enemy_near(const bw_snapshot *world, int32_t seat, float distance)
{
    const bw_player_view *own = &world->players[seat];
    for (int32_t i = 0; i < world->player_count; i++) {
        const bw_player_view *other = &world->players[i];
        if (i != seat && other->alive && (own->team == BW_TEAM_NONE || own->team != other->team) &&
            bw_distance_squared(own->origin, other->origin) <= bw_squared(distance))
            return true;
    }
    return false;
}

/* A boost is credited whole when it starts, and end_boosts takes back what was not lived. */
static void count_pickup(bw_scorer *scorer, const bw_snapshot *world, const bw_event *event)
{
    const bw_lab *lab = &scorer->fixture->tables->lab;
    bw_item_counts *item = &scorer->outcome->items[event->item];
    item->pickups++;
    item->contested += world && has_enemy_near(world, event->actor, lab->items.contest_distance);
    int32_t *until_ms = &boosts_of(scorer, event->actor)[event->item];
    const int32_t from_ms = bw_imax(*until_ms, event->time_ms);
    *until_ms = event->time_ms + lab->items.payoff_time_ms;
    item->boosted_ms += *until_ms - from_ms;
}

static void end_boosts(bw_scorer *scorer, int32_t seat, int32_t time_ms)
{
    int32_t *until_ms = boosts_of(scorer, seat);
    for (int32_t i = 0; i < scorer->outcome->item_count; i++) {
        scorer->outcome->items[i].boosted_ms -= bw_imax(0, until_ms[i] - time_ms);
        until_ms[i] = 0;
    }
}

static void count_death(bw_scorer *scorer, const bw_event *event)
{
    if (event->actor != BW_NONE && event->actor != event->victim && !event->friendly) {
        const int32_t *until_ms = boosts_of(scorer, event->actor);
        for (int32_t i = 0; i < scorer->outcome->item_count; i++)
            scorer->outcome->items[i].boosted_kills += until_ms[i] > event->time_ms;
    }
    end_boosts(scorer, event->victim, event->time_ms);
}

void bw_scorer_event(bw_scorer *scorer, const bw_snapshot *world, const bw_event *event)
{
    if (event->kind == BW_EVENT_PICKUP && event->actor != BW_NONE)
        count_pickup(scorer, world, event);
    else if (event->kind == BW_EVENT_DEATH)
        count_death(scorer, event);
}

void bw_scorer_tick(bw_scorer *scorer, const bw_snapshot *world)
{
    for (int32_t spot = 0; spot < scorer->fixture->level->spot_count; spot++) {
        if (scorer->spot_items[spot] == BW_NONE)
            continue;
        bw_item_counts *item = &scorer->outcome->items[scorer->spot_items[spot]];
        item->offered_ms += BW_TICK_MS;
        item->lying_ms += world->stocked[spot] ? BW_TICK_MS : 0;
    }
}

void bw_scorer_finish(bw_scorer *scorer, const bw_match *match)
{
    bw_outcome *outcome = scorer->outcome;
    const bw_tally *tally = bw_match_tally(match);
    const int32_t time_ms = bw_match_snapshot(match)->time_ms;
    outcome->match.played_ms = time_ms;
    outcome->match.rounds = tally->rounds;
    if (scorer->fixture->level->mode->has_teams) {
        outcome->match.team_scores[0] = bw_match_team_score(match, BW_TEAM_RED);
        outcome->match.team_scores[1] = bw_match_team_score(match, BW_TEAM_BLUE);
    }
    /* The tables never change here, so the tally's rows are in their order. */
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        const bw_player_tally *from = &tally->players[seat];
        outcome->players[seat] = (bw_player_counts){ from->score,
                                                     from->kills,
                                                     from->deaths,
                                                     from->world_deaths,
                                                     from->suicides,
                                                     from->captures,
                                                     from->damage_dealt,
                                                     from->alive_ms,
                                                     bw_tally_favourite(tally, seat),
                                                     lroundf(from->level * BW_LEVEL_STEPS),
                                                     bw_tally_style(tally, seat) };
        end_boosts(scorer, seat, time_ms);
    }
    for (int32_t i = 0; i < outcome->weapon_count; i++) {
        const bw_weapon_tally *from = &tally->weapons.items[tally->weapon_rows[i]];
        outcome->weapons[i] =
            (bw_weapon_counts){ from->shots, from->hits, from->damage, from->kills, from->held_ms };
        for (int32_t seat = 0; seat < outcome->player_count; seat++)
            outcome->weapon_kills[(ptrdiff_t)seat * outcome->weapon_count + i] =
                from->kills_by[seat];
    }
}
