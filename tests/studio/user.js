// Someone at the studio's page, with a pointer or with only a keyboard, and their scenarios.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertSound, downloads } from '../report/browser.js';
import { eventually, Studio } from './session.js';

export const DAMAGE = 'weapons.rocket.damage';
export const ROCKET = 'weapons/rocket.yaml';
/** What Chromium itself prints when a request is refused or finds no server. */
export const FAILED_REQUEST = /^Failed to load resource/;

export const scenarios = [];

export function scenario(name, options, use) {
  scenarios.push({ name, use, ...options });
}

/** A scenario that acts only through its user, and so can be played in any manner. */
export function job(name, options, use) {
  scenario(name, { ...options, isJob: true }, use);
}

export function control(page, name) {
  const row = page.locator(`[data-name="${name}"]`);
  return { row, box: row.locator('[type=text], textarea'), slider: row.locator('[type=range]') };
}

export function shows(box, text) {
  return eventually(async () => (await box.inputValue()) === text);
}

export function says(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/** The key that leads toward an element, or none once the focus is on it or in its radio group. */
function keyToward(element) {
  const now = document.activeElement;
  if (now === element || (element.type === 'radio' && now.name === element.name)) return null;
  return now.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING
    ? 'Tab'
    : 'Shift+Tab';
}

class User {
  constructor(page, hasPointer) {
    this.page = page;
    this.hasPointer = hasPointer;
  }

  async reach(target) {
    await target.waitFor();
    if (this.hasPointer) return target.focus();
    const element = await target.elementHandle();
    for (let presses = 0; presses < 200; presses++) {
      const key = await element.evaluate(keyToward);
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    assert.fail(`Tab never reaches ${target}`);
  }

  /** Takes a button's name, or any locator. */
  async press(what) {
    const scope = this.page.locator('dialog[open], body:not(:has(dialog[open]))');
    const target =
      typeof what === 'string' ? scope.getByRole('button', { name: what }).first() : what;
    if (this.hasPointer) return target.click();
    await this.reach(target);
    await this.page.keyboard.press('Enter');
  }

  async choose(name) {
    const radio = this.page.getByRole('radio', { name: new RegExp(`^${name}(,|$)`) });
    if (this.hasPointer) return radio.click();
    await this.reach(radio);
    for (let presses = 0; presses < 20 && !(await radio.isChecked()); presses++)
      await this.page.keyboard.press('ArrowRight');
    assert(await radio.isChecked(), name);
  }

  async toggle(box) {
    if (this.hasPointer) return box.click();
    await this.reach(box);
    await this.page.keyboard.press('Space');
  }

  async select(list, label) {
    if (this.hasPointer) return list.selectOption({ label });
    await this.reach(list);
    const labels = await list.locator('option').allTextContents();
    assert(labels.includes(label), `${label} is not among ${labels}`);
    // The list is opened, so that the choices on the way are not taken.
    for (const key of [
      'Alt+ArrowDown',
      'Home',
      ...Array(labels.indexOf(label)).fill('ArrowDown'),
      'Enter',
    ])
      await this.page.keyboard.press(key);
  }

  async fill(box, text) {
    await this.reach(box);
    const { keyboard } = box.page();
    await keyboard.press('Control+a');
    // Inserting is quicker, but in Firefox it does not replace what a number's box has selected.
    await (/^[\d.]+$/.test(text) ? keyboard.type(text) : keyboard.insertText(text));
  }

  async enter(box, text) {
    await this.fill(box, text);
    await box.press('Enter');
  }

  /** Presses a button, and gives the name and bytes of the file that the browser saves. */
  async download(button) {
    const isChromium = this.page.context().browser().browserType().name() === 'chromium';
    const downloading = isChromium && this.page.waitForEvent('download');
    await this.press(button);
    const download = await downloading;
    if (download) return [download.suggestedFilename(), readFileSync(await download.path())];
    return eventually(() => {
      const [name, ...unfinished] = readdirSync(downloads);
      const bytes = readFileSync(join(downloads, name));
      return unfinished.length === 0 && bytes.length > 0 && [name, bytes];
    });
  }

  async clickOnMap({ grid: { left, top, cell, columns, rows } }, [x, y]) {
    const area = await this.page.locator('canvas').boundingBox();
    const scale = Math.min(area.width / columns, area.height / rows) / cell;
    await this.page.mouse.click(
      area.x + area.width / 2 + (x - left - (columns * cell) / 2) * scale,
      area.y + area.height / 2 + (top - y - (rows * cell) / 2) * scale,
    );
  }

  /** Each must be whole, in the window, and under nothing else. */
  async assertInView(...selectors) {
    const isInView = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isWhole =
        element.scrollWidth <= element.clientWidth + 1 &&
        element.scrollHeight <= element.clientHeight + 1;
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isWhole && fits && element.contains(uppermost);
    };
    for (const selector of selectors)
      assert(await this.page.locator(selector).evaluate(isInView), `${selector} is not in view`);
  }

  /** A state that is worth seeing. An open dialog must fit the window's width. */
  async look(name) {
    const overflows = () =>
      [...document.querySelectorAll('html, dialog[open]')].some(
        (one) => one.scrollWidth > one.clientWidth,
      );
    const { width } = this.page.viewportSize();
    if (process.env.SHOTS) {
      const { length } = this.page.complaints;
      await this.page.screenshot({ path: join(process.env.SHOTS, `${name}-${width}.png`) });
      // In Firefox that adds a style, which the page's policy refuses aloud.
      await this.page.evaluate(() => {});
      this.page.complaints.splice(length);
    }
    assert(!(await this.page.evaluate(overflows)), `${name} scrolls sideways`);
  }
}

/**
 * Each scenario has a studio to itself, which is paused to spare the processor. It fails on stray
 * values, sideways scrolling, and any console message that is not `expected`.
 */
export async function play(
  t,
  page,
  {
    files = {},
    words = [],
    prepare,
    viewport = { width: 1280, height: 680 },
    hasPointer = true,
    expected,
    use,
  },
) {
  const studio = new Studio();
  for (const [path, text] of Object.entries(files)) studio.write(path, text);
  const cleanUp = await prepare?.(studio);
  t.after(async () => {
    await page.goto('about:blank');
    await studio.stop().finally(cleanUp);
  });
  await studio.start(...(words.includes('--map') ? [] : ['--map', 'cloister']), ...words);
  await studio.ask('play', { paused: true });
  await page.setViewportSize(viewport);
  page.complaints.length = 0;
  await studio.show(page);
  const user = new User(page, hasPointer);
  await use(page, studio, user).catch(async (error) => {
    await user.look('failed').catch(() => {});
    t.diagnostic(page.complaints.join('\n'));
    throw error;
  });
  await assertSound(page);
  assert.deepEqual(
    page.complaints.filter((text) => !expected?.test(text)),
    [],
  );
}
