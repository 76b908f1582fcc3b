// GPUDevice: object creation, errors and loss.

import { GPUBuffer, MAPPED_BUFFERS } from './buffer.mjs';
import { GPUSupportedFeatures, adapterInfo, featureSet, readLimits, requiredLimits } from './capabilities.mjs';
import { GPUCommandEncoder, GPUQueue, GPURenderBundleEncoder } from './commands.mjs';
import { GPUPipelineError, GPUUncapturedErrorEvent, gpuError, operationError } from './errors.mjs';
import { expect, forget, listen, request } from './events.mjs';
import { wgpu } from './library.mjs';
import { DEVICE, adopt, bindClass, forwarded, labelled } from './object.mjs';
import * as resources from './resources.mjs';
import { dictionary, sequence } from './webidl.mjs';

/** Destroying a device readies its lost callback at once, so one that is later than this is not coming. */
const LOSS_PATIENCE_MS = 2000;

/** Where a device keeps the number of the listener for its loss. */
export const LOST_LISTENER = Symbol('lost listener');

export class GPUDeviceLostInfo {}

export class GPUDevice extends EventTarget {
  [MAPPED_BUFFERS] = new Set();
  #features;
  #limits;
  #adapterInfo;
  #queue;
  #resolveLost;
  #lost = new Promise((resolve) => (this.#resolveLost = resolve));
  #handler = null;
  #callHandler = (event) => this.#handler(event);

  static async request(adapter, options) {
    const { label, defaultQueue, requiredFeatures: features = [], requiredLimits: limits } = dictionary(options);
    const descriptor = {
      label,
      defaultQueue,
      requiredFeatures: sequence(features),
      requiredLimits: requiredLimits(limits),
    };
    const link = {};
    const { lost, uncaptured } = GPUDevice.#listen(link);
    Object.assign(descriptor, { deviceLostCallbackInfo: lost, uncapturedErrorCallbackInfo: uncaptured });
    return request(
      (callback) => wgpu.AdapterRequestDevice(adapter, descriptor, callback),
      (status, handle, message) => {
        if (status !== 'success') {
          // The library decides whether to refuse. C has one status for what JavaScript tells apart.
          const supported = descriptor.requiredFeatures.every((feature) => adapter.features.has(feature));
          throw supported ? operationError(message) : new TypeError(message);
        }
        const device = adopt(GPUDevice, handle, null, descriptor);
        device[DEVICE] = device;
        device.#queue = adopt(GPUQueue, wgpu.DeviceGetQueue(device), device, defaultQueue);
        device[LOST_LISTENER] = lost;
        link.device = new WeakRef(device);
        if (link.loss) device.#resolveLost(link.loss);
        return device;
      },
    );
  }

  /** The listeners reach the device weakly through `link`: it can be collected, and that is not a loss. */
  static #listen(link) {
    const uncaptured = listen((_, type, message) => {
      const init = { error: gpuError(type, message), cancelable: true };
      link.device?.deref()?.dispatchEvent(new GPUUncapturedErrorEvent('uncapturederror', init));
    });
    const lost = listen((_, reason, message) => {
      forget(lost);
      forget(uncaptured);
      link.loss = Object.assign(new GPUDeviceLostInfo(), {
        reason: reason === 'destroyed' ? reason : 'unknown',
        message,
      });
      link.device?.deref()?.#resolveLost(link.loss);
    });
    return { lost, uncaptured };
  }

  get features() {
    return (this.#features ??= featureSet(GPUSupportedFeatures, wgpu.DeviceGetFeatures(this)));
  }
  get limits() {
    return (this.#limits ??= readLimits(wgpu.DeviceGetLimits, this));
  }
  get adapterInfo() {
    return (this.#adapterInfo ??= adapterInfo(wgpu.DeviceGetAdapterInfo(this)));
  }
  get queue() {
    return this.#queue;
  }
  get lost() {
    return this.#lost;
  }

  get onuncapturederror() {
    return this.#handler;
  }
  set onuncapturederror(handler) {
    this.#handler = typeof handler === 'function' ? handler : null;
    // Adding the same listener again keeps its place in the order.
    if (this.#handler) this.addEventListener('uncapturederror', this.#callHandler);
    else this.removeEventListener('uncapturederror', this.#callHandler);
  }

  destroy() {
    GPUBuffer.endMappings(this);
    wgpu.DeviceDestroy(this);
    expect(this[LOST_LISTENER], LOSS_PATIENCE_MS);
  }

  popErrorScope() {
    return request(
      (callback) => wgpu.DevicePopErrorScope(this, callback),
      (status, type, message) => {
        if (status !== 'success') throw operationError(message);
        return gpuError(type, message);
      },
    );
  }

  createBuffer(descriptor) {
    return GPUBuffer.create(this, descriptor);
  }
  createShaderModule(descriptor) {
    return resources.GPUShaderModule.create(this, descriptor);
  }
  createComputePipelineAsync(descriptor) {
    return this.#createAsync(resources.GPUComputePipeline, wgpu.DeviceCreateComputePipelineAsync, descriptor);
  }
  createRenderPipelineAsync(descriptor) {
    return this.#createAsync(resources.GPURenderPipeline, wgpu.DeviceCreateRenderPipelineAsync, descriptor);
  }

  #createAsync(Class, create, descriptor) {
    const label = descriptor?.label;
    return request(
      (callback) => create(this, descriptor, callback),
      (status, handle, message) => {
        if (status === 'success') return adopt(Class, handle, this, { label });
        throw new GPUPipelineError(message, { reason: status === 'validation-error' ? 'validation' : 'internal' });
      },
    );
  }
}

/** The method that creates a `Class`, for classes that need nothing more than the C call. */
function creator(Class) {
  const name = Class.name.slice('GPU'.length);
  const create = `DeviceCreate${name}`;
  return () => ({
    [`create${name}`](descriptor) {
      return adopt(Class, wgpu[create](this, descriptor), this, descriptor);
    },
  });
}

bindClass(
  GPUDevice,
  'Device',
  labelled,
  forwarded('pushErrorScope'),
  ...[
    resources.GPUTexture,
    resources.GPUSampler,
    resources.GPUQuerySet,
    resources.GPUBindGroupLayout,
    resources.GPUBindGroup,
    resources.GPUPipelineLayout,
    resources.GPUComputePipeline,
    resources.GPURenderPipeline,
    GPUCommandEncoder,
    GPURenderBundleEncoder,
  ].map(creator),
);
