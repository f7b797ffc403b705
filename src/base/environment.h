/* What the process is told about where things are. */
#ifndef BW_BASE_ENVIRONMENT_H
#define BW_BASE_ENVIRONMENT_H

#include "base/memory.h"

/** NULL if the variable is unset or empty. */
const char *bw_environment(const char *name);

/** Our folders in the user's home, by the XDG rules; NULL if there is no home. */
const char *bw_user_data_folder(bw_pool *pool);
const char *bw_user_cache_folder(bw_pool *pool);
/** Whether the folder is one of those, in one, or on the way to one. It need not exist. */
bool bw_is_user_folder(const char *path);

/** The path with every link followed; NULL if nothing is there. */
const char *bw_real_path(bw_pool *pool, const char *path);
/** With links followed as far as the path exists, and a slash at the end. */
const char *bw_resolved_path(bw_pool *pool, const char *path);
/** The real path of `name` in the folder that holds `real_path`; NULL if nothing is there. */
const char *bw_path_beside(bw_pool *pool, const char *real_path, const char *name);

#endif
