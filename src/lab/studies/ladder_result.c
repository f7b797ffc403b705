/* A ladder's standings, as JSON and in words. */
#include "lab/stats/estimate.h"
#include "lab/studies/ladder.h"
#include "lab/studies/verdict.h"

static const char *const origin_words[] = { "shipped", "changed", "new" };

typedef struct standings {
    const bw_round_robin *duels;
    const bw_entrants *entrants;
    bw_rating_fit fit;
    int32_t order[BW_MAX_RATED];
    bool tied[BW_MAX_RATED][BW_MAX_RATED]; /* By place. */
    bw_elo ratings[BW_MAX_RATED];          /* By place. */
} standings;

static const char *name_at(const standings *all, int32_t place)
{
    return all->entrants->names[all->order[place]];
}

static void work_out(standings *all)
{
    bw_rating_fit_to(&all->duels->table, &all->fit);
    bw_round_robin_rank(&all->fit, all->order);
    for (int32_t a = 0; a < all->fit.count; a++) {
        all->ratings[a] = bw_rating_of(&all->fit, all->order[a], all->entrants->anchor);
        for (int32_t b = 0; b < a; b++)
            all->tied[a][b] = all->tied[b][a] =
                !bw_ratings_differ(&all->fit, all->order[a], all->order[b]);
    }
}

static json_t *ties_of(const standings *all, int32_t place)
{
    json_t *names = json_array();
    for (int32_t other = 0; other < all->fit.count; other++)
        if (all->tied[place][other])
            json_array_append_new(names, bw_json_text(name_at(all, other)));
    return names;
}

/* The nearest place in that direction that is not a tie, or BW_NONE. */
static int32_t neighbour(const standings *all, int32_t place, int32_t direction)
{
    for (int32_t at = place + direction; at >= 0 && at < all->fit.count; at += direction)
        if (!all->tied[place][at])
            return at;
    return BW_NONE;
}

static void explain_place(const standings *all, int32_t place, json_t *verdict)
{
    const bw_elo *rating = &all->ratings[place];
    bw_text text = { 0 };
    bw_text_format(&text, "The %s preset %s",
                   origin_words[all->entrants->origins[all->order[place]]], name_at(all, place));
    if (all->order[place] == all->entrants->anchor)
        bw_text_format(&text, " is the anchor, at %d", BW_ANCHOR_ELO);
    else
        bw_text_format(&text, " rates %.0f (%.0f to %.0f)", rating->elo, rating->low, rating->high);
    json_t *ties = ties_of(all, place);
    const bool has_ties = json_array_size(ties) > 0;
    const char *joint = ": ";
    if (has_ties) {
        bw_text_format(&text, ": tied with ");
        bw_text_list(&text, ties);
        joint = ", ";
    }
    json_decref(ties);
    for (int32_t direction = 1; direction >= -1; direction -= 2) {
        const int32_t other = neighbour(all, place, direction);
        if (other != BW_NONE)
            bw_text_format(&text, "%s%.0f %s %s", joint,
                           fabs(round(rating->elo) - round(all->ratings[other].elo)),
                           direction > 0 ? "above" : "below", name_at(all, other));
        else if (!has_ties)
            bw_text_format(&text, "%sthe %s of all", joint,
                           direction > 0 ? "weakest" : "strongest");
        joint = has_ties ? ", " : " and ";
    }
    bw_verdict_add(verdict, &text);
}

static void explain_order(const standings *all, json_t *verdict)
{
    bw_text text = { 0 };
    const int32_t last = all->fit.count - 1;
    if (all->tied[0][last]) {
        bw_text_format(&text, "It is a tie: these duels do not tell %s from %s", name_at(all, 0),
                       name_at(all, last));
        bw_verdict_add(verdict, &text);
        return;
    }
    bw_text_format(&text, "From the strongest down: %s", name_at(all, 0));
    for (int32_t place = 1; place <= last; place++) {
        if (!all->tied[place - 1][place])
            bw_text_format(&text, ", then %s", name_at(all, place));
        else if (place > 1 && all->tied[place - 2][place - 1])
            bw_text_format(&text, ", and %s with %s", name_at(all, place - 1), name_at(all, place));
        else
            bw_text_format(&text, " tied with %s", name_at(all, place));
    }
    bw_verdict_add(verdict, &text);
}

static json_t *verdict_of(const standings *all)
{
    json_t *verdict = json_array();
    const int32_t count = all->fit.count;
    if (!bw_round_robin_links_all(count, all->duels->matches)) {
        json_array_append_new(verdict, json_string("Too few duels were played to rate everyone."));
        return verdict;
    }
    int32_t changed = 0;
    for (int32_t i = 0; i < count; i++)
        changed += all->entrants->origins[i] == BW_ORIGIN_CHANGED;
    /* An edit of base changes everyone, and then the order says all there is to say. */
    for (int32_t place = 0; place < count; place++) {
        const bw_origin origin = all->entrants->origins[all->order[place]];
        if (origin == BW_ORIGIN_NEW || (origin == BW_ORIGIN_CHANGED && 2 * changed <= count))
            explain_place(all, place, verdict);
    }
    explain_order(all, verdict);
    return verdict;
}

static const char *most_used(json_t *favourites)
{
    const char *best = NULL, *name = NULL;
    json_t *kills = NULL;
    json_object_foreach (favourites, name, kills)
        if (!best ||
            json_integer_value(kills) > json_integer_value(json_object_get(favourites, best)))
            best = name;
    return best;
}

static json_t *rating_row(const standings *all, int32_t place)
{
    const int32_t player = all->order[place];
    json_int_t wins = 0, draws = 0, losses = 0;
    for (int32_t other = 0; other < all->fit.count; other++) {
        wins += all->duels->wins[player][other];
        draws += all->duels->draws[player][other];
        losses += all->duels->wins[other][player];
    }
    int32_t rank = 1;
    for (int32_t above = 0; above < place; above++)
        rank += !all->tied[place][above];
    const bw_elo *rating = &all->ratings[place];
    json_t *row = json_pack(
        "{so si so so so ss sI sI sI so}", "skill", bw_json_text(name_at(all, place)), "rank", rank,
        "elo", bw_json_rounded(rating->elo, 0), "low", bw_json_rounded(rating->low, 0), "high",
        bw_json_rounded(rating->high, 0), "origin", origin_words[all->entrants->origins[player]],
        "wins", wins, "draws", draws, "losses", losses, "tied_with", ties_of(all, place));
    bw_style_describe(&all->entrants->styles[player], row);
    json_object_set_new(row, "favourite_weapon",
                        bw_json_text(most_used(all->entrants->favourites[player])));
    return row;
}

static json_t *pairing_row(const standings *all, int32_t upper, int32_t lower)
{
    const bw_round_robin *duels = all->duels;
    const int32_t a = all->order[upper], b = all->order[lower];
    return json_pack("{so so sI sI sI sI sI}", "skill", bw_json_text(name_at(all, upper)),
                     "opponent", bw_json_text(name_at(all, lower)), "wins",
                     (json_int_t)duels->wins[a][b], "draws", (json_int_t)duels->draws[a][b],
                     "losses", (json_int_t)duels->wins[b][a], "points",
                     (json_int_t)duels->table.of[a][b].points, "conceded",
                     (json_int_t)duels->table.of[b][a].points);
}

void bw_ladder_describe(const bw_round_robin *duels, const bw_entrants *entrants, json_t *result)
{
    standings all = { .duels = duels, .entrants = entrants };
    work_out(&all);
    json_t *ratings = json_array(), *pairings = json_array();
    json_t *bots = json_object_get(json_object_get(result, "settings"), "bots");
    for (int32_t place = 0; place < entrants->count; place++) {
        json_array_append_new(bots, bw_json_text(entrants->names[place]));
        json_array_append_new(ratings, rating_row(&all, place));
        for (int32_t lower = place + 1; lower < entrants->count; lower++)
            json_array_append_new(pairings, pairing_row(&all, place, lower));
    }
    json_t *anchor =
        entrants->anchor == BW_NONE ? json_null() : bw_json_text(entrants->names[entrants->anchor]);
    json_object_update_new(result, json_pack("{so s{so si} so so}", "verdict", verdict_of(&all),
                                             "anchor", "skill", anchor, "elo", BW_ANCHOR_ELO,
                                             "ratings", ratings, "pairings", pairings));
}

static bw_estimate lead_of(const bw_rating_fit *fit, int32_t player, int32_t rival, int64_t duels)
{
    const bw_elo rating = bw_rating_of(fit, player, rival);
    return (bw_estimate){ rating.elo - BW_ANCHOR_ELO,
                          (rating.high - rating.low) / 2 / bw_t_95(duels), duels, 0 };
}

/* A map disagrees if it surely has two presets the other way round, or much nearer or farther
 * apart. */
static bool explain_map(const standings *whole, const standings *own, const char *map, int32_t maps,
                        const bw_lab *lab, json_t *verdict)
{
    const int32_t gaps = whole->fit.count - 1;
    for (int32_t place = 0; place < gaps; place++) {
        const int32_t upper = whole->order[place], lower = whole->order[place + 1];
        const bw_estimate usual = lead_of(&whole->fit, upper, lower, whole->duels->matches);
        const bw_estimate here = lead_of(&own->fit, upper, lower, own->duels->matches);
        if ((here.value >= lab->maps.likeness * usual.value &&
             usual.value >= lab->maps.likeness * here.value) ||
            !bw_estimates_differ(here, usual, maps * gaps))
            continue;
        bw_text text = { 0 };
        bw_text_format(&text,
                       "On %s it is different: %s is %.0f %s %s there, and %.0f above on the whole",
                       map, name_at(whole, place), fabs(here.value),
                       here.value < 0 ? "below" : "above", name_at(whole, place + 1), usual.value);
        bw_verdict_add(verdict, &text);
        return true;
    }
    return false;
}

void bw_ladder_describe_maps(const bw_study *study, const bw_round_robin *whole,
                             const bw_round_robin *maps, const bw_entrants *entrants,
                             json_t *result)
{
    standings all = { .duels = whole, .entrants = entrants };
    work_out(&all);
    json_t *by_map = json_object();
    const int32_t count = study->def.map_count;
    for (int32_t map = 0; map < count; map++) {
        standings own = { .duels = &maps[map], .entrants = entrants };
        work_out(&own);
        json_t *ratings = json_object();
        const bool is_rated = bw_round_robin_links_all(entrants->count, maps[map].matches);
        for (int32_t place = 0; is_rated && place < entrants->count; place++)
            json_object_set_new(ratings, name_at(&own, place),
                                json_pack("{so so so}", "value",
                                          bw_json_rounded(own.ratings[place].elo, 0), "low",
                                          bw_json_rounded(own.ratings[place].low, 0), "high",
                                          bw_json_rounded(own.ratings[place].high, 0)));
        const bool disagrees =
            is_rated && count > 1 &&
            explain_map(&all, &own, study->map_names[map], count, &study->variants->tables[0]->lab,
                        json_object_get(result, "verdict"));
        json_object_set_new(by_map, study->map_names[map],
                            json_pack("{sI so sb}", "matches", (json_int_t)maps[map].matches,
                                      "ratings", ratings, "disagrees", disagrees));
    }
    json_object_set_new(result, "maps", by_map);
}
