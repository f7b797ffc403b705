// Keys that work anywhere on the page, and their list in the help.
import { html } from '../draw/dom.js';
import { travel } from './history.js';
import { inspect } from './mind.js';
import { shiftSpeed, step, togglePause } from './pace.js';
import { focusSearch } from './panel.js';
import { part } from './widgets.js';

const showHelp = () => part('#help', 'dialog').showModal();

/** The help shows the first key of each. @type {[string[], string, () => void][]} */
const SHORTCUTS = [
  [['/'], 'Search; Enter then goes to the first setting found', focusSearch],
  [['Ctrl+Z'], 'Undo', () => travel('undo')],
  [['Ctrl+Shift+Z', 'Ctrl+Y'], 'Redo', () => travel('redo')],
  [['Space'], 'Pause or resume', togglePause],
  [['.'], 'Step', step],
  [['-'], 'Slower', () => shiftSpeed(-1)],
  [['+', '='], 'Faster', () => shiftSpeed(1)],
  [['Escape'], 'Discard what you typed, or close a bot’s mind', () => inspect(null)],
  [['?'], 'This help', showHelp],
];

/** @param {KeyboardEvent} event */
function chordOf({ key, ctrlKey, metaKey, shiftKey }) {
  if (ctrlKey || metaKey) return `Ctrl+${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
  return key === ' ' ? 'Space' : key;
}

/** Buttons that have the focus only because they were clicked, since Tab was last pressed.
 * @type {WeakSet<Element>} */
let clicked = new WeakSet();

/** Whether the element with the focus has its own use for the key.
 * @param {Element} target @param {string} chord */
function isClaimed(target, chord) {
  if (document.querySelector('dialog[open]') || target.matches('[type=search]')) return true;
  if (target.matches('[type=text], textarea'))
    return !chord.startsWith('Ctrl') || !!target.closest('.held');
  const takesSpace = target.matches('button, summary, select, input:not([type=range])');
  return chord === 'Space' && takesSpace && !clicked.has(target);
}

export function startShortcuts() {
  part('#shortcuts').append(
    ...SHORTCUTS.flatMap(([[key], does]) => [
      html('dt', {}, html('kbd', {}, key)),
      html('dd', {}, does),
    ]),
  );
  part('#help-open').addEventListener('click', showHelp);
  document.addEventListener('pointerdown', ({ target }) => {
    const pressed = /** @type {Element} */ (target).closest('button, summary, [type=radio]');
    if (pressed) clicked.add(pressed);
  });
  document.addEventListener('keydown', (event) => {
    const [chord, target] = [chordOf(event), /** @type {HTMLElement} */ (event.target)];
    if (chord === 'Tab') clicked = new WeakSet();
    const act = SHORTCUTS.find(([keys]) => keys.includes(chord))?.[2];
    if (!act || event.altKey || isClaimed(target, chord)) return;
    // Or it would be pressed as the key comes up.
    if (chord === 'Space' && clicked.has(target)) target.blur();
    event.preventDefault();
    act();
  });
}
