/* Showing the game to the unmodified client: its entities, events and players' records. */
#ifndef BW_PLUGIN_OWN_VIEW_VIEW_H
#define BW_PLUGIN_OWN_VIEW_VIEW_H

#include "plugin/own/state.h"

typedef struct bw_view bw_view;

/** Sets `own->view`. */
void bw_view_open(bw_own *own);
/** Puts back the cvars that it set. */
void bw_view_close(const bw_own *own);
void bw_view_free(bw_view *view); /**< Makes no calls to the engine. */
void bw_view_retable(bw_own *own);
/** Brings all that the engine sends up to date. */
void bw_view_frame(bw_own *own);
void bw_view_event(bw_own *own, const bw_event *event);

/** Just after the client has been given a seat, and just before it loses one. */
void bw_view_enter(bw_own *own, int32_t slot);
void bw_view_leave(bw_own *own, int32_t slot);
/** The game has just carried out the command. */
void bw_view_step(bw_own *own, int32_t slot, const bw_command *command);
void bw_view_gesture(bw_own *own, int32_t slot);
/** The weapon that the person wants, if selecting that number is a new wish; otherwise BW_NONE. */
int32_t bw_view_weapon_chosen(bw_own *own, int32_t slot, int32_t number);

/** The text as it is safe inside the quotes of a server command, in letters that the client has. */
bw_engine_text bw_screen_text(const char *text);
/** Puts the lines in the middle of every screen, and on every console. */
void bw_view_announce(const char *lines);
/** Has the announcer say one of its lines for teams, by the client's number. */
void bw_view_team_sound(bw_own *own, int32_t sound);
/** The game's number for the means of a death. */
int32_t bw_view_means_of_death(const bw_own *own, const bw_event *death);

/* Angles travel as 16 bits. */
static inline int32_t bw_wire_sum(int32_t a, int32_t b)
{
    return (int16_t)(uint16_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t bw_angle_to_wire(float degrees)
{
    return bw_wire_sum((int32_t)(degrees * (65536.0F / 360)), 0);
}

static inline float bw_angle_from_wire(int32_t angle)
{
    return (float)angle * (360.0F / 65536);
}

#endif
