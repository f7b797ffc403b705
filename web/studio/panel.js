// The settings panel. It shows one record, what a search found, or what has changed.
import { html } from '../draw/dom.js';
import { counted } from '../draw/format.js';
import { controlOf } from './control.js';
import { Groups } from './groups.js';
import { isBenched, placementOf } from './hints.js';
import { ratePreset } from './lab.js';
import { spoken, tableTitle, titled } from './naming.js';
import { deleteRecord, KINDS, startNew, startRename } from './records.js';
import { search } from './search.js';
import { bringOn } from './setup.js';
import { follow, isGameOpen, state, update } from './state.js';
import { arrange, button, Chips, offer, part, redraw, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */

/** The tables that have a tab of their own. */
const FRONT = ['weapons', 'skills', 'items', 'rules'];
const PAGE_ROWS = 25;
const MOST_CHIPS = 16;

const box = part('#search', 'input');
const sheet = part('#sheet');
const tabs = new Chips('Kind of setting', 'tabs', (tab) => go({ tab }));
const others = new Chips('Table', 'chips', (other) => go({ other }));
const recordChips = new Chips('Which one', 'chips', (record) => showRecord(shown()[0], record));
const recordList = html('select', { 'aria-label': 'Which one' });
const heading = html('h2');
const maker = button('', () => startNew(...shown()));
const rater = button('Rate it', () => ratePreset(shown()[1]), {
  title: 'Find how strong this preset is, by duels',
});
const bringer = button('Put one in', () => bringOn(shown()[1]));
const renamer = button('Rename', () => startRename(...shown()));
const deleter = button('Delete', () => deleteRecord(...shown()), { title: 'Undo brings it back' });
const title = html('div', { class: 'title' });
const actions = html('div', { class: 'actions' });
const hint = html('p', { class: 'note hint', role: 'status' });
const note = html('p', { class: 'note', role: 'status' });
const additions = html('div', { class: 'chips' });
const list = html('div', { class: 'list' });
const more = button('Show more', showMore, { class: 'more' });

let groups = new Groups('', '');
/** The names in the list. They keep their places until the view changes, so that no row moves
 * under the pointer as it is edited. */
let order = { view: state.view, names: /** @type {string[]} */ ([]) };

/** The table and the record. @returns {[string, string]} */
function shown() {
  const { view, catalogue } = state;
  const table = view.tab === 'more' ? view.other : view.tab;
  const records = catalogue.records(table);
  return [table, records.find((name) => name === view.records[table]) ?? records[0] ?? ''];
}

/** @param {Setting[]} found */
function inOrder(found) {
  const kept = order.view === state.view ? order.names : [];
  order = { view: state.view, names: [...new Set([...kept, ...found.map(({ name }) => name)])] };
  return order.names.flatMap((name) => state.catalogue.settings.get(name) ?? []);
}

function showMore() {
  const next = inOrder([])[PAGE_ROWS + state.rows];
  update({ rows: state.rows + PAGE_ROWS });
  controlOf(next).focus();
}

/** @param {Setting[]} listed @param {string} text @param {HTMLElement[]} before */
function drawList(listed, text, ...before) {
  const rows = listed.slice(0, PAGE_ROWS + state.rows);
  setText(note, text);
  arrange(
    list,
    rows.map((setting) => controlOf(setting).element),
  );
  arrange(sheet, [note, ...before, list, listed.length > rows.length && more]);
}

/** @param {string} query */
function drawFound(query) {
  const found = inOrder(search(state.catalogue, query, state.view.records));
  const nothing = `Nothing matches “${query}”. Try fewer words, or another word.`;
  drawList(found, found.length > 0 ? `${counted(found.length, 'setting')} found.` : nothing);
}

/** @param {Setting[]} changed */
function drawChanged(changed) {
  const { made, tables } = state.catalogue;
  const buttons = made.map((name) => {
    const [table, record] = name.split('.');
    const noun = table === 'skills' ? 'preset' : tables.find((one) => one.name === table)?.noun;
    return button(`${titled(record)}, a new ${noun}`, () => showRecord(table, record));
  });
  redraw(additions, ...buttons);
  const summary = state.tables?.left_out
    ? 'Your pack is left out because of its mistakes, so none of its changes is shown or played.'
    : changed.length + made.length === 0
      ? 'Nothing differs from the default yet.'
      : `Your pack sets ${counted(changed.length, 'setting')}.`;
  drawList(inOrder(changed), summary, additions);
}

/** @param {string} table @param {string} record */
function drawActions(table, record) {
  const { catalogue } = state;
  const isMade = catalogue.made.includes(`${table}.${record}`);
  const canPlay =
    ['skills', 'characters'].includes(table) && catalogue.enabled(table).includes(record);
  // One that adapts has no strength of its own.
  const canRate = catalogue.value(`${table}.${record}.adapt.kill_share`) === 0;
  bringer.disabled = isGameOpen();
  arrange(actions, [canPlay && bringer, canRate && rater, isMade && renamer, isMade && deleter]);
  if (table === 'weapons') setText(hint, placementOf(record));
  else if (table === 'characters' && !record) setText(hint, 'Your pack has no characters yet.');
  else setText(hint, isBenched(table, record) ? 'No bot in this match has it.' : '');
}

/** @param {Setting[]} changed */
function drawRecord(changed) {
  const { catalogue, view } = state;
  const [table, record] = shown();
  // The tables list disabled ones last, and none should move as it is switched.
  const records = catalogue.records(table).sort();
  const isOff = (/** @type {string} */ name) =>
    catalogue.value(`${table}.${name}.enabled`) === false;
  const countIn = (/** @type {string} */ name, /** @type {string | null} */ only = null) =>
    changed.filter((one) => one.table.name === name && (only ?? one.record) === one.record).length;
  const rest = catalogue.tables.filter(({ name }) => !FRONT.includes(name));
  others.show(
    rest.map(({ name }) => ({ value: name, text: titled(name), count: countIn(name) })),
    table,
  );
  recordChips.show(
    records.map((value) => ({
      value,
      text: spoken(value) + (isOff(value) ? ' (off)' : ''),
      count: countIn(table, value),
    })),
    record,
  );
  offer(
    recordList,
    records,
    record,
    (name) => titled(name) + (countIn(table, name) ? ' (changed)' : ''),
  );
  const isLong = records.length > MOST_CHIPS;
  setText(heading, titled(record || table));
  setText(maker, KINDS[table]?.title ?? '');
  arrange(title, [isLong ? recordList : heading, table in KINDS && maker]);
  drawActions(table, record);
  if (groups.table !== table || groups.record !== record) groups = new Groups(table, record);
  arrange(sheet, [
    view.tab === 'more' && others.element,
    record !== '' && !isLong && recordChips.element,
    title,
    actions,
    hint,
    groups.element,
  ]);
  groups.show();
}

function draw() {
  const { catalogue, view } = state;
  if (catalogue.settings.size === 0) return;
  const changed = catalogue.changed();
  const query = view.query.trim();
  if (box.value !== view.query) box.value = view.query;
  tabs.show(
    [
      ...[...FRONT, 'more'].map((value) => ({ value, text: tableTitle(value) })),
      { value: 'changed', text: 'Changed', count: changed.length + catalogue.made.length },
    ],
    query ? null : view.tab,
  );
  if (query) drawFound(query);
  else if (view.tab === 'changed') drawChanged(changed);
  else drawRecord(changed);
}

/** @param {Partial<import('./state.js').View>} change */
function go(change) {
  update({ view: { ...state.view, query: '', ...change }, rows: 0 });
  sheet.scrollTop = 0;
}

/** One that has just been written shows as soon as the tables have it.
 * @param {string} table @param {string} record */
export function showRecord(table, record) {
  const records = { ...state.view.records, [table]: record };
  go(FRONT.includes(table) ? { tab: table, records } : { tab: 'more', other: table, records });
}

/** @param {string} name */
export function showSetting(name) {
  const setting = state.catalogue.settings.get(name);
  if (!setting) return;
  showRecord(setting.table.name, setting.record);
  groups.reveal(setting);
  controlOf(setting).focus();
  controlOf(setting).element.scrollIntoView({ block: 'center' });
}

export function focusSearch() {
  box.focus();
  box.select();
}

export function startPanel() {
  part('#tables').append(tabs.element);
  recordList.addEventListener('change', () => showRecord(shown()[0], recordList.value));
  box.addEventListener('input', () => go({ query: box.value }));
  box.addEventListener('keydown', (event) => {
    const [first] = box.value && event.key === 'Enter' ? inOrder([]) : [];
    if (!first) return;
    // Or the key would go on into a box of several lines.
    event.preventDefault();
    controlOf(first).focus();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  });
  // What was typed before the page's script ran.
  go({ query: box.value });
  follow(draw);
}
