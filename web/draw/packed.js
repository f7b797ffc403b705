// Reads the numbers that src/report/packed.h packs into text.

const PACKED_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** @param {string} text */
export function unpackNumbers(text) {
  const numbers = [];
  let bits = 0;
  let shift = 0;
  for (const letter of text) {
    const digit = PACKED_DIGITS.indexOf(letter);
    bits |= (digit & 31) << shift;
    shift += 5;
    if (digit >= 32) continue;
    numbers.push((bits >>> 1) ^ -(bits & 1));
    bits = shift = 0;
  }
  return numbers;
}

/** @param {string} text @param {number} size */
export function unpackRuns(text, size) {
  const numbers = unpackNumbers(text);
  const values = new Int32Array(size);
  for (let i = 0, start = 0, value = 0; i < numbers.length; i += 2) {
    value += numbers[i + 1];
    values.fill(value, start, start + numbers[i]);
    start += numbers[i];
  }
  return values;
}
