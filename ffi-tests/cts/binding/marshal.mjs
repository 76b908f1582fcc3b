// Converts between JavaScript values and C values, for any type of the API description.
//
// A codec has the koffi type `c`, its `size`, and those of these that make sense for the type:
//   lower(value, owner)       the C value, as koffi takes it for an argument
//   write(at, value, owner)   stores the C value at an offset in the scratch memory
//   reset(at)                 stores a struct's defaults
//   lift(raw)                 the JavaScript value for what koffi returned or decoded
// `owner` is the object whose method was called.

import koffi from 'koffi';
import { enumStrings } from './names.mjs';
import { scratch } from './scratch.mjs';
import * as idl from './webidl.mjs';

/** Where an object keeps its C handle, and its prototype the name of the handle's type. */
export const HANDLE = Symbol('handle');
export const HANDLE_TYPE = Symbol('handle type');

const U32_UNDEFINED = 0xffffffff;
const { view } = scratch;
const same = (value) => value;

const STORES = {
  uint16_t: (at, value) => view.setUint16(at, value, true),
  int32_t: (at, value) => view.setInt32(at, value, true),
  uint32_t: (at, value) => view.setUint32(at, value, true),
  uint64_t: (at, value) => scratch.setU64(at, value),
  float: (at, value) => view.setFloat32(at, value, true),
  double: (at, value) => view.setFloat64(at, value, true),
};

function scalar(c, lower, lift = same) {
  const store = STORES[c];
  return { c, size: koffi.sizeof(c), lower, lift, write: (at, value, owner) => store(at, lower(value, owner)) };
}

const pointer = (lower, lift) => scalar('uint64_t', lower, lift);

// A BigInt is one of the binding's own sentinels, such as WGPU_WHOLE_SIZE.
const size64 = scalar('uint64_t', (value) => (typeof value === 'bigint' ? value : idl.u64(value)));

const PRIMITIVES = {
  void: { c: 'void', lift: same },
  uint16_t: scalar('uint16_t', idl.clampedU16),
  int32_t: scalar('int32_t', idl.i32),
  uint32_t: scalar('uint32_t', idl.u32),
  uint64_t: size64,
  size_t: size64,
  float: scalar('float', idl.float),
  double: scalar('double', idl.double),
  WGPUBool: scalar('uint32_t', (value) => (value ? 1 : 0), Boolean),
  WGPUStringView: {
    c: koffi.struct({ data: 'uint64_t', length: 'uint64_t' }),
    size: 16,
    lower: (value) => scratch.string(`${value}`),
    write(at, value) {
      const { data, length } = scratch.string(`${value}`);
      scratch.setU64(at, data);
      scratch.setU64(at + 8, length);
    },
    reset: (at) => scratch.bytes.fill(0, at, at + 8).fill(0xff, at + 8, at + 16),
    lift: ({ data, length }) => (data && length ? koffi.decode.string(BigInt(data), length) : ''),
  },
};

/** Whether `members[index]` is the length of the array that follows it. */
export const isCount = (members, index) =>
  members[index]?.type === 'size_t' && members[index].name.endsWith('Count') && Boolean(members[index + 1]?.pointer);

const decode = (address, codec) => codec.lift(koffi.decode(BigInt(address), codec.c));

export class Marshal {
  #api;
  #rules;
  #dispatch;
  #codecs = new Map(Object.entries(PRIMITIVES));

  /**
   * @param api the API description
   * @param rules what the description cannot say about each type: see dictionaries.mjs
   * @param dispatch called with a listener's number and the arguments whenever the library calls back
   */
  constructor(api, rules, dispatch) {
    this.#api = api;
    this.#rules = rules;
    this.#dispatch = dispatch;
  }

  /** The codec of a field, parameter or result. Each is built on first use, so that a process starts quickly. */
  codec({ type, pointer: indirect, nullable }) {
    if (indirect) return this.#pointer(type);
    if (this.#api.handles.includes(type)) return handle(type, nullable);
    if (!this.#codecs.has(type)) this.#codecs.set(type, this.#build(type));
    return this.#codecs.get(type);
  }

  /** Returns a function that stores an array of `type` and gives its address. With `holes`, elements may be null. */
  array(type, holes = false) {
    const element = this.codec({ type });
    const { size, write, reset = (at) => scratch.bytes.fill(0, at, at + size) } = element;
    return (values, owner) => {
      const at = scratch.allocate(size * values.length);
      for (let index = 0; index < values.length; index++) {
        if (holes && values[index] == null) reset(at + index * size);
        else write(at + index * size, values[index], owner);
      }
      return values.length ? scratch.base + at : 0;
    };
  }

  #build(type) {
    const { enums, flags, structs, callbacks } = this.#api;
    if (type === 'WGPUOptionalBool') return PRIMITIVES.WGPUBool;
    if (type in enums) return enumeration(type, enums[type], this.#rules[type]?.check);
    if (type in flags) return scalar('uint64_t', idl.u32);
    if (type in callbacks) return pointer(same);
    if (type in structs) return type.endsWith('CallbackInfo') ? this.#callbackInfo(type) : this.#struct(type);
    throw new Error(`the API description does not define ${type}`);
  }

  #pointer(type) {
    if (type === 'WGPUChainedStruct') return this.#chain();
    if (!(type in this.#api.structs)) return pointer(same);
    const target = this.codec({ type });
    return pointer(
      (value, owner) => {
        const at = scratch.allocate(target.size);
        target.write(at, value, owner);
        return scratch.base + at;
      },
      (address) => (address ? decode(address, target) : null),
    );
  }

  /** A chain of one struct, given as `[type, value]`. Lifting gives that struct's members. */
  #chain() {
    const { structs, enums } = this.#api;
    const typeOf = (sType) => Object.keys(structs).find((type) => enums.WGPUSType[structs[type].sType] === sType);
    const pointers = {};
    return pointer(
      ([type, value], owner) => (pointers[type] ??= this.#pointer(type)).lower(value, owner),
      (address) => {
        const type = address && typeOf(koffi.decode.uint32(BigInt(address + 8)));
        return type ? decode(address, this.codec({ type })) : null;
      },
    );
  }

  #layout(type) {
    const { fields } = this.#api.structs[type];
    const c = koffi.struct(Object.fromEntries(fields.map((field) => [field.name, this.codec(field).c])));
    return { c, size: c.size, fields: fields.map((field) => ({ ...field, offset: c.members[field.name].offset })) };
  }

  #struct(type) {
    const { c, size, fields } = this.#layout(type);
    const { from = idl.dictionary, ...rules } = this.#rules[type] ?? {};
    const initial = this.#initialBytes(type, size, fields);
    const members = fields.flatMap((_, index) =>
      isCount(fields, index) ? [] : this.#member(type, fields, index, rules),
    );
    const reset = (at) => scratch.bytes.set(initial, at);
    return {
      c,
      size,
      reset,
      write(at, value, owner) {
        const source = from(value);
        reset(at);
        for (const member of members) member.write(at, source, owner);
      },
      lift: (raw) => Object.fromEntries(members.map(({ name, lift }) => [name, lift(raw)])),
    };
  }

  /** The bytes that the struct's INIT macro gives. */
  #initialBytes(type, size, fields) {
    const at = scratch.allocate(size);
    scratch.bytes.fill(0, at, at + size);
    for (const field of fields) {
      const { c, reset } = this.codec(field);
      const value = field.default;
      if (field.name === 'chain') STORES.uint32_t(at + 8, this.#api.enums.WGPUSType[this.#api.structs[type].sType]);
      else if (value === 'init') reset(at + field.offset);
      else if (value && value !== 'zero')
        STORES[c](at + field.offset, c === 'uint64_t' ? BigInt(value) : Number(value));
    }
    scratch.top = at;
    return new Uint8Array(scratch.bytes.subarray(at, at + size));
  }

  /** How `fields[index]` is written from a dictionary, and lifted from a decoded struct. */
  #member(type, fields, index, { members = {}, defaults = {}, required = [], holes = [] }) {
    const field = fields[index];
    const { name, offset } = field;
    const get = members[name] ?? ((source) => source[name]);
    const fallback = defaults[name];
    const mandatory = required.includes(name);
    const { write, lift } = isCount(fields, index - 1)
      ? this.#arrayField(fields[index - 1], field, holes.includes(name))
      : this.#plainField(field);
    return {
      name,
      lift,
      write(at, source, owner) {
        let value = get(source);
        if (value === undefined) value = fallback;
        if (value !== undefined) write(at + offset, value, owner);
        else if (mandatory) throw new TypeError(`${type}.${name} is required`);
      },
    };
  }

  #plainField(field) {
    const { write, lift } = this.codec(field);
    const plain = { write, lift: (raw) => lift(raw[field.name]) };
    if (Number(field.default) !== U32_UNDEFINED || /mask$/i.test(field.name)) return plain;
    // In C the largest value means "absent". Its neighbour is just as far out of range, and is seen to be present.
    return { ...plain, write: (at, value) => write(at, Math.min(idl.u32(value), U32_UNDEFINED - 1)) };
  }

  #arrayField(count, field, holes) {
    const store = this.array(field.type, holes);
    const element = this.codec({ type: field.type });
    return {
      write(at, value, owner) {
        const values = idl.sequence(value);
        scratch.setU64(at + count.offset - field.offset, values.length);
        scratch.setU64(at, store(values, owner));
      },
      lift: (raw) =>
        Array.from({ length: raw[count.name] }, (_, index) => decode(raw[field.name] + index * element.size, element)),
    };
  }

  /** Takes a listener's number. One trampoline serves every callback of the type, and userdata1 tells them apart. */
  #callbackInfo(type) {
    const { c, size, fields } = this.#layout(type);
    const { params } = this.#api.callbacks[fields.find(({ name }) => name === 'callback').type];
    const codecs = params.map((param) => this.codec(param));
    const prototype = koffi.proto(
      'void',
      codecs.map((codec) => codec.c),
    );
    // Strings and messages die when the callback returns, so they are lifted here.
    const receive = (...raw) =>
      this.#dispatch(
        raw.at(-2),
        raw.slice(0, -2).map((value, index) => codecs[index].lift(value)),
      );
    const callback = Number(koffi.register(receive, koffi.pointer(prototype)));
    const mode = this.#api.enums.WGPUCallbackMode.AllowProcessEvents;
    const lower = (listener) => ({ nextInChain: 0, mode, callback, userdata1: listener, userdata2: 0 });
    return {
      c,
      size,
      lower,
      write: (at, listener) => koffi.encode(BigInt(scratch.base + at), c, lower(listener)),
      reset: (at) => scratch.bytes.fill(0, at, at + size),
    };
  }
}

function handle(type, nullable) {
  return pointer((value) => {
    if (value?.[HANDLE_TYPE] === type) return value[HANDLE];
    if (nullable && value == null) return 0;
    throw new TypeError(`expected a ${type.slice(1)}`);
  });
}

function enumeration(type, values, check) {
  const pairs = enumStrings(type, values);
  const numbers = new Map(pairs);
  const strings = new Map(pairs.map(([string, number]) => [number, string]));
  const lower = (value, owner) => {
    const number = numbers.get(value);
    if (number === undefined) throw new TypeError(`'${value}' is not a ${type.slice(1)}`);
    check?.(value, owner);
    return number;
  };
  return scalar('uint32_t', lower, (number) => strings.get(number));
}
