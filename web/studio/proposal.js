// The changes that Balance it proposes, of which any can be accepted.
import { html } from '../draw/dom.js';
import { capital, counted } from '../draw/format.js';
import { figureTable, goalTable } from '../draw/goals.js';
import { asSentence, inPageWords } from './advice.js';
import { ask, reasonOf, tab } from './api.js';
import { goalWords, withGoalWords } from './goal_text.js';
import { shortName } from './naming.js';
import { state } from './state.js';
import { part, redraw, setText } from './widgets.js';

/** @typedef {import('./protocol.js').Tuning} Tuning */

const list = part('#lab-changes');
const accepter = part('#lab-accept', 'button');

/** @param {Tuning} tuning */
export function tuningFigures(tuning) {
  const goals = tuning.goals.map((row) => ({ ...row, goal: goalWords(row.goal) }));
  const hasChanges = tuning.changes.length > 0;
  if (goals.length === 0) return [];
  return [
    html('h3', {}, hasChanges ? 'Your goals, with all of those changes' : 'Your goals'),
    goalTable(goals),
    html('h3', {}, 'The figures, with their 95% intervals'),
    figureTable(tuning, hasChanges),
  ];
}

/** One that has been edited since is not ticked, so that it is not overwritten unawares.
 * @param {Tuning['changes'][number]} change */
function changeItem({ name, before, after, reason }) {
  const entry = state.catalogue.settings.get(name)?.entry;
  const isAccepted = entry?.text === after;
  const box = html('input', { type: 'checkbox', value: `${name}=${after}` });
  box.defaultChecked = entry?.text === before || isAccepted;
  box.disabled = !entry || isAccepted || !!entry.locked;
  const since = entry?.text === before ? '' : entry ? `now ${entry.text}` : 'gone';
  const tag = isAccepted ? 'accepted' : since;
  const title = html('b', {}, `${capital(shortName(name))}: ${before} → ${after} `);
  const why = html(
    'small',
    {},
    [capital(inPageWords(reason)), entry?.locked].filter(Boolean).join(' '),
  );
  const words = html('span', {}, title, !!tag && html('span', { class: 'tag' }, tag), why);
  return html('li', {}, html('label', {}, box, words));
}

function ticked() {
  return [...list.querySelectorAll('input')].filter((box) => box.checked && !box.disabled);
}

function labelAccepter() {
  const { length } = ticked();
  accepter.hidden = !list.querySelector('input:enabled');
  accepter.disabled = length === 0;
  setText(accepter, `Accept ${counted(length, 'change')}`);
}

/** @param {Tuning | null} tuning */
export function drawChanges(tuning) {
  const items = tuning?.changes.map((change) =>
    changeItem({ ...change, reason: withGoalWords(change.reason, tuning.goals) }),
  );
  redraw(list, ...(items ?? []));
  labelAccepter();
}

export function startProposal() {
  list.addEventListener('change', labelAccepter);
  accepter.addEventListener('click', async () => {
    const changes = ticked().map(({ value }) => value);
    const refusal = part('#lab-unaccepted');
    try {
      await ask('apply', { changes, revision: state.catalogue.revision, tab });
      setText(refusal, '');
      part('#lab .close').focus();
    } catch (error) {
      setText(refusal, `Not saved. ${asSentence(reasonOf(error))}`);
      refusal.scrollIntoView({ block: 'nearest' });
    }
  });
  part('#lab').addEventListener('close', () => setText(part('#lab-unaccepted'), ''));
}
