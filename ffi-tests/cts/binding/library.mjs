// The functions of a webgpu.h library, taking and returning JavaScript values.

import koffi from 'koffi';
import { isCount } from './marshal.mjs';
import { scratch } from './scratch.mjs';
import { sequence } from './webidl.mjs';

/**
 * The open library: `wgpu.QueueSubmit(queue, [commands])` calls wgpuQueueSubmit.
 * A count and its array are one argument, and `void *` takes a typed array. Handles come back as numbers.
 * A function that fills a struct takes the struct's first value and returns its last.
 */
export const wgpu = {};

/** WGPU_WHOLE_SIZE. */
export const WHOLE = 2n ** 64n - 1n;

export function loadLibrary(path, api, marshal) {
  if (koffi.sizeof('size_t') !== 8) throw new Error('the binding needs a 64-bit system');
  // The library runs on koffi's stack. Give it what a program's main thread has.
  koffi.config({ sync_stack_size: 8 << 20 });
  const library = koffi.load(path);
  for (const name of Object.keys(api.functions)) {
    // Bound on first use, since a library may lack functions that the run never calls.
    let call;
    wgpu[name.slice('wgpu'.length)] = (...values) => (call ??= bind(library, api, marshal, name))(values);
  }
}

function bind(library, api, marshal, name) {
  const { params, returns } = api.functions[name];
  const result = marshal.codec(returns);
  const types = params.map((param) => (param.type === 'void' ? 'void *' : marshal.codec(param).c));
  const native = library.func(name, result.c, types);
  const steps = params.flatMap((_, index) => (isCount(params, index) ? [] : argument(marshal, name, params, index)));
  const last = params.at(-1);
  const fills = last?.pointer === 'mut' && last.type in api.structs;
  const finish = fills ? filled(library, api, marshal, name, last.type) : result.lift;
  return (values) => {
    const top = scratch.top;
    try {
      const raw = new Array(params.length);
      for (let index = 0; index < steps.length; index++) steps[index](raw, values[index], values[0]);
      return finish(native(...raw), raw);
    } finally {
      scratch.top = top;
    }
  };
}

/** Returns a function that puts one JavaScript argument in its place among the C arguments. */
function argument(marshal, name, params, index) {
  const param = params[index];
  if (isCount(params, index - 1)) {
    const store = marshal.array(param.type);
    return (raw, value, owner) => {
      const values = sequence(value);
      raw[index - 1] = values.length;
      raw[index] = store(values, owner);
    };
  }
  // Release runs after the object is gone, and so takes the bare handle.
  if (param.type === 'void' || name.endsWith('Release')) return (raw, value) => (raw[index] = value);
  const { lower } = marshal.codec(param);
  return (raw, value, owner) => (raw[index] = lower(value, owner));
}

/** Returns a function that reads the struct which `name` filled, and frees what the library allocated for it. */
function filled(library, api, marshal, name, type) {
  const { c, lift } = marshal.codec({ type });
  const freeName = `wgpu${type.slice('WGPU'.length)}FreeMembers`;
  const free = freeName in api.functions ? library.func(freeName, 'void', [c]) : null;
  return (status, raw) => {
    if (status === api.enums.WGPUStatus.Error) throw new Error(`${name} failed`);
    const struct = koffi.decode(BigInt(raw.at(-1)), c);
    const value = lift(struct);
    free?.(struct);
    return value;
  };
}
