// The studio's page, used as a designer would. Every scenario runs in Chromium, and each job also
// in Firefox. SHOTS names a folder for a screenshot of every state.
import { after, test } from 'node:test';
import { launch, launchFirefox } from '../report/browser.js';
import './scenarios/editing.js';
import './scenarios/game.js';
import './scenarios/matches.js';
import './scenarios/packs.js';
import './scenarios/studies.js';
import { newTab } from './session.js';
import { play, scenarios } from './user.js';

const SMALL_LAPTOP = { width: 1024, height: 680 };
const PHONE = { width: 360, height: 740 };

/** A tab for each browser, opened when it is first needed. A new one costs more than most tests. */
const tabs = new Map();
after(async () => {
  for (const tab of tabs.values()) await tab.context().browser().close();
});

function register(title, start, one, manner) {
  test(title, async (t) => {
    if (!tabs.has(start)) tabs.set(start, await newTab(await start()));
    await play(t, tabs.get(start), { ...one, ...manner });
  });
}

for (const one of scenarios)
  if (one.isJob)
    register(`${one.name}, by keyboard at 1024 px`, launch, one, {
      viewport: SMALL_LAPTOP,
      hasPointer: false,
    });
  else register(one.name, launch, one, {});
for (const one of scenarios.filter(({ isJob }) => isJob))
  register(`${one.name}, in Firefox at a phone’s width`, launchFirefox, one, { viewport: PHONE });
