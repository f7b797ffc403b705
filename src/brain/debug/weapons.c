/* ai_debug's reports on weapons: what a bot expects of them, and why it chose one. */
#include <string.h>

#include "base/number.h"
#include "brain/debug/parts.h"

static bw_phrase source_phrase(float learned)
{
    return bw_round(100 * learned) == 0
               ? bw_phrase_of("seeded")
               : bw_phrase_of("%s learned", bw_share_phrase(learned).chars);
}

static void write_zones(const bw_query *query, bool hits)
{
    static const char *const pitches[BW_ZONE_PITCHES] = { "above", "level", "below" };
    const bw_tables *tables = query->bot->tables;
    bw_text rows = { 0 };
    bw_text_format(&rows, "weapon\ttarget");
    for (int32_t i = 0; i < BW_ZONE_DISTANCES; i++)
        bw_text_format(&rows, "\tat %d units", bw_round(bw_zone_distance(&tables->rules, i)));
    for (int32_t weapon = 0; weapon < tables->weapon_count; weapon++) {
        if (query->request->weapon != BW_NONE && query->request->weapon != weapon)
            continue;
        for (int32_t zone = 0; zone < BW_ZONES; zone++) {
            const bw_zone_fact fact = bw_fact_of_zone(query->bot, weapon, zone);
            const bw_rate_fact *rate = hits ? &fact.hit : &fact.fire;
            if (zone % BW_ZONE_DISTANCES == 0)
                bw_text_format(&rows, "\n%s\t%s",
                               zone ? "" : bw_weapon_phrase(tables, weapon).chars,
                               pitches[zone / BW_ZONE_DISTANCES]);
            bw_text_format(&rows, "\t%4s (%s)", bw_share_phrase(rate->rate).chars,
                           source_phrase(rate->learned).chars);
        }
    }
    bw_text_format(&rows, "\n");
    bw_text_table(query->out, "llllll", &rows);
}

void bw_report_accuracy(const bw_query *query)
{
    bw_text_format(query->out, "The share of a shot's full damage that it expects to land:\n");
    write_zones(query, true);
}

void bw_report_fire_rate(const bw_query *query)
{
    bw_text_format(query->out, "The share of its aiming time that it expects to spend firing:\n");
    write_zones(query, false);
}

static bw_phrase extra_phrase(float seconds)
{
    return seconds > 0 ? bw_seconds_phrase(seconds) : bw_phrase_of("-");
}

static void write_scores(const bw_weapon_entry *entry, bw_text *out)
{
    bw_text odds = { 0 };
    bw_text scores = { 0 };
    bw_text_format(&odds, "weapon\tdamage\treload\thits\tfires\tin range\tdamage/s\thit rate is\n");
    bw_text_format(&scores,
                   "weapon\tshooting\t+ low ammo\t+ switching\t= to kill\twith momentum\n");
    for (int32_t i = 0; i < entry->count; i++) {
        const bw_phrase name = bw_name_phrase(entry->candidates[i].name);
        const bw_weapon_score *score = &entry->candidates[i].score;
        const bw_weapon_estimate *estimate = &score->estimate;
        bw_text_format(
            &odds, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", name.chars,
            bw_number_fixed(estimate->damage, 0).chars, bw_seconds_phrase(estimate->reload).chars,
            bw_share_phrase(estimate->hit_rate).chars, bw_share_phrase(estimate->fire_rate).chars,
            bw_share_phrase(estimate->in_range).chars,
            bw_number_fixed(bw_damage_rate(estimate), 0).chars,
            source_phrase(estimate->learned).chars);
        bw_text_format(&scores, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", name.chars,
                       bw_seconds_phrase(score->firing).chars, extra_phrase(score->shortage).chars,
                       extra_phrase(score->switching).chars, bw_seconds_phrase(score->total).chars,
                       bw_seconds_phrase(score->with_momentum).chars, i == 0 ? "<- best" : "");
    }
    bw_text_format(out, "1. What it expects of each loaded weapon:\n");
    bw_text_table(out, "lrrrrrrl", &odds);
    bw_text_format(out, "2. How long the kill would take; the least wins:\n");
    bw_text_table(out, "lrrrrrl", &scores);
}

static void write_decision(const bw_query *query, const bw_weapon_entry *entry)
{
    bw_text_format(query->out, "Target: %s, %d units away, thought to need %s damage.\n",
                   entry->seat == BW_NONE ? "whoever comes next"
                                          : bw_player_phrase(query->host, entry->seat).chars,
                   bw_round(entry->distance), bw_number_fixed(entry->health, 0).chars);
    write_scores(entry, query->out);
}

void bw_report_weapons(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    bw_weapon_scores scores;
    bw_score_weapons(bot, bot->enemy, &scores);
    if (scores.count == 0) {
        bw_text_format(query->out, "It has no loaded weapon.\n");
        return;
    }
    bw_text_format(query->out, "In hand: %s.%s\n",
                   bw_weapon_phrase(bot->tables, bot->now.self->weapon).chars,
                   bot->overrides.forces_weapon || bw_is_off(bot, BW_SWITCH_WEAPON_CHOICE)
                       ? " ai_debug has taken the choice away, so these sums decide nothing."
                       : "");
    const bw_weapon_entry entry = bw_journal_entry(bot, &scores);
    write_decision(query, &entry);
    if (scores.count > entry.count)
        bw_text_format(query->out, "%d slower weapons are left out.\n", scores.count - entry.count);
}

/** Where the weapon came in that decision, from 0 for the winner; or BW_NONE. */
static int32_t rank_in(const bw_weapon_entry *entry, const char *name)
{
    for (int32_t i = 0; i < entry->count; i++)
        if (strncmp(entry->candidates[i].name, name, BW_JOURNAL_NAME - 1) == 0)
            return i;
    return BW_NONE;
}

static void list_change(const bw_debug_host *host, const bw_weapon_entry *entry, bw_text *rows)
{
    if (rows->length == 0)
        bw_text_format(rows, "time\tchose\ttarget\tdistance\tto kill\tnext best\n");
    bw_text_format(rows, "%s\t%s\t%s\t%d units\t%s", bw_time_phrase(entry->time_ms).chars,
                   bw_name_phrase(entry->candidates[0].name).chars,
                   bw_player_phrase(host, entry->seat).chars, bw_round(entry->distance),
                   bw_seconds_phrase(entry->candidates[0].score.total).chars);
    if (entry->count > 1)
        bw_text_format(rows, "\t%s, %s", bw_name_phrase(entry->candidates[1].name).chars,
                       bw_seconds_phrase(entry->candidates[1].score.total).chars);
    bw_text_format(rows, "\n");
}

/** The later of two, except that a choice made in a fight says more than one made in peace. */
static const bw_weapon_entry *more_telling(const bw_weapon_entry *earlier,
                                           const bw_weapon_entry *later)
{
    return earlier && earlier->seat != BW_NONE && later->seat == BW_NONE ? earlier : later;
}

void bw_report_weapon_history(const bw_query *query)
{
    const bw_journal *journal = &query->bot->journal;
    const int32_t weapon = query->request->weapon;
    const char *name = weapon == BW_NONE ? NULL : query->bot->tables->weapons[weapon].name;
    const int32_t first = bw_journal_oldest(journal->weapon_count);
    const bw_weapon_entry *won = NULL;
    const bw_weapon_entry *lost = NULL;
    bw_text rows = { 0 };
    for (int32_t i = first; i < journal->weapon_count; i++) {
        const bw_weapon_entry *entry = &journal->weapons[i % BW_JOURNAL_ENTRIES];
        const int32_t rank = name ? rank_in(entry, name) : 0;
        if (rank == 0) {
            if (name || i >= journal->weapon_count - BW_LISTED_DECISIONS)
                list_change(query->host, entry, &rows);
            won = more_telling(won, entry);
        } else if (rank != BW_NONE) {
            lost = more_telling(lost, entry);
        }
    }
    bw_text_table(query->out, "rllrrl", &rows);
    if (journal->weapon_count == 0)
        bw_text_format(query->out, "It has not chosen a weapon for itself yet.\n");
    else if (!won)
        bw_text_format(query->out, "It has not chosen the %s since %s, where its record starts%s\n",
                       bw_weapon_phrase(query->bot->tables, weapon).chars,
                       bw_time_phrase(journal->weapons[first % BW_JOURNAL_ENTRIES].time_ms).chars,
                       lost ? "." : ".\nIt had none loaded at any of those changes of weapon.");
    const bw_weapon_entry *shown = won ? won : lost;
    if (!shown)
        return;
    bw_text_format(query->out, "At %s it chose the %s%s.\n", bw_time_phrase(shown->time_ms).chars,
                   bw_name_phrase(shown->candidates[0].name).chars, won ? "" : " instead");
    write_decision(query, shown);
}
