// What the reports of the lab's studies share.
import { plain } from '../draw/format.js';
import { showPage } from './page.js';
import { listed } from '../draw/words.js';

/**
 * @typedef {object} Study
 * @property {string[]} verdict
 * @property {number} matches
 * @property {string} stopped
 * @property {{maps: string[], mode: string, bots: string[], minutes: number}} settings
 */

/** @type {Record<string, string | undefined>} */
const STOP_NAMES = { clear: 'A clear answer', budget: 'The time budget', interrupt: 'Ctrl-C' };

/** As in "3 casual and 2 expert". @param {string[]} bots */
function rosterText(bots) {
  const count = (/** @type {string} */ name) => bots.filter((bot) => bot === name).length;
  return listed([...new Set(bots)].map((name) => `${count(name)} ${name}`));
}

/**
 * @param {import('./page.js').Report<Study>} report
 * @param {Omit<Parameters<typeof showPage>[1], 'subject' | 'verdict'>} page
 */
export function showStudy(report, { facts, ...page }) {
  const { settings, verdict, stopped } = report.result;
  const bots =
    report.mode.is_duel || settings.bots.length === 0 ? '' : `, with ${rosterText(settings.bots)}`;
  showPage(report, {
    subject: `${report.mode.title} on ${listed(settings.maps)}${bots}`,
    verdict,
    ...page,
    facts: [
      ...facts,
      [`${plain(Number(settings.minutes.toFixed(2)))} min`, 'each'],
      ...(STOP_NAMES[stopped] ? [[STOP_NAMES[stopped], 'stopped it']] : []),
    ],
  });
}
