/* The server round the game: who may come in and on which side, warm-up, limits, intermission and
 * rotation, scoreboards, chat, votes and the log. These are the calls that own.c makes of it. */
#ifndef BW_PLUGIN_OWN_LOBBY_LOBBY_H
#define BW_PLUGIN_OWN_LOBBY_LOBBY_H

#include "plugin/own/state.h"

typedef struct bw_lobby bw_lobby;

/** Sets `own->lobby`. */
void bw_lobby_open(bw_own *own, bool is_restart);
/** The level is ending. */
void bw_lobby_close(bw_own *own);
void bw_lobby_free(bw_lobby *lobby); /**< Makes no calls to the engine. */

/** Returns why the client is refused, or NULL. */
const char *bw_lobby_connect(bw_own *own, int32_t slot, bool is_first_time, bool is_bot);
void bw_lobby_begin(bw_own *own, int32_t slot);
void bw_lobby_read_userinfo(bw_own *own, int32_t slot);
void bw_lobby_disconnect(bw_own *own, int32_t slot);
void bw_lobby_client_command(bw_own *own, int32_t slot);
/** False if the command is not one of ours. */
bool bw_lobby_console_command(bw_own *own);
/** A person has just pressed these buttons. */
void bw_lobby_press(bw_own *own, int32_t slot, uint32_t buttons);

/** May come in the middle of any call to the game, and so must not make one that changes it. */
void bw_lobby_event(bw_own *own, const bw_event *event);
/** After the game's frame, and before it is shown. */
void bw_lobby_frame(bw_own *own);

#endif
