// Heat maps on the floor plan.
import { html, keepPainted } from './dom.js';
import { sum } from './format.js';
import { drawItems } from './items.js';
import { unpackRuns } from './packed.js';
import { ramp, rampGradient, themed } from './palette.js';
import { rasterOf, Stage } from './stage.js';

/** @typedef {import('./stage.js').Grid} Grid */
/** @typedef {{total: number, cells: string}} HeatLayer Its packed cells are in proportion only. */
/** @typedef {{grid: Grid, deaths: HeatLayer, traffic: HeatLayer}} Heat */

/** @param {Grid} grid @param {number[]} cells */
function softened({ columns }, cells) {
  /** @type {(values: number[], step: number) => number[]} */
  const along = (values, step) =>
    values.map((value, i) => value / 2 + ((values[i - step] ?? 0) + (values[i + step] ?? 0)) / 4);
  return along(along(cells, 1), columns);
}

/**
 * Each cell's share of the layer, smoothed. The fewer the counts, the more it is smoothed, so that
 * chance does not look like a pattern.
 * @param {Grid} grid @param {HeatLayer} layer
 */
export function heatShares(grid, layer, counts = layer.total) {
  const raw = Array.from(unpackRuns(layer.cells, grid.columns * grid.rows));
  const whole = sum(raw) || 1;
  let cells = raw.map((value) => value / whole);
  const passes = Math.min(Math.ceil(raw.length / Math.max(counts, 1)) + 1, 6);
  for (let pass = 0; pass < passes; pass++) cells = softened(grid, cells);
  return cells;
}

/** The value that gets the strongest colour. One hot cell should not leave all others pale.
 * @param {number[]} values */
export function heatPeak(values) {
  const sorted = Float64Array.from(values, Math.abs)
    .filter((value) => value > 0)
    .sort();
  return sorted[Math.floor(sorted.length * 0.995)] ?? 1;
}

/**
 * @param {import('./plan.js').FloorPlan} plan
 * @param {{grid: Grid, values: number[], peak: number, label: string, ends: string[]}} heat
 *   With three `ends` to name, the values have signs and the middle is zero.
 */
export function heatMap(plan, { grid, values, peak, label, ends }) {
  const stage = new Stage(plan.grid, label);
  const signs = ends.length === 3;
  const name = signs ? 'change' : 'heat';
  const strip = html('i');
  const figure = html(
    'figure',
    { class: 'heat' },
    html('figcaption', {}, label),
    stage.canvas,
    html('div', { class: 'scale' }, strip, ...ends.map((end) => html('span', {}, end))),
  );
  keepPainted(figure, (width) => {
    const colourAt = ramp(name);
    const raster = rasterOf(grid, (index) => {
      const share = values[index] / peak;
      const opacity = Math.min(Math.abs(share) * (signs ? 1.6 : 3.5), 0.9);
      return [...colourAt(signs ? (1 + share) / 2 : share), 255 * opacity];
    });
    strip.style.background = rampGradient(name);
    stage.resize(width, 0, 520);
    stage.begin();
    plan.draw(stage);
    // Faded, so that a height is not taken for heat.
    stage.pen.save();
    stage.pen.globalCompositeOperation = 'source-atop';
    stage.pen.fillStyle = `${themed('card')}88`;
    stage.pen.fillRect(0, 0, stage.width, stage.height);
    stage.pen.restore();
    stage.pen.imageSmoothingQuality = 'high';
    stage.inCells(grid, () => stage.pen.drawImage(raster, 0, 0));
    plan.drawEdges(stage);
    drawItems(stage, plan.data.spots, { prizesOnly: true });
  });
  return figure;
}
