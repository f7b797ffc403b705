// From values to places along an axis.

/** @typedef {{min: number, max: number, ticks: number[], share: (of: number) => number}} Scale */

/** The least of 1, 2, 5, 10, 20... that reaches `rough`. @param {number} rough */
export function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
}

/**
 * Covers the values, with about `count` round ticks. With `snug`, it ends where they do.
 * @param {number[]} values
 * @returns {Scale}
 */
export function linearScale(values, count = 5, snug = false) {
  const least = values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : 0;
  const greatest = values.reduce((a, b) => Math.max(a, b), least);
  const most = greatest > least ? greatest : least + 1;
  const step = roundStep((most - least) / count);
  const min = snug ? least : Math.floor(least / step) * step;
  const max = snug ? most : Math.ceil(most / step) * step;
  const ticks = [];
  for (let i = Math.ceil(min / step - 1e-9); i <= max / step + 1e-9; i++) ticks.push(i * step + 0);
  return { min, max, ticks, share: (value) => (value - min) / (max - min) };
}

/** Equal ratios are equally far apart. @param {number[]} ticks @returns {Scale} */
export function ratioScale(ticks) {
  const [min, max] = [ticks[0], ticks[ticks.length - 1]];
  const share = (/** @type {number} */ value) =>
    Math.log(Math.max(value, min) / min) / Math.log(max / min);
  return { min, max, ticks, share };
}
