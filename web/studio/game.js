// Play it: opening the real game on what the page shows.
import { html } from '../draw/dom.js';
import { asSentence, inPageWords } from './advice.js';
import { command } from './api.js';
import { card, dismisser } from './notices.js';
import { dismiss, follow, isGameOpen, state } from './state.js';
import { part, redraw, setText } from './widgets.js';

const OPENING =
  'The game is opening… If it fills the screen, Alt+Enter puts it in a window beside this page.';

function gameCard() {
  const { game } = state;
  if (game?.status === 'starting') return html('p', { class: 'notice mild' }, OPENING);
  if (!game?.error || game.id === state.dismissed.game) return null;
  const log = game.log?.replace(game.error, '').trim();
  return card(
    'The game could not be played',
    dismisser(() => dismiss({ game: game.id }), game.id),
    html('p', {}, asSentence(inPageWords(game.error) || game.error)),
    !!log && html('details', {}, html('summary', {}, 'What it printed'), html('pre', {}, log)),
  );
}

export function startGame() {
  const opener = part('#play-it');
  opener.addEventListener('click', () => command(isGameOpen() ? 'quit' : 'game'));
  follow(() => {
    setText(opener, isGameOpen() ? 'Quit game' : 'Play it');
    redraw(part('#game'), gameCard());
  });
}
