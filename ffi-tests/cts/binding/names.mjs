// The JavaScript spelling of webgpu.h's enum values and flags, derived from their C names.

/** Values from here up belong to an implementation's extensions, which a browser does not expose. */
const FIRST_EXTENSION_VALUE = 0x10000;

/** Values that stand for an absent member, and so have no string. */
const SENTINELS = ['Undefined', 'BindingNotUsed'];

/** A word starts at a capital, except within a run of capitals and digits such as `RGBA8` or `2D`. */
const hyphenate = (name) =>
  name.replace(/(?<=[a-z])(?=[A-Z]|3D)|(?<=[A-Z\d])(?=[A-Z][a-z])|(?<=x\d)(?=[A-Z])|_/g, '-').toLowerCase();

const SPELLINGS = {
  WGPUTextureFormat: (name) =>
    name
      .toLowerCase()
      .replace(/^(bc\dh?|astc)(rg?b?a?|\d+x\d+)/, '$1-$2-')
      .replace(/^(etc2|eac)/, '$1-')
      .replace(/(?<=.)(srgb|stencil8)$/, '-$1'),
  // A format within a feature's name stays one word.
  WGPUFeatureName: (name) => hyphenate(name).replace(/(?<=\d)-(?=u?float|unorm)/, ''),
  WGPUWGSLLanguageFeatureName: (name) => hyphenate(name).replace('packed', 'packed-').replaceAll('-', '_'),
};

/** The `[string, number]` pairs of the enum `type`, whose C names and numbers are `values`. */
export function enumStrings(type, values) {
  const spell = SPELLINGS[type] ?? hyphenate;
  return Object.entries(values)
    .filter(([name, value]) => value < FIRST_EXTENSION_VALUE && !SENTINELS.includes(name))
    .map(([name, value]) => [spell(name), value]);
}

/** A namespace such as `GPUBufferUsage`, holding the bits of `flags` up to `last`, the final standard one. */
export function flagNamespace(flags, last) {
  const bits = Object.entries(flags).filter(([, bit]) => bit > 0 && bit <= flags[last]);
  return Object.fromEntries(
    bits.map(([name, bit]) => [hyphenate(name).replaceAll('-', '_').toUpperCase(), Number(bit)]),
  );
}
