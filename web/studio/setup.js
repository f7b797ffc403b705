// The map, the mode and who plays.
import { html, table } from '../draw/dom.js';
import { ask, command, Refusal } from './api.js';
import { titled } from './naming.js';
import { recast, rosterText, withNewcomer } from './roster.js';
import { follow, isGameOpen, state } from './state.js';
import { formDialog, offer, part, setText } from './widgets.js';

const MOST_BOTS = 64;

function traits(mode = state.play?.mode ?? state.about.modes[0]) {
  return state.about.mode_traits[mode];
}

/** The preset or character of each seat. */
export function playing() {
  return state.play?.roster.map(({ name }) => name) ?? [];
}

/** Those of level 1 and up, in order. */
export function levelPresets() {
  return state.catalogue
    .within('rules')
    .filter(({ field }) => field.group === 'levels' && field.key !== 'levels.0')
    .map(({ entry }) => String(entry.value));
}

/** Those that suit the mode. */
export function suitableMaps() {
  const { play, maps = [] } = state;
  if (!play) return [];
  const suited = maps.filter(({ modes }) => modes?.includes(play.mode) ?? traits().any_map);
  return [...new Set([...suited.map(({ name }) => name), play.map])];
}

/** @param {string} name */
export function bringOn(name) {
  command('match', { bots: rosterText(withNewcomer(state.play?.roster ?? [], name, traits())) });
}

function chosenSeats() {
  const seats = [...part('#roster-rows').querySelectorAll('input')].flatMap((input) =>
    Array.from({ length: input.valueAsNumber || 0 }, () => ({
      name: input.name,
      team: input.dataset.team || null,
    })),
  );
  const { teams, duel } = traits();
  if (duel && seats.length !== 2) throw new Refusal(`A duel takes two bots, not ${seats.length}.`);
  if (teams && new Set(seats.map(({ team }) => team)).size < 2)
    throw new Refusal('Give each team at least one bot.');
  if (seats.length === 0) throw new Refusal('Add at least one bot.');
  return seats;
}

function rosterTable() {
  const { catalogue, play } = state;
  const sides = traits().teams ? ['red', 'blue'] : [''];
  const characters = catalogue.enabled('characters');
  const presets = catalogue.enabled('skills');
  const levels = levelPresets().filter((name) => presets.includes(name));
  const names = new Set([...characters, ...levels, ...presets, ...playing()]);
  const noteOn = (/** @type {string} */ name) => {
    const skill = catalogue.value(`characters.${name}.skill`);
    const parent = catalogue.value(`skills.${name}.inherits`);
    if (characters.includes(name))
      return ['character', skill !== name && skill].filter(Boolean).join(', ');
    if (levels.includes(name)) return `level ${levelPresets().indexOf(name) + 1}`;
    return levels.some((level) => level === parent) ? `from ${parent}` : '';
  };
  const rows = [...names].map((name) => [
    html('span', {}, `${titled(name)} `, html('small', {}, noteOn(name))),
    ...sides.map((side) =>
      html('input', {
        type: 'number',
        name,
        min: 0,
        max: MOST_BOTS,
        value:
          play?.roster.filter((seat) => seat.name === name && (seat.team ?? '') === side).length ??
          0,
        'data-team': side,
        'aria-label': side ? `${titled(name)}, ${side}` : titled(name),
      }),
    ),
  ]);
  const element = table(
    ['Preset or character', ...sides.map((side) => titled(side) || 'Bots')],
    rows,
  );
  element.removeAttribute('tabindex');
  element.classList.toggle('sides', traits().teams);
  return element;
}

function startRoster() {
  const [minutes, seed] = [part('#minutes', 'input'), part('#seed', 'input')];
  const open = formDialog('#roster', () =>
    ask('match', { bots: rosterText(chosenSeats()), minutes: minutes.value, seed: seed.value }),
  );
  part('#roster-open').addEventListener('click', () => {
    part('#roster-rows').replaceChildren(rosterTable());
    minutes.value = String(state.play?.minutes ?? '');
    seed.value = String(state.play?.seed ?? '');
    open();
  });
}

export function startSetup() {
  const [map, mode] = [part('#map', 'select'), part('#mode', 'select')];
  const [opener, restart] = [part('#roster-open', 'button'), part('#restart', 'button')];
  const show = () => {
    const { play, about } = state;
    if (!play) return;
    offer(map, suitableMaps(), play.map);
    offer(mode, about.modes, play.mode, (name) => about.mode_titles[name]);
    const [all, reds] = [play.roster, play.roster.filter(({ team }) => team === 'red')];
    const sides = `${reds.length} v ${all.length - reds.length}`;
    setText(opener, `Bots: ${traits().teams ? sides : all.length}`);
    for (const control of [map, mode, opener, restart]) control.disabled = isGameOpen();
  };
  const choose = async (/** @type {object} */ choice) => (await command('match', choice)) || show();
  map.addEventListener('change', () => choose({ map: map.value }));
  mode.addEventListener('change', () => {
    const seats = recast(state.play?.roster ?? [], traits(), traits(mode.value));
    choose({ mode: mode.value, bots: seats && rosterText(seats) });
  });
  restart.addEventListener('click', () => choose({}));
  follow(show);
  startRoster();
}
