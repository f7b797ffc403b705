// The floor plan: lighter is higher, and a ledge has a line and casts a shadow.
import { unpackRuns } from './packed.js';
import { ramp, themed } from './palette.js';
import { rasterOf } from './stage.js';

/** @typedef {import('./stage.js').Stage} Stage */
/** @typedef {{name: string, weapon?: string, kind: string, amount: number, at: number[]}} Spot */
/**
 * @typedef {object} PlanData
 * @property {string} map
 * @property {import('./stage.js').Grid} grid
 * @property {string[]} storeys Packed runs, from the top floor of each cell down. A value is eight
 *   times the height plus the kind of floor, or 0 for no floor.
 * @property {{kind: string, from: number[], to: number[]}[]} ways Jump pads and teleporters.
 * @property {(Spot | null)[]} spots
 */

const GROUND_RAMPS = ['floor', 'floor', 'water', 'harm', 'mover'];
/** A greater difference in height cannot be walked up. */
const LEDGE = 24;
/** From a player's origin up to the lowest floor that is overhead. */
export const HEADROOM = 40;

export class FloorPlan {
  /** @param {PlanData} data */
  constructor(data) {
    this.data = data;
    this.grid = data.grid;
    this.storeys = data.storeys.map((text) => unpackRuns(text, data.grid.columns * data.grid.rows));
    const heights = this.storeys[0]
      .filter((floor) => floor !== 0)
      .map((f) => f >> 3)
      .sort();
    // A lone pit or perch should not use up the shades.
    this.lowest = heights[Math.floor(heights.length * 0.02)] ?? 0;
    this.highest = heights[Math.floor(heights.length * 0.98)] ?? 0;
    /** @type {Map<string, {raster: HTMLCanvasElement, walls: Path2D, ledges: Path2D}>} */
    this.pictures = new Map();
  }

  /** The highest floor of a cell that is under `ceiling`, or failing that its lowest.
   * @param {number} index @param {number} ceiling */
  floorOf(index, ceiling) {
    let floor = 0;
    for (const storey of this.storeys) {
      if (storey[index] === 0) break;
      floor = storey[index];
      if (floor >> 3 <= ceiling) break;
    }
    return floor;
  }

  /** Whether the floor that is drawn lies above the point.
   * @param {import('./stage.js').Point} point @param {number} ceiling */
  covers({ x, y, z }, ceiling) {
    const { left, top, cell, columns, rows } = this.grid;
    const [column, row] = [Math.floor((x - left) / cell), Math.floor((top - y) / cell)];
    if (column < 0 || column >= columns || row < 0 || row >= rows) return false;
    const floor = this.floorOf(row * columns + column, ceiling);
    return floor !== 0 && floor >> 3 > z + HEADROOM;
  }

  /** @param {Int32Array} floors */
  shade(floors) {
    const ramps = GROUND_RAMPS.map((name) => ramp(name));
    const { columns, cell } = this.grid;
    const reach = Math.max(Math.round(28 / cell), 1);
    return rasterOf(this.grid, (index) => {
      if (floors[index] === 0) return null;
      const height = floors[index] >> 3;
      let light = 1;
      // The sun is in the north-west.
      for (let step = reach; step > 0; step--) {
        const other = floors[index - step * (columns + 1)];
        if (other && (other >> 3) - height > LEDGE * step) light = 0.78 + (0.16 * step) / reach;
      }
      const span = Math.max(this.highest - this.lowest, 4 * LEDGE);
      const colour = ramps[floors[index] & 7](1 - (this.highest - height) / span);
      return [colour[0] * light, colour[1] * light, colour[2] * light, 255];
    });
  }

  /** @param {Int32Array} floors */
  outline(floors) {
    const { columns, rows } = this.grid;
    const [walls, ledges] = [new Path2D(), new Path2D()];
    /** @type {(a: number, b: number) => Path2D | null} */
    const between = (a, b) => {
      if ((a === 0) !== (b === 0)) return walls;
      return Math.abs((a >> 3) - (b >> 3)) > LEDGE ? ledges : null;
    };
    // Edges in a row become one line, which is many times quicker to stroke.
    for (const across of [true, false]) {
      const [lines, length] = across ? [rows, columns] : [columns, rows];
      const [along, aside] = across ? [1, columns] : [columns, 1];
      for (let line = 1; line < lines; line++) {
        /** @type {Path2D | null} */
        let open = null;
        for (let at = 0; at <= length; at++) {
          const index = line * aside + at * along;
          const path = at < length ? between(floors[index], floors[index - aside]) : null;
          if (path === open) continue;
          const [x, y] = across ? [at, line] : [line, at];
          open?.lineTo(x, y);
          path?.moveTo(x, y);
          open = path;
        }
      }
    }
    return { walls, ledges };
  }

  /** @param {number} ceiling */
  picture(ceiling) {
    const mostKept = 24;
    const key = `${themed('floor')} ${ceiling}`;
    let picture = this.pictures.get(key);
    if (!picture) {
      const floors = this.storeys[0].map((_, index) => this.floorOf(index, ceiling));
      picture = { raster: this.shade(floors), ...this.outline(floors) };
      if (this.pictures.size >= mostKept) this.pictures.clear();
      this.pictures.set(key, picture);
    }
    return picture;
  }

  /** Floors above `ceiling` are lifted off those beneath them. @param {Stage} stage */
  draw(stage, ceiling = Infinity) {
    const { raster } = this.picture(ceiling);
    stage.inCells(this.grid, () => stage.pen.drawImage(raster, 0, 0));
    this.drawEdges(stage, ceiling);
  }

  /** @param {Stage} stage */
  drawEdges(stage, ceiling = Infinity) {
    const { walls, ledges } = this.picture(ceiling);
    const { pen } = stage;
    stage.inCells(this.grid, (pixel) => {
      pen.lineCap = 'square';
      pen.strokeStyle = themed('ledge');
      pen.lineWidth = 0.8 * pixel;
      pen.stroke(ledges);
      pen.strokeStyle = themed('wall');
      pen.lineWidth = 1.3 * pixel;
      pen.stroke(walls);
    });
  }

  /** A ring for each jump pad and teleporter, with a dotted line to where it leads.
   * @param {Stage} stage */
  drawWays(stage) {
    const { pen } = stage;
    pen.strokeStyle = themed('way');
    for (const { kind, from, to } of this.data.ways) {
      const start = stage.at({ x: from[0], y: from[1] });
      pen.lineWidth = 1.5;
      pen.beginPath();
      pen.arc(...start, Math.max(22 * stage.scale, 3), 0, 2 * Math.PI);
      pen.stroke();
      pen.lineWidth = 1;
      pen.setLineDash(kind === 'pad' ? [4, 4] : [1, 5]);
      pen.beginPath();
      pen.moveTo(...start);
      pen.lineTo(...stage.at({ x: to[0], y: to[1] }));
      pen.stroke();
      pen.setLineDash([]);
    }
  }
}
