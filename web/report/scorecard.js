// What the reports of tune and check --goals share: how the goals did, and for other players.
import { html } from '../draw/dom.js';
import { capital } from '../draw/format.js';
import { figureTable, goalTable } from '../draw/goals.js';
import { CROWD_NAMES } from '../draw/words.js';
import { section } from './page.js';

/** @typedef {import('../draw/goals.js').Scorecard} Scorecard */
/** @typedef {Scorecard & {other_players?: Record<string, Pick<Scorecard, 'goals'>>}} Judged */

/** @param {Judged} result @param {boolean} showsBefore */
export function scorecardSections(result, showsBefore) {
  const crowds = Object.entries(result.other_players ?? {}).flatMap(([key, { goals }]) => [
    html('h3', {}, capital(CROWD_NAMES[key] ?? key)),
    goalTable(goals),
  ]);
  return [
    section(
      'Goals',
      'A goal is met if the whole 95% interval is within it, and close if only the value is.',
      goalTable(result.goals),
    ),
    section('Figures', 'Each has its 95% interval beneath it.', figureTable(result, showsBefore)),
    crowds.length > 0
      ? section('Other players', 'The same goals, in a few matches with other bots.', ...crowds)
      : null,
  ];
}
