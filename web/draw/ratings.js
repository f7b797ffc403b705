// The ratings of a ladder, a row each, with their intervals.
import { whisker, whiskerAxis } from './bars.js';
import { html } from './dom.js';
import { linearScale } from './scale.js';
import { listed } from './words.js';

/**
 * @typedef {Record<'wins' | 'draws' | 'losses', number>} Duels
 * @typedef {Duels & Record<'rank' | 'elo' | 'low' | 'high', number>} Rated
 * @typedef {Duels & Record<'points' | 'conceded', number>} Paired
 */
/**
 * @typedef {object} Ladder
 * @property {{skill: string | null, elo: number}} anchor
 * @property {(Rated & {skill: string, origin: string, tied_with: string[]})[]} ratings
 * @property {(Paired & {skill: string, opponent: string})[]} pairings
 */

/** @param {Ladder} ladder */
export function ratingTable({ ratings, anchor }) {
  const scale = linearScale(
    ratings.flatMap(({ low, high }) => [low, high]),
    5,
  );
  const rows = ratings.map(({ skill, rank, elo, low, high, origin, tied_with: ties }) =>
    html(
      'div',
      { class: 'row' },
      html(
        'span',
        { class: 'name' },
        html('b', {}, `${rank}. ${skill}`),
        origin !== 'shipped' && html('span', { class: 'tag' }, origin),
        ties.length > 0 && html('small', {}, `tied with ${listed(ties)}`),
      ),
      html(
        'span',
        { class: 'plot' },
        whisker(
          scale,
          { value: elo, low, high },
          origin === 'shipped' ? 'accent' : 'up',
          anchor.elo,
        ),
      ),
      html(
        'span',
        { class: 'result' },
        html('b', {}, String(elo)),
        html('small', {}, skill === anchor.skill ? 'the anchor' : `${low} to ${high}`),
      ),
    ),
  );
  const head = html(
    'div',
    { class: 'row head' },
    html('span'),
    html('span', { class: 'plot' }, whiskerAxis(scale, String)),
    html('span', { class: 'result' }, 'Elo and 95% interval'),
  );
  return html('div', { class: 'contrasts ratings' }, head, ...rows);
}
