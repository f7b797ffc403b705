// Each guard, as a browser meets it. A refused request differs from a good one in one respect.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { folder, launch } from '../report/browser.js';
import { eventually, shipped, Studio } from './session.js';

const ROCKET = 'weapons/rocket.yaml';
const WRITE = { name: 'weapons.rocket.damage', value: 80 };

const outside = join(folder, 'railgun.yaml');
const shippedFile = join(shipped, 'weapons/plasma.yaml');
const studio = new Studio();
studio.write(ROCKET, 'damage: 90\n');
writeFileSync(outside, 'damage: 90\n');
symlinkSync(outside, join(studio.pack, 'weapons/railgun.yaml'));
symlinkSync(shippedFile, join(studio.pack, 'weapons/plasma.yaml'));
await studio.start('--map', 'cloister');
const { port, pathname } = new URL(studio.url);
const browser = await launch();
const page = await studio.open(browser);
await studio.ask('play', { paused: true });
after(() => browser.close());
after(() => studio.stop());

/** From the studio's own page. Gives the status. */
function post(path, change) {
  return page.evaluate(
    async ([to, body]) => {
      const headers = { 'Content-Type': 'application/json' };
      return (await fetch(to, { method: 'POST', headers, body })).status;
    },
    [path, JSON.stringify({ ...WRITE, ...change })],
  );
}

/** Fails if `attempt` changes a file, or starts the game. */
function refusal(guard, attempt) {
  const texts = () =>
    [join(studio.pack, ROCKET), outside, shippedFile].map((file) => readFileSync(file, 'utf8'));
  test(`${guard} is refused`, async (t) => {
    const before = texts();
    await attempt(t);
    assert.deepEqual(texts(), before);
    assert.equal((await studio.ask('state')).game.status, 'idle');
  });
}

async function newTab(t) {
  const tab = await browser.newPage();
  t.after(() => tab.close());
  return tab;
}

for (const [guard, status, path, change] of [
  ['no token', 403, '/api/set'],
  ['a wrong token', 403, `${pathname.replace(/.\/$/, '-/')}api/set`],
  ['a game with no token', 403, '/api/game'],
  ['a game with any text of the page’s', 400, 'api/game'],
  ['an oversized request', 413, 'api/set', { gesture: 'x'.repeat(40000) }],
  ['a write through a link out of the pack', 403, 'api/set', { name: 'weapons.railgun.damage' }],
  ['a write through a link to the shipped data', 403, 'api/set', { name: 'weapons.plasma.damage' }],
])
  refusal(guard, async () => assert.equal(await post(path, change), status));

refusal('a name that climbs out of the pack', async () => {
  await page.getByRole('button', { name: 'New weapon' }).click();
  await page.fill('#new-name', '../../escaped');
  await page.keyboard.press('Enter');
  await page.locator('#new .refusal', { hasText: 'name' }).waitFor();
  await page.keyboard.press('Escape');
  assert(!existsSync(join(folder, 'escaped.yaml')));
});

// Chromium takes any name under localhost for this machine, and looks none of them up.
refusal('another Host', async (t) => {
  const response = await (await newTab(t)).goto(`http://other.localhost:${port}${pathname}`);
  assert.equal(response.status(), 403);
  assert.match(await response.text(), /the Host is not/);
});

refusal('a page of another Origin, even with the token,', async (t) => {
  const form = `<form method="post" action="${studio.url}api/set"><button>Send</button></form>`;
  const site = createServer((_, out) => out.setHeader('Content-Type', 'text/html').end(form));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  t.after(() => site.close().closeAllConnections());
  const tab = await newTab(t);
  await tab.goto(`http://127.0.0.1:${site.address().port}/`);
  const [response] = await Promise.all([tab.waitForResponse('**/api/set'), tab.click('button')]);
  assert.equal(response.status(), 403);
  assert.match(await response.text(), /the Origin is not/);
});

test('it listens on loopback alone', { skip: !existsSync('/proc/net/tcp') }, () => {
  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
  const listening = new RegExp(`(?<=: )\\w+(?=:${hexPort} 0+:0000 0A )`, 'g');
  const sockets = ['/proc/net/tcp', '/proc/net/tcp6']
    .filter(existsSync)
    .map((path) => readFileSync(path));
  assert.match(sockets.join().match(listening).join(), /^(0100007F|7F000001)$/);
});

test('a file that has changed underneath is not overwritten', async () => {
  const { revision } = await studio.ask('settings');
  studio.write(ROCKET, 'damage: 70\n');
  assert.equal(await post('api/set', { revision }), 409);
  await eventually(async () => (await studio.ask('settings')).revision > revision);
  assert.equal(await post('api/set', { revision }), 409);
  assert.equal(studio.read(ROCKET), 'damage: 70\n');
});

test('the request that all those differ from is taken', async () => {
  assert.equal(await post('api/set', { revision: (await studio.ask('settings')).revision }), 200);
  assert.equal(studio.read(ROCKET), 'damage: 80\n');
});

test('the match plays on when its tab hangs, and when it closes', async () => {
  const playsOn = async () => {
    const [time] = (await studio.ask('state')).still[0];
    await eventually(async () => Math.abs((await studio.ask('state')).still[0][0] - time) > 10000);
  };
  const tools = await page.context().newCDPSession(page);
  await tools.send('Debugger.enable');
  await Promise.all([once(tools, 'Debugger.paused'), tools.send('Debugger.pause')]);
  await studio.ask('play', { paused: false, speed: 16 });
  await playsOn();
  await page.close();
  await playsOn();
});
