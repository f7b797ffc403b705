/* Factors between units. */
#ifndef BW_BASE_UNITS_H
#define BW_BASE_UNITS_H

enum { BW_SECOND_MS = 1000, BW_MINUTE_S = 60, BW_MINUTE_MS = 60000, BW_PERCENT = 100 };

#endif
