// Marks that sit in a row of a table or a list: a bar, or an estimate with its interval.
import { html } from './dom.js';

/** @typedef {import('./scale.js').Scale} Scale */

/** @param {number} from @param {number} to */
function stretch(from, to) {
  const within = (/** @type {number} */ share) => 100 * Math.min(Math.max(share, 0), 1);
  return `left: ${within(from)}%; width: ${within(to) - within(from)}%`;
}

/** A bar and then its figure. @param {number} share @param {string} text */
export function bar(share, text, colour = 'accent') {
  return html(
    'span',
    { class: 'bar' },
    html(
      'span',
      { class: 'track' },
      html('i', { class: 'fill', style: `${stretch(0, share)}; background: var(--${colour})` }),
    ),
    html('span', { class: 'figure' }, text),
  );
}

/**
 * A dot with a whisker, over the scale's ticks. The tick at `rule` is stronger.
 * @param {Scale} scale
 * @param {{value: number, low: number, high: number}} estimate
 */
export function whisker(scale, { value, low, high }, colour = 'accent', rule = 0) {
  const at = scale.share;
  return html(
    'span',
    { class: 'whisker', style: `color: var(--${colour})` },
    ...scale.ticks.map((tick) =>
      html('i', {
        class: tick === rule ? 'tick zero' : 'tick',
        style: stretch(at(tick), at(tick)),
      }),
    ),
    html('i', { class: 'span', style: stretch(at(low), at(high)) }),
    html('i', { class: 'dot', style: `left: ${100 * at(value)}%` }),
  );
}

/** The figures that go above a column of whiskers.
 * @param {Scale} scale @param {(value: number) => string} text */
export function whiskerAxis(scale, text) {
  const zero = Math.max(scale.ticks.indexOf(0), 0);
  return html(
    'span',
    { class: 'axis' },
    ...scale.ticks.map((tick, i) =>
      html(
        'span',
        { class: (i - zero) % 2 ? 'minor' : '', style: `left: ${100 * scale.share(tick)}%` },
        text(tick),
      ),
    ),
  );
}
