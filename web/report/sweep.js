// The report of `brainworks sweep`.
import { chooser, html, table } from '../draw/dom.js';
import { fixed, percent } from '../draw/format.js';
import { lineChart } from '../draw/lines.js';
import { seriesName } from '../draw/palette.js';
import { intervalText, outcomeChart, outcomeText } from './experiment.js';
import { trialMapSection, trialName, trialPoint, trialTable } from './experiment.js';
import { readReport, section } from './page.js';
import { mapViewSections } from './map_views.js';
import { showStudy } from './study.js';

/** @typedef {import('./experiment.js').Experiment} Experiment */

/** The values that a parameter took; of a second parameter that there is not, one.
 * @param {Experiment} sweep @param {number} parameter */
function stepsOf({ points }, parameter) {
  return [...new Set(points.map(({ texts }) => texts[parameter] ?? ''))];
}

/** Against one parameter, with a line for each value of the other.
 * @param {Experiment} sweep @param {number} parameter */
function sweepChart(sweep, parameter) {
  const other = 1 - parameter;
  const outcomes = sweep.points.flatMap(({ value, low, high }) =>
    [value, low, high].flatMap((end) => end ?? []),
  );
  const lines = stepsOf(sweep, other).map((name, i) => ({
    name,
    colour: name ? seriesName(i) : 'accent',
    dots: true,
    points: sweep.points
      .filter(({ texts }) => (texts[other] ?? '') === name)
      .map((trial) => trialPoint(trial, parameter)),
  }));
  return lineChart({ ...outcomeChart(sweep, parameter, outcomes), lines });
}

/** @param {Experiment} sweep */
function planeSections(sweep) {
  const holder = html('div');
  const across = chooser(
    'Across',
    sweep.knobs.map(({ name }) => name),
    (parameter) =>
      holder.replaceChildren(
        sweepChart(sweep, parameter),
        html(
          'p',
          { class: 'hint' },
          `Each line is one value of ${sweep.knobs[1 - parameter].name}.`,
        ),
      ),
  );
  const values = sweep.points.flatMap(({ value }) => value ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const cell = (/** @type {Experiment['points'][number]} */ trial) => {
    const tint = percent((0.6 * ((trial.value ?? least) - least)) / (most - least || 1));
    const style = `background: color-mix(in srgb, var(--accent) ${tint}, var(--paper))`;
    return html(
      'span',
      { class: 'pairing', style },
      html('b', {}, outcomeText(sweep, trial.value)),
      intervalText(sweep, trial),
    );
  };
  const rows = stepsOf(sweep, 1).map((step) => [
    step,
    ...sweep.points.filter(({ texts }) => texts[1] === step).map(cell),
  ]);
  const corner = `${sweep.knobs[1].name} ↓ ${sweep.knobs[0].name} →`;
  return [
    section('Outcome', 'Each band is a 95% interval.', across, holder),
    section(
      'Every point',
      '',
      html('div', { class: 'crosstable' }, table([corner, ...stepsOf(sweep, 0)], rows)),
    ),
  ];
}

/** @param {import('./page.js').Report<import('./study.js').Study & Experiment>} report */
function showSweep(report) {
  const { result } = report;
  const { points } = result;
  const figures =
    result.knobs.length > 1
      ? planeSections(result)
      : [
          section(
            'Outcome',
            'The band is the 95% interval.',
            html('div', { class: 'beside' }, sweepChart(result, 0), trialTable(result)),
          ),
        ];
  const ends = [points[0], points[points.length - 1]].map((trial) => trialName(result, trial));
  showStudy(report, {
    facts: [
      [fixed(points.length), 'points'],
      [fixed(result.matches), 'matches'],
    ],
    sections: [...figures, trialMapSection(result), ...mapViewSections(report.map_views, ends)],
  });
}

showSweep(/** @type {Parameters<typeof showSweep>[0]} */ (readReport()));
