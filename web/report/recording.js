// The replay that src/report/replay.h records, as keyframes that can be looked up by time.
import { unpackNumbers } from '../draw/packed.js';
import { momentAt } from '../draw/scene.js';
import { readKeyframe } from '../draw/keyframe.js';

/**
 * @typedef {object} ReplayData
 * @property {import('../draw/keyframe.js').Legend} legend
 * @property {string} stills
 * @property {{time: number, text: string}[]} remarks
 * @property {number[][]} standings The time, red's and blue's scores, and then each player's.
 */

const KEYFRAME_PARTS = 11;
const NOT_YET_HERE = {
  ...{ x: 0, y: 0, z: 0, yaw: 0, health: 0, armour: 0, weapon: -1, score: 0 },
  ...{ alive: false, powered: false, away: true, eliminated: false },
};

export class Recording {
  /** @param {ReplayData} data */
  constructor(data) {
    const numbers = unpackNumbers(data.stills);
    /** @type {import('../draw/keyframe.js').Keyframe[]} */
    this.keyframes = [];
    /** @type {number[][]} */
    let parts = Array.from({ length: KEYFRAME_PARTS }, () => []);
    for (let at = 0; at < numbers.length;) {
      parts = parts.map((last) => {
        const count = numbers[at++];
        at += count;
        return numbers.slice(at - count, at).map((change, i) => change + (last[i] ?? 0));
      });
      this.keyframes.push(readKeyframe(parts));
    }
    // A match on a server is first seen a moment after its start, and players may join it late.
    this.keyframes[0].time = 0;
    for (const { players } of this.keyframes)
      while (players.length < data.legend.players.length) players.push(NOT_YET_HERE);
    this.end = this.keyframes[this.keyframes.length - 1].time;
    this.deaths = this.keyframes.flatMap(({ time, deaths }) => deaths.map((d) => ({ ...d, time })));
  }

  /** @param {number} time */
  at(time) {
    return momentAt(this.keyframes, time);
  }
}
