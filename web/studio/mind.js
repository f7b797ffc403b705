// The panel of the bot that is being inspected.
import { html } from '../draw/dom.js';
import { ask, reasonOf } from './api.js';
import { follow, on, state, update } from './state.js';
import { switchboard } from './switches.js';
import { lessonsOf, thoughtsOf } from './thoughts.js';
import { arrange, Chips, offer, part, redraw } from './widgets.js';

/** @typedef {import('./protocol.js').Mind} Mind */

const POLL_MS = 200;
const TABS = { thoughts: 'Thinking', hit: 'Hits', fire: 'Fires', switches: 'Switches' };

const picker = part('#seat', 'select');
const pages = html('div');
const fate = html('p', { class: 'fate' }, 'Dead for the moment.');
const closed = html('p', { class: 'soft' }, 'Minds can be read once you have quit the game.');
let tab = 'thoughts';

/** @param {number | null} seat */
export function inspect(seat) {
  const before = state.seat;
  const hadFocus = !!document.activeElement?.closest('aside');
  update({ seat, mind: null });
  if (!hadFocus || seat === before) return;
  if (seat === null) part('#standings').querySelectorAll('button')[before ?? 0]?.focus();
  else picker.focus();
  if (before === null) part('#mind').scrollIntoView({ block: 'nearest' });
}

function drawFrame() {
  const { seat, isFollowed, match } = state;
  const players = match?.legend.players ?? [];
  const named = (/** @type {string} */ i) => `${players[+i].name} (${players[+i].skill})`;
  offer(picker, Object.keys(players), String(seat), named);
  part('#mind').hidden = seat === null;
  part('#score').hidden = seat !== null;
  part('#mind-tabs').hidden = !!match?.in_game;
  part('#close-up').setAttribute('aria-pressed', String(isFollowed));
  document.body.classList.toggle('inspecting', seat !== null);
}

/** @param {HTMLElement} switches */
function drawBody(switches) {
  const { mind, match } = state;
  if (!mind || !match) {
    arrange(part('#mind-body'), [!!match?.in_game && closed]);
    return;
  }
  const isStale = tab === 'thoughts' && !mind.alive;
  redraw(
    pages,
    ...(tab === 'hit' || tab === 'fire' ? lessonsOf(mind, tab) : thoughtsOf(mind, match.legend)),
  );
  pages.classList.toggle('stale', isStale);
  arrange(part('#mind-body'), [isStale && fate, tab === 'switches' ? switches : pages]);
}

/** @param {import('./switches.js').Switchboard} board */
async function refresh(board) {
  const { seat, match } = state;
  const askedAt = performance.now();
  if (seat === null || match?.in_game || document.hidden || state.link !== 'open') return;
  try {
    /** @type {Mind} */
    const mind = await ask(`mind?seat=${seat}`);
    if (seat !== state.seat || match?.id !== state.match?.id) return;
    board.update(mind, askedAt);
    // A dead bot's last thoughts stay on show, so that the panel does not flash.
    update({ mind: { ...state.mind, ...mind } });
  } catch (error) {
    // The seat or the server has gone, and an event is about to say so.
    reasonOf(error);
  }
}

export function startMind() {
  const board = switchboard(state.about.switches);
  const tabs = new Chips('Part of the mind', 'tabs', (chosen) => {
    tab = chosen;
    drawBody(board.element);
  });
  tabs.show(
    Object.entries(TABS).map(([value, text]) => ({ value, text })),
    tab,
  );
  part('#mind-tabs').append(tabs.element);
  picker.addEventListener('change', () => inspect(Number(picker.value)));
  part('#mind-close').addEventListener('click', () => inspect(null));
  part('#close-up').addEventListener('click', () => update({ isFollowed: !state.isFollowed }));
  let matchId = -1;
  on('match', ({ id, legend }) => {
    const { seat } = state;
    if (id !== matchId && seat !== null) inspect(seat < legend.players.length ? seat : null);
    matchId = id;
  });
  follow(drawFrame);
  follow(() => drawBody(board.element));
  /** @type {() => Promise<void>} */
  const poll = () => refresh(board).finally(() => setTimeout(poll, POLL_MS));
  poll();
}
