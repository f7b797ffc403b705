// Settings and their values, in a designer's words.
import { capital, plain } from '../draw/format.js';

/** @typedef {import('./protocol.js').Field} Field */

/** @param {string} name */
export function spoken(name) {
  return name.replaceAll(/[._]/g, ' ');
}

/** @param {string} name */
export function titled(name) {
  return capital(spoken(name));
}

/** A full name without its table, where the rest is clear enough. @param {string} name */
export function shortName(name) {
  return spoken(name.replace(/^(weapons|skills|rules)\./, ''));
}

/** @param {string} table */
export function tableTitle(table) {
  return table === 'skills' ? 'Presets' : titled(table);
}

/** The outermost section of a key, if it is in one, and the rest. @param {Field} field */
export function partsOf({ key }) {
  const dot = key.indexOf('.');
  return { section: key.slice(0, Math.max(dot, 0)), rest: key.slice(dot + 1) };
}

/** @param {Field} field */
export function isNumeric({ type }) {
  return ['whole', 'real', 'time', 'share'].includes(type);
}

/**
 * The unit that a number is shown and typed in, and how many of it make one of the server's.
 * @param {Field} field @param {unknown} usual A typical value.
 */
export function unitOf(field, usual) {
  if (field.type === 'share') return { name: '%', factor: 100 };
  if (field.type !== 'time') return { name: field.unit ?? '', factor: 1 };
  const isBrief = typeof usual === 'number' && usual > 0 && usual < 1;
  return isBrief ? { name: 'ms', factor: 1000 } : { name: 's', factor: 1 };
}

/** @param {import('./protocol.js').Value} value @param {ReturnType<typeof unitOf>} unit */
export function valueText(value, { name, factor }) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  return `${plain(value * factor)}${name === '%' ? '' : ' '}${name}`.trim();
}

/**
 * What was typed in a box, as a file would have it. Anything that `valueText` prints may be typed.
 * @param {string} typed @param {Field} field @param {ReturnType<typeof unitOf>} unit
 */
export function typedText(typed, field, unit) {
  const bare = unit.name && typed.endsWith(unit.name) ? typed.slice(0, -unit.name.length) : typed;
  const digits = (/[\d\s]$/.test(bare) ? bare : typed).trim().replace('−', '-');
  // Only whole groups of three, so that a decimal comma is never taken for one of these.
  const number = digits.replace(/^-?[1-9]\d{0,2}(,\d{3})+(?![\d,])/, (all) =>
    all.replaceAll(',', ''),
  );
  return /\d$/.test(number) && ['time', 'share'].includes(field.type) ? number + unit.name : number;
}
