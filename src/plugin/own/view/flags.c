/* The teams' flags, in a mode that has them. */
#include "plugin/own/view/parts.h"

/** The announcer's lines; each is for red, and the next for blue. */
enum { CAPTURES = 0, ENEMY_FLAG_GOES_HOME = 2, TAKES_FLAG = 4 };

void bw_flags_frame(bw_own *own)
{
    const bw_flag *flags = bw_game_snapshot(own->game)->flags;
    if (!flags)
        return;
    bw_engine_set_configstring(BW_CS_FLAGS, "%d%d", flags[0].state, flags[1].state);
    for (int32_t side = 0; side < 2; side++) {
        bw_engine_entity **entity = &own->view->flags[side];
        const bool is_dropped = flags[side].state == BW_FLAG_DROPPED;
        const bool lies = flags[side].spot != BW_NONE && flags[side].state != BW_FLAG_CARRIED;
        /* One that goes home must not be seen to fly there. */
        if (*entity && (!lies || (*entity)->second_model != is_dropped)) {
            bw_entity_release(own, *entity);
            *entity = NULL;
        }
        *entity = *entity || !lies ? *entity : bw_entity_take(own, BW_ET_ITEM);
        if (!*entity)
            continue;
        (*entity)->second_model = is_dropped;
        bw_item_show(own, *entity, BW_RED_FLAG_ITEM + side, flags[side].origin);
    }
}

void bw_flags_event(bw_own *own, const bw_event *event)
{
    const int32_t side = event->amount == BW_TEAM_BLUE;
    const char *colour = side ? "BLUE" : "RED";
    const char *name = event->actor == BW_NONE ? NULL : own->clients[event->actor].name;
    if (event->kind == BW_EVENT_FLAG_DROPPED)
        return;
    if (event->kind == BW_EVENT_FLAG_RETURNED) {
        bw_view_team_sound(own, ENEMY_FLAG_GOES_HOME + !side);
        if (name)
            bw_engine_send(BW_NONE, "print \"%s^7 returned the %s flag!\n\"", name, colour);
        else
            bw_engine_send(BW_NONE, "print \"The %s flag has returned!\n\"", colour);
        return;
    }
    const bool is_taken = event->kind == BW_EVENT_FLAG_TAKEN;
    bw_view_team_sound(own, (is_taken ? TAKES_FLAG : CAPTURES) + !side);
    bw_engine_send(BW_NONE, "print \"%s^7 %s the %s flag!\n\"", name, is_taken ? "got" : "captured",
                   colour);
}
