#include "match/form.h"

enum { MINUTE_SECONDS = 60 };

static bw_contender *team_of(bw_form *form, int32_t seat)
{
    const bw_team team = form->contenders[seat].team;
    if (team == BW_TEAM_NONE)
        return NULL;
    return &form->contenders[team == BW_TEAM_RED ? BW_RED_CONTENDER : BW_BLUE_CONTENDER];
}

static void count_kill(bw_contender *killer)
{
    if (!killer)
        return;
    killer->values[BW_VARIABLE_KILLS]++;
    killer->values[BW_VARIABLE_STREAK]++;
    killer->values[BW_VARIABLE_LOSSES] = 0;
}

static void count_death(bw_contender *victim)
{
    if (!victim)
        return;
    victim->values[BW_VARIABLE_DEATHS]++;
    victim->values[BW_VARIABLE_LOSSES]++;
    victim->values[BW_VARIABLE_STREAK] = victim->values[BW_VARIABLE_AGE] = 0;
}

void bw_form_event(bw_form *form, const bw_event *event)
{
    if (event->kind == BW_EVENT_ROUND_ENDED && event->amount != BW_TEAM_NONE)
        form->contenders[event->amount == BW_TEAM_RED ? BW_RED_CONTENDER : BW_BLUE_CONTENDER]
            .values[BW_VARIABLE_SCORE]++;
    if (event->kind == BW_EVENT_FLAG_CAPTURED && !form->has_rounds && team_of(form, event->actor))
        team_of(form, event->actor)->values[BW_VARIABLE_SCORE]++;
    if (event->kind == BW_EVENT_OBJECTIVE && event->deed == BW_DEED_SCORE)
        form->contenders[event->team == BW_TEAM_RED ? BW_RED_CONTENDER : BW_BLUE_CONTENDER]
            .values[BW_VARIABLE_SCORE] += (float)event->amount;
    if (event->kind != BW_EVENT_DEATH)
        return;
    count_death(&form->contenders[event->victim]);
    count_death(team_of(form, event->victim));
    if (event->actor != BW_NONE && event->actor != event->victim && !event->friendly) {
        count_kill(&form->contenders[event->actor]);
        count_kill(team_of(form, event->actor));
    }
}

static void watch_player(bw_contender *player, const bw_fading *step, const bw_player_view *seen)
{
    player->playing = seen->playing;
    player->alive = seen->alive;
    player->team = seen->team;
    player->values[BW_VARIABLE_SCORE] = (float)seen->score;
    if (!seen->alive) {
        player->trail.axes[0].started = false;
        for (int32_t i = BW_VARIABLE_HEALTH; i < BW_VARIABLE_POSITION; i++) {
            player->values[i] = 0;
            player->histories[i].started = false;
        }
        return;
    }
    player->values[BW_VARIABLE_HEALTH] = (float)(seen->hidden.health + seen->hidden.armour);
    player->values[BW_VARIABLE_AGE] += step->seconds;
    player->values[BW_VARIABLE_SPEED] = bw_length(bw_flat(seen->velocity));
    bw_trail_add(&player->trail, step, seen->origin);
}

/* With flags, objectives or rounds, the events have counted a team's score. */
static void watch_teams(bw_form *form, const bw_snapshot *world)
{
    const bool is_summed = !world->flags && !world->objectives && !form->has_rounds;
    for (int32_t i = BW_RED_CONTENDER; i < BW_CONTENDERS; i++) {
        bw_contender *team = &form->contenders[i];
        team->team = i == BW_RED_CONTENDER ? BW_TEAM_RED : BW_TEAM_BLUE;
        if (is_summed)
            team->values[BW_VARIABLE_SCORE] = 0;
    }
    for (int32_t seat = 0; seat < world->player_count; seat++) {
        bw_contender *team = team_of(form, seat);
        if (!team)
            continue;
        team->playing = true;
        if (is_summed)
            team->values[BW_VARIABLE_SCORE] += (float)world->players[seat].score;
    }
}

static void rank(bw_form *form, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end; i++) {
        bw_contender *own = &form->contenders[i];
        float best = own->values[BW_VARIABLE_SCORE];
        own->rival = BW_NONE;
        for (int32_t j = first; j < end; j++) {
            const bw_contender *other = &form->contenders[j];
            const bool opposed = j != i && (own->team == BW_TEAM_NONE || other->team != own->team);
            if (opposed && other->playing &&
                (own->rival == BW_NONE || other->values[BW_VARIABLE_SCORE] > best)) {
                own->rival = j;
                best = other->values[BW_VARIABLE_SCORE];
            }
        }
        own->values[BW_VARIABLE_LEAD] = own->values[BW_VARIABLE_SCORE] - best;
    }
}

void bw_form_tick(bw_form *form, const bw_snapshot *world)
{
    bw_fading_set(&form->step, bw_seconds(world->time_ms - form->time_ms));
    form->time_ms = world->time_ms;
    form->has_rounds = world->round.phase != BW_ROUND_NONE;
    for (int32_t seat = 0; seat < world->player_count; seat++)
        watch_player(&form->contenders[seat], &form->step, &world->players[seat]);
    watch_teams(form, world);
    rank(form, 0, world->player_count);
    rank(form, BW_RED_CONTENDER, BW_CONTENDERS);
    for (int32_t i = 0; i < BW_CONTENDERS; i++) {
        bw_contender *contender = &form->contenders[i];
        const int32_t end = contender->alive ? BW_VARIABLE_POSITION : BW_VARIABLE_HEALTH;
        for (int32_t j = BW_VARIABLE_SCORE; j < end && contender->playing; j++)
            bw_history_add(&contender->histories[j], &form->step, contender->values[j]);
    }
}

static float measure(const bw_contender *contender, const bw_condition *condition)
{
    const float period = bw_seconds(condition->period_ms);
    if (condition->variable == BW_VARIABLE_POSITION)
        return condition->measure == BW_MEASURE_TREND
                   ? bw_length(bw_trail_trend(&contender->trail, period)) * MINUTE_SECONDS
                   : bw_trail_spread(&contender->trail, period);
    const bw_history *history = &contender->histories[condition->variable];
    switch (condition->measure) {
    case BW_MEASURE_MEAN:
        return bw_history_mean(history, period);
    case BW_MEASURE_TREND:
        return bw_history_trend(history, period) * MINUTE_SECONDS;
    case BW_MEASURE_SPREAD:
        return bw_history_spread(history, period);
    default:
        return contender->values[condition->variable];
    }
}

bool bw_contender_meets(const bw_contender *contender, const bw_condition *condition)
{
    if (condition->variable == BW_VARIABLE_NONE)
        return true;
    if (condition->variable >= BW_VARIABLE_HEALTH && !contender->alive)
        return false;
    const float value = measure(contender, condition);
    return value >= condition->at_least && value <= condition->at_most;
}
