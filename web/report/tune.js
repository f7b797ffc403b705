// The report of `brainworks tune`.
import { html, table } from '../draw/dom.js';
import { fixed } from '../draw/format.js';
import { lineChart } from '../draw/lines.js';
import { outcomeChart, outcomeText, trialPoint, trialTable } from './experiment.js';
import { readReport, section } from './page.js';
import { mapViewSections } from './map_views.js';
import { showStudy } from './study.js';

/** @typedef {import('./experiment.js').Trial & {confirmed: boolean}} Best */
/** @typedef {{goal: {value: number, within: number}, best: Best | null, pack: unknown}} Aim */
/** @typedef {import('./experiment.js').Experiment & Aim} Tuning */

/** @param {Tuning} tuning @param {Best} best */
function searchSection(tuning, best) {
  const { goal, points, knobs } = tuning;
  // The parameters move together, so any that moved will do for the axis.
  const parameter = Math.max(
    knobs.findIndex((_, i) => points.some(({ values }) => values[i] !== best.values[i])),
    0,
  );
  const [low, high] = [goal.value - goal.within, goal.value + goal.within];
  const outcomes = [best.low, best.high, ...points.map(({ value }) => value)].flatMap(
    (value) => value ?? [],
  );
  const frame = outcomeChart(tuning, parameter, [low, high + goal.within, ...outcomes]);
  const { min, max } = frame.x.scale;
  const chart = lineChart({
    ...frame,
    lines: [
      {
        name: 'goal',
        colour: 'series-2',
        dashed: true,
        points: [min, max].map((x) => ({ x, y: goal.value, low, high })),
      },
      {
        name: '',
        colour: 'level',
        loose: true,
        points: points.map((trial) => trialPoint(trial, parameter)),
      },
      {
        name: best.confirmed ? 'confirmed' : 'best',
        colour: 'up',
        loose: true,
        points: [trialPoint(best, parameter)],
      },
    ],
  });
  return section(
    'The search',
    'Each dot is a value that was tried, with its 95% interval. The band is near enough to the ' +
      'goal. A confirmation is played on seeds that the search never saw.',
    html('div', { class: 'beside' }, chart, trialTable(tuning)),
  );
}

/** @param {Tuning} tuning @param {Best} best */
function valueSection({ knobs }, best) {
  const rows = knobs.map((parameter, i) => [
    html('code', {}, parameter.name),
    parameter.now_text,
    html('b', {}, best.texts[i]),
  ]);
  return section(
    'Values',
    '',
    html('div', { class: 'settings' }, table(['Setting', 'Was', 'Best found'], rows)),
  );
}

/** @param {import('./page.js').Report<import('./study.js').Study & Tuning>} report */
function showTuning(report) {
  const { result } = report;
  const { best } = result;
  const facts = [
    [outcomeText(result, result.goal.value), 'goal'],
    [outcomeText(result, best?.value ?? null), 'reached'],
    [fixed(result.matches), 'matches'],
  ];
  const found = best ? [valueSection(result, best), searchSection(result, best)] : [];
  const caveat = [
    !result.repeat.includes(' --matches ') &&
      'Without --matches, though, the search goes by the clock, and may take another path.',
    !!result.pack &&
      'It wrote its values to a pack, so restore that first if it is one of those played.',
  ]
    .filter(Boolean)
    .join(' ');
  showStudy(report, {
    facts,
    caveat,
    sections: [...found, ...mapViewSections(report.map_views, ['at the start', 'at the best'])],
  });
}

showTuning(/** @type {Parameters<typeof showTuning>[0]} */ (readReport()));
