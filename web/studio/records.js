// Starting, renaming and deleting a weapon, a preset or a character.
import { ask, command } from './api.js';
import { spoken } from './naming.js';
import { showRecord } from './panel.js';
import { state } from './state.js';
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
/** @type {() => Promise<{name: string}>} */
let submit;

const open = formDialog('#new', async () => {
  const [table, record] = (await submit()).name.split('.');
  showRecord(table, record);
});

/** @param {{title: string, note: string, action: string, start: string}} words */
function ready({ title, note, action, start }) {
  part('#new-title').textContent = title;
  part('#new-note').textContent = note;
  part('#new .primary').textContent = action;
  part('#new-model').hidden = start !== '';
  name.value = start;
  open();
  name.select();
}

/** @param {string} table @param {string} model */
export function startNew(table, model) {
  const words = KINDS[table];
  const models = state.catalogue.enabled(words.models);
  const usual = words.models === table ? model : 'average';
  offer(like, models, models.includes(usual) ? usual : models[0], spoken);
  submit = () => ask('new', { kind: words.kind, name: name.value.trim(), like: like.value });
  ready({ ...words, action: 'Create', start: '' });
}

/** @param {string} table @param {string} record */
export function startRename(table, record) {
  submit = () => ask('rename', { name: `${table}.${record}`, to: name.value.trim() });
  const note = 'Whatever names it in your pack or in the match follows.';
  ready({ title: `Rename ${spoken(record)}`, note, action: 'Rename', start: spoken(record) });
}

/** It asks nothing, because Undo brings the record back.
 * @param {string} table @param {string} record */
export async function deleteRecord(table, record) {
  if (await command('delete', { name: `${table}.${record}` })) part('#undo').focus();
}
