/* ai_debug's report on the way a bot is taking. */
#include "brain/debug/parts.h"

const char *const bw_move_words[BW_LINK_KINDS] = {
    [BW_LINK_WALK] = "run",  [BW_LINK_CRAWL] = "crawl",       [BW_LINK_SWIM] = "swim",
    [BW_LINK_DROP] = "drop", [BW_LINK_JUMP] = "jump",         [BW_LINK_FLY] = "fly or teleport",
    [BW_LINK_RIDE] = "ride", [BW_LINK_BLAST] = "rocket jump",
};

static bw_phrase point_phrase(bw_vec3 point)
{
    return bw_phrase_of("(%d, %d, %d)", bw_round(point.x), bw_round(point.y), bw_round(point.z));
}

void bw_report_route(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    const bw_traveller *traveller = &bot->traveller;
    bw_text_format(query->out, "It is at %s, doing %d units a second. Goal: %s.\n",
                   point_phrase(bot->now.self->body.origin).chars,
                   bw_round(bw_length(bw_flat(bot->now.self->body.velocity))),
                   bw_goal_phrase(query->host, bot->goal.kind, bot->goal.index).chars);
    if (traveller->errand != BW_NONE)
        bw_text_format(query->out, "It has turned aside to open a door or call a lift.\n");
    bw_stretch_fact stretches[BW_ROUTE_LINKS];
    const int32_t count = bw_facts_of_route(bot, stretches);
    if (count == 0) {
        bw_text_format(query->out, "%s\n",
                       traveller->node == BW_NONE ? "It is off the ground that it knows."
                                                  : "It has no route left to follow.");
        return;
    }
    bw_text rows = { 0 };
    bw_text_format(&rows, "move\tdistance\ttime\tto\n");
    for (int32_t i = 0; i < count; i++)
        bw_text_format(&rows, "%s\t%d units\t%s\t%s\t%s\n", bw_move_words[stretches[i].kind],
                       bw_round(stretches[i].length), bw_seconds_phrase(stretches[i].seconds).chars,
                       point_phrase(stretches[i].end).chars,
                       stretches[i].gated ? "by a door or a lift" : "");
    bw_text_table(query->out, "lrrll", &rows);
    if (!traveller->route.complete)
        bw_text_format(query->out, "It works out the rest on the way.\n");
}
