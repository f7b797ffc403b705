#include "brain/mind.h"

bw_weapon_entry bw_journal_entry(const bw_bot *bot, const bw_weighing *weighing)
{
    bw_weapon_entry entry = { bot->now.time_ms, weighing->seat, weighing->distance,
                              weighing->health, .count = 0 };
    for (int32_t i = 0; i < weighing->count; i++) {
        const bw_weapon_sum *sum = &weighing->sums[i];
        int32_t rank = entry.count;
        entry.count = bw_imin(entry.count + 1, BW_JOURNAL_CANDIDATES);
        for (; rank > 0 && entry.candidates[rank - 1].sum.felt > sum->felt; rank--)
            if (rank < BW_JOURNAL_CANDIDATES)
                entry.candidates[rank] = entry.candidates[rank - 1];
        if (rank == BW_JOURNAL_CANDIDATES)
            continue;
        entry.candidates[rank].sum = *sum;
        const char *name = bot->tables->weapons[sum->weapon].name;
        for (int32_t at = 0; at < BW_JOURNAL_NAME; at++)
            entry.candidates[rank].name[at] =
                (char)(at < BW_JOURNAL_NAME - 1 && *name ? *name++ : 0);
    }
    return entry;
}
