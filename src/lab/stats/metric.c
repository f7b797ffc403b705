#include "lab/stats/metric.h"
#include "base/units.h"

#include <string.h>

const char *const bw_group_names[BW_GROUP_COUNT] = { "weapons", "skills", "items", "match" };

const bw_metric bw_metrics[BW_METRIC_COUNT] = {
    [BW_WEAPON_KILL_SHARE] = { BW_GROUP_WEAPONS, "kill_share", "share of kills", true, 1 },
    [BW_WEAPON_HELD_SHARE] = { BW_GROUP_WEAPONS, "held_share", "time in hand", true, BW_SECOND_MS },
    [BW_WEAPON_ACCURACY] = { BW_GROUP_WEAPONS, "accuracy", "accuracy", true, 1 },
    [BW_WEAPON_DAMAGE] = { BW_GROUP_WEAPONS, "damage_per_minute", "damage a minute", false, 1 },
    [BW_WEAPON_WEAK_SHARE] = { BW_GROUP_WEAPONS, "weak_kill_share", "share of weak bots' kills",
                               true, 1 },
    [BW_WEAPON_STRONG_SHARE] = { BW_GROUP_WEAPONS, "strong_kill_share",
                                 "share of strong bots' kills", true, 1 },
    [BW_SKILL_KILL_SHARE] = { BW_GROUP_SKILLS, "kill_share", "share of kills", true, 1 },
    [BW_SKILL_KILLS] = { BW_GROUP_SKILLS, "kills_per_minute", "kills a minute", false, 1 },
    [BW_SKILL_DEATHS] = { BW_GROUP_SKILLS, "deaths_per_minute", "deaths a minute", false, 1 },
    [BW_ITEM_PICKUPS] = { BW_GROUP_ITEMS, "pickups_per_minute", "pickups a minute", false, 1 },
    [BW_ITEM_CONTEST] = { BW_GROUP_ITEMS, "contested_share", "contested pickups", true, 1 },
    [BW_ITEM_IDLE] = { BW_GROUP_ITEMS, "idle_share", "time untaken", true, BW_SECOND_MS },
    [BW_ITEM_PAYOFF] = { BW_GROUP_ITEMS, "payoff", "payoff", false, 1 },
    [BW_MATCH_PACE] = { BW_GROUP_MATCH, "kills_per_minute", "kills a minute", false, 1 },
    [BW_MATCH_LIFE] = { BW_GROUP_MATCH, "life_seconds", "seconds a life", false, 1 },
    [BW_MATCH_SPREAD] = { BW_GROUP_MATCH, "score_spread", "spread of scores", false, 1 },
    [BW_MATCH_MISHAPS] = { BW_GROUP_MATCH, "mishap_share", "deaths by mishap", true, 1 },
    [BW_MATCH_TEAM_GAP] = { BW_GROUP_MATCH, "team_gap", "gap between teams", false, 1 },
    [BW_MATCH_CAPTURES] = { BW_GROUP_MATCH, "captures_per_minute", "captures a minute", false, 1 },
    [BW_MATCH_ROUNDS] = { BW_GROUP_MATCH, "rounds_per_minute", "rounds a minute", false, 1 },
};

typedef struct player_totals {
    bw_player_counts sum;
    int32_t seats;
} player_totals;

/** The seats of one preset, or with NULL all of them. */
static player_totals totals_of(const char *skill, const bw_fixture *fixture,
                               const bw_outcome *outcome)
{
    player_totals found = { 0 };
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        if (skill && strcmp(fixture->roster.skills[seat], skill) != 0)
            continue;
        const bw_player_counts *player = &outcome->players[seat];
        found.seats++;
        found.sum.score += player->score;
        found.sum.kills += player->kills;
        found.sum.deaths += player->deaths;
        found.sum.world_deaths += player->world_deaths;
        found.sum.suicides += player->suicides;
        found.sum.captures += player->captures;
        found.sum.alive_ms += player->alive_ms;
    }
    return found;
}

static bw_ratio ratio(int64_t part, int64_t whole)
{
    return (bw_ratio){ (double)part, (double)whole };
}

static bw_ratio per_minute(int64_t count, int64_t time_ms)
{
    return (bw_ratio){ (double)count, (double)time_ms / BW_MINUTE_MS };
}

/* Of the bots whose level is below the middle of those that play, or with a `sign` of 1 above. */
static bw_ratio share_by_strength(int32_t index, const bw_outcome *outcome, int sign)
{
    int64_t lowest = INT32_MAX, highest = 0;
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        const int64_t level = outcome->players[seat].level;
        lowest = level > 0 && level < lowest ? level : lowest;
        highest = level > highest ? level : highest;
    }
    bw_ratio found = { 0 };
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        const int64_t level = outcome->players[seat].level;
        if (level == 0 || sign * (2 * level - lowest - highest) <= 0)
            continue;
        for (int32_t weapon = 0; weapon < outcome->weapon_count; weapon++) {
            found.whole += (double)bw_outcome_kills_by(outcome, seat, weapon);
            found.part += weapon == index ? (double)bw_outcome_kills_by(outcome, seat, weapon) : 0;
        }
    }
    return found;
}

static bw_ratio read_weapon(bw_metric_id metric, int32_t index, const bw_outcome *outcome,
                            const player_totals *all)
{
    const bw_weapon_counts own =
        index == BW_NONE ? (bw_weapon_counts){ 0 } : outcome->weapons[index];
    switch (metric) {
    case BW_WEAPON_KILL_SHARE:
        return ratio(own.kills, bw_outcome_weapon_kills(outcome));
    case BW_WEAPON_HELD_SHARE:
        return ratio(own.held_ms, all->sum.alive_ms);
    case BW_WEAPON_ACCURACY:
        return ratio(own.hits, own.shots);
    case BW_WEAPON_WEAK_SHARE:
    case BW_WEAPON_STRONG_SHARE:
        return share_by_strength(index, outcome, metric == BW_WEAPON_WEAK_SHARE ? -1 : 1);
    default:
        return per_minute(own.damage, outcome->match.played_ms);
    }
}

static bw_ratio read_skill(bw_metric_id metric, player_totals own, const bw_outcome *outcome,
                           const player_totals *all)
{
    if (metric == BW_SKILL_KILL_SHARE)
        return ratio(own.sum.kills, all->sum.kills);
    return per_minute(metric == BW_SKILL_KILLS ? own.sum.kills : own.sum.deaths,
                      own.seats * outcome->match.played_ms);
}

static bw_ratio read_item(bw_metric_id metric, int32_t index, const bw_outcome *outcome,
                          const player_totals *all)
{
    const bw_item_counts own = index == BW_NONE ? (bw_item_counts){ 0 } : outcome->items[index];
    switch (metric) {
    case BW_ITEM_PICKUPS:
        return per_minute(own.pickups, outcome->match.played_ms);
    case BW_ITEM_CONTEST:
        return ratio(own.contested, own.pickups);
    case BW_ITEM_IDLE:
        return ratio(own.lying_ms, own.offered_ms);
    default: /* Its takers' kills, over what the average player makes in as long. */
        return (bw_ratio){ (double)own.boosted_kills,
                           (double)own.boosted_ms *
                               bw_share_of(all->sum.kills, all->sum.alive_ms) };
    }
}

static double score_deviation(const bw_outcome *outcome, const player_totals *all)
{
    const double mean = bw_share_of(all->sum.score, all->seats);
    double squares = 0;
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        const double off = (double)outcome->players[seat].score - mean;
        squares += off * off;
    }
    return sqrt(squares / all->seats);
}

static bw_ratio read_match(bw_metric_id metric, const bw_mode *mode, const bw_outcome *outcome,
                           const player_totals *all)
{
    const bw_match_counts *match = &outcome->match;
    switch (metric) {
    case BW_MATCH_PACE:
        return per_minute(all->sum.kills, match->played_ms);
    case BW_MATCH_LIFE:
        return (bw_ratio){ (double)all->sum.alive_ms / BW_SECOND_MS, (double)all->sum.deaths };
    case BW_MATCH_SPREAD:
        return (bw_ratio){ score_deviation(outcome, all), 1 };
    case BW_MATCH_MISHAPS:
        return ratio(all->sum.world_deaths + all->sum.suicides, all->sum.deaths);
    case BW_MATCH_ROUNDS:
        return per_minute(match->rounds, mode->has_rounds ? match->played_ms : 0);
    case BW_MATCH_TEAM_GAP:
        return (bw_ratio){ fabs((double)(match->team_scores[0] - match->team_scores[1])),
                           mode->has_teams };
    default:
        if (bw_mode_has_objectives(mode))
            return per_minute(match->team_scores[0] + match->team_scores[1], match->played_ms);
        return per_minute(all->sum.captures,
                          bw_mode_needs(mode, BW_RED_FLAG) ? match->played_ms : 0);
    }
}

bw_ratio bw_metric_read(bw_metric_id metric, bw_subject_key subject, const bw_fixture *fixture,
                        const bw_outcome *outcome)
{
    const player_totals all = totals_of(NULL, fixture, outcome);
    switch (bw_metrics[metric].group) {
    case BW_GROUP_WEAPONS:
        return read_weapon(metric, subject.index, outcome, &all);
    case BW_GROUP_SKILLS:
        return read_skill(metric, totals_of(subject.name, fixture, outcome), outcome, &all);
    case BW_GROUP_ITEMS:
        return read_item(metric, subject.index, outcome, &all);
    default:
        return read_match(metric, fixture->level->mode, outcome, &all);
    }
}

double bw_metric_grain(bw_metric_id metric, const bw_tables *tables, int32_t index)
{
    if (metric == BW_WEAPON_DAMAGE && index != BW_NONE)
        return fmax(tables->weapons[index].damage, tables->weapons[index].splash_damage);
    if (metric == BW_ITEM_IDLE && index != BW_NONE)
        return tables->items[index].respawn_ms;
    return bw_metrics[metric].grain;
}

static bool item_took_part(const bw_item_counts *item)
{
    return item->offered_ms > 0 || item->pickups > 0;
}

bool bw_subject_took_part(bw_group group, int32_t index, const bw_fixture *fixture,
                          const bw_outcome *outcome)
{
    if (group == BW_GROUP_SKILLS || group == BW_GROUP_MATCH)
        return true;
    if (index == BW_NONE)
        return false;
    if (group == BW_GROUP_ITEMS)
        return item_took_part(&outcome->items[index]);
    for (int32_t i = 0; i < outcome->item_count; i++) {
        const bw_item *item = &fixture->tables->items[i];
        if (item->kind == BW_ITEM_WEAPON && item->weapon == index &&
            item_took_part(&outcome->items[i]))
            return true;
    }
    return fixture->tables->weapons[index].starting || outcome->weapons[index].held_ms > 0;
}
