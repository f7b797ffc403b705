// Undo and redo, which the server keeps.
import { shortName } from './naming.js';
import { command } from './notices.js';
import { latest, on } from './stream.js';
import { part } from './widgets.js';

/** @param {'undo' | 'redo'} way */
export function travel(way) {
  if (latest.history?.[way]) command(way);
}

export function startHistory() {
  for (const way of /** @type {const} */ (['undo', 'redo'])) {
    const button = part(`#${way}`);
    button.addEventListener('click', () => travel(way));
    on('history', ({ [way]: name }) => {
      // Not `disabled`, which would drop the focus at the last step.
      button.setAttribute('aria-disabled', String(!name));
      button.title = name
        ? `${button.textContent} the change to ${shortName(name)}`
        : `Nothing to ${way}`;
    });
  }
}
