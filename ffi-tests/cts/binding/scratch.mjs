// A stack of native memory that holds the structs, arrays and strings of the call being made.
// Addresses are plain numbers, which hold any user-space pointer and cost no allocation.

import koffi from 'koffi';

/** Room for the largest shader. Pages that are never touched cost nothing. */
const CAPACITY = 64 << 20;

const memory = koffi.alloc('uint8_t', CAPACITY);
const buffer = koffi.view(memory, CAPACITY);

export const scratch = {
  /** The native address of offset 0. */
  base: Number(memory),
  bytes: Buffer.from(buffer),
  view: new DataView(buffer),
  /** The offset of the first free byte. A call puts it back when it returns. */
  top: 0,

  /** Reserves `size` bytes, aligned for any type, and returns their offset. */
  allocate(size) {
    const at = this.top;
    if (at + size > CAPACITY) throw new RangeError('the arguments are too large for the binding');
    this.top = (at + size + 7) & ~7;
    return at;
  },

  /** Stores `text` as UTF-8 and returns its WGPUStringView. */
  string(text) {
    const length = Buffer.byteLength(text);
    const at = this.allocate(length);
    this.bytes.write(text, at);
    return { data: this.base + at, length };
  },

  setU64(at, value) {
    if (typeof value === 'bigint') return this.view.setBigUint64(at, value, true);
    this.view.setUint32(at, value, true);
    this.view.setUint32(at + 4, value / 2 ** 32, true);
  },
};
