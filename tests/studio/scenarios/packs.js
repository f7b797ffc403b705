// Making, renaming and deleting; bundles; and packs that cannot be written to.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../session.js';
import { control, DAMAGE, FAILED_REQUEST, job, ROCKET, says, scenario, shows } from '../user.js';

job(
  'a character is made, given lines, renamed and deleted',
  { words: ['--bots', 'pro'] },
  async (page, studio, user) => {
    await user.choose('More');
    await user.press('New character');
    await user.enter(page.locator('#new-name'), 'old tom');
    await says(page, '#sheet h2', 'Old tom');
    await user.press('Put one in');
    await says(page, '#standings', 'Old Tom');
    await user.press(page.locator('summary', { hasText: 'Chat' }));
    const greeting = control(page, 'characters.old_tom.chat.join').box;
    assert.equal(await greeting.inputValue(), 'Hello.\nSo this is {map}.');
    await user.fill(greeting, 'Evening; all.\n"Hi" <b>');
    await page.keyboard.press('Tab');
    await says(page, '#status', 'old tom chat join changed');
    await shows(greeting, 'Evening; all.\n"Hi" <b>');
    await user.look('character');

    await user.press('Rename');
    await user.fill(page.locator('#new-name'), 'granny');
    await user.look('rename');
    await page.keyboard.press('Enter');
    await says(page, '#standings', 'Granny');
    await says(page, '#sheet h2', 'Granny');
    const file = studio.read('characters/granny.yaml');
    assert(file.includes('Evening; all.') && !studio.has('characters/old_tom.yaml'));
    await user.press('Delete');
    await says(page, '#waiting', 'no granny any more');
    await user.assertInView('#waiting .notice');
    assert(!studio.has('characters/granny.yaml'));
    await user.press('Undo');
    await says(page, '#sheet h2', 'Granny');
    assert.equal(studio.read('characters/granny.yaml'), file);
  },
);

job(
  'a bundle is saved, and opened as another pack',
  {
    files: { [ROCKET]: 'damage: 42\n', 'pack.yaml': 'bots: [pro, sniper]\n' },
    words: ['--bots', 'pro'],
    expected: FAILED_REQUEST,
  },
  async (page, studio, user) => {
    const open = async (name, buffer) => {
      await user.reach(page.locator('#packs-pick'));
      await page.setInputFiles('#packs-file', { name, mimeType: 'application/zip', buffer });
    };
    await user.press('Pack');
    const [saved, bundle] = await user.download('Save a bundle');
    assert.match(saved, /^pack-\w+\.zip$/);
    studio.write(ROCKET, 'damage: 43\n');

    await open('cut.zip', bundle.subarray(0, -30));
    await says(page, '#packs .refusal', 'cut.zip cannot be used');
    await user.look('bad-bundle');
    await open('Fair fight.zip', bundle);
    await says(page, '#packs-done', 'You are now in fair_fight');
    await user.look('packs');
    assert.equal(readdirSync(join(studio.home, 'brainworks/packs')).length, 1);
    await shows(control(page, DAMAGE).box, '42');
    await says(page, '#roster-open', 'Bots: 2');

    await user.select(page.locator('#packs-list'), studio.pack.split('/').pop());
    await user.press('Switch to');
    await shows(control(page, DAMAGE).box, '43');
  },
);

scenario('a shipped pack is tried in a copy, with its cast', {}, async (page, studio, user) => {
  await user.press('Pack');
  await user.select(page.locator('#packs-model'), 'of the example cast');
  await user.press('Work in a copy');
  await says(page, '#packs-done', 'You are now in cast_copy');
  await user.press('Close');
  await says(page, '#standings', 'Granny');
  await user.press('Bots: 8');
  assert.equal(await page.getByLabel('Granny', { exact: true }).inputValue(), '1');
  await user.look('cast');
  await user.press('Cancel');
  assert.deepEqual(readdirSync(join(studio.home, 'brainworks/packs')), ['cast_copy']);
});

scenario(
  'a read-only pack is explained, and the work goes on in a copy',
  {
    files: { [ROCKET]: 'damage: 42\n' },
    expected: FAILED_REQUEST,
    prepare(studio) {
      // Root may write anywhere, unless it gives that up.
      if (process.getuid() === 0)
        studio.wrapper = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];
      const allow = (mode) =>
        ['', 'weapons'].forEach((name) => chmodSync(join(studio.pack, name), mode));
      allow(0o555);
      return () => allow(0o755);
    },
  },
  async (page, studio, user) => {
    const { row, box } = control(page, DAMAGE);
    await user.enter(box, '50');
    await row.getByText(/Not saved.*Permission denied.*Work in a copy/).waitFor();
    await user.look('read-only');
    await user.press('Pack');
    await user.press('Work in a copy');
    await says(page, '#packs-done', '_copy');
    await user.press('Close');
    await user.press('Try again');
    await says(page, '#status', 'In the match: rocket damage 42 → 50');
    assert.equal(studio.read(ROCKET), 'damage: 42\n');
  },
);

scenario(
  'a full disk is explained, and loses nothing',
  { files: { [ROCKET]: 'damage: 42\n' }, expected: FAILED_REQUEST },
  async (page, studio, user) => {
    // A limit on a file's size cuts a write short as a full disk does, and needs no privilege.
    const leave = (bytes) =>
      execFileSync('prlimit', [`--pid=${studio.child.pid}`, `--fsize=${bytes}:`]);
    const { row, box } = control(page, DAMAGE);
    await user.enter(box, '50');
    await says(page, '#status', '→ 50');
    leave(4);
    await user.press('Undo');
    await says(page, '#trouble', 'The disk is full');
    await user.enter(box, '60');
    await row.getByText(/Not saved.*The disk is full/).waitFor();
    await user.look('full-disk');
    await user.press('New weapon');
    await user.enter(page.locator('#new-name'), 'zapper');
    await says(page, '#new .refusal', 'The disk is full');
    await user.press('Cancel');
    assert.deepEqual(readdirSync(studio.pack, { recursive: true }), ['weapons', ROCKET]);
    assert.equal(studio.read(ROCKET), 'damage: 50\n');

    leave('unlimited');
    await user.press('Try again');
    await says(page, '#status', '50 → 60');
    for (const damage of [50, 42]) {
      await user.press('Undo');
      await eventually(() => studio.read(ROCKET) === `damage: ${damage}\n`);
    }
  },
);
