#include "tables/navigation.h"

#include "base/scalar.h"

#define BW_RECORD bw_navigation

static const bw_field fields[] = {
    { BW_REAL(spacing, 16, 128, "units"),
      .doc = "Distance between the spots tried on a floor. Closer finds narrower ways, slowly." },
};

const bw_schema bw_navigation_schema = { fields, BW_COUNT(fields), sizeof(bw_navigation) };
