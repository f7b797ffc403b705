// Finds settings by the words of their names and explanations.

/** @typedef {import('./catalogue.js').Setting} Setting */

/** Plurals, possessives and American spellings come to the same word. @param {string} text */
function stems(text) {
  const words =
    text
      .toLowerCase()
      .replaceAll(/['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=..)our/, 'or').replace(/(?<=..[^s])s$/, ''));
}

/** @type {WeakMap<Setting, Record<'key' | 'record' | 'owner' | 'meaning', string[]>>} */
const indexed = new WeakMap();

/** @param {Setting} setting */
function wordsOf(setting) {
  const { table, record, field } = setting;
  const words = indexed.get(setting) ?? {
    key: stems(field.key),
    record: stems(record),
    owner: stems(`${table.name} ${record}${table.name === 'skills' ? ' preset bot' : ''}`),
    meaning: stems(field.meaning),
  };
  indexed.set(setting, words);
  return words;
}

/** Zero unless every term is there. @param {Setting} setting @param {string[]} terms */
function relevance(setting, terms) {
  const { key, record, owner, meaning } = wordsOf(setting);
  const named = [...key, ...owner];
  let score = 0;
  for (const term of terms) {
    const begins = (/** @type {string} */ word) => word.startsWith(term);
    if (named.includes(term)) score += 100;
    else if (named.some(begins)) score += 80;
    else if (named.some((word) => term.length > 2 && word.includes(term))) score += 40;
    else if (meaning.some(begins)) score += 30;
    else return 0;
  }
  // Of equal matches, the likelier is the plainer name, and one that a file troubles to set.
  const spare = (/** @type {string[]} */ words) =>
    words.filter((word) => !terms.some((term) => word.startsWith(term))).length;
  return score - 2 * spare(key) - 3 * spare(record) + (setting.entry.line > 0 ? 7 : 0);
}

/** Best first. @param {Iterable<Setting>} settings @param {string} query */
export function search(settings, query) {
  const terms = stems(query).filter((word) => !['the', 'of'].includes(word));
  return [...settings]
    .map((setting) => ({ setting, score: terms.length > 0 ? relevance(setting, terms) : 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ setting }) => setting);
}
