// Pause, step and speed.
import { command } from './notices.js';
import { latest, on } from './stream.js';
import { Chips, part } from './widgets.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function togglePause() {
  command('play', { paused: !latest.play?.paused });
}

export function step() {
  command('play', { step: 1 });
}

/** @param {1 | -1} way */
export function shiftSpeed(way) {
  const now = latest.play?.speed ?? 1;
  const speed = way > 0 ? SPEEDS.find((s) => s > now) : SPEEDS.filter((s) => s < now).pop();
  if (speed) command('play', { speed });
}

export function startPace() {
  const pause = part('#pause');
  const speeds = new Chips('Speed', 'segments', (speed) => command('play', { speed: +speed }));
  const choices = SPEEDS.map((speed) => ({
    value: String(speed),
    text: `${{ 0.25: '¼', 0.5: '½' }[speed] ?? speed}×`,
  }));
  part('#speeds').append(speeds.element);
  pause.addEventListener('click', togglePause);
  part('#step').addEventListener('click', step);
  on('play', ({ paused, speed }) => {
    pause.textContent = paused ? 'Play' : 'Pause';
    pause.classList.toggle('primary', paused);
    speeds.show(choices, String(speed));
  });
}
