// A bot's mind, drawn over the match. Each kind of mark has a line or a shape of its own.
import { html, svg } from '../draw/dom.js';
import { themed } from '../draw/palette.js';
import { playerRadius } from '../draw/scene.js';

/** @typedef {import('../draw/stage.js').Stage} Stage */
/** @typedef {import('./protocol.js').Mind} Mind */
/** @typedef {[number, number]} Pixel */

const LINES = {
  route: { colour: 'accent', width: 3, dash: [] },
  'item plan': { colour: 'accent', width: 1.5, dash: [6, 5] },
  gaze: { colour: 'ink', width: 1.5, dash: [1, 4] },
  'aware of': { colour: 'up', width: 2, dash: [] },
  'last known': { colour: 'up', width: 2, dash: [2, 4] },
};

/** @param {Stage} stage @param {keyof typeof LINES} kind @param {Path2D} path */
function stroke({ pen }, kind, path) {
  const { colour, width, dash } = LINES[kind];
  pen.setLineDash(dash);
  for (const [name, extra] of /** @type {const} */ ([
    ['halo', 2],
    [colour, 0],
  ])) {
    pen.strokeStyle = themed(name);
    pen.lineWidth = width + extra;
    pen.stroke(path);
  }
  pen.setLineDash([]);
}

/** @param {Pixel[]} points */
function through(points) {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

/** @param {Pixel} centre @param {number} radius */
function ring(centre, radius) {
  const path = new Path2D();
  path.arc(...centre, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {Stage} stage @param {Pixel[]} stops */
function drawStops(stage, stops) {
  const look = { ink: themed('on-accent'), halo: themed('accent'), size: 11 };
  stops.forEach(([x, y], i) => {
    stage.pen.fillStyle = look.halo;
    stage.pen.fill(ring([x, y], 8));
    stage.label(String(i + 1), x, y + 0.5, look);
  });
}

/** Where the items are that it means to take.
 * @param {Mind} mind @param {import('../draw/plan.js').PlanData['spots']} spots */
function stopsOf({ items }, spots) {
  if (!items?.next) return [];
  const later = items.next.underfoot ? [] : (items.chains[0]?.stops.slice(1) ?? []);
  return [
    items.next.origin,
    ...later.flatMap(({ spot }) => spots[spot ?? -1] ?? []).map((s) => s.at),
  ];
}

/** The bot has run on since its mind was read, and the line must not double back.
 * @param {number[][]} points @param {import('../draw/stage.js').Point} body */
function ahead(points, body) {
  const gaps = points.map(([x, y, z]) => Math.hypot(x - body.x, y - body.y, z - body.z));
  return points.slice(Math.min(gaps.indexOf(Math.min(...gaps)) + 1, points.length - 1));
}

/**
 * @param {Stage} stage @param {Mind} mind @param {import('../draw/keyframe.js').Keyframe} now
 * @param {import('../draw/plan.js').PlanData['spots']} spots
 */
export function drawMind(stage, mind, now, spots) {
  const body = now.players[mind.seat];
  if (!body?.alive) return;
  const at = (/** @type {number[]} */ [x, y]) => stage.at({ x, y });
  const here = stage.at(body);
  const radius = playerRadius(stage) + 6;
  const stops = stopsOf(mind, spots).map(at);
  stage.pen.save();
  // The lines start at the bot, and must not hide it.
  const outside = ring(here, radius);
  outside.rect(0, 0, stage.width, stage.height);
  stage.pen.clip(outside, 'evenodd');
  const route = [here, ...ahead(mind.route?.points ?? [], body).map(at)];
  stroke(stage, 'item plan', through([route[route.length - 1], ...stops]));
  stroke(stage, 'route', through(route));
  if (mind.look?.point) stroke(stage, 'gaze', through([here, at(mind.look.point)]));
  if (mind.look?.point) stroke(stage, 'gaze', ring(at(mind.look.point), 3));
  drawStops(stage, stops);
  stage.pen.restore();
  stroke(stage, 'route', ring(here, radius));
  for (const { seat, in_view: inView, origin } of mind.contacts ?? []) {
    const centre = inView ? stage.at(now.players[seat]) : at(origin);
    stroke(stage, inView ? 'aware of' : 'last known', ring(centre, radius));
    if (seat === mind.enemy) stroke(stage, 'aware of', ring(centre, radius + 4));
  }
}

export function mindKey() {
  const entries = Object.entries(LINES).map(([name, { colour, width, dash }]) => {
    const style = `stroke: var(--${colour}); stroke-width: ${width}; stroke-dasharray: ${dash}`;
    const d = colour === 'up' ? 'M7 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0' : 'M1 7h22';
    return html('li', {}, svg('svg', { viewBox: '0 0 24 14' }, svg('path', { d, style })), name);
  });
  return html('ul', { class: 'key thoughts' }, ...entries);
}
