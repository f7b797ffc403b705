// The studio shares its messages with the commands, whose advice is about flags. Here that advice
// becomes the page's own controls, or is left out where the page has none.
import { capital } from '../draw/format.js';

const TERMINAL = /(^|[\s(])--[a-z]|\bbrainworks [a-z]|Ctrl-C/;

/** @type {[RegExp, string][]} */
export const REWORDINGS = [
  [/^--[a-z-]+: /, ''],
  [/another --map/g, 'another map'],
  [/--bots chooses who plays/, 'the Bots button chooses who plays'],
  [/no bot in --bots/, 'no bot in the match'],
  [/add (\S+) to --bots/, 'open $1 under Presets, and choose “Put one in”'],
  [/"brainworks ladder" rates it/, '“Rate it”, under Presets, plays it'],
  [/when there is no --[a-z]+/, 'unless you choose otherwise'],
  [/, written as for\s--[a-z]+/, ''],
  [/tune aims for these.*/, '“Balance it” starts from these.'],
  [/^Nothing was written\. To try it.*/, ''],
  [/ with more --matches, or with no limit,/, ''],
  [/end it with "on each map"/, 'change it to “on each map”'],
  [/, or name other settings or wider ranges/, ''],
  [/try other settings, ranges or maps/, 'try other maps'],
  [/.* holds nothing to bundle/, 'your pack has no changes yet, so there is nothing to copy'],
  [/try --like /, 'try '],
  [/, as DISPLAY is not set\..*/, '. Start the studio on a desktop to play.'],
];

/** For causes that the system words. @type {[RegExp, string][]} */
const REMEDIES = [
  [
    /cannot (?:write|make).*?: (?:No space left on device|Disk quota exceeded|File too large)/,
    '$&. The disk is full, and your pack is as it was. Make some room, and try again.',
  ],
  [
    /(cannot .*?: (?:Permission denied|Read-only file system)|is read-only)(;.*)?/,
    '$1. Your pack is as it was. Allow writing to it, or choose Pack and then “Work in a copy”.',
  ],
];

/** A command's message has no capital and no full stop. @param {string} text */
export function asSentence(text) {
  return capital(text).replace(/[^.?!…]$/, '$&.');
}

/** Empty if nothing else is left. @param {string} text */
export function inPageWords(text) {
  const reworded = [...REWORDINGS, ...REMEDIES].reduce(
    (all, [from, to]) => all.replace(from, to),
    text,
  );
  if (!TERMINAL.test(reworded)) return reworded;
  const sentences = reworded.split(/(?<=\.) (?=[A-Z])|\n/).map((sentence) => {
    const [first, ...rest] = sentence.replace(/\.$/, '').split('; ');
    const kept = [first, ...rest.filter((clause) => !TERMINAL.test(clause))];
    return TERMINAL.test(first) ? '' : `${kept.join('; ')}.`;
  });
  return sentences.filter(Boolean).join(' ');
}
