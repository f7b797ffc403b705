// Starts the built program's studio on a pack and data of its own, and opens its page.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { complaintsOf, folder as home, program } from '../report/browser.js';

/** Only a failure waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180000);

export const shipped = join(home, 'data');
cpSync(new URL('../../data', import.meta.url), shipped, { recursive: true });
const running = new Set();
process.prependListener('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Retries until `check` gives something truthy without throwing, and gives that. */
export async function eventually(check) {
  const end = Date.now() + PATIENCE_MS;
  for (let tries = 1; ; await sleep(Math.min(20 * tries++, 200))) {
    try {
      const result = await check();
      assert(result, `never came true: ${check}`);
      return result;
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Studio {
  constructor(pack = mkdtempSync(join(home, 'pack-'))) {
    this.pack = pack;
    this.home = mkdtempSync(join(home, 'home-'));
    /** Words that go before the program, and more of its environment. */
    this.wrapper = [];
    this.env = {};
  }

  /** Fails with what the program said, if it ends without giving an address. */
  async start(...words) {
    const env = {
      ...process.env,
      BRAINWORKS_DATA: shipped,
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: this.home,
      TMPDIR: this.home,
      ...this.env,
    };
    const flags = ['--no-open', '--pack', this.pack, ...words];
    const [first, ...rest] = [...this.wrapper, program, 'studio', ...flags];
    this.child = spawn(first, rest, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    running.add(this.child);
    this.ended = once(this.child, 'close');
    let said = '';
    this.child.stderr.on('data', (text) => (said += text));
    for await (const line of createInterface(this.child.stdout)) {
      this.url = line.match(/http:\S+/)?.[0];
      if (this.url) return this;
    }
    await this.ended;
    throw new Error(said);
  }

  async stop() {
    this.child.kill('SIGINT');
    await this.ended;
    running.delete(this.child);
  }

  write(name, text) {
    mkdirSync(dirname(join(this.pack, name)), { recursive: true });
    writeFileSync(join(this.pack, name), text);
  }

  read(name) {
    return readFileSync(join(this.pack, name), 'utf8');
  }

  has(name) {
    return existsSync(join(this.pack, name));
  }

  async ask(route, body) {
    const headers = { 'Content-Type': 'application/json', Origin: new URL(this.url).origin };
    const post = body && { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(`${this.url}api/${route}`, post);
    assert.equal(response.status, 200, route);
    return response.json();
  }

  /** Pauses, plays so many ticks, and gives the state after them. */
  async step(ticks) {
    await this.ask('play', { step: ticks });
    return this.ask('state');
  }

  async show(page) {
    await page.goto(this.url);
    await page.locator('.control').first().waitFor();
    await page.locator('#clock:not(:empty)').waitFor();
    return page;
  }

  async open(browser, device) {
    return this.show(await newTab(browser, device));
  }
}

export async function newTab(browser, device = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 680 }, ...device });
  page.setDefaultTimeout(PATIENCE_MS);
  page.complaints = complaintsOf(page);
  return page;
}
