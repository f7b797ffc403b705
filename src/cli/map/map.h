/* What the files of `brainworks map` share. */
#ifndef BW_CLI_MAP_MAP_H
#define BW_CLI_MAP_MAP_H

#include "cli/cli.h"
#include "report/inspection.h"

/** Tells a map's author of what the game would get wrong without a word. */
void bw_inspection_warn(const bw_inspection *found);
void bw_inspection_print(const bw_inspection *found);
json_t *bw_inspection_json(const bw_inspection *found);

#endif
