// Each weapon's share of the kills since the last change, against what it was before.
import { bar } from '../draw/bars.js';
import { html } from '../draw/dom.js';
import { fixed, percent, sum } from '../draw/format.js';
import { spoken } from './naming.js';
import { showRecord } from './panel.js';
import { on } from './state.js';
import { arrange, button, part, setText } from './widgets.js';

/** A stretch with fewer kills, such as one between two nudges of a slider, shows nothing. */
const FEWEST_KILLS = 15;

/** @param {string} name */
function shareRow(name) {
  const element = button('', () => showRecord('weapons', name), { title: 'Show its settings' });
  /** @param {number} share @param {number | null} was @param {number} most */
  const update = (share, was, most) => {
    const mark = bar(share / most, percent(share));
    if (was !== null)
      mark.firstElementChild?.append(
        html('i', { class: 'was', style: `left: ${percent(was / most)}` }),
      );
    element.replaceChildren(html('span', {}, spoken(name)), mark);
    if (was !== null) element.append(html('small', {}, `was ${percent(was)}`));
  };
  return { element, update };
}

export function startShares() {
  // Kills by weapon: in all, at the last change, and in the stretch before it.
  let [total, atChange, before] = /** @type {number[][]} */ ([[], [], []]);
  let seen = { id: -1, revision: -1 };
  /** @type {Map<string, ReturnType<typeof shareRow>>} */
  const rows = new Map();
  const since = () => total.map((kills, i) => kills - (atChange[i] ?? 0));
  on('match', ({ id, revision }) => {
    if (id !== seen.id) [total, atChange, before] = [[], [], []];
    else if (revision !== seen.revision) {
      if (sum(since()) >= FEWEST_KILLS) before = since();
      atChange = total;
    }
    seen = { id, revision };
  });
  on('tally', ({ weapons }) => {
    total = weapons.map(({ kills }) => kills);
    const kills = since();
    const sharesOf = (/** @type {number[]} */ counts) => counts.map((n) => n / (sum(counts) || 1));
    const [now, was] = [sharesOf(kills), sharesOf(before)];
    const most = Math.max(...now, ...was, 0.3);
    const shown = weapons.map(({ name }, i) => {
      if (total[i] === 0) return null;
      const row = rows.get(name) ?? shareRow(name);
      rows.set(name, row);
      row.update(now[i], before.length > 0 ? (was[i] ?? 0) : null, most);
      return row.element;
    });
    arrange(part('#shares'), shown);
    part('#shares-doubt').hidden = before.length === 0;
    const when = atChange.length > 0 ? 'since the edit' : 'so far';
    setText(part('#shares-note'), `${fixed(sum(kills))} ${when}`);
  });
}
