// The scoreboard of a match in progress. Each player is a button.
import { html } from './dom.js';
import { clock, fixed } from './format.js';
import { seatColour } from './scene.js';
import { meansOf } from './keyframe.js';

/** @typedef {import('./keyframe.js').Legend} Legend */

/** A player's mark, as on the plan. @param {Legend} legend @param {number} seat */
export function swatch(legend, seat) {
  return html('i', {
    class: `swatch ${legend.players[seat].team ?? ''}`,
    style: `background: var(--${seatColour(legend, seat)})`,
  });
}

/** @param {Legend} legend @param {(seat: number) => void} choose */
export function standings(legend, choose) {
  const fullBar = 200;
  const teams = html('p', { class: 'teams' });
  const rows = legend.players.map(({ name, skill }, seat) => {
    const cells = {
      weapon: html('small'),
      health: html('i', { class: 'health' }),
      armour: html('i', { class: 'armour' }),
      score: html('b'),
    };
    const button = html(
      'button',
      { type: 'button', title: `Follow ${name} (${skill})` },
      html('span', {}, swatch(legend, seat), name),
      html('small', { class: 'preset' }, skill),
      cells.weapon,
      html('span', { class: 'vitals' }, cells.health, cells.armour),
      cells.score,
    );
    button.addEventListener('click', () => choose(seat));
    return { button, ...cells };
  });
  const element = html('div', { class: 'standings' }, teams, ...rows.map((row) => row.button));

  /** @param {import('./keyframe.js').Keyframe} keyframe @param {number | null} chosen */
  const update = (keyframe, chosen) => {
    const score = `Red ${fixed(keyframe.teams.red)} – ${fixed(keyframe.teams.blue)} Blue`;
    teams.textContent = [
      legend.players[0]?.team && score,
      keyframe.round && `Round ${keyframe.round}`,
    ]
      .filter(Boolean)
      .join(' · ');
    teams.hidden = !teams.textContent;
    keyframe.players.forEach((player, seat) => {
      const row = rows[seat];
      row.button.setAttribute('aria-pressed', String(seat === chosen));
      row.button.style.order = String(-player.score);
      const fate = player.away ? 'away' : player.eliminated ? 'out' : 'dead';
      row.weapon.textContent = player.alive ? (legend.weapons[player.weapon]?.name ?? '') : fate;
      row.score.textContent = fixed(player.score);
      for (const vital of /** @type {const} */ (['health', 'armour']))
        row[vital].style.width =
          `${player.alive ? Math.min(player[vital] / fullBar, 1) * 100 : 0}%`;
    });
  };
  return { element, update };
}

/** @param {import('./keyframe.js').Death} death @param {number} time @param {Legend} legend */
export function deathLine(death, time, legend) {
  const victim = legend.players[death.victim].name;
  const killer = death.actor === death.victim ? null : legend.players[death.actor];
  return html(
    'li',
    {},
    html('time', {}, clock(time)),
    html(
      'span',
      {},
      killer ? `${killer.name} killed ${victim} ` : `${victim} died `,
      html('small', {}, meansOf(death, legend)),
    ),
  );
}
