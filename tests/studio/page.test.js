// The studio in headless Chromium, used as a designer would. Each test has a studio to itself.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { assertSound, launch } from '../report/browser.js';
import { eventually, Studio } from './session.js';

const DAMAGE = 'weapons.rocket.damage';
const ROCKET = 'weapons/rocket.yaml';
/** What Chromium itself prints when a request is refused or finds no server. */
const FAILED_REQUEST = /^Failed to load resource/;

const browser = await launch();
after(() => browser.close());

/** Fails on stray values, sideways scrolling, and any console message that is not `expected`. */
function scenario(name, { files = {}, words = [], device, expected }, use) {
  test(name, async (t) => {
    const studio = new Studio();
    for (const [path, text] of Object.entries(files)) studio.write(path, text);
    await studio.start('--map', 'cloister', ...words);
    t.after(() => studio.stop());
    const page = await studio.open(browser, device);
    t.after(() => page.close());
    await use(page, studio);
    await assertSound(page);
    assert.deepEqual(
      page.complaints.filter((text) => !expected?.test(text)),
      [],
    );
  });
}

function control(page, name) {
  const row = page.locator(`[data-name="${name}"]`);
  return { row, box: row.locator('[type=text]'), slider: row.locator('[type=range]') };
}

function shows(box, text) {
  return eventually(async () => (await box.inputValue()) === text);
}

function says(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

async function grab(page, slider, share) {
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.42, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * share, y + height / 2, { steps: 3 });
}

/** Plays on until each rocket that hits takes off that much, as all do but those of a quad. */
async function matchHasDamage(studio, damage) {
  const playOn = async () => {
    await studio.ask('play', { step: 40 });
    return (await studio.ask('state')).tally.weapons.find(({ name }) => name === 'rocket');
  };
  await studio.ask('debug', { command: 'give rocket' });
  await eventually(async () => {
    const [before, now] = [await playOn(), await playOn()];
    return (now.damage - before.damage) / (now.hits - before.hits) === damage;
  });
  await studio.ask('play', { paused: false });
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

/** Presses Tab, as often as it takes, until the focus is on `target`. */
async function tabTo(page, target, key = 'Tab') {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 200; presses++) {
    if (await element.evaluate((one) => one === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reaches ${target}`);
}

scenario('the main tasks need only the keyboard', {}, async (page, studio) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const activate = async (name, key) => {
    await tabTo(page, page.getByRole('button', { name }).first(), key);
    await press('Enter');
  };
  const { box } = control(page, DAMAGE);
  await press('Space');
  await says(page, '#pause', 'Play');
  const time = async () => (await studio.ask('state')).still[0][0];
  const pausedAt = await time();
  await press('.', '+');
  await eventually(async () => (await time()) === pausedAt + 50);
  await page.getByRole('radio', { name: '2×', checked: true }).waitFor();

  await press('/');
  await page.keyboard.type('rocket damage');
  await press('Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await says(page, '#status', /In the match: .* → 94/);
  assert.match(studio.read(ROCKET), /^damage: 94$/m);
  await activate('Reset rocket damage', 'Shift+Tab');
  await shows(box, '100');
  await press('Control+z');
  await shows(box, '94');

  await press('/', 'Escape', 'Tab', 'ArrowLeft');
  await says(page, '#sheet', '1 setting differs');
  assert.equal(await page.locator('.control').count(), 1);

  await press('ArrowRight');
  await activate('New weapon');
  await page.keyboard.type('zapper');
  await press('Enter');
  await says(page, '#sheet h2', 'Zapper');
  assert.match(studio.read('weapons/zapper.yaml'), /^damage: 94$/m);

  await activate('Anvil');
  await tabTo(page, page.getByRole('radio', { name: 'Thinking' }));
  await press('ArrowLeft');
  await tabTo(page, page.getByRole('switch', { name: /^Hearing/, checked: true }));
  await press('Space');
  await eventually(async () => (await studio.ask('mind?seat=0')).off.includes('hearing'));
  await press('Escape');
  await says(page, '#standings :focus', 'Anvil');

  await tabTo(page, page.getByLabel('Mode'), 'Shift+Tab');
  await press('ArrowDown');
  await says(page, '#roster-open', '2 bots');
});

scenario(
  'a click on a bot shows its mind',
  { device: { colorScheme: 'dark' } },
  async (page, studio) => {
    const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    await eventually(async () => (await picture()) !== first);
    const { seat, mind, still, plan, match } = await eventually(async () => {
      await studio.ask('play', { step: 40 });
      const state = await studio.ask('state');
      for (const one of state.match.legend.players.keys()) {
        const its = await studio.ask(`mind?seat=${one}`);
        const isSettled = (await studio.ask('state')).still[0][0] === state.still[0][0];
        if (isSettled && its.contacts?.length && its.weapons?.sums.length && its.items?.next)
          return { seat: one, mind: its, ...state };
      }
    });
    const { left, top, cell, columns, rows } = plan.grid;
    const [x, y] = still[1].slice(9 * seat);
    const area = await page.locator('canvas').boundingBox();
    const scale = Math.min(area.width / columns, area.height / rows) / cell;
    await eventually(async () => {
      await page.mouse.click(
        area.x + area.width / 2 + (x - left - (columns * cell) / 2) * scale,
        area.y + area.height / 2 + (top - y - (rows * cell) / 2) * scale,
      );
      return (await page.inputValue('#seat')) === String(seat);
    });
    await says(page, '.intent', `It looks ${mind.look.why}`);
    await says(page, '.intent', mind.route.stretches[0]?.move ?? 'no route');
    await says(page, '.aware', match.legend.players[mind.contacts[0].seat].name);
    await says(page, '.plan .best', mind.items.next.name.replaceAll('_', ' '));
    await says(page, '.kills .best', mind.weapons.sums.find(({ best }) => best).name);
    assert.equal(await page.locator('.kills .bar').count(), mind.weapons.sums.length);
    await page.getByRole('radio', { name: 'Hits' }).click();
    assert.equal(await page.locator('.zones td').count(), 12 * mind.gunnery.weapons.length);

    const marked = await picture();
    await page.click('#mind-close');
    await eventually(async () => (await picture()) !== marked);
    await page.click('#roster-open');
    await page.locator('#roster').getByLabel('Sniper').fill('1');
    await page.getByRole('button', { name: 'Start the match' }).click();
    await says(page, '#roster-open', `${match.legend.players.length + 1} bots`);
    await page.selectOption('#map', 'bastions');
    await page.getByRole('img', { name: /on bastions/ }).waitFor();
  },
);

scenario(
  'a change is compared, and a new preset rated',
  { files: { 'weapons/machinegun.yaml': 'damage: 60\n' } },
  async (page, studio) => {
    // Brief studies, in place of those that go on until the answer is clear.
    const asked = [];
    await page.route('**/api/study', async (route) => {
      asked.push(route.request().postDataJSON());
      // So that the rating ends behind a closed dialog, however quick it is.
      if (asked.length > 1) await page.locator('#lab').waitFor({ state: 'hidden' });
      const matches = asked.length === 1 ? 8 : 30;
      await route.continue({ postData: { ...asked.at(-1), matches, minutes: 0.5 } });
    });
    await page.getByRole('button', { name: 'What did I change?' }).press('Enter');
    await says(page, '#lab-verdict h3', /machinegun rose/);
    await says(page, '#lab .row.up', 'machinegun');
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Open the full report' }).press('Enter');
    const report = await opening;
    assert.equal(await report.innerText('h1'), await page.innerText('#lab-verdict h3'));
    await report.close();
    await page.keyboard.press('Escape');

    await page.getByRole('radio', { name: 'Presets' }).click();
    await page.getByRole('button', { name: 'New preset' }).click();
    await page.fill('#new-name', 'sleepy');
    await page.keyboard.press('Enter');
    await says(page, '#sheet h2', 'Sleepy');
    await page.getByRole('button', { name: 'Rate it' }).click();
    await page.locator('#lab progress').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'See the answer' }).click();
    await says(page, '#lab .ratings', 'sleepy');
    assert.deepEqual(asked, [
      { kind: 'compare', bots: (await studio.ask('state')).play.bots },
      { kind: 'ladder', bots: 'sleepy,average,casual,expert,novice,pro' },
    ]);
  },
);

scenario('a character is made, put in, and given lines', {}, async (page, studio) => {
  await page.getByRole('radio', { name: 'More' }).click();
  await page.getByRole('radio', { name: 'Characters' }).click();
  await page.getByRole('button', { name: 'New character' }).click();
  await page.fill('#new-name', 'old tom');
  await page.keyboard.press('Enter');
  await says(page, '#sheet h2', 'Old tom');
  await page.getByRole('button', { name: 'Put one in' }).click();
  await says(page, 'body', 'Old Tom');
  await page.locator('summary', { hasText: 'Chat' }).click();
  const greeting = page.getByRole('textbox', { name: /join/i });
  assert.equal(await greeting.inputValue(), 'Hello. | So this is {map}.');
  await greeting.fill('Evening; all. | "Hi"');
  await greeting.press('Enter');
  await eventually(() => studio.read('characters/old_tom.yaml').includes('Evening; all.'));
  assert(!studio.read('characters/old_tom.yaml').includes('Hello.'));
});

scenario('nothing is drawn until the screen has been measured', {}, async (page) => {
  await page.addInitScript(() => {
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (element) {
      window.measure = () => observe.call(this, element);
    };
  });
  await page.reload();
  await says(page, '#standings', /\d/);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  assert.equal(await page.locator('#clock').textContent(), '');
  await page.evaluate(() => window.measure());
  await page.locator('#clock:not(:empty)').waitFor();
});

scenario(
  'the page says when the server has gone, and catches up',
  { device: { viewport: { width: 1024, height: 600 } }, expected: FAILED_REQUEST },
  async (page, studio) => {
    const { row, box } = control(page, DAMAGE);
    await page.route('**/api/**', (route) => route.abort());
    await page.evaluate(() => window.stop());
    await says(page, '#gone', 'not answering');
    await box.fill('55');
    await box.press('Enter');
    await row.getByText(/Not saved.*not answering/).waitFor();
    for (const speed of [400, 300]) {
      studio.write(ROCKET, `speed: ${speed}\n`);
      await eventually(
        async () => (await studio.ask('state')).tables.changes[0].new === `${speed}`,
      );
    }
    await page.unroute('**/api/**');
    await page.locator('#gone:empty').waitFor({ state: 'attached' });
    await shows(control(page, 'weapons.rocket.speed').box, '300');
    await row.getByRole('button', { name: 'Try again' }).click();
    await says(page, '#status', 'In the match: rocket damage 100 → 55');

    await studio.stop();
    await says(page, '#gone', 'keeps trying');
    await studio.start('--port', new URL(studio.url).port);
    await says(page, '#gone', 'new address');
  },
);
