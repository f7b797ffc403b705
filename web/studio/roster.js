// Who plays, and on which side.

/** @typedef {import('./protocol.js').Seat} Seat */
/** @typedef {import('./protocol.js').ModeTraits} ModeTraits */

/** As the server takes it, with a / between red and blue. @param {Seat[]} seats */
export function rosterText(seats) {
  return [null, 'red', 'blue']
    .map((side) => seats.flatMap(({ name, team }) => (team === side ? name : [])).join())
    .filter(Boolean)
    .join('/');
}

/** The same cast in another mode, or null if that mode's usual one would suit better.
 * @param {Seat[]} seats @param {ModeTraits} from @param {ModeTraits} to */
export function recast(seats, from, to) {
  if (seats.length < 2 || (from.duel && !to.duel)) return null;
  const kept = to.duel ? [seats[0], seats[seats.length - 1]] : seats;
  return kept.map(({ name, team }, i) => ({
    name,
    team: to.teams ? (team ?? (i % 2 ? 'blue' : 'red')) : null,
  }));
}

/** It joins the smaller team. In a duel it meets whoever came last.
 * @param {Seat[]} seats @param {string} name @param {ModeTraits} mode @returns {Seat[]} */
export function withNewcomer(seats, name, { teams, duel }) {
  const reds = seats.filter(({ team }) => team === 'red').length;
  const team = teams ? (2 * reds > seats.length ? 'blue' : 'red') : null;
  return [...(duel ? seats.slice(-1) : seats), { name, team }];
}

/** As in “2 pro, novice against 3 average”. @param {string} text A roster, as the server has it. */
export function rosterWords(text) {
  const sides = text.split('/').map((side) => {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [name, count = 1] of side.split(',').map((entry) => entry.trim().split(':')))
      counts.set(name, (counts.get(name) ?? 0) + Number(count));
    return [...counts].map(([name, count]) => (count > 1 ? `${count} ${name}` : name)).join(', ');
  });
  return sides.join(' against ').replaceAll('_', ' ');
}
