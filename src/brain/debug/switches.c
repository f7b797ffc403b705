/* The ai_debug commands that change a bot. */
#include "brain/debug/parts.h"

const bw_switch_text bw_switches[BW_SWITCH_COUNT] = {
    [BW_SWITCH_SIGHT] = { "sight", "sees nothing" },
    [BW_SWITCH_HEARING] = { "hearing", "hears nobody else" },
    [BW_SWITCH_ENEMY_CHOICE] = { "enemy_choice", "has no enemy" },
    [BW_SWITCH_WEAPON_CHOICE] = { "weapon_choice", "keeps the weapon in its hand" },
    [BW_SWITCH_LEARNING] = { "learning", "learns nothing from its shots" },
    [BW_SWITCH_ITEMS] = { "items", "fetches no items" },
    [BW_SWITCH_GOALS] = { "goals", "keeps the goal it has" },
    [BW_SWITCH_VIEW] = { "view", "does not turn" },
    [BW_SWITCH_AIM_ERROR] = { "aim_error", "aims without slips or misjudgement" },
    [BW_SWITCH_TRIGGER] = { "trigger", "holds its fire" },
    [BW_SWITCH_STRAFING] = { "strafing", "does not sidestep in a fight" },
    [BW_SWITCH_DODGING] = { "dodging", "ignores missiles" },
    [BW_SWITCH_MOVEMENT] = { "movement", "stands still" },
};

int32_t bw_debug_given_weapon(const bw_bot *bot)
{
    return bot->overrides.forces_weapon ? bot->overrides.weapon : BW_NONE;
}

static void confirm(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    bw_text_format(query->out, "%s: %s", bw_player_phrase(query->host, query->seat).chars,
                   bot->overrides.off ? "switched off:" : "every switch is on");
    for (int32_t part = 0; part < BW_SWITCH_COUNT; part++)
        if (bw_is_off(bot, (bw_switch)part))
            bw_text_format(query->out, " %s", bw_switches[part].name);
    if (bot->overrides.forces_weapon)
        bw_text_format(query->out, "; uses only the %s, with endless ammo\n",
                       bw_weapon_phrase(bot->tables, bot->overrides.weapon).chars);
    else
        bw_text_format(query->out, "; has no given weapon\n");
}

static void withdraw(const bw_query *query, bw_overrides *overrides)
{
    if (overrides->forces_weapon)
        query->host->take_back(query->host->context, query->seat, overrides->weapon);
    overrides->forces_weapon = false;
}

void bw_debug_give(const bw_query *query, bw_overrides *overrides)
{
    withdraw(query, overrides);
    overrides->forces_weapon = true;
    overrides->weapon = query->request->weapon;
    confirm(query);
}

void bw_debug_take(const bw_query *query, bw_overrides *overrides)
{
    if (query->request->weapon == BW_NONE || query->request->weapon == overrides->weapon)
        withdraw(query, overrides);
    confirm(query);
}

void bw_debug_off(const bw_query *query, bw_overrides *overrides)
{
    overrides->off |= query->request->switches;
    confirm(query);
}

void bw_debug_on(const bw_query *query, bw_overrides *overrides)
{
    overrides->off &= query->request->switches ? ~query->request->switches : 0;
    confirm(query);
}

void bw_debug_reset(const bw_query *query, bw_overrides *overrides)
{
    withdraw(query, overrides);
    overrides->off = 0;
    confirm(query);
}

void bw_list_switches(const bw_debug_host *host, uint64_t seats, bw_text *out)
{
    bw_text rows = { 0 };
    bw_text_format(&rows, "switch\twhen it is off, the bot\toff for\n");
    for (int32_t part = 0; part < BW_SWITCH_COUNT; part++) {
        bw_text_format(&rows, "%s\t%s\t", bw_switches[part].name, bw_switches[part].when_off);
        int32_t count = 0;
        for (uint64_t rest = seats; rest;) {
            const int32_t seat = bw_take_seat(&rest);
            if (bw_is_off(host->bots[seat], (bw_switch)part))
                bw_text_format(&rows, "%s%s", count++ ? ", " : "",
                               bw_player_phrase(host, seat).chars);
        }
        bw_text_format(&rows, "%s\n", count ? "" : "-");
    }
    bw_text_table(out, "lll", &rows);
    while (seats) {
        const int32_t seat = bw_take_seat(&seats);
        const int32_t weapon = bw_debug_given_weapon(host->bots[seat]);
        if (weapon != BW_NONE)
            bw_text_format(out, "%s has been given the %s.\n", bw_player_phrase(host, seat).chars,
                           bw_weapon_phrase(host->tables, weapon).chars);
    }
}
