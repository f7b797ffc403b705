// Changing settings, beside a text editor and other tabs.
import assert from 'node:assert/strict';
import { eventually } from '../session.js';
import { control, DAMAGE, FAILED_REQUEST, job, ROCKET, says, scenario, shows } from '../user.js';

async function grab(page, slider, share) {
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.42, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * share, y + height / 2, { steps: 3 });
}

/** Plays on until each rocket that hits takes off that much, as all do but those of a quad. */
async function matchHasDamage(studio, damage) {
  const playOn = async () =>
    (await studio.step(40)).tally.weapons.find(({ name }) => name === 'rocket');
  await studio.ask('debug', { command: 'give rocket' });
  await eventually(async () => {
    const [before, now] = [await playOn(), await playOn()];
    return (now.damage - before.damage) / (now.hits - before.hits) === damage;
  });
}

const MINE = '# Mine\r\ndamage: 100  # too much?\r\nspeed: 900\r\n';

scenario(
  'the page and the file are two editors of one pack',
  {
    files: { [ROCKET]: MINE },
    words: ['--set', 'weapons.rocket.splash_damage=0'],
    expected: FAILED_REQUEST,
  },
  async (page, studio) => {
    const { row, box, slider } = control(page, DAMAGE);
    await matchHasDamage(studio, 100);
    await grab(page, slider, 0.2);
    await page.mouse.up();
    const damage = Number(await box.inputValue());
    assert(damage > 30 && damage < 70);
    await says(page, '#status', new RegExp(`In the match: rocket damage .* → ${damage}$`));
    assert.equal(studio.read(ROCKET), MINE.replace('100', damage));
    await matchHasDamage(studio, damage);
    await row.getByText('was 100').waitFor();

    const before = Number(await slider.inputValue());
    studio.write(ROCKET, 'damage: 150\n');
    await shows(box, '150');
    assert(Number(await slider.inputValue()) > before);

    const place = await slider.boundingBox();
    studio.write(ROCKET, 'damage: <b>lots</b>\n');
    await says(page, '#problems', /weapons\/rocket.yaml, line 1.*damage: <b>lots<\/b>/s);
    assert.equal(await box.inputValue(), '150');
    assert.deepEqual(await slider.boundingBox(), place);
    await matchHasDamage(studio, 150);
    studio.write(ROCKET, 'damage: 140\n');
    await page.locator('#problems:empty').waitFor({ state: 'attached' });

    // A save that arrives in the middle of typing moves other controls, and is not overwritten.
    await shows(box, '140');
    await box.fill('7');
    studio.write(ROCKET, 'damage: 130\nspeed: 500\n');
    await shows(control(page, 'weapons.rocket.speed').box, '500');
    await page.keyboard.type('5');
    await page.keyboard.press('Enter');
    await row.getByText(/Not saved.*changed/).waitFor();
    assert.equal(await box.inputValue(), '75');
    assert.equal(studio.read(ROCKET), 'damage: 130\nspeed: 500\n');
    await row.getByRole('button', { name: 'Try again' }).click();
    await eventually(() => studio.read(ROCKET) === 'damage: 75\nspeed: 500\n');

    // A thumb that rests is tried out, and a save elsewhere does not take it out of the hand.
    await says(page, '#status', '→ 75');
    await grab(page, slider, 0.6);
    await says(page, '#status', `→ ${await box.inputValue()}`);
    studio.write('weapons/railgun.yaml', 'damage: 1\n');
    await says(page, '#status', 'railgun damage');
    await page.mouse.move(place.x, place.y + place.height / 2);
    await page.mouse.up();
    await eventually(() => studio.read(ROCKET).startsWith('damage: 0\n'));
    await page.click('#undo');
    await shows(box, '75');

    await box.fill('-5');
    await box.press('Enter');
    await row.getByText(/Not saved.*out of range/).waitFor();
    await box.press('Escape');
    await shows(box, '75');
    assert.equal(page.complaints.length, 2);
  },
);

scenario(
  'the page says when the server has gone, and catches up',
  { viewport: { width: 1024, height: 600 }, expected: FAILED_REQUEST },
  async (page, studio, user) => {
    const { row, box } = control(page, DAMAGE);
    await page.route('**/api/**', (route) => route.abort());
    await page.evaluate(() => window.stop());
    await says(page, '#gone', 'not answering');
    await box.fill('55');
    await box.press('Enter');
    await row.getByText(/Not saved.*not answering/).waitFor();
    await user.look('gone');
    for (const speed of [400, 300]) {
      studio.write(ROCKET, `speed: ${speed}\n`);
      await eventually(
        async () => (await studio.ask('state')).tables.changes[0].new === `${speed}`,
      );
    }
    await page.unroute('**/api/**');
    await page.locator('#gone:empty').waitFor({ state: 'attached' });
    await shows(control(page, 'weapons.rocket.speed').box, '300');
    await row.getByText('is over, so try again').waitFor();
    await row.getByRole('button', { name: 'Try again' }).click();
    await says(page, '#status', 'In the match: rocket damage 100 → 55');

    await studio.stop();
    await says(page, '#gone', 'keeps trying');
    await studio.start('--port', new URL(studio.url).port);
    await says(page, '#gone', 'new address');
  },
);

job(
  'a setting is found in players’ words, changed and put back',
  {},
  async (page, studio, user) => {
    for (const [query, name] of [
      ['favourite weapon', 'skills.average.taste.likes'],
      ['jump height', 'rules.movement.jump_speed'],
      ['rocket launcher damage', DAMAGE],
    ]) {
      await user.fill(page.locator('#search'), query);
      await page.locator(`.list > [data-name="${name}"]:first-child`).waitFor();
    }
    await page.keyboard.press('Enter');
    await page.keyboard.type('20,000');
    await page.keyboard.press('Enter');
    await says(page, '#status', 'In the match: rocket damage 100 → 20000');
    await user.look('search');
    await user.assertInView('#status', '#clock');
    await user.reach(control(page, DAMAGE).slider);
    await page.keyboard.press('Home');
    await says(page, '#status', '→ 0');
    await user.press('Reset rocket damage');
    await shows(control(page, DAMAGE).box, '100');
    assert(!studio.has(ROCKET));
    await user.press('Undo');
    await shows(control(page, DAMAGE).box, '0');
  },
);

scenario(
  'a refusal stays in view until its cause ends',
  { expected: FAILED_REQUEST },
  async (page, studio, user) => {
    const { row, box } = control(page, DAMAGE);
    await user.enter(box, '90');
    await says(page, '#status.live', '→ 90');
    await box.fill('-5');
    await user.choose('Rules');
    await says(page, '#status.refused', 'Not saved: rocket damage');
    await page.click('#unsaved');
    await row.getByText(/Not saved.*out of range/).waitFor();
    assert.equal(await box.inputValue(), '-5');
    await user.look('refused');

    // The file moves on meanwhile, and a good value is still taken.
    studio.write(ROCKET, 'damage: 60\n');
    await row.getByText('The saved value is 60 points.').waitFor();
    await user.enter(box, '70');
    await says(page, '#status.live', '60 → 70');

    studio.write(ROCKET, 'damage: 70\nspede: 1\n');
    await says(page, '#problems', 'last good values');
    await page.click('#undo');
    await says(page, '#trouble', 'mistakes');
    await user.look('mistakes');
    studio.write(ROCKET, 'damage: 70\n');
    await page.locator('#notices:not(:has(.notice))').waitFor({ state: 'attached' });
  },
);

scenario(
  'of two tabs that edit one value, the later is refused',
  { expected: FAILED_REQUEST },
  async (page, studio, user) => {
    const other = await studio.open(page.context().browser());
    const { row, box } = control(page, DAMAGE);
    await box.fill('7');
    await user.enter(control(other, DAMAGE).box, '55');
    await says(page, '#status', '→ 55');
    await box.press('Enter');
    await row.getByText(/Not saved.*another tab/).waitFor();
    assert.equal(studio.read(ROCKET), 'damage: 55\n');
    await user.press('Try again');
    await shows(control(other, DAMAGE).box, '7');
    await other.close();
  },
);

scenario(
  'a pack that is broken from the start is said to be left out',
  { files: { [ROCKET]: 'damage: 9o\n', 'weapons/bfg.yaml': 'damage: 1\n' } },
  async (page, studio, user) => {
    await user.choose('Changed');
    await says(page, '#problems', 'Your whole pack is left out');
    await says(page, '#status', 'none of it is playing');
    await user.look('left-out');
    assert.doesNotMatch(await page.innerText('body'), /last good|Nothing differs/);
    studio.write(ROCKET, 'damage: 100\n');
    await says(page, '#sheet', 'Your pack sets 2 settings');
    await user.press('Reset rocket damage (pinned)');
    await eventually(() => !studio.has(ROCKET));
  },
);

scenario(
  'lists, search and the map follow the tables',
  { expected: FAILED_REQUEST },
  async (page, studio, user) => {
    const replaces = page.getByRole('combobox', { name: 'rocket replaces' });
    await user.fill(page.locator('#search'), 'rocket replaces');
    await studio.ask('new', { kind: 'weapon', name: 'zapper' });
    await replaces.locator('option', { hasText: 'zapper' }).waitFor({ state: 'attached' });
    await user.fill(page.locator('#search'), 'hook');
    await page.getByRole('switch', { name: 'hook enabled', exact: true }).check();
    await control(page, 'weapons.hook.pull').row.waitFor();

    await user.choose('Weapons');
    await user.choose('zapper');
    const enabled = page.getByRole('switch', { name: 'zapper enabled' });
    await page.locator('summary', { hasText: 'More' }).click();
    await enabled.uncheck();
    await control(page, 'weapons.zapper.damage').row.waitFor({ state: 'detached' });
    await enabled.check();
    await control(page, 'weapons.zapper.damage').row.waitFor();

    await page.getByRole('combobox', { name: 'zapper replaces' }).selectOption('nailgun');
    await says(page, '.hint', 'cloister has no place for the nailgun');
    await page.getByRole('combobox', { name: 'zapper replaces' }).selectOption('rocket');
    await says(page, '.hint', 'wherever cloister has the rocket');
    await user.fill(page.locator('#search'), 'items rocket weapon');
    await page.getByRole('combobox', { name: 'items rocket weapon' }).selectOption('rocket');
    await says(page, '.refusal', 'while weapons.zapper.replaces is rocket');
    assert(!studio.has('items'));
    const { plan, match } = await studio.ask('state');
    await user.clickOnMap(plan, match.spots.find((spot) => spot?.name === 'rocket').at);
    await says(page, '#sheet h2', 'Zapper');
    assert.match(await page.getAttribute('canvas', 'title'), /^zapper,/);
    await user.look('replaces');
  },
);
