// Points, bases, obelisks, cubes and the neutral flag, each in the colour of whoever has it; and
// the ends of portals.
import { themed } from './palette.js';

const RING = 'm-11 0a11 11 0 1 0 22 0a11 11 0 1 0 -22 0';
const OBELISK = 'm0 -13l8 13l-8 13l-8 -13z';
const SQUARE = 'm-10 -10h20v20h-20z';
/** By bw_objective_role, with a cube first. */
const SHAPES = ['m4 -12h8v8h-8z', RING, RING, 'v-22l15 5l-15 5', SQUARE, OBELISK, SQUARE, OBELISK];
const [CUBE, TWIN_POINT, FLAG, TARGET] = [0, 2, 3, 5];

/** @param {import('./stage.js').Stage} stage @param {import('./keyframe.js').Keyframe} now */
export function drawObjectives(stage, now) {
  const { pen } = stage;
  now.objectives.forEach((objective, index) => {
    const { role, team, carrier, health } = objective;
    const [x, y] = stage.at(now.players[carrier] ?? objective);
    const shape = new Path2D(`M${x} ${y}${SHAPES[role]}`);
    pen.fillStyle = themed(['halo', 'red', 'blue'][team]);
    pen.strokeStyle = themed('ink');
    pen.lineWidth = 1.5;
    // Whoever stands on it shows through.
    pen.globalAlpha = role === CUBE || role === FLAG ? 1 : 0.6;
    if (health >= 0) pen.fill(shape);
    pen.globalAlpha = 1;
    pen.stroke(shape);
    const look = { ink: themed('ink'), halo: themed('halo'), size: 11 };
    if (role === TARGET) stage.label(`${Math.max(health, 0)}%`, x, y + 22, look);
    else if (role !== CUBE && role <= TWIN_POINT) stage.label('ABCDEF'[index], x, y, look);
  });
}

/** @param {import('./stage.js').Stage} stage @param {import('./keyframe.js').Keyframe} now */
export function drawPortals(stage, now) {
  const { pen } = stage;
  for (const end of now.portals) {
    const [x, y] = stage.at(end);
    pen.strokeStyle = themed('ink');
    pen.lineWidth = 2;
    pen.setLineDash([3, 3]);
    pen.stroke(new Path2D(`M${x} ${y}${RING}`));
    pen.setLineDash([]);
    const look = { ink: themed('ink'), halo: themed('halo'), size: 11 };
    stage.label(end.entrance ? 'portal in' : 'portal out', x, y + 22, look);
  }
}
