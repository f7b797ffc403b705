/* Matches that people played, read from the results that play or a server saved. */
#ifndef BW_LAB_PLAYTEST_RECORDS_H
#define BW_LAB_PLAYTEST_RECORDS_H

#include "base/json.h"
#include "game/frame.h"

enum { BW_MAX_RECORDS = 100000 };

/** Someone who played at least half of the match. */
typedef struct bw_record_seat {
    bool is_person;
    const char *skill; /**< A bot's. */
    double level;      /**< At which they played; NaN if that is not known. */
    bw_team team;
} bw_record_seat;

typedef struct bw_record {
    const char *map, *mode;
    uint64_t rules; /**< As bw_rules_fingerprint. */
    bool has_mixed_rules;
    double seconds;
    const bw_record_seat *seats;
    int32_t seat_count;
    json_t *kills; /**< By the people in those seats, for each weapon's name. */
} bw_record;

/** Starts zeroed. */
typedef struct bw_records {
    BW_LIST(bw_record) matches; /**< In which a person had an opponent. */
    int32_t unpeopled, damaged; /**< The other lines. */
    json_t *seen;               /**< A key for each line, so that none counts twice. */
    int32_t repeated;
    bw_pool pool;
} bw_records;

BW_MUST_CHECK bool bw_records_read(bw_records *records, const char *path, bw_error *err);
void bw_records_free(bw_records *records);

#endif
