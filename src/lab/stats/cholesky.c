#include "lab/stats/cholesky.h"

#include <math.h>
#include <stddef.h>

double bw_dot_product(int32_t count, const double *a, const double *b)
{
    double sum = 0;
    for (int32_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

void bw_cholesky_factor(int32_t count, int32_t stride, double *matrix)
{
    const double least_pivot = 1e-9;
    for (int32_t a = 0; a < count; a++) {
        double *row = matrix + (ptrdiff_t)a * stride;
        for (int32_t b = 0; b <= a; b++) {
            const double *above = matrix + (ptrdiff_t)b * stride;
            const double rest = row[b] - bw_dot_product(b, row, above);
            row[b] = b < a ? rest / above[b] : sqrt(fmax(rest, least_pivot));
        }
    }
}

void bw_cholesky_solve(int32_t count, int32_t stride, const double *factor, const double *given,
                       double *out)
{
    for (int32_t a = 0; a < count; a++) {
        const double *row = factor + (ptrdiff_t)a * stride;
        out[a] = (given[a] - bw_dot_product(a, row, out)) / row[a];
    }
    for (int32_t a = count - 1; a >= 0; a--) {
        for (int32_t b = a + 1; b < count; b++)
            out[a] -= factor[(ptrdiff_t)b * stride + a] * out[b];
        out[a] /= factor[(ptrdiff_t)a * stride + a];
    }
}
