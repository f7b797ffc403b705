// What every report has: its data, a verdict, sections, and how to repeat it.
import { html, table } from '../draw/dom.js';

/** @typedef {import('../draw/dom.js').Child} Child */
/**
 * @template Result
 * @typedef {object} Report
 * @property {string} kind
 * @property {string} version
 * @property {{title: string, is_duel: boolean}} mode
 * @property {{name: string, before: string | null, after: string | null}[]} settings What the packs
 *   and --set made of the shipped tables.
 * @property {Result & {repeat: string}} result What the command prints with --json.
 * @property {import('./map_views.js').MapView[]} map_views
 * @property {import('./recording.js').ReplayData | null} replay
 */

/** @returns {unknown} */
export function readReport() {
  return JSON.parse(document.getElementById('report')?.textContent ?? '');
}

/** @param {string} title @param {string} note @param {Child[]} children */
export function section(title, note, ...children) {
  return html(
    'section',
    { id: title.toLowerCase().replaceAll(/\W+/g, '-') },
    html('h2', {}, title),
    !!note && html('p', { class: 'note' }, note),
    ...children,
  );
}

/** @param {Report<unknown>['settings']} changes @param {string} was @param {string} now */
export function changeTable(changes, was, now) {
  const rows = changes.map(({ name, before, after }) => [
    html('code', {}, name),
    before ?? '',
    after ?? '',
  ]);
  return html('div', { class: 'settings' }, table(['Setting', was, now], rows));
}

/** @param {Report<unknown>} report @param {string} caveat @param {boolean} repeats */
function repeatSection({ result, settings, version, kind }, caveat, repeats) {
  const data = `data:application/json,${encodeURIComponent(JSON.stringify(result, null, 2))}`;
  const outcome = repeats ? 'plays the same again' : 'starts a new match under the same rules';
  return section(
    'Repeat it',
    `With BrainWorks ${version} and the same packs and maps, this ${outcome}. ${caveat}`,
    html('pre', {}, result.repeat),
    settings.length > 0
      ? changeTable(settings, 'As shipped', 'Here')
      : html('p', { class: 'note' }, 'No pack or --set changed the shipped tables.'),
    html('a', { href: data, download: `${kind}.json` }, 'Save the figures as JSON'),
  );
}

/**
 * @param {Report<unknown>} report
 * @param {object} page
 * @param {string} page.subject What was played, in a line.
 * @param {string[]} page.verdict The first sentence is the headline.
 * @param {string[][]} page.facts Each a figure and what it counts.
 * @param {(HTMLElement | null)[]} page.sections
 * @param {string[]} [page.edits] The few changes that it is about.
 * @param {string} [page.caveat] Anything that stands in the way of repeating it.
 * @param {boolean} [page.repeats] False if the same command would play another match.
 */
export function showPage(report, page) {
  const { subject, verdict, facts, sections, edits = [], caveat = '', repeats = true } = page;
  const [headline, ...rest] = verdict;
  const all = [...sections, repeatSection(report, caveat, repeats)].flatMap((part) => part ?? []);
  document.title = `${subject} · BrainWorks ${report.kind}`;
  document.body.append(
    html(
      'main',
      {},
      html(
        'header',
        {},
        html('p', { class: 'subject' }, html('b', {}, `BrainWorks ${report.kind}`), subject),
        html('h1', { class: headline.length > 120 ? 'long' : '' }, headline),
        html('p', { class: 'edits' }, ...edits.map((edit) => html('code', {}, edit))),
        html('ul', { class: 'verdict' }, ...rest.map((sentence) => html('li', {}, sentence))),
        html(
          'dl',
          { class: 'facts' },
          ...facts.map(([figure, name]) =>
            html('div', {}, html('dt', {}, name), html('dd', {}, figure)),
          ),
        ),
        html(
          'nav',
          { 'aria-label': 'Sections' },
          ...all.map((part) =>
            html('a', { href: `#${part.id}` }, part.firstChild?.textContent ?? ''),
          ),
        ),
      ),
      ...all,
    ),
  );
}
