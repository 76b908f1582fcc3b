// WebIDL's conversions of JavaScript values. Each throws the TypeError that a browser would.

/** An `[EnforceRange]` integer. */
const integer = (min, max) => (value) => {
  const number = Math.trunc(value);
  if (!(number >= min && number <= max)) throw new TypeError(`${value} is not an integer from ${min} to ${max}`);
  return number;
};

export const i32 = integer(-(2 ** 31), 2 ** 31 - 1);
export const u32 = integer(0, 2 ** 32 - 1);
export const u64 = integer(0, Number.MAX_SAFE_INTEGER);

/** A `[Clamp] unsigned short`: halves round to even. */
export function clampedU16(value) {
  const clamped = Math.min(Math.max(+value || 0, 0), 0xffff);
  const rounded = Math.round(clamped);
  return rounded - clamped === 0.5 ? rounded & ~1 : rounded;
}

export function double(value) {
  if (!Number.isFinite(+value)) throw new TypeError(`${value} is not finite`);
  return +value;
}

export const float = (value) => double(Math.fround(value));

export const isSequence = (value) => typeof value === 'object' && value?.[Symbol.iterator] !== undefined;

export function sequence(value) {
  if (!isSequence(value)) throw new TypeError(`${value} is not a sequence`);
  return Array.isArray(value) ? value : [...value];
}

export function dictionary(value) {
  if (value != null && typeof value !== 'object') throw new TypeError(`${value} is not a dictionary`);
  return value ?? {};
}

/** A view of the bytes of an ArrayBuffer, a DataView or a typed array. */
export function bytesOf(data) {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer || data instanceof SharedArrayBuffer) return new Uint8Array(data);
  throw new TypeError(`${data} is not a buffer source`);
}

/** The bytes of `count` elements of `data` from `first` on, or null unless they exist and make whole 32-bit words. */
export function wordsOf(data, first, count) {
  const bytes = bytesOf(data);
  const width = data.BYTES_PER_ELEMENT ?? 1;
  const start = u64(first) * width;
  const end = count === undefined ? bytes.length : start + u64(count) * width;
  return start <= end && end <= bytes.length && (end - start) % 4 === 0 ? bytes.subarray(start, end) : null;
}
