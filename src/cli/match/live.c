/* `brainworks match --realtime`: the wall clock, the feed of deaths, and saved edits. */
#include "base/clock.h"
#include "base/interrupt.h"
#include "base/units.h"
#include "cli/match/line_input.h"
#include "cli/match/match.h"
#include "cli/packs/into.h"
#include "tables/load/watch.h"

static const char *death_words(bw_cause cause)
{
    static const char *const fates[BW_CAUSE_COUNT] = {
        [BW_CAUSE_WEAPON] = "was shot by the map", [BW_CAUSE_TELEFRAG] = "was telefragged",
        [BW_CAUSE_FALL] = "fell too far",          [BW_CAUSE_LAVA] = "burned in lava",
        [BW_CAUSE_SLIME] = "melted in slime",      [BW_CAUSE_DROWNING] = "drowned",
        [BW_CAUSE_PIT] = "died in a pit or trap",  [BW_CAUSE_CRUSHER] = "was crushed",
        [BW_CAUSE_BLAST] = "was blown up",
    };
    return fates[cause];
}

static void announce_flag(const bw_match_run *match_run, const bw_event *event)
{
    static const char *const verbs[] = { [BW_EVENT_FLAG_TAKEN] = "took",
                                         [BW_EVENT_FLAG_DROPPED] = "dropped",
                                         [BW_EVENT_FLAG_RETURNED] = "returned",
                                         [BW_EVENT_FLAG_CAPTURED] = "captured" };
    const bw_clock_text clock = bw_format_clock(event->time_ms);
    const char *colour = bw_team_name((bw_team)event->amount);
    if (event->actor == BW_NONE)
        bw_cli_note("%6s  The %s flag went home", clock.chars, colour);
    else
        bw_cli_note("%6s  %s %s the %s flag", clock.chars,
                    bw_match_name(match_run->match, event->actor), verbs[event->kind], colour);
}

static void announce_round(const bw_match_run *match_run, const bw_event *event)
{
    const bw_clock_text clock = bw_format_clock(event->time_ms);
    if (event->amount != BW_TEAM_NONE)
        bw_cli_note("%6s  The %s team won the round", clock.chars,
                    bw_team_name((bw_team)event->amount));
    else if (event->actor != BW_NONE)
        bw_cli_note("%6s  %s won the round", clock.chars,
                    bw_match_name(match_run->match, event->actor));
    else
        bw_cli_note("%6s  The round was a draw", clock.chars);
}

/* Hits, and what each of domination's points earns, come too often to be news. */
static void announce_deed(const bw_match_run *match_run, const bw_event *event)
{
    const bw_level *level = bw_match_level(match_run->match);
    const bw_objective_spot *objective = &level->objectives[event->objective];
    const bw_clock_text clock = bw_format_clock(event->time_ms);
    const char *who =
        event->actor == BW_NONE ? "A hold" : bw_match_name(match_run->match, event->actor);
    const bool is_flag = objective->role == BW_OBJECTIVE_FLAG;
    if (event->deed == BW_DEED_SCORE && objective->role != BW_OBJECTIVE_POINT)
        bw_cli_note("%6s  %s scored %d for %s", clock.chars, who, event->amount,
                    bw_team_name((bw_team)event->team));
    else if (event->deed == BW_DEED_TAKE && (is_flag || objective->role == BW_OBJECTIVE_GENERATOR))
        bw_cli_note("%6s  %s took %s", clock.chars, who, is_flag ? "the flag" : "a cube");
    else if (event->deed == BW_DEED_TAKE)
        bw_cli_note("%6s  %s took point %c", clock.chars, who, 'A' + event->objective);
}

void bw_match_run_announce(const bw_match_run *match_run, const bw_event *event)
{
    if (event->kind == BW_EVENT_ROUND_ENDED)
        announce_round(match_run, event);
    if (event->kind == BW_EVENT_OBJECTIVE)
        announce_deed(match_run, event);
    if (event->kind >= BW_EVENT_FLAG_TAKEN && event->kind <= BW_EVENT_FLAG_CAPTURED)
        announce_flag(match_run, event);
    if (event->kind != BW_EVENT_DEATH)
        return;
    const bw_clock_text clock = bw_format_clock(event->time_ms);
    const char *victim = bw_match_name(match_run->match, event->victim);
    const char *means = event->cause == BW_CAUSE_WEAPON
                            ? match_run->tables->weapons[event->weapon].name
                            : bw_cause_name(event->cause);
    if (event->actor == BW_NONE)
        bw_cli_note("%6s  %s %s", clock.chars, victim, death_words(event->cause));
    else if (event->cause == BW_CAUSE_SUICIDE)
        bw_cli_note("%6s  %s was stuck, and gave up", clock.chars, victim);
    else if (event->actor == event->victim)
        bw_cli_note("%6s  %s died of its own %s", clock.chars, victim, means);
    else
        bw_cli_note("%6s  %s killed %s (%s)", clock.chars,
                    bw_match_name(match_run->match, event->actor), victim, means);
}

static void print_reload(const bw_reload *reload)
{
    bw_text text = { 0 };
    bw_reload_render(reload, &text);
    if (text.length > 0) /* The note ends the last line itself. */
        bw_cli_note("%.*s", text.length - 1, bw_text_string(&text));
    bw_text_free(&text);
}

static void use_tables(bw_match_run *match_run, bw_tables *tables)
{
    if (bw_match_needs_survey(match_run->match, tables))
        bw_cli_note("That changes how players move, so the match waits while the map is "
                    "surveyed again.");
    /* Deaths during the swap are announced with the new tables' names. */
    bw_tables *old = match_run->tables;
    match_run->tables = tables;
    bw_error err;
    if (bw_match_retable(match_run->match, tables, &err)) {
        match_run->reloads++;
        bw_tables_destroy(old);
        return;
    }
    bw_cli_note("%s; the match goes on with the last good tables.", err.message);
    match_run->tables = old;
    bw_tables_destroy(tables);
}

static void take_edits(bw_match_run *match_run, bw_watcher *watcher)
{
    bw_reload reload;
    if (!bw_watcher_poll(watcher, match_run->tables, bw_wall_ms(), &reload))
        return;
    print_reload(&reload);
    if (reload.tables)
        use_tables(match_run, reload.tables);
    bw_reload_free(&reload);
}

/** Returns when the next tick is due. After a hold-up the match carries on, and does not race. */
static int64_t await_tick(int64_t due_ms)
{
    const int64_t wait_ms = due_ms - bw_wall_ms();
    if (wait_ms > 0)
        bw_sleep_ms(wait_ms);
    return (wait_ms < -BW_SECOND_MS ? bw_wall_ms() : due_ms) + BW_TICK_MS;
}

void bw_match_run_play_live(bw_match_run *match_run)
{
    const bw_cli *cli = match_run->cli;
    bw_tables_def def = cli->tables;
    def.map = bw_map_name(match_run->map);
    def.mode = match_run->mode->name;
    bw_line_input input = bw_line_input_begin();
    bw_watcher *watcher = bw_watcher_create(&def, match_run->tables);
    bw_catch_interrupts(BW_CATCH_FIRST);
    bw_cli_note("Playing on %s; Ctrl-C ends it.", def.map);
    bw_cli_note_where_to_edit(cli);
    bw_cli_note("Type help to question the bots.");

    int64_t due_ms = bw_wall_ms() + BW_TICK_MS;
    while (!bw_is_interrupted() && !bw_match_is_over(match_run->match)) {
        due_ms = await_tick(due_ms);
        take_edits(match_run, watcher);
        bw_schedule_serve(match_run);
        const char *line = bw_line_input_poll(&input);
        if (line)
            bw_schedule_take_line(match_run, line);
        bw_match_step(match_run->match);
        bw_match_run_note_tick(match_run);
    }
    bw_watcher_destroy(watcher);
}
