// Pause, step and speed. The real game keeps its own.
import { command } from './api.js';
import { follow, state } from './state.js';
import { Chips, part, setText } from './widgets.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** @param {object} change */
function pace(change) {
  if (!state.match?.in_game) command('play', change);
}

export function togglePause() {
  pace({ paused: !state.play?.paused });
}

export function step() {
  pace({ step: 1 });
}

/** @param {1 | -1} way */
export function shiftSpeed(way) {
  const now = state.play?.speed ?? 1;
  const speed = way > 0 ? SPEEDS.find((s) => s > now) : SPEEDS.filter((s) => s < now).pop();
  if (speed) pace({ speed });
}

export function startPace() {
  const pause = part('#pause');
  const speeds = new Chips('Speed', 'segments', (speed) => pace({ speed: +speed }));
  const choices = SPEEDS.map((speed) => ({
    value: String(speed),
    text: `${{ 0.25: '¼', 0.5: '½' }[speed] ?? speed}×`,
  }));
  part('#speeds').append(speeds.element);
  pause.addEventListener('click', togglePause);
  part('#step').addEventListener('click', step);
  follow(() => {
    const { paused = false, speed = 1 } = state.play ?? {};
    const isInGame = !!state.match?.in_game;
    setText(pause, paused ? 'Resume' : 'Pause');
    pause.classList.toggle('primary', paused);
    speeds.show(choices, String(speed));
    for (const id of ['#pause', '#step', '#restart', '#speeds']) part(id).hidden = isInGame;
    part('#in-game').hidden = !isInGame;
  });
}
