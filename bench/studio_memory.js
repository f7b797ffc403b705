// Whether the studio's server and tab keep their size through an hour. Exits with 1 if not.
// Usage, on Linux after `npm ci`: [BRAINWORKS=PROGRAM] node bench/studio_memory.js
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium, folder } from '../tests/report/browser.js';
import { eventually, Studio } from '../tests/studio/session.js';

const FASTEST = 16;
const MATCH_MINUTES = 10;
/** An hour, after one match in which all that is made only once gets made. */
const MATCHES = 7;
const MOST_GROWTH = 1.1;
const MB = 1024 * 1024;

/** Driven directly, because Playwright has the tab record all its traffic, and so grow. */
class Chromium {
  constructor() {
    const flags = [
      '--headless',
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--remote-debugging-pipe',
      '--window-size=1280,800',
      `--user-data-dir=${join(folder, 'profile')}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    const stdio = ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'];
    this.child = spawn(findChromium(), flags, { stdio });
    this.asked = 0;
    let rest = '';
    this.child.stdio[4].setEncoding('utf8').on('data', (text) => {
      const messages = (rest + text).split('\0');
      rest = messages.pop();
      for (const reply of messages.map((one) => JSON.parse(one)))
        this.child.emit(`reply ${reply.id}`, reply);
    });
  }

  /** @param {string} method @param {object} params @param {string} [sessionId] */
  async send(method, params = {}, sessionId) {
    const id = ++this.asked;
    this.child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(this.child, `reply ${id}`);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result));
    return result;
  }

  /** @param {string} url */
  async open(url) {
    const { targetId } = await this.send('Target.createTarget', { url });
    this.tab = (await this.send('Target.attachToTarget', { targetId, flatten: true })).sessionId;
  }

  /** @param {string} selector @param {string} action A statement about `it`. */
  act(selector, action) {
    const expression = `{ const it = document.querySelector('${selector}'); ${action}; }`;
    return eventually(() => this.send('Runtime.evaluate', { expression }, this.tab));
  }
}

/** @param {number} pid */
function residentMb(pid) {
  return (1024 * readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]) / MB;
}

/** The server's and the tab's processes, the script's heap, and the page's nodes and listeners.
 * @param {Chromium} browser @param {Studio} studio */
async function sizes(browser, studio) {
  // Nodes that only dead scripts' objects hold go in a later pass.
  for (let pass = 0; pass < 3; pass++)
    await browser.send('HeapProfiler.collectGarbage', {}, browser.tab);
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters', {}, browser.tab);
  const { usedSize } = await browser.send('Runtime.getHeapUsage', {}, browser.tab);
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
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

/** Each game minute a slider is moved, and another bot's mind is opened.
 * @param {Chromium} browser @param {Studio} studio */
async function playAndMeasure(browser, studio) {
  const fire = (event) => `it.dispatchEvent(new Event('${event}', { bubbles: true }))`;
  const minutesPlayed = async () => {
    const { match, still } = await studio.ask('state');
    return (match.id - 1) * MATCH_MINUTES + still[0][0] / 60000;
  };
  const rows = [];
  await browser.act('#standings button', 'it.click()');
  await studio.ask('play', { speed: FASTEST });
  for (let minute = 1; minute <= MATCHES * MATCH_MINUTES; minute++) {
    await browser.act('#seat', `it.selectedIndex = ${minute % 8}; ${fire('change')}`);
    await browser.act(
      '[data-name="weapons.rocket.damage"] [type=range]',
      `it.value = it.max * ${minute % 2 ? 0.2 : 0.6}; ${fire('input')}; ${fire('change')}`,
    );
    await eventually(async () => (await studio.ask('state')).match.revision > minute);
    while ((await minutesPlayed()) < minute) await sleep(200);
    if (minute % MATCH_MINUTES !== 0) continue;
    // With the same part of the page on show each time.
    await browser.act('#mind-close', 'it.click()');
    rows.push(await sizes(browser, studio));
    const cells = rows.at(-1).map((size, i) => (i < 3 ? `${size.toFixed(1)} MB` : size));
    console.log(`| ${minute} | ${cells.join(' | ')} |`);
    await browser.act('#standings button', 'it.click()');
  }
  return rows;
}

const studio = await new Studio().start('--minutes', String(MATCH_MINUTES));
const browser = new Chromium();
const stalled = stalledReader(studio);
await browser.open(studio.url);
console.log('| Minute | Server | Tab | Its heap | Nodes | Listeners |\n|---|---|---|---|---|---|');
const rows = await playAndMeasure(browser, studio);
stalled.destroy();
await Promise.all([browser.send('Browser.close'), once(browser.child, 'exit'), studio.stop()]);
const early = (column) => Math.max(rows[0][column], rows[1][column]);
if (rows.at(-1).some((size, column) => size > MOST_GROWTH * early(column))) process.exitCode = 1;
