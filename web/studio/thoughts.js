// A bot's mind in words and bars. Nothing here takes the focus, so it can be made anew each time.
import { bar } from '../draw/bars.js';
import { html } from '../draw/dom.js';
import { capital, fixed, percent, plain } from '../draw/format.js';
import { swatch } from '../draw/standings.js';
import { zoneGrid } from '../draw/zones.js';
import { spoken } from './naming.js';

/** @typedef {import('./protocol.js').Mind} Mind */
/** @typedef {import('../draw/still.js').Legend} Legend */

/** Longer kills fill the bar. A fixed scale lets a change of damage be seen to move it. */
const FULL_BAR_SECONDS = 6;
const CHAINS_SHOWN = 3;

/** @param {string} look @param {string} title @param {string} note
 * @param {import('../draw/dom.js').Child[]} body */
function topic(look, title, note, ...body) {
  return html('section', { class: look }, html('h2', {}, title, html('small', {}, note)), ...body);
}

/** @param {string} text */
function nothing(text) {
  return html('p', { class: 'soft' }, text);
}

/** @param {Mind} mind */
function intent({ goal, look }) {
  return html(
    'section',
    { class: 'intent' },
    html('b', {}, capital(spoken(goal?.what ?? 'no goal'))),
    look ? html('p', {}, `It looks ${look.why}${look.firing ? ', and fires' : ''}.`) : null,
  );
}

/** @param {Mind} mind @param {Legend} legend */
function timesToKill({ weapons }, legend) {
  const rows = (weapons?.sums ?? []).map((sum) => {
    const { name, best, total } = sum;
    const title =
      `${plain(sum.damage)} damage every ${fixed(sum.reload, 2)} s, ` +
      `of which it expects ${percent(sum.hit_rate)} to land`;
    const figure = total === null ? 'never' : `${fixed(total, 1)} s`;
    return html(
      'li',
      { class: best ? 'best' : '', title },
      html('span', {}, spoken(name), best && html('span', { 'aria-label': 'chosen' }, ' ✓')),
      bar((total ?? 0) / FULL_BAR_SECONDS, figure, best ? 'accent' : 'level'),
    );
  });
  const target = legend.players[weapons?.target ?? -1]?.name ?? 'anyone';
  const note = weapons ? `${target}, ${fixed(weapons.distance)} units away` : '';
  const body = rows.length > 0 ? html('ul', {}, ...rows) : nothing('It is weighing no weapons.');
  return topic('kills', 'Time to kill', note, body);
}

/** @param {Mind} mind @param {Legend} legend */
function awareness({ contacts = [], enemy, missiles = [] }, legend) {
  const rows = contacts.map(({ seat, in_view: inView, seen, age, friendly }) =>
    html(
      'li',
      {},
      html('span', {}, swatch(legend, seat), legend.players[seat].name),
      (seat === enemy || friendly) &&
        html('span', { class: 'tag' }, friendly ? 'friend' : 'target'),
      html('small', {}, inView ? 'in view' : `${seen ? 'seen' : 'heard'} ${fixed(age, 1)} s ago`),
    ),
  );
  const body = rows.length > 0 ? html('ul', {}, ...rows) : nothing('Nobody.');
  return topic('aware', 'Aware of', missiles.length > 0 ? 'and of missiles in the air' : '', body);
}

/** @param {Mind} mind */
function itemPlan({ items }) {
  if (!items) return topic('plan', 'Item plan', '', nothing('None.'));
  const choices = items.chains
    .slice(0, CHAINS_SHOWN)
    .map(({ stops, rate }, i) => ({
      text: stops.map(({ name }) => spoken(name)).join(' → '),
      rate,
      isBest: i === 0 && !!items.next,
    }));
  choices.push({ text: 'no detour', rate: items.straight, isBest: !items.next });
  const rows = choices.map(({ text, rate, isBest }) =>
    html(
      'li',
      { class: isBest ? 'best' : '' },
      html('span', {}, text, isBest && ' ✓'),
      html('small', {}, fixed(rate, 1)),
    ),
  );
  return topic('plan', 'Item plan', 'points a minute', html('ul', {}, ...rows));
}

/** @param {Mind} mind @param {Legend} legend */
export function thoughtsOf(mind, legend) {
  return [intent(mind), timesToKill(mind, legend), itemPlan(mind), awareness(mind, legend)];
}

/** Its most used weapons come first. @param {Mind} mind @param {'hit' | 'fire'} rate */
export function lessonsOf({ gunnery }, rate) {
  const practice = (/** @type {import('../draw/zones.js').WeaponZones} */ { zones }) =>
    zones.reduce((seconds, zone) => seconds + zone.seconds, 0);
  const meaning =
    rate === 'hit' ? 'damage that it expects to land' : 'aiming that it spends firing';
  return [
    nothing(
      `The percentage of ${meaning}, by distance. Figures in italics are still mostly guesses.`,
    ),
    ...[...gunnery.weapons]
      .sort((a, b) => practice(b) - practice(a))
      .map((weapon) => zoneGrid(weapon, gunnery.distances, rate)),
  ];
}
