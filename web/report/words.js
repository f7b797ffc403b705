// Names that several reports use.

/** @type {Record<string, string>} */
export const MODE_NAMES = {
  ffa: 'Free-for-all',
  duel: 'Duel',
  tdm: 'Team deathmatch',
  ctf: 'Capture the flag',
};

/** As in "a, b and c". @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat('en-GB').format(names);
}
