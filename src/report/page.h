/* A report as one HTML file that asks for nothing else. */
#ifndef BW_REPORT_PAGE_H
#define BW_REPORT_PAGE_H

#include <jansson.h>

#include "base/text.h"

/** Appends the page that draws `report`, which web/report/page.js documents. Its result's
 * `verdict`, a list of sentences, is also written out for mail readers that run no scripts. */
void bw_page_render(const json_t *report, bw_text *out);

#endif
