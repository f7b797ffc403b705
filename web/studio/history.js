// Undo and redo, which the server keeps.
import { command, tab } from './api.js';
import { shortName } from './naming.js';
import { follow, state } from './state.js';
import { part } from './widgets.js';

/** @param {'undo' | 'redo'} way */
export function travel(way) {
  if (state.history?.[way]) command(way, { tab });
}

export function startHistory() {
  for (const way of /** @type {const} */ (['undo', 'redo'])) {
    const button = part(`#${way}`);
    button.addEventListener('click', () => travel(way));
    follow(() => {
      const name = state.history?.[way];
      // Not `disabled`, which would drop the focus at the last step.
      button.setAttribute('aria-disabled', String(!name));
      button.title = name
        ? `${button.textContent} the change to ${shortName(name)}`
        : `Nothing to ${way}`;
    });
  }
}
