// How a match ended, in words.
import { capital, fixed, percent, sum } from './format.js';
import { listed } from './words.js';

/**
 * @typedef {{team?: string, captures?: number, person?: boolean}} Role
 * @typedef {Record<'name' | 'skill', string> & Role} Player
 * @typedef {'shots' | 'hits' | 'kills'} Gunplay
 * @typedef {Record<Gunplay | 'score' | 'deaths' | 'damage_dealt', number>} PlayerCounts
 * @typedef {Record<Gunplay | 'damage' | 'seconds_held', number>} WeaponCounts
 */
/**
 * @typedef {object} MatchResult
 * @property {string} map
 * @property {string} mode
 * @property {number} [seed] Only the arena can repeat a match.
 * @property {boolean} [finished] Only from a server.
 * @property {number} seconds
 * @property {number} reloads
 * @property {(PlayerCounts & Player)[]} players
 * @property {Record<'red' | 'blue', {score: number}>} [teams]
 * @property {Record<string, WeaponCounts>} weapons
 * @property {Record<string, {pickups: number}>} items
 */

/** @param {number} part @param {number} whole */
export function shareText(part, whole) {
  return whole > 0 ? percent(part / whole) : '–';
}

/** Pushes and telefrags are among them, though they are no weapon's. @param {MatchResult} result */
export function killsIn({ players }) {
  return sum(players.map(({ kills }) => kills));
}

/** @param {MatchResult} result */
export function weaponsInUse({ weapons }) {
  return Object.entries(weapons)
    .map(([name, figures]) => ({ name, ...figures }))
    .filter((weapon) => weapon.seconds_held > 0 || weapon.kills > 0)
    .sort((a, b) => b.kills - a.kills || b.damage - a.damage);
}

/** @param {MatchResult} result */
export function outcomeSentence({ players, teams, finished }) {
  const [won, drew] = finished === false ? ['led', 'were level'] : ['won', 'drew'];
  if (teams) {
    const [red, blue] = [teams.red.score, teams.blue.score];
    if (red === blue) return `Red and blue ${drew} at ${fixed(red)}.`;
    const scores = `${fixed(Math.max(red, blue))} to ${fixed(Math.min(red, blue))}`;
    return `${red > blue ? 'Red' : 'Blue'} ${won}, ${scores}.`;
  }
  const [first, second] = [...players].sort((a, b) => b.score - a.score);
  if (!second) return `${first.name} (${first.skill}) played alone.`;
  const level = players.filter(({ score }) => score === first.score).map(({ name }) => name);
  const leaders = level.length > 3 ? `${level.length} players` : listed(level);
  if (level.length > 1) return `${leaders} ${drew} at ${fixed(first.score)}.`;
  return (
    `${first.name} (${first.skill}) ${won} with ${fixed(first.score)}, ` +
    `ahead of ${second.name} (${second.skill}) on ${fixed(second.score)}.`
  );
}

/** @param {MatchResult} result */
export function weaponSentence(result) {
  const used = weaponsInUse(result).filter(({ kills }) => kills > 0);
  const kills = killsIn(result);
  if (used.length === 0) return 'No weapon made a kill.';
  const [first, ...next] = used.slice(0, 3);
  const others = listed(next.map((weapon) => `${weapon.name} ${shareText(weapon.kills, kills)}`));
  return (
    `${capital(first.name)} made ${shareText(first.kills, kills)} of the kills` +
    `${others ? `, ${others}` : ''}.`
  );
}
