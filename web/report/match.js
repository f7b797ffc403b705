// The report of `brainworks match`.
import { bar } from '../draw/bars.js';
import { html, table } from '../draw/dom.js';
import { capital, clock, counted, fixed, percent, sum } from '../draw/format.js';
import { lineChart } from '../draw/lines.js';
import { FloorPlan } from '../draw/plan.js';
import { linearScale } from '../draw/scale.js';
import { seatColour } from '../draw/scene.js';
import { swatch } from '../draw/standings.js';
import { readReport, section, showPage } from './page.js';
import { replaySection } from './replay.js';
import { styleSection } from './styles.js';
import { mapViewSections } from './map_views.js';
import { listed } from '../draw/words.js';

/** @typedef {import('./recording.js').ReplayData} ReplayData */
/**
 * @typedef {{name: string, skill: string, captures?: number, person?: boolean}} Player
 * @typedef {'shots' | 'hits' | 'kills'} Gunplay
 * @typedef {Record<Gunplay | 'score' | 'deaths' | 'damage_dealt', number>} PlayerCounts
 * @typedef {Record<Gunplay | 'damage' | 'seconds_held', number>} WeaponCounts
 */
/**
 * @typedef {object} MatchResult
 * @property {string} map
 * @property {string} mode
 * @property {number} [seed] Only the arena can repeat a match.
 * @property {boolean} [finished] Only from a server.
 * @property {number} seconds
 * @property {number} reloads
 * @property {(PlayerCounts & Player)[]} players
 * @property {Record<'red' | 'blue', {score: number}>} [teams]
 * @property {Record<string, WeaponCounts>} weapons
 * @property {Record<string, {pickups: number}>} items
 */

/** @param {number} part @param {number} whole */
function shareText(part, whole) {
  return whole > 0 ? percent(part / whole) : '–';
}

/** @param {MatchResult} result */
function weaponsInUse({ weapons }) {
  return Object.entries(weapons)
    .map(([name, figures]) => ({ name, ...figures }))
    .filter((weapon) => weapon.seconds_held > 0 || weapon.kills > 0)
    .sort((a, b) => b.kills - a.kills || b.damage - a.damage);
}

/** @param {MatchResult} result */
function outcomeSentence({ players, teams, finished }) {
  const [won, drew] = finished === false ? ['led', 'were level'] : ['won', 'drew'];
  if (teams) {
    const [red, blue] = [teams.red.score, teams.blue.score];
    if (red === blue) return `Red and blue ${drew} at ${fixed(red)}.`;
    const scores = `${fixed(Math.max(red, blue))} to ${fixed(Math.min(red, blue))}`;
    return `${red > blue ? 'Red' : 'Blue'} ${won}, ${scores}.`;
  }
  const [first, second] = [...players].sort((a, b) => b.score - a.score);
  if (!second) return `${first.name} (${first.skill}) played alone.`;
  const level = players.filter(({ score }) => score === first.score).map(({ name }) => name);
  const leaders = level.length > 3 ? `${level.length} players` : listed(level);
  if (level.length > 1) return `${leaders} ${drew} at ${fixed(first.score)}.`;
  return (
    `${first.name} (${first.skill}) ${won} with ${fixed(first.score)}, ` +
    `ahead of ${second.name} (${second.skill}) on ${fixed(second.score)}.`
  );
}

/** @param {MatchResult} result */
function weaponSentence(result) {
  const used = weaponsInUse(result).filter(({ kills }) => kills > 0);
  const kills = sum(used.map((weapon) => weapon.kills));
  if (kills === 0) return 'No weapon made a kill.';
  const [first, ...next] = used.slice(0, 3);
  const others = listed(next.map((weapon) => `${weapon.name} ${shareText(weapon.kills, kills)}`));
  return (
    `${capital(first.name)} made ${shareText(first.kills, kills)} of the kills` +
    `${others ? `, ${others}` : ''}.`
  );
}

/** @param {ReplayData} replay @param {boolean} teams */
function scoreChart({ legend, standings: rows }, teams) {
  const sides = teams
    ? ['red', 'blue'].map((team, i) => ({ name: capital(team), colour: team, column: 1 + i }))
    : legend.players.map(({ name }, i) => ({ name, colour: seatColour(legend, i), column: 3 + i }));
  const last = rows[rows.length - 1];
  // Ticks fall on round seconds in a short match, and on round minutes in a long one.
  const unitMs = last[0] < 180000 ? 1000 : 60000;
  const lines = sides
    .sort((a, b) => last[b.column] - last[a.column])
    .slice(0, 8)
    .map((side) => ({
      ...side,
      points: rows.map((row) => ({ x: row[0] / unitMs, y: row[side.column] ?? 0 })),
    }));
  const scores = lines.flatMap(({ points }) => points.map(({ y }) => y));
  return lineChart({
    label: 'Scores through the match',
    height: 300,
    x: {
      scale: linearScale([0, last[0] / unitMs], 5, true),
      title: 'time',
      text: (units) => clock(units * unitMs),
    },
    y: { scale: linearScale([0, 5, ...scores]), title: 'score', text: (score) => fixed(score) },
    lines,
  });
}

/** @param {MatchResult} result @param {ReplayData} replay */
function scoreSection({ players, teams }, replay) {
  const flags = players.some((player) => player.captures);
  const rows = players
    .map((player, seat) => ({ seat, ...player }))
    .sort((a, b) => b.score - a.score)
    .map((player) => [
      html(
        'span',
        {},
        swatch(replay.legend, player.seat),
        `${player.name} `,
        html('small', {}, player.skill),
      ),
      html('b', {}, fixed(player.score)),
      ...(flags ? [fixed(player.captures ?? 0)] : []),
      fixed(player.kills),
      fixed(player.deaths),
      shareText(player.hits, player.shots),
      fixed(player.damage_dealt),
    ]);
  const headings = [
    'Player',
    'Score',
    ...(flags ? ['Captures'] : []),
    'Kills',
    'Deaths',
    'Accuracy',
    'Damage',
  ];
  return section(
    'Scores',
    '',
    html('div', { class: 'halves' }, table(headings, rows), scoreChart(replay, !!teams)),
  );
}

/** @param {MatchResult} result */
function weaponSection(result) {
  const used = weaponsInUse(result);
  const kills = sum(used.map((weapon) => weapon.kills));
  const held = sum(used.map((weapon) => weapon.seconds_held));
  const rows = used.map((weapon) => [
    weapon.name,
    bar(weapon.kills / (used[0].kills || 1), shareText(weapon.kills, kills)),
    fixed(weapon.kills),
    shareText(weapon.seconds_held, held),
    shareText(weapon.hits, weapon.shots),
    fixed(weapon.damage),
  ]);
  const taken = Object.entries(result.items)
    .filter(([, { pickups }]) => pickups > 0)
    .sort((a, b) => b[1].pickups - a[1].pickups);
  return section(
    'Weapons and items',
    'One match is one roll of the dice. To judge a change, use brainworks compare.',
    html(
      'div',
      { class: 'barred' },
      table(['Weapon', 'Share of kills', 'Kills', 'In hand', 'Accuracy', 'Damage'], rows),
    ),
    taken.length > 0 && html('h3', {}, 'Pickups'),
    html(
      'ul',
      { class: 'chips' },
      ...taken.map(([name, { pickups }]) =>
        html('li', {}, `${name} `, html('b', {}, fixed(pickups))),
      ),
    ),
  );
}

/** @param {import('./page.js').Report<MatchResult> & {replay: ReplayData}} report */
function showMatch(report) {
  const { result, replay, map_views } = report;
  const kills = sum(result.players.map((player) => player.kills));
  const ms = Math.round(result.seconds * 1000);
  showPage(report, {
    subject: `${report.mode.title} on ${result.map}`,
    verdict: [outcomeSentence(result), weaponSentence(result)],
    facts: [
      [clock(ms), 'played'],
      [fixed(result.players.length), result.players.some((p) => p.person) ? 'players' : 'bots'],
      [fixed(kills), 'kills'],
      [fixed((60 * kills) / (result.seconds || 1), 1), 'kills a minute'],
    ],
    sections: [
      replaySection(replay, new FloorPlan(map_views[0][0].plan), ms),
      scoreSection(result, replay),
      styleSection(result.players, 'name'),
      weaponSection(result),
      ...mapViewSections(map_views),
    ],
    repeats: result.seed !== undefined,
    caveat:
      result.reloads > 0
        ? `It will not repeat the ${counted(result.reloads, 'edit')} saved during play.`
        : '',
  });
}

showMatch(/** @type {Parameters<typeof showMatch>[0]} */ (readReport()));
