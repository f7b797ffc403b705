// Figures before and after a change, a row each: both as bars, and the change with its interval.
import { whisker, whiskerAxis } from './bars.js';
import { html } from './dom.js';
import { fixed, plain, signed } from './format.js';
import { linearScale } from './scale.js';

/**
 * @typedef {'before' | 'after'} When
 * @typedef {When | `${When}_${'low' | 'high'}` | 'change' | 'low' | 'high'} Part
 * @typedef {Record<Part, number | null> & {verdict: string}} Contrast Null is not known.
 * @typedef {{name: string, tags: string[], figure: Contrast, isShare: boolean}} ContrastRow
 */

/** @type {Record<string, {sign: string, colour: string}>} */
const VERDICT_LOOKS = {
  up: { sign: '▲', colour: 'up' },
  down: { sign: '▼', colour: 'down' },
  same: { sign: '=', colour: 'level' },
  unclear: { sign: '', colour: 'level' },
};

/** @param {ContrastRow} row */
function writerOf({ figure, isShare }) {
  const size = Math.max(figure.before ?? 0, figure.after ?? 0);
  const decimals = isShare ? 1 : Number(size < 100) + Number(size < 10);
  return (/** @type {number | null} */ value, write = fixed) =>
    value === null ? '–' : write(isShare ? 100 * value : value, decimals);
}

/** @param {ContrastRow} row */
function tallest({ figure }) {
  return Math.max(figure.before_high ?? figure.before ?? 0, figure.after_high ?? figure.after ?? 0);
}

/** @param {ContrastRow} row @param {When} side @param {number} most */
function sideBar(row, side, most) {
  const write = writerOf(row);
  const { figure } = row;
  const [value, low, high] = [figure[side], figure[`${side}_low`], figure[`${side}_high`]];
  const at = (/** @type {number | null} */ number) => (100 * (number ?? 0)) / (most || 1);
  return html(
    'span',
    { class: `bar ${side}`, title: `${side}: ${write(low)} to ${write(high)}` },
    html('span', { class: 'figure' }, write(value) + (row.isShare && value !== null ? '%' : '')),
    html(
      'span',
      { class: 'track' },
      html('i', { class: 'fill', style: `width: ${at(value)}%` }),
      html('i', { class: 'reach', style: `left: ${at(low)}%; width: ${at(high) - at(low)}%` }),
    ),
  );
}

/**
 * With `alike`, the rows are in one unit and share their scales. Otherwise each change is drawn as
 * a share of what was before.
 * @param {ContrastRow[]} rows @param {boolean} alike
 */
export function contrastTable(rows, alike) {
  const drawn = rows.map(({ figure: { before, change, low, high }, isShare }) => {
    const factor = alike ? (isShare ? 100 : 1) : 100 / (before ?? 0);
    if (change === null || low === null || high === null || !Number.isFinite(factor)) return null;
    return { value: change * factor, low: low * factor, high: high * factor };
  });
  // A rare thing's wide interval runs off the edge, and does not squeeze all the others.
  const reaches = drawn.flatMap((row) => (row ? [row.high - row.low] : [])).sort((a, b) => a - b);
  const usual = 2 * (reaches[reaches.length >> 1] ?? 0);
  const ends = drawn.flatMap((row) =>
    row ? [Math.max(row.low, row.value - usual), Math.min(row.high, row.value + usual)] : [],
  );
  const scale = linearScale([0, ...ends], 4);
  const most = Math.max(...rows.map(tallest));
  const unit = alike ? (rows[0]?.isShare ? ', in points' : '') : ', as % of before';
  const head = html(
    'div',
    { class: 'row head' },
    html('span'),
    html(
      'span',
      { class: 'sides' },
      html('i', { class: 'swatch before' }),
      'before ',
      html('i', { class: 'swatch after' }),
      'after',
    ),
    html('span', { class: 'plot' }, `change${unit}`, whiskerAxis(scale, plain)),
    html('span', { class: 'result' }, 'change and 95% interval'),
  );
  return html(
    'div',
    { class: 'contrasts' },
    head,
    ...rows.map((row, index) => {
      const { change, low, high, verdict } = row.figure;
      const { sign, colour } = VERDICT_LOOKS[verdict];
      const write = writerOf(row);
      const estimate = drawn[index];
      const own = alike ? most : tallest(row);
      return html(
        'div',
        { class: `row ${verdict}` },
        html(
          'span',
          { class: 'name' },
          html('b', {}, row.name),
          ...row.tags.map((tag) => html('span', { class: 'tag' }, tag)),
        ),
        html('span', { class: 'sides' }, sideBar(row, 'before', own), sideBar(row, 'after', own)),
        html('span', { class: 'plot' }, estimate && whisker(scale, estimate, colour)),
        html(
          'span',
          { class: 'result' },
          html(
            'b',
            { style: `color: var(--${colour === 'level' ? 'soft' : colour})` },
            `${sign} ${verdict}`.trim(),
          ),
          ` ${write(change, signed)}`,
          html('small', {}, `${write(low, signed)} to ${write(high, signed)}`),
        ),
      );
    }),
  );
}
