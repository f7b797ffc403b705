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

/** @typedef {import('../draw/zones.js').Gunnery} Gunnery */
/** @typedef {{matches: number, heat: import('../draw/heat.js').Heat, gunnery: Gunnery}} Side */
/** @typedef {{plan: import('../draw/plan.js').PlanData, sides: Side[]}} Sight One side or two. */

/** The weapons that were fired on any side, the most used first. @param {Side[]} sides */
function firedWeapons(sides) {
  /** @type {Map<string, number>} */
  const use = new Map();
  for (const { name, zones } of sides.flatMap((side) => side.gunnery.weapons))
    use.set(name, (use.get(name) ?? 0) + sum(zones.map((zone) => zone.seconds)));
  return [...use]
    .filter(([, seconds]) => seconds > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([n]) => n);
}

/** @param {Sight} sight @param {string[]} names */
function heatMaps({ plan: data, sides }, names) {
  const plan = new FloorPlan(data);
  const { grid } = sides[0].heat;
  const figures = /** @type {const} */ (['deaths', 'traffic']).flatMap((layer) => {
    const counts = Math.min(...sides.map((side) => side.heat[layer].total));
    const shares = sides.map((side) => heatShares(grid, side.heat[layer], counts));
    const peak = heatPeak(shares.flat());
    const title = layer === 'deaths' ? 'Deaths' : 'Traffic';
    const maps = shares.map((values, i) =>
      heatMap(plan, {
        grid,
        values,
        peak,
        ends: ['few', 'many'],
        label:
          (sides.length > 1 ? `${title}, ${names[i]}` : title) +
          (layer === 'deaths' ? ` (${fixed(sides[i].heat.deaths.total)})` : ''),
      }),
    );
    if (sides.length === 1) return maps;
    // On half the scale of the two, and never its own, which would make any noise look large.
    return [
      ...maps,
      heatMap(plan, {
        grid,
        values: shares[1].map((share, i) => share - shares[0][i]),
        peak: peak / 2,
        ends: ['fewer', 'same', 'more'],
        label: `${title}, change`,
      }),
    ];
  });
  return html('div', { class: sides.length > 1 ? 'thirds' : 'halves' }, ...figures);
}

/** @param {Sight} sight @param {string[]} names */
function killTimes({ sides }, names) {
  const fired = firedWeapons(sides);
  const times = sides.flatMap(({ gunnery }) =>
    gunnery.weapons
      .filter(({ name }) => fired.includes(name))
      .flatMap((w) => w.time_to_kill.flatMap((t) => t ?? [])),
  );
  const steps = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50];
  const [least, most] = [Math.min(...times, 1), Math.max(...times, 2)];
  const ticks = steps.filter((_, i) => !(steps[i + 1] <= least || steps[i - 1] >= most));
  const charts = sides.map(({ gunnery }, side) =>
    html(
      'figure',
      {},
      sides.length > 1 && html('figcaption', {}, `Time to kill, ${names[side]}`),
      lineChart({
        label: 'Seconds to kill against range, for each weapon',
        height: 360,
        x: {
          scale: linearScale([0, ...gunnery.ranges], 6, true),
          title: 'range, in map units',
          text: plain,
        },
        y: {
          scale: ratioScale(ticks),
          title: `seconds to take ${gunnery.health} health`,
          text: plain,
        },
        lines: gunnery.weapons
          .filter(({ name }) => fired.includes(name))
          .map((weapon) => ({
            name: weapon.name,
            colour: seriesName(fired.indexOf(weapon.name)),
            dashed: fired.indexOf(weapon.name) >= 4,
            points: weapon.time_to_kill.map((y, i) => ({ x: gunnery.ranges[i], y })),
          })),
      }),
    ),
  );
  return html('div', { class: sides.length > 1 ? 'halves' : '' }, ...charts);
}

/** @param {Sight} sight @param {string[]} names */
function zoneGrids({ sides }, names) {
  const { weapons, distances } = sides[sides.length - 1].gunnery;
  const earlier = sides.length > 1 ? sides[0].gunnery.weapons : [];
  const shown = firedWeapons(sides).flatMap((name) => weapons.find((w) => w.name === name) ?? []);
  const grids = html('div', { class: 'grids' });
  const rates = chooser('Rate', ['Damage that lands', 'Time spent firing'], (index) =>
    grids.replaceChildren(
      ...shown.map((weapon) =>
        zoneGrid(
          weapon,
          distances,
          index === 0 ? 'hit' : 'fire',
          earlier.find(({ name }) => name === weapon.name),
        ),
      ),
    ),
  );
  return html(
    'div',
    {},
    rates,
    grids,
    sides.length > 1 &&
      html(
        'p',
        { class: 'hint' },
        `The large figure is ${names[1]}, and the small one ${names[0]}.`,
      ),
  );
}

/**
 * @param {Sight[]} sights One for each map.
 * @param {string[]} names Of the two sides, where there are two.
 */
export function sightSections(sights, names = ['before', 'after']) {
  if (sights.length === 0) return [];
  /** @type {(draw: (sight: Sight, names: string[]) => Node) => Node[]} */
  const byMap = (draw) => {
    const holder = html('div');
    const maps = chooser(
      'Map',
      sights.map((sight) => sight.plan.map),
      (index) => holder.replaceChildren(draw(sights[index], names)),
    );
    return sights.length > 1 ? [maps, holder] : [holder];
  };
  const matches = sum(sights.flatMap(({ sides }) => sides.map((side) => side.matches)));
  const fought = sights.some(({ sides }) => firedWeapons(sides).length > 0);
  return [
    section(
      'Heat maps',
      `Where players died and spent their time, in ${counted(matches, 'match', 'matches')}. ` +
        'These are counts with no interval, so a faint patch may be chance.',
      ...byMap(heatMaps),
    ),
    fought
      ? section(
          'Time to kill',
          'From the first shot to the last, at a level target with no armour, shooting as well ' +
            'as these bots did. Lower is deadlier, and a line ends where the weapon’s reach does.',
          ...byMap(killTimes),
        )
      : null,
    fought
      ? section(
          'Twelve zones',
          'What the bots had learned of each weapon by the end, in percent, by distance and by ' +
            'whether they aimed up, level or down. An unshaded zone saw little firing, and is mostly ' +
            'the weapon file’s guess.',
          ...byMap(zoneGrids),
        )
      : null,
  ];
}
