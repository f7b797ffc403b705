/* ai_debug's reports on what a bot has noticed, and what it looks at. */
#include "base/number.h"
#include "base/trig.h"
#include "brain/debug/parts.h"

/** As the bot faces. */
static const char *direction_word(const bw_bot *bot, bw_vec3 way)
{
    static const char *const words[] = { "ahead",  "ahead left",   "left",  "behind left",
                                         "behind", "behind right", "right", "ahead right" };
    const float turn = bw_wrap(bw_atan2(way.y, way.x) - bot->hand.angles.yaw);
    return words[(bw_round(turn / 45) + BW_COUNT(words)) % BW_COUNT(words)];
}

static bw_phrase where_phrase(const bw_bot *bot, bw_vec3 origin, float distance)
{
    return bw_phrase_of("%d units\t%s", bw_round(distance),
                        direction_word(bot, bw_sub(origin, bot->now.eye)));
}

static const char *role_word(const bw_bot *bot, const bw_contact_fact *contact)
{
    if (contact->friendly)
        return "friend";
    if (contact->seat == bot->enemy)
        return "<- its enemy";
    return contact->reacted ? "" : "not reacted to yet";
}

void bw_report_awareness(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    bw_contact_fact contacts[BW_MAX_PLAYERS];
    const int32_t count = bw_facts_of_contacts(bot, contacts);
    bw_text rows = { 0 };
    if (count == 0)
        bw_text_format(query->out, "It knows of nobody.\n");
    else
        bw_text_format(&rows, "player\tknown how\tdistance\twhere\tweapon\tdamage to kill\n");
    for (int32_t i = 0; i < count; i++) {
        const bw_contact_fact *contact = &contacts[i];
        const bw_phrase trace = bw_phrase_of("%s %s ago", contact->seen ? "seen" : "heard",
                                             bw_seconds_phrase(contact->age).chars);
        bw_text_format(&rows, "%s\t%s\t%s\t%s\tabout %s\t%s\n",
                       bw_player_phrase(query->host, contact->seat).chars,
                       contact->in_view ? "in view" : trace.chars,
                       where_phrase(bot, contact->origin, contact->distance).chars,
                       bw_weapon_phrase(bot->tables, contact->weapon).chars,
                       bw_number_fixed(contact->health, 0).chars, role_word(bot, contact));
    }
    bw_text_table(query->out, "llrllrl", &rows);
    if (bot->awareness.was_hit)
        bw_text_format(
            query->out, "It was hit %s ago.\n",
            bw_seconds_phrase(bw_seconds(bot->now.time_ms - bot->awareness.hit_ms)).chars);
}

static void write_dodge(const bw_bot *bot, bw_text *out)
{
    const bw_dodging *dodging = &bot->dodging;
    const bw_steer *steer = &dodging->steer;
    if (!dodging->active || bw_is_off(bot, BW_SWITCH_MOVEMENT)) {
        bw_text_format(out, "It is not dodging.\n");
        return;
    }
    const bw_phrase move = bw_length(steer->wish) == 0
                               ? bw_phrase_of("standing still")
                               : bw_phrase_of("moving %s", direction_word(bot, steer->wish));
    bw_text_format(out, "It dodges by %s%s%s, and expects %s damage instead of %s.\n", move.chars,
                   steer->jump ? " with a jump" : "", steer->crouch ? " in a crouch" : "",
                   bw_number_fixed(dodging->expected, 0).chars,
                   bw_number_fixed(dodging->unchecked, 0).chars);
}

void bw_report_missiles(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    bw_missile_fact missiles[BW_MAX_THREATS];
    const int32_t count = bw_facts_of_missiles(bot, missiles);
    if (count == 0) {
        bw_text_format(query->out, "It has noticed no missile%s.\n",
                       bw_is_off(bot, BW_SWITCH_DODGING) ? ": dodging is switched off" : "");
        return;
    }
    bw_text rows = { 0 };
    bw_text_format(&rows, "missile\tdistance\twhere\tcomes within\tnoticed\n");
    for (int32_t i = 0; i < count; i++) {
        const bw_missile_fact *missile = &missiles[i];
        bw_text_format(&rows, "%s\t%s\t%d units\t%s ago\t%s\n",
                       bw_weapon_phrase(bot->tables, missile->weapon).chars,
                       where_phrase(bot, missile->origin, missile->distance).chars,
                       bw_round(missile->nearest), bw_seconds_phrase(missile->age).chars,
                       !missile->reacted  ? "not reacted to yet"
                       : missile->is_mine ? "lying in wait"
                                          : "");
    }
    bw_text_table(query->out, "lrlrrl", &rows);
    write_dodge(bot, query->out);
}

const char *bw_look_words(bw_look_reason reason)
{
    switch (reason) {
    case BW_LOOK_MOVE:
        return "where it must face for a jump or another exact move";
    case BW_LOOK_ENEMY:
        return "at its enemy, ";
    case BW_LOOK_SHOOTABLE:
        return "at a button or a mine that it means to shoot";
    case BW_LOOK_HIDDEN:
        return "along the way to send a seeker after a hidden enemy";
    case BW_LOOK_PREFIRE:
        return "where it means to send a missile to meet an enemy";
    case BW_LOOK_SWIM:
        return "the way it swims";
    case BW_LOOK_FRIEND:
        return "at a friend who has just come into view";
    case BW_LOOK_ITEM:
        return "at the item it is fetching, to see whether it is there";
    case BW_LOOK_NOISE:
        return "where an enemy is likely: a noise, a blow, or where one vanished";
    case BW_LOOK_AHEAD:
        return "ahead along its way";
    case BW_LOOK_SAME:
        break;
    }
    return "where it already did, having no reason to turn";
}

void bw_report_aim(const bw_query *query)
{
    const bw_bot *bot = query->bot;
    const bw_gaze *gaze = &bot->gaze;
    const bool fighting = gaze->reason == BW_LOOK_ENEMY;
    bw_text_format(query->out, "It looks %s%s.\n", bw_look_words(gaze->reason),
                   fighting ? bw_player_phrase(query->host, gaze->seat).chars : "");
    bw_text rows = { 0 };
    if (gaze->reason != BW_LOOK_SAME)
        bw_text_format(&rows, "distance to that point\t%d units%s\n",
                       bw_round(bw_distance(bot->now.eye, gaze->aim.point)),
                       fighting && !gaze->aim.in_reach ? ", out of its weapon's reach" : "");
    if (fighting)
        bw_text_format(&rows, "distance it wants\t%d units\n", bw_round(bot->footwork.range));
    bw_text_format(&rows, "still to turn\t%s degrees\n",
                   bw_number_fixed(bw_length(bot->hand.shortfall), 1).chars);
    bw_text_format(&rows, "error it is unaware of\t%s degrees\n",
                   bw_number_fixed(bw_length(bot->hand.slip), 1).chars);
    bw_text_format(&rows, "trigger\t%s\n", bot->command.attack ? "pulled" : "not pulled");
    bw_text_table(query->out, "ll", &rows);
}

void bw_report_enemy_history(const bw_query *query)
{
    const bw_journal *journal = &query->bot->journal;
    bw_text rows = { 0 };
    if (journal->enemy_count == 0)
        bw_text_format(query->out, "It has had no enemy yet.\n");
    else
        bw_text_format(&rows, "time\tenemy\tdistance\tdamage to kill\tchosen as\n");
    for (int32_t i = bw_imax(journal->enemy_count - BW_LISTED_DECISIONS, 0);
         i < journal->enemy_count; i++) {
        const bw_enemy_entry *entry = &journal->enemies[i % BW_LISTED_DECISIONS];
        bw_text_format(&rows, "%s\t%s", bw_time_phrase(entry->time_ms).chars,
                       bw_player_phrase(query->host, entry->seat).chars);
        if (entry->seat != BW_NONE)
            bw_text_format(&rows, "\t%d units\tabout %s\t%s", bw_round(entry->distance),
                           bw_number_fixed(entry->health, 0).chars,
                           entry->in_view ? "the best target in view"
                                          : "the nearest it knew of, with none in view");
        bw_text_format(&rows, "\n");
    }
    bw_text_table(query->out, "rlrrl", &rows);
}
