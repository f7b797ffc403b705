// Tables of goals, and of figures on each map.
import { html, table } from './dom.js';
import { capital, fixed, percent } from './format.js';

/** @typedef {{value: number | null, low: number | null, high: number | null}} Finding */
/**
 * @typedef {object} GoalLimits
 * @property {string} goal As the user stated it.
 * @property {string} label
 * @property {string} unit
 * @property {string | null} map
 * @property {number | null} [max]
 * @property {string} status
 */
/** @typedef {{before: Finding | null, after: Finding | null}} Sides */
/**
 * @typedef {object} Scorecard
 * @property {(GoalLimits & Finding)[]} goals
 * @property {Record<string, Sides & {label: string, unit: string}>} figures
 * @property {Record<string, Record<string, Sides | undefined>>} maps
 */

const GOAL_RANKS = ['met', 'close', 'unknown', 'missed'];

/** @param {string} unit @param {number | null} value */
export function figureText(unit, value) {
  if (value === null) return '–';
  if (unit === 'share') return percent(value, 1);
  if (unit === 'elo') return value.toFixed(0);
  return fixed(value, [100, 10].filter((size) => Math.abs(value) < size).length);
}

/**
 * The value, with its 95% interval beneath.
 * @param {string} unit @param {Finding | null | undefined} finding
 * @param {Finding | null} [before] What it was.
 */
export function findingCell(unit, finding, before) {
  if (!finding || finding.value === null) return '–';
  return html(
    'span',
    { class: 'finding' },
    !!before && `${figureText(unit, before.value)} → `,
    html('b', {}, figureText(unit, finding.value)),
    html('small', {}, `${figureText(unit, finding.low)} to ${figureText(unit, finding.high)}`),
  );
}

/** A row for each stated goal, with its worst figure. @param {Scorecard['goals']} goals */
export function goalTable(goals) {
  const rank = (/** @type {GoalLimits} */ { status }) => GOAL_RANKS.indexOf(status);
  const rows = [...new Set(goals.map(({ goal }) => goal))].map((stated) => {
    const covered = goals.filter(({ goal }) => goal === stated);
    const way = (covered[0].max ?? null) !== null ? 1 : -1;
    covered.sort((a, b) => rank(b) - rank(a) || way * ((b.value ?? 0) - (a.value ?? 0)));
    const [worst] = covered;
    return [
      html('code', {}, stated),
      html('span', { class: `goal-status ${worst.status}` }, worst.status),
      capital(worst.label) + (worst.map ? ` on ${worst.map}` : ''),
      findingCell(worst.unit, worst),
    ];
  });
  return html(
    'div',
    { class: 'settings' },
    table(['Goal', 'Status', 'Nearest to missing', 'Value'], rows),
  );
}

/**
 * Each figure on the whole, and on each of several maps.
 * @param {Pick<Scorecard, 'figures' | 'maps'>} scorecard @param {boolean} [showsBefore]
 */
export function figureTable({ figures, maps }, showsBefore = true) {
  const names = Object.keys(maps).length > 1 ? Object.keys(maps) : [];
  const rows = Object.entries(figures).map(([key, figure]) => [
    capital(figure.label),
    ...[figure, ...names.map((map) => maps[map][key])].map((sides) =>
      findingCell(figure.unit, sides?.after, showsBefore ? sides?.before : null),
    ),
  ]);
  return table(['Figure', names.length > 0 ? 'All maps' : 'Value', ...names], rows);
}
