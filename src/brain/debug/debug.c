/* The commands of ai_debug, and running one on each bot that is meant. */
#include "brain/debug/parts.h"

static void explain(const bw_debug_host *host, uint64_t seats, bw_text *out)
{
    (void)host;
    (void)seats;
    bw_text rows = { 0 };
    for (int32_t i = 0; i < bw_debug_command_count; i++) {
        const bw_debug_command *command = &bw_debug_commands[i];
        bw_text_format(&rows, "%s %s\t%s\n", command->name, command->operand, command->help);
    }
    bw_text_format(out, "ai_debug [BOT] COMMAND, where BOT is a name, a seat's number or all "
                        "(the default)\n");
    bw_text_table(out, "ll", &rows);
    bw_text_format(out, "For example: ai_debug 0 why shotgun, or ai_debug all off dodging\n");
}

static void list_bots(const bw_debug_host *host, uint64_t seats, bw_text *out)
{
    bw_text rows = { 0 };
    bw_text_format(&rows, "seat\tname\tpreset\thealth\tarmour\tweapon\tenemy\tgoal\n");
    while (seats) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_bot *bot = host->bots[seat];
        const bw_self *self = bot->now.self;
        bw_text_format(&rows, "%d\t%s\t%s\t", seat, bw_player_phrase(host, seat).chars,
                       bw_name_phrase(bot->skill.name).chars);
        if (!bw_fact_is_alive(bot))
            bw_text_format(&rows, "%s\n", self ? "dead" : "-");
        else
            bw_text_format(&rows, "%d\t%d\t%s\t%s\t%s\n", self->inventory.health,
                           self->inventory.armour,
                           bw_weapon_phrase(bot->tables, self->weapon).chars,
                           bw_player_phrase(host, bot->enemy).chars,
                           bw_goal_phrase(host, bot->goal.kind, bot->goal.index).chars);
    }
    bw_text_table(out, "rllrrlll", &rows);
}

static void report_history(const bw_query *query)
{
    if (query->request->topic == BW_TOPIC_ENEMY)
        bw_report_enemy_history(query);
    else if (query->request->topic == BW_TOPIC_GOAL)
        bw_report_goal_history(query);
    else
        bw_report_weapon_history(query);
}

const bw_debug_command bw_debug_commands[] = {
    { "help", "", "this list", .list = explain },
    { "bots", "", "each bot's seat, health, weapon, enemy and goal", .list = list_bots },
    { "why", "[WEAPON|enemy|goal]", "its recent decisions, and the sums behind a weapon",
      BW_TAKES_TOPIC, .report = report_history },
    { "weapons", "", "each weapon's time to kill now, step by step", .needs_life = true,
      .report = bw_report_weapons },
    { "accuracy", "[WEAPON]", "how much it expects to hit, in the twelve zones", BW_TAKES_WEAPON,
      .report = bw_report_accuracy },
    { "fire_rate", "[WEAPON]", "how much of the time it expects to fire, likewise", BW_TAKES_WEAPON,
      .report = bw_report_fire_rate },
    { "awareness", "", "whom it knows of, how, and how hurt it thinks they are", .needs_life = true,
      .report = bw_report_awareness },
    { "missiles", "", "the missiles it has noticed, and its dodge", .needs_life = true,
      .report = bw_report_missiles },
    { "aim", "", "where it is looking, and why", .needs_life = true, .report = bw_report_aim },
    { "beliefs", "", "which items it thinks are there, and which it is timing",
      .report = bw_report_beliefs },
    { "goal", "", "what it is going for", .needs_life = true, .report = bw_report_goal },
    { "items", "", "the chains of items it weighed, and why one won", .needs_life = true,
      .report = bw_report_items },
    { "route", "", "the way it is taking", .needs_life = true, .report = bw_report_route },
    { "give", "WEAPON", "make it use that weapon, with endless ammo", BW_TAKES_WEAPON,
      .act = bw_debug_give },
    { "take", "[WEAPON]", "take the given weapon back", BW_TAKES_WEAPON, .act = bw_debug_take },
    { "off", "SWITCH...", "switch off aim_error, dodging, movement or another part",
      BW_TAKES_SWITCHES, .act = bw_debug_off },
    { "on", "[SWITCH...]", "switch those on again, or all of them", BW_TAKES_SWITCHES,
      .act = bw_debug_on },
    { "switches", "", "list the switches, and who has them off", .list = bw_list_switches },
    { "reset", "", "switch everything on, and take the weapon back", .act = bw_debug_reset },
};

const int32_t bw_debug_command_count = BW_COUNT(bw_debug_commands);

static void report(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    const bw_debug_command *command = query->request->command;
    bw_text_format(query->out, "%s (seat %d, %s) at %s\n",
                   bw_player_phrase(query->host, query->seat).chars, query->seat,
                   bw_name_phrase(bot->skill.name).chars,
                   bw_time_phrase(bw_imax(bot->now.time_ms, 0)).chars);
    if (command->needs_life && !bw_fact_is_alive(bot))
        bw_text_format(query->out, "It %s, so there is nothing to show at this moment.\n",
                       bot->now.self ? "is dead" : "has not started playing");
    else
        command->report(query);
}

void bw_debug_run(const bw_debug_host *host, const bw_debug_request *request, bw_text *out)
{
    const bw_debug_command *command = request->command;
    if (command->list) {
        command->list(host, request->seats, out);
        return;
    }
    for (uint64_t seats = request->seats; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_query query = { host, request, host->bots[seat], seat, out };
        if (command->act) {
            command->act(&query, &host->bots[seat]->overrides);
            continue;
        }
        report(&query);
        if (seats)
            bw_text_format(out, "\n");
    }
}
