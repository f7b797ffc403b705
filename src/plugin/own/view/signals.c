/* A player's events. Its own client reads them from a ring of two, into which it also puts those
 * that it predicts; so the server puts the same ones there, to keep in step. Only the ring gives a
 * flash in the first person, so shots go there too. All else takes the record's one outside event.
 */
#include <string.h>

#include "plugin/own/view/parts.h"

/** More shots than this behind, flashes would be seen long after the firing had stopped. */
enum { MOST_FLASHES = 3, RING = 2 };

static void enqueue(bw_event_queue *queue, bw_client_event event, int32_t detail)
{
    if (queue->count == BW_MOST_QUEUED)
        return;
    queue->items[queue->count].event = event;
    queue->items[queue->count++].detail = detail;
}

static void put_in_ring(bw_engine_player *record, bw_client_event event, int32_t detail)
{
    record->events[record->event_count % RING] = (int32_t)event;
    record->event_details[record->event_count % RING] = detail;
    record->event_count = (record->event_count + 1) % (UINT16_MAX + 1);
}

void bw_signal_predicted(bw_own *own, int32_t slot, bw_client_event event, int32_t detail)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    put_in_ring(record, event, detail);
    if (event < BW_EV_STAIR || event >= BW_EV_SHORT_FALL)
        enqueue(&avatar->others, event, detail);
    /* The client put this one in its ring before it had those shots' events. Two such, and it never
     * saw the shot's, which is then sent again. */
    for (int32_t i = 0; i < avatar->sent_count; i++)
        if (record->command_ms <= avatar->sent[i].until_ms && ++avatar->sent[i].pushed == RING)
            avatar->flashes = bw_imin(avatar->flashes + 1, MOST_FLASHES);
}

void bw_signal_told(bw_own *own, int32_t slot, bw_client_event event, int32_t detail)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    enqueue(&avatar->own, event, detail);
    enqueue(&avatar->others, event, detail);
}

void bw_signal_fire(bw_own *own, int32_t slot)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    avatar->flashes = bw_imin(avatar->flashes + 1, MOST_FLASHES);
    enqueue(&avatar->others, BW_EV_FIRE, 0);
}

/* Last of the frame's events, so that the server's own cannot push it out. */
static void send_flash(bw_own *own, int32_t slot)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_client *client = &own->clients[slot];
    int32_t kept = 0;
    for (int32_t i = 0; i < avatar->sent_count; i++)
        if (avatar->sent[i].until_ms > client->record.command_ms)
            avatar->sent[kept++] = avatar->sent[i];
    avatar->sent_count = kept;
    if (avatar->flashes == 0)
        return;
    avatar->flashes--;
    put_in_ring(&client->record, BW_EV_FIRE, 0);
    /* A client keeps its clock about a frame behind the snapshot that it is waiting for. */
    if (!client->is_bot && !own->view->unpredictable && kept < BW_MOST_QUEUED)
        avatar->sent[avatar->sent_count++] = (bw_sent_flash){ own->time_ms - BW_TICK_MS, 0 };
}

static void send_outside_event(bw_own *own, int32_t slot)
{
    bw_event_queue *queue = &bw_avatar_of(own, slot)->own;
    bw_engine_player *record = &own->clients[slot].record;
    if (queue->count == 0)
        return;
    bw_engine_entity counter = { .event = record->outside_event };
    bw_entity_set_event(&counter, queue->items[0].event, queue->items[0].detail);
    record->outside_event = counter.event;
    record->outside_event_detail = counter.event_detail;
    memmove(queue->items, queue->items + 1, (size_t)--queue->count * sizeof *queue->items);
}

/* An entity carries one event a frame. A shot's flash needs that place; others can stand alone. */
static void send_to_others(bw_own *own, int32_t slot)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_entity *entity = &own->entities[slot];
    const bw_event_queue *queue = &avatar->others;
    int32_t carried = 0;
    for (int32_t i = 0; i < queue->count; i++)
        carried = queue->items[i].event == BW_EV_FIRE ? i : carried;
    for (int32_t i = 0; i < queue->count; i++) {
        if (i == carried) {
            bw_entity_set_event(entity, queue->items[i].event, queue->items[i].detail);
            avatar->event_ms = own->time_ms;
            continue;
        }
        bw_effect_at(own, queue->items[i].event, entity->present_origin,
                     (bw_engine_entity){ .flags = BW_EF_FOR_PLAYER,
                                         .other = slot,
                                         .seat = slot,
                                         .weapon = entity->weapon,
                                         .event_detail = queue->items[i].detail,
                                         .server_flags = BW_SERVER_ALL_BUT,
                                         .only_client = slot });
    }
    avatar->others.count = 0;
    if (own->time_ms - avatar->event_ms > BW_EVENT_MS)
        entity->event = (int32_t)((uint32_t)entity->event & BW_EVENT_COUNT_BITS);
}

void bw_signals_frame(bw_own *own, int32_t slot)
{
    send_flash(own, slot);
    send_outside_event(own, slot);
    send_to_others(own, slot);
}
