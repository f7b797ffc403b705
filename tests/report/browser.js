// Writes reports with the built program, and opens them in headless Chromium.
// BRAINWORKS names the program. CHROMIUM and FIREFOX name browsers that are not on the PATH.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium, firefox } from 'playwright-core';

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark', hasTouch: true };

export const program = resolve(process.env.BRAINWORKS ?? 'build/brainworks');
export const folder = realpathSync(mkdtempSync(join(tmpdir(), 'brainworks-pages-')));
process.on('exit', () => rmSync(folder, { recursive: true, maxRetries: 3 }));
/** Where Firefox saves files. */
export const downloads = join(folder, 'downloads');
let reports = 0;

function findBrowser(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((path) => join(path, name)));
  const executablePath = process.env[variable] ?? onPath.find(existsSync);
  assert(executablePath, `install ${names[0]}, or name a browser with ${variable}`);
  return executablePath;
}

/** The shell is the same engine with no windows to draw, and takes half the time. */
export function findChromium() {
  return findBrowser('CHROMIUM', 'chromium-headless-shell', 'chromium');
}

/** This channel drives an unpatched Firefox, by WebDriver BiDi. */
export function launchFirefox() {
  mkdirSync(downloads, { recursive: true });
  return firefox.launch({
    downloadsPath: downloads,
    firefoxUserPrefs: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
    channel: 'moz-firefox',
    executablePath: findBrowser('FIREFOX', 'firefox-esr'),
  });
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    // Fewer processes take less time.
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2',
    ],
  });
}

export function writeFile(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Runs a command, and gives what it printed as `result` and where its page is as `path`. */
export async function report(...words) {
  const path = join(folder, `${reports++}.html`);
  const options = {
    cwd: folder,
    env: { ...process.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder },
  };
  const run = await promisify(execFile)(program, [...words, '--json', '--report', path], options)
    // A goal that is not met is a failure, with a result all the same.
    .catch((error) => (error.code === 1 && error.stdout ? error : Promise.reject(error)));
  return { result: JSON.parse(run.stdout), path };
}

/** Lets what has just been shown be measured, and then painted. */
export function settle(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Fails on a stray value, sideways scrolling or a blank picture. */
export async function assertSound(page) {
  await settle(page);
  const found = await page.evaluate(() => {
    const all = [...document.querySelectorAll('main *')];
    const attributes = all
      .flatMap((element) => [...element.attributes])
      .filter(({ name }) => name !== 'href');
    const words = [document.querySelector('main').innerText, ...attributes.map((a) => a.value)];
    const isBlank = (canvas) => {
      const pen = new OffscreenCanvas(32, 32).getContext('2d');
      pen.drawImage(canvas, 0, 0, 32, 32);
      return !pen.getImageData(0, 0, 32, 32).data.some(Boolean);
    };
    return {
      nonsense: words.join(' ').match(/.{0,40}\b(NaN|undefined|null|Infinity)\b|∞|\[object/g),
      sideways: document.documentElement.scrollWidth > innerWidth,
      blank:
        [...document.querySelectorAll('canvas')].filter(isBlank).length +
        document.querySelectorAll('.chart:empty').length,
    };
  });
  assert.deepEqual(found, { nonsense: null, sideways: false, blank: 0 });
}

/** A list that gathers whatever reaches the page's console. */
export function complaintsOf(page) {
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack || error.message));
  return complaints;
}

/** A tab for each device, since a new one costs more than most tests. */
const tabs = new Map();

/** Opens a page for `check`. Fails on any message, request, stray value or sideways scrolling. */
export async function visit(browser, path, device, check) {
  const url = pathToFileURL(path).href;
  const page = tabs.get(device) ?? (await browser.newPage({ ...device, offline: true }));
  tabs.set(device, page);
  const complaints = complaintsOf(page);
  page.setDefaultTimeout(20000);
  page.on('request', (request) => request.url() === url || complaints.push(request.url()));
  try {
    await page.goto(url);
    assert.deepEqual(complaints, []);
    await assertSound(page);
    await check(page);
    await assertSound(page);
    assert.deepEqual(complaints, []);
  } finally {
    for (const event of ['console', 'pageerror', 'request']) page.removeAllListeners(event);
  }
}

export async function pressEveryChoice(page) {
  const choices = page.locator('.chooser button');
  for (let i = 0; i < (await choices.count()); i++) {
    await choices.nth(i).dispatchEvent('click');
    await assertSound(page);
  }
}
