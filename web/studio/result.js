// Who won the last match and why. It stays while the next one plays, until it is dismissed.
import { html, table } from '../draw/dom.js';
import { clock, fixed } from '../draw/format.js';
import { outcomeSentence, weaponSentence } from '../draw/outcome.js';
import { spoken } from './naming.js';
import { card, dismisser } from './notices.js';
import { dismiss, follow, state } from './state.js';
import { part, redraw } from './widgets.js';

/** @param {import('./protocol.js').Result} result */
function endingSentence({ ending, limit, seconds, map, mode }) {
  const time = clock(seconds * 1000);
  const how = {
    limit: `The limit of ${fixed(limit)} was reached at ${time}.`,
    time: `Time ran out at ${time}.`,
    left: `It was left at ${time}, before the end.`,
  }[ending];
  return `${state.about.mode_titles[mode]} on ${map}. ${how}`;
}

function resultCard() {
  const { result } = state;
  if (!result || result.id === state.dismissed.result) return null;
  const hasCaptures = result.players.some(({ captures }) => captures);
  const rows = [...result.players]
    .sort((a, b) => b.score - a.score)
    .map(({ name, skill, team, score, captures = 0, kills, deaths }) => [
      html(
        'span',
        {},
        `${name} `,
        html(
          'small',
          {},
          [team, spoken(skill) !== name.toLowerCase() && skill].filter(Boolean).join(', '),
        ),
      ),
      ...[score, ...(hasCaptures ? [captures] : []), kills, deaths].map((count) => fixed(count)),
    ]);
  return card(
    outcomeSentence({ ...result, finished: result.ending !== 'left' }),
    dismisser(() => dismiss({ result: result.id }), result.id),
    html('p', {}, `${endingSentence(result)} ${weaponSentence(result)}`),
    table(['Player', 'Score', ...(hasCaptures ? ['Captures'] : []), 'Kills', 'Deaths'], rows),
  );
}

export function startResult() {
  follow(() => redraw(part('#result'), resultCard()));
}
