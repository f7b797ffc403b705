// Starts the studio's page. Each part follows the state, and then the server's events are let in.
import { ask } from './api.js';
import { startBalance } from './balance.js';
import { startGame } from './game.js';
import { startHistory } from './history.js';
import { startLab } from './lab.js';
import { startMind } from './mind.js';
import { startNotices } from './notices.js';
import { startPace } from './pace.js';
import { startPacks } from './packs.js';
import { startPanel } from './panel.js';
import { startProposal } from './proposal.js';
import { startResult } from './result.js';
import { startScore } from './score.js';
import { startScreen } from './screen.js';
import { startSetup } from './setup.js';
import { startShares } from './shares.js';
import { startShortcuts } from './shortcuts.js';
import { update } from './state.js';
import { startStatus } from './status.js';
import { connect } from './stream.js';

/** @param {import('./protocol.js').About} about */
function start(about) {
  update({ about });
  for (const dialog of document.querySelectorAll('dialog'))
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  startStatus();
  startPanel();
  startHistory();
  startPacks();
  startSetup();
  startPace();
  startGame();
  startMind();
  startScreen();
  startScore();
  startShares();
  startResult();
  startLab();
  startBalance();
  startProposal();
  startShortcuts();
  connect();
}

startNotices();
ask('about').then(start, () => update({ link: 'lost' }));
