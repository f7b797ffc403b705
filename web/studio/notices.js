// What the page has to tell. Notices float over the match, so that no control moves for them.
import { html } from '../draw/dom.js';
import { capital, counted } from '../draw/format.js';
import { ask, reasonOf } from './api.js';
import { shortName } from './naming.js';
import { latest, on } from './stream.js';
import { button, part, setText } from './widgets.js';

const status = part('#status');

/** @param {string} heading @param {import('../draw/dom.js').Child[]} body */
function card(heading, ...body) {
  return html('div', { class: 'notice' }, html('b', {}, heading), ...body);
}

/** Something that was asked for and not done. @param {string} reason */
function complain(reason) {
  const holder = part('#trouble');
  const dismiss = button('Dismiss', () => {
    holder.replaceChildren();
    part('#screen').focus();
  });
  holder.replaceChildren(card('That was not done', html('p', {}, capital(reason)), dismiss));
}

/** Posts a command, and gives false once it has shown a refusal. @param {string} route */
export async function command(route, body = {}) {
  try {
    await ask(route, body);
    part('#trouble').replaceChildren();
    return true;
  } catch (error) {
    complain(reasonOf(error));
    return false;
  }
}

/** @param {import('./stream.js').Link} link */
export function showLink(link) {
  const advice = {
    open: null,
    lost: 'The page keeps trying. If you stopped the studio, run brainworks studio again.',
    replaced: 'It has been started again at a new address. Use the one that it printed.',
  }[link];
  document.body.classList.toggle('gone', !!advice);
  const saved = 'Every change that was saved is in your pack.';
  part('#gone').replaceChildren(
    ...(advice ? [card('The studio is not answering', html('p', {}, `${saved} ${advice}`))] : []),
  );
}

/** @param {import('./protocol.js').Problem} problem @param {string} pack */
function problemItem({ file, line, message, excerpt, underline }, pack) {
  const path = file?.startsWith(`${pack}/`) ? file.slice(pack.length + 1) : file;
  const place = [path, line > 0 && `line ${line}`].filter(Boolean).join(', ');
  return html(
    'li',
    {},
    place && html('code', {}, place),
    html('p', {}, message),
    !!excerpt &&
      html('pre', {}, `${excerpt}\n`, html('span', { 'aria-hidden': 'true' }, underline)),
  );
}

/** @param {import('./protocol.js').Tables} tables @param {string} pack */
function problemCards({ ok, problems }, pack) {
  const shown = problems.filter(({ severity }) => ok || severity === 'error');
  if (shown.length === 0) return [];
  const items = html('ul', {}, ...shown.map((problem) => problemItem(problem, pack)));
  const summary = html(
    'summary',
    {},
    counted(shown.length, 'warning'),
    html('small', {}, shown[0].message),
  );
  if (ok) return [html('details', { class: 'notice mild' }, summary, items)];
  const note = html('p', {}, 'The match plays on with the last good values until you fix it.');
  return [card(`The files have ${counted(shown.length, 'mistake')}`, note, items)];
}

/** Says what the last save changed, and then that the match has it. */
function showChange() {
  const { tables, match } = latest;
  if (!tables || tables.changes.length === 0) {
    if (tables && !tables.ok) setText(status, '');
    return;
  }
  const [first, ...rest] = tables.changes;
  const change =
    first.old === null || first.new === null
      ? (first.new ?? first.old)
      : `${first.old} → ${first.new}`;
  const what = `${shortName(first.name)} ${change}`;
  const others = rest.length > 0 ? `, and ${rest.length} more` : '';
  const isLive = !!match && match.revision >= tables.revision;
  status.classList.toggle('live', isLive);
  setText(status, `${isLive ? 'In the match' : 'Saved'}: ${what}${others}`);
}

/** @param {string} pack */
export function startNotices(pack) {
  let shown = '[]';
  status.textContent = `Changes are saved in ${pack}`;
  on('tables', (tables) => {
    const problems = JSON.stringify(tables.problems);
    if (problems !== shown) part('#problems').replaceChildren(...problemCards(tables, pack));
    shown = problems;
    showChange();
  });
  on('match', showChange);
  on('play', ({ surveying, map, error }) => {
    const notice = error
      ? card('That match cannot be played', html('p', {}, capital(error)))
      : html('p', { class: 'notice mild' }, `The bots are learning their way around ${map}…`);
    part('#waiting').replaceChildren(...(error || surveying ? [notice] : []));
  });
}
