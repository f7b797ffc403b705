// The table of how each player plays, for the reports of `match` and `ladder`.
import { html, table } from '../draw/dom.js';
import { fixed, percent } from '../draw/format.js';
import { section } from './page.js';

/** @param {number} rate */
const tenths = (rate) => fixed(rate, 1);

/** @type {[key: string, heading: string, text: (value: number) => string][]} */
const figures = [
  ['camped_share', 'Camped', percent],
  ['fighting_range', 'Range', fixed],
  ['speed', 'Speed', fixed],
  ['advance', 'Advance', fixed],
  ['retreat_share', 'Retreat', percent],
  ['jumps_per_minute', 'Jumps', tenths],
  ['rocket_jumps_per_minute', 'Rocket jumps', tenths],
  ['big_items_per_minute', 'Big items', tenths],
  ['ambush_share', 'Ambush', percent],
  ['revenge_share', 'Revenge', percent],
];

/** @param {Record<string, unknown>[]} players @param {string} nameKey */
export function styleSection(players, nameKey) {
  const rows = players.map((player) => [
    String(player[nameKey]),
    ...figures.map(([key, , text]) => {
      const value = player[key];
      return typeof value === 'number' ? text(value) : '';
    }),
    String(player.favourite_weapon ?? ''),
  ]);
  return section(
    'Styles of play',
    'Jumps and items are for each minute alive. Advance is the speed toward the opponent in a ' +
      'fight, and retreat is the time spent backing off when hurt. Ambush and revenge are shares ' +
      'of the kills.',
    html(
      'div',
      { class: 'crosstable' },
      table(['', ...figures.map(([, heading]) => heading), 'Favourite'], rows),
    ),
  );
}
