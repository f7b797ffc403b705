#include "studio/match/mind.h"

#include <string.h>

#include "base/json.h"
#include "base/units.h"
#include "brain/combat/weapon_choice.h"
#include "brain/debug/parts.h"
#include "nav/graph.h"
#include "report/values.h"
#include "report/weapon_rates.h"

static json_t *point_json(bw_vec3 point)
{
    return json_pack("[i, i, i]", bw_round(point.x), bw_round(point.y), bw_round(point.z));
}

static json_t *index_json(int32_t index)
{
    return index == BW_NONE ? json_null() : json_integer(index);
}

static json_t *weapon_json(const bw_bot *bot, int32_t weapon)
{
    const bool exists = weapon >= 0 && weapon < bot->tables->weapon_count;
    return exists ? bw_json_printable(bot->tables->weapons[weapon].name) : json_null();
}

static json_t *contacts_json(const bw_bot *bot)
{
    bw_contact_fact facts[BW_MAX_PLAYERS];
    const int32_t count = bw_facts_of_contacts(bot, facts);
    json_t *contacts = json_array();
    for (const bw_contact_fact *fact = facts; fact < facts + count; fact++)
        json_array_append_new(
            contacts,
            json_pack("{s:i, s:o, s:b, s:b, s:b, s:b, s:o, s:i, s:o, s:o}", "seat", fact->seat,
                      "weapon", weapon_json(bot, fact->weapon), "friendly", fact->friendly,
                      "in_view", fact->in_view, "seen", fact->seen, "reacted", fact->reacted,
                      "origin", point_json(fact->origin), "distance", bw_round(fact->distance),
                      "age", bw_json_rounded(fact->age, BW_PAGE_DECIMALS), "health",
                      bw_json_rounded(fact->health, BW_PAGE_DECIMALS)));
    return contacts;
}

static json_t *missiles_json(const bw_bot *bot)
{
    bw_missile_fact facts[BW_MAX_THREATS];
    const int32_t count = bw_facts_of_missiles(bot, facts);
    json_t *missiles = json_array();
    for (const bw_missile_fact *fact = facts; fact < facts + count; fact++)
        json_array_append_new(missiles,
                              json_pack("{s:o, s:b, s:o, s:o, s:i}", "weapon",
                                        weapon_json(bot, fact->weapon), "reacted", fact->reacted,
                                        "origin", point_json(fact->origin), "end",
                                        point_json(fact->end), "nearest", bw_round(fact->nearest)));
    return missiles;
}

static json_t *look_json(const bw_debug_host *host, const bw_bot *bot)
{
    const bw_gaze *gaze = &bot->gaze;
    const bw_phrase why =
        bw_phrase_of("%s%s", bw_look_words(gaze->reason),
                     gaze->reason == BW_LOOK_ENEMY ? bw_player_phrase(host, gaze->seat).chars : "");
    return json_pack("{s:o, s:o?, s:o, s:b}", "why", bw_json_printable(why.chars), "point",
                     gaze->reason == BW_LOOK_SAME ? NULL : point_json(gaze->aim.point), "error",
                     bw_json_rounded(bw_length(bot->hand.slip), BW_PAGE_DECIMALS), "firing",
                     bot->command.attack);
}

static json_t *goal_json(const bw_debug_host *host, const bw_bot *bot)
{
    const bw_goal *goal = &bot->goal;
    return json_pack("{s:o, s:o?}", "what",
                     bw_json_printable(bw_goal_phrase(host, goal->kind, goal->index).chars),
                     "point", goal->kind == BW_GOAL_NONE ? NULL : point_json(goal->point));
}

static json_t *route_json(const bw_bot *bot)
{
    const bw_route *route = &bot->traveller.route;
    json_t *points = json_array();
    for (int32_t i = bot->traveller.at; i != BW_NONE && i <= route->link_count; i++)
        json_array_append_new(points, point_json(bot->nav->nodes[route->nodes[i]].origin));
    bw_stretch_fact facts[BW_ROUTE_LINKS];
    const int32_t count = bw_facts_of_route(bot, facts);
    json_t *stretches = json_array();
    for (const bw_stretch_fact *fact = facts; fact < facts + count; fact++)
        json_array_append_new(
            stretches,
            json_pack("{s:s, s:o, s:i, s:o, s:b}", "move", bw_move_words[fact->kind], "end",
                      point_json(fact->end), "length", bw_round(fact->length), "seconds",
                      bw_json_rounded(fact->seconds, BW_PAGE_DECIMALS), "gated", fact->gated));
    return json_pack("{s:o, s:o}", "points", points, "stretches", stretches);
}

static json_t *pick_json(const bw_bot *bot, bw_pick pick)
{
    const bool exists = pick.item >= 0 && pick.item < bot->tables->item_count;
    return json_pack("{s:o, s:o}", "name",
                     bw_json_printable(exists ? bot->tables->items[pick.item].name : "item"),
                     "spot", index_json(pick.kind == BW_STOP_SPOT ? pick.index : BW_NONE));
}

static json_t *items_json(const bw_bot *bot)
{
    const bw_pickup_plan *plan = &bot->plan;
    json_t *chains = json_array();
    for (const bw_chain *chain = plan->chains; chain < plan->chains + plan->chain_count; chain++) {
        json_t *stops = json_array();
        for (int32_t i = 0; i < chain->length; i++)
            json_array_append_new(stops, pick_json(bot, chain->stops[i]));
        json_array_append_new(
            chains, json_pack("{s:o, s:o, s:o}", "stops", stops, "seconds",
                              bw_json_rounded(chain->seconds, BW_PAGE_DECIMALS), "rate",
                              bw_json_rounded(BW_MINUTE_S * chain->rate, BW_PAGE_DECIMALS)));
    }
    json_t *next = plan->next.kind == BW_STOP_NONE ? NULL : pick_json(bot, plan->next);
    if (next)
        json_object_update_new(next, json_pack("{s:o, s:b}", "origin", point_json(plan->origin),
                                               "underfoot", plan->is_grab));
    return json_pack("{s:o?, s:o, s:o}", "next", next, "straight",
                     bw_json_rounded(BW_MINUTE_S * plan->straight_rate, BW_PAGE_DECIMALS), "chains",
                     chains);
}

static json_t *score_json(const bw_bot *bot, const bw_weapon_score *score, bool is_best)
{
    const bw_weapon_estimate *estimate = &score->estimate;
    const struct {
        const char *key;
        float value;
    } figures[] = { { "damage", estimate->damage },     { "reload", estimate->reload },
                    { "hit_rate", estimate->hit_rate }, { "fire_rate", estimate->fire_rate },
                    { "in_range", estimate->in_range }, { "learned", estimate->learned },
                    { "firing", score->firing },        { "shortage", score->shortage },
                    { "switching", score->switching },  { "total", score->total },
                    { "felt", score->with_momentum } };
    json_t *row = json_pack("{s:o, s:b}", "name", weapon_json(bot, score->weapon), "best", is_best);
    for (int i = 0; i < BW_COUNT(figures); i++)
        json_object_set_new(row, figures[i].key,
                            bw_json_rounded(figures[i].value, BW_PAGE_DECIMALS));
    return row;
}

static json_t *weapons_json(const bw_bot *bot)
{
    bw_weapon_scores scores;
    bw_score_weapons(bot, bot->enemy, &scores);
    json_t *rows = json_array();
    for (int32_t i = 0; i < scores.count; i++)
        json_array_append_new(rows, score_json(bot, &scores.weapons[i], i == scores.best));
    return json_pack("{s:o, s:o, s:o, s:o}", "target", index_json(scores.seat), "distance",
                     bw_json_rounded(scores.distance, BW_PAGE_DECIMALS), "health",
                     bw_json_rounded(scores.health, BW_PAGE_DECIMALS), "sums", rows);
}

json_t *bw_mind_json(bw_match *match, int32_t seat)
{
    const bw_bot *bot = bw_match_bot(match, seat);
    json_t *off = json_array();
    for (int32_t part = 0; part < BW_SWITCH_COUNT; part++)
        if (bw_is_off(bot, (bw_switch)part))
            json_array_append_new(off, json_string(bw_switches[part].name));
    bw_weapon_rates weapon_rates = { 0 };
    bw_weapon_rates_add_bot(&weapon_rates, bot);
    json_t *mind = json_pack("{s:i, s:s, s:o, s:i, s:b, s:o, s:o, s:o}", "seat", seat, "name",
                             bw_match_name(match, seat), "skill",
                             bw_json_printable(bw_match_skill(match, seat)), "time",
                             bw_match_snapshot(match)->time_ms, "alive", bw_fact_is_alive(bot),
                             "off", off, "given", weapon_json(bot, bw_debug_given_weapon(bot)),
                             "gunnery", bw_weapon_rates_json(&weapon_rates, bot->tables));
    bw_weapon_rates_free(&weapon_rates);
    if (!bw_fact_is_alive(bot))
        return mind;
    bw_debug_host host;
    bw_match_debug_host(match, &host);
    json_object_update_new(
        mind, json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "held",
                        weapon_json(bot, bw_match_snapshot(match)->players[seat].weapon), "enemy",
                        index_json(bot->enemy), "contacts", contacts_json(bot), "missiles",
                        missiles_json(bot), "look", look_json(&host, bot), "goal",
                        goal_json(&host, bot), "route", route_json(bot), "items", items_json(bot),
                        "weapons", weapons_json(bot)));
    return mind;
}

json_t *bw_switches_json(void)
{
    json_t *switches = json_array();
    for (int32_t part = 0; part < BW_SWITCH_COUNT; part++)
        json_array_append_new(switches, json_pack("{s:s, s:s}", "name", bw_switches[part].name,
                                                  "when_off", bw_switches[part].when_off));
    return switches;
}

bw_reply bw_mind_debug(bw_match *match, bw_request *request)
{
    char *line = bw_pool_string(&request->pool, bw_request_text(request, "command"));
    const char **words = BW_POOL_NEW(&request->pool, const char *, strlen(line) / 2 + 1);
    const int32_t count = bw_debug_split(line, words);
    bw_debug_host host;
    bw_match_debug_host(match, &host);
    bw_debug_request order;
    bw_error err;
    if (!bw_debug_parse(&host, words, count, &order, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    bw_text text = { 0 };
    bw_debug_run(&host, &order, &text);
    json_t *answer = json_pack("{s:o}", "text", bw_json_lines(bw_text_string(&text)));
    bw_text_free(&text);
    return bw_answer(answer);
}
