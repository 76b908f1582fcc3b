// GPUBuffer and its content-timeline mapping state.

import koffi from 'koffi';
import { operationError } from './errors.mjs';
import { request } from './events.mjs';
import { wgpu } from './library.mjs';
import { DEVICE, adopt, bindClass, labelled, reflected } from './object.mjs';
import { u32, u64 } from './webidl.mjs';

/** Where a device keeps its mapped and pending buffers, which its destruction unmaps. */
export const MAPPED_BUFFERS = Symbol('mapped buffers');

const MAP_WRITE = 2;

const nativeBytes = (address, size) => new Uint8Array(koffi.view(BigInt(address), size));

export class GPUBuffer {
  /** Rejects the promise of the mapAsync in progress. */
  #abort = null;
  /** `{ writable, start, end, ranges }` while mapped. */
  #mapping = null;

  static create(device, descriptor) {
    const { mappedAtCreation, size } = descriptor;
    if (mappedAtCreation && u64(size) % 4 !== 0) throw new RangeError('a mapped size must be a multiple of 4');
    const handle = wgpu.DeviceCreateBuffer(device, descriptor);
    if (!handle && mappedAtCreation) throw new RangeError(`cannot map ${size} bytes`);
    const buffer = adopt(GPUBuffer, handle, device, descriptor);
    if (mappedAtCreation) buffer.#map(true, 0, u64(size));
    return buffer;
  }

  get mapState() {
    if (this.#mapping) return 'mapped';
    return this.#abort ? 'pending' : 'unmapped';
  }

  mapAsync(mode, offset = 0, size) {
    return new Promise((resolve, reject) => {
      const [writable, start] = [(u32(mode) & MAP_WRITE) !== 0, u64(offset)];
      const length = this.#lengthFrom(start, size);
      // As the suite has it, only a pending map rejects early. A mapped buffer is for the library to refuse.
      if (this.#abort) throw operationError('a mapping is already pending');
      const settle = (status, message) => {
        if (this.#abort !== reject) return;
        this.#abort = null;
        if (status === 'success') resolve(this.#map(writable, start, length));
        else reject(status === 'error' ? operationError(message) : abortError(message));
        if (!this.#mapping) this[DEVICE][MAPPED_BUFFERS].delete(this);
      };
      request((callback) => wgpu.BufferMapAsync(this, mode, start, length, callback), settle).catch(reject);
      this.#abort = reject;
      this[DEVICE][MAPPED_BUFFERS].add(this);
    });
  }

  /** Returns a copy, so that JavaScript never holds the library's memory and a read mapping's changes are dropped. */
  getMappedRange(offset = 0, size) {
    const start = u64(offset);
    const length = this.#lengthFrom(start, size);
    const end = start + length;
    const mapping = this.#mapping;
    if (!mapping) throw operationError('the buffer is not mapped');
    if (start % 8 !== 0 || length % 4 !== 0) throw operationError('the range is not aligned');
    if (start < mapping.start || end > mapping.end) throw operationError('the range lies outside the mapping');
    if (mapping.ranges.some((range) => start < range.end && range.start < end)) {
      throw operationError('the range overlaps an earlier one');
    }
    const data = new ArrayBuffer(length);
    let native = null;
    if (length > 0) {
      const address = (mapping.writable ? wgpu.BufferGetMappedRange : wgpu.BufferGetConstMappedRange)(
        this,
        start,
        length,
      );
      if (!address) throw new Error('the library returned null for a valid mapped range');
      native = nativeBytes(address, length);
      new Uint8Array(data).set(native);
    }
    mapping.ranges.push({ start, end, data, native });
    return data;
  }

  unmap() {
    this.#endMapping();
    wgpu.BufferUnmap(this);
  }

  destroy() {
    this.#endMapping();
    wgpu.BufferDestroy(this);
  }

  static endMappings(device) {
    for (const buffer of device[MAPPED_BUFFERS]) buffer.#endMapping();
  }

  #lengthFrom(start, size) {
    return size === undefined ? Math.max(0, this.size - start) : u64(size);
  }

  #map(writable, start, length) {
    this.#mapping = { writable, start, end: start + length, ranges: [] };
    this[DEVICE][MAPPED_BUFFERS].add(this);
  }

  #endMapping() {
    this.#abort?.(abortError('the buffer was unmapped'));
    const { writable, ranges } = this.#mapping ?? {};
    if (ranges?.length) {
      for (const { data, native } of ranges) {
        if (writable && data.byteLength > 0) native.set(new Uint8Array(data));
      }
      // Transferring is the only way to detach an ArrayBuffer.
      structuredClone(null, { transfer: ranges.map(({ data }) => data).filter((data) => !data.detached) });
    }
    this.#abort = this.#mapping = null;
    this[DEVICE][MAPPED_BUFFERS].delete(this);
  }
}
bindClass(GPUBuffer, 'Buffer', labelled, reflected('size', 'usage'));

const abortError = (message) => new DOMException(message, 'AbortError');
