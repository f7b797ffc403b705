// The report of `brainworks ladder`.
import { html, table } from '../draw/dom.js';
import { fixed, percent } from '../draw/format.js';
import { findingCell } from '../draw/goals.js';
import { ratingTable } from '../draw/ratings.js';
import { readReport, section } from './page.js';
import { mapViewSections } from './map_views.js';
import { styleSection } from './styles.js';
import { showStudy } from './study.js';

/** @typedef {import('../draw/ratings.js').Ladder} Ladder */

/** @param {Ladder} ladder */
function ratingSection(ladder) {
  const { anchor } = ladder;
  return section(
    'Ratings',
    `Each death is a point to the other side, and a lead of 400 is ten points to one. ` +
      `${anchor.skill ? `The preset ${anchor.skill}` : 'The mean of all'} stands at ${anchor.elo}.`,
    ratingTable(ladder),
  );
}

/** @param {Ladder['pairings']} pairings @param {string} skill @param {string} opponent */
function pairingCell(pairings, skill, opponent) {
  const pairing = pairings.find((p) =>
    p.skill === skill ? p.opponent === opponent : p.skill === opponent && p.opponent === skill,
  );
  if (!pairing || pairing.points + pairing.conceded === 0) return '';
  const { points, conceded, wins, draws, losses } = pairing;
  const mine = pairing.skill === skill;
  const share = (mine ? points : conceded) / (points + conceded);
  const tint = `var(--${share > 0.5 ? 'down' : 'up'}) ${percent(Math.abs(share - 0.5))}`;
  return html(
    'span',
    { class: 'pairing', style: `background: color-mix(in srgb, ${tint}, var(--paper))` },
    html('b', {}, percent(share)),
    (mine ? [wins, draws, losses] : [losses, draws, wins]).join('–'),
  );
}

/** @param {Ladder} ladder */
function pairingSection({ ratings, pairings }) {
  const names = ratings.map(({ skill }) => skill);
  const rows = names.map((skill) => [
    skill,
    ...names.map((opponent) => pairingCell(pairings, skill, opponent)),
  ]);
  return section(
    'Head to head',
    'Each row’s share of the points against each column, and its wins, draws and losses.',
    html('div', { class: 'crosstable' }, table(['', ...names], rows)),
  );
}

/** @typedef {Record<string, import('../draw/goals.js').Finding>} MapRatings */
/** @typedef {Ladder & {maps: Record<string, {ratings: MapRatings}>}} MappedLadder */

/** @param {MappedLadder} ladder */
function ladderMapSection({ ratings, maps }) {
  if (Object.keys(maps).length < 2) return null;
  const rows = ratings.map(({ skill }) => [
    skill,
    ...Object.values(maps).map((map) => findingCell('elo', map.ratings[skill])),
  ]);
  return section('On each map', '', table(['Preset', ...Object.keys(maps)], rows));
}

/** @param {import('./page.js').Report<import('./study.js').Study & MappedLadder>} report */
function showLadder(report) {
  const { result } = report;
  showStudy(report, {
    facts: [
      [fixed(result.ratings.length), 'presets'],
      [fixed(result.matches), 'duels'],
    ],
    sections: [
      ratingSection(result),
      ladderMapSection(result),
      pairingSection(result),
      styleSection(result.ratings, 'skill'),
      ...mapViewSections(report.map_views),
    ],
  });
}

showLadder(/** @type {Parameters<typeof showLadder>[0]} */ (readReport()));
