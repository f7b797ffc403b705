// The colours of theme.css, for canvases and charts. Colour never carries a meaning alone: a name,
// a shape or a dash goes with it.

/** @typedef {[number, number, number]} Rgb */

const SERIES_COLOURS = 8;

/** The present value of a custom property. @param {string} name */
export function themed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** The name of the custom property for one of several things. @param {number} index */
export function seriesName(index) {
  return `series-${index % SERIES_COLOURS}`;
}

/**
 * A function from 0..1 to a colour, along a property that lists colours as #rrggbb.
 * @param {string} name
 */
export function ramp(name) {
  const stops = themed(name)
    .split(/\s+/)
    .map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
  return (/** @type {number} */ share) => {
    const at = Math.min(Math.max(share, 0), 1) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(at)], stops[Math.ceil(at)]];
    return /** @type {Rgb} */ (from.map((value, i) => value + (to[i] - value) * (at % 1)));
  };
}

/** A strip of a ramp, as the value of `background`. @param {string} name */
export function rampGradient(name) {
  return `linear-gradient(to right, ${themed(name).split(/\s+/).join(', ')})`;
}
