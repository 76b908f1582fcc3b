// WebGPU's JavaScript API over a webgpu.h library. It does what a browser's content timeline does, and leaves every
// device-timeline check to the library.

import * as adapter from './adapter.mjs';
import * as buffer from './buffer.mjs';
import * as capabilities from './capabilities.mjs';
import * as commands from './commands.mjs';
import * as device from './device.mjs';
import { dictionaries } from './dictionaries.mjs';
import * as errors from './errors.mjs';
import { dispatch, setEventSource } from './events.mjs';
import { loadLibrary, wgpu } from './library.mjs';
import { Marshal } from './marshal.mjs';
import { flagNamespace } from './names.mjs';
import { adopt } from './object.mjs';
import * as resources from './resources.mjs';
import { accommodateWgpuNative } from './wgpu-native.mjs';

/**
 * Opens the library at `path`, which `api` describes. A process opens one library.
 * Returns what a browser calls `navigator.gpu`, and the globals that come with it.
 */
export async function open(path, api) {
  loadLibrary(path, api, new Marshal(api, dictionaries, dispatch));
  capabilities.defineLimits(api);
  const gpu = adopt(adapter.GPU, wgpu.CreateInstance());
  setEventSource(() => wgpu.InstanceProcessEvents(gpu));
  await accommodateWgpuNative(gpu);

  const exported = { ...adapter, ...buffer, ...capabilities, ...commands, ...device, ...errors, ...resources };
  const globals = {
    ...Object.fromEntries(Object.entries(exported).filter(([name]) => /^(GPU|WGSL)/.test(name))),
    GPUBufferUsage: flagNamespace(api.flags.WGPUBufferUsage, 'QueryResolve'),
    GPUTextureUsage: flagNamespace(api.flags.WGPUTextureUsage, 'TransientAttachment'),
    GPUMapMode: flagNamespace(api.flags.WGPUMapMode, 'Write'),
    GPUShaderStage: flagNamespace(api.flags.WGPUShaderStage, 'Compute'),
    GPUColorWrite: flagNamespace(api.flags.WGPUColorWriteMask, 'All'),
  };
  return { gpu, globals };
}
