/* Looking at items. They keep still, so a few are looked at each frame. */
#include "brain/perception/senses.h"

static bool is_still_there(const bw_snapshot *world, int32_t id)
{
    for (int32_t i = 0; i < world->drop_count; i++)
        if (world->drops[i].id == id)
            return true;
    return false;
}

static void look_for_drops(const bw_senses *from, int32_t turn)
{
    bw_bot *bot = from->bot;
    const bw_snapshot *world = from->world;
    /* Every drop in turn, by its id, so that one which is out of sight does not shift the turns. */
    for (int32_t i = 0; i < world->drop_count; i++)
        if ((world->drops[i].id + turn) % BW_SEEN_DROPS == 0 &&
            bw_sees_thing(from, world->drops[i].origin))
            bw_beliefs_note_drop(bot, &world->drops[i]);
    for (int32_t i = bot->beliefs.drop_count - 1; i >= 0; i--) {
        const bw_seen_drop *seen = &bot->beliefs.drops[i];
        const bool wanted = bot->plan.next.kind == BW_STOP_DROP && bot->plan.next.index == seen->id;
        const bool expired =
            bot->now.time_ms - seen->first_ms > bot->tables->rules.pickups.dropped_life_ms;
        if (expired || ((wanted || (seen->id + turn) % BW_SEEN_DROPS == 0) &&
                        !is_still_there(world, seen->id) && bw_sees_thing(from, seen->origin)))
            bw_beliefs_forget_drop(bot, i);
    }
}

/* What falls from someone in view catches the eye at once. Ids only rise. */
static void notice_new_drops(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    const int32_t newest = bot->beliefs.newest_drop;
    for (int32_t i = 0; i < from->world->drop_count; i++) {
        const bw_drop *drop = &from->world->drops[i];
        if (drop->id > newest && bw_sees_thing(from, drop->origin))
            bw_beliefs_note_drop(bot, drop);
        bot->beliefs.newest_drop = bw_imax(bot->beliefs.newest_drop, drop->id);
    }
}

void bw_scan_items(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    notice_new_drops(from);
    /* A bot that is aiming looks less often. Its seat spreads the bots' looks over the frames. */
    const int32_t ticks = bot->skill.perception.item_interval_ms / BW_TICK_MS;
    if (bot->gaze.reason == BW_LOOK_ENEMY &&
        bot->now.time_ms / BW_TICK_MS % ticks != bot->now.seat % ticks)
        return;
    const int32_t turn = bot->beliefs.glances++;
    /* Every other look is for the one being fetched. */
    int32_t spot = bot->plan.next.kind == BW_STOP_SPOT ? bot->plan.next.index : BW_NONE;
    if (bot->level->spot_count > 0 && (spot == BW_NONE || turn % 2))
        spot = bot->beliefs.last_glanced = (bot->beliefs.last_glanced + 1) % bot->level->spot_count;
    if (spot != BW_NONE && bw_sees_spot(from, spot))
        bw_beliefs_note_seen(bot, spot, from->world->stocked[spot]);
    look_for_drops(from, turn);
}
