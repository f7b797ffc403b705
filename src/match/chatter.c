#include "match/chatter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "match/chat_line.h"

/** A stream of random numbers that no seat's bot has. */
enum { CHAT_STREAM = BW_MAX_PLAYERS + 1 };

typedef struct cue {
    bool is_given;
    bw_occasion occasion;
    int32_t other, weapon; /**< Each may be BW_NONE. */
} cue;

typedef struct voice {
    cue cue;
    bool has_remark;
    bw_occasion occasion;
    bw_chat_line remark;
    int32_t waited_ms, typed_ms;
    int64_t rested_ms; /**< When it may next make a remark unasked. */
    bool had_flag;
    uint32_t had_powerups;
} voice;

struct bw_chatter {
    bw_chatter_def def;
    bw_random random;
    const bw_tables *tables;
    const bw_level *level;
    const bw_snapshot *world;
    int32_t elapsed_ms, leader;
    int64_t rested_ms, news_rested_ms[BW_TEAM_BLUE + 1][BW_NEWS_COUNT];
    voice voices[BW_MAX_PLAYERS];
};

bw_chatter *bw_chatter_create(const bw_chatter_def *def)
{
    bw_chatter *chatter = BW_NEW(bw_chatter, 1);
    chatter->def = *def;
    chatter->random = bw_random_seeded(def->seed, CHAT_STREAM);
    chatter->leader = BW_NONE;
    return chatter;
}

void bw_chatter_destroy(bw_chatter *chatter)
{
    free(chatter);
}

static void give_cue(bw_chatter *chatter, int32_t seat, cue given)
{
    cue *held = &chatter->voices[seat].cue;
    if (!held->is_given || given.occasion < held->occasion)
        *held = given;
}

void bw_chatter_prompt(bw_chatter *chatter, int32_t seat, bw_occasion occasion, int32_t other)
{
    give_cue(chatter, seat, (cue){ true, occasion, other, BW_NONE });
}

void bw_chatter_vacate(bw_chatter *chatter, int32_t seat)
{
    chatter->voices[seat] = (voice){ 0 };
}

static bool are_opponents(const bw_snapshot *world, int32_t a, int32_t b)
{
    const bw_team team = world->players[a].team;
    return a != b && (team == BW_TEAM_NONE || team != world->players[b].team);
}

/** The highest scorer, or with `against` a seat, the highest of its opponents. */
static int32_t best_player(const bw_snapshot *world, int32_t against)
{
    int32_t best = BW_NONE;
    for (int32_t seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].playing &&
            (against == BW_NONE || are_opponents(world, against, seat)) &&
            (best == BW_NONE || world->players[seat].score > world->players[best].score))
            best = seat;
    return best;
}

/* A missile may land after its owner has changed weapons. */
static int32_t weapon_of_killer(const bw_snapshot *world, int32_t killer)
{
    for (int32_t i = 0; i < world->sound_count; i++)
        if (world->sounds[i].kind == BW_SOUND_BURST && world->sounds[i].player == killer)
            return world->sounds[i].what;
    return world->players[killer].weapon;
}

static void note_death(bw_chatter *chatter, int32_t victim, int32_t killer)
{
    if (killer == BW_NONE || killer == victim) {
        bw_chatter_prompt(chatter, victim, BW_ON_ACCIDENT, BW_NONE);
    } else if (are_opponents(chatter->world, killer, victim)) {
        const int32_t weapon = weapon_of_killer(chatter->world, killer);
        give_cue(chatter, victim, (cue){ true, BW_ON_DEATH, killer, weapon });
        give_cue(chatter, killer, (cue){ true, BW_ON_KILL, victim, weapon });
    }
}

static void note_lead(bw_chatter *chatter)
{
    const bw_player_view *players = chatter->world->players;
    const int32_t best = best_player(chatter->world, BW_NONE);
    if (best == BW_NONE || best == chatter->leader || players[best].team != BW_TEAM_NONE)
        return;
    const int32_t rival = best_player(chatter->world, best);
    if (rival == BW_NONE || players[best].score <= bw_imax(players[rival].score, 0))
        return;
    /* The first kill of a match overtakes nobody. */
    if (chatter->leader != BW_NONE)
        bw_chatter_prompt(chatter, best, BW_ON_LEAD, BW_NONE);
    chatter->leader = best;
}

void bw_chatter_watch(bw_chatter *chatter, const bw_tables *tables, const bw_level *level,
                      const bw_snapshot *world, int32_t elapsed_ms)
{
    chatter->tables = tables;
    chatter->level = level;
    chatter->world = world;
    chatter->elapsed_ms = elapsed_ms;
    chatter->def.memory->now_ms += elapsed_ms;
    for (int32_t i = 0; i < world->sound_count; i++)
        if (world->sounds[i].kind == BW_SOUND_DEATH && world->sounds[i].player != BW_NONE)
            note_death(chatter, world->sounds[i].player, world->sounds[i].what);
    note_lead(chatter);
}

static const char *name_of(const bw_chatter *chatter, int32_t seat)
{
    return seat == BW_NONE ? NULL : chatter->def.name_of(chatter->def.context, seat);
}

/** An answer, or a word at the end, is expected however much has been said. */
static bool is_unasked(bw_occasion occasion)
{
    return occasion > BW_ON_ADDRESSED;
}

static bool is_resting(const bw_chatter *chatter, const voice *own, bw_occasion occasion)
{
    const int64_t now_ms = chatter->def.memory->now_ms;
    return is_unasked(occasion) && (now_ms < chatter->rested_ms || now_ms < own->rested_ms);
}

static void take_cue(bw_chatter *chatter, const bw_talker *talker, voice *own)
{
    const bw_chat *chat = &chatter->tables->chat;
    const cue given = own->cue;
    /* A greeting waits for its turn. Any other cue is for the moment. */
    const bool is_busy = is_resting(chatter, own, given.occasion) ||
                         (own->has_remark && own->occasion <= given.occasion);
    own->cue.is_given = is_busy && given.occasion == BW_ON_JOIN && own->rested_ms == 0;
    if (is_busy || !bw_random_chance(&chatter->random,
                                     chat->chance[given.occasion] * talker->character->talkative))
        return;
    const int32_t leader = best_player(chatter->world, BW_NONE);
    const char *other = name_of(chatter, given.other);
    const bool has_weapon = given.weapon != BW_NONE && given.weapon < chatter->tables->weapon_count;
    const bw_filling fillings[] = {
        { "name", name_of(chatter, talker->seat) },
        { "map", chatter->def.map },
        { "leader", leader == talker->seat ? NULL : name_of(chatter, leader) },
        { "rival", talker->seat < chatter->world->player_count
                       ? name_of(chatter, best_player(chatter->world, talker->seat))
                       : NULL },
        { "victim", other },
        { "killer", other },
        { "speaker", other },
        { "weapon", has_weapon ? chatter->tables->weapons[given.weapon].name : NULL },
        { NULL, NULL }
    };
    if (!bw_chat_line_choose(talker->character->chat[given.occasion], fillings, chatter->def.memory,
                             chat->repeat_after_ms, &chatter->random, &own->remark))
        return;
    own->has_remark = true;
    own->occasion = given.occasion;
    own->waited_ms = own->typed_ms = 0;
    /* Marked now, so that a namesake does not start on the same line. */
    bw_chat_remember(chatter->def.memory, &own->remark);
}

static bool is_carried_by(const bw_flag *flag, int32_t seat)
{
    return flag->state == BW_FLAG_CARRIED && flag->carrier == seat;
}

static bool has_flag(const bw_chatter *chatter, int32_t seat)
{
    const bw_snapshot *world = chatter->world;
    for (int32_t i = 0; world->objectives && i < chatter->level->objective_count; i++)
        if (is_carried_by(&world->objectives[i].place, seat))
            return true;
    return world->flags &&
           (is_carried_by(&world->flags[0], seat) || is_carried_by(&world->flags[1], seat));
}

static bool is_safe(const bw_chatter *chatter, const bw_talker *talker)
{
    if (!talker->self || !talker->self->alive)
        return true;
    return talker->outlook.can_pause &&
           talker->outlook.calm_ms >= chatter->tables->chat.calm_for_ms &&
           !chatter->world->players[talker->seat].powerups &&
           !chatter->world->players[talker->seat].cubes && !has_flag(chatter, talker->seat);
}

static bool type(bw_chatter *chatter, const bw_talker *talker, voice *own)
{
    const bw_chat *chat = &chatter->tables->chat;
    if (!is_safe(chatter, talker) ||
        (own->typed_ms == 0 && is_resting(chatter, own, own->occasion))) {
        own->waited_ms += chatter->elapsed_ms;
        own->has_remark = own->waited_ms < chat->stale_after_ms;
        return false;
    }
    const int64_t now_ms = chatter->def.memory->now_ms;
    chatter->rested_ms = now_ms + chat->shared_rest_ms;
    own->typed_ms += chatter->elapsed_ms;
    if (bw_seconds(own->typed_ms) * chat->typing_speed < (float)strlen(own->remark.chars))
        return true;
    own->has_remark = false;
    own->rested_ms = now_ms + chat->own_rest_ms;
    chatter->def.say(chatter->def.context, talker->seat, false, own->remark.chars);
    return false;
}

static const char *powerup_name(const bw_tables *tables, uint32_t powerups)
{
    for (int32_t i = 0; i < tables->item_count; i++)
        if (tables->items[i].kind == BW_ITEM_POWERUP && powerups >> tables->items[i].powerup & 1U)
            return tables->items[i].name;
    return NULL;
}

/* People give such news with a bound key, so it takes no typing. */
static void tell_team(bw_chatter *chatter, const bw_talker *talker, bw_news news, int32_t enemy,
                      uint32_t powerups)
{
    const bw_chat *chat = &chatter->tables->chat;
    int64_t *rested_ms = &chatter->news_rested_ms[chatter->world->players[talker->seat].team][news];
    if (chatter->def.memory->now_ms < *rested_ms)
        return;
    char health[sizeof "-2147483648"];
    snprintf(health, sizeof health, "%d", talker->self->inventory.health);
    const bw_filling fillings[] = { { "name", name_of(chatter, talker->seat) },
                                    { "health", health },
                                    { "enemy", name_of(chatter, enemy) },
                                    { "powerup", powerup_name(chatter->tables, powerups) },
                                    { NULL, NULL } };
    bw_chat_line line;
    if (!bw_chat_line_choose(chat->team.lines[news], fillings, chatter->def.memory, 0,
                             &chatter->random, &line))
        return;
    *rested_ms = chatter->def.memory->now_ms + chat->team.rest_ms;
    bw_chat_remember(chatter->def.memory, &line);
    chatter->def.say(chatter->def.context, talker->seat, true, line.chars);
}

static void give_news(bw_chatter *chatter, const bw_talker *talker, voice *own)
{
    const bw_snapshot *world = chatter->world;
    const bool is_carrier = has_flag(chatter, talker->seat);
    const uint32_t powerups = world->players[talker->seat].powerups;
    const float hurt =
        chatter->tables->chat.team.hurt_below * (float)chatter->tables->rules.health.normal;
    if (is_carrier && !own->had_flag)
        tell_team(chatter, talker, BW_NEWS_HAS_FLAG, BW_NONE, 0);
    else if (is_carrier && (float)talker->self->inventory.health < hurt)
        tell_team(chatter, talker, BW_NEWS_CARRIER_HURT, BW_NONE, 0);
    if (powerups & ~own->had_powerups)
        tell_team(chatter, talker, BW_NEWS_HAS_POWERUP, BW_NONE, powerups & ~own->had_powerups);
    own->had_flag = is_carrier;
    own->had_powerups = powerups;
    for (uint64_t seen = talker->outlook.enemies_in_sight; seen; seen &= seen - 1) {
        const int32_t enemy = __builtin_ctzll(seen);
        if (has_flag(chatter, enemy))
            tell_team(chatter, talker, BW_NEWS_ENEMY_CARRIER, enemy, 0);
        else if (world->players[enemy].powerups)
            tell_team(chatter, talker, BW_NEWS_ENEMY_POWERUP, enemy,
                      world->players[enemy].powerups);
    }
}

bool bw_chatter_turn(bw_chatter *chatter, const bw_talker *talker)
{
    voice *own = &chatter->voices[talker->seat];
    if (talker->has_listeners && talker->self && talker->self->alive)
        give_news(chatter, talker, own);
    if (!talker->character)
        own->cue.is_given = own->has_remark = false;
    else if (own->cue.is_given)
        take_cue(chatter, talker, own);
    return own->has_remark && type(chatter, talker, own);
}
