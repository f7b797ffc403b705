// Play it, with OpenArena's own client on a private display. It has no network.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../session.js';
import { control, job, says, scenario } from '../user.js';

const CLIENT = {
  name: 'Ada',
  com_introplayed: 1,
  com_maxfps: 10,
  cl_renderer: 'opengl1',
  in_mouse: 0,
  s_initsound: 0,
  r_fullscreen: 0,
  r_mode: -1,
  r_customwidth: 160,
  r_customheight: 120,
  r_picmip: 4,
  r_texturemode: 'GL_NEAREST_MIPMAP_NEAREST',
};

async function giveDisplay(studio) {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '160x120x24'];
  const xvfb = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  const folder = join(studio.home, '.openarena/baseoa');
  mkdirSync(folder, { recursive: true });
  const lines = Object.entries(CLIENT).map(([name, value]) => `seta ${name} "${value}"\n`);
  writeFileSync(join(folder, 'q3config.cfg'), lines.join(''));
  studio.env = {
    HOME: studio.home,
    DISPLAY: `:${parseInt(number)}`,
    LIBGL_ALWAYS_SOFTWARE: '1',
    SDL_VIDEODRIVER: 'x11',
    SDL_AUDIODRIVER: 'dummy',
  };
  return () => xvfb.kill();
}

function scratchFolders(studio) {
  return readdirSync(studio.home).filter((name) => name.startsWith('brainworks-'));
}

function typeInGame(studio, line) {
  const pipes = scratchFolders(studio).map((name) =>
    join(studio.home, name, 'baseoa/brainworks.pipe'),
  );
  writeFileSync(pipes.find(existsSync), `${line}\n`);
}

/** Between two tallies, in game time. */
async function shotsASecond(studio) {
  const read = async () => {
    const { tally, still } = await studio.ask('state');
    return [tally.weapons.find(({ name }) => name === 'machinegun').shots, still[0][0]];
  };
  const next = ([shots]) =>
    eventually(async () => {
      const now = await read();
      return now[0] > shots && now;
    });
  const first = await next(await read());
  const last = await next(first);
  return (1000 * (last[0] - first[0])) / (last[1] - first[1]);
}

job(
  'the game opens on the same match, and a setting changes the gun in the person’s hands',
  {
    // The bots notice nobody, so that all the shots are the person's.
    files: {
      'weapons/machinegun.yaml': 'ammo_per_shot: 0\ndamage: 0\nreload: 1s\n',
      'skills/blind.ini':
        'inherits = novice\n[perception]\nsight_range = 0\ntouch_range = 0\n' +
        '[hearing]\nfootsteps = 0\nnoises = 0\nshots = 0\n',
    },
    words: ['--mode', 'tdm', '--bots', 'blind/blind:2', '--minutes', '7'],
    prepare: giveDisplay,
  },
  async (page, studio, user) => {
    // Painting every frame would take as much processor time as the game does.
    await page.evaluate(() => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
    });
    await user.choose('machinegun');
    await user.press('Play it');
    await says(page, '#play-it', 'Quit game');
    await user.look('game-opening');
    await says(page, '#standings', 'Ada');
    const { match } = await eventually(async () => {
      const state = await studio.ask('state');
      return state.match.legend.players.length === 4 && state;
    });
    assert.deepEqual([match.map, match.mode, match.in_game], ['cloister', 'tdm', true]);
    assert.deepEqual(match.legend.players.map(({ skill, team }) => `${team} ${skill}`).sort(), [
      'blue blind',
      'blue blind',
      'red blind',
      'red person',
    ]);
    await says(page, '#clock', '/ 7:00');
    assert(await page.isDisabled('#map'));

    // A trigger that was held while the client loaded must be let go first.
    await eventually(async () => {
      typeInGame(studio, '-attack; wait 4; +attack');
      await sleep(1500);
      return (await studio.ask('state')).tally.weapons.some(({ shots }) => shots > 0);
    });
    assert((await shotsASecond(studio)) < 3);
    await user.reach(control(page, 'weapons.machinegun.reload').slider);
    await page.keyboard.press('Home');
    await says(page, '#status', 'In the game: machinegun reload');
    await eventually(async () => (await shotsASecond(studio)) > 15);
    await user.look('game');

    await user.press('Quit game');
    await says(page, '#result', /before the end.*Ada/s);
    await says(page, '#play-it', 'Play it');
    await page.locator('#standings', { hasNotText: 'Ada' }).waitFor();
    const { players } = (await studio.ask('state')).result;
    assert(players.every(({ skill, shots }) => shots > 15 === (skill === 'person')));
    await user.look('game-over');
    assert.deepEqual(scratchFolders(studio), []);
  },
);

scenario(
  'a game that cannot open says why',
  {
    prepare: (studio) =>
      void (studio.env = { DISPLAY: '', WAYLAND_DISPLAY: '', SDL_VIDEODRIVER: '' }),
  },
  async (page, studio, user) => {
    await user.press('Play it');
    await says(page, '#game', 'There is no screen to play on. Start the studio on a desktop');
    await user.look('game-failed');
    await user.press('Dismiss');
    await user.press('Restart');
    await eventually(async () => (await studio.ask('state')).match.id === 2);
  },
);
