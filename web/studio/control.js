// One setting's row. What the user is doing in it outranks whatever arrives from the files.
import { html } from '../draw/dom.js';
import { capital, plain } from '../draw/format.js';
import { asSentence, inPageWords } from './advice.js';
import { ask, reasonOf, refusalOf, tab } from './api.js';
import { isEdited } from './catalogue.js';
import { inputFor } from './inputs.js';
import { isNumeric, partsOf, shortName, tableTitle, titled, unitOf, valueText } from './naming.js';
import { follow, state, update } from './state.js';
import { button, redraw, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */
/** @typedef {import('./protocol.js').Value} Value */
/** @typedef {{value: Value | null, refusal: import('./api.js').Refusal}} Unsaved Null resets. */

/** Key presses that are closer together are one step of undo. */
const GESTURE_GAP_MS = 700;
/** How long a saved value is shown while the files have yet to say the same. */
const ECHO_MS = 3000;

/** @param {Setting} setting @param {ReturnType<typeof unitOf>} unit */
function rangeText({ field }, unit) {
  const blanks = field.blanks?.split(' ').filter(Boolean);
  if (blanks) return `One on each line. It fills in ${blanks.map((b) => `{${b}}`).join(', ')}.`;
  if (!isNumeric(field)) return '';
  const auto = field.auto ? ', or auto' : '';
  return `${plain(field.min * unit.factor)} to ${valueText(field.max, unit)}${auto}`;
}

/** @param {string} name @param {Unsaved | null} what */
function noteUnsaved(name, what) {
  const unsaved = new Map(state.unsaved);
  if (what) update({ unsaved: unsaved.set(name, what) });
  else if (unsaved.delete(name)) update({ unsaved });
}

class Control {
  isHeld = false;
  isWriting = false;
  releasedAt = -Infinity;
  gesture = '';
  /** The next value to write. @type {Value | null} */
  queued = null;
  /** A saved value that the files have yet to report. @type {string | null} */
  awaited = null;
  echoTimer = 0;
  /** The last value that the user can have seen, which a write must not have moved on from. */
  seen = { text: '', revision: 0 };

  /** @param {Setting} setting */
  constructor(setting) {
    const { name, table, record, field, entry } = setting;
    this.name = name;
    this.unit = unitOf(field, entry.default ?? entry.value);
    const id = `meaning-${encodeURIComponent(name)}`;
    const label = shortName(name);
    this.input = inputFor(
      setting,
      { 'aria-label': label, 'aria-describedby': id },
      { hold: (held) => this.hold(held), write: (value) => this.write(value) },
    );
    this.resetter = button('', () => this.reset(), { class: 'reset' });
    this.lock = html('p', { class: 'lock' });
    this.refusal = html('div', { class: 'refusal', role: 'alert' });
    const { section, rest } = partsOf(field);
    const owner = [tableTitle(table.name), record, section].filter(Boolean).map(titled);
    const range = html(
      'span',
      { class: field.blanks ? '' : 'range' },
      rangeText(setting, this.unit),
    );
    this.element = html(
      'fieldset',
      { class: 'control', 'data-name': name, role: 'none' },
      html('small', { class: 'owner' }, owner.join(' › ')),
      html(
        'div',
        { class: 'line' },
        html('b', { title: name }, titled(rest)),
        this.resetter,
        this.input.field,
      ),
      this.input.track ?? null,
      html('p', { id }, `${inPageWords(field.meaning)} `, range),
      this.lock,
      this.refusal,
    );
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !(this.isHeld || state.unsaved.has(name))) return;
      event.stopPropagation();
      this.discard();
    });
  }

  focus() {
    /** @type {HTMLElement | null} */ (
      this.element.querySelector('input, select, textarea')
    )?.focus();
  }

  /** @param {import('./protocol.js').Entry} entry */
  showDefault(entry) {
    const standard = entry.default === null ? '' : valueText(entry.default, this.unit) || 'empty';
    this.element.classList.toggle('changed', isEdited(entry));
    this.resetter.hidden = !isEdited(entry);
    this.resetter.disabled = !entry.own;
    const aim = entry.changed ? `Back to ${standard}` : 'Take the line out, and follow the default';
    this.resetter.title = entry.own ? aim : `Set in ${entry.file}`;
    // The unit is beside the box already.
    const brief =
      typeof entry.default === 'number' ? plain(entry.default * this.unit.factor) : standard;
    const why = entry.changed ? `was ${brief}` : 'pinned';
    this.resetter.setAttribute('aria-label', `Reset ${shortName(this.name)} (${why})`);
    setText(this.resetter, `${entry.own ? '↺ ' : ''}${why}`);
  }

  /** @param {Unsaved} unsaved @param {Value} now */
  refusalParts({ value, refusal }, now) {
    const again = () => {
      const kept = state.unsaved.get(this.name)?.value ?? null;
      this.focus();
      return kept === null ? this.reset() : this.write(kept, true);
    };
    const reason = refusal.isOver() ? 'What stopped it is over, so try again.' : reasonOf(refusal);
    const still =
      typeof now === 'string' && value !== null
        ? ''
        : `The saved value is ${valueText(now, this.unit)}.`;
    return [
      html('p', {}, html('b', {}, 'Not saved. '), asSentence(reason)),
      !!still && html('p', {}, still),
      button('Try again', again),
      button('Discard', () => this.discard()),
    ];
  }

  refresh() {
    const { catalogue } = state;
    const [entry, unsaved] = [
      catalogue.settings.get(this.name)?.entry,
      state.unsaved.get(this.name),
    ];
    if (!entry) return;
    const isBusy = this.isHeld || this.isWriting;
    if (!isBusy || entry.text === this.seen.text || entry.text === this.awaited)
      this.seen = { text: entry.text, revision: catalogue.revision };
    if (entry.text === this.awaited) this.awaited = null;
    this.element.disabled = !!entry.locked;
    setText(this.lock, capital(entry.locked ?? ''));
    this.showDefault(entry);
    redraw(this.refusal, ...(unsaved ? this.refusalParts(unsaved, entry.value) : []));
    if (!isBusy && !unsaved && this.awaited === null) this.input.show(entry);
  }

  /** @param {boolean} held */
  hold(held) {
    if (held === this.isHeld) return;
    this.isHeld = held;
    this.element.classList.toggle('held', held);
    if (held && performance.now() - this.releasedAt > GESTURE_GAP_MS)
      this.gesture = crypto.randomUUID();
    if (held) return;
    this.releasedAt = performance.now();
    this.refresh();
  }

  /** Writes go one at a time, and of those that wait, only the last.
   * @param {Value} first @param {boolean} insists The user has been told what it will replace. */
  async write(first, insists = false) {
    this.queued = first;
    if (this.isWriting) return;
    this.isWriting = true;
    const { name } = this;
    const gesture = this.isHeld ? this.gesture : undefined;
    let value = first;
    try {
      while (this.queued !== null) {
        [value, this.queued] = [this.queued, null];
        const revision = insists ? undefined : this.seen.revision;
        this.expect((await ask('set', { name, value, revision, gesture, tab })).text);
      }
      noteUnsaved(name, null);
    } catch (error) {
      noteUnsaved(name, { value: this.queued ?? value, refusal: refusalOf(error) });
    }
    this.queued = null;
    this.isWriting = false;
    this.refresh();
  }

  /** @param {string} text */
  expect(text) {
    this.awaited = text;
    clearTimeout(this.echoTimer);
    this.echoTimer = setTimeout(() => {
      this.awaited = null;
      this.refresh();
    }, ECHO_MS);
  }

  async reset() {
    try {
      await ask('reset', { name: this.name, revision: state.catalogue.revision, tab });
      this.discard();
    } catch (error) {
      noteUnsaved(this.name, { value: null, refusal: refusalOf(error) });
    }
  }

  discard() {
    // The button that was pressed is about to go, and would take the focus with it.
    if (!this.isHeld) this.focus();
    this.awaited = null;
    noteUnsaved(this.name, null);
    this.hold(false);
    this.refresh();
  }
}

/** Made when first shown, and then kept, so that what was typed outlasts a search.
 * @type {Map<string, Control>} */
const controls = new Map();

/** Brings it up to date, so a view that calls this follows all that the control shows.
 * @param {Setting} setting */
export function controlOf(setting) {
  const control = controls.get(setting.name) ?? new Control(setting);
  controls.set(setting.name, control);
  control.refresh();
  return control;
}

follow(() => {
  const { settings } = state.catalogue;
  for (const name of [...controls.keys()].filter((one) => !settings.has(one))) {
    controls.delete(name);
    noteUnsaved(name, null);
  }
});
