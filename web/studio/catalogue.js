// Every setting and its present value, kept in step with the files.
import { ask, reasonOf } from './api.js';
import { latest, on } from './stream.js';

/** @typedef {import('./protocol.js').Entry} Entry */
/** @typedef {import('./protocol.js').Table} Table */
/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {Table} table
 * @property {string} record Empty in a table that is one file.
 * @property {import('./protocol.js').Field} field
 * @property {Entry} entry
 */

const RETRY_MS = 1000;

/** A weapon or item that the pack adds has no earlier self to differ from.
 * @param {Setting[]} record */
function forgetDefaultsIfNew(record) {
  const isNew = record.some(({ entry }) => entry.default === null);
  if (isNew && !record.some(({ field }) => field.key === 'inherits'))
    for (const { entry } of record) entry.default = null;
}

class Catalogue {
  revision = -1;
  /** @type {Table[]} */
  tables = [];
  /** In the order of the descriptors. @type {Map<string, Setting>} */
  settings = new Map();
  /** Each is told which settings changed. @type {((names: string[]) => void)[]} */
  watchers = [];
  isFetching = false;

  /** @param {string} table @param {string} [record] */
  within(table, record) {
    return [...this.settings.values()].filter(
      (setting) => setting.table.name === table && (record ?? setting.record) === setting.record,
    );
  }

  /** @param {string} table */
  records(table) {
    return [...new Set(this.within(table).map(({ record }) => record))];
  }

  /** Those that can be played. @param {string} table */
  enabled(table) {
    return this.records(table).filter(
      (record) => this.settings.get(`${table}.${record}.enabled`)?.entry.value !== false,
    );
  }

  /** What the pack changes of things that were there without it. */
  changed() {
    return [...this.settings.values()].filter(
      ({ entry }) => entry.changed && entry.default !== null,
    );
  }

  /** A setting of each weapon, item or preset that the pack adds. */
  added() {
    const fresh = [...this.settings.values()].filter(({ entry }) => entry.default === null);
    return [...new Map(fresh.map((one) => [`${one.table.name}.${one.record}`, one])).values()];
  }

  /** Asks for everything, until it has caught up with the events. */
  async refetch() {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      this.replace(await ask('settings'));
    } catch (error) {
      reasonOf(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.isFetching = false;
    if (this.revision < (latest.tables?.revision ?? 0)) await this.refetch();
  }

  /** @param {{revision: number, tables: Table[], settings: Record<string, Entry>}} whole */
  replace({ revision, tables, settings }) {
    const old = this.settings;
    const names = Object.keys(settings);
    this.tables = tables;
    this.settings = new Map();
    for (const table of tables) {
      const own = names.filter((name) => name.startsWith(`${table.name}.`));
      for (const record of table.noun ? new Set(own.map((name) => name.split('.')[1])) : ['']) {
        const rows = table.fields.flatMap((field) => {
          const name = [table.name, record, field.key].filter(Boolean).join('.');
          return settings[name] ? { name, table, record, field, entry: settings[name] } : [];
        });
        forgetDefaultsIfNew(rows);
        for (const row of rows) this.settings.set(row.name, row);
      }
    }
    const differs = (/** @type {string} */ name) =>
      JSON.stringify(old.get(name)?.entry) !== JSON.stringify(settings[name]);
    this.announce(names.filter(differs), revision);
  }

  /** @param {import('./protocol.js').Tables} event */
  take({ revision, settings }) {
    if (revision === this.revision) return;
    const names = Object.keys(settings);
    const isPatch = names.every((name) => settings[name] && this.settings.has(name));
    if (revision !== this.revision + 1 || this.settings.size === 0 || !isPatch) {
      this.refetch();
      return;
    }
    for (const name of names) {
      const [setting, entry] = [this.settings.get(name), settings[name]];
      if (setting && entry)
        setting.entry = setting.entry.default === null ? { ...entry, default: null } : entry;
    }
    this.announce(names, revision);
  }

  /** Watchers see new values with the old revision, which is the one the user was looking at.
   * @param {string[]} names @param {number} revision */
  announce(names, revision) {
    for (const watcher of this.watchers) watcher(names);
    this.revision = revision;
  }
}

export const catalogue = new Catalogue();
on('tables', (event) => catalogue.take(event));
