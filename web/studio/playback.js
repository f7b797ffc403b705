// A clock that runs a little behind the server's, so that a keyframe is always ahead of it.
import { AFTERGLOW_MS, momentAt } from '../draw/scene.js';
import { latestAt } from '../draw/keyframe.js';

const TICK_MS = 50;
/** In keyframes. Less stutters when one is late, and more feels slow. */
const LAG = 2;
/** How long the clock takes to make up most of a drift. */
const CATCH_UP_MS = 400;

export class Playback {
  /** @type {import('../draw/keyframe.js').Keyframe[]} */
  keyframes = [];
  time = 0;
  speed = 1;
  paused = false;

  lag() {
    return LAG * TICK_MS * Math.max(this.speed, 1);
  }

  /** @param {import('../draw/keyframe.js').Keyframe} keyframe */
  push(keyframe) {
    // In the real game people join, and keyframes from before that do not fit the legend.
    const earlier = this.keyframes.filter(
      ({ time, players }) => time < keyframe.time && players.length === keyframe.players.length,
    );
    this.keyframes = [...earlier, keyframe];
    // A hidden tab gets keyframes but no frames.
    const stale = latestAt(this.keyframes, keyframe.time - AFTERGLOW_MS - 2 * this.lag());
    this.keyframes.splice(0, Math.max(stale, 0));
  }

  hasCaughtUp() {
    return this.keyframes.every(({ time }) => time <= this.time);
  }

  /** The moment to draw after so much real time, if there is one yet. @param {number} ms */
  advance(ms) {
    if (this.keyframes.length === 0) return null;
    const [first, last] = [this.keyframes[0].time, this.keyframes[this.keyframes.length - 1].time];
    const target = this.paused ? last : last - this.lag();
    const steady = this.time + ms * this.speed;
    const eased = steady + (target - steady) * Math.min(ms / CATCH_UP_MS, 1);
    this.time = Math.min(Math.max(eased, this.time, first), last);
    return momentAt(this.keyframes, this.time);
  }
}
