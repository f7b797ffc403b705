// "What did I change?" and the rating of a preset. The study goes on when its dialog is closed.
import { contrastTable } from '../draw/contrasts.js';
import { html } from '../draw/dom.js';
import { capital, counted, fixed } from '../draw/format.js';
import { ratingTable } from '../draw/ratings.js';
import { VERDICT_NOTE } from '../draw/words.js';
import { ask, reasonOf } from './api.js';
import { catalogue } from './catalogue.js';
import { spoken } from './naming.js';
import { playing } from './setup.js';
import { latest, on } from './stream.js';
import { part, setText } from './widgets.js';

/** @typedef {import('./protocol.js').Study} Study */
/** @typedef {{kind: Study['kind'], bots?: string}} Question */

const TITLES = { compare: 'What did I change?', ladder: 'How strong is it?' };

const dialog = part('#lab', 'dialog');
const opener = part('#compare');
const refusal = part('#lab .refusal');
/** @type {Question} */
let asked = { kind: 'compare' };
/** The question and the tables that the last study answered. */
let answered = '';
let isUnread = false;

/** @param {NonNullable<Study['result']>} result */
function figuresOf(result) {
  if (result.matches === 0) return [];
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

/** @param {Study} study */
function showProgress({ kind, matches, spent, left }) {
  const progress = part('#lab progress', 'progress');
  if (left === null) progress.removeAttribute('value');
  else progress.value = spent / (spent + left || 1);
  const doing =
    kind === 'compare' ? 'Playing the same matches without and with your changes' : 'Playing duels';
  const bound = left === null ? '' : `, and at most ${fixed(left)} s to go`;
  part('#lab-progress p').textContent =
    `${doing}: ${fixed(matches)} so far${bound}. It stops once the answer is clear, ` +
    'and goes on if you close this.';
}

/** @param {Study} study */
function show(study) {
  const { status, result } = study;
  const isRunning = status === 'running';
  const [headline, ...rest] = (!isRunning && result?.verdict) || [];
  if (status !== 'idle') setText(part('#lab-title'), TITLES[study.kind]);
  part('#lab-progress').hidden = part('#lab-stop').hidden = !isRunning;
  part('#lab-again').hidden = isRunning;
  part('#lab-report').hidden = isRunning || !study.report;
  if (isRunning) showProgress(study);
  part('#lab-verdict').replaceChildren(
    ...(headline
      ? [html('h3', {}, headline), html('ul', {}, ...rest.map((line) => html('li', {}, line)))]
      : []),
  );
  part('#lab-figures').replaceChildren(...(result && !isRunning ? figuresOf(result) : []));
  setText(refusal, capital(study.error ?? ''));
  // The button that had the focus may just have been hidden.
  if (dialog.open && document.activeElement?.closest('[hidden]')) part('#lab .close').focus();
}

function labelOpener() {
  const { study } = latest;
  const idle = isUnread ? 'See the answer' : TITLES.compare;
  setText(opener, study?.status === 'running' ? `Playing matches: ${fixed(study.matches)}…` : idle);
}

/** @param {Question} question */
function signatureOf(question) {
  return JSON.stringify([question, catalogue.revision, latest.match?.id]);
}

async function run() {
  const blank = {
    id: 0,
    matches: 0,
    spent: 0,
    left: null,
    result: null,
    report: false,
    error: null,
  };
  show({ ...blank, kind: asked.kind, status: 'running' });
  try {
    await ask('study', asked);
    answered = signatureOf(asked);
  } catch (error) {
    show({ ...blank, kind: asked.kind, status: 'failed', error: reasonOf(error) });
  }
}

/** Null only looks at the last study. @param {Question | null} question */
function open(question) {
  const { study } = latest;
  isUnread = false;
  labelOpener();
  dialog.showModal();
  const isAnswered = question && study?.status === 'done' && answered === signatureOf(question);
  if (study && (!question || isAnswered || study.status === 'running')) show(study);
  else if (question) {
    asked = question;
    run();
  }
}

/** With the bots on show, unless one's preset is new, and so cannot play without the pack.
 * @returns {Question} */
function comparison() {
  const added = catalogue.added().filter(({ table }) => table.name === 'skills');
  const isNew = added.some(({ record }) => playing().includes(record));
  return { kind: 'compare', bots: (!isNew && latest.play?.bots) || undefined };
}

/** Against the levels from novice to pro. @param {string} preset */
export function ratePreset(preset) {
  const levels = catalogue
    .within('rules')
    .filter(({ field }) => field.group === 'levels' && field.key !== 'levels.0')
    .map(({ entry }) => entry.value);
  const rivals = catalogue
    .enabled('skills')
    .filter((name) => levels.includes(name))
    .filter((name) => !catalogue.settings.get(`skills.${name}.adapt.kill_share`)?.entry.value);
  open({ kind: 'ladder', bots: [...new Set([preset, ...rivals])].join() });
}

export function startLab() {
  let wasRunning = false;
  opener.addEventListener('click', () => open(isUnread ? null : comparison()));
  part('#lab-again').addEventListener('click', run);
  part('#lab-stop').addEventListener('click', () =>
    ask('cancel', {}).catch((error) => setText(refusal, reasonOf(error))),
  );
  on('study', (study) => {
    if (wasRunning) isUnread = study.status !== 'running' && !dialog.open;
    wasRunning = study.status === 'running';
    labelOpener();
    show(study);
  });
}
