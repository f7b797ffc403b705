// The line that is always in view: what became of the last change.
import { shortName } from './naming.js';
import { showSetting } from './panel.js';
import { follow, state } from './state.js';
import { part, setText } from './widgets.js';

/** Longer values, such as a character's lines, would crowd out the rest. */
const LONGEST_CHANGE = 40;

/** @returns {[look: string, text: string]} */
function statusNow() {
  const { tables, match, unsaved } = state;
  const andMore = (/** @type {number} */ count) => (count > 1 ? `, and ${count - 1} more` : '');
  const [refused] = unsaved.keys();
  if (refused) return ['refused', `Not saved: ${shortName(refused)}${andMore(unsaved.size)}`];
  if (!tables) return ['', ''];
  if (tables.left_out) return ['refused', 'Your pack has mistakes, and none of it is playing'];
  if (!tables.ok) return ['refused', 'The files have mistakes; the last good values are playing'];
  const [first] = tables.changes;
  if (!first) return ['', `Changes are saved in the pack ${tables.pack.split('/').pop()}`];
  const change =
    first.old === null || first.new === null
      ? (first.new ?? first.old)
      : `${first.old || 'nothing'} → ${first.new || 'nothing'}`;
  const brief = (change?.length ?? 0) > LONGEST_CHANGE ? 'changed' : change;
  const what = `${shortName(first.name)} ${brief}${andMore(tables.changes.length)}`;
  const isPlayed = tables.changes.some(({ name }) => !name.startsWith('pack.'));
  if (!isPlayed || !match || match.revision < tables.revision) return ['', `Saved: ${what}`];
  return ['live', `In the ${match.in_game ? 'game' : 'match'}: ${what}`];
}

export function startStatus() {
  const [status, finder] = [part('#status'), part('#unsaved')];
  finder.addEventListener('click', () => showSetting([...state.unsaved.keys()][0]));
  follow(() => {
    const [look, text] = statusNow();
    status.className = look;
    status.title = text;
    setText(status, text);
    finder.hidden = state.unsaved.size === 0;
  });
}
