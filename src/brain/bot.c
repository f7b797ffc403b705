/* Creating and destroying a bot, and giving it new tables. */
#include <stdlib.h>

#include "base/memory.h"
#include "brain/mind.h"

static int32_t some_time_within(bw_bot *bot, int32_t interval_ms)
{
    return bw_random_below(&bot->random, interval_ms);
}

void bw_bot_take_skill(bw_bot *bot)
{
    bot->awareness.edge = bw_cos(bot->skill.perception.field_of_view / 2);
    bw_taste_bind(bot);
    bw_experience_reseed(bot);
    bw_update_damage_rates(bot);
}

/* What follows from the tables and the preset. `old` is NULL the first time. */
static void take_tables(bw_bot *bot, const bw_tables *old)
{
    bw_experience_bind(bot, old);
    bw_bot_take_skill(bot);
    bw_mortar_bind(bot);
}

bw_bot *bw_bot_create(const bw_bot_def *def)
{
    bw_bot *bot = BW_NEW(bw_bot, 1);
    bot->tables = def->tables;
    bot->level = def->level;
    bot->nav = def->nav;
    bot->skill = def->skill;
    bw_adapt_bind(bot, def->adapted_level);
    bot->random = bw_random_seeded(def->seed, 0);
    bot->enemy = bot->weapon = bot->command.weapon = bot->now.time_ms = BW_NONE;
    /* Bots made together must not all think hard in the same frame. */
    bot->clock.fight_ms = some_time_within(bot, bot->skill.thinking.fight_interval_ms);
    bot->clock.plan_ms = some_time_within(bot, bot->skill.thinking.plan_interval_ms);
    bw_beliefs_create(bot);
    take_tables(bot, NULL);
    bw_traffic_bind(bot);
    bw_goal_clear(bot);
    bw_plan_clear(bot);
    bw_traveller_reset(&bot->traveller);
    return bot;
}

void bw_bot_destroy(bw_bot *bot)
{
    if (!bot)
        return;
    free(bot->beliefs.spots);
    free(bot->traffic.regions);
    free(bot->experience.records);
    free(bot->position_histories);
    free(bot);
}

void bw_bot_retable(bw_bot *bot, const bw_tables *tables, const bw_skill *skill, const bw_nav *nav)
{
    const bw_tables *old = bot->tables;
    bot->tables = tables;
    bot->skill = *skill;
    bw_adapt_bind(bot, 0);
    if (nav != bot->nav) {
        bot->nav = nav;
        bw_traveller_reset(&bot->traveller);
        bw_traffic_bind(bot);
        bw_goal_clear(bot);
    }
    bw_beliefs_bind(bot);
    take_tables(bot, old);
    bw_plan_clear(bot);
    bw_overrides *overrides = &bot->overrides;
    if (overrides->forces_weapon)
        overrides->weapon = bw_tables_weapon(tables, old->weapons[overrides->weapon].name);
    overrides->forces_weapon &= overrides->weapon != BW_NONE;
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        bot->awareness.tracks[seat].weapon = BW_NONE;
    bot->threats.count = 0;
    bw_momentum_finish(&bot->momentum.weapon);
    bot->weapon = bot->command.weapon = BW_NONE;
    /* Planning waits its turn, or all the bots would do theirs in the frame of a reload. */
    bot->clock.fight_ms = 0;
}

const bw_skill *bw_bot_skill(const bw_bot *bot)
{
    return &bot->skill;
}

float bw_bot_level(const bw_bot *bot)
{
    return bot->adaptation.level;
}

float bw_bot_known_level(const bw_bot *bot)
{
    return bot->skill.body.handicap < 1 ? 0 : bot->adaptation.level;
}
