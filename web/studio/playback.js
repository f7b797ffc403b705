// A clock that runs a little behind the server's, so that there is always a still to move towards.
import { AFTERGLOW_MS, momentAt } from '../draw/scene.js';
import { latestAt } from '../draw/still.js';

const TICK_MS = 50;
/** In stills. Less stutters when one is late, and more feels slow. */
const LAG = 2;
/** How long the clock takes to make up most of a drift. */
const CATCH_UP_MS = 400;

export class Playback {
  /** @type {import('../draw/still.js').Still[]} */
  stills = [];
  time = 0;
  speed = 1;
  paused = false;

  lag() {
    return LAG * TICK_MS * Math.max(this.speed, 1);
  }

  /** @param {import('../draw/still.js').Still} still */
  push(still) {
    this.stills = [...this.stills.filter(({ time }) => time < still.time), still];
    // A hidden tab gets stills but no frames.
    const stale = latestAt(this.stills, still.time - AFTERGLOW_MS - 2 * this.lag());
    this.stills.splice(0, Math.max(stale, 0));
  }

  /** The moment to draw after so much real time, if there is one yet. @param {number} ms */
  advance(ms) {
    if (this.stills.length === 0) return null;
    const [first, last] = [this.stills[0].time, this.stills[this.stills.length - 1].time];
    const target = this.paused ? last : last - this.lag();
    const steady = this.time + ms * this.speed;
    const eased = steady + (target - steady) * Math.min(ms / CATCH_UP_MS, 1);
    this.time = Math.min(Math.max(eased, this.time, first), last);
    return momentAt(this.stills, this.time);
  }
}
