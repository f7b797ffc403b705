#include <string.h>

#include "plugin/host.h"

void bw_waiting_append(bw_host *host, const bw_identity *wish)
{
    if (host->waiting_count < BW_MAX_PLAYERS)
        host->waiting[host->waiting_count++] = *wish;
    else
        bw_say("cannot add a bot: %d are waiting already", BW_MAX_PLAYERS);
}

void bw_waiting_remove(bw_host *host, int32_t index)
{
    host->waiting_count--;
    memmove(&host->waiting[index], &host->waiting[index + 1],
            (size_t)(host->waiting_count - index) * sizeof *host->waiting);
}

static bool knows_preset(const bw_host *host, const char *preset)
{
    bw_skill skill;
    bw_error err;
    return host->assets.tables && bw_tables_skill(host->assets.tables, preset, &skill, &err);
}

static bool can_serve(const bw_host *host)
{
    return host->waiting_count > 0 && host->assets.tables && bw_host_is_settled(host) &&
           bw_host_can_play(host) && !bw_host_awaits_owner() &&
           (host->assets.order == host->order || knows_preset(host, host->waiting[0].preset));
}

/* One at a time, so that a long list does not make a long frame. */
void bw_waiting_serve(bw_host *host)
{
    if (!can_serve(host))
        return;
    bw_identity wish = host->waiting[0];
    bw_waiting_remove(host, 0);
    bw_skill skill;
    bw_error err;
    const bool is_known = bw_tables_skill(host->assets.tables, wish.preset, &skill, &err);
    if (is_known)
        bw_copy_safe(wish.preset, sizeof wish.preset, skill.name);
    if (!is_known || bw_seat_take(host, &wish, &err) == BW_NONE)
        bw_say("cannot add a bot: %s", err.message);
}

void bw_waiting_add(bw_host *host, const bw_identity *wish)
{
    /* The preset may have been saved a moment ago, or while nothing was watching the files. */
    if (host->assets.tables && !knows_preset(host, wish->preset))
        host->order = bw_loader_order(host->loader, host->packs.chars);
    bw_waiting_append(host, wish);
    if (!bw_host_can_play(host))
        bw_say("the bot will join on the next map that it can play");
    else if (!host->assets.tables)
        bw_say("the bot will join when the tables are fixed");
    else
        bw_waiting_serve(host);
}

void bw_waiting_withdraw_all(bw_host *host)
{
    BW_EACH_SEAT (host, slot) {
        if (!host->seats[slot].who.is_filler)
            bw_waiting_append(host, &host->seats[slot].who);
        bw_engine_drop(slot, "sits this map out");
    }
}
