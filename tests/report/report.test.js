// Every kind of report, as a reader meets it. One file, so that all share one browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { sum } from '../../web/draw/format.js';
import {
  LAPTOP,
  launch,
  PHONE,
  pressEveryChoice,
  report,
  settle,
  visit,
  writeFile,
} from './browser.js';

const words = (text) => text.split(' ');
const texts = (page, selector) => page.locator(selector).allInnerTexts();
const timeOf = (page) => page.getByLabel('Time', { exact: true }).evaluate((s) => s.valueAsNumber);
const pictureOf = (page) => page.locator('.screen canvas').evaluate((canvas) => canvas.toDataURL());
const scoresOf = async (page) =>
  (await texts(page, '.standings button b')).map((text) => Number(text.replace('−', '-')));
const MAPS = '--map crucible --map bastions';
const SHORT = '--minutes 0.5 --bots average:4';

test('every file of web/ is compiled in, under a name of its own', () => {
  const web = new URL('../../web/', import.meta.url);
  const files = readdirSync(web, { recursive: true }).filter((path) => path.includes('/'));
  const listed = readFileSync(new URL('module.am', web), 'utf8').match(/(?<=\tweb\/)\S+/g);
  assert.deepEqual(listed.sort(), files.sort());
  assert.equal(new Set(files.map((path) => path.split('/').pop())).size, files.length);
});

describe('reports', () => {
  let browser;
  let match;
  before(async () => {
    [browser, match] = await Promise.all([launch(), report('match', '--commentary')]);
  });
  after(() => browser?.close());

  test('a ten-minute match is small enough to mail, and says who won', async () => {
    assert(statSync(match.path).size < 2e6);
    const best = [...match.result.players].sort((a, b) => b.score - a.score)[0];
    await visit(browser, match.path, PHONE, async (page) => {
      assert.match(await page.innerText('h1'), new RegExp(`${best.name}.* ${best.score}\\b`));
      assert.equal(await page.locator('.heat canvas').count(), 2);
      assert.equal(await page.locator('.zones').first().locator('td').count(), 12);
      await pressEveryChoice(page);
    });
  });

  test('scrubbing shows the match as it was', () =>
    visit(browser, match.path, LAPTOP, async (page) => {
      const start = await pictureOf(page);
      const slider = page.getByLabel('Time', { exact: true });
      await slider.click();
      assert(Math.abs((await timeOf(page)) - 300000) < 5000);
      assert.notEqual(await pictureOf(page), start);
      await page.keyboard.press('End');
      assert.deepEqual(
        await scoresOf(page),
        match.result.players.map(({ score }) => score),
      );
      assert.equal(await page.locator('.feed li').count(), 4);
      await slider.fill('0');
      assert.deepEqual(await scoresOf(page), Array(8).fill(0));
      assert.equal(await page.locator('.feed li').count(), 0);
      assert.equal(await pictureOf(page), start);

      const remarks = match.result.commentary;
      assert.deepEqual(
        await texts(page, '.remarks span'),
        remarks.map(({ text }) => text),
      );
      await page.locator('.remarks button').nth(1).click();
      assert.equal(await page.innerText('.caption'), remarks[1].text);
      assert(Math.abs((await timeOf(page)) - 1000 * remarks[1].seconds) <= 100);
    }));

  test('the replay plays at its speed, and works by keyboard', () =>
    visit(browser, match.path, LAPTOP, async (page) => {
      await page.locator('.screen').focus();
      for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', '.', '.', ','])
        await page.keyboard.press(key);
      assert.equal(await timeOf(page), 5100);

      const whole = await pictureOf(page);
      await page.locator('.standings button').first().press('Enter');
      assert.notEqual(await pictureOf(page), whole);
      await page.keyboard.press('Escape');
      assert.equal(await pictureOf(page), whole);

      // From here the page's clock is the test's, so a busy machine cannot change the result.
      await page.evaluate(() => {
        window.ticks = 0;
        performance.now = () => window.ticks;
      });
      const pass = async (ms) => {
        await page.evaluate((more) => (window.ticks += more), ms);
        await settle(page);
        return timeOf(page);
      };
      await page.locator('.screen').press('Space');
      assert.equal(await pass(200), 5300);
      assert.notEqual(await pictureOf(page), whole);
      await page.keyboard.press('+');
      assert.equal(await pass(200), 5700);
      await page.getByLabel('Speed').selectOption('16');
      assert.equal(await pass(200), 8900);
      await page.getByRole('button', { name: 'Pause' }).click();
      assert.equal(await pass(200), 8900);
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await page.keyboard.press('End');
      await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    }));

  test('capture the flag shows the teams, and shares that add up to its kills', async () => {
    const { result, path } = await report(...words('match --mode ctf --minutes 1'));
    // As if by pushes or telefrags, which are no weapon's kills, and too rare to wait for.
    result.players[0].kills += 9;
    const pushed = (data) => JSON.stringify({ ...JSON.parse(data), result });
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/(?<=application\/json.*>\s*)\{[^<]*/, pushed),
    );
    await visit(browser, path, LAPTOP, async (page) => {
      await page.locator('.screen').press('End');
      const { red, blue } = result.teams;
      assert.equal(await page.innerText('.teams'), `Red ${red.score} – ${blue.score} Blue`);
      const kills = sum(result.players.map((player) => player.kills));
      const rows = await page.locator('#weapons-and-items tbody tr').allInnerTexts();
      const cells = rows.map((row) => row.match(/(\d+)%\s+(\d+)/).map(Number));
      assert.equal(sum(cells.map(([, , count]) => count)), kills);
      for (const [, share, count] of cells) assert(Math.abs(share - (100 * count) / kills) <= 0.5);
    });
  });

  test('names stay text, and the command that is shown repeats the page', async () => {
    const hostile = '</script><img src=x onerror=alert(1)><!--';
    const map = `<img src=x onerror="alert('map')">`;
    const pack = `${hostile}'s pack`;
    writeFile(
      `${map}.yaml`,
      readFileSync(new URL('../../data/maps/cloister.yaml', import.meta.url)),
    );
    writeFile(
      `${pack}/commentary/streak.yaml`,
      `when: { at_least: 1 }\nlines: { first: "${hostile}", second: "${hostile}" }\n`,
    );
    const { path } = await report('match', '--map', `${map}.yaml`, '--pack', pack, ...words(SHORT));
    await visit(browser, path, PHONE, async (page) => {
      assert.equal(await page.locator('img').count(), 0);
      assert((await page.innerText('.subject')).includes(map));
      assert((await texts(page, '.remarks span')).includes(hostile));
      assert((await page.innerText('.settings')).includes(hostile));
      const shown = `printf '%s\\n' ${await page.innerText('pre')}`;
      const again = await report(
        ...execFileSync('sh', ['-c', shown]).toString().split('\n').slice(1, -1),
      );
      assert(readFileSync(again.path).equals(readFileSync(path)));
    });
  });

  test('a comparison shows the figures of --json, whatever the number of jobs', async () => {
    const command = words(
      `compare --set weapons.machinegun.damage=30 --matches 6 ${SHORT} ` +
        '--map crucible --map cloister',
    );
    const { result, path } = await report(...command, '--jobs', '3');
    const alone = await report(...command, '--jobs', '1');
    assert(readFileSync(alone.path).equals(readFileSync(path)));
    await visit(browser, path, LAPTOP, async (page) => {
      assert.deepEqual(await texts(page, 'h1, .verdict li'), result.verdict);
      const row = page.locator('#weapons .row', { hasText: 'machinegun' });
      const { kill_share: share } = result.weapons.machinegun;
      const shown = (await row.locator('.figure, .result small').allInnerTexts())
        .join(' ')
        .replaceAll('−', '-')
        .match(/-?[\d.]+/g);
      ['before', 'after', 'low', 'high'].forEach((key, i) =>
        assert(Math.abs(shown[i] - 100 * share[key]) < 0.051, key),
      );
      assert.equal(await page.locator('.heat canvas').count(), 6);
    });
    await visit(browser, path, PHONE, pressEveryChoice);
    const unscripted = await browser.newPage({ javaScriptEnabled: false });
    await unscripted.goto(pathToFileURL(path).href);
    assert.equal(await unscripted.locator('p').first().innerText(), result.verdict[0]);
    await unscripted.close();
  });

  test('a ladder lists its ratings', async () => {
    const { result, path } = await report(
      ...words('ladder --bots novice,average,pro --minutes 1 --matches 12'),
    );
    await visit(browser, path, PHONE, async (page) => {
      assert.deepEqual(
        await texts(page, '.ratings .result b'),
        result.ratings.map(({ elo }) => String(elo)),
      );
      assert.equal(await page.locator('.heat canvas').count(), 2);
    });
  });

  for (const knobs of [
    'weapons.machinegun.damage=5..20',
    'weapons.machinegun.damage=5..20 weapons.shotgun.damage=5..20',
  ])
    test(`a sweep of ${knobs} draws every point`, async () => {
      const { result, path } = await report(
        ...words(`sweep ${knobs} --steps 3 --matches 18 ${SHORT}`),
      );
      await visit(browser, path, PHONE, async (page) => {
        assert.equal(await page.locator('#outcome circle').count(), result.points.length);
        assert.equal(await page.locator('.heat canvas').count(), 6);
        const names = words(knobs).map((knob) => knob.split('=')[0]);
        if (names.length > 1)
          assert.deepEqual(await texts(page, '[aria-label=Across] button'), names);
        await pressEveryChoice(page);
      });
    });

  test('a tuning shows its search and its values', async () => {
    const { result, path } = await report(
      ...words(
        `tune weapons.machinegun.damage --goal 80% --within 10% --dry-run --matches 60 ${SHORT}`,
      ),
    );
    await visit(browser, path, PHONE, async (page) => {
      assert.deepEqual(await texts(page, '#values td b'), result.best.texts);
      assert.equal(await page.locator('#the-search circle').count(), result.points.length + 1);
      assert((await page.locator('.heat canvas').count()) > 0);
    });
  });

  test('a search for limits shows each change with its reason, and each map', async () => {
    const { result, path } = await report(
      ...words(`tune --goal machinegun.kill_share<1% --dry-run --matches 140 ${MAPS} ${SHORT}`),
    );
    assert(result.changes.length > 0);
    await visit(browser, path, PHONE, async (page) => {
      assert.deepEqual(
        await texts(page, '#values td:last-child'),
        result.changes.map(({ reason }) => reason),
      );
      assert.deepEqual((await texts(page, '#figures thead th')).slice(2), ['crucible', 'bastions']);
      assert.deepEqual(await texts(page, '#goals code'), ['machinegun.kill_share<1%']);
    });
  });

  for (const command of [
    'check --goal pace>1 --each-map --matches 1 --minutes 0.01',
    `compare --set weapons.rocket.damage=1 ${MAPS} --other-players --matches 1 --minutes 0.01`,
    'match --bots pro --minutes 0.001',
    'compare --set weapons.rocket.damage=100',
    'compare --set weapons.rocket.enabled=false --matches 1 --minutes 0.01',
    'ladder --matches 2 --minutes 0.01',
    'sweep weapons.rocket.damage=50..100 --matches 1 --minutes 0.01',
    'tune weapons.rocket.damage --goal 20% --dry-run --matches 1 --minutes 0.01',
  ])
    test(`next to nothing still makes a page: ${command}`, async () => {
      const { path } = await report(...words(command));
      await visit(browser, path, LAPTOP, async (page) =>
        assert.match(await page.innerText('h1'), /\w+ \w+/),
      );
    });
});
