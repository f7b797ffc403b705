/* Reading the YAML map format, which docs/maps.md describes. Private to this folder. */
#ifndef BW_WORLD_MAP_YAML_MAP_H
#define BW_WORLD_MAP_YAML_MAP_H

#include "tables/parse/document.h"
#include "world/map/map_parts.h"

/** No coordinate of a YAML map is further than this from 0. */
enum { BW_YAML_MAP_REACH = 32768 };

/** bw_map_from_yaml, with errors that name `file`. */
BW_MUST_CHECK bool bw_yaml_map_read(const char *name, const char *file, const char *data,
                                    size_t size, bw_map **out, bw_error *err);

/** Adds a model made of the shapes in `list`, measured from `origin`. Problems are diagnosed, and
 * there is a new model whatever they are. */
void bw_yaml_map_add_model(bw_geometry *geometry, const bw_doc_node *list, bw_vec3 origin,
                           bw_diagnostics *diagnostics);
/** Reads `[x, y, z]`. */
bool bw_yaml_map_point(const bw_doc_node *node, bw_vec3 *out, bw_diagnostics *diagnostics);

#endif
