// The sections that show a match or a study from within: heat maps, time to kill, and the zones.
import { chooser, html } from '../draw/dom.js';
import { counted, fixed, plain, sum } from '../draw/format.js';
import { heatMap, heatPeak, heatShares } from '../draw/heat.js';
import { lineChart } from '../draw/lines.js';
import { seriesName } from '../draw/palette.js';
import { FloorPlan } from '../draw/plan.js';
import { linearScale, ratioScale } from '../draw/scale.js';
import { zoneGrid } from '../draw/zones.js';
import { section } from './page.js';

/**
 * @typedef {object} Side
 * @property {number} matches
 * @property {import('../draw/plan.js').PlanData} plan
 * @property {import('../draw/heat.js').Heat} heat
 * @property {import('../draw/zones.js').WeaponRates} gunnery
 */
/** @typedef {Side[]} MapView One map, from one side or from two. */

/** The weapons that were fired on any side, the most used first. @param {MapView} sides */
function firedWeapons(sides) {
  /** @type {Map<string, number>} */
  const use = new Map();
  for (const { name, zones } of sides.flatMap((side) => side.gunnery.weapons))
    use.set(name, (use.get(name) ?? 0) + sum(zones.map((zone) => zone.seconds)));
  return [...use]
    .filter(([, seconds]) => seconds > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name);
}

/** @param {Side} side @param {string} name */
function weaponOn(side, name) {
  return side.gunnery.weapons.find((weapon) => weapon.name === name);
}

/** @param {MapView} sides @param {string[]} names */
function heatMaps(sides, names) {
  const plans = sides.map((side) => new FloorPlan(side.plan));
  const grids = sides.map((side) => side.heat.grid);
  // A change to the map, or to where players can get, may leave no cells in common.
  const subtracts = JSON.stringify(grids[0]) === JSON.stringify(grids[1]);
  const figures = /** @type {const} */ (['deaths', 'traffic']).flatMap((layer) => {
    const counts = Math.min(...sides.map((side) => side.heat[layer].total));
    const shares = sides.map(({ heat }) => heatShares(heat.grid, heat[layer], counts));
    const peak = heatPeak(shares.flat());
    const maps = shares.map((values, i) => {
      const title = layer === 'deaths' ? counted(sides[i].heat.deaths.total, 'death') : 'Traffic';
      const label = sides.length > 1 ? `${title}, ${names[i]}` : title;
      return heatMap(plans[i], { grid: grids[i], values, peak, ends: ['few', 'many'], label });
    });
    if (!subtracts) return maps;
    // On half the scale of the two, and never its own, which would make any noise look large.
    return [
      ...maps,
      heatMap(plans[1], {
        grid: grids[1],
        values: shares[1].map((share, i) => share - shares[0][i]),
        peak: peak / 2,
        ends: ['less', 'same', 'more'],
        label: `Change in ${layer}`,
      }),
    ];
  });
  return html('div', { class: subtracts ? 'thirds' : 'halves' }, ...figures);
}

/** @param {Side} side @param {string} name */
function killCurve(side, name) {
  const times = weaponOn(side, name)?.time_to_kill ?? [];
  return times.map((y, i) => ({ x: side.gunnery.ranges[i], y }));
}

/** The axes that suit every curve. @param {MapView} sides */
function killAxes(sides) {
  const times = sides.flatMap((side) =>
    firedWeapons(sides).flatMap((name) => killCurve(side, name).flatMap(({ y }) => y ?? [])),
  );
  const steps = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50];
  const [least, most] = [Math.min(...times, 1), Math.max(...times, 2)];
  const ticks = steps.filter((_, i) => !(steps[i + 1] <= least || steps[i - 1] >= most));
  const ranges = sides.flatMap((side) => side.gunnery.ranges);
  return {
    x: { scale: linearScale([0, ...ranges], 7, true), title: 'range, in map units', text: plain },
    y: { scale: ratioScale(ticks), title: 'seconds', text: plain },
  };
}

/** @param {MapView} sides @param {string[]} names */
function killTimes(sides, names) {
  const fired = firedWeapons(sides);
  const axes = killAxes(sides);
  const together = (/** @type {Side} */ side) =>
    lineChart({
      ...axes,
      label: 'Seconds to kill against range, for each weapon',
      height: 360,
      lines: fired.map((name, i) => ({
        name,
        colour: seriesName(i),
        dashed: i >= 4,
        points: killCurve(side, name),
      })),
    });
  if (sides.length === 1) return together(sides[0]);
  const apart = (/** @type {string} */ name) =>
    html(
      'figure',
      {},
      html('figcaption', {}, name),
      lineChart({
        ...axes,
        label: `Seconds for ${name} to kill against range, on both sides`,
        height: 200,
        lines: sides.map((side, i) => ({
          name: '',
          colour: i ? 'accent' : 'level',
          dashed: !i,
          points: killCurve(side, name),
        })),
      }),
    );
  const holder = html('div');
  const views = chooser('View', ['Each weapon', ...names.map((name) => `All, ${name}`)], (index) =>
    holder.replaceChildren(
      ...(index > 0
        ? [together(sides[index - 1])]
        : [
            html('p', { class: 'note' }, `Dashed: ${names[0]}. Solid: ${names[1]}.`),
            html('div', { class: 'grids' }, ...fired.map(apart)),
          ]),
    ),
  );
  return html('div', {}, views, holder);
}

/** @param {MapView} sides @param {string[]} names */
function zoneGrids(sides, names) {
  const latest = sides[sides.length - 1];
  const shown = firedWeapons(sides).flatMap((name) => weaponOn(latest, name) ?? []);
  const grids = html('div', { class: 'grids' });
  const rates = chooser('Rate', ['Damage that lands', 'Time spent firing'], (index) =>
    grids.replaceChildren(
      ...shown.map((weapon) =>
        zoneGrid(
          weapon,
          latest.gunnery.distances,
          index === 0 ? 'hit' : 'fire',
          sides.length > 1 ? weaponOn(sides[0], weapon.name) : undefined,
        ),
      ),
    ),
  );
  return html(
    'div',
    {},
    rates,
    sides.length > 1 && html('p', { class: 'note' }, `Large: ${names[1]}. Small: ${names[0]}.`),
    grids,
  );
}

/**
 * @param {MapView[]} views One for each map.
 * @param {string[]} names Of the two sides, where there are two.
 */
export function mapViewSections(views, names = ['before', 'after']) {
  if (views.length === 0) return [];
  /** @type {(draw: (view: MapView, names: string[]) => Node) => Node[]} */
  const byMap = (draw) => {
    const holder = html('div');
    const maps = chooser(
      'Map',
      views.map(([side]) => side.plan.map),
      (index) => holder.replaceChildren(draw(views[index], names)),
    );
    return views.length > 1 ? [maps, holder] : [holder];
  };
  const matches = counted(sum(views.flat().map((side) => side.matches)), 'match', 'matches');
  const heat = section(
    'Heat maps',
    `Where players died and spent their time, in ${matches}. Each map shows shares of its ` +
      'own total, with no interval, so a faint patch may be chance.',
    ...byMap(heatMaps),
  );
  if (views.every((sides) => firedWeapons(sides).length === 0)) return [heat];
  const healths = new Set(views.flat().map((side) => fixed(side.gunnery.health)));
  return [
    heat,
    section(
      'Time to kill',
      `From the first shot to the last, at a level target with ${[...healths].join(' or ')} ` +
        'health and no armour, shooting as well as these bots did. Lower is deadlier, and a line ' +
        'ends where the weapon’s reach does. Where a weapon is seldom fired, its line is rough.',
      ...byMap(killTimes),
    ),
    section(
      'Twelve zones',
      'What the bots had learned of each weapon by the end, in percent, by distance and by ' +
        'whether they aimed up, level or down. An unshaded zone saw little firing, and is mostly ' +
        'the weapon file’s guess.',
      ...byMap(zoneGrids),
    ),
  ];
}
