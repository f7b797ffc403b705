#include "match/match.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "match/chatter.h"

typedef struct entrant {
    bw_bot *bot;
    bw_skill skill; /**< Its name is the match's own copy, which outlives any tables. */
} entrant;

struct bw_match {
    const bw_tables *tables;
    const bw_level *level;
    const bw_nav *nav;
    bw_nav *own_nav;
    const char *cache_folder;
    bw_game *game;
    bw_sink sink;
    int32_t duration_ms;
    int32_t seat_count;
    entrant seats[BW_MAX_PLAYERS];
    bw_tally tally;
    bw_commentator *commentator; /**< Or NULL. */
    bw_listener listener;
    bw_chatter *chatter; /**< Both are NULL without a listener. */
    bw_chat_memory *chat_memory;
    const char *names[BW_MAX_PLAYERS];
    bw_pool skill_names, seat_names;
};

static void take_event(void *context, const bw_event *event)
{
    bw_match *match = context;
    bw_tally_event(&match->tally, event);
    if (match->commentator)
        bw_commentator_event(match->commentator, event);
    if (match->sink.take)
        match->sink.take(match->sink.context, event);
}

static void add_taste(const bw_added_taste *taste, bw_skill *skill)
{
    skill->taste.missiles *= taste->missiles;
    if (!taste->likes)
        return;
    skill->taste.likes = taste->likes;
    skill->taste.strength = BW_STRONGEST_TASTE;
}

static bool find_skills(bw_match *match, const bw_match_def *def, bw_error *err)
{
    for (int32_t i = 0; i < match->seat_count; i++) {
        bw_skill *skill = &match->seats[i].skill;
        if (!bw_tables_skill(def->tables, def->roster->skills[i], skill, err))
            return false;
        skill->name = bw_pool_string(&match->skill_names, skill->name);
        if (def->taste.seats >> i & 1)
            add_taste(&def->taste, skill);
    }
    return true;
}

static void name_seats(bw_match *match, const bw_tables *tables)
{
    const char *skills[BW_MAX_PLAYERS];
    for (int32_t i = 0; i < match->seat_count; i++)
        skills[i] = match->seats[i].skill.name;
    bw_pool_free(&match->seat_names);
    bw_name_seats(tables, skills, match->seat_count, &match->seat_names, match->names);
}

bool bw_match_check(const bw_match_def *def, bw_error *err)
{
    bool sound = bw_level_is_complete(def->level, err);
    bw_skill skill;
    for (int32_t i = 0; sound && i < def->roster->count; i++)
        sound = bw_tables_skill(def->tables, def->roster->skills[i], &skill, err);
    return sound;
}

bool bw_match_needs_survey(const bw_match *match, const bw_tables *tables)
{
    return !match->nav || !bw_nav_suits(match->nav, tables);
}

/** Leaves a graph that is no longer wanted in `stale`, because the bots still point to it. */
static bool ensure_nav(bw_match *match, const bw_tables *tables, bw_nav **stale, bw_error *err)
{
    if (!bw_match_needs_survey(match, tables))
        return true;
    bw_nav *nav = NULL;
    if (!bw_nav_build(&(bw_nav_def){ .level = match->level,
                                     .tables = tables,
                                     .cache_folder = match->cache_folder },
                      &nav, err))
        return false;
    *stale = match->own_nav;
    match->own_nav = nav;
    match->nav = nav;
    return true;
}

static void seat_bots(bw_match *match, const bw_match_def *def)
{
    for (int32_t i = 0; i < match->seat_count; i++) {
        /* Stream 0 is the arena's. */
        bw_random stream = bw_random_seeded(def->seed, (uint64_t)i + 1);
        match->seats[i].bot = bw_bot_create(&(bw_bot_def){ .tables = def->tables,
                                                           .level = def->level,
                                                           .nav = match->nav,
                                                           .skill = match->seats[i].skill,
                                                           .seed = bw_random_bits(&stream) });
    }
}

static int32_t handicap_of(const bw_match *match, int32_t seat)
{
    return bw_handicap_of(bw_bot_skill(match->seats[seat].bot));
}

/* Both can change, with the tables or as the bot adapts. */
static void note_skill(bw_match *match, int32_t seat)
{
    match->tally.players[seat].level = bw_bot_known_level(match->seats[seat].bot);
    bw_game_handicap(match->game, seat, handicap_of(match, seat));
}

static const char *name_of(void *context, int32_t seat)
{
    return bw_match_name(context, seat);
}

static void pass_on_chat(void *context, int32_t seat, bool is_for_team, const char *text)
{
    (void)is_for_team;
    const bw_match *match = context;
    const bw_snapshot *world = bw_match_snapshot(match);
    char said[4 * BW_MAX_LINE_BYTES];
    snprintf(said, sizeof said, "%s: %s", match->names[seat], text);
    match->listener.hear(match->listener.context, &(bw_remark){ world->time_ms, "chat", seat,
                                                                world->players[seat].team, said });
}

static void start_listening(bw_match *match, const bw_match_def *def)
{
    match->listener = def->listener;
    match->commentator = bw_commentator_create(def->tables, def->listener, match->names);
    match->chat_memory = BW_NEW(bw_chat_memory, 1);
    match->chatter = bw_chatter_create(&(bw_chatter_def){ .map = bw_map_name(def->level->map),
                                                          .memory = match->chat_memory,
                                                          .seed = def->seed,
                                                          .name_of = name_of,
                                                          .say = pass_on_chat,
                                                          .context = match });
    for (int32_t seat = 0; seat < match->seat_count; seat++)
        bw_chatter_prompt(match->chatter, seat, BW_ON_JOIN, BW_NONE);
}

/* Nobody stops to type here, so that listening never changes a match. */
static void listen_to_chat(bw_match *match, const bw_snapshot *world)
{
    bw_chatter_watch(match->chatter, match->tables, match->level, world, BW_TICK_MS);
    for (int32_t seat = 0; seat < match->seat_count; seat++)
        bw_chatter_turn(match->chatter,
                        &(bw_talker){ .seat = seat,
                                      .character = bw_tables_character(
                                          match->tables, match->seats[seat].skill.name),
                                      .self = bw_game_self(match->game, seat),
                                      .outlook = bw_bot_outlook(match->seats[seat].bot) });
}

bool bw_match_create(const bw_match_def *def, bw_match **out, bw_error *err)
{
    bw_match *match = BW_NEW(bw_match, 1);
    match->tables = def->tables;
    match->level = def->level;
    match->nav = def->nav;
    match->cache_folder = def->cache_folder;
    match->sink = def->sink;
    match->duration_ms = def->duration_ms;
    match->seat_count = def->roster->count;
    *out = NULL;
    bw_nav *none = NULL;
    if (!bw_level_is_complete(def->level, err) || !find_skills(match, def, err) ||
        !ensure_nav(match, def->tables, &none, err)) {
        bw_match_destroy(match);
        return false;
    }
    name_seats(match, def->tables);
    seat_bots(match, def);
    if (def->listener.hear)
        start_listening(match, def);
    bw_tally_bind(&match->tally, def->tables);
    match->game = bw_game_create(&(bw_game_def){
        .tables = def->tables,
        .level = def->level,
        .seat_count = match->seat_count,
        .seed = def->seed,
        .sink = { take_event, match, def->sink.skips_tracers || !def->sink.take } });
    for (int32_t i = 0; i < match->seat_count; i++)
        bw_game_join(match->game, i,
                     (bw_player_def){ .is_bot = true,
                                      .team = def->roster->teams[i],
                                      .handicap = handicap_of(match, i) });
    *out = match;
    return true;
}

void bw_match_destroy(bw_match *match)
{
    if (!match)
        return;
    for (int32_t i = 0; i < match->seat_count; i++)
        bw_bot_destroy(match->seats[i].bot);
    bw_game_destroy(match->game);
    bw_nav_destroy(match->own_nav);
    bw_commentator_destroy(match->commentator);
    bw_chatter_destroy(match->chatter);
    free(match->chat_memory);
    bw_tally_free(&match->tally);
    bw_pool_free(&match->skill_names);
    bw_pool_free(&match->seat_names);
    free(match);
}

bool bw_match_is_over(const bw_match *match)
{
    const int32_t past_ms = bw_match_snapshot(match)->time_ms - match->duration_ms;
    return past_ms >= match->tables->rules.scoring.overtime_ms ||
           (past_ms >= 0 && !bw_game_is_tied(match->game)) || bw_game_is_won(match->game);
}

int32_t bw_match_team_score(const bw_match *match, bw_team team)
{
    return bw_game_team_score(match->game, team);
}

static void take_back(void *context, int32_t seat, int32_t weapon)
{
    const bw_match *match = context;
    bw_game_supply(match->game, seat, weapon, false);
}

void bw_match_debug_host(bw_match *match, bw_debug_host *out)
{
    *out = (bw_debug_host){ .tables = match->tables, .take_back = take_back, .context = match };
    for (int32_t i = 0; i < match->seat_count; i++) {
        out->bots[i] = match->seats[i].bot;
        out->names[i] = match->names[i];
    }
}

static void supply_given_weapons(const bw_match *match)
{
    for (int32_t i = 0; i < match->seat_count; i++) {
        const int32_t weapon = bw_debug_given_weapon(match->seats[i].bot);
        if (weapon != BW_NONE)
            bw_game_supply(match->game, i, weapon, true);
    }
}

void bw_match_step(bw_match *match)
{
    const bw_snapshot *world = bw_match_snapshot(match);
    bw_bot *bots[BW_MAX_PLAYERS];
    bw_frame frames[BW_MAX_PLAYERS];
    bw_command commands[BW_MAX_PLAYERS];
    supply_given_weapons(match);
    for (int32_t i = 0; i < match->seat_count; i++) {
        bots[i] = match->seats[i].bot;
        frames[i] = (bw_frame){ world, bw_game_self(match->game, i), i };
    }
    bw_bots_think(bots, frames, match->seat_count, commands);
    for (int32_t i = 0; i < match->seat_count; i++)
        note_skill(match, i);
    for (int32_t i = 0; i < match->seat_count; i++)
        bw_game_command(match->game, i, &commands[i]);
    bw_game_advance(match->game);
    bw_tally_tick(&match->tally, world);
    if (match->commentator)
        bw_commentator_tick(match->commentator, world);
    if (match->chatter)
        listen_to_chat(match, world);
}

static void refresh_skill(bw_match *match, const bw_tables *tables, bw_skill *skill)
{
    bw_skill fresh;
    bw_error gone;
    if (!bw_tables_skill(tables, skill->name, &fresh, &gone)) {
        /* Its texts are the old tables', which are about to be freed. */
        skill->taste.likes = bw_pool_string(&match->skill_names, skill->taste.likes);
        skill->taste.shuns = bw_pool_string(&match->skill_names, skill->taste.shuns);
        return;
    }
    fresh.name = skill->name;
    *skill = fresh;
}

void bw_match_retable_on(bw_match *match, const bw_tables *tables, const bw_nav *nav)
{
    match->nav = nav;
    for (int32_t i = 0; i < match->seat_count; i++) {
        refresh_skill(match, tables, &match->seats[i].skill);
        bw_bot_retable(match->seats[i].bot, tables, &match->seats[i].skill, match->nav);
    }
    name_seats(match, tables);
    match->tables = tables;
    bw_tally_bind(&match->tally, tables);
    if (match->commentator)
        bw_commentator_retable(match->commentator, tables);
    bw_game_retable(match->game, tables);
}

bool bw_match_retable(bw_match *match, const bw_tables *tables, bw_error *err)
{
    bw_nav *stale = NULL;
    if (!ensure_nav(match, tables, &stale, err))
        return false;
    bw_match_retable_on(match, tables, match->nav);
    bw_nav_destroy(stale);
    return true;
}

const bw_snapshot *bw_match_snapshot(const bw_match *match)
{
    return bw_game_snapshot(match->game);
}

const bw_tally *bw_match_tally(const bw_match *match)
{
    return &match->tally;
}

const bw_level *bw_match_level(const bw_match *match)
{
    return match->level;
}

const bw_tables *bw_match_tables(const bw_match *match)
{
    return match->tables;
}

const bw_nav *bw_match_nav(const bw_match *match)
{
    return match->nav;
}

const bw_bot *bw_match_bot(const bw_match *match, int32_t seat)
{
    return match->seats[seat].bot;
}

const char *bw_match_skill(const bw_match *match, int32_t seat)
{
    return match->seats[seat].skill.name;
}

const char *bw_match_name(const bw_match *match, int32_t seat)
{
    return match->names[seat];
}

bw_match_view bw_match_view_of(const bw_match *match)
{
    bw_match_view view = { .tables = match->tables,
                           .level = match->level,
                           .world = bw_match_snapshot(match),
                           .tally = &match->tally,
                           .game = match->game };
    for (bw_team team = BW_TEAM_RED; match->level->mode->has_teams && team <= BW_TEAM_BLUE; team++)
        view.team_scores[team] = bw_game_team_score(match->game, team);
    for (int32_t seat = 0; seat < match->seat_count; seat++) {
        view.names[seat] = match->names[seat];
        view.skills[seat] = match->seats[seat].skill.name;
    }
    return view;
}
