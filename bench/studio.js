// The studio in Chromium: how soon a slider's release reaches the match, and whether memory stays
// flat. Exits with 1 if either misses its target. It needs `npm ci`, and Linux for /proc.
// Usage: [BRAINWORKS=PROGRAM] node bench/studio.js [delay|memory]
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../tests/report/browser.js';
import { Studio } from '../tests/studio/session.js';

/** @typedef {import('playwright-core').Page} Page */

const DRAGS = 40;
const MOST_DELAY_MS = 300;
const FASTEST = 16;
const MATCH_MINUTES = 10;
/** An hour, after one match in which all that is made only once gets made. */
const MATCHES = 7;
const MOST_GROWTH = 1.1;
const MB = 1024 * 1024;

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
  const studio = await new Studio().start('--map', map, '--minutes', String(MATCH_MINUTES));
  await use(await studio.open(browser), studio);
  await browser.close();
  await studio.stop();
}

/** @param {(string | number)[]} cells */
function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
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
      printRow(map, title, ...figures.map((ms) => `${Math.round(ms)} ms`));
      if (figures[2] >= MOST_DELAY_MS) process.exitCode = 1;
    });
}

/** @param {number} pid */
function residentMb(pid) {
  return (1024 * readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]) / MB;
}

/** The server's and the tab's processes, the script's heap, and the page's nodes and listeners.
 * @param {Page} page @param {Studio} studio */
async function sizes(page, studio) {
  const tab = await page.context().newCDPSession(page);
  const all = await page.context().browser().newBrowserCDPSession();
  await tab.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await tab.send('Memory.getDOMCounters');
  const { usedSize } = await tab.send('Runtime.getHeapUsage');
  const { processInfo } = await all.send('SystemInfo.getProcessInfo');
  await Promise.all([tab.detach(), all.detach()]);
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const tabMb = Math.max(...renderers.map(({ id }) => residentMb(id)));
  return [residentMb(studio.child.pid), tabMb, usedSize / MB, nodes, jsEventListeners];
}

/** A reader that asks for the events and never takes them. @param {Studio} studio */
function stalledReader({ url }) {
  const { host, hostname, port, pathname } = new URL(url);
  const socket = connect(Number(port), hostname).pause();
  socket.write(`GET ${pathname}api/events HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  return socket;
}

/** Each game minute there is a drag, and another bot's mind is opened.
 * @param {Page} page @param {Studio} studio */
async function measureMemory(page, studio) {
  console.log(
    '| Game minute | Server | Tab | Its heap | Nodes | Listeners |\n|---|---|---|---|---|---|',
  );
  const stalled = stalledReader(studio);
  const rows = [];
  await page.click('#standings button');
  await studio.ask('play', { speed: FASTEST });
  const minutesPlayed = async () => {
    const { match, still } = await studio.ask('state');
    return (match.id - 1) * MATCH_MINUTES + still[0][0] / 60000;
  };
  for (let minute = 1; minute <= MATCHES * MATCH_MINUTES; minute++) {
    await page.selectOption('#seat', { index: minute % 8 });
    await drag(page, minute);
    while ((await minutesPlayed()) < minute) await sleep(200);
    if (minute % MATCH_MINUTES !== 0) continue;
    // With the same part of the page on show each time.
    await page.click('#mind-close');
    rows.push(await sizes(page, studio));
    printRow(minute, ...rows.at(-1).map((size, i) => (i < 3 ? `${size.toFixed(1)} MB` : size)));
    await page.click('#standings button');
  }
  stalled.destroy();
  const early = (column) => Math.max(rows[0][column], rows[1][column]);
  if (rows.at(-1).some((size, column) => size > MOST_GROWTH * early(column))) process.exitCode = 1;
}

const only = process.argv[2];
if (only !== 'memory') await measureDelay();
if (only !== 'delay') await inStudio('crucible', measureMemory);
