// What the page has to tell. Notices float over the match, so that no control moves for them.
import { html } from '../draw/dom.js';
import { counted } from '../draw/format.js';
import { asSentence, inPageWords } from './advice.js';
import { reasonOf } from './api.js';
import { dismiss, follow, on, state, update } from './state.js';
import { button, part, redraw } from './widgets.js';

/** @param {string} heading @param {HTMLElement | null} closer
 * @param {import('../draw/dom.js').Child[]} body */
export function card(heading, closer, ...body) {
  return html('div', { class: 'notice' }, closer, html('b', {}, heading), ...body);
}

/** @param {() => void} act @param {number} id Tells two notices with the same words apart. */
export function dismisser(act, id = 0) {
  const close = () => {
    act();
    part('#screen').focus({ preventScroll: true });
  };
  return button('Dismiss', close, { 'data-id': id });
}

/** @param {string} text */
function sentence(text) {
  return html('p', {}, asSentence(inPageWords(text) || text));
}

function linkCard() {
  const advice = {
    open: null,
    lost: 'The page keeps trying. If you stopped the studio, start it again.',
    replaced: 'It has been started again at a new address. Use the one that it printed.',
  }[state.link];
  const saved = 'Every change that was saved is in your pack.';
  return !!advice && card('The studio is not answering', null, sentence(`${saved} ${advice}`));
}

function troubleCard() {
  const { trouble } = state;
  if (!trouble || trouble.isOver()) return null;
  const forget = () => update({ trouble: null });
  return card('That was not done', dismisser(forget), sentence(reasonOf(trouble)));
}

/** @param {import('./protocol.js').Problem} problem @param {string} pack */
function problemItem({ file, line, message, excerpt, underline }, pack) {
  const path = file?.startsWith(`${pack}/`) ? file.slice(pack.length + 1) : file;
  const place = [path, line > 0 && `line ${line}`].filter(Boolean).join(', ');
  return html(
    'li',
    {},
    place && html('code', {}, place),
    html('p', {}, inPageWords(message) || message),
    !!excerpt &&
      html('pre', {}, `${excerpt}\n`, html('span', { 'aria-hidden': 'true' }, underline)),
  );
}

function problemCard() {
  if (!state.tables) return null;
  const { ok, left_out: isLeftOut, problems, pack } = state.tables;
  const shown = problems.filter(({ severity }) => ok || severity === 'error');
  if (shown.length === 0) return null;
  const items = html('ul', {}, ...shown.map((problem) => problemItem(problem, pack)));
  const first = html('small', {}, inPageWords(shown[0].message));
  const summary = html('summary', {}, counted(shown.length, 'warning'), first);
  if (ok) return html('details', { class: 'notice mild' }, summary, items);
  const meanwhile = isLeftOut
    ? 'Your whole pack is left out until then: the match and the settings here are without it.'
    : 'The match plays on with the last good values until then.';
  const note = sentence(`Fix this in a text editor. ${meanwhile}`);
  return card(`The files have ${counted(shown.length, 'mistake')}`, null, note, items);
}

function matchCard() {
  if (!state.play) return null;
  const { surveying, map, error, note } = state.play;
  if (error) return card('That match cannot be played', null, sentence(error));
  if (surveying)
    return html('p', { class: 'notice mild' }, `The bots are learning their way around ${map}…`);
  if (!note || note === state.dismissed.note) return null;
  const forget = dismisser(() => dismiss({ note }));
  return html('div', { class: 'notice mild' }, forget, html('p', {}, note));
}

export function startNotices() {
  follow(() => document.body.classList.toggle('gone', state.link !== 'open'));
  follow(() => redraw(part('#gone'), linkCard()));
  follow(() => redraw(part('#trouble'), troubleCard()));
  follow(() => redraw(part('#problems'), problemCard()));
  follow(() => redraw(part('#waiting'), matchCard()));
  on('play', ({ note }) => !note && state.dismissed.note && dismiss({ note: '' }));
}
