// The live match on its floor plan.
import { clock } from '../draw/format.js';
import { planKey, spotName } from '../draw/items.js';
import { FloorPlan } from '../draw/plan.js';
import { drawScene, seatAt } from '../draw/scene.js';
import { Stage } from '../draw/stage.js';
import { readKeyframe } from '../draw/keyframe.js';
import { inspect } from './mind.js';
import { drawMind, mindKey } from './overlay.js';
import { showRecord } from './panel.js';
import { Playback } from './playback.js';
import { follow, on, state } from './state.js';
import { part, setText } from './widgets.js';

const CAPTION_MS = 6000;
const ITEM_REACH = 10;

const screen = part('#screen');
const playback = new Playback();
const stage = new Stage({ left: 0, top: 0, cell: 1, columns: 1, rows: 1 }, 'The match from above');
/** @type {FloorPlan | null} */
let plan = null;
/** @type {import('../draw/keyframe.js').Keyframe | null} */
let shown = null;
/** All that the last picture was made from. @type {unknown[]} */
let drawnFrom = [];

/** @param {number} time */
function captionAt(time) {
  if (state.match?.over) return 'The match is over.';
  const remark = state.remarks?.filter((one) => one.time <= time).pop();
  return remark && time - remark.time < CAPTION_MS * Math.max(playback.speed / 2, 1)
    ? remark.text
    : '';
}

function pictureSources() {
  return [state.plan, state.match, state.seat, state.mind, state.isFollowed];
}

/** @param {number} ms Since the last frame. */
function draw(ms) {
  const { match } = state;
  const moment = playback.advance(ms);
  // A first frame can come before the first measuring of the screen.
  if (!stage.width || !stage.height) return;
  if (!plan || !match || moment?.now.players.length !== match.legend.players.length) return;
  // The game may have moved to a map that is still being surveyed.
  stage.canvas.hidden = !!match.in_game && plan.data.map.toLowerCase() !== match.map.toLowerCase();
  const { seat, mind, isFollowed } = state;
  const sources = [moment.now.time, playback.keyframes[0], ...pictureSources()];
  if (sources.every((source, i) => source === drawnFrom[i])) return;
  drawnFrom = sources;
  shown = moment.now;
  plan.data.spots = match.spots;
  const followed = isFollowed ? seat : null;
  const annotate = () => mind?.alive && drawMind(stage, mind, moment.now, match.spots);
  drawScene(stage, { plan, legend: match.legend, followed, annotate, ...moment });
  setText(part('#caption'), captionAt(shown.time));
  setText(part('#clock'), `${clock(shown.time)} / ${clock(match.duration)}`);
}

let isAwake = false;

/** Draws frames until the picture has caught up, so that a paused match costs nothing. */
function wake() {
  if (isAwake) return;
  isAwake = true;
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    isAwake = false;
    draw(Math.max(now - last, 0));
    last = now;
    isAwake = !playback.hasCaughtUp();
    if (isAwake) requestAnimationFrame(frame);
  });
}

/** The bot under the pointer, or else the item. @param {MouseEvent} event */
function pointedAt({ offsetX, offsetY }) {
  const seat = shown && seatAt(stage, shown, offsetX, offsetY);
  const item = state.match?.spots.find((spot) => {
    if (!spot) return false;
    const [x, y] = stage.at({ x: spot.at[0], y: spot.at[1] });
    return Math.hypot(x - offsetX, y - offsetY) < ITEM_REACH;
  });
  return { seat, item: seat === null ? item : null };
}

/** @param {string} weapon */
function isStandIn(weapon) {
  return state.catalogue.value(`weapons.${weapon}.replaces`) !== 'none';
}

function watchPointer() {
  // On the press, because a bot has run on by the time of the click.
  stage.canvas.addEventListener('pointerdown', (event) => {
    const { seat, item } = pointedAt(event);
    if (event.button !== 0) return;
    if (seat !== null) inspect(seat);
    else if (item?.weapon && isStandIn(item.weapon)) showRecord('weapons', item.weapon);
    else if (item) showRecord('items', item.name);
  });
  stage.canvas.addEventListener('pointermove', (event) => {
    const { seat, item } = pointedAt(event);
    stage.canvas.style.cursor = seat !== null || item ? 'pointer' : '';
    stage.canvas.title = item ? `${spotName(item)}, at height ${item.at[2]}` : '';
  });
}

export function startScreen() {
  let matchId = -1;
  screen.prepend(stage.canvas);
  watchPointer();
  on('plan', (data) => {
    plan = new FloorPlan(data);
    stage.grid = plan.grid;
    stage.canvas.setAttribute('aria-label', `The match on ${data.map}, from above`);
  });
  on('match', ({ id }) => {
    if (id === matchId) return;
    matchId = id;
    // A first keyframe is not sent again for a match that begins as the last one stood.
    const keyframes = playback.keyframes.slice(-1).filter(({ time }) => time === 0);
    Object.assign(playback, { keyframes, time: 0 });
  });
  follow(() => {
    if (!state.plan || !state.match || !plan) return;
    plan.data.spots = state.match.spots;
    part('#key').replaceChildren(planKey(plan), mindKey());
  });
  follow(() => {
    const { paused = false, speed = 1 } = (!state.match?.in_game && state.play) || {};
    Object.assign(playback, { paused, speed });
  });
  on('still', (parts) => playback.push(readKeyframe(parts)));
  const redraw = () => {
    stage.resize(screen.clientWidth, screen.clientHeight, screen.clientHeight);
    drawnFrom = [];
    draw(0);
  };
  new ResizeObserver(redraw).observe(screen);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
  follow(() => {
    if (state.still && pictureSources()) wake();
  });
}
