// The replay that src/lab/view/replay.h records, as stills that can be looked up by time.
import { unpackNumbers } from '../draw/packed.js';
import { AFTERGLOW_MS } from '../draw/scene.js';
import { blendStills, readStill } from '../draw/still.js';

/**
 * @typedef {object} ReplayData
 * @property {import('../draw/still.js').Legend} legend
 * @property {string} stills
 * @property {{time: number, text: string}[]} remarks
 * @property {number[][]} standings The time, red's and blue's scores, and then each player's.
 */

const STILL_PARTS = 9;

/** The index of the last of `items` that is no later than `time`, or -1.
 * @param {{time: number}[]} items @param {number} time */
export function latestAt(items, time) {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (items[middle].time <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Recording {
  /** @param {ReplayData} data */
  constructor(data) {
    const numbers = unpackNumbers(data.stills);
    /** @type {import('../draw/still.js').Still[]} */
    this.stills = [];
    /** @type {number[][]} */
    let parts = Array.from({ length: STILL_PARTS }, () => []);
    for (let at = 0; at < numbers.length;) {
      parts = parts.map((last) => {
        const count = numbers[at++];
        at += count;
        return numbers.slice(at - count, at).map((change, i) => change + (last[i] ?? 0));
      });
      this.stills.push(readStill(parts));
    }
    this.end = this.stills[this.stills.length - 1].time;
    this.deaths = this.stills.flatMap(({ time, deaths }) => deaths.map((d) => ({ ...d, time })));
  }

  /** @param {number} time */
  at(time) {
    const index = latestAt(this.stills, time);
    const still = this.stills[index];
    return {
      now: blendStills(still, this.stills[index + 1] ?? still, time),
      recent: this.stills.slice(latestAt(this.stills, time - AFTERGLOW_MS) + 1, index + 1),
    };
  }
}
