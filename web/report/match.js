// The report of `brainworks match`.
import { bar } from '../draw/bars.js';
import { html, table } from '../draw/dom.js';
import { capital, clock, counted, fixed, sum } from '../draw/format.js';
import { lineChart } from '../draw/lines.js';
import {
  killsIn,
  outcomeSentence,
  shareText,
  weaponSentence,
  weaponsInUse,
} from '../draw/outcome.js';
import { FloorPlan } from '../draw/plan.js';
import { linearScale } from '../draw/scale.js';
import { seatColour } from '../draw/scene.js';
import { swatch } from '../draw/standings.js';
import { readReport, section, showPage } from './page.js';
import { replaySection } from './replay.js';
import { styleSection } from './styles.js';
import { mapViewSections } from './map_views.js';

/** @typedef {import('./recording.js').ReplayData} ReplayData */
/** @typedef {import('../draw/outcome.js').MatchResult} MatchResult */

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
  const kills = killsIn(result);
  const others = kills - sum(used.map((weapon) => weapon.kills));
  const most = Math.max(used[0]?.kills ?? 0, others, 1);
  const held = sum(used.map((weapon) => weapon.seconds_held));
  const rows = used.map((weapon) => [
    weapon.name,
    bar(weapon.kills / most, shareText(weapon.kills, kills)),
    fixed(weapon.kills),
    shareText(weapon.seconds_held, held),
    shareText(weapon.hits, weapon.shots),
    fixed(weapon.damage),
  ]);
  const otherBar = bar(others / most, shareText(others, kills), 'level');
  if (others > 0)
    rows.push(['pushes, telefrags and the like', otherBar, fixed(others), '–', '–', '–']);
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
  const kills = killsIn(result);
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
