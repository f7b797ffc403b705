// The report of `brainworks ladder`.
import { whisker, whiskerAxis } from '../draw/bars.js';
import { html, table } from '../draw/dom.js';
import { fixed, percent } from '../draw/format.js';
import { linearScale } from '../draw/scale.js';
import { readReport, section } from './page.js';
import { sightSections } from './sights.js';
import { showStudy } from './study.js';
import { listed } from './words.js';

/**
 * @typedef {Record<'wins' | 'draws' | 'losses', number>} Duels
 * @typedef {Duels & Record<'rank' | 'elo' | 'low' | 'high', number>} Rated
 * @typedef {Duels & Record<'points' | 'conceded', number>} Paired
 */
/**
 * @typedef {object} Ladder
 * @property {{skill: string | null, elo: number}} anchor
 * @property {(Rated & {skill: string, origin: string, tied_with: string[]})[]} ratings
 * @property {(Paired & {skill: string, opponent: string})[]} pairings
 */

/** @param {Ladder} ladder */
function ratingSection({ ratings, anchor }) {
  const scale = linearScale(
    ratings.flatMap(({ low, high }) => [low, high]),
    5,
  );
  const rows = ratings.map(({ skill, rank, elo, low, high, origin, tied_with: ties }) =>
    html(
      'div',
      { class: 'row' },
      html(
        'span',
        { class: 'name' },
        html('b', {}, `${rank}. ${skill}`),
        origin !== 'shipped' && html('span', { class: 'tag' }, origin),
        ties.length > 0 && html('small', {}, `tied with ${listed(ties)}`),
      ),
      html(
        'span',
        { class: 'plot' },
        whisker(
          scale,
          { value: elo, low, high },
          origin === 'shipped' ? 'accent' : 'up',
          anchor.elo,
        ),
      ),
      html(
        'span',
        { class: 'result' },
        html('b', {}, String(elo)),
        html('small', {}, skill === anchor.skill ? 'the anchor' : `${low} to ${high}`),
      ),
    ),
  );
  const head = html(
    'div',
    { class: 'row head' },
    html('span'),
    html('span', { class: 'plot' }, whiskerAxis(scale, String)),
    html('span', { class: 'result' }, 'Elo and 95% interval'),
  );
  return section(
    'Ratings',
    `Each death is a point to the other side, and a lead of 400 is ten points to one. ` +
      `${anchor.skill ? `The preset ${anchor.skill}` : 'The mean of all'} stands at ${anchor.elo}.`,
    html('div', { class: 'contrasts ratings' }, head, ...rows),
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

/** @param {import('./page.js').Report<import('./study.js').Study & Ladder>} report */
function showLadder(report) {
  const { result } = report;
  showStudy(report, {
    facts: [
      [fixed(result.ratings.length), 'presets'],
      [fixed(result.matches), 'duels'],
    ],
    sections: [ratingSection(result), pairingSection(result), ...sightSections(report.sights)],
  });
}

showLadder(/** @type {Parameters<typeof showLadder>[0]} */ (readReport()));
