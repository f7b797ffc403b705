// Starts the studio's page. Each part listens for the server's events, and then they are let in.
import { ask } from './api.js';
import { startHistory } from './history.js';
import { startLab } from './lab.js';
import { startMind } from './mind.js';
import { showLink, startNotices } from './notices.js';
import { startPace } from './pace.js';
import { startPanel } from './panel.js';
import { startScore } from './score.js';
import { startScreen } from './screen.js';
import { startSetup } from './setup.js';
import { startShares } from './shares.js';
import { startShortcuts } from './shortcuts.js';
import { connect } from './stream.js';
import { part } from './widgets.js';

/** @param {import('./protocol.js').About} about */
function start(about) {
  part('#pack').textContent = about.pack;
  for (const dialog of document.querySelectorAll('dialog'))
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  startNotices(about.pack);
  startPanel();
  startHistory();
  startSetup(about);
  startPace();
  startMind(about);
  startScreen();
  startScore();
  startShares();
  startLab();
  startShortcuts();
  connect(showLink);
}

ask('about').then(start, () => showLink('lost'));
