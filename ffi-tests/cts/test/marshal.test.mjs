import assert from 'node:assert/strict';
import { test } from 'node:test';
import koffi from 'koffi';
import { HANDLE, HANDLE_TYPE, Marshal } from '../binding/marshal.mjs';
import { enumStrings, flagNamespace } from '../binding/names.mjs';
import { compilationMessage } from '../binding/resources.mjs';
import { clampedU16, wordsOf } from '../binding/webidl.mjs';

const field = (name, type, value = null, pointer = null) => ({ name, type, pointer, nullable: false, default: value });
const next = (name) => field(name, 'WGPUChainedStruct', null, 'mut');
const userdata = [field('userdata1', 'void', null, 'mut'), field('userdata2', 'void', null, 'mut')];

const api = {
  enums: {
    WGPUShape: { Undefined: 0, RoundBox: 1, Cone: 2, VendorBlob: 0x50000 },
    WGPUSType: { Extra: 7 },
    WGPUCallbackMode: { AllowProcessEvents: 2 },
  },
  flags: {},
  handles: ['WGPUThing'],
  callbacks: {
    WGPUDoneCallback: { params: [field('shape', 'WGPUShape'), field('text', 'WGPUStringView'), ...userdata] },
  },
  structs: {
    WGPUChainedStruct: { fields: [next('next'), field('sType', 'WGPUSType', 0)] },
    WGPUExtra: {
      sType: 'Extra',
      fields: [field('chain', 'WGPUChainedStruct', 'init'), field('scale', 'float', 'NaN')],
    },
    WGPUPart: { fields: [field('shape', 'WGPUShape', 2), field('level', 'uint32_t', 0xffffffff)] },
    WGPUWhole: {
      fields: [
        next('nextInChain'),
        field('label', 'WGPUStringView', 'init'),
        field('mask', 'uint32_t', 0xffffffff),
        field('size', 'uint64_t', '18446744073709551615'),
        field('thing', 'WGPUThing'),
        field('first', 'WGPUPart', 'init'),
        field('second', 'WGPUPart', 'zero'),
        field('partCount', 'size_t', '0'),
        field('parts', 'WGPUPart', null, 'const'),
      ],
    },
    WGPUDoneCallbackInfo: {
      fields: [
        next('nextInChain'),
        field('mode', 'WGPUCallbackMode'),
        field('callback', 'WGPUDoneCallback'),
        ...userdata,
      ],
    },
  },
};

const ONES = 0xffffffff;
const lower = (value, rules = {}) =>
  new Marshal(api, rules).codec({ type: 'WGPUWhole', pointer: 'const' }).lower(value);
const words = (address, count) => [...koffi.decode(BigInt(address), 'uint32_t', count)];
const pointerAt = (address) => koffi.decode.uint64(BigInt(address));

test("absent members take C's defaults, at C's offsets", () => {
  const expected = {
    nextInChain: [0, 0],
    label: [0, 0, ONES, ONES],
    maskAndPadding: [ONES, 0],
    size: [ONES, ONES],
    thing: [0, 0],
    first: [2, ONES],
    second: [0, 0],
    partCount: [0, 0],
    parts: [0, 0],
  };
  assert.deepEqual(words(lower({}), 20), Object.values(expected).flat());
});

test('members are converted, and a present struct takes its own defaults', () => {
  const thing = { [HANDLE_TYPE]: 'WGPUThing', [HANDLE]: 2 ** 40 + 8 };
  const address = lower({ mask: 3.9, size: 2 ** 32 + 5, thing, first: { shape: 'round-box' }, second: { level: 4 } });
  assert.deepEqual(words(address + 24, 10), [3, 0, 5, 1, 8, 256, 1, ONES, 2, 4]);
});

test('a value that C would read as absent is moved aside, unless it is a mask', () => {
  const address = lower({ mask: ONES, first: { level: ONES } });
  assert.deepEqual([words(address + 24, 1), words(address + 52, 1)], [[ONES], [ONES - 1]]);
});

test('strings, arrays and chains come back as they went in', () => {
  const { lower, lift } = new Marshal(api, {}).codec({ type: 'WGPUWhole', pointer: 'const' });
  const parts = [
    { shape: 'cone', level: 1 },
    { shape: 'round-box', level: 2 },
  ];
  const address = lower({ label: 'é\0😀', parts: new Set(parts), nextInChain: ['WGPUExtra', { scale: 0.5 }] });
  assert.deepEqual(words(pointerAt(address), 5), [0, 0, 7, 0, 0x3f000000]);
  const whole = lift(address);
  assert.deepEqual([whole.label, whole.parts, whole.nextInChain.scale], ['é\0😀', parts, 0.5]);
});

test('rules compute, default, require and allow holes', () => {
  const rules = {
    WGPUWhole: { members: { mask: ({ bits }) => bits }, defaults: { size: 9 }, required: ['parts'], holes: ['parts'] },
  };
  const address = lower({ bits: 6, parts: [null, { level: 1 }] }, rules);
  assert.deepEqual(words(address + 24, 3), [6, 0, 9]);
  assert.deepEqual(words(pointerAt(address + 72), 4), [2, ONES, 2, 1]);
  assert.throws(() => lower({}, rules), /WGPUWhole.parts is required/);
});

test('what WebIDL refuses is a TypeError', () => {
  for (const value of [
    5,
    { mask: -1 },
    { mask: 2 ** 32 },
    { size: NaN },
    { thing: null },
    { thing: { [HANDLE_TYPE]: 'WGPUOther', [HANDLE]: 8 } },
    { first: { shape: 'RoundBox' } },
    { first: { shape: 'undefined' } },
    { first: { shape: 'vendor-blob' } },
    { parts: {} },
    { nextInChain: ['WGPUExtra', { scale: 1e39 }] },
  ]) {
    assert.throws(() => lower(value), TypeError, JSON.stringify(value));
  }
});

test('a callback reaches its listener with JavaScript values', () => {
  const calls = [];
  const marshal = new Marshal(api, {}, (...values) => calls.push(values));
  const { callback, userdata1 } = marshal.codec({ type: 'WGPUDoneCallbackInfo' }).lower(42);
  const text = marshal.codec({ type: 'WGPUStringView' });
  const prototype = koffi.proto('void', ['uint32_t', text.c, 'uint64_t', 'uint64_t']);
  koffi.call(BigInt(callback), prototype, 1, text.lower('done'), userdata1, 0);
  assert.deepEqual(calls, [[42, ['round-box', 'done']]]);
});

test('enum values and flags are spelt as in JavaScript', () => {
  for (const [type, name, string] of [
    ['WGPUTextureFormat', 'RGBA8UnormSrgb', 'rgba8unorm-srgb'],
    ['WGPUTextureFormat', 'Depth24PlusStencil8', 'depth24plus-stencil8'],
    ['WGPUTextureFormat', 'Stencil8', 'stencil8'],
    ['WGPUTextureFormat', 'BC6HRGBUfloat', 'bc6h-rgb-ufloat'],
    ['WGPUTextureFormat', 'EACRG11Snorm', 'eac-rg11snorm'],
    ['WGPUTextureFormat', 'ASTC10x5UnormSrgb', 'astc-10x5-unorm-srgb'],
    ['WGPUTextureViewDimension', '2DArray', '2d-array'],
    ['WGPUVertexFormat', 'Unorm10_10_10_2', 'unorm10-10-10-2'],
    ['WGPUVertexFormat', 'Unorm8x4BGRA', 'unorm8x4-bgra'],
    ['WGPUFeatureName', 'TextureCompressionBCSliced3D', 'texture-compression-bc-sliced-3d'],
    ['WGPUFeatureName', 'RG11B10UfloatRenderable', 'rg11b10ufloat-renderable'],
    ['WGPUFeatureName', 'Float32Filterable', 'float32-filterable'],
    ['WGPUWGSLLanguageFeatureName', 'Packed4x8IntegerDotProduct', 'packed_4x8_integer_dot_product'],
  ]) {
    assert.deepEqual(enumStrings(type, { [name]: 1 }), [[string, 1]]);
  }
  assert.deepEqual(flagNamespace({ None: 0, MapRead: 1, CopySrc: 4, Vendor: 8 }, 'CopySrc'), {
    MAP_READ: 1,
    COPY_SRC: 4,
  });
});

test('a clamped integer saturates and rounds halves to even', () => {
  assert.deepEqual([-1, NaN, 0.5, 1.5, 1.6, 1e9].map(clampedU16), [0, 0, 0, 2, 2, 0xffff]);
});

test("a range of data counts in the data's own elements", () => {
  const data = new Uint16Array([0, 1, 2, 3, 4, 5]).subarray(1);
  assert.deepEqual([...wordsOf(data, 1, 2)], [2, 0, 3, 0]);
  assert.deepEqual([wordsOf(data, 0), wordsOf(data, 4, 2), wordsOf(data, 7)], [null, null, null]);
});

test('message positions go from UTF-8 bytes to UTF-16 units', () => {
  const position = (message) => {
    const { lineNum, linePos, offset, length } = compilationMessage('é\n😀 naïve', message);
    return [lineNum, linePos, offset, length];
  };
  assert.deepEqual(position({ lineNum: 2, linePos: 6, offset: 8, length: 6 }), [2, 4, 5, 5]);
  assert.deepEqual(position({ lineNum: 0, linePos: 0, offset: 0, length: 0 }), [0, 0, 0, 0]);
  assert.deepEqual(position({ lineNum: 2, linePos: 6, offset: 8, length: 8 }), [2, 4, 5, 7]);
});
