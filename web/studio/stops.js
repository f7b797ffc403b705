// The values at which a slider stops. A legal range is often a hundred times the sensible one, so
// most of the track goes evenly up to twice the usual value, and the rest leaps to the limit.
import { roundStep } from '../draw/scale.js';

const EVEN_STOPS = 100;
const LEAPS = 30;

/** Ever longer steps, away from zero. @param {number} from @param {number} to */
function leaps(from, to) {
  if (!(to / from > 1)) return [];
  const count = Math.min(Math.ceil(Math.log(to / from) / Math.log(1.1)), LEAPS);
  return Array.from({ length: count }, (_, i) =>
    Number((from * (to / from) ** ((i / count) ** 2)).toPrecision(2)),
  );
}

/**
 * The size that a setting usually has. Zero or a limit means "off", and says nothing of that.
 * @param {import('./protocol.js').Field} field
 * @param {unknown} standard Its default. @param {unknown[]} peers Its defaults in other records.
 */
export function usualSize({ min, max }, standard, peers) {
  const telling = (/** @type {unknown} */ value) =>
    typeof value === 'number' && value !== 0 && value > min && value < max ? [Math.abs(value)] : [];
  const others = peers.flatMap(telling).sort((a, b) => a - b);
  return telling(standard)[0] ?? others[others.length >> 1] ?? Math.min(max / 2, 500);
}

/**
 * In rising order, from the least legal value to the greatest.
 * @param {import('./protocol.js').Field} field
 * @param {number} usual @param {unknown[]} exact Values that must be stops.
 */
export function sliderStops({ type, min, max }, usual, exact) {
  const finest = type === 'whole' ? 1 : type === 'time' ? 0.001 : 0;
  const reach = Math.max(2 * usual, 20 * finest, 2 * min);
  const high = max <= 2 * reach ? max : reach;
  const low = min >= -2 * reach ? min : -reach;
  const step = Math.max(roundStep((high - low) / EVEN_STOPS), finest);
  const stops = [min, max, ...leaps(low, min), ...leaps(high, max)];
  for (let i = Math.ceil(low / step); i * step <= high; i++) stops.push(i * step);
  const tidy = [...stops, ...exact.filter((value) => typeof value === 'number')].map((value) =>
    Number((finest ? Math.round(value / finest) * finest : value).toPrecision(7)),
  );
  return [...new Set(tidy)].filter((value) => value >= min && value <= max).sort((a, b) => a - b);
}
