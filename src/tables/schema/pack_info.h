/* pack.yaml: what a pack is, and what it plays unless it is told otherwise. */
#ifndef BW_TABLES_SCHEMA_PACK_INFO_H
#define BW_TABLES_SCHEMA_PACK_INFO_H

#include "tables/schema/field.h"

/** Each is empty if no pack gives it. */
typedef struct bw_pack_info {
    const char *title, *author, *description;
    const char *maps, *mode, *bots;
    const char *goals;
} bw_pack_info;

extern const bw_schema bw_pack_info_schema;

#endif
