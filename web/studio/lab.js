// The dialog of a comparison, a rating or a search. The study goes on when it is closed.
import { contrastTable } from '../draw/contrasts.js';
import { html } from '../draw/dom.js';
import { capital, counted, fixed } from '../draw/format.js';
import { ratingTable } from '../draw/ratings.js';
import { VERDICT_NOTE } from '../draw/words.js';
import { inPageWords } from './advice.js';
import { ask, reasonOf } from './api.js';
import { withGoalWords } from './goal_text.js';
import { shortName, spoken } from './naming.js';
import { drawChanges, tuningFigures } from './proposal.js';
import { levelPresets, playing } from './setup.js';
import { dismiss, follow, state, update } from './state.js';
import { stalenessOf, testedSentence } from './tested.js';
import { part, redraw, setText } from './widgets.js';

/** @typedef {import('./protocol.js').Study} Study */
/**
 * @typedef {{goals?: string[], maps?: string[], budget?: string}} Aims
 * @typedef {{kind: Study['kind'], bots?: string} & Aims} Question
 */
/**
 * @typedef {object} Request A question that the server has not begun on.
 * @property {Question} question
 * @property {number} after The last study's id when it was asked.
 * @property {boolean} [waits] For another study, which is running.
 * @property {string} [refusal]
 */

const DOING = {
  compare: 'Playing the same matches without and with your changes',
  ladder: 'Playing duels',
  tune: 'Searching for changes that meet your goals',
};

/** In their order, though a search may go back. @type {Record<string, string>} */
const STAGES = {
  measuring: 'Measure the game as it is',
  searching: 'Try changes',
  confirming: 'Confirm them',
  'trying other players': 'Try other players',
};

const dialog = part('#lab', 'dialog');

/** @param {Study['kind']} kind @param {string | null} [bots] */
function titleOf(kind, bots) {
  if (kind === 'ladder') return bots ? `How strong is ${spoken(bots.split(',')[0])}?` : 'Ratings';
  return kind === 'tune' ? 'Balance it' : 'What did I change?';
}

/** @param {NonNullable<Study['result']>} result */
function figuresOf(result) {
  if (result.matches === 0) return [];
  if ('goals' in result) return tuningFigures(result);
  if ('ratings' in result) return [ratingTable(result)];
  const rows = Object.entries(result.weapons)
    .filter(([, weapon]) => weapon.in_play)
    .sort(([, a], [, b]) => (b.kill_share.before ?? 0) - (a.kill_share.before ?? 0))
    .map(([name, { edited, kill_share: figure }]) => ({
      name: spoken(name),
      tags: edited ? ['edited'] : [],
      figure,
      isShare: true,
    }));
  return [
    html('h3', {}, `Share of kills, in ${counted(result.matches, 'match', 'matches')} a side`),
    html('p', { class: 'soft' }, VERDICT_NOTE),
    contrastTable(rows, true),
  ];
}

/** @param {Pick<Study, 'stage' | 'trying'>} study */
function drawSearch({ stage, trying = {} }) {
  const stages = Object.entries(stage ? STAGES : {}).map(([name, words]) =>
    html('li', name === stage ? { 'aria-current': 'step' } : {}, words),
  );
  redraw(part('#lab-stages'), ...stages);
  const values = Object.entries(trying).map(([name, text]) =>
    html('li', {}, `${capital(shortName(name))} `, html('b', {}, text)),
  );
  redraw(part('#lab-trying'), ...values);
}

/** @param {Pick<Study, 'kind' | 'matches' | 'spent' | 'left' | 'stage' | 'trying'>} study */
function drawProgress({ kind, matches, spent, left, ...search }) {
  drawSearch(search);
  const progress = part('#lab progress', 'progress');
  if (left === null) progress.removeAttribute('value');
  else progress.value = spent / (spent + left || 1);
  const bound = left === null ? '' : `, and at most ${fixed(left)} s to go`;
  setText(
    part('#lab-progress p'),
    `${DOING[kind]}: ${counted(matches, 'match', 'matches')} so far` +
      `${bound}. It stops once the answer is clear, and goes on if you close this.`,
  );
}

/** The request, until its study has begun. */
function pending() {
  const { request, study } = state;
  return request && request.after === (study?.id ?? 0) ? request : null;
}

/** None while a newer question is on its way, so that no answer is taken for that one's. */
function shownStudy() {
  const request = pending();
  return state.study?.tested && (!request || request.waits) ? state.study : null;
}

function drawAnswer() {
  const result = shownStudy()?.result;
  const tuning = result && 'goals' in result ? result : null;
  const [headline, ...rest] = (result?.verdict ?? [])
    .map((line) => withGoalWords(inPageWords(line), tuning?.goals ?? []))
    .filter(Boolean);
  redraw(part('#lab-verdict'), !!headline && html('h3', {}, headline));
  drawChanges(tuning);
  redraw(part('#lab-notes'), ...rest.map((line) => html('li', {}, line)));
  redraw(part('#lab-figures'), ...(result ? figuresOf(result) : []));
}

function drawFrame() {
  const [request, study] = [pending(), shownStudy()];
  const isRunning = study ? study.status === 'running' : !!request && !request.refusal;
  const asked = request ? titleOf(request.question.kind, request.question.bots) : '';
  setText(part('#lab-title'), study ? titleOf(study.kind, study.tested?.bots) : asked);
  setText(
    part('#lab-tested'),
    study?.tested ? testedSentence(study.tested, state.about.mode_titles) : '',
  );
  const staleness = study && stalenessOf(study, state);
  setText(part('#lab-stale'), staleness ? `Out of date. ${staleness}` : '');
  part('#lab-queue').hidden = !request?.waits;
  setText(
    part('#lab-queue span'),
    `“${asked}” has not begun, because the question below came first.`,
  );
  part('#lab-progress').hidden = !isRunning;
  part('#lab-stop').hidden = !isRunning || !study;
  part('#lab-again').hidden = isRunning && !staleness;
  part('#lab-goals').hidden = (study ?? request?.question)?.kind !== 'tune';
  part('#lab-report').hidden = !study?.report;
  const kind = request?.question.kind ?? 'compare';
  if (isRunning) drawProgress(study ?? { kind, matches: 0, spent: 0, left: null });
  const error = request?.refusal ?? (inPageWords(study?.error ?? '') || study?.error);
  setText(part('#lab .refusal'), capital(error ?? ''));
  // The button that had the focus may just have been hidden.
  if (dialog.open && document.activeElement?.closest('[hidden]')) part('#lab .close').focus();
}

function drawReminder() {
  const { study, dismissed } = state;
  const reminder = part('#study');
  reminder.hidden = !study?.tested;
  if (!study) return;
  const isRunning = study.status === 'running';
  const isNew = !isRunning && study.id !== dismissed.study;
  if (isNew && dialog.open) dismiss({ study: study.id });
  reminder.classList.toggle('primary', isNew);
  const answer = stalenessOf(study, state) ? 'See the old answer' : 'See the answer';
  setText(reminder, isRunning ? `${counted(study.matches, 'match', 'matches')}…` : answer);
}

/** It replaces any study that is running. @param {Question} question */
async function run(question) {
  const request = { question, after: state.study?.id ?? 0 };
  update({ request });
  try {
    await ask('study', { ...question, replace: true });
  } catch (error) {
    update({ request: { ...request, refusal: reasonOf(error) } });
  }
}

/** @param {Study} study @returns {Question} */
function questionOf({ kind, tested }) {
  const bots = tested?.bots ?? undefined;
  if (kind !== 'tune' || !tested) return { kind, bots };
  return { kind, bots, goals: tested.goals, maps: tested.maps, budget: tested.budget ?? undefined };
}

/** Null only looks at the last study. @param {Question | null} question */
export function openStudy(question) {
  const { study } = state;
  const isRunning = study?.status === 'running';
  const isAnswered =
    study &&
    (isRunning || study.status === 'done') &&
    JSON.stringify(questionOf(study)) === JSON.stringify(question) &&
    !stalenessOf(study, state);
  if (!question || isAnswered) update({ request: null });
  else if (isRunning) update({ request: { question, after: study.id, waits: true } });
  else run(question);
  if (study && !isRunning) dismiss({ study: study.id });
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** With the bots on show, unless one is new, and so cannot play without the pack.
 * @returns {Question} */
function comparison() {
  const made = state.catalogue.made.filter((name) => /^(skills|characters)\./.test(name));
  const isNew = playing().some((name) =>
    made.some((one) => one.endsWith(`.${name.split('@')[0]}`)),
  );
  return { kind: 'compare', bots: isNew ? undefined : state.play?.bots };
}

/** Against the levels from novice to pro. @param {string} preset */
export function ratePreset(preset) {
  const { catalogue } = state;
  const levels = levelPresets();
  const rivals = catalogue
    .enabled('skills')
    .filter((name) => levels.includes(name))
    .filter((name) => !catalogue.value(`skills.${name}.adapt.kill_share`));
  openStudy({ kind: 'ladder', bots: [...new Set([preset, ...rivals])].join() });
}

/** The question that is on show, put to the tables and the match as they are now. */
function runAgain() {
  const study = shownStudy();
  const question = study ? questionOf(study) : pending()?.question;
  if (question?.kind === 'compare') run(comparison());
  else if (question?.kind === 'tune') run({ ...question, bots: state.play?.bots });
  else if (question) run(question);
}

export function startLab() {
  part('#compare').addEventListener('click', () => openStudy(comparison()));
  part('#study').addEventListener('click', () => openStudy(null));
  part('#lab-again').addEventListener('click', runAgain);
  part('#lab-queue button').addEventListener(
    'click',
    () => state.request && run(state.request.question),
  );
  part('#lab-stop').addEventListener('click', () =>
    ask('cancel', {}).catch((error) => setText(part('#lab .refusal'), reasonOf(error))),
  );
  for (const view of [drawAnswer, drawFrame, drawReminder]) follow(view);
}
