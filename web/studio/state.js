// The one state of the page. Every part draws itself from it, and keeps no copy: a view that is
// given to `follow` is drawn again whenever anything that it read is replaced.
import { Catalogue } from './catalogue.js';

/** @typedef {import('./protocol.js').Events} Events */
/**
 * @typedef {object} View What the settings panel shows.
 * @property {string} tab A table, or `more`, or `changed`.
 * @property {string} other The table behind `more`.
 * @property {Record<string, string>} records The one that each table is open at.
 * @property {string} query
 */
/**
 * @typedef {object} Own What the page adds to the server's events.
 * @property {import('./protocol.js').About} about
 * @property {'open' | 'lost' | 'replaced'} link The last is another studio, with its own token.
 * @property {number} connections How often the link has opened.
 * @property {Catalogue} catalogue
 * @property {View} view
 * @property {number} rows How many of a list's settings are shown.
 * @property {Map<string, import('./control.js').Unsaved>} unsaved By the setting's name.
 * @property {import('./api.js').Refusal | null} trouble The last command that was not done.
 * @property {{result?: number, game?: number, study?: number, note?: string}} dismissed
 * @property {number | null} seat Whose mind is open.
 * @property {import('./protocol.js').Mind | null} mind
 * @property {boolean} isFollowed
 * @property {import('./balance.js').Draft | null} draft
 * @property {import('./lab.js').Request | null} request A study that has not begun.
 */
/** @typedef {Partial<Events> & Own} State */

/** `about` is filled in before any view is drawn. */
const values = /** @type {State} */ ({
  link: 'open',
  connections: 0,
  catalogue: new Catalogue(),
  view: /** @type {View} */ ({
    tab: 'weapons',
    other: 'characters',
    records: { weapons: 'rocket', skills: 'average', items: 'quad' },
    query: '',
  }),
  rows: 0,
  unsaved: new Map(),
  trouble: null,
  dismissed: {},
  seat: null,
  mind: null,
  isFollowed: false,
  draft: null,
  request: null,
});

/** @typedef {{draw: () => void, reads: Set<PropertyKey>, isFixed?: boolean}} Follower */
/** @type {Follower[]} */
const followers = [];
/** @type {Set<Follower>} */
const due = new Set();
/** @type {Follower | null} */
let drawing = null;

/** @type {Readonly<State>} */
export const state = new Proxy(values, {
  get(target, key) {
    if (!drawing?.isFixed) drawing?.reads.add(key);
    return Reflect.get(target, key);
  },
});

/** What a view changes while it draws waits its turn. One that fails does not stop the others. */
function drawDue() {
  if (drawing) return;
  for (const follower of due) {
    due.delete(follower);
    if (!follower.isFixed) follower.reads.clear();
    drawing = follower;
    try {
      follower.draw();
    } catch (error) {
      reportError(error);
    }
    drawing = null;
  }
}

/** Members are replaced, and never changed in place. @param {Partial<State>} change */
export function update(change) {
  const keys = Object.keys(change).filter(
    (key) => Reflect.get(change, key) !== Reflect.get(values, key),
  );
  Object.assign(values, change);
  for (const follower of followers)
    if (keys.some((key) => follower.reads.has(key))) due.add(follower);
  drawDue();
}

/** @param {() => void} draw */
export function follow(draw) {
  const follower = { draw, reads: new Set() };
  followers.push(follower);
  due.add(follower);
  drawDue();
}

/**
 * For what adds up events over time, and so must hear of each exactly once.
 * @template {keyof Events} K
 * @param {K} name @param {(event: Events[K]) => void} take
 */
export function on(name, take) {
  const draw = () => take(/** @type {Events[K]} */ (values[name]));
  followers.push({ draw, reads: new Set([name]), isFixed: true });
}

/** @param {State['dismissed']} which */
export function dismiss(which) {
  update({ dismissed: { ...state.dismissed, ...which } });
}

/** Whether a person's game is open, or about to be. */
export function isGameOpen() {
  return state.game?.status === 'starting' || state.game?.status === 'playing';
}
