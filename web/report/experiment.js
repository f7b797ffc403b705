// What the reports of sweep and tune share: an outcome, measured at some values of some settings.
import { html, table } from '../draw/dom.js';
import { fixed, plain } from '../draw/format.js';
import { figureText, findingCell } from '../draw/goals.js';
import { linearScale } from '../draw/scale.js';
import { section } from './page.js';

/**
 * @typedef {{name: string, unit: string | null, now: number | null, now_text: string}} Parameter
 */
/**
 * @typedef {object} Trial
 * @property {number[]} values Of each parameter.
 * @property {string[]} texts The same, as a user would write them.
 * @property {number} matches
 * @property {number | null} value
 * @property {number | null} low
 * @property {number | null} high
 * @property {Record<string, import('../draw/goals.js').Finding>} maps
 */
/**
 * @typedef {object} Experiment
 * @property {{label: string, unit: string, anchor: string | null}} outcome
 * @property {Parameter[]} knobs
 * @property {Trial[]} points
 */

/** @param {Experiment} experiment @param {number | null} value */
export function outcomeText({ outcome }, value) {
  return figureText(outcome.unit, value);
}

/** @param {Experiment} experiment @param {Trial} trial */
export function intervalText(experiment, { low, high }) {
  return `${outcomeText(experiment, low)} to ${outcomeText(experiment, high)}`;
}

/** As in "weapons.rocket.damage 50". @param {Experiment} experiment @param {Trial} trial */
export function trialName({ knobs }, { texts }) {
  return knobs.map((parameter, i) => `${parameter.name} ${texts[i]}`).join(', ');
}

/**
 * @param {Trial} trial @param {number} parameter
 * @returns {import('../draw/lines.js').ChartPoint}
 */
export function trialPoint({ values, value, low, high }, parameter) {
  return { x: values[parameter], y: value, low: low ?? undefined, high: high ?? undefined };
}

/** @param {string | null} unit */
function tickWriter(unit) {
  return (/** @type {number} */ value) => {
    if (unit === 'share') return `${plain(100 * value)}%`;
    return unit === 'elo' ? value.toFixed(0) : plain(value);
  };
}

/**
 * A chart of the outcome against one parameter, all but its lines.
 * @param {Experiment} experiment @param {number} index
 * @param {number[]} outcomes What it must have room for.
 */
export function outcomeChart({ outcome, knobs, points }, index, outcomes) {
  const { name, unit, now, now_text: nowText } = knobs[index];
  const across = linearScale(
    points.map(({ values }) => values[index]),
    8,
    true,
  );
  const floor = outcome.unit === 'elo' ? [] : [0];
  const against = outcome.anchor ? `, against ${outcome.anchor} at 1500` : '';
  return {
    label: `${outcome.label} against ${name}`,
    height: 380,
    x: {
      scale: across,
      title: unit && unit !== 'share' ? `${name} (${unit})` : name,
      text: tickWriter(unit),
    },
    y: {
      scale: linearScale([...floor, ...outcomes], 6),
      title: outcome.label + against,
      text: tickWriter(outcome.unit),
    },
    rules:
      now !== null && now >= across.min && now <= across.max
        ? [{ name: `now ${nowText}`, x: now }]
        : [],
  };
}

/** @param {Experiment} experiment */
export function trialTable(experiment) {
  const rows = experiment.points.map((trial) => [
    ...trial.texts,
    outcomeText(experiment, trial.value),
    intervalText(experiment, trial),
    fixed(trial.matches),
  ]);
  return html(
    'div',
    { class: 'settings' },
    table(
      [...experiment.knobs.map(({ name }) => name), 'Outcome', '95% interval', 'Matches'],
      rows,
    ),
  );
}

/** @param {Experiment} experiment */
export function trialMapSection(experiment) {
  const maps = Object.keys(experiment.points[0]?.maps ?? {});
  if (maps.length < 2) return null;
  const rows = experiment.points.map((trial) => [
    trial.texts.join(', '),
    ...maps.map((map) => findingCell(experiment.outcome.unit, trial.maps[map])),
  ]);
  const settings = experiment.knobs.map(({ name }) => name).join(', ');
  return section('On each map', '', table([settings, ...maps], rows));
}
