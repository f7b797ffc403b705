// Building elements. Strings only ever become text nodes, so no name from a pack can be markup.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    // The studio's Content-Security-Policy refuses a style that is set as an attribute.
    if (name === 'style') element.style.cssText = String(value);
    else element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Calls `paint` once the element has a width, and whenever that or the colour scheme changes.
 * @param {Element} element
 * @param {(width: number) => void} paint
 */
export function keepPainted(element, paint) {
  let width = 0;
  const repaint = () => {
    if (width > 0 && element.isConnected) paint(width);
  };
  new ResizeObserver(() => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    // Painting changes heights, which an observer may not do while it is being told of them.
    requestAnimationFrame(repaint);
  }).observe(element);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint);
}

/**
 * A row of buttons of which one is pressed. It tells `choose` of the first choice at once.
 * @param {string} label
 * @param {string[]} names
 * @param {(index: number) => void} choose
 */
export function chooser(label, names, choose, first = 0) {
  const buttons = names.map((name) => html('button', { type: 'button' }, name));
  const press = (/** @type {number} */ chosen) => {
    buttons.forEach((button, i) => button.setAttribute('aria-pressed', String(i === chosen)));
    choose(chosen);
  };
  buttons.forEach((button, i) => button.addEventListener('click', () => press(i)));
  press(first);
  return html('div', { class: 'chooser', role: 'group', 'aria-label': label }, ...buttons);
}

/**
 * The first cell of each row is its heading. A narrow screen scrolls it sideways.
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = html('tr', {}, ...headings.map((text) => html('th', { scope: 'col' }, text)));
  const body = rows.map(([name, ...cells]) =>
    html('tr', {}, html('th', { scope: 'row' }, name), ...cells.map((c) => html('td', {}, c))),
  );
  return html(
    'div',
    { class: 'scroller', tabindex: 0 },
    html('table', {}, html('thead', {}, head), html('tbody', {}, ...body)),
  );
}
