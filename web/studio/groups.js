// The settings of one weapon, preset, item or file, folded so that few show at once.
import { html } from '../draw/dom.js';
import { isEdited } from './catalogue.js';
import { controlOf } from './control.js';
import { partsOf, spoken, titled } from './naming.js';
import { state } from './state.js';
import { arrange, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */

/** @param {string} title @param {boolean} isOpen @param {() => void} redraw */
function fold(title, isOpen, redraw) {
  const count = html('b', { class: 'count', title: 'Changed' });
  const [keys, rows] = [html('small'), html('div')];
  const summary = html('summary', {}, html('b', {}, title), count, keys);
  const element = html('details', isOpen ? { open: '' } : {}, summary, rows);
  element.addEventListener('toggle', () => element.isConnected && redraw());
  const show = (/** @type {Setting[]} */ settings) => {
    setText(keys, settings.map(({ field }) => spoken(partsOf(field).rest)).join(', '));
    setText(count, String(settings.filter(({ entry }) => isEdited(entry)).length || ''));
    arrange(rows, element.open ? settings.map((setting) => controlOf(setting).element) : []);
    return element;
  };
  return { element, show };
}

export class Groups {
  element = html('div');
  /** A row stays in the fold where it was first seen, so that none moves as it is edited.
   * @type {Map<string, string>} */
  #titles = new Map();
  /** @type {Map<string, ReturnType<typeof fold>>} */
  #folds = new Map();

  /** @param {string} table @param {string} record */
  constructor(table, record) {
    this.table = table;
    this.record = record;
  }

  /** @param {Setting} setting */
  #titleOf({ name, field, entry }) {
    // What a record's files leave unsaid seldom applies to it, such as a railgun's fuse.
    const isSaid = entry.line > 0 && entry.value !== 'auto';
    const isMain = isSaid || (this.table === 'characters' && field.key !== 'enabled');
    const title =
      this.#titles.get(name) ??
      (titled(partsOf(field).section) || (isMain || this.table === 'pack' ? 'Main' : 'More'));
    this.#titles.set(name, title);
    return title;
  }

  show() {
    /** @type {Map<string, Setting[]>} */
    const groups = new Map([['Main', []]]);
    for (const setting of state.catalogue.within(this.table, this.record)) {
      const title = this.#titleOf(setting);
      groups.set(title, [...(groups.get(title) ?? []), setting]);
    }
    const folds = [...groups]
      .filter(([, settings]) => settings.length > 0)
      .sort(([a], [b]) => Number(a === 'More') - Number(b === 'More'))
      .map(([title, settings], i) => {
        const one = this.#folds.get(title) ?? fold(title, i === 0, () => this.show());
        this.#folds.set(title, one);
        return one.show(settings);
      });
    arrange(this.element, folds);
  }

  /** Opens the fold that holds it. @param {Setting} setting */
  reveal(setting) {
    this.#folds.get(this.#titleOf(setting))?.element.setAttribute('open', '');
    this.show();
  }
}
