// The scoreboard, the commentary and the latest kills.
import { html } from '../draw/dom.js';
import { clock } from '../draw/format.js';
import { deathLine, standings } from '../draw/standings.js';
import { readKeyframe } from '../draw/keyframe.js';
import { inspect } from './mind.js';
import { on, state } from './state.js';
import { part } from './widgets.js';

const LINES_SHOWN = 4;

export function startScore() {
  const deaths = part('#deaths');
  /** @type {ReturnType<typeof standings> | null} */
  let board = null;
  let [matchId, shownLegend] = [-1, ''];
  on('match', ({ id, legend }) => {
    if (id !== matchId) deaths.replaceChildren();
    matchId = id;
    // A new board would drop the focus, and most reloads leave the legend as it was.
    const names = JSON.stringify([legend.players, legend.weapons.map(({ name }) => name)]);
    if (names === shownLegend) return;
    shownLegend = names;
    board = standings(legend, inspect);
    part('#standings').replaceChildren(board.element);
    // While the match is paused, no keyframe will come to fill it in.
    const last = state.still && readKeyframe(state.still);
    if (last?.players.length === legend.players.length) board.update(last, null);
  });
  on('still', (parts) => {
    const keyframe = readKeyframe(parts);
    const legend = state.match?.legend;
    if (keyframe.players.length !== legend?.players.length) return;
    board?.update(keyframe, null);
    for (const death of keyframe.deaths) deaths.prepend(deathLine(death, keyframe.time, legend));
    while (deaths.children.length > LINES_SHOWN) deaths.lastChild?.remove();
  });
  on('remarks', (remarks) => {
    const lines = remarks
      .slice(-LINES_SHOWN)
      .map(({ time, text }) => html('li', {}, html('time', {}, clock(time)), text));
    part('#remarks').replaceChildren(...lines.reverse());
  });
}
