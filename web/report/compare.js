// The report of `brainworks compare`.
import { chooser, html } from '../draw/dom.js';
import { capital, counted, fixed } from '../draw/format.js';
import { contrastTable } from '../draw/contrasts.js';
import { changeTable, readReport, section } from './page.js';
import { mapViewSections } from './map_views.js';
import { showStudy } from './study.js';
import { CROWD_NAMES, FIGURE_NAMES, VERDICT_NOTE } from '../draw/words.js';

/** @typedef {import('../draw/contrasts.js').Contrast} Contrast */
/**
 * @typedef {object} Standing
 * @property {boolean} edited
 * @property {boolean} in_play
 * @property {string | null} only The one side that has it.
 * @property {string | null} flag_before
 * @property {string | null} flag_after
 */
/** @typedef {Record<string, Standing & Record<string, Contrast>>} Subjects */
/**
 * @typedef {object} Comparison
 * @property {{name: string, before: string | null, after: string | null}[]} changes
 * @property {Subjects} weapons
 * @property {Subjects} skills
 * @property {Subjects} items
 * @property {Record<string, Contrast>} match
 * @property {Record<string, Part>} maps
 * @property {Record<string, Part>} [other_players]
 */
/**
 * The figures of some of the matches.
 * @typedef {Pick<Comparison, 'weapons' | 'match'> & {matches: number, disagrees: boolean}} Part
 */

const EDITS_IN_HEADER = 4;

/** @param {Comparison['changes'][number]} change */
function editText({ name, before, after }) {
  return `${name}: ${[before, after].filter((value) => value !== null).join(' → ')}`;
}

/** @param {string} key */
function isShareFigure(key) {
  return key.endsWith('_share') || key === 'accuracy';
}

/** @param {string} key */
function figureName(key) {
  return capital(FIGURE_NAMES[key] ?? key.replaceAll('_', ' '));
}

/** @param {Standing} standing */
function tagsOf({ edited, only, flag_before: was, flag_after: now }) {
  const origin = only ? { before: 'removed', after: 'new' }[only] : edited && 'edited';
  return [origin, now ?? (was && `was ${was}`)].flatMap((tag) => tag || []);
}

/** @param {string} title @param {string} note @param {Subjects} subjects */
function subjectSection(title, note, subjects) {
  const played = Object.entries(subjects).filter(([, subject]) => subject.in_play);
  if (played.length === 0) return null;
  const keys = Object.entries(played[0][1])
    .filter(([, value]) => value && typeof value === 'object')
    .map(([key]) => key);
  const size = (/** @type {Subjects[string]} */ { [keys[0]]: { before, after } }) =>
    Math.max(before ?? 0, after ?? 0);
  played.sort((a, b) => size(b[1]) - size(a[1]));
  const names = keys.map((key) => {
    const moved = played.filter(([, subject]) => ['up', 'down'].includes(subject[key].verdict));
    return figureName(key) + (moved.length > 0 ? ` · ${moved.length} moved` : '');
  });
  const holder = html('div');
  const figures = chooser('Figure', names, (index) => {
    const key = keys[index];
    const rows = played.map(([name, subject]) => ({
      name,
      tags: tagsOf(subject),
      figure: subject[key],
      isShare: isShareFigure(key),
    }));
    holder.replaceChildren(contrastTable(rows, true));
  });
  return section(title, note, figures, holder);
}

/**
 * @param {string} title @param {Record<string, Part>} parts
 * @param {(key: string) => string} nameOf
 */
function partSection(title, parts, nameOf) {
  const all = Object.entries(parts);
  if (all.length < 2) return null;
  const holder = html('div');
  const names = all.map(([key, { disagrees }]) => nameOf(key) + (disagrees ? ' · disagrees' : ''));
  const show = (/** @type {number} */ index) => {
    const { weapons, matches } = all[index][1];
    const rows = Object.entries(weapons)
      .filter(([, weapon]) => weapon.in_play)
      .map(([name, weapon]) => ({
        name,
        tags: tagsOf(weapon),
        figure: weapon.kill_share,
        isShare: true,
      }));
    rows.sort((a, b) => (b.figure.after ?? 0) - (a.figure.after ?? 0));
    const scope = `Shares of kills, from ${counted(matches, 'match', 'matches')} a side.`;
    holder.replaceChildren(contrastTable(rows, true), html('p', { class: 'hint' }, scope));
  };
  const first = all.findIndex(([, { disagrees }]) => disagrees);
  return section(title, '', chooser(title, names, show, Math.max(first, 0)), holder);
}

/** @param {Comparison['changes']} changes */
function editSection(changes) {
  if (changes.length <= EDITS_IN_HEADER) return null;
  return section('The edit', '', changeTable(changes, 'Before', 'After'));
}

/** @param {import('./page.js').Report<import('./study.js').Study & Comparison>} report */
function showComparison(report) {
  const { result } = report;
  const pace = Object.entries(result.match).map(([key, figure]) => ({
    name: figureName(key),
    tags: [],
    figure,
    isShare: isShareFigure(key),
  }));
  const measured = () => [
    subjectSection('Weapons', VERDICT_NOTE, result.weapons),
    partSection('On each map', result.maps, (name) => name),
    partSection('Other players', result.other_players ?? {}, (key) =>
      capital(CROWD_NAMES[key] ?? key),
    ),
    section('Pace and scores', '', contrastTable(pace, false)),
    subjectSection('Presets', '', result.skills),
    ...mapViewSections(report.map_views),
    subjectSection(
      'Items',
      'A pickup is contested when an enemy is near. Payoff is the kills that its takers make ' +
        'soon after, over what the average player makes in as long.',
      result.items,
    ),
  ];
  showStudy(report, {
    facts: [[fixed(result.matches), 'matches a side']],
    edits: result.changes.length <= EDITS_IN_HEADER ? result.changes.map(editText) : [],
    sections: [editSection(result.changes), ...(result.matches > 0 ? measured() : [])],
  });
}

showComparison(/** @type {Parameters<typeof showComparison>[0]} */ (readReport()));
