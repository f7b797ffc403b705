// The settings panel. It shows one record, what a search found, or what has changed.
import { html } from '../draw/dom.js';
import { counted } from '../draw/format.js';
import { catalogue } from './catalogue.js';
import { controlOf } from './control.js';
import { KINDS, startNew } from './creator.js';
import { groupsOf } from './groups.js';
import { ratePreset } from './lab.js';
import { spoken, tableTitle, titled } from './naming.js';
import { search } from './search.js';
import { bringOn, playing } from './setup.js';
import { on } from './stream.js';
import { arrange, button, Chips, offer, part, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */

/** The tables that have a tab of their own, and the record that each opens at. */
const FRONT = new Map([
  ['weapons', 'rocket'],
  ['skills', 'average'],
  ['items', 'quad'],
  ['rules', ''],
]);
const PAGE_ROWS = 25;
const MOST_CHIPS = 16;

const box = part('#search', 'input');
const sheet = part('#sheet');
const view = {
  /** A table, or `more`, or `changed`. */
  tab: 'weapons',
  /** The table behind `more`. */
  other: '',
  records: new Map(FRONT),
  rows: PAGE_ROWS,
  /** A row that is set back stays until the view is left, so that none moves under the pointer.
   * @type {Setting[]} */
  listed: [],
};
/** @type {Map<string, ReturnType<typeof groupsOf>>} */
const opened = new Map();

const tabs = new Chips('Kind of setting', 'tabs', (tab) => go({ tab }));
const others = new Chips('Table', 'chips', (other) => go({ other }));
const recordChips = new Chips('Which one', 'chips', (record) => showRecord(tableShown(), record));
const recordList = html('select', { 'aria-label': 'Which one' });
const heading = html('h2');
const maker = button('', () => {
  const table = tableShown();
  startNew(table, view.records.get(table) ?? '', (record) => showRecord(table, record));
});
const rater = button('Rate it', () => ratePreset(view.records.get('skills') ?? ''), {
  title: 'Find how strong this preset is, by duels',
});
const bringer = button('Put one in', () => bringOn(view.records.get(tableShown()) ?? ''));
const benched = html('p', { class: 'note benched' }, 'No bot in this match has it.', bringer);
const title = html('div', { class: 'title' });
const note = html('p', { class: 'note', role: 'status' });
const additions = html('div', { class: 'chips' });
const list = html('div', { class: 'list' });
const more = button('Show more', showMore, { class: 'more' });

function tableShown() {
  return view.tab === 'more' ? view.other : view.tab;
}

/** Whether no bot has the preset, or one that inherits from it. @param {string} preset */
function isBenched(preset) {
  /** @type {(name: unknown) => boolean} */
  const descends = (name) =>
    name === preset ||
    (!!name && descends(catalogue.settings.get(`skills.${name}.inherits`)?.entry.value));
  const presetOf = (/** @type {string} */ name) =>
    catalogue.settings.get(`characters.${name.split('@')[0]}.skill`)?.entry.value ?? name;
  return !playing().map(presetOf).some(descends);
}

function showMore() {
  const next = view.listed[view.rows];
  view.rows += PAGE_ROWS;
  render();
  controlOf(next).focus();
}

/** @param {string} text @param {HTMLElement[]} before */
function renderList(text, ...before) {
  setText(note, text);
  view.listed = view.listed.filter(({ name }) => catalogue.settings.has(name));
  const rows = view.listed.slice(0, view.rows).map((setting) => controlOf(setting).element);
  arrange(list, rows);
  arrange(sheet, [note, ...before, list, view.listed.length > view.rows && more]);
}

/** @param {Setting[]} changed */
function renderChanged(changed) {
  const names = new Set(view.listed.map(({ name }) => name));
  view.listed.push(...changed.filter(({ name }) => !names.has(name)));
  const added = catalogue.added();
  if (added.length !== additions.children.length || !additions.isConnected)
    additions.replaceChildren(
      ...added.map(({ table, record }) =>
        button(`${titled(record)}, a new ${table.noun}`, () => showRecord(table.name, record)),
      ),
    );
  const differ = counted(changed.length, 'setting differs', 'settings differ');
  const isBare = changed.length + added.length === 0;
  renderList(
    isBare ? 'Nothing differs from the default yet.' : `${differ} from the default.`,
    additions,
  );
}

/** @param {Setting[]} changed */
function renderRecord(changed) {
  const table = tableShown();
  const records = catalogue.records(table);
  const record = records.find((name) => name === view.records.get(table)) ?? records[0] ?? '';
  const countIn = (/** @type {string} */ name, /** @type {string | null} */ only = null) =>
    changed.filter((one) => one.table.name === name && (only ?? one.record) === one.record).length;
  view.records.set(table, record);
  const rest = catalogue.tables.filter(({ name }) => !FRONT.has(name));
  others.show(
    rest.map(({ name }) => ({ value: name, text: titled(name), count: countIn(name) })),
    table,
  );
  const choices = records.map((value) => ({
    value,
    text: spoken(value),
    count: countIn(table, value),
  }));
  recordChips.show(choices, record);
  offer(
    recordList,
    records,
    record,
    (name) => titled(name) + (countIn(table, name) ? ' (changed)' : ''),
  );
  const isLong = records.length > MOST_CHIPS;
  // One that adapts has no strength of its own.
  const canRate = catalogue.settings.get(`${table}.${record}.adapt.kill_share`)?.entry.value === 0;
  const canMake = table in KINDS;
  setText(heading, titled(record || table));
  setText(maker, KINDS[table]?.title ?? '');
  arrange(title, [isLong ? recordList : heading, canRate && rater, canMake && maker]);
  const groups = opened.get(`${table}.${record}`) ?? groupsOf(table, record);
  opened.set(`${table}.${record}`, groups);
  const hasChips = record !== '' && !isLong;
  arrange(sheet, [
    view.tab === 'more' && others.element,
    hasChips && recordChips.element,
    title,
    table === 'skills' && isBenched(record) && benched,
    table === 'characters' && record !== '' && !playing().includes(record) && benched,
    groups.element,
  ]);
  groups.update();
}

function render() {
  if (catalogue.settings.size === 0) return;
  const changed = catalogue.changed();
  const query = box.value.trim();
  view.other ||= catalogue.tables.find(({ name }) => !FRONT.has(name))?.name ?? '';
  tabs.show(
    [
      ...[...FRONT.keys(), 'more'].map((value) => ({ value, text: tableTitle(value) })),
      { value: 'changed', text: 'Changed', count: changed.length + catalogue.added().length },
    ],
    query ? null : view.tab,
  );
  if (query && view.listed.length > 0)
    renderList(`${counted(view.listed.length, 'setting')} found.`);
  else if (query) renderList(`Nothing matches “${query}”. Try fewer words, or another word.`);
  else if (view.tab === 'changed') renderChanged(changed);
  else renderRecord(changed);
}

/** @param {Partial<typeof view>} change */
function go(change, query = '') {
  if (box.value !== query) box.value = query;
  Object.assign(
    view,
    { rows: PAGE_ROWS, listed: search(catalogue.settings.values(), query) },
    change,
  );
  render();
  sheet.scrollTop = 0;
}

/** @param {string} table @param {string} record */
export function showRecord(table, record) {
  view.records.set(table, record);
  go(FRONT.has(table) ? { tab: table } : { tab: 'more', other: table });
}

export function focusSearch() {
  box.focus();
  box.select();
}

export function startPanel() {
  part('#tables').append(tabs.element);
  recordList.addEventListener('change', () => showRecord(tableShown(), recordList.value));
  box.addEventListener('input', () => go({}, box.value));
  box.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' && box.value && view.listed[0]) controlOf(view.listed[0]).focus();
  });
  on('match', () => ['skills', 'characters'].includes(tableShown()) && render());
  // What was typed before the settings came has found nothing yet.
  catalogue.watchers.push(() => (box.value && !view.listed[0] ? go({}, box.value) : render()));
}
