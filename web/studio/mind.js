// The panel of the bot that is being inspected.
import { html } from '../draw/dom.js';
import { ask, reasonOf } from './api.js';
import { latest, on } from './stream.js';
import { switchboard } from './switches.js';
import { lessonsOf, thoughtsOf } from './thoughts.js';
import { arrange, Chips, offer, part } from './widgets.js';

/** @typedef {import('./protocol.js').Mind} Mind */

const POLL_MS = 200;
const TABS = { thoughts: 'Thinking', hit: 'Hits', fire: 'Fires', switches: 'Switches' };

export const inspected = {
  /** @type {number | null} */
  seat: null,
  /** @type {Mind | null} */
  mind: null,
  isFollowed: false,
};

const picker = part('#seat', 'select');
const pages = html('div');
const fate = html('p', { class: 'fate' }, 'Dead for the moment.');
let tab = 'thoughts';
/** Stays on show while the bot is dead, so that the panel does not flash. @type {Mind | null} */
let lastAlive = null;

/** @param {number | null} seat */
export function inspect(seat) {
  const before = inspected.seat;
  const hadFocus = !!document.activeElement?.closest('aside');
  Object.assign(inspected, { seat, mind: null });
  lastAlive = null;
  pages.replaceChildren();
  part('#mind').hidden = seat === null;
  part('#score').hidden = seat !== null;
  document.body.classList.toggle('inspecting', seat !== null);
  picker.value = String(seat);
  if (!hadFocus) return;
  if (seat !== null) picker.focus();
  else part('#standings').querySelectorAll('button')[before ?? 0]?.focus();
}

/** @param {HTMLElement} switches */
function render(switches) {
  const { mind } = inspected;
  const legend = latest.match?.legend;
  if (!mind || !legend) return;
  const isStale = tab === 'thoughts' && !mind.alive;
  const sections =
    tab === 'hit' || tab === 'fire'
      ? lessonsOf(mind, tab)
      : lastAlive
        ? thoughtsOf(lastAlive, legend)
        : [];
  // Left alone while they are the same, so that a paused mind can be read aloud or copied.
  if (
    sections.length !== pages.children.length ||
    sections.some((one, i) => !one.isEqualNode(pages.children[i]))
  )
    pages.replaceChildren(...sections);
  pages.classList.toggle('stale', isStale);
  arrange(part('#mind-body'), [isStale && fate, tab === 'switches' ? switches : pages]);
}

/** @param {import('./switches.js').Switchboard} board */
async function refresh(board) {
  const { seat } = inspected;
  const [askedAt, matchId] = [performance.now(), latest.match?.id];
  if (seat === null || document.hidden || document.body.classList.contains('gone')) return;
  try {
    /** @type {Mind} */
    const mind = await ask(`mind?seat=${seat}`);
    if (seat !== inspected.seat || matchId !== latest.match?.id) return;
    inspected.mind = mind;
    if (mind.alive) lastAlive = mind;
    board.update(mind, askedAt);
    render(board.element);
  } catch (error) {
    // The seat or the server has gone, and an event is about to say so.
    reasonOf(error);
  }
}

/** @param {import('./protocol.js').About} about */
export function startMind({ switches }) {
  const board = switchboard(switches, () => inspected.seat);
  const tabs = new Chips('Part of the mind', 'tabs', (chosen) => {
    tab = chosen;
    render(board.element);
  });
  tabs.show(
    Object.entries(TABS).map(([value, text]) => ({ value, text })),
    tab,
  );
  part('#mind-tabs').append(tabs.element);
  picker.addEventListener('change', () => inspect(Number(picker.value)));
  part('#mind-close').addEventListener('click', () => inspect(null));
  part('#close-up').addEventListener('click', () => {
    inspected.isFollowed = !inspected.isFollowed;
    part('#close-up').setAttribute('aria-pressed', String(inspected.isFollowed));
  });
  let matchId = -1;
  on('match', ({ id, legend: { players } }) => {
    const { seat } = inspected;
    const named = (/** @type {string} */ i) => `${players[+i].name} (${players[+i].skill})`;
    offer(picker, Object.keys(players), String(seat), named);
    if (id !== matchId && seat !== null) inspect(seat < players.length ? seat : null);
    matchId = id;
  });
  /** @type {() => Promise<void>} */
  const poll = () => refresh(board).finally(() => setTimeout(poll, POLL_MS));
  poll();
}
