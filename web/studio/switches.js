// The ai_debug switches of one bot, and the weapon that it is given.
import { html } from '../draw/dom.js';
import { command } from './api.js';
import { spoken, titled } from './naming.js';
import { state } from './state.js';
import { button, offer } from './widgets.js';

/** @typedef {ReturnType<typeof switchboard>} Switchboard */

/** @param {import('./protocol.js').About['switches']} switches */
export function switchboard(switches) {
  let changedAt = -Infinity;
  const order = async (/** @type {string} */ words) => {
    changedAt = Infinity;
    await command('debug', { command: `${state.seat} ${words}` });
    changedAt = performance.now();
  };
  const given = html('select');
  given.addEventListener('change', () => order(given.value ? `give ${given.value}` : 'take'));
  const boxes = switches.map(({ name }) => {
    const box = html('input', { type: 'checkbox', role: 'switch' });
    box.addEventListener('change', () => order(`${box.checked ? 'on' : 'off'} ${name}`));
    return box;
  });
  const rows = switches.map(({ name, when_off: whenOff }, i) =>
    html(
      'label',
      {},
      html('span', {}, titled(name), html('small', {}, `Off: ${whenOff}`)),
      boxes[i],
    ),
  );
  const element = html(
    'div',
    { class: 'switchboard' },
    html('label', {}, 'Use only', given),
    ...rows,
    button('Back to normal', () => order('reset')),
  );
  /** @param {import('./protocol.js').Mind} mind @param {number} askedAt */
  const update = (mind, askedAt) => {
    // An answer from before the order would flick the switch back.
    if (askedAt < changedAt) return;
    offer(
      given,
      ['', ...state.catalogue.enabled('weapons')],
      mind.given ?? '',
      (name) => spoken(name) || 'any weapon',
    );
    switches.forEach(({ name }, i) => (boxes[i].checked = !mind.off.includes(name)));
  };
  return { element, update };
}
