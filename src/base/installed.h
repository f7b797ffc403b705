/* Where `make install` puts things. The Makefile writes the definition. */
#ifndef BW_BASE_INSTALLED_H
#define BW_BASE_INSTALLED_H

typedef struct bw_install_paths {
    const char *data_dir;
    const char *plugin_dir; /**< NULL in a build without the plug-in. */
    const char *studio;     /**< The server's program; NULL in a build without it. */
} bw_install_paths;

extern const bw_install_paths bw_installed;

#endif
