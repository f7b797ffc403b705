// The dialog that starts a weapon, a preset or a character.
import { ask } from './api.js';
import { catalogue } from './catalogue.js';
import { spoken } from './naming.js';
import { formDialog, offer, part } from './widgets.js';

/** By table. @type {Record<string, {kind: string, models: string, title: string, note: string}>} */
export const KINDS = {
  weapons: {
    models: 'weapons',
    kind: 'weapon',
    title: 'New weapon',
    note: 'It begins as a copy, and every bot starts its next life with it.',
  },
  skills: {
    models: 'skills',
    kind: 'skill',
    title: 'New preset',
    note: 'It follows the one that it starts from, except where you change it.',
  },
  characters: {
    models: 'skills',
    kind: 'character',
    title: 'New character',
    note: 'It plays with the preset that it starts from, and has its own name, look and lines.',
  },
};

const name = part('#new-name', 'input');
const like = part('#new-like', 'select');
let kind = '';
/** @type {(record: string) => void} */
let whenMade = () => {};
/** The full name of a record that is written but not yet loaded. */
let awaited = '';

function showIfLoaded() {
  const [table, record] = awaited.split('.');
  if (!catalogue.records(table).includes(record)) return;
  awaited = '';
  whenMade(record);
}

const open = formDialog('#new', async () => {
  awaited = (await ask('new', { kind, name: name.value.trim(), like: like.value })).name;
  name.value = '';
  showIfLoaded();
});
catalogue.watchers.push(showIfLoaded);

/** @param {string} table @param {string} model @param {typeof whenMade} then */
export function startNew(table, model, then) {
  const words = KINDS[table];
  [kind, whenMade] = [words.kind, then];
  part('#new-title').textContent = words.title;
  part('#new-note').textContent = words.note;
  offer(like, catalogue.records(words.models), words.models === table ? model : 'average', spoken);
  open();
}
