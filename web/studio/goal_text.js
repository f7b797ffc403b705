// A goal as plain controls hold it, and as docs/goals.md spells it.
import { capital } from '../draw/format.js';
import { FIGURE_NAMES } from '../draw/words.js';
import { spoken } from './naming.js';

/**
 * @typedef {object} Goal
 * @property {string} subject `match`, or a table and a record or `*`.
 * @property {string} figure
 * @property {keyof typeof BOUNDS} bound
 * @property {string} value In percent, for a share.
 * @property {string} upper The other end of a range.
 * @property {string} where Empty for all the maps together, or `each map`, or a map.
 */

export const BOUNDS = { '<': 'below', '>': 'above', '=': 'about', '..': 'between' };

/** By group. @type {Record<string, string[]>} */
const FIGURES = {
  weapons: [
    'kill_share',
    'held_share',
    'accuracy',
    'damage_per_minute',
    'weak_kill_share',
    'strong_kill_share',
  ],
  skills: ['kill_share', 'kills_per_minute', 'deaths_per_minute'],
  items: ['pickups_per_minute', 'contested_share', 'idle_share'],
  match: ['kills_per_minute', 'life_seconds', 'score_spread', 'mishap_share'],
};
/** @type {Record<string, string>} */
export const NOUNS = { weapons: 'weapon', skills: 'preset', items: 'item' };

/** @type {Goal} */
export const USUAL_GOAL = {
  subject: 'weapons.*',
  figure: 'kill_share',
  bound: '<',
  value: '25',
  upper: '',
  where: '',
};

/** @param {string} subject */
export function figuresOf(subject) {
  return FIGURES[subject.split('.')[0]] ?? [];
}

/** @param {string} figure */
export function unitOfFigure(figure) {
  return /_share$|^accuracy$/.test(figure) ? '%' : '';
}

/** @param {string} figure */
export function figureWords(figure) {
  return FIGURE_NAMES[figure] ?? spoken(figure);
}

/** @param {string} subject */
export function subjectWords(subject) {
  const [table, record] = subject.split('.');
  if (!record) return 'The match';
  return record === '*' ? `Every ${NOUNS[table]}` : capital(spoken(record));
}

/** @param {Goal} goal */
export function goalText({ subject, figure, bound, value, upper, where }) {
  const unit = unitOfFigure(figure);
  const limit = bound === '..' ? `=${value}${unit}..${upper}${unit}` : `${bound}${value}${unit}`;
  return `${subject}.${figure}${limit}${where && ` on ${where}`}`;
}

/** Null if it is spelt in any other way than `goalText` would. @param {string} text */
export function goalOf(text) {
  const parts = text.match(
    /^(.+)\.(\w+)([<>=])(\d+(?:\.\d+)?)%?(?:\.\.(\d+(?:\.\d+)?)%?)?(?: on (.+))?$/,
  );
  if (!parts) return null;
  const [, subject, figure, sign, value, upper = '', where = ''] = parts;
  const bound = /** @type {Goal['bound']} */ (upper ? '..' : sign);
  const goal = { subject, figure, bound, value, upper, where };
  return figuresOf(subject).includes(figure) && goalText(goal) === text ? goal : null;
}

/** As in “Every weapon: share of kills below 25%”. @param {string} text */
export function goalWords(text) {
  const goal = goalOf(text);
  if (!goal) return text;
  const unit = unitOfFigure(goal.figure);
  const ends = [goal.value, goal.upper].filter(Boolean).map((end) => end + unit);
  const limit = [BOUNDS[goal.bound], ends.join(' and '), goal.where && `on ${goal.where}`];
  return `${subjectWords(goal.subject)}: ${figureWords(goal.figure)} ${limit.join(' ').trim()}`;
}

/** A sentence of the search's, with its goals in words.
 * @param {string} sentence @param {{goal: string}[]} rows */
export function withGoalWords(sentence, rows) {
  // The longest first, as one may be the start of another.
  const goals = [...new Set(rows.map(({ goal }) => goal))].sort((a, b) => b.length - a.length);
  // An only goal need not be spelt out in every sentence.
  const brief = goals.length === 1 ? sentence.replaceAll(`goal ${goals[0]}`, 'goal') : sentence;
  return goals.reduce((text, goal) => text.replaceAll(goal, () => `“${goalWords(goal)}”`), brief);
}
