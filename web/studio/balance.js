// Balance it: the form in which goals are stated. The lab's dialog shows the search.
import { html } from '../draw/dom.js';
import { ask, Refusal, tab } from './api.js';
import { BOUNDS, figuresOf, figureWords, goalOf, goalText, NOUNS } from './goal_text.js';
import { goalWords, subjectWords, unitOfFigure, USUAL_GOAL } from './goal_text.js';
import { openStudy } from './lab.js';
import { tableTitle } from './naming.js';
import { suitableMaps } from './setup.js';
import { follow, state, update } from './state.js';
import { arrange, button, formDialog, offer, part, redraw, setText } from './widgets.js';

/** @typedef {import('./goal_text.js').Goal} Goal */
/**
 * @typedef {object} Draft What the form holds. It begins again when the pack's own goals change.
 * @property {string} source Those, and the pack.
 * @property {{key: string, goal: Goal | string}[]} rows Text is for what no controls can hold.
 * @property {string[] | null} maps Null until the user chooses.
 */

const adder = part('#goals-add');
const mapAdder = part('#goals-add-map', 'select');
/** @type {Map<string, ReturnType<typeof goalRow>>} */
const rows = new Map();

/** @param {string} key */
function packList(key) {
  return String(state.catalogue.value(`pack.${key}`) ?? '')
    .split(', ')
    .filter(Boolean);
}

/** @returns {Draft} */
function draftNow() {
  const stored = packList('goals');
  const source = JSON.stringify([state.tables?.pack, stored]);
  if (state.draft?.source === source) return state.draft;
  const goals = stored.length > 0 ? stored.map((text) => goalOf(text) ?? text) : [USUAL_GOAL];
  const maps = state.draft?.maps ?? null;
  return { source, rows: goals.map((goal, i) => ({ key: String(i), goal })), maps };
}

function chosenMaps() {
  const suitable = suitableMaps();
  const maps = (draftNow().maps ?? packList('maps')).filter((map) => suitable.includes(map));
  return maps.length > 0 || !state.play ? maps : [state.play.map];
}

/** @param {Partial<Draft>} change */
function revise(change) {
  update({ draft: { ...draftNow(), ...change } });
}

/** @param {string} key @param {Goal | string | null} goal */
function replaceGoal(key, goal) {
  const all = draftNow().rows;
  revise({
    rows: all.flatMap((row) => (row.key !== key ? row : goal === null ? [] : { key, goal })),
  });
}

/** @param {HTMLSelectElement} select @param {string} chosen */
function offerSubjects(select, chosen) {
  const option = (/** @type {string} */ value) => html('option', { value }, subjectWords(value));
  const groups = Object.keys(NOUNS).map((table) => {
    const subjects = ['*', ...state.catalogue.enabled(table)].map((name) => `${table}.${name}`);
    const all = new Set(chosen.startsWith(`${table}.`) ? [...subjects, chosen] : subjects);
    return html('optgroup', { label: tableTitle(table) }, ...[...all].map(option));
  });
  redraw(select, option('match'), ...groups);
  select.value = chosen;
}

/** @param {string} key */
function goalRow(key) {
  const list = (/** @type {string} */ label) => html('select', { 'aria-label': label });
  const amount = (/** @type {string} */ label) =>
    html('input', { type: 'number', min: 0, step: 'any', required: '', 'aria-label': label });
  const [subject, figure, bound, where] = ['Of what', 'Figure', 'Limit', 'Where'].map(list);
  const [value, upper] = ['Value', 'Upper value'].map(amount);
  const [and, unit, limit] = [
    html('span', {}, 'and'),
    html('span', { class: 'unit' }),
    html('span', { class: 'limit' }),
  ];
  const written = html('code');
  const remover = button('Remove', () => {
    replaceGoal(key, null);
    adder.focus();
  });
  const element = html('li');
  const read = () => {
    const figures = figuresOf(subject.value);
    replaceGoal(key, {
      subject: subject.value,
      figure: figures.includes(figure.value) ? figure.value : figures[0],
      bound: /** @type {Goal['bound']} */ (bound.value),
      value: value.value,
      upper: upper.value,
      where: where.value,
    });
  };
  element.addEventListener('input', read);
  /** @param {Goal | string} goal @param {string[]} maps */
  const show = (goal, maps) => {
    if (typeof goal === 'string') {
      setText(written, goal);
      arrange(element, [written, remover]);
      return element;
    }
    offerSubjects(subject, goal.subject);
    offer(figure, figuresOf(goal.subject), goal.figure, figureWords);
    offer(
      bound,
      Object.keys(BOUNDS),
      goal.bound,
      (sign) => BOUNDS[/** @type {Goal['bound']} */ (sign)],
    );
    const places = [...new Set(['', 'each map', ...maps, goal.where])];
    offer(where, places, goal.where, (place) => (place ? `on ${place}` : 'on the whole'));
    if (value.value !== goal.value) value.value = goal.value;
    if (upper.value !== goal.upper) upper.value = goal.upper;
    setText(unit, unitOfFigure(goal.figure));
    arrange(limit, [bound, value, ...(goal.bound === '..' ? [and, upper] : []), unit]);
    arrange(element, [subject, figure, limit, where, remover]);
    return element;
  };
  return { show, focus: () => subject.focus() };
}

function draw() {
  const [draft, maps] = [draftNow(), chosenMaps()];
  for (const key of rows.keys()) if (!draft.rows.some((row) => row.key === key)) rows.delete(key);
  const shown = draft.rows.map(({ key, goal }) => {
    const row = rows.get(key) ?? goalRow(key);
    rows.set(key, row);
    return row.show(goal, maps);
  });
  arrange(part('#goals-rows'), shown);
  const drop = (/** @type {string} */ map) => {
    revise({ maps: chosenMaps().filter((other) => other !== map) });
    mapAdder.focus();
  };
  const chips = maps.map((map) =>
    maps.length > 1
      ? button(`${map} ✕`, () => drop(map), { 'aria-label': `Leave out ${map}` })
      : html('b', {}, map),
  );
  redraw(part('#goals-maps'), ...chips);
  const others = suitableMaps().filter((map) => !maps.includes(map));
  offer(mapAdder, ['', ...others], '', (map) => map || 'Add a map…');
}

async function search() {
  const maps = chosenMaps();
  const goals = draftNow().rows.map(({ goal }) =>
    typeof goal === 'string' ? goal : goalText(goal),
  );
  if (goals.length === 0) throw new Refusal('Add at least one goal.');
  const isEmpty = (/** @type {Goal | null} */ goal) =>
    goal?.bound === '..' ? +goal.upper <= +goal.value : goal?.bound === '<' && +goal.value === 0;
  const empty = goals.find((text) => isEmpty(goalOf(text)));
  if (empty) throw new Refusal(`No figure can meet “${goalWords(empty)}”.`);
  const stray = goals
    .map((text) => goalOf(text)?.where)
    .find((map) => map && ![...maps, 'each map'].includes(map));
  if (stray) throw new Refusal(`A goal is for ${stray}; add that map, or change the goal.`);
  const changes = [`pack.goals=${goals.join(', ')}`];
  if (draftNow().maps) changes.push(`pack.maps=${maps.join(', ')}`);
  if (part('#goals-keep', 'input').checked) await ask('apply', { changes, tab });
  const budget = part('#goals-budget', 'select').value || undefined;
  part('#goals', 'dialog').close();
  openStudy({ kind: 'tune', bots: state.play?.bots, goals, maps, budget });
}

export function startBalance() {
  const open = formDialog('#goals', search);
  part('#balance').addEventListener('click', open);
  part('#lab-goals').addEventListener('click', () => {
    part('#lab', 'dialog').close();
    open();
  });
  adder.addEventListener('click', () => {
    const key = crypto.randomUUID();
    revise({ rows: [...draftNow().rows, { key, goal: USUAL_GOAL }] });
    rows.get(key)?.focus();
  });
  mapAdder.addEventListener('change', () => revise({ maps: [...chosenMaps(), mapAdder.value] }));
  follow(draw);
}
