// The report of `brainworks playtest`.
import { table } from '../draw/dom.js';
import { counted, fixed } from '../draw/format.js';
import { findingCell } from '../draw/goals.js';
import { readReport, section } from './page.js';
import { showStudy } from './study.js';

/** @typedef {import('../draw/goals.js').Finding} Finding */
/**
 * @typedef {object} Sheet
 * @property {number} people_matches
 * @property {number} people_kills
 * @property {Record<string, {people: Finding, bots: Finding, differs: boolean}>} weapons
 */
/** @typedef {import('./study.js').Study & Sheet & {maps: Record<string, Sheet>}} Playtest */

/** @param {string} title @param {Sheet} sheet */
function sheetSection(title, { people_kills: kills, people_matches: matches, weapons }) {
  if (!kills) return section(title, 'People made no kills here.');
  const rows = Object.entries(weapons).map(([name, { people, bots, differs }]) => [
    name,
    findingCell('share', people),
    findingCell('share', bots),
    differs ? 'differs' : '',
  ]);
  return section(
    title,
    `Each weapon’s share of people’s ${counted(kills, 'kill')} in ` +
      `${counted(matches, 'match', 'matches')}, and of the kills of bots in their places, ` +
      'with 95% intervals.',
    table(['Weapon', 'People', 'Bots', 'Verdict'], rows),
  );
}

/** @param {import('./page.js').Report<Playtest>} report */
function showPlaytest(report) {
  const { result } = report;
  const maps = Object.entries(result.maps).map(([name, sheet]) => sheetSection(name, sheet));
  showStudy(report, {
    facts: [
      [
        fixed(result.people_matches),
        `${result.people_matches === 1 ? 'match' : 'matches'} by people`,
      ],
      [fixed(result.matches), 'by bots'],
    ],
    sections: [maps.length > 1 ? sheetSection('All maps', result) : null, ...maps],
  });
}

showPlaytest(/** @type {Parameters<typeof showPlaytest>[0]} */ (readReport()));
