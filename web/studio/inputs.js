// The switch, list, text box or slider that suits each type of setting.
import { html } from '../draw/dom.js';
import { isNumeric, typedText, unitOf, valueText } from './naming.js';
import { state } from './state.js';
import { sliderStops, usualSize } from './stops.js';
import { offer } from './widgets.js';

/** @typedef {import('./catalogue.js').Setting} Setting */
/** @typedef {import('./protocol.js').Value} Value */
/**
 * @typedef {object} Hands What an input tells its control.
 * @property {(held: boolean) => void} hold Whether the user is in the middle of a drag or a word.
 * @property {(value: Value) => void} write
 */
/**
 * @typedef {object} Input
 * @property {HTMLElement} field Goes beside the name.
 * @property {HTMLElement} [track] Goes beneath it.
 * @property {(entry: import('./protocol.js').Entry) => void} show
 */
/** @typedef {import('../draw/dom.js').Attributes} Attributes */

/** A thumb that rests this long is tried in the match without being let go. */
const REST_MS = 250;

/** @param {Attributes} labels @param {Hands} hands @returns {Input} */
function switchInput(labels, hands) {
  const field = html('input', { ...labels, type: 'checkbox', role: 'switch' });
  field.addEventListener('change', () => hands.write(field.checked));
  return { field, show: ({ value }) => (field.checked = value === true) };
}

/** @param {Attributes} labels @param {Hands} hands @param {() => string[]} words
 * @returns {Input} */
function listInput(labels, hands, words) {
  const field = html('select', labels);
  field.addEventListener('change', () => hands.write(field.value));
  const show = (/** @type {{value: Value}} */ { value }) =>
    offer(field, [...new Set([...words(), String(value)])], String(value), (word) =>
      word.replaceAll('_', ' '),
    );
  return { field, show };
}

/** @param {Attributes} labels @param {Hands} hands @param {(typed: string) => string} complete */
function textBox(labels, hands, complete, hasLines = false) {
  const box = hasLines
    ? html('textarea', { ...labels, rows: 3 })
    : html('input', { ...labels, type: 'text', autocomplete: 'off', spellcheck: 'false' });
  let isTyped = false;
  const commit = () => {
    if (!isTyped) return;
    isTyped = false;
    hands.write(complete(box.value.trim()));
    hands.hold(false);
  };
  box.addEventListener('input', () => hands.hold((isTyped = true)));
  box.addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    if (key === 'Enter' && (!hasLines || ctrlKey || metaKey)) commit();
  });
  // The box also loses the focus when the user turns to another window, halfway through a word.
  box.addEventListener('blur', () => document.hasFocus() && commit());
  const show = (/** @type {string} */ text) => {
    isTyped = false;
    if (box.value !== text) box.value = text;
  };
  return { box, show };
}

/** @param {Attributes} labels @param {Hands} hands @param {Setting} setting @returns {Input} */
function numberInput(labels, hands, { table, field, entry: first }) {
  const peers = state.catalogue.within(table.name).filter((other) => other.field.key === field.key);
  const standard = first.default ?? first.value;
  const usual = usualSize(
    field,
    standard,
    peers.map(({ entry }) => entry.default),
  );
  const unit = unitOf(field, standard);
  const text = textBox(
    { ...labels, 'aria-label': [labels['aria-label'], unit.name].filter(Boolean).join(', in ') },
    hands,
    (typed) => typedText(typed, field, unit),
  );
  const slider = html('input', { ...labels, type: 'range' });
  const unitName = html('span', { class: 'unit', 'aria-hidden': 'true' }, unit.name);
  const notch = html('i', { class: 'notch' });
  const track = html('div', { class: 'slider' }, notch, slider);
  /** @type {number[]} */
  let stops = [];
  let resting = 0;
  const placeOf = (/** @type {unknown} */ value) => {
    if (typeof value !== 'number') return 0;
    const gaps = stops.map((stop) => Math.abs(stop - value));
    return gaps.indexOf(Math.min(...gaps));
  };
  const echo = (/** @type {Value} */ value) => {
    text.show(String(typeof value === 'number' ? +(value * unit.factor).toPrecision(7) : value));
    unitName.classList.toggle('idle', typeof value !== 'number');
    slider.setAttribute('aria-valuetext', valueText(value, unit));
    track.style.setProperty('--at', String(slider.valueAsNumber / (stops.length - 1)));
  };
  const release = () => {
    clearTimeout(resting);
    if (resting) hands.write(stops[slider.valueAsNumber]);
    resting = 0;
    hands.hold(false);
  };
  slider.addEventListener('input', () => {
    hands.hold(true);
    echo(stops[slider.valueAsNumber]);
    clearTimeout(resting);
    resting = setTimeout(() => hands.write(stops[slider.valueAsNumber]), REST_MS);
  });
  slider.addEventListener('pointerdown', () => hands.hold(true));
  // A drag that ends where it began fires no change.
  for (const end of ['change', 'pointerup', 'pointercancel']) slider.addEventListener(end, release);

  /** @type {Input['show']} */
  const show = (entry) => {
    stops = sliderStops(field, usual, [entry.default, entry.value]);
    slider.max = String(stops.length - 1);
    slider.valueAsNumber = placeOf(entry.value);
    notch.hidden = typeof entry.default !== 'number';
    const from = placeOf(notch.hidden ? entry.value : entry.default);
    track.style.setProperty('--from', String(from / (stops.length - 1)));
    echo(entry.value);
  };
  return { field: html('span', { class: 'amount' }, text.box, unitName), track, show };
}

/** @param {Setting} setting @param {Attributes} labels @param {Hands} hands @returns {Input} */
export function inputFor(setting, labels, hands) {
  const { record, field } = setting;
  if (isNumeric(field)) return numberInput(labels, hands, setting);
  if (field.type === 'flag') return switchInput(labels, hands);
  if (field.type === 'word') return listInput(labels, hands, () => field.words ?? []);
  if (field.type === 'weapon')
    return listInput(labels, hands, () => ['none', ...state.catalogue.enabled('weapons')]);
  if (setting.table.name === 'characters' && field.key === 'skill')
    return listInput(labels, hands, () => state.catalogue.enabled('skills'));
  const presets = () => state.catalogue.records('skills');
  if (field.key === 'inherits')
    return listInput(labels, hands, () => presets().filter((name) => name !== record));
  if (field.group === 'levels') return listInput(labels, hands, () => ['none', ...presets()]);
  const isLines = field.form === 'lines';
  const joined = (/** @type {string} */ typed) =>
    typed.replaceAll(/\s*\n\s*/g, isLines ? ' | ' : ' ');
  const text = textBox(labels, hands, joined, isLines || field.form === 'paragraph');
  /** @type {Input['show']} */
  const show = ({ value }) =>
    text.show(isLines ? String(value).replaceAll(' | ', '\n') : String(value));
  return { field: html('span'), track: text.box, show };
}
