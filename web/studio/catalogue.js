// Every setting and its value, at one revision of the tables. It never changes.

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
/**
 * @typedef {object} Whole What api/settings gives.
 * @property {number} revision
 * @property {Table[]} tables
 * @property {string[]} made
 * @property {Record<string, Entry>} settings
 */

/** Whether the pack changes it, or pins it to a default that it would otherwise follow.
 * @param {Entry} entry */
export function isEdited({ changed, own, default: standard }) {
  return (changed || own) && standard !== null;
}

export class Catalogue {
  /** In the order of the descriptors. @type {Map<string, Setting>} */
  settings = new Map();
  /** By table and record. @type {Map<string, Map<string, Setting[]>>} */
  #records = new Map();

  /** @param {Whole} whole */
  constructor(whole = { revision: -1, tables: [], made: [], settings: {} }) {
    this.revision = whole.revision;
    this.tables = whole.tables;
    /** The full names of the weapons, presets and the like that the pack adds. */
    this.made = whole.made;
    for (const table of this.tables) this.#records.set(table.name, new Map());
    for (const name of Object.keys(whole.settings)) {
      const [table, record] = name.split('.', 2);
      const isOneFile = !this.tables.find((one) => one.name === table)?.noun;
      this.#records.get(table)?.set(isOneFile ? '' : record, []);
    }
    for (const table of this.tables)
      for (const record of this.records(table.name))
        this.#fill(table, record, (name) => whole.settings[name]);
  }

  /** @param {Table} table @param {string} record
   * @param {(name: string) => Entry | undefined} entryOf */
  #fill(table, record, entryOf) {
    const start = record ? `${table.name}.${record}` : table.name;
    // A preset has its parent to differ from, but anything else that is new has no earlier self.
    const isNew = this.made.includes(start) && !entryOf(`${start}.inherits`);
    const rows = table.fields.flatMap((field) => {
      const name = `${start}.${field.key}`;
      const entry = entryOf(name);
      if (!entry) return [];
      return { name, table, record, field, entry: isNew ? { ...entry, default: null } : entry };
    });
    for (const row of rows) this.settings.set(row.name, row);
    this.#records.get(table.name)?.set(record, rows);
  }

  /** The next revision, or null if one was missed. @param {import('./protocol.js').Tables} event */
  after({ revision, made, settings: differences }) {
    if (revision !== this.revision + 1 || this.settings.size === 0) return null;
    // Records that come or go take their places in the server's order.
    const names = Object.keys(differences);
    if (!names.every((name) => differences[name] && this.settings.has(name))) return null;
    if (made.join() !== this.made.join()) return null;
    const next = new Catalogue({ revision, tables: this.tables, made, settings: {} });
    next.settings = new Map(this.settings);
    for (const [table, records] of this.#records) next.#records.set(table, new Map(records));
    const entryOf = (/** @type {string} */ name) =>
      differences[name] ?? this.settings.get(name)?.entry;
    for (const records of this.#records.values())
      for (const [record, rows] of records)
        if (rows.some(({ name }) => name in differences))
          next.#fill(rows[0].table, record, entryOf);
    return next;
  }

  /** @param {string} table @param {string} [record] */
  within(table, record) {
    const records = this.#records.get(table);
    return record === undefined
      ? [...(records?.values() ?? [])].flat()
      : (records?.get(record) ?? []);
  }

  /** @param {string} table */
  records(table) {
    return [...(this.#records.get(table)?.keys() ?? [])];
  }

  /** @param {string} name */
  value(name) {
    return this.settings.get(name)?.entry.value;
  }

  /** Those that can be played. @param {string} table */
  enabled(table) {
    return this.records(table).filter(
      (record) => this.value(`${table}.${record}.enabled`) !== false,
    );
  }

  /** What the pack changes of things that were there without it. */
  changed() {
    return [...this.settings.values()].filter(({ entry }) => isEdited(entry));
  }
}
