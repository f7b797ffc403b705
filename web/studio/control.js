// One setting's row. What the user is doing in it outranks whatever arrives from the files.
import { html } from '../draw/dom.js';
import { capital, plain } from '../draw/format.js';
import { ask, reasonOf } from './api.js';
import { catalogue } from './catalogue.js';
import { inputFor } from './inputs.js';
import { isNumeric, partsOf, shortName, tableTitle, titled, unitOf, valueText } from './naming.js';
import { button, setText } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */
/** @typedef {import('./protocol.js').Value} Value */

/** Key presses that are closer together are one step of undo. */
const GESTURE_GAP_MS = 700;
/** How long a saved value is shown while the files have yet to say the same. */
const ECHO_MS = 3000;

/** @param {Setting} setting @param {ReturnType<typeof unitOf>} unit */
function rangeText({ field }, unit) {
  if (!isNumeric(field)) return '';
  const auto = field.auto ? ', or auto' : '';
  return `${plain(field.min * unit.factor)} to ${valueText(field.max, unit)}${auto}`;
}

class Control {
  isHeld = false;
  isWriting = false;
  releasedAt = -Infinity;
  gesture = '';
  /** The next value to write. @type {Value | null} */
  queued = null;
  /** The last one that was sent, which a refusal keeps. @type {Value | null} */
  sent = null;
  /** A saved value that the files have yet to report. @type {string | null} */
  awaited = null;
  echoTimer = 0;
  /** The revision on show, if this setting has since changed unseen. @type {number | null} */
  seen = null;

  /** @param {Setting} setting */
  constructor(setting) {
    const { name, table, record, field, entry } = setting;
    this.name = name;
    this.entry = entry;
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
      html(
        'p',
        { id },
        `${field.meaning} `,
        html('span', { class: 'range' }, rangeText(setting, this.unit)),
      ),
      this.lock,
      this.refusal,
    );
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.isBusy()) return;
      event.stopPropagation();
      this.discard();
    });
    this.refresh();
  }

  isBusy() {
    return this.isHeld || this.isWriting || this.refusal.hasChildNodes();
  }

  focus() {
    const inputs = [...this.element.querySelectorAll('input, select')];
    /** @type {HTMLElement | undefined} */ (inputs.pop())?.focus();
  }

  /** @param {import('./protocol.js').Entry} entry */
  take(entry) {
    if (this.isBusy() && entry.text !== this.entry.text) this.seen ??= catalogue.revision;
    this.entry = entry;
    this.refresh();
  }

  refresh() {
    const { entry } = this;
    const standard = entry.default === null ? '' : valueText(entry.default, this.unit);
    this.element.classList.toggle('changed', entry.changed && standard !== '');
    this.element.disabled = !!entry.locked;
    setText(this.lock, entry.locked ?? '');
    this.resetter.hidden = !entry.changed || standard === '';
    this.resetter.disabled = !entry.own;
    this.resetter.title = entry.own ? `Back to ${standard}` : `Set in ${entry.file}`;
    this.resetter.setAttribute(
      'aria-label',
      `Reset ${shortName(this.name)}, which was ${standard}`,
    );
    setText(this.resetter, `${entry.own ? '↺ ' : ''}was ${standard}`);
    if (entry.text === this.awaited) this.awaited = null;
    if (this.isBusy() || this.awaited !== null) return;
    this.seen = null;
    this.input.show(entry);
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

  /** Writes go one at a time, and of those that wait, only the last. @param {Value} value */
  async write(value) {
    this.queued = value;
    if (this.isWriting) return;
    this.isWriting = true;
    const gesture = this.isHeld ? this.gesture : undefined;
    try {
      while (this.queued !== null) {
        [this.sent, this.queued] = [this.queued, null];
        const revision = this.seen ?? catalogue.revision;
        const answer = await ask('set', { name: this.name, value: this.sent, revision, gesture });
        this.expect(answer.text);
      }
      this.clearRefusal();
    } catch (error) {
      const kept = this.queued ?? this.sent ?? value;
      this.refuse(reasonOf(error), () => this.write(kept));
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
      await ask('reset', { name: this.name, revision: catalogue.revision });
      // The button is about to go, and would take the focus with it.
      this.focus();
      this.discard();
    } catch (error) {
      this.refuse(reasonOf(error), () => this.reset());
    }
  }

  /** @param {string} reason @param {() => void} retry */
  refuse(reason, retry) {
    const again = () => {
      this.seen = null;
      retry();
    };
    this.clearRefusal();
    this.refusal.append(
      html('p', {}, html('b', {}, 'Not saved. '), capital(reason)),
      button('Try again', again),
      button('Discard', () => this.discard()),
    );
  }

  clearRefusal() {
    if (this.refusal.contains(document.activeElement)) this.focus();
    this.refusal.replaceChildren();
  }

  discard() {
    this.clearRefusal();
    this.awaited = null;
    this.hold(false);
    this.refresh();
  }
}

/** Made when first shown, and then kept, so that a refused value outlasts a search.
 * @type {Map<string, Control>} */
const controls = new Map();

/** @param {Setting} setting */
export function controlOf(setting) {
  const control = controls.get(setting.name) ?? new Control(setting);
  controls.set(setting.name, control);
  return control;
}

catalogue.watchers.push((names) => {
  for (const name of names) {
    const setting = catalogue.settings.get(name);
    if (setting) controls.get(name)?.take(setting.entry);
  }
});
