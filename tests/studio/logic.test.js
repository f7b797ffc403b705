// The parts of the page that need no browser, tried on every shipped setting.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inPageWords, REWORDINGS } from '../../web/studio/advice.js';
import { Catalogue } from '../../web/studio/catalogue.js';
import { figuresOf, goalOf, goalText, goalWords, USUAL_GOAL } from '../../web/studio/goal_text.js';
import { isNumeric, typedText, unitOf, valueText } from '../../web/studio/naming.js';
import { Playback } from '../../web/studio/playback.js';
import { recast, rosterText, withNewcomer } from '../../web/studio/roster.js';
import { search } from '../../web/studio/search.js';
import { sliderStops, usualSize } from '../../web/studio/stops.js';
import { report } from '../report/browser.js';
import { eventually, Studio } from './session.js';

const studio = await new Studio().start();
const catalogue = new Catalogue(await studio.ask('settings'));
await studio.ask('set', { name: 'skills.base.taste.strength', value: 9 });
const event = await eventually(async () => {
  const { tables } = await studio.ask('state');
  return tables.revision > catalogue.revision && tables;
});
const edited = new Catalogue(await studio.ask('settings'));
await studio.stop();
const settings = [...catalogue.settings.values()];

test('an event brings the settings to what the server has, and leaves the old ones alone', () => {
  const next = catalogue.after(event);
  const entries = (rows) => JSON.stringify([...rows].map(({ name, entry }) => [name, entry]));
  assert(entries(next.settings.values()) === entries(edited.settings.values()));
  assert(entries(next.within('skills')) === entries(edited.within('skills')));
  assert(next.changed().length > 1);
  assert.deepEqual(catalogue.changed(), []);
  assert.equal(next.after(event), null);
});

test('every slider spans its legal range, and moves gently from its default', () => {
  const numbers = settings.filter(({ entry }) => typeof entry.value === 'number');
  assert(numbers.length > 2000);
  for (const { name, field, entry } of numbers) {
    const { value } = entry;
    const stops = sliderStops(field, usualSize(field, value, []), [value]);
    assert.deepEqual([stops[0], stops.at(-1)], [field.min, field.max], name);
    assert(stops.length <= 170 && stops.every((stop, i) => i === 0 || stop > stops[i - 1]), name);
    assert(field.type !== 'whole' || stops.every(Number.isInteger), name);
    const at = stops.findIndex((stop) => Math.abs(stop - value) <= Math.abs(value) * 1e-6);
    assert(at >= 0, name);
    if (value <= Math.max(field.min, 0) || value >= field.max) continue;
    const finest = { whole: 1, time: 0.0011 }[field.type] ?? 0;
    assert(stops[at + 1] - value <= Math.max(value / 9, finest), name);
  }
});

test('a search puts first what a newcomer means', () => {
  for (const [query, name] of [
    ['rocket damage', 'weapons.rocket.damage'],
    ['the Rocket’s DAMAGE', 'weapons.rocket.damage'],
    ['rock dam', 'weapons.rocket.damage'],
    ['weapons.rocket.splash_damage', 'weapons.rocket.splash_damage'],
    ['gravity', 'rules.movement.gravity'],
    ['red armor respawn', 'items.red_armour.respawn'],
    ['novice reaction time', 'skills.novice.perception.reaction_time'],
    ['railgun time from one shot', 'weapons.railgun.reload'],
    ['favourite weapon', 'skills.average.taste.likes'],
    ['pro favorite weapons', 'skills.pro.taste.likes'],
    ['accuracy', 'skills.average.view.slip'],
    ['shotgun accuracy', 'weapons.shotgun.spread'],
    ['rocket launcher damage', 'weapons.rocket.damage'],
    ['grenade launcher damage', 'weapons.grenade.damage'],
    ['lightning gun range', 'weapons.lightning.range'],
    ['jump height', 'rules.movement.jump_speed'],
    ['rate of fire', 'weapons.rocket.reload'],
    ['machine gun fire rate', 'weapons.machinegun.reload'],
    ['friendly fire', 'rules.damage.friendly.health'],
    ['zzz', undefined],
    ['(*', undefined],
  ])
    assert.equal(
      search(catalogue, query, { weapons: 'rocket', skills: 'average' })[0]?.name,
      name,
      query,
    );
});

test('every synonym finds its setting', () => {
  const fields = new Map(
    settings.filter(({ field }) => field.synonyms).map((one) => [one.field, one]),
  );
  assert(fields.size > 50);
  for (const { name, record, field } of fields.values())
    for (const phrase of field.synonyms.split(',')) {
      const found = search(catalogue, `${record} ${phrase}`).slice(0, 5);
      assert(
        found.some((one) => one.name === name),
        `${phrase}: ${name}`,
      );
    }
});

test('every number that the page prints can be typed', () => {
  for (const { name, field, entry } of settings.filter((one) => isNumeric(one.field))) {
    const unit = unitOf(field, entry.value);
    const suffix = ['time', 'share'].includes(field.type) ? unit.name : '';
    for (const value of [field.min, field.max, entry.value].filter(Number.isFinite)) {
      const number = Number((value * unit.factor).toPrecision(6));
      assert.equal(typedText(valueText(value, unit), field, unit), `${number}${suffix}`, name);
    }
  }
  const reload = catalogue.settings.get('weapons.rocket.reload').field;
  for (const kept of ['0,500s', '1,5s', '2min', 'auto', '800ms'])
    assert.equal(typedText(kept, reload, { name: 's', factor: 1 }), kept);
});

const sources = new URL('../../src/', import.meta.url);
const messages = readdirSync(sources, { recursive: true })
  .filter((path) => /^(lab|tables|world|match|cli\/(play|server|studies))\/.*\.c$/.test(path))
  .flatMap((path) => {
    const code = readFileSync(new URL(path, sources), 'utf8').replaceAll(/"\s*\n\s*"/g, '');
    return code.match(/(?<=")(?:[^"\\\n]|\\.)+(?=")/g) ?? [];
  })
  .map((text) => text.replaceAll('\\"', '"'));

test('every rewording still has a message to reword', () => {
  const unused = REWORDINGS.filter(([from]) => !messages.some((text) => text.search(from) >= 0));
  assert.deepEqual(unused, []);
});

test('no message of the sources keeps its advice about the terminal', () => {
  const advising = messages.filter((text) => / --[a-z]/.test(text));
  assert(advising.length > 50);
  for (const text of advising) assert.doesNotMatch(inPageWords(text), /(^| )--[a-z]|Ctrl-C/, text);
  assert.equal(inPageWords('It is zero; try another --map.'), 'It is zero; try another map.');
  assert.equal(inPageWords('It is zero; add --more. It is 0.5.'), 'It is zero. It is 0.5.');
});

test('a goal comes back from the controls as it was, or stays text', () => {
  for (const text of ['weapons.*.kill_share<25%', 'match.kills_per_minute=30.5..40 on each map'])
    assert.equal(goalText(goalOf(text)), text);
  for (const text of ['pace>30', 'weapons.rocket.kill_share<0.25', 'skills.pro.rating=1700'])
    assert.equal(goalWords(text), text);
});

test('the lab takes every goal that the controls can state', async () => {
  const goals = ['match', 'weapons.*', 'skills.*', 'items.*'].flatMap((subject) =>
    figuresOf(subject).map((figure) => goalText({ ...USUAL_GOAL, subject, figure })),
  );
  const flags = [...goals.map((goal) => `--goal=${goal}`), '--matches=1', '--minutes=0.01'];
  const { result } = await report('check', ...flags);
  assert.deepEqual([...new Set(result.goals.map(({ goal }) => goal))], goals);
});

test('sides outlast a change of mode, and a newcomer takes nobody’s seat', () => {
  const [free, teams, duel] = [{}, { teams: true }, { duel: true }];
  const seats = ['a', 'b', 'c'].map((name, i) => ({ name, team: i < 2 ? 'red' : 'blue' }));
  assert.equal(rosterText(recast(seats, teams, teams)), 'a,b/c');
  assert.equal(rosterText(recast(recast(seats, teams, free), free, teams)), 'a,c/b');
  assert.equal(rosterText(withNewcomer(seats, 'd', teams)), 'a,b/c,d');
  assert.equal(rosterText(withNewcomer(recast(seats, teams, duel), 'd', duel)), 'c,d');
});

test('playback is even when keyframes are not, and keeps few of them', () => {
  const frameMs = 10;
  const playback = new Playback();
  const strides = [];
  let [sent, last] = [0, 0];
  for (let now = 0; now < 60000; now += frameMs) {
    const lateness = (sent * 7) % 40;
    if (now >= sent + lateness) {
      playback.push({ time: sent, players: [], missiles: [] });
      sent += 50;
    }
    const { time } = playback.advance(frameMs).now;
    if (now > 2000) strides.push(time - last);
    last = time;
  }
  assert(Math.min(...strides) > 0.8 * frameMs && Math.max(...strides) < 1.2 * frameMs);
  assert(playback.keyframes.length < 40);
  playback.paused = true;
  assert.equal(playback.advance(1000).now.time, sent - 50);
});
