// The settings of one weapon, preset, item or file, folded so that few show at once.
import { html } from '../draw/dom.js';
import { catalogue } from './catalogue.js';
import { controlOf } from './control.js';
import { partsOf, spoken, titled } from './naming.js';
import { arrange, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */

/** @param {string} title @param {Setting[]} settings @param {boolean} isOpen */
function fold(title, settings, isOpen) {
  const keys = settings.map(({ field }) => spoken(partsOf(field).rest));
  const count = html('b', { class: 'count', title: 'Changed' });
  const rows = html('div');
  const summary = html(
    'summary',
    {},
    html('b', {}, title),
    count,
    html('small', {}, keys.join(', ')),
  );
  const element = html('details', isOpen ? { open: '' } : {}, summary, rows);
  const update = () => {
    const now = settings.flatMap(({ name }) => catalogue.settings.get(name) ?? []);
    const changed = now.filter(({ entry }) => entry.changed && entry.default !== null);
    setText(count, String(changed.length || ''));
    if (element.open)
      arrange(
        rows,
        now.map((setting) => controlOf(setting).element),
      );
  };
  element.addEventListener('toggle', () => element.isConnected && update());
  return { element, update };
}

/** Call `update` each time that it is shown. @param {string} table @param {string} record */
export function groupsOf(table, record) {
  /** @type {Map<string, Setting[]>} */
  const groups = new Map([['Main', []]]);
  for (const setting of catalogue.within(table, record)) {
    // What a record's files leave unsaid seldom applies to it, such as a railgun's fuse.
    const title =
      titled(partsOf(setting.field).section) || (setting.entry.line > 0 ? 'Main' : 'More');
    groups.set(title, [...(groups.get(title) ?? []), setting]);
  }
  const folds = [...groups]
    .filter(([, settings]) => settings.length > 0)
    .sort(([a], [b]) => Number(a === 'More') - Number(b === 'More'))
    .map(([title, settings], i) => fold(title, settings, i === 0));
  return {
    element: html('div', {}, ...folds.map(({ element }) => element)),
    update: () => folds.forEach(({ update }) => update()),
  };
}
