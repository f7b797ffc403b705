// The report of `brainworks tune`.
import { html, table } from '../draw/dom.js';
import { fixed } from '../draw/format.js';
import { lineChart } from '../draw/lines.js';
import { outcomeChart, outcomeText, trialMapSection } from './experiment.js';
import { trialPoint, trialTable } from './experiment.js';
import { readReport, section } from './page.js';
import { mapViewSections } from './map_views.js';
import { scorecardSections } from './scorecard.js';
import { showStudy } from './study.js';

/** @typedef {import('./experiment.js').Trial & {confirmed: boolean}} Best */
/** @typedef {{value: number, within: number}} Target */
/** @typedef {{name: string, before: string, after: string, reason: string}} Change */
/** @typedef {{goal: Target | null, best: Best | null, changes: Change[], pack: unknown}} Aim */
/** @typedef {import('./scorecard.js').Judged} Judged */
/** @typedef {import('./experiment.js').Experiment & Judged & Aim} Tuning */

/** For one setting. @param {Tuning} tuning @param {Target} goal @param {Best} best */
function searchSection(tuning, goal, best) {
  const { points } = tuning;
  const [low, high] = [goal.value - goal.within, goal.value + goal.within];
  const outcomes = [best.low, best.high, ...points.map(({ value }) => value)].flatMap(
    (value) => value ?? [],
  );
  const frame = outcomeChart(tuning, 0, [low, high + goal.within, ...outcomes]);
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
        points: points.map((trial) => trialPoint(trial, 0)),
      },
      {
        name: best.confirmed ? 'confirmed' : 'best',
        colour: 'up',
        loose: true,
        points: [trialPoint(best, 0)],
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

/** @param {Change[]} changes */
function valueSection(changes) {
  if (changes.length === 0) return null;
  const rows = changes.map(({ name, before, after, reason }) => [
    html('code', {}, name),
    before,
    html('b', {}, after),
    reason,
  ]);
  return section(
    'Values',
    '',
    html('div', { class: 'reasons' }, table(['Setting', 'Was', 'Best found', 'Why'], rows)),
  );
}

/** @param {import('./page.js').Report<import('./study.js').Study & Tuning>} report */
function showTuning(report) {
  const { result } = report;
  const { best, goal, changes } = result;
  const isSimple = goal && result.knobs.length === 1;
  const facts = [
    ...(goal
      ? [
          [outcomeText(result, goal.value), 'goal'],
          [outcomeText(result, best?.value ?? null), 'reached'],
        ]
      : [[fixed(changes.length), 'settings changed']]),
    [fixed(result.matches), 'matches'],
  ];
  const found = isSimple
    ? [best && searchSection(result, goal, best), trialMapSection(result)]
    : scorecardSections(result, changes.length > 0);
  const caveat = [
    (isSimple ? !result.repeat.includes(' --matches ') : result.repeat.includes(' --budget ')) &&
      'Without --matches, though, the search goes by the clock, and may take another path.',
    !!result.pack &&
      'It wrote its values to a pack, so restore that first if it is one of those played.',
  ]
    .filter(Boolean)
    .join(' ');
  showStudy(report, {
    facts,
    caveat,
    sections: [
      valueSection(changes),
      ...found,
      ...mapViewSections(report.map_views, ['at the start', 'at the best']),
    ],
  });
}

showTuning(/** @type {Parameters<typeof showTuning>[0]} */ (readReport()));
