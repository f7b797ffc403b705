// A weapon's twelve zones: looking up, level or down, at four distances.
import { html } from './dom.js';
import { fixed, percent } from './format.js';

/**
 * @typedef {object} Zone
 * @property {number} hit The share of a shot's full damage that lands.
 * @property {number} fire The share of the time aiming that is spent firing.
 * @property {number} seconds Of firing, as far as the bots remember.
 * @property {number} learned How much of `hit` is experience, and not the weapon's file.
 */
/** @typedef {{name: string, zones: Zone[], time_to_kill: (number | null)[]}} WeaponZones */
/**
 * @typedef {object} WeaponRates
 * @property {number} health Of the target that is to be killed.
 * @property {number[]} distances Of the zones.
 * @property {number[]} ranges At which each time to kill is given.
 * @property {WeaponZones[]} weapons
 */

const PITCHES = ['up', 'level', 'down'];

/** @param {Zone} zone @param {'hit' | 'fire'} rate @param {Zone} [before] */
function zoneCell(zone, rate, before) {
  const value = Math.min(zone[rate], 1);
  const looks = [value > 0.55 && 'strong', zone.learned < 0.5 && 'guessed'].filter(Boolean);
  return html(
    'td',
    {
      class: looks.join(' '),
      style: `--share: ${percent(value > 0.55 ? 0.45 + 0.55 * value : value)}`,
      title: `${percent(zone[rate], 1)}, from ${fixed(zone.seconds, 1)} s of firing`,
    },
    fixed(100 * zone[rate]),
    !!before && html('small', {}, `was ${fixed(100 * before[rate])}`),
  );
}

/**
 * @param {WeaponZones} weapon @param {number[]} distances @param {'hit' | 'fire'} rate
 * @param {WeaponZones} [before] The same weapon before a change.
 */
export function zoneGrid(weapon, distances, rate, before) {
  const rows = PITCHES.map((pitch, row) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, pitch),
      ...distances.map((_, column) => {
        const zone = row * distances.length + column;
        return zoneCell(weapon.zones[zone], rate, before?.zones[zone]);
      }),
    ),
  );
  const head = html(
    'tr',
    {},
    html('th'),
    ...distances.map((distance) => html('th', { scope: 'col' }, fixed(distance))),
  );
  return html(
    'table',
    { class: 'zones' },
    html('caption', {}, weapon.name),
    html('thead', {}, head),
    html('tbody', {}, ...rows),
  );
}
