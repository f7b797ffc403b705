// Finds settings by the words of their names, their synonyms and their explanations.

/** @typedef {import('./catalogue.js').Setting} Setting */
/** @typedef {import('./catalogue.js').Catalogue} Catalogue */

const FILLERS = ['the', 'of', 'a', 'per'];

/** Plurals, possessives and American spellings come to the same word. @param {string} text */
function stems(text) {
  const words =
    text
      .toLowerCase()
      .replaceAll(/['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !FILLERS.includes(word))
    .map((word) => word.replace(/(?<=..)our/, 'or').replace(/(?<=..[^s])s$/, ''));
}

/** @type {WeakMap<Setting['field'], {key: string[], phrases: string[][], meaning: string[]}>} */
const indexed = new WeakMap();

/** @param {Setting['field']} field */
function wordsOf(field) {
  const words = indexed.get(field) ?? {
    key: stems(field.key),
    phrases: field.synonyms?.split(',').map(stems) ?? [],
    meaning: stems(field.meaning),
  };
  indexed.set(field, words);
  return words;
}

/** Maps have a longer name for most things, such as weapon_rocketlauncher.
 * @param {Catalogue} catalogue @param {Setting['table']} table @param {string} record */
function ownerWords(catalogue, table, record) {
  const isOwnItem = (/** @type {string} */ item) =>
    table.name === 'items'
      ? item === record
      : table.name === 'weapons' &&
        catalogue.value(`items.${item}.kind`) === 'weapon' &&
        catalogue.value(`items.${item}.weapon`) === record;
  const classnames = catalogue
    .records('items')
    .filter(isOwnItem)
    .map((item) => catalogue.value(`items.${item}.classname`) ?? '');
  return {
    record: stems(record),
    owner: stems(`${table.name} ${record} ${table.synonyms ?? ''}`),
    aliases: stems(classnames.join(' ')),
  };
}

/** Zero unless every term is there.
 * @param {Setting} setting @param {ReturnType<typeof ownerWords>} of @param {string[]} terms */
function relevance({ field, entry }, { record, owner, aliases }, terms) {
  const { key, phrases, meaning } = wordsOf(field);
  const said = phrases.filter((phrase) => phrase.every((word) => terms.includes(word))).flat();
  const named = [...key, ...owner];
  let score = 0;
  for (const term of terms) {
    const begins = (/** @type {string} */ word) => word.startsWith(term);
    const holds = (/** @type {string} */ word) => term.length > 2 && word.includes(term);
    if (said.includes(term)) score += 110;
    else if (named.includes(term)) score += 100;
    else if (named.some(begins)) score += 80;
    else if (phrases.some((phrase) => phrase.some(begins))) score += 60;
    else if (named.some(holds) || aliases.some(holds)) score += 40;
    else if (meaning.some(begins)) score += 30;
    else return 0;
  }
  // Of equal matches, the likelier is the plainer name, and one that a file troubles to set.
  const spare = (/** @type {string[]} */ words) =>
    words.filter((word) => !terms.some((term) => word.startsWith(term))).length;
  const plainness = (said.length > 0 ? 0 : 2 * spare(key)) + 3 * spare(record);
  return score - plainness + (entry.line > 0 ? 7 : 0);
}

/**
 * Best first.
 * @param {Catalogue} catalogue @param {string} query
 * @param {Record<string, string>} favoured The record of each table that wins a tie.
 */
export function search(catalogue, query, favoured = {}) {
  const terms = stems(query);
  if (terms.length === 0) return [];
  const scored = catalogue.tables.flatMap((table) =>
    catalogue.records(table.name).flatMap((record) => {
      const words = ownerWords(catalogue, table, record);
      const bonus = (favoured[table.name] ?? '') === record ? 8 : 0;
      return catalogue.within(table.name, record).flatMap((setting) => {
        const score = relevance(setting, words, terms);
        return score > 0 ? { setting, score: score + bonus } : [];
      });
    }),
  );
  return scored.sort((a, b) => b.score - a.score).map(({ setting }) => setting);
}
