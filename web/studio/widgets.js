// Small parts that the studio's panels share.
import { html } from '../draw/dom.js';
import { asSentence } from './advice.js';
import { reasonOf } from './api.js';

/**
 * An element of index.html.
 * @template {keyof HTMLElementTagNameMap} [K='div']
 * @param {string} selector @param {K} [tag]
 * @returns {HTMLElementTagNameMap[K]}
 */
export function part(selector, tag) {
  const element = document.querySelector(selector);
  if (!element || (tag && element.localName !== tag)) throw new Error(`The page lacks ${selector}`);
  return /** @type {HTMLElementTagNameMap[K]} */ (element);
}

/** @param {string} text @param {() => void} act
 * @param {import('../draw/dom.js').Attributes} more */
export function button(text, act, more = {}) {
  const element = html('button', { type: 'button', ...more }, text);
  element.addEventListener('click', act);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Like replaceChildren, but a child that stays is not taken out, and so keeps its focus and drag.
 * @param {Element} parent @param {(Element | false | null)[]} children
 */
export function arrange(parent, children) {
  const wanted = children.flatMap((child) => child || []);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/** @type {WeakMap<Element, Node[]>} */
const drawn = new WeakMap();

/**
 * Like replaceChildren, but leaves them alone if they were drawn the same last time. So they keep
 * the focus and whatever the user has unfolded, and are not read aloud again.
 * @param {Element} parent @param {(Element | false | null)[]} children
 */
export function redraw(parent, ...children) {
  const [wanted, last] = [children.flatMap((child) => child || []), drawn.get(parent) ?? []];
  if (wanted.length === last.length && wanted.every((one, i) => one.isEqualNode(last[i]))) return;
  drawn.set(
    parent,
    wanted.map((child) => child.cloneNode(true)),
  );
  parent.replaceChildren(...wanted);
}

/** @param {HTMLSelectElement} select @param {string[]} values @param {string} chosen */
export function offer(select, values, chosen, wording = (/** @type {string} */ value) => value) {
  const options = values.map((value) => html('option', { value }, wording(value)));
  const same = options.every((option, i) => option.isEqualNode(select.options[i] ?? null));
  // New options would close a list that is open.
  if (!same || options.length !== select.length) select.replaceChildren(...options);
  select.value = chosen;
}

/** @typedef {Record<'label' | 'text' | 'count', HTMLElement> & {input: HTMLInputElement}} Chip */

/** A choice of one, as radio buttons: the row is one stop of Tab, and the arrows move within it. */
export class Chips {
  /** @param {string} label @param {string} look @param {(value: string) => void} choose */
  constructor(label, look, choose) {
    this.element = html('div', { class: look, role: 'radiogroup', 'aria-label': label });
    this.name = label;
    this.choose = choose;
    /** @type {Map<string, Chip>} */
    this.chips = new Map();
  }

  /** @param {string} value */
  chip(value) {
    let chip = this.chips.get(value);
    if (!chip) {
      const input = html('input', { type: 'radio', name: this.name, value });
      const [text, count] = [html('span'), html('b', { class: 'count' })];
      input.addEventListener('click', () => this.choose(value));
      chip = { input, text, count, label: html('label', {}, input, text, count) };
      this.chips.set(value, chip);
    }
    return chip;
  }

  /** @param {{value: string, text: string, count?: number}[]} choices
   * @param {string | null} chosen */
  show(choices, chosen) {
    const labels = choices.map(({ value, text, count }) => {
      const chip = this.chip(value);
      setText(chip.text, text);
      setText(chip.count, count ? String(count) : '');
      chip.input.setAttribute('aria-label', count ? `${text}, ${count} changed` : text);
      chip.input.checked = value === chosen;
      return chip.label;
    });
    arrange(this.element, labels);
    for (const [value, { label }] of this.chips)
      if (!labels.includes(label)) this.chips.delete(value);
  }
}

/**
 * Makes a dialog's form call `submit`. It closes once that succeeds, and otherwise says why not.
 * @param {string} id @param {() => Promise<unknown>} submit @returns {() => void} Opens it.
 */
export function formDialog(id, submit) {
  const dialog = part(id, 'dialog');
  const refusal = part(`${id} .refusal`);
  dialog.addEventListener('input', () => (refusal.textContent = ''));
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    refusal.textContent = '';
    Promise.resolve()
      .then(submit)
      .then(
        () => dialog.close(),
        (error) => {
          refusal.textContent = asSentence(reasonOf(error));
          refusal.scrollIntoView({ block: 'nearest' });
        },
      );
  });
  return () => {
    refusal.textContent = '';
    dialog.showModal();
  };
}
