#include "brain/mind.h"

bw_weapon_entry bw_journal_entry(const bw_bot *bot, const bw_weapon_scores *scores)
{
    bw_weapon_entry entry = { bot->now.time_ms, scores->seat, scores->distance, scores->health,
                              .count = 0 };
    for (int32_t i = 0; i < scores->count; i++) {
        const bw_weapon_score *score = &scores->weapons[i];
        int32_t rank = entry.count;
        entry.count = bw_imin(entry.count + 1, BW_JOURNAL_CANDIDATES);
        for (; rank > 0 && (i == scores->best ||
                            entry.candidates[rank - 1].score.with_momentum > score->with_momentum);
             rank--)
            if (rank < BW_JOURNAL_CANDIDATES)
                entry.candidates[rank] = entry.candidates[rank - 1];
        if (rank == BW_JOURNAL_CANDIDATES)
            continue;
        entry.candidates[rank].score = *score;
        const char *name = bot->tables->weapons[score->weapon].name;
        for (int32_t at = 0; at < BW_JOURNAL_NAME; at++)
            entry.candidates[rank].name[at] =
                (char)(at < BW_JOURNAL_NAME - 1 && *name ? *name++ : 0);
    }
    return entry;
}

static void note_enemy(const bw_bot *bot, bw_journal *journal)
{
    const int32_t count = journal->enemy_count;
    const int32_t seat = bot->enemy;
    if (seat == (count > 0 ? journal->enemies[(count - 1) % BW_LISTED_DECISIONS].seat : BW_NONE))
        return;
    bw_enemy_entry *entry = &journal->enemies[journal->enemy_count++ % BW_LISTED_DECISIONS];
    *entry = (bw_enemy_entry){ .time_ms = bot->now.time_ms, .seat = seat };
    if (seat == BW_NONE)
        return;
    entry->distance = bw_distance(bot->now.eye, bot->awareness.tracks[seat].origin);
    entry->health = bw_enemy_health(bot, seat);
    entry->in_view = bw_awareness_has_target(bot, seat);
}

static void note_goal(const bw_bot *bot, bw_journal *journal)
{
    const bw_goal *goal = &bot->goal;
    const bw_inventory *inventory = &bot->now.self->inventory;
    const bw_goal_entry *last =
        &journal->goals[bw_imax(journal->goal_count - 1, 0) % BW_LISTED_DECISIONS];
    const bool is_new =
        goal->kind != last->kind || (bw_goal_is_a_player(goal->kind) && goal->index != last->index);
    if (goal->kind != BW_GOAL_NONE && is_new)
        journal->goals[journal->goal_count++ % BW_LISTED_DECISIONS] =
            (bw_goal_entry){ bot->now.time_ms, goal->kind, goal->index, inventory->health,
                             inventory->armour };
}

void bw_journal_note(bw_bot *bot)
{
    note_enemy(bot, &bot->journal);
    note_goal(bot, &bot->journal);
}
