// Why a change to a weapon, preset or character would not show in the match.
import { spoken } from './naming.js';
import { playing } from './setup.js';
import { state } from './state.js';

/** Whether no bot is it, or inherits from it. @param {string} table @param {string} record */
export function isBenched(table, record) {
  const { catalogue } = state;
  if (catalogue.value(`${table}.${record}.enabled`) !== true) return false;
  const names = playing().map((name) => name.split('@')[0]);
  if (table === 'characters') return !names.includes(record);
  /** @type {(name: unknown) => boolean} */
  const descends = (name) =>
    name === record || (!!name && descends(catalogue.value(`skills.${name}.inherits`)));
  const presets = names.map((name) => catalogue.value(`characters.${name}.skill`) ?? name);
  return table === 'skills' && !presets.some(descends);
}

/** A sentence, if there is anything to say about where it is found. @param {string} weapon */
export function placementOf(weapon) {
  const { catalogue, match } = state;
  const valueOf = (/** @type {string} */ key, of = weapon) =>
    catalogue.value(`weapons.${of}.${key}`);
  if (!match || valueOf('enabled') !== true) return '';
  const places = match.spots.filter((spot) => spot?.kind === 'weapon' && spot.weapon === weapon);
  const successor = catalogue.enabled('weapons').find((of) => valueOf('replaces', of) === weapon);
  const old = valueOf('replaces') === 'none' ? '' : spoken(String(valueOf('replaces')));
  if (places.length > 0) return old && `It lies wherever ${match.map} has the ${old}.`;
  const nobody = valueOf('starting') ? '' : ' So nobody can get it here.';
  if (old) return `${match.map} has no place for the ${old}, which it replaces.${nobody}`;
  if (successor) return `The ${spoken(successor)} lies in its places.${nobody}`;
  return nobody && `${match.map} has no place for it, and nobody starts with it.`;
}
