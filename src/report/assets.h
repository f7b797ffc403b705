/* The scripts and styles of web/, compiled in so that the program needs no path to find them. */
#ifndef BW_REPORT_ASSETS_H
#define BW_REPORT_ASSETS_H

typedef struct bw_asset {
    const char *path; /**< Within web/, such as `draw/plan.js`. */
    const unsigned char *text;
} bw_asset;

/** Ends with a NULL path. scripts/embed writes it. */
extern const bw_asset bw_assets[];

#endif
