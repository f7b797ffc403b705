#include "brain/debug/facts.h"

#include "brain/mind.h"

bool bw_fact_is_alive(const bw_bot *bot)
{
    return bot->life.alive && bot->now.self->alive;
}

bw_zone_fact bw_fact_of_zone(const bw_bot *bot, int32_t weapon, int32_t zone)
{
    const bw_situation situation = { .zones = { zone }, .shares = { 1 } };
    const bw_rates rates = bw_experience_rates(bot, weapon, &situation);
    const float aimed = bot->experience.records[weapon].firing[zone].tried;
    const float weight = bw_seed_weight(bot, weapon);
    return (bw_zone_fact){ { rates.hit, rates.learned }, { rates.fire, aimed / (weight + aimed) } };
}

int32_t bw_facts_of_contacts(const bw_bot *bot, bw_contact_fact out[BW_MAX_PLAYERS])
{
    int32_t count = 0;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        out[count++] = (bw_contact_fact){
            .seat = seat,
            .weapon = track->weapon,
            .friendly = track->friendly,
            .in_view = bw_awareness_sees(bot, seat),
            .seen = track->sighting_count > 0 && track->seen_ms == track->sensed_ms,
            .reacted = bw_awareness_knows(bot, seat),
            .origin = track->origin,
            .distance = bw_distance(bot->now.eye, track->origin),
            .age = bw_seconds(bot->now.time_ms - track->sensed_ms),
            .health = bw_enemy_health(bot, seat),
        };
    }
    return count;
}

static float gap_to_step(bw_vec3 point, bw_vec3 from, bw_vec3 to)
{
    const bw_vec3 step = bw_sub(to, from);
    const float along = bw_dot(bw_sub(point, from), step) / bw_max(bw_dot(step, step), 1);
    return bw_distance(point, bw_between(from, to, bw_clamp(along, 0, 1)));
}

int32_t bw_facts_of_missiles(const bw_bot *bot, bw_missile_fact *out)
{
    const bw_vec3 own = bot->now.self->body.origin;
    for (int32_t i = 0; i < bot->threats.count; i++) {
        const bw_threat *threat = &bot->threats.items[i];
        const int32_t age_ms = bot->now.time_ms - threat->noticed_ms;
        const int32_t now =
            bw_imax(bw_imin((bot->now.time_ms - threat->start_ms) / BW_TICK_MS, threat->last), 0);
        const float distance = bw_distance(own, threat->path[now]);
        out[i] = (bw_missile_fact){ .weapon = threat->weapon,
                                    .reacted = age_ms >= bot->skill.dodge.reaction_time_ms,
                                    .bursts = threat->bursts,
                                    .is_mine = threat->is_mine,
                                    .origin = threat->path[now],
                                    .end = threat->path[threat->last],
                                    .distance = distance,
                                    .age = bw_seconds(age_ms),
                                    .nearest = distance };
        for (int32_t tick = now; tick < threat->last; tick++)
            out[i].nearest = bw_min(out[i].nearest,
                                    gap_to_step(own, threat->path[tick], threat->path[tick + 1]));
    }
    return bot->threats.count;
}

int32_t bw_facts_of_route(const bw_bot *bot, bw_stretch_fact out[BW_ROUTE_LINKS])
{
    const bw_route *route = &bot->traveller.route;
    int32_t count = 0;
    for (int32_t i = bot->traveller.at; i != BW_NONE && i < route->link_count; i++) {
        const bw_link *link = &bot->nav->links[route->links[i]];
        const bool gated = link->gate != BW_NONE;
        if (count == 0 || out[count - 1].kind != link->kind || out[count - 1].gated != gated)
            out[count++] = (bw_stretch_fact){ .kind = (bw_link_kind)link->kind, .gated = gated };
        bw_stretch_fact *stretch = &out[count - 1];
        stretch->end = bot->nav->nodes[link->to].origin;
        stretch->length += bw_distance(bot->nav->nodes[route->nodes[i]].origin, stretch->end);
        stretch->seconds += (float)link->cost / BW_COST_PER_SECOND;
    }
    return count;
}
