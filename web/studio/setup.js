// The map, the mode and who plays.
import { html } from '../draw/dom.js';
import { counted } from '../draw/format.js';
import { ask, Refusal } from './api.js';
import { catalogue } from './catalogue.js';
import { titled } from './naming.js';
import { command } from './notices.js';
import { latest, on } from './stream.js';
import { formDialog, offer, part } from './widgets.js';

/** The preset of each seat. */
export function playing() {
  return latest.match?.legend.players.map(({ skill }) => skill) ?? [];
}

/** It takes the last seat, so that a duel stays one and teams stay even. @param {string} preset */
export function bringOn(preset) {
  command('match', { bots: [...playing().slice(0, -1), preset].join() });
}

function startRoster() {
  const rows = part('#roster-rows');
  const [minutes, seed] = [part('#minutes', 'input'), part('#seed', 'input')];
  const open = formDialog('#roster', async () => {
    const bots = [...rows.querySelectorAll('input')]
      .filter((input) => input.valueAsNumber > 0)
      .map((input) => `${input.name}:${input.valueAsNumber}`);
    if (bots.length === 0) throw new Refusal('Add at least one bot.');
    await ask('match', { bots: bots.join(), minutes: minutes.value, seed: seed.value });
  });
  part('#roster-open').addEventListener('click', () => {
    const labels = [
      ...new Set([
        ...catalogue.enabled('characters'),
        ...catalogue.enabled('skills'),
        ...playing(),
      ]),
    ].map((name) => {
      const value = playing().filter((skill) => skill === name).length;
      return html(
        'label',
        {},
        titled(name),
        html('input', { type: 'number', name, min: 0, value }),
      );
    });
    rows.replaceChildren(...labels);
    minutes.value = String(latest.play?.minutes ?? '');
    seed.value = String(latest.play?.seed ?? '');
    open();
  });
}

/** @param {import('./protocol.js').About} about */
export function startSetup({ maps, modes, mode_titles }) {
  const [map, mode] = [part('#map', 'select'), part('#mode', 'select')];
  const show = () => {
    if (!latest.play) return;
    offer(map, [...new Set([...maps, latest.play.map])], latest.play.map);
    offer(mode, modes, latest.play.mode, (name) => mode_titles[name]);
  };
  const choose = async (/** @type {object} */ choice) => (await command('match', choice)) || show();
  map.addEventListener('change', () => choose({ map: map.value }));
  mode.addEventListener('change', () => choose({ mode: mode.value }));
  part('#restart').addEventListener('click', () => choose({}));
  on('play', show);
  on('match', ({ legend }) => {
    part('#roster-open').textContent = `${counted(legend.players.length, 'bot')}…`;
  });
  startRoster();
}
