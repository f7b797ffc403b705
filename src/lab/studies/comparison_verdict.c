/* A comparison in plain sentences. They claim only what a verdict or a flag has called. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/units.h"
#include "lab/studies/disagreement.h"

/** A longer list ends in "and 3 more". */
enum { NAMED = 4 };

typedef struct verdict_writer {
    const bw_comparison *comparison;
    json_t *sentences;
    bw_text line;
    BW_LIST(const char *) phrases;
    bw_pool pool;
} verdict_writer;

static void end_sentence(verdict_writer *say)
{
    bw_text_format(&say->line, ".");
    json_array_append_new(say->sentences, json_string(bw_text_string(&say->line)));
    bw_text_free(&say->line);
}

/** Appends the phrases as a list, and forgets them. */
static void say_phrases(verdict_writer *say)
{
    const int32_t count = say->phrases.count;
    const int32_t named = count > NAMED + 1 ? NAMED : count;
    for (int32_t i = 0; i < named; i++) {
        const char *joint = i == count - 1 ? " and " : ", ";
        bw_text_format(&say->line, "%s%s", i > 0 ? joint : "", say->phrases.items[i]);
    }
    if (named < count)
        bw_text_format(&say->line, " and %d more", count - named);
    say->phrases.count = 0;
}

/** A sentence, unless there are no phrases. */
static void say_list(verdict_writer *say, const char *opening)
{
    if (say->phrases.count == 0)
        return;
    bw_text_format(&say->line, "%s", opening);
    say_phrases(say);
    end_sentence(say);
}

static double value_of(const bw_reading *reading, bw_side side)
{
    return reading->contrast.sides[side].value;
}

/** With decimals only where whole numbers would blur the change. */
static const char *amount(const bw_reading *reading, bw_side side, bw_pool *pool)
{
    const bool is_share = bw_metrics[reading->metric].is_share;
    const double scale = is_share ? BW_PERCENT : 1;
    const double step = fabs(reading->contrast.change.value) * scale;
    const double value = value_of(reading, side) * scale;
    const double coarse_step = 5;
    const int fine = !is_share && value < 1 ? 2 : 1;
    const int decimals = step >= coarse_step || value == 0 ? 0 : fine;
    return bw_pool_format(pool, "%s%s", bw_number_fixed(value, decimals).chars,
                          is_share ? "%" : "");
}

const char *bw_reading_span(const bw_reading *reading, bw_pool *pool)
{
    const char *before = amount(reading, BW_BEFORE, pool);
    return bw_pool_format(pool, "from %s to %s", before, amount(reading, BW_AFTER, pool));
}

const char *bw_reading_title(const bw_reading *reading, bw_pool *pool)
{
    const bw_subject *subject = reading->subject;
    const char *label = bw_metrics[reading->metric].label;
    if (subject->group == BW_GROUP_MATCH)
        return label;
    return bw_pool_format(pool, "%s%s's %s", subject->name,
                          subject->group == BW_GROUP_SKILLS ? " preset" : "", label);
}

static const char *margin_of(verdict_writer *say, const bw_reading *reading)
{
    const bw_lab *lab = say->comparison->lab;
    const bool is_share = bw_metrics[reading->metric].is_share;
    const double tenths = round((is_share ? lab->margin.share : lab->margin.rate) * 1000.0);
    return bw_pool_format(&say->pool, "%s%s", bw_number(tenths / 10).chars,
                          is_share ? " points" : "%");
}

static void say_move(verdict_writer *say, const bw_reading *reading)
{
    const bw_subject *subject = reading->subject;
    const char *verb = reading->verdict == BW_UP ? "rose" : "fell";
    if (reading->metric == BW_MATCH_PACE)
        bw_text_format(&say->line, "The pace %s %s kills a minute", verb,
                       bw_reading_span(reading, &say->pool));
    else if (subject->group == BW_GROUP_ITEMS)
        bw_text_format(&say->line, "Pickups of %s %s %s a minute", subject->name, verb,
                       bw_reading_span(reading, &say->pool));
    else if (!subject->exists[BW_BEFORE])
        bw_text_format(&say->line, "The new %s makes %s of kills", subject->name,
                       amount(reading, BW_AFTER, &say->pool));
    else if (!subject->exists[BW_AFTER])
        bw_text_format(&say->line, "The %s is gone, and had made %s of kills", subject->name,
                       amount(reading, BW_BEFORE, &say->pool));
    else
        bw_text_format(&say->line, "The %s%s %s %s of kills", subject->name,
                       subject->group == BW_GROUP_SKILLS ? " preset" : "", verb,
                       bw_reading_span(reading, &say->pool));
}

static void say_unmoved(verdict_writer *say, const bw_reading *reading)
{
    const char *before = amount(reading, BW_BEFORE, &say->pool);
    bw_text_format(&say->line, "The %s: %s before and %s after, ",
                   bw_reading_title(reading, &say->pool), before,
                   amount(reading, BW_AFTER, &say->pool));
    if (reading->verdict == BW_SAME)
        bw_text_format(&say->line, "a tie to within %s", margin_of(say, reading));
    else
        bw_text_format(&say->line, "which is too close to call yet");
    end_sentence(say);
}

/** A headline, and whether it has been spoken of. */
typedef struct topic {
    const bw_reading *reading;
    bool is_told;
} topic;

/* Moves before ties, the edited before the rest, weapons first, and then the largest. */
static int by_interest(const void *first, const void *second)
{
    const bw_reading *a = ((const topic *)first)->reading;
    const bw_reading *b = ((const topic *)second)->reading;
    if (bw_has_moved(a->verdict) != bw_has_moved(b->verdict))
        return bw_has_moved(a->verdict) ? -1 : 1;
    if (a->subject->is_edited != b->subject->is_edited)
        return a->subject->is_edited ? -1 : 1;
    if (a->metric != b->metric)
        return a->metric < b->metric ? -1 : 1;
    const double lead = fabs(a->contrast.change.value) - fabs(b->contrast.change.value);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return a < b ? -1 : 1;
}

/** The weapon that went farthest the other way: by a verdict, or else by its interval alone. */
static topic *find_counterpart(const bw_reading *lead, topic *topics, int32_t count, bool is_sure)
{
    topic *best = NULL;
    for (topic *other = topics; other < topics + count; other++) {
        const bw_reading *reading = other->reading;
        const bw_estimate change = reading->contrast.change;
        const bool moved = is_sure ? bw_has_moved(reading->verdict)
                                   : reading->verdict == BW_UNCLEAR &&
                                         fabs(change.value) > bw_estimate_reach(change);
        if (reading->metric == BW_WEAPON_KILL_SHARE && moved &&
            change.value * lead->contrast.change.value < 0 &&
            (!best || fabs(change.value) > fabs(best->reading->contrast.change.value)))
            best = other;
    }
    return best;
}

/* Says where a weapon's kills went, or came from. Shares add up, so some other weapon did move, but
 * a run often ends before any has a verdict of its own. */
static void say_counterpart(verdict_writer *say, const bw_reading *lead, topic *topics,
                            int32_t count)
{
    const bool fell = lead->verdict == BW_DOWN;
    topic *sure = find_counterpart(lead, topics, count, true);
    topic *best = sure ? sure : find_counterpart(lead, topics, count, false);
    if (!best) {
        bw_text_format(&say->line, "; no one weapon clearly %s",
                       fell ? "took them over" : "paid for it");
        return;
    }
    const bool is_most =
        2 * fabs(best->reading->contrast.change.value) > fabs(lead->contrast.change.value);
    bw_text_format(&say->line, "; the %s %s%s %s of it, going %s", best->reading->subject->name,
                   sure ? "" : "probably ", fell ? "took" : "gave up", is_most ? "most" : "some",
                   bw_reading_span(best->reading, &say->pool));
    best->is_told = true;
}

static void say_no_move(verdict_writer *say, const topic *topics, int32_t count)
{
    bool all_tied = true;
    for (int32_t i = 0; i < count; i++)
        all_tied = all_tied && topics[i].reading->verdict == BW_SAME;
    if (!all_tied) {
        bw_text_format(&say->line, "No clear change to the balance so far, and no proof of a tie");
    } else {
        bw_text_format(&say->line, "It is a tie: no share of kills moved by as much as %s",
                       margin_of(say, &(bw_reading){ .metric = BW_WEAPON_KILL_SHARE }));
        bw_text_format(&say->line, ", nor the pace by %s",
                       margin_of(say, &(bw_reading){ .metric = BW_MATCH_PACE }));
    }
    end_sentence(say);
}

static void say_topics(verdict_writer *say, topic *topics, int32_t count)
{
    qsort(topics, (size_t)count, sizeof *topics, by_interest);
    if (!bw_has_moved(topics[0].reading->verdict))
        say_no_move(say, topics, count);
    int32_t told = 0;
    for (topic *next = topics; next < topics + count; next++) {
        const bw_reading *reading = next->reading;
        const bool has_room = told < NAMED || reading->metric == BW_MATCH_PACE;
        if (next->is_told)
            continue;
        if (bw_has_moved(reading->verdict) && has_room) {
            say_move(say, reading);
            if (told++ == 0 && reading->metric == BW_WEAPON_KILL_SHARE)
                say_counterpart(say, reading, topics, count);
            end_sentence(say);
        } else if (bw_has_moved(reading->verdict)) {
            BW_PUSH(say->phrases,
                    bw_pool_format(&say->pool, "%s (%s)", bw_reading_title(reading, &say->pool),
                                   bw_reading_span(reading, &say->pool)));
        } else if (reading->subject->is_edited && told++ < NAMED) {
            say_unmoved(say, reading);
        }
    }
}

static void say_headlines(verdict_writer *say)
{
    const bw_comparison *comparison = say->comparison;
    topic *topics = BW_POOL_NEW(&say->pool, topic, comparison->readings.count);
    int32_t count = 0;
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (bw_reading_is_headline(reading) && bw_subject_is_in_play(reading->subject) &&
            !isnan(reading->contrast.change.value))
            topics[count++].reading = reading;
    }
    say_topics(say, topics, count);
}

static void say_details(verdict_writer *say)
{
    const bw_comparison *comparison = say->comparison;
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < comparison->readings.count; i++) {
            const bw_reading *reading = &comparison->readings.items[i];
            const bool is_obvious = reading->subject->group == BW_GROUP_WEAPONS &&
                                    !bw_subject_is_on_both_sides(reading->subject);
            if (reading->subject->is_edited == (pass == 0) && !is_obvious &&
                bw_has_moved(reading->verdict) && !bw_reading_is_headline(reading) &&
                reading->metric != BW_WEAPON_WEAK_SHARE &&
                reading->metric != BW_WEAPON_STRONG_SHARE)
                BW_PUSH(say->phrases,
                        bw_pool_format(&say->pool, "%s (%s)", bw_reading_title(reading, &say->pool),
                                       bw_reading_span(reading, &say->pool)));
        }
    }
    say_list(say, "Also changed: ");
}

/* A figure near a threshold crosses it by chance, so the change is blamed only if it moved one. */
static bool is_new_standing(const bw_comparison *comparison, const bw_subject *subject)
{
    if (subject->standing[BW_BEFORE] == subject->standing[BW_AFTER])
        return false;
    for (int32_t i = subject->first_reading; i < comparison->readings.count; i++)
        if (comparison->readings.items[i].subject == subject &&
            bw_has_moved(comparison->readings.items[i].verdict))
            return true;
    return false;
}

static void say_standings(verdict_writer *say, bw_group group, bw_standing standing,
                          const char *opening)
{
    for (int32_t i = 0; i < say->comparison->subjects.count; i++) {
        const bw_subject *subject = &say->comparison->subjects.items[i];
        if (subject->group == group && subject->standing[BW_AFTER] == standing)
            BW_PUSH(say->phrases,
                    bw_pool_format(&say->pool, "%s%s", subject->name,
                                   is_new_standing(say->comparison, subject) ? " (since the change)"
                                                                             : ""));
    }
    say_list(say, opening);
}

static void say_absences(verdict_writer *say, bw_group group, const char *opening)
{
    for (int32_t i = 0; i < say->comparison->subjects.count; i++) {
        const bw_subject *subject = &say->comparison->subjects.items[i];
        if (subject->group == group && subject->is_edited && subject->exists[BW_AFTER] &&
            !bw_subject_is_in_play(subject))
            BW_PUSH(say->phrases, subject->name);
    }
    say_list(say, opening);
}

static void say_maps(verdict_writer *say)
{
    const bw_comparison *whole = say->comparison;
    for (int32_t map = 0; whole->maps && map < whole->def.map_count; map++) {
        const bw_disagreement found =
            bw_disagreement_of(whole, whole->maps[map], whole->def.map_count);
        bw_disagreement_explain(&found,
                                bw_pool_format(&say->pool, "On %s", whole->def.map_names[map]),
                                "on the whole", say->sentences);
    }
}

static bool has_kills(const bw_comparison *comparison)
{
    const bw_subject *match = &comparison->subjects.items[comparison->subjects.count - 1];
    const bw_reading *pace = &comparison->readings.items[match->first_reading];
    return value_of(pace, BW_BEFORE) > 0 || value_of(pace, BW_AFTER) > 0;
}

/** Why there is nothing to tell, or NULL. */
static const char *explain_no_findings(verdict_writer *say)
{
    const bw_comparison *comparison = say->comparison;
    if (bw_comparison_has_no_change(comparison))
        return comparison->def.edits->changes.count == 0
                   ? "The change alters no setting, so both sides are the same game"
                   : "The change alters only commentary or a real game's numbering, so both sides "
                     "are the same game";
    if (comparison->pairs < comparison->lab->stopping.fewest_pairs)
        return bw_pool_format(&say->pool,
                              "Too few matches were played for a verdict: it needs %d on each side",
                              comparison->lab->stopping.fewest_pairs);
    if (!has_kills(comparison))
        return "Nobody killed anybody, so there is no balance to judge; try more bots or longer "
               "matches";
    if (comparison->identical_pairs == comparison->pairs)
        return "Every match came out exactly as it did without the change, so the change never "
               "came into play here";
    return NULL;
}

void bw_comparison_explain(const bw_comparison *comparison, json_t *sentences)
{
    verdict_writer say = { .comparison = comparison, .sentences = sentences };
    const char *why = explain_no_findings(&say);
    if (why) {
        bw_text_format(&say.line, "%s", why);
        end_sentence(&say);
    } else {
        say_headlines(&say);
        say_maps(&say);
        bw_strengths_explain(comparison, sentences);
        say_details(&say);
    }
    if (comparison->pairs > 0) {
        say_absences(&say, BW_GROUP_WEAPONS,
                     "Weapons edited but not available here, so try another --map: ");
        say_absences(&say, BW_GROUP_ITEMS,
                     "Items edited but not available here, so try another --map: ");
    }
    say_standings(&say, BW_GROUP_WEAPONS, BW_STANDING_DOMINANT,
                  "Dominant weapons, with too large a share of the kills: ");
    say_standings(&say, BW_GROUP_ITEMS, BW_STANDING_DOMINANT,
                  "Dominant pickups, after which players kill far faster than others: ");
    say_standings(&say, BW_GROUP_WEAPONS, BW_STANDING_DEAD, "Dead weapons, with hardly a kill: ");
    say_standings(&say, BW_GROUP_ITEMS, BW_STANDING_DEAD,
                  "Dead pickups, which hardly anyone takes: ");
    free((void *)say.phrases.items);
    bw_pool_free(&say.pool);
}
