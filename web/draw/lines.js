// A line chart. Lines are named where they end, and may have a band for their interval.
import { html, keepPainted, svg } from './dom.js';

/** @typedef {{x: number, y: number | null, low?: number, high?: number}} ChartPoint */
/**
 * @typedef {object} Line
 * @property {string} name
 * @property {string} colour The name of a custom property.
 * @property {ChartPoint[]} points A `y` of null breaks the line.
 * @property {boolean} [dashed]
 * @property {boolean} [dots]
 * @property {boolean} [loose] Dots with whiskers, and nothing to join them.
 */
/** @typedef {import('./scale.js').Scale} Scale */
/** @typedef {{scale: Scale, title: string, text: (value: number) => string}} Axis */
/**
 * @typedef {object} Chart
 * @property {string} label
 * @property {Axis} x
 * @property {Axis} y
 * @property {Line[]} lines
 * @property {{name: string, x?: number, y?: number}[]} [rules] Straight lines to judge by.
 * @property {number} [height]
 */
/** @typedef {{x: (v: number) => number, y: (v: number) => number}} Placing */

const CHART_MARGIN = { left: 46, top: 26, bottom: 42 };
const NAME_SPACING = 14;
let chartCount = 0;

/** @param {Chart} chart @param {Placing} at */
function chartAxes({ x, y, rules = [] }, at) {
  const [left, right] = [at.x(x.scale.min), at.x(x.scale.max)];
  const [bottom, top] = [at.y(y.scale.min), at.y(y.scale.max)];
  const every = Math.ceil((x.scale.ticks.length * 44) / (right - left));
  return [
    ...y.scale.ticks.flatMap((tick) => [
      svg('path', { class: 'grid', d: `M${left} ${at.y(tick)}H${right}` }),
      svg('text', { x: left - 8, y: at.y(tick) + 4, 'text-anchor': 'end' }, y.text(tick)),
    ]),
    ...x.scale.ticks
      .filter((_, i) => i % every === 0)
      .map((tick) =>
        svg('text', { x: at.x(tick), y: bottom + 17, 'text-anchor': 'middle' }, x.text(tick)),
      ),
    svg('text', { x: 0, y: 12 }, y.title),
    svg('text', { x: (left + right) / 2, y: bottom + 36, 'text-anchor': 'middle' }, x.title),
    ...rules.flatMap((rule) =>
      rule.x === undefined
        ? [
            svg('path', { class: 'rule', d: `M${left} ${at.y(rule.y ?? 0)}H${right}` }),
            svg('text', { class: 'name', x: left + 4, y: at.y(rule.y ?? 0) - 5 }, rule.name),
          ]
        : [
            svg('path', { class: 'rule', d: `M${at.x(rule.x)} ${top}V${bottom}` }),
            svg(
              'text',
              {
                class: 'name',
                x: at.x(rule.x),
                y: top + 13,
                ...(x.scale.share(rule.x) > 0.5 ? { dx: -5, 'text-anchor': 'end' } : { dx: 5 }),
              },
              rule.name,
            ),
          ],
    ),
  ];
}

/** @param {Line} line @param {Chart} chart @param {Placing} at */
function chartLine(line, chart, at) {
  const known = line.points.flatMap(({ y, ...rest }) => (y === null ? [] : [{ y, ...rest }]));
  const path = line.points.map(({ x, y }, i) => {
    const joined = i > 0 && line.points[i - 1].y !== null;
    return y === null ? '' : `${joined ? 'L' : 'M'}${at.x(x)} ${at.y(y)}h0`;
  });
  const highs = known.map((point) => `${at.x(point.x)} ${at.y(point.high ?? point.y)}`);
  const lows = known.map((point) => `${at.x(point.x)} ${at.y(point.low ?? point.y)}`);
  const banded = !line.loose && known.some((point) => point.low !== undefined);
  const dot = (/** @type {typeof known[0]} */ { x, y, low = y, high = y }) =>
    svg(
      'circle',
      { cx: at.x(x), cy: at.y(y), r: 3.5 },
      svg(
        'title',
        {},
        `${line.name} at ${chart.x.text(x)}: ${chart.y.text(y)} ` +
          `(${chart.y.text(low)} to ${chart.y.text(high)})`,
      ),
    );
  return svg(
    'g',
    { class: 'series', style: `color: var(--${line.colour})` },
    banded &&
      svg('path', { class: 'band', d: `M${[...highs, ...[...lows].reverse()].join('L')}z` }),
    line.loose
      ? svg('path', { class: 'line thin', d: highs.map((h, i) => `M${h}L${lows[i]}`).join('') })
      : svg(
          'path',
          { class: line.dashed ? 'line dashed' : 'line', d: path.join('') },
          svg('title', {}, line.name),
        ),
    ...(line.dots || line.loose ? known.map(dot) : []),
  );
}

/** Each line's name beside its last point, moved apart as far as is needed.
 * @param {Chart} chart @param {Placing} at */
function lineNames({ x, y, lines }, at) {
  const ends = lines
    .flatMap((line) => {
      const last = line.points.filter((point) => point.y !== null && point.y <= y.scale.max).pop();
      if (!last || !line.name) return [];
      const height = at.y(last.y ?? 0);
      return [{ line, x: at.x(last.x), from: height, y: height }];
    })
    .sort((a, b) => a.y - b.y);
  const near = (/** @type {{x: number}} */ end) => end.x > at.x(x.scale.max) - 30;
  const column = ends.filter(near);
  for (let i = 1; i < column.length; i++)
    column[i].y = Math.max(column[i].y, column[i - 1].y + NAME_SPACING);
  for (let i = column.length - 1; i >= 0; i--)
    column[i].y = Math.min(column[i].y, (column[i + 1]?.y ?? at.y(y.scale.min) + 9) - NAME_SPACING);
  return ends.map((end) => {
    const left = (near(end) ? at.x(x.scale.max) : end.x) + 12;
    const { name, colour } = end.line;
    return svg(
      'g',
      { style: `color: var(--${colour})` },
      svg('path', { class: 'line thin', d: `M${end.x + 2} ${end.from}L${left - 2} ${end.y}` }),
      svg(
        'text',
        { class: 'name', x: left, y: end.y + 4 },
        name.length > 14 ? `${name.slice(0, 13)}…` : name,
        svg('title', {}, name),
      ),
    );
  });
}

/** @param {Chart} chart */
export function lineChart(chart) {
  const figure = html('figure', { class: 'chart' });
  const clip = `plot-${chartCount++}`;
  const longest = Math.max(0, ...chart.lines.map(({ name }) => Math.min(name.length, 14)));
  const { left, top, bottom } = CHART_MARGIN;
  const height = Math.max(chart.height ?? 320, chart.lines.length * NAME_SPACING + top + bottom);
  keepPainted(figure, (width) => {
    const span = width - left - 18 - 7.2 * longest;
    const round = (/** @type {number} */ value) => Math.round(value * 10) / 10;
    /** @type {Placing} */
    const at = {
      x: (value) => round(left + span * chart.x.scale.share(value)),
      y: (value) => round(height - bottom - (height - top - bottom) * chart.y.scale.share(value)),
    };
    figure.replaceChildren(
      svg(
        'svg',
        { width, height, role: 'img', 'aria-label': chart.label },
        svg(
          'clipPath',
          { id: clip },
          svg('rect', { y: top - 4, width, height: height - top - bottom + 8 }),
        ),
        ...chartAxes(chart, at),
        svg(
          'g',
          { 'clip-path': `url(#${clip})` },
          ...chart.lines.map((line) => chartLine(line, chart, at)),
        ),
        ...lineNames(chart, at),
      ),
    );
  });
  return figure;
}
