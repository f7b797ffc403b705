// The report of `brainworks check --goals`.
import { fixed } from '../draw/format.js';
import { readReport } from './page.js';
import { mapViewSections } from './map_views.js';
import { scorecardSections } from './scorecard.js';
import { showStudy } from './study.js';

/** @typedef {import('./study.js').Study & import('./scorecard.js').Judged} Check */

/** @param {import('./page.js').Report<Check>} report */
function showCheck(report) {
  showStudy(report, {
    facts: [[fixed(report.result.matches), 'matches']],
    sections: [...scorecardSections(report.result, false), ...mapViewSections(report.map_views)],
  });
}

showCheck(/** @type {Parameters<typeof showCheck>[0]} */ (readReport()));
