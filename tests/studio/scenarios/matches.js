// Setting up a match, watching it, and reading a bot's mind.
import assert from 'node:assert/strict';
import { readKeyframe } from '../../../web/draw/keyframe.js';
import { eventually } from '../session.js';
import { job, says, scenario } from '../user.js';

scenario('a click on a bot shows its mind', {}, async (page, studio, user) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await page.click('#pause');
  await eventually(async () => (await picture()) !== first);
  await says(page, '#pause', 'Pause');
  const { seat, mind, still, plan, match } = await eventually(async () => {
    const state = await studio.step(40);
    const places = readKeyframe(state.still).players;
    for (const [one, { x, y }] of places.entries()) {
      const its = await studio.ask(`mind?seat=${one}`);
      const isApart = places.filter((it) => Math.hypot(it.x - x, it.y - y) < 100).length === 1;
      const hasPlans = its.items?.next && !its.items.next.underfoot && its.route?.stretches.length;
      if (isApart && hasPlans && its.contacts.length && its.weapons?.sums.some(({ best }) => best))
        return { seat: one, mind: its, ...state };
    }
  });
  const { x, y } = readKeyframe(still).players[seat];
  await eventually(async () => {
    await user.clickOnMap(plan, [x, y]);
    return (await page.inputValue('#seat')) === String(seat);
  });
  await says(page, '.intent', `It looks ${mind.look.why}`);
  await says(page, '.intent', mind.route.stretches[0].move);
  await says(page, '.aware', match.legend.players[mind.contacts[0].seat].name);
  await says(page, '.plan .best', mind.items.next.name.replaceAll('_', ' '));
  await says(page, '.kills .best', mind.weapons.sums.find(({ best }) => best).name);
  assert.equal(await page.locator('.kills .bar').count(), mind.weapons.sums.length);
  await says(page, '.kills .held', `It holds the ${mind.held}`);
  await studio.ask('debug', { command: `${seat} off dodging` });
  await says(page, '.intent', 'Switched off: dodging.');
  await user.look('mind');
  await page.getByRole('radio', { name: 'Hits' }).click();
  assert.equal(await page.locator('.zones td').count(), 12 * mind.gunnery.weapons.length);

  const marked = await picture();
  await page.click('#mind-close');
  await eventually(async () => (await picture()) !== marked);
  await page.emulateMedia({ colorScheme: 'light' });
});

scenario('nothing is drawn until the screen has been measured', {}, async (page) => {
  await page.addInitScript((only) => {
    if (location.href !== only) return;
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (element) {
      window.measure = () => observe.call(this, element);
    };
  }, page.url());
  await page.reload();
  await says(page, '#standings', /\d/);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  assert.equal(await page.locator('#clock').textContent(), '');
  await page.evaluate(() => window.measure());
  await page.locator('#clock:not(:empty)').waitFor();
});

job(
  'a team match is set up, and its result stays until it is dismissed',
  { files: { 'characters/tom.yaml': 'name: Old Tom\n' }, words: ['--bots', 'pro,novice'] },
  async (page, studio, user) => {
    const bots = async () => (await studio.ask('state')).play.bots;
    await user.assertInView('#status', '#clock');
    await user.select(page.locator('#mode'), 'Team deathmatch');
    await user.press('Bots: 1 v 1');
    await user.fill(page.getByLabel('Tom, red'), '1');
    await user.fill(page.getByLabel('Novice, blue'), '0');
    await user.press('Start the match');
    await says(page, '#roster .refusal', 'each team');
    await user.fill(page.getByLabel('Novice, blue'), '1');
    await user.fill(page.locator('#minutes'), '0.5');
    await user.look('roster');
    await user.press('Start the match');
    await says(page, '#standings', 'Old Tom');
    assert.equal(await bots(), 'tom,pro/novice');

    // On into the next match.
    const { result } = await eventually(async () => {
      const state = await studio.step(100);
      return state.match.id > state.result?.id && state;
    });
    await says(page, '#result b', new RegExp(`^${result.winner ?? 'Red and blue'}`, 'i'));
    await says(page, '#result', /Time ran out.*Old Tom/s);
    await user.look('result');
    await user.press('Dismiss');
    await page.locator('#result:empty').waitFor({ state: 'attached' });

    await user.select(page.locator('#mode'), 'Capture the flag');
    await page.getByRole('img', { name: /on bastions/ }).waitFor();
    assert.equal(await bots(), 'tom,pro/novice');
    await eventually(
      async () => (await studio.ask('state')).maps.find(({ name }) => name === 'cloister').modes,
    );
    const offered = await page.locator('#map option').allTextContents();
    assert(offered.includes('bastions') && !offered.includes('cloister'));
  },
);

scenario('every mode can be chosen, with a roster to suit', {}, async (page, studio) => {
  const { modes, mode_traits: traits } = await studio.ask('about');
  assert.equal(await page.locator('#mode option').count(), modes.length);
  for (const mode of modes) {
    const answering = page.waitForResponse('**/api/match');
    await page.selectOption('#mode', mode);
    const play = await (await answering).json();
    const sides = new Set(play.roster.map(({ team }) => team));
    assert.deepEqual([play.mode, play.error, sides.size], [mode, null, traits[mode].teams ? 2 : 1]);
    await says(page, '#roster-open', traits[mode].teams ? ' v ' : `Bots: ${play.roster.length}`);
  }
});

scenario(
  'the roster follows what is put in and taken back',
  { words: ['--bots', 'pro,novice'] },
  async (page, studio, user) => {
    await user.choose('Presets');
    await user.choose('sniper');
    await user.press('Put one in');
    await says(page, '#roster-open', 'Bots: 3');
    await user.press('New preset');
    await user.enter(page.locator('#new-name'), 'sleepy');
    await says(page, '#sheet h2', 'Sleepy');
    await user.press('Put one in');
    await says(page, '#standings', /sniper.*sleepy/s);
    await user.press('Undo');
    await says(page, '#waiting', 'no sleepy any more, so sniper plays');
    await says(page, '#standings button:last-child b', '0');
    await user.look('stand-in');
    const { id } = (await studio.ask('state')).match;
    await user.press('Restart');
    await eventually(async () => (await studio.ask('state')).match.id > id);

    // Restart has the focus only because it was clicked.
    await page.keyboard.press('Space');
    await says(page, '#pause', 'Pause');
    assert.equal((await studio.ask('state')).match.id, id + 1);
  },
);

scenario('the shortcuts work', {}, async (page, studio, user) => {
  const time = async () => (await studio.ask('state')).still[0][0];
  const pausedAt = await time();
  for (const key of ['.', '+', '?']) await page.keyboard.press(key);
  await eventually(async () => (await time()) === pausedAt + 50);
  await user.look('help');
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: '2×', checked: true }).waitFor();
  // Presses are one step of undo only if they come quickly, and so the page's clock is stopped.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await page.keyboard.press('/');
  await page.keyboard.type('rocket damage');
  for (const key of ['Enter', 'Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'])
    await page.keyboard.press(key);
  await says(page, '#status', '→ 94');
  await page.keyboard.press('Control+z');
  await says(page, '#status', '→ 100');

  user.hasPointer = false;
  await user.press('Anvil');
  await user.choose('Switches');
  await user.reach(page.getByRole('switch', { name: /^Hearing/, checked: true }));
  await page.keyboard.press('Space');
  await eventually(async () => (await studio.ask('mind?seat=0')).off.includes('hearing'));
  await user.look('switches');
  await page.keyboard.press('Escape');
  await says(page, '#standings :focus', 'Anvil');
});
