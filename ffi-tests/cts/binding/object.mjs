// What every WebGPU object has: a handle that is released on garbage collection, a device and a label.

import { wgpu } from './library.mjs';
import { HANDLE, HANDLE_TYPE } from './marshal.mjs';

/** Where an object keeps its GPUDevice, which must outlive it: releasing a device destroys it. */
export const DEVICE = Symbol('device');
const LABEL = Symbol('label');
const RELEASES = Symbol('releases');

/** Shows a class's members to `for...in`, as WebIDL does. */
export function expose(Class) {
  for (const key of Object.getOwnPropertyNames(Class.prototype)) {
    if (key !== 'constructor') Object.defineProperty(Class.prototype, key, { enumerable: true });
  }
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name });
}

/** Ties `Class` to the C object `name`. Each mixin takes that name and returns methods. */
export function bindClass(Class, name, ...mixins) {
  const release = `${name}Release`;
  Class.prototype[HANDLE_TYPE] = `WGPU${name}`;
  Class[RELEASES] = new FinalizationRegistry((handle) => wgpu[release](handle));
  for (const mix of mixins) Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(mix(name)));
  expose(Class);
}

export const labelled = (name) => ({
  get label() {
    return this[LABEL];
  },
  set label(label) {
    this[LABEL] = `${label}`.toWellFormed();
    wgpu[`${name}SetLabel`](this, label);
  },
});

/** A mixin of methods that pass their arguments to the C function of the same name. */
export function forwarded(...methods) {
  return mixin(methods, '', (key) => ({
    writable: true,
    value(...values) {
      wgpu[key](this, ...values);
    },
  }));
}

/** A mixin of attributes that ask the library's getters. */
export function reflected(...attributes) {
  return mixin(attributes, 'Get', (key) => ({
    get() {
      return wgpu[key](this);
    },
  }));
}

/** `describe` gives a member's property descriptor from the name of its C function. */
const mixin = (members, verb, describe) => (name) => {
  const properties = {};
  for (const member of members) {
    const key = name + verb + member[0].toUpperCase() + member.slice(1);
    Object.defineProperty(properties, member, { ...describe(key), configurable: true, enumerable: true });
  }
  return properties;
};

/** Makes an object of `Class` the owner of `handle`, created by `parent` from `descriptor`. */
export function adopt(Class, handle, parent, descriptor) {
  if (!handle) throw new Error(`the library returned a null ${Class.name}`);
  const object = new Class();
  object[HANDLE] = handle;
  object[DEVICE] = parent?.[DEVICE];
  object[LABEL] = descriptor?.label === undefined ? '' : `${descriptor.label}`.toWellFormed();
  Class[RELEASES].register(object, handle);
  return object;
}
