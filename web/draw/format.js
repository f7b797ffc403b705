// Numbers as words. The locale is fixed, so that all who get a page read the same figures.

/** By decimals. Making one takes far longer than using it. @type {Intl.NumberFormat[]} */
const fixedFormats = [];
const plainFormat = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 6 });

/** @param {number} value */
export function fixed(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  fixedFormats[decimals] ??= new Intl.NumberFormat('en-GB', digits);
  const text = fixedFormats[decimals].format(Math.abs(value));
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

/** With no more digits than it needs. @param {number} value */
export function plain(value) {
  return plainFormat.format(value).replace('-', '−');
}

/** @param {number} value */
export function signed(value, decimals = 0) {
  const text = fixed(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** @param {number} share */
export function percent(share, decimals = 0) {
  return `${fixed(100 * share, decimals)}%`;
}

/** As in 9:05. @param {number} ms */
export function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} count @param {string} one */
export function counted(count, one, many = `${one}s`) {
  return `${fixed(count)} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
