// The parts of the page that need no browser, tried on every shipped setting.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../../web/studio/playback.js';
import { search } from '../../web/studio/search.js';
import { sliderStops, usualSize } from '../../web/studio/stops.js';
import { Studio } from './session.js';

const studio = await new Studio().start();
const { tables, settings: entries } = await studio.ask('settings');
await studio.stop();
const settings = Object.entries(entries).map(([name, entry]) => {
  const [tableName, ...rest] = name.split('.');
  const table = tables.find((one) => one.name === tableName);
  const record = table.noun ? rest.shift() : '';
  return {
    name,
    table,
    record,
    entry,
    field: table.fields.find(({ key }) => key === rest.join('.')),
  };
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
    ['zzz', undefined],
    ['(*', undefined],
  ])
    assert.equal(search(settings, query)[0]?.name, name, query);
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
