#include "game/events.h"

bw_event bw_event_of(const bw_game *game, bw_event_kind kind, int32_t actor, bw_vec3 origin)
{
    return (bw_event){ .kind = kind,
                       .time_ms = bw_now(game),
                       .actor = actor,
                       .victim = BW_NONE,
                       .weapon = BW_NONE,
                       .item = BW_NONE,
                       .origin = origin };
}

void bw_emit(const bw_game *game, const bw_event *event)
{
    if (game->sink.take)
        game->sink.take(game->sink.context, event);
}

void bw_sound_at(bw_game *game, bw_sound sound)
{
    /* Only relays that go round in a circle can make more. */
    if (game->world.sound_count < game->sound_capacity)
        game->sounds[game->world.sound_count++] = sound;
}

void bw_player_sound(bw_game *game, const bw_player *player, bw_sound_kind kind, int32_t what)
{
    bw_sound_at(game, (bw_sound){ kind, player->seat, what, player->self.body.origin });
}

void bw_signal_all(bw_game *game, bw_targets targets, int32_t activator)
{
    /* Relays that go round in a circle would otherwise never stop. */
    for (int32_t i = 0; i < targets.count && game->signal_count < game->signal_capacity; i++)
        game->signals[game->signal_count++] = (bw_signal){ targets.items[i], activator };
}
