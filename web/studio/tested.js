// What a study tested, and whether that is still what the page has.
import { listed } from '../draw/words.js';
import { goalWords } from './goal_text.js';
import { shortName, spoken } from './naming.js';
import { rosterWords } from './roster.js';

/** @typedef {import('./protocol.js').Tested} Tested */

const MOST_NAMED = 4;

/** @param {string[]} all */
function someOf(all) {
  const rest = all.length - MOST_NAMED;
  return listed(rest > 1 ? [...all.slice(0, MOST_NAMED), `${rest} more`] : all);
}

/** @param {Tested} tested @param {Record<string, string>} modeTitles */
export function testedSentence({ maps, mode, bots, goals, edits, made }, modeTitles) {
  const isNew = (/** @type {string} */ name) =>
    made.some((record) => name.startsWith(`${record}.`)) &&
    (!name.startsWith('skills.') || name.endsWith('.inherits'));
  const changes = [
    ...Object.entries(edits).flatMap(([name, text]) =>
      isNew(name) ? [] : `${shortName(name)} ${text}`,
    ),
    ...made.map((name) => `the new ${spoken(name.split('.')[1])}`),
  ];
  const where = `${mode ? modeTitles[mode].toLowerCase() : 'duels'} on ${listed(maps)}`;
  const who = bots ? rosterWords(bots) : 'the usual bots';
  const aims = goals.length > 0 ? ` Goals: ${goals.map(goalWords).join('; ')}.` : '';
  const start = goals.length > 0 ? 'Started from' : 'Tested';
  return `${start}: ${someOf(changes) || 'no changes'}, in ${where}, with ${who}.${aims}`;
}

/**
 * A search's figures are for its changes, so accepting all of them leaves it true.
 * @param {Tested} tested @param {import('./protocol.js').Change[]} changes
 * @param {import('./catalogue.js').Catalogue} catalogue
 */
function stalenessOfChanges({ edits }, changes, catalogue) {
  const textOf = (/** @type {string} */ name) => catalogue.settings.get(name)?.entry.text;
  const isAsTested = (/** @type {string} */ name) => {
    const change = changes.find((one) => one.name === name);
    return change
      ? [change.before, change.after].includes(textOf(name) ?? '')
      : textOf(name) === edits[name];
  };
  const edited = [...catalogue.settings.values()]
    .filter(({ table, entry }) => entry.own && entry.changed && table.name !== 'pack')
    .map(({ name }) => name);
  const accepted = changes.filter(({ name, after }) => textOf(name) === after).length;
  if (accepted === 0 || ![...edited, ...Object.keys(edits)].every(isAsTested))
    return 'The settings have changed since this began.';
  return accepted < changes.length
    ? 'You accepted some changes, and these figures are for all.'
    : '';
}

/** Empty while the answer holds.
 * @param {import('./protocol.js').Study} study @param {import('./state.js').State} now */
export function stalenessOf({ kind, tested, result }, { tables, play, catalogue }) {
  if (!tested || !tables || !play) return '';
  // Values may differ from one map or mode to the next, so those come first.
  if (tested.mode && tested.mode !== play.mode) return 'The match is now in another mode.';
  if (kind !== 'tune' && tested.match.map !== play.map) return `The match is now on ${play.map}.`;
  if (kind !== 'ladder' && rosterWords(tested.match.bots) !== rosterWords(play.bots))
    return 'Other bots are playing now.';
  if (tested.values === tables.values) return '';
  return stalenessOfChanges(tested, result && 'goals' in result ? result.changes : [], catalogue);
}
