// A bot's mind in words and bars. Nothing here takes the focus, so it can be made anew each time.
import { bar } from '../draw/bars.js';
import { html } from '../draw/dom.js';
import { capital, fixed, percent, plain, sum } from '../draw/format.js';
import { swatch } from '../draw/standings.js';
import { zoneGrid } from '../draw/zones.js';
import { spoken } from './naming.js';

/** @typedef {import('./protocol.js').Mind} Mind */
/** @typedef {import('../draw/keyframe.js').Legend} Legend */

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

/** @param {Mind['route']} route */
function routeText(route) {
  if (!route?.stretches.length) return 'It is following no route.';
  const moves = [...new Set(route.stretches.map(({ move }) => move))];
  const seconds = sum(route.stretches.map((stretch) => stretch.seconds));
  return `Its route takes ${fixed(seconds, 1)} s: ${moves.join(', ')}.`;
}

/** @param {Mind} mind */
function intent({ goal, look, route, off, given }) {
  const overrides = [
    off.length > 0 && `Switched off: ${off.map(spoken).join(', ')}.`,
    given && `It may use only the ${spoken(given)}.`,
  ].filter(Boolean);
  return html(
    'section',
    { class: 'intent' },
    html('b', {}, capital(spoken(goal?.what ?? 'no goal'))),
    look ? html('p', {}, `It looks ${look.why}${look.firing ? ', and fires' : ''}.`) : null,
    html('p', {}, routeText(route)),
    overrides.length > 0 && html('p', { class: 'overrides' }, overrides.join(' ')),
  );
}

/** @param {Mind} mind @param {Legend} legend */
function timesToKill({ weapons, held }, legend) {
  const sums = weapons?.sums ?? [];
  const rows = sums.map(({ name, best, total, damage, reload, hit_rate: hitRate }) => {
    const title =
      `${plain(damage)} damage every ${fixed(reload, 2)} s, ` +
      `of which it expects ${percent(hitRate)} to land`;
    const figure = total === null ? 'never' : `${fixed(total, 1)} s`;
    return html(
      'li',
      { class: best ? 'best' : '', title },
      html('span', {}, spoken(name), best && html('span', { 'aria-label': 'wanted' }, ' ✓')),
      bar((total ?? 0) / FULL_BAR_SECONDS, figure, best ? 'accent' : 'level'),
    );
  });
  const target = legend.players[weapons?.target ?? -1]?.name ?? 'anyone';
  const note = weapons ? `${target}, ${fixed(weapons.distance)} units away` : '';
  const body = rows.length > 0 ? html('ul', {}, ...rows) : nothing('It is weighing no weapons.');
  const chosen = sums.find(({ best }) => best)?.total ?? 0;
  const isHabit = sums.some(({ total }) => total !== null && total < chosen);
  const habit = isHabit && html('small', {}, 'None is enough quicker to be worth a change.');
  const wanted = sums.find(({ best }) => best)?.name;
  const wish = wanted && wanted !== held ? `, and wants the ${spoken(wanted)} (✓)` : '';
  const hand = !!held && html('p', { class: 'held' }, `It holds the ${spoken(held)}${wish}.`);
  return topic('kills', 'Time to kill', note, hand, body, habit);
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
  const { next } = items;
  const choices = items.chains.map(({ stops, rate }, i) => ({
    text: stops.map(({ name }) => spoken(name)).join(' → '),
    worth: fixed(rate, 1),
    isBest: i === 0 && !!next && !next.underfoot,
  }));
  if (next?.underfoot)
    choices.unshift({ text: spoken(next.name), worth: 'underfoot', isBest: true });
  choices.splice(CHAINS_SHOWN);
  choices.push({ text: 'no detour', worth: fixed(items.straight, 1), isBest: !next });
  const rows = choices.map(({ text, worth, isBest }) =>
    html(
      'li',
      { class: isBest ? 'best' : '' },
      html('span', {}, text, isBest && ' ✓'),
      html('small', {}, worth),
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
    sum(zones.map((zone) => zone.seconds));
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
