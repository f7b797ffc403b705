// How soon a slider's release reaches the studio's match. Exits with 1 if the target is missed.
// Usage, after `npm ci`: [BRAINWORKS=PROGRAM] node bench/studio_delay.js
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../tests/report/browser.js';
import { Studio } from '../tests/studio/session.js';

/** @typedef {import('playwright-core').Page} Page */

const DRAGS = 40;
const MOST_DELAY_MS = 300;
const FASTEST = 16;

/** Runs in the page, so that both ends are read from its clock. @param {Element} row */
function watchNextDrag(row) {
  const status = document.querySelector('#status');
  const timeFrom = (released, resolve) => {
    const ending = `→ ${row.querySelector('[type=text]').value}`;
    const look = () => {
      const text = status.textContent;
      if (!text.startsWith('In the match') || !text.endsWith(ending)) return;
      observer.disconnect();
      resolve(performance.now() - released);
    };
    const observer = new MutationObserver(look);
    observer.observe(status, { childList: true });
    look();
  };
  window.delay = new Promise((resolve, reject) => {
    row.addEventListener('pointerup', ({ timeStamp }) => timeFrom(timeStamp, resolve), {
      once: true,
    });
    setTimeout(() => reject(new Error(`the page still says: ${status.textContent}`)), 10000);
  });
}

/**
 * Drags the rocket's damage down or up, by turns. Gives the milliseconds from the release until
 * the page says that the match has the value.
 * @param {Page} page @param {number} turn
 */
async function drag(page, turn) {
  const row = page.locator('[data-name="weapons.rocket.damage"]');
  const { x, y, width, height } = await row.locator('[type=range]').boundingBox();
  await row.evaluate(watchNextDrag);
  await page.mouse.move(x + width * 0.4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (turn % 2 ? 0.2 : 0.6), y + height / 2);
  await page.mouse.up();
  return page.evaluate(() => window.delay);
}

/** @param {string} map @param {(page: Page, studio: Studio) => Promise<void>} use */
async function inStudio(map, use) {
  const browser = await launch();
  const studio = await new Studio().start('--map', map);
  await use(await studio.open(browser), studio);
  await browser.close();
  await studio.stop();
}

async function measureDelay() {
  console.log('| Map | While | Median | Nine in ten | Slowest |\n|---|---|---|---|---|');
  for (const [map, title, route, body] of [
    ['crucible', 'playing', 'play', {}],
    ['oa_dm1', 'playing', 'play', {}],
    ['crucible', `playing at ${FASTEST}×`, 'play', { speed: FASTEST }],
    ['crucible', 'a study uses every core', 'study', { kind: 'ladder', matches: 100000 }],
  ])
    await inStudio(map, async (page, studio) => {
      await studio.ask(route, body);
      const delays = [];
      for (let turn = 0; turn < DRAGS; turn++) {
        // Uneven pauses meet the match's ticks and the watcher's looks at every phase.
        await sleep(200 + ((turn * 37) % 100));
        delays.push(await drag(page, turn));
      }
      if (route === 'study' && (await studio.ask('state')).study.status !== 'running')
        throw new Error('the study ended too soon');
      delays.sort((a, b) => a - b);
      const figures = [0.5, 0.9, 1].map((share) => delays[Math.ceil(share * DRAGS) - 1]);
      const cells = [map, title, ...figures.map((ms) => `${Math.round(ms)} ms`)];
      console.log(`| ${cells.join(' | ')} |`);
      if (figures[2] >= MOST_DELAY_MS) process.exitCode = 1;
    });
}

await measureDelay();
