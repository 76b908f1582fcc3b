// GPU, which stands for the instance, and GPUAdapter.

import { GPUSupportedFeatures, WGSLLanguageFeatures, adapterInfo, featureSet, readLimits } from './capabilities.mjs';
import { GPUDevice } from './device.mjs';
import { request } from './events.mjs';
import { wgpu } from './library.mjs';
import { adopt, bindClass } from './object.mjs';

export class GPU {
  #languageFeatures;

  get wgslLanguageFeatures() {
    return (this.#languageFeatures ??= featureSet(WGSLLanguageFeatures, wgpu.InstanceGetWGSLLanguageFeatures(this)));
  }

  getPreferredCanvasFormat() {
    return 'bgra8unorm';
  }

  async requestAdapter(options) {
    // The level is any string, and an unknown one finds no adapter.
    if (![undefined, 'core', 'compatibility'].includes(options?.featureLevel)) return null;
    return request(
      (callback) => wgpu.InstanceRequestAdapter(this, options, callback),
      (status, handle) => (status === 'success' ? adopt(GPUAdapter, handle) : null),
    );
  }
}
bindClass(GPU, 'Instance');

export class GPUAdapter {
  #features;
  #limits;
  #info;

  get features() {
    return (this.#features ??= featureSet(GPUSupportedFeatures, wgpu.AdapterGetFeatures(this)));
  }
  get limits() {
    return (this.#limits ??= readLimits(wgpu.AdapterGetLimits, this));
  }
  get info() {
    return (this.#info ??= adapterInfo(wgpu.AdapterGetInfo(this)));
  }

  requestDevice(descriptor) {
    return GPUDevice.request(this, descriptor);
  }
}
bindClass(GPUAdapter, 'Adapter');
