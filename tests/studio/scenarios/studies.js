// Studies, and whether their answers still hold.
import assert from 'node:assert/strict';
import { eventually } from '../session.js';
import { control, DAMAGE, job, says, scenario } from '../user.js';

/** Brief studies, in place of those that go on until the answer is clear. */
function limitStudies(page, limits) {
  return page.evaluate((byKind) => {
    const { fetch } = window;
    window.fetch = (url, init) => {
      if (url !== 'api/study') return fetch(url, init);
      const body = JSON.parse(init.body);
      return fetch(url, { ...init, body: JSON.stringify({ ...body, ...byKind[body.kind] }) });
    };
  }, limits);
}

scenario(
  'every answer says what it tested, and when it is out of date',
  { files: { 'weapons/machinegun.yaml': 'damage: 60\n' } },
  async (page, studio, user) => {
    await limitStudies(page, {
      compare: { matches: 8, minutes: 0.5 },
      ladder: { matches: 100000, minutes: 0.2 },
    });
    await user.press('What did I change?');
    await says(page, '#lab-verdict h3', /machinegun rose/);
    await says(page, '#lab .row.up', 'machinegun');
    await says(
      page,
      '#lab-tested',
      'machinegun damage 60, in free-for-all on cloister, with 3 casual',
    );
    assert.equal(await page.innerText('#lab-stale'), '');
    assert.doesNotMatch(await page.innerText('#lab'), /--[a-z]/);
    await user.look('compare');
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Open the full report' }).press('Enter');
    const report = await opening;
    assert.equal(await report.innerText('h1'), await page.innerText('#lab-verdict h3'));
    await report.close();
    await page.keyboard.press('Escape');

    await user.enter(control(page, DAMAGE).box, '50');
    await user.press('See the old answer');
    await says(page, '#lab-stale', 'Out of date. The settings have changed');
    await user.look('out-of-date');
    await page.keyboard.press('Escape');
    await user.press('Undo');
    await says(page, '#study', 'See the answer');

    await user.choose('Presets');
    await user.choose('sniper');
    await user.press('Rate it');
    await says(page, '#lab-title', 'How strong is sniper?');
    assert.equal(await page.innerText('#lab-verdict'), '');
    await page.keyboard.press('Escape');
    await user.choose('brawler');
    await user.press('Rate it');
    await says(page, '#lab-queue', '“How strong is brawler?” has not begun');
    await says(page, '#lab-title', 'sniper');
    await user.look('queue');
    await user.press('Ask that instead');
    await says(page, '#lab-tested', 'with brawler, average, casual, expert, novice, pro');
    await says(page, '#lab-progress', /\d\d matches/);
    await user.press('Stop and show');
    await says(page, '#lab .ratings', 'brawler');
    await user.look('rating');
    await user.press('Run again');
    await page.locator('#lab-stop').waitFor();
    assert.match((await studio.ask('state')).study.tested.bots, /^brawler,/);
  },
);

const DEN = `boxes: [{ room: [[0, 0, 0], [SIZE, 512, 192]] }]
entities:
- { classname: info_player_deathmatch, origin: [48, 48, 24], angle: 45 }
- { classname: info_player_deathmatch, origin: [464, 464, 24], angle: 225 }
`;

/** However well two bots aim, no one change takes this to 3,100 points a minute. */
const FEEBLE = 'ammo_per_shot: 0\ndamage: 10\nreload: 2s\n';

/** Gathers every text that the element has from now on. */
function watch(element) {
  const texts = new Set();
  const observer = new MutationObserver(() => texts.add(element.textContent));
  observer.observe(element, { childList: true, subtree: true });
  return texts;
}

job(
  'goals are stated, and some or all of the changes are accepted as one step',
  {
    files: {
      'maps/den.yaml': DEN.replace('SIZE', 512),
      'maps/hall.yaml': DEN.replace('SIZE', 640),
      'weapons/gauntlet.yaml': 'enabled: no\n',
      'weapons/machinegun.yaml': FEEBLE,
    },
    // Or the matches of one search would be kept for the next.
    prepare: (studio) => void (studio.env = { XDG_CACHE_HOME: studio.home }),
    words: ['--map', 'den', '--bots', 'pro:2'],
  },
  async (page, studio, user) => {
    await limitStudies(page, { tune: { matches: 140, minutes: 0.3 } });
    await user.press('Balance it');
    await user.select(page.getByLabel('Of what'), 'Machinegun');
    await user.select(page.getByLabel('Figure'), 'damage a minute');
    await user.select(page.getByLabel('Limit'), 'above');
    await user.fill(page.getByLabel('Value', { exact: true }), '3100');
    await user.select(page.getByLabel('Where'), 'on each map');
    await user.press('Add a goal');
    await user.select(page.getByLabel('Add a map'), 'hall');
    await user.select(page.getByLabel('Limit').last(), 'between');
    await user.fill(page.getByLabel('Upper value'), '5');
    await user.press('Search');
    await says(page, '#goals .refusal', /No figure can meet .* between 25% and 5%/);
    assert(!studio.has('pack.yaml'));
    await user.look('goals');
    await user.press(page.getByRole('button', { name: 'Remove' }).last());
    const trials = await page.locator('#lab-trying').evaluateHandle(watch);
    await user.press('Search');
    await says(page, '#lab-tested', 'Goals: Machinegun: damage a minute above 3100 on each map');
    await user.look('searching');
    await page.keyboard.press('Escape');
    await user.press('See the answer');
    await page.locator('#lab-accept').waitFor();
    assert.match(await trials.evaluate((texts) => [...texts].join()), /Machinegun \w+ [\d.]+/);
    assert.match(studio.read('pack.yaml'), /maps: .*den, hall/);
    assert.match(studio.read('pack.yaml'), /weapons.machinegun.damage_per_minute>3100 on each map/);
    const { changes } = (await studio.ask('state')).study.result;
    assert(changes.length > 1);
    for (const { reason } of changes)
      await says(page, '#lab-changes', reason.split(', for the goal')[0]);
    await says(page, '#lab-figures', /All maps.*den.*hall/s);
    assert.doesNotMatch(await page.innerText('#lab'), /--[a-z]|NaN|undefined/);
    assert.equal(studio.read('weapons/machinegun.yaml'), FEEBLE);
    await user.look('proposal');

    const holds = (wanted) =>
      eventually(async () => {
        const { settings } = await studio.ask('settings');
        return changes.every((change, i) => settings[change.name].text === change[wanted(i)]);
      });
    const first = page.locator('#lab-changes input').first();
    await user.toggle(first);
    await user.press(`Accept ${changes.length - 1} change`);
    await holds((i) => (i > 0 ? 'after' : 'before'));
    await says(page, '#lab-stale', 'You accepted some changes');
    await user.look('accepted-some');
    await user.press('Back to the match');
    await user.press('Undo');
    await says(page, '#study', 'See the answer');
    await user.press('See the answer');
    await user.press(`Accept ${changes.length} changes`);
    await holds(() => 'after');
    await page.locator('#lab-accept').waitFor({ state: 'hidden' });
    assert.equal(await page.innerText('#lab-stale'), '');
    await user.press('Back to the match');
    await user.press('Undo');
    await holds(() => 'before');
    assert.equal(studio.read('weapons/machinegun.yaml'), FEEBLE);
  },
);
