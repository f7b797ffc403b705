// One moment of a match on the floor plan: players, where they look, shots, missiles and flags.
import { drawItems } from './items.js';
import { drawObjectives, drawPortals } from './objectives.js';
import { seriesName, themed } from './palette.js';
import { HEADROOM } from './plan.js';
import { blendKeyframes, isLeap, latestAt } from './keyframe.js';

/** @typedef {import('./keyframe.js').Keyframe} Keyframe */
/** @typedef {import('./keyframe.js').Legend} Legend */
/**
 * @typedef {object} Scene
 * @property {import('./plan.js').FloorPlan} plan
 * @property {Legend} legend
 * @property {Keyframe} now
 * @property {Keyframe[]} recent Those of the last AFTERGLOW_MS, oldest first.
 * @property {number | null} followed A seat, to be shown close up with nothing overhead.
 * @property {() => void} [annotate] Draws over the players, and under their names.
 */
/** @typedef {import('./stage.js').Stage} Stage */
/** @typedef {Scene & {stage: Stage, colours: string[], radius: number}} Shot */

/** How long anything stays in sight after it has happened. */
export const AFTERGLOW_MS = 1500;
const FLAG_HEIGHT = 22;

/** The part of a scene that moves. @param {Keyframe[]} keyframes @param {number} time */
export function momentAt(keyframes, time) {
  const index = latestAt(keyframes, time);
  return {
    now: blendKeyframes(keyframes[index], keyframes[index + 1] ?? keyframes[index], time),
    recent: keyframes.slice(latestAt(keyframes, time - AFTERGLOW_MS) + 1, index + 1),
  };
}

/** The name of a seat's custom property. @param {Legend} legend @param {number} seat */
export function seatColour(legend, seat) {
  return legend.players[seat].team ?? seriesName(seat);
}

/** Of a player's mark, in pixels. @param {Stage} stage */
export function playerRadius(stage) {
  return Math.max(18 * stage.scale, 5.5);
}

/** @param {Shot} shot */
function drawTrails({ stage, now, recent, colours }) {
  const { pen } = stage;
  pen.lineWidth = 2;
  now.players.forEach((player, seat) => {
    pen.strokeStyle = colours[seat];
    let head = player;
    for (let i = recent.length - 1; i >= 0 && head.alive; i--) {
      const tail = recent[i].players[seat];
      if (!tail.alive || isLeap(head, tail)) break;
      pen.globalAlpha = 0.5 * Math.max(1 - (now.time - recent[i].time) / AFTERGLOW_MS, 0);
      pen.beginPath();
      pen.moveTo(...stage.at(head));
      pen.lineTo(...stage.at(tail));
      pen.stroke();
      head = tail;
    }
  });
}

/** @param {Shot} shot @param {Keyframe} keyframe */
function drawEvents({ stage, now, legend, colours, radius }, keyframe) {
  const { pen } = stage;
  const left = (/** @type {number} */ ms) => Math.max(1 - (now.time - keyframe.time) / ms, 0);
  pen.globalAlpha = 0.9 * left(300);
  pen.lineWidth = 1.2;
  for (const tracer of keyframe.tracers) {
    if (tracer.actor < 0) continue;
    pen.strokeStyle = colours[tracer.actor];
    pen.beginPath();
    pen.moveTo(...stage.at(keyframe.players[tracer.actor]));
    pen.lineTo(...stage.at(tracer));
    pen.stroke();
  }
  pen.globalAlpha = 0.55 * left(500);
  for (const burst of keyframe.bursts) {
    const reach = (legend.weapons[burst.weapon]?.blast ?? 0) * stage.scale * (1 - 0.4 * left(500));
    pen.fillStyle = themed('blast');
    pen.beginPath();
    pen.arc(...stage.at(burst), Math.max(reach, 3), 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalAlpha = Math.min(2 * left(AFTERGLOW_MS), 1);
  pen.lineWidth = 3;
  for (const death of keyframe.deaths) {
    const [x, y] = stage.at(death);
    pen.strokeStyle = colours[death.victim];
    pen.beginPath();
    for (const side of [-radius, radius]) {
      pen.moveTo(x - side, y - radius);
      pen.lineTo(x + side, y + radius);
    }
    pen.stroke();
  }
}

/** @param {Shot} shot */
function drawMissiles({ stage, now, colours }) {
  const { pen } = stage;
  pen.strokeStyle = themed('ink');
  pen.lineWidth = 1;
  for (const missile of now.missiles) {
    pen.fillStyle = colours[missile.owner] ?? themed('blast');
    pen.beginPath();
    pen.arc(...stage.at(missile), 2.5, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
  pen.strokeStyle = themed('soft');
  for (const drop of now.drops) {
    const [x, y] = stage.at(drop);
    pen.strokeRect(x - 2, y - 2, 4, 4);
  }
}

/** The blue team is square. One who is under the floor shown is hollow.
 * @param {Shot} shot @param {number} seat @param {boolean} hidden */
function drawPlayer({ stage, now, legend, colours, radius }, seat, hidden) {
  const { pen } = stage;
  const player = now.players[seat];
  const [x, y] = stage.at(player);
  const facing = (-player.yaw * Math.PI) / 180;
  const gaze = pen.createRadialGradient(x, y, radius, x, y, 6 * radius);
  gaze.addColorStop(0, `${colours[seat]}b0`);
  gaze.addColorStop(1, `${colours[seat]}00`);
  pen.fillStyle = gaze;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.arc(x, y, 6 * radius, facing - 0.4, facing + 0.4);
  pen.fill();

  pen.beginPath();
  if (legend.players[seat].team === 'blue')
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = hidden ? themed('halo') : colours[seat];
  pen.strokeStyle = hidden ? colours[seat] : themed('ink');
  pen.lineWidth = hidden ? 2.5 : 1.25;
  pen.fill();
  pen.stroke();
  if (!player.powered) return;
  pen.beginPath();
  pen.arc(x, y, radius + 4, 0, 2 * Math.PI);
  pen.stroke();
}

/** @param {Shot} shot */
function drawFlags({ stage, now }) {
  const { pen } = stage;
  now.flags.forEach((flag, index) => {
    const [x, y] = stage.at(now.players[flag.carrier] ?? flag);
    const cloth = index === 0 ? 'l15 5l-15 5' : 'h14v10h-14';
    const shape = new Path2D(`M${x} ${y}v${-FLAG_HEIGHT}${cloth}`);
    pen.fillStyle = themed(index === 0 ? 'red' : 'blue');
    pen.strokeStyle = themed('ink');
    pen.lineWidth = 1.5;
    pen.fill(shape);
    pen.stroke(shape);
  });
}

/** Over each player, or else under; in a crowd, some go without.
 * @param {Shot} shot @param {number[]} seats */
function drawNames({ stage, now, legend, radius }, seats) {
  const look = { ink: themed('ink'), halo: themed('halo'), size: stage.width < 500 ? 10 : 12 };
  /** @type {number[][]} */
  const taken = [];
  for (const seat of seats) {
    const [x, y] = stage.at(now.players[seat]);
    const hasFlag = now.flags.some(({ carrier }) => carrier === seat);
    const free = [y - (hasFlag ? FLAG_HEIGHT : radius) - 9, y + radius + 10].find((height) =>
      taken.every(([a, b]) => Math.abs(a - x) > 4 * look.size || Math.abs(b - height) > look.size),
    );
    if (free === undefined) continue;
    taken.push([x, free]);
    stage.label(legend.players[seat].name, x, free, look);
  }
}

/** @param {Stage} stage @param {Scene} scene */
export function drawScene(stage, scene) {
  const { plan, legend, now, followed } = scene;
  const focus = followed === null ? null : now.players[followed];
  // In steps, because each ceiling is a picture to be made.
  const ceiling = focus ? Math.ceil(focus.z / HEADROOM) * HEADROOM : Infinity;
  stage.begin(focus);
  plan.draw(stage, ceiling);
  plan.drawWays(stage);
  drawItems(stage, plan.data.spots, { isStocked: now.isStocked });

  const colours = legend.players.map((_, seat) => themed(seatColour(legend, seat)));
  const shot = { ...scene, stage, colours, radius: playerRadius(stage) };
  drawTrails(shot);
  for (const keyframe of scene.recent) drawEvents(shot, keyframe);
  stage.pen.globalAlpha = 1;
  drawMissiles(shot);
  const seats = now.players.flatMap((player, seat) => (player.alive ? [seat] : []));
  seats.sort((a, b) => now.players[a].z - now.players[b].z);
  for (const seat of seats) drawPlayer(shot, seat, plan.covers(now.players[seat], ceiling));
  scene.annotate?.();
  drawFlags(shot);
  drawObjectives(stage, now);
  drawPortals(stage, now);
  drawNames(shot, seats);
}

/**
 * The seat of the living player who is drawn nearest to a point of the canvas, if any is near.
 * @param {Stage} stage @param {Keyframe} keyframe
 * @param {number} x @param {number} y
 */
export function seatAt(stage, keyframe, x, y) {
  const fingertip = 24;
  const gaps = keyframe.players.map((player) => {
    const [a, b] = stage.at(player);
    return player.alive ? Math.hypot(a - x, b - y) : Infinity;
  });
  const least = Math.min(...gaps);
  return least <= fingertip ? gaps.indexOf(least) : null;
}
