// One moment of a match, from the rows of numbers that src/report/keyframe.h describes.

/** @typedef {import('./stage.js').Point} Point */
/**
 * @typedef {object} Legend What the numbers in a keyframe stand for.
 * @property {{name: string, skill: string, team: string | null}[]} players
 * @property {{name: string, blast: number}[]} weapons
 * @property {string[]} causes
 */
/** @typedef {ReturnType<typeof readKeyframe>} Keyframe */
/** @typedef {Keyframe['deaths'][number]} Death */

/**
 * @template T
 * @param {number[]} numbers @param {number} width @param {(row: number[]) => T} read
 */
function rowsOf(numbers, width, read) {
  return Array.from({ length: numbers.length / width }, (_, i) =>
    read(numbers.slice(i * width, (i + 1) * width)),
  );
}

/** @param {number[][]} parts */
export function readKeyframe(parts) {
  const [
    [time, red, blue, round],
    players,
    stock,
    missiles,
    drops,
    flags,
    tracers,
    bursts,
    deaths,
  ] = parts;
  return {
    time,
    teams: { red, blue },
    round,
    players: rowsOf(players, 9, ([x, y, z, yaw, health, armour, weapon, score, state]) => ({
      x,
      y,
      z,
      yaw,
      health,
      armour,
      weapon,
      score,
      alive: !!(state & 1),
      powered: !!(state & 2),
      away: !!(state & 4),
      eliminated: !!(state & 8),
    })),
    isStocked: (/** @type {number} */ spot) => !!((stock[spot >> 4] >> (spot & 15)) & 1),
    missiles: rowsOf(missiles, 6, ([id, weapon, owner, x, y, z]) => ({
      id,
      weapon,
      owner,
      x,
      y,
      z,
    })),
    drops: rowsOf(drops, 3, ([x, y, z]) => ({ x, y, z })),
    flags: rowsOf(flags, 4, ([carrier, x, y, z]) => ({ carrier, x, y, z })),
    objectives: rowsOf(parts[9] ?? [], 7, ([role, team, carrier, health, x, y, z]) => ({
      role,
      team,
      carrier,
      health,
      x,
      y,
      z,
    })),
    portals: rowsOf(parts[10] ?? [], 4, ([entrance, x, y, z]) => ({ entrance, x, y, z })),
    tracers: rowsOf(tracers, 3, ([actor, x, y]) => ({ actor, x, y })),
    bursts: rowsOf(bursts, 4, ([weapon, x, y, z]) => ({ weapon, x, y, z })),
    deaths: rowsOf(deaths, 7, ([victim, actor, weapon, cause, x, y, z]) => ({
      victim,
      actor,
      weapon,
      cause,
      x,
      y,
      z,
    })),
  };
}

/** Whether two sightings of a player are too far apart for anything but a teleporter or a respawn.
 * @param {Point} from @param {Point} to */
export function isLeap(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y) > 200;
}

/**
 * The moment at `time`, between two keyframes.
 * @param {Keyframe} from @param {Keyframe} to @param {number} time
 * @returns {Keyframe}
 */
export function blendKeyframes(from, to, time) {
  const share = (time - from.time) / (to.time - from.time || 1);
  /** @type {(a: Point, b: Point) => Point} */
  const along = (a, b) => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
    z: a.z + (b.z - a.z) * share,
  });
  const players = from.players.map((player, seat) => {
    const next = to.players[seat];
    if (!player.alive || isLeap(player, next)) return player;
    const turn = ((((next.yaw - player.yaw) % 360) + 540) % 360) - 180;
    return { ...player, ...along(player, next), yaw: player.yaw + turn * share };
  });
  const missiles = from.missiles.map((missile) => ({
    ...missile,
    ...along(missile, to.missiles.find(({ id }) => id === missile.id) ?? missile),
  }));
  return { ...from, time, players, missiles };
}

/** The index of the last of `items` that is no later than `time`, or -1.
 * @param {{time: number}[]} items @param {number} time */
export function latestAt(items, time) {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (items[middle].time <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The name of what killed. @param {Death} death @param {Legend} legend */
export function meansOf(death, legend) {
  const cause = legend.causes[death.cause];
  return cause === 'weapon' ? legend.weapons[death.weapon].name : cause;
}
