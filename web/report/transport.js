// The controls of a replay: play, scrub and speed, by pointer or by keyboard.
import { html } from '../draw/dom.js';
import { clock } from '../draw/format.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_MS = 100;
const SKIP_MS = 5000;

export class Transport {
  /**
   * @param {number} end
   * @param {number[]} marks Times to point out along the slider.
   * @param {(time: number) => void} show
   */
  constructor(end, marks, show) {
    this.end = end;
    this.show = show;
    this.time = 0;
    /** The animation frame that is awaited; 0 while paused. */
    this.request = 0;
    this.button = html('button', { type: 'button', class: 'primary' }, 'Play');
    this.slider = html('input', {
      type: 'range',
      'aria-label': 'Time',
      max: Math.ceil(end / STEP_MS) * STEP_MS,
      step: STEP_MS,
    });
    this.face = html('span', { class: 'face' });
    this.speed = html(
      'select',
      { 'aria-label': 'Speed' },
      ...SPEEDS.map((speed) => html('option', { value: speed }, `${speed}×`)),
    );
    this.speed.value = '1';
    this.element = html(
      'div',
      { class: 'transport' },
      this.button,
      html(
        'span',
        { class: 'timeline' },
        this.slider,
        html(
          'span',
          { class: 'marks' },
          ...marks.map((time) => html('i', { style: `left: ${(100 * time) / end}%` })),
        ),
      ),
      this.face,
      this.speed,
    );
    this.button.addEventListener('click', () => this.toggle());
    this.slider.addEventListener('input', () => this.seek(this.slider.valueAsNumber));
  }

  /** @param {number} time */
  seek(time) {
    this.time = Math.min(Math.max(time, 0), this.end);
    this.slider.valueAsNumber = this.time;
    this.face.textContent = `${clock(this.time)} / ${clock(this.end)}`;
    this.slider.setAttribute('aria-valuetext', clock(this.time));
    this.show(this.time);
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.button.textContent = 'Play';
  }

  toggle() {
    if (this.request) {
      this.pause();
      return;
    }
    if (this.time >= this.end) this.seek(0);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      // A tab that was hidden carries on from where it was.
      this.seek(this.time + Math.min(now - last, 250) * Number(this.speed.value));
      last = now;
      if (this.time < this.end) this.request = requestAnimationFrame(advance);
      else this.pause();
    };
    this.button.textContent = 'Pause';
    this.request = requestAnimationFrame(advance);
  }

  /** @param {number} steps */
  shiftSpeed(steps) {
    const index = this.speed.selectedIndex + steps;
    if (index >= 0 && index < SPEEDS.length) this.speed.selectedIndex = index;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const ownsKey =
      event.target === this.speed ||
      (event.key === ' ' && event.target instanceof HTMLButtonElement);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ' ': () => this.toggle(),
      ArrowLeft: () => this.seek(this.time - SKIP_MS),
      ArrowRight: () => this.seek(this.time + SKIP_MS),
      ',': () => this.seek(this.time - STEP_MS),
      '.': () => this.seek(this.time + STEP_MS),
      Home: () => this.seek(0),
      End: () => this.seek(this.end),
      '-': () => this.shiftSpeed(-1),
      '+': () => this.shiftSpeed(1),
      '=': () => this.shiftSpeed(1),
    };
    const action = actions[event.key];
    if (!action || ownsKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
