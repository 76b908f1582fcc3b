// Features, limits and adapter information.

import { operationError } from './errors.mjs';
import { expose } from './object.mjs';
import { dictionary, u64 } from './webidl.mjs';

/** The limits that C keeps in a chained struct of their own. */
const STAGE_LIMITS = 'WGPUCompatibilityModeLimits';
const U32_UNDEFINED = 0xffffffff;
const VALUES = Symbol('values');

/** The C field of each limit, by name. */
const limitFields = new Map();

export class GPUSupportedFeatures extends Set {}
export class WGSLLanguageFeatures extends Set {}
export class GPUSupportedLimits {}
export class GPUAdapterInfo {}

export function defineLimits(api) {
  for (const struct of ['WGPULimits', STAGE_LIMITS]) {
    for (const { name, type } of api.structs[struct].fields.slice(1)) {
      limitFields.set(name, { type, chained: struct === STAGE_LIMITS });
      Object.defineProperty(GPUSupportedLimits.prototype, name, {
        configurable: true,
        get() {
          return this[VALUES][name];
        },
      });
    }
  }
  expose(GPUSupportedLimits);
}

/** The standard features among those that the library listed. */
export const featureSet = (Class, { features }) => new Class(features.filter(Boolean));

/** The limits of `owner`, which `get` asks the library for. */
export function readLimits(get, owner) {
  const { nextInChain: stages, ...values } = get(owner, { nextInChain: [STAGE_LIMITS, {}] });
  for (const [name, { chained }] of limitFields) {
    // A library that does not know the chained struct has no separate limits for the stages.
    if (chained)
      values[name] =
        stages[name] === U32_UNDEFINED ? values[name.replace(/In\w+Stage/, 'PerShaderStage')] : stages[name];
  }
  return Object.assign(new GPUSupportedLimits(), { [VALUES]: values });
}

/** The WGPULimits for a `requiredLimits` record. It refuses only what C cannot express. */
export function requiredLimits(record) {
  const entries = Object.entries(dictionary(record)).filter(([, value]) => value !== undefined);
  const limits = Object.fromEntries(entries.map(([name, value]) => [name, u64(value)]));
  for (const [name, value] of Object.entries(limits)) {
    const field = limitFields.get(name);
    if (!field) throw operationError(`${name} is not a limit`);
    if (field.type === 'uint32_t' && value > U32_UNDEFINED) throw operationError(`${name} cannot be ${value}`);
  }
  return entries.some(([name]) => limitFields.get(name).chained)
    ? { ...limits, nextInChain: [STAGE_LIMITS, limits] }
    : limits;
}

export function adapterInfo({
  vendor,
  architecture,
  device,
  description,
  adapterType,
  subgroupMinSize,
  subgroupMaxSize,
}) {
  const identifier = (text) =>
    text
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? '';
  return Object.assign(new GPUAdapterInfo(), {
    vendor: identifier(vendor),
    architecture: identifier(architecture),
    device: identifier(device),
    description,
    subgroupMinSize,
    subgroupMaxSize,
    isFallbackAdapter: adapterType === 'cpu',
  });
}
