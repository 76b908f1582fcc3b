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
  for (const mixin of mixins) Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(mixin(name)));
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
export const forwarded =
  (...methods) =>
  (name) => {
    const forward = (method) => {
      const key = name + capitalize(method);
      return function (...values) {
        wgpu[key](this, ...values);
      };
    };
    return Object.fromEntries(methods.map((method) => [method, forward(method)]));
  };

/** A mixin of attributes that ask the library's getters. */
export const reflected =
  (...attributes) =>
  (name) => {
    const getter = (attribute) => {
      const key = `${name}Get${capitalize(attribute)}`;
      return {
        get() {
          return wgpu[key](this);
        },
      };
    };
    return Object.create(
      null,
      Object.fromEntries(attributes.map((attribute) => [attribute, { ...getter(attribute), configurable: true }])),
    );
  };

const capitalize = (word) => word[0].toUpperCase() + word.slice(1);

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
