// A canvas that shows part of a map from above, north up. Drawing is in CSS pixels.
import { html } from './dom.js';

/**
 * @typedef {object} Grid Cells go row by row from the north-west corner.
 * @property {number} left
 * @property {number} top
 * @property {number} cell
 * @property {number} columns
 * @property {number} rows
 */
/** @typedef {{x: number, y: number, z: number}} Point */

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * A picture with a pixel for each cell.
 * @param {Grid} grid
 * @param {(index: number) => number[] | null} colourOf Red, green, blue and opacity, up to 255.
 */
export function rasterOf(grid, colourOf) {
  const pixels = new ImageData(grid.columns, grid.rows);
  for (let i = 0; i < grid.columns * grid.rows; i++) {
    const colour = colourOf(i);
    if (colour) pixels.data.set(colour, 4 * i);
  }
  const canvas = html('canvas', { width: grid.columns, height: grid.rows });
  penOf(canvas).putImageData(pixels, 0, 0);
  return canvas;
}

export class Stage {
  /** @param {Grid} grid @param {string} label */
  constructor(grid, label) {
    this.grid = grid;
    this.canvas = html('canvas', { class: 'stage', role: 'img', 'aria-label': label });
    this.pen = penOf(this.canvas);
    this.width = this.height = 0;
    /** Pixels to a map unit. */
    this.scale = 1;
    this.left = this.top = 0;
  }

  /** Takes the height that the map needs, within limits. @param {number} width */
  resize(width, least = 0, most = 640) {
    this.width = width;
    const natural = (width * this.grid.rows) / this.grid.columns;
    this.height = Math.round(Math.min(Math.max(natural, least), most));
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(this.height * devicePixelRatio);
    this.canvas.style.height = `${this.height}px`;
  }

  /**
   * Clears the canvas, and frames the whole map or else the surroundings of `focus`.
   * @param {Point | null} focus
   */
  begin(focus = null) {
    const closeUpUnits = 1100;
    const { left, top, cell, columns, rows } = this.grid;
    const whole = Math.min(this.width / columns, this.height / rows) / cell;
    this.scale = focus ? Math.max(whole, Math.min(this.width, this.height) / closeUpUnits) : whole;
    const centre = focus ?? { x: left + (columns * cell) / 2, y: top - (rows * cell) / 2 };
    this.left = centre.x - this.width / 2 / this.scale;
    this.top = centre.y + this.height / 2 / this.scale;
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.pen.clearRect(0, 0, this.width, this.height);
    this.pen.lineCap = this.pen.lineJoin = 'round';
  }

  /** @param {{x: number, y: number}} point @returns {[number, number]} */
  at(point) {
    return [(point.x - this.left) * this.scale, (this.top - point.y) * this.scale];
  }

  /** Calls `draw` with the pen measuring in the cells of `grid`.
   * @param {Grid} grid @param {(pixel: number) => void} draw Is told the size of a pixel. */
  inCells(grid, draw) {
    const size = grid.cell * this.scale;
    this.pen.save();
    this.pen.translate(...this.at({ x: grid.left, y: grid.top }));
    this.pen.scale(size, size);
    draw(1 / size);
    this.pen.restore();
  }

  /**
   * Text with a halo, kept inside the canvas.
   * @param {string} text @param {number} x @param {number} y
   * @param {{ink: string, halo: string, size: number}} look
   */
  label(text, x, y, { ink, halo, size }) {
    const { pen } = this;
    pen.font = `600 ${size}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    const half = pen.measureText(text).width / 2 + 2;
    if (x < 0 || x > this.width) return;
    const inside = Math.min(Math.max(x, half), this.width - half);
    pen.strokeStyle = halo;
    pen.lineWidth = 3;
    pen.strokeText(text, inside, y);
    pen.fillStyle = ink;
    pen.fillText(text, inside, y);
  }
}
