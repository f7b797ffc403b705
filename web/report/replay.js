// The replay of a match: the plan, the scoreboard, the kills and the commentary, all at one moment.
import { html, keepPainted } from '../draw/dom.js';
import { clock } from '../draw/format.js';
import { planKey } from '../draw/items.js';
import { drawScene, seatAt } from '../draw/scene.js';
import { Stage } from '../draw/stage.js';
import { deathLine, standings } from '../draw/standings.js';
import { latestAt } from '../draw/keyframe.js';
import { section } from './page.js';
import { Recording } from './recording.js';
import { Transport } from './transport.js';

/** @typedef {import('./recording.js').ReplayData} ReplayData */

const CAPTION_MS = 6000;
const KILLS_SHOWN = 4;

/** @param {Recording} recording @param {ReplayData['legend']} legend */
function killFeed({ deaths }, legend) {
  const element = html('ol', { class: 'feed', 'aria-label': 'Latest deaths' });
  let shown = -1;
  const update = (/** @type {number} */ time) => {
    const latest = latestAt(deaths, time);
    if (latest === shown) return;
    shown = latest;
    const rows = deaths
      .slice(Math.max(latest + 1 - KILLS_SHOWN, 0), latest + 1)
      .map((death) => deathLine(death, death.time, legend));
    element.replaceChildren(...rows.reverse());
  };
  return { element, update };
}

/** @param {ReplayData['remarks']} remarks @param {(time: number) => void} seek */
function commentary(remarks, seek) {
  const buttons = remarks.map(({ time, text }) => {
    const button = html(
      'button',
      { type: 'button' },
      html('time', {}, clock(time)),
      html('span', {}, text),
    );
    button.addEventListener('click', () => seek(time));
    return button;
  });
  const element = html(
    'div',
    { class: 'remarks', role: 'group', 'aria-label': 'Commentary' },
    ...buttons,
  );
  const caption = html('p', { class: 'caption', 'aria-live': 'polite' });
  let shown = -1;
  const update = (/** @type {number} */ time) => {
    const latest = latestAt(remarks, time);
    const text =
      latest >= 0 && time - remarks[latest].time < CAPTION_MS ? remarks[latest].text : '';
    if (caption.textContent !== text) caption.textContent = text;
    if (latest === shown) return;
    buttons[shown]?.removeAttribute('aria-current');
    buttons[latest]?.setAttribute('aria-current', 'true');
    element.scrollTop = (buttons[latest]?.offsetTop ?? 0) - element.clientHeight / 3;
    shown = latest;
  };
  return { element, caption, update };
}

/**
 * @param {ReplayData} data
 * @param {import('../draw/plan.js').FloorPlan} plan
 * @param {number} matchMs
 */
export function replaySection(data, plan, matchMs) {
  const { legend, remarks } = data;
  const recording = new Recording(data);
  const stage = new Stage(plan.grid, `The match on ${plan.data.map}, from above`);
  /** @type {number | null} */
  let followed = null;
  const follow = (/** @type {number | null} */ seat) => {
    followed = seat === followed ? null : seat;
    transport.seek(transport.time);
  };
  const board = standings(legend, follow);
  const feed = killFeed(recording, legend);
  const voice = commentary(remarks, (time) => transport.seek(time));
  const transport = new Transport(
    recording.end,
    remarks.map(({ time }) => time),
    (time) => {
      const moment = recording.at(time);
      drawScene(stage, { plan, legend, followed, ...moment });
      board.update(moment.now, followed);
      feed.update(time);
      voice.update(time);
    },
  );

  const screen = html('div', { class: 'screen', tabindex: 0 }, stage.canvas, voice.caption);
  keepPainted(screen, (width) => {
    stage.resize(width, Math.min(width, 520), Math.max(innerHeight - 170, 320));
    transport.seek(transport.time);
  });
  stage.canvas.addEventListener('click', ({ offsetX, offsetY }) =>
    follow(seatAt(stage, recording.at(transport.time).now, offsetX, offsetY)),
  );

  const cut =
    recording.end < matchMs
      ? `To keep the page small enough to mail, the replay stops at ${clock(recording.end)} of ` +
        `${clock(matchMs)}. All other figures cover the whole match.`
      : '';
  const element = section(
    'Replay',
    cut,
    html(
      'div',
      { class: 'replay' },
      html('div', {}, screen, transport.element, planKey(plan)),
      html(
        'aside',
        {},
        board.element,
        html('h3', {}, 'Kills'),
        feed.element,
        remarks.length > 0 && html('h3', {}, 'Commentary'),
        voice.element,
      ),
    ),
    html(
      'p',
      { class: 'hint' },
      'Choose a player to follow. A hollow one is under the floor shown, and a ringed one has a ' +
        'powerup. ',
      html(
        'span',
        { class: 'keys' },
        ...[
          ['Space', 'play'],
          ['← →', '5 s'],
          [', .', 'step'],
          ['− +', 'speed'],
          ['Esc', 'whole map'],
        ].flatMap(([key, does]) => [html('kbd', {}, key), ` ${does} `]),
      ),
    ),
  );
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') follow(null);
    else transport.press(event);
  });
  return element;
}
