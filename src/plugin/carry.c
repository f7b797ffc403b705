/* The plug-in starts afresh at each level. A seated bot lives on in its userinfo; which slots
 * are ours, and who is waiting, are left in cvars. A person can write anything in a userinfo, so
 * that alone never makes a client ours. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "plugin/host.h"

#define SLOTS_CVAR "bw_carried_slots"

static bw_engine_text waiting_cvar(int32_t index)
{
    bw_engine_text name;
    snprintf(name.chars, sizeof name.chars, "bw_carried_waiting%d", index);
    return name;
}

void bw_carry_save(const bw_host *host)
{
    char slots[sizeof "ffffffffffffffff"];
    snprintf(slots, sizeof slots, "%" PRIx64, host->ours);
    if (host->ours)
        bw_cvar_set(SLOTS_CVAR, slots);
    for (int32_t i = 0; i < host->waiting_count; i++) {
        const bw_engine_text name = waiting_cvar(i);
        const bw_engine_text userinfo = bw_identity_write(&host->waiting[i], "");
        bw_cvar_set(name.chars, userinfo.chars);
    }
}

static bool read_slot(int32_t slot, bw_identity *out)
{
    const bw_engine_text userinfo = bw_engine_userinfo(slot);
    return bw_identity_read(userinfo.chars, out);
}

static void restore_slots(bw_host *host)
{
    const bw_engine_text text = bw_cvar(SLOTS_CVAR);
    const uint64_t slots = strtoull(text.chars, NULL, 16);
    if (slots)
        bw_cvar_set(SLOTS_CVAR, "");
    /* The cvar also outlives `killserver`, which empties the slots. */
    const int32_t count = bw_imin(bw_cvar_number("sv_maxclients"), BW_MAX_PLAYERS);
    bw_identity who;
    for (int32_t slot = 0; slot < count; slot++)
        if ((slots & bw_slot_bit(slot)) && read_slot(slot, &who))
            host->carried |= bw_slot_bit(slot);
}

void bw_carry_restore(bw_host *host)
{
    restore_slots(host);
    for (int32_t i = 0; i < BW_MAX_PLAYERS; i++) {
        const bw_engine_text name = waiting_cvar(i);
        const bw_engine_text userinfo = bw_cvar(name.chars);
        bw_identity wish;
        if (!bw_identity_read(userinfo.chars, &wish))
            return;
        bw_waiting_append(host, &wish);
        bw_cvar_set(name.chars, "");
    }
}

bool bw_carry_claim(bw_host *host, int32_t slot, bw_identity *out)
{
    const bool was_ours = host->carried & bw_slot_bit(slot);
    host->carried &= ~bw_slot_bit(slot);
    return was_ours && read_slot(slot, out);
}
