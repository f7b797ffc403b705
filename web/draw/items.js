// Items on the floor plan. Each kind has a shape of its own.
import { html, svg } from './dom.js';
import { themed } from './palette.js';

/** @typedef {import('./stage.js').Stage} Stage */

/** Outlines, ten units across. @type {Record<string, string>} */
const ITEM_SHAPES = {
  weapon: 'M0-5L5 0 0 5-5 0z',
  ammo: 'M-3-3h6v6h-6z',
  health: 'M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3z',
  armour: 'M-4.3-4.5h8.6V1L0 5-4.3 1z',
  powerup: 'M0-6.5L2-2 6.5 0 2 2 0 6.5-2 2-6.5 0-2-2z',
  holdable: 'M0-5L5 4H-5z',
};

/** Whether players go out of their way for it. @param {import('./plan.js').Spot} spot */
function isPrize({ kind, amount }) {
  if (kind === 'health') return amount >= 100;
  return kind === 'armour' ? amount >= 50 : kind !== 'ammo';
}

/** A weapon that replaces another lies in that one's item.
 * @param {import('./plan.js').Spot} spot */
export function spotName({ name, kind, weapon }) {
  const given = weapon && kind === 'ammo' ? `${weapon} ammo` : weapon;
  return (given ?? name).replaceAll('_', ' ');
}

/**
 * An item that has been taken leaves its outline.
 * @param {Stage} stage
 * @param {(import('./plan.js').Spot | null)[]} spots
 * @param {{isStocked?: (spot: number) => boolean, prizesOnly?: boolean}} options
 */
export function drawItems(stage, spots, { isStocked = () => true, prizesOnly = false } = {}) {
  const { pen } = stage;
  const look = { ink: themed('soft'), halo: themed('halo'), size: 10 };
  const size = Math.min(Math.max(stage.scale * 3.2, 0.7), 1.3);
  /** @type {number[][]} */
  const labelled = [];
  spots.forEach((spot, index) => {
    if (!spot || (prizesOnly && !isPrize(spot))) return;
    const [x, y] = stage.at({ x: spot.at[0], y: spot.at[1] });
    const shape = new Path2D(ITEM_SHAPES[spot.kind]);
    const scale = size * (isPrize(spot) ? 1 : 0.6);
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    pen.fillStyle = pen.strokeStyle = look.ink;
    pen.lineWidth = 0.8 / scale;
    pen.globalAlpha = isStocked(index) ? 0.85 : 0.4;
    if (isStocked(index)) pen.fill(shape);
    else pen.stroke(shape);
    pen.restore();
    const crowded = labelled.some(([a, b]) => Math.abs(a - x) < 76 && Math.abs(b - y) < 13);
    if (!isPrize(spot) || crowded || stage.scale < 0.085) return;
    labelled.push([x, y]);
    stage.label(spotName(spot), x, y + 7 + 6 * size, look);
  });
}

/** What the shapes and shades of a plan mean. @param {import('./plan.js').FloorPlan} plan */
export function planKey(plan) {
  const kinds = new Set(plan.data.spots.map((spot) => spot?.kind));
  const floorKinds = new Set(plan.storeys[0].map((floor) => floor & 7));
  /** @type {(text: string, style: string, kind?: string) => HTMLElement} */
  const entry = (text, style, kind = '') => html('li', {}, html('i', { class: kind, style }), text);
  const shapes = Object.keys(ITEM_SHAPES)
    .filter((kind) => kinds.has(kind))
    .map((kind) =>
      html(
        'li',
        {},
        svg('svg', { viewBox: '-7 -7 14 14' }, svg('path', { d: ITEM_SHAPES[kind] })),
        kind,
      ),
    );
  return html(
    'ul',
    { class: 'key' },
    entry('lighter is higher', '', 'heights'),
    floorKinds.has(2) && entry('water', 'background: var(--water-key)'),
    floorKinds.has(3) && entry('lava or slime', 'background: var(--harm-key)'),
    floorKinds.has(4) && entry('moves', 'background: var(--mover-key)'),
    plan.data.ways.length > 0 && entry('pad or teleporter', '', 'way'),
    ...shapes,
  );
}
