// Textures, samplers, query sets, bindings, shader modules and pipelines.

import { operationError } from './errors.mjs';
import { request } from './events.mjs';
import { wgpu } from './library.mjs';
import { adopt, bindClass, forwarded, labelled, reflected } from './object.mjs';

export class GPUTexture {
  createView(descriptor) {
    return adopt(GPUTextureView, wgpu.TextureCreateView(this, descriptor), this, descriptor);
  }
}
bindClass(
  GPUTexture,
  'Texture',
  labelled,
  forwarded('destroy'),
  reflected('width', 'height', 'depthOrArrayLayers', 'mipLevelCount', 'sampleCount', 'dimension', 'format', 'usage'),
);

export class GPUTextureView {}
bindClass(GPUTextureView, 'TextureView', labelled);

/** Only a video can make one, but the suite names the class. */
export class GPUExternalTexture {}

export class GPUSampler {}
bindClass(GPUSampler, 'Sampler', labelled);

export class GPUQuerySet {}
bindClass(GPUQuerySet, 'QuerySet', labelled, forwarded('destroy'), reflected('type', 'count'));

export class GPUBindGroupLayout {}
bindClass(GPUBindGroupLayout, 'BindGroupLayout', labelled);

export class GPUBindGroup {}
bindClass(GPUBindGroup, 'BindGroup', labelled);

export class GPUPipelineLayout {}
bindClass(GPUPipelineLayout, 'PipelineLayout', labelled);

const pipeline = (name) => ({
  getBindGroupLayout(index) {
    return adopt(GPUBindGroupLayout, wgpu[`${name}GetBindGroupLayout`](this, index >>> 0), this);
  },
});

export class GPUComputePipeline {}
bindClass(GPUComputePipeline, 'ComputePipeline', labelled, pipeline);

export class GPURenderPipeline {}
bindClass(GPURenderPipeline, 'RenderPipeline', labelled, pipeline);

export class GPUCompilationInfo {}
export class GPUCompilationMessage {}

/** Restates a message's position, which C counts in the UTF-8 bytes of `code`, in UTF-16 code units. */
export function compilationMessage(code, { message, type, lineNum, linePos, offset, length }) {
  const bytes = Buffer.from(code);
  // A position beyond either end stays as far beyond it, so that a library's mistake still shows.
  const units = (end) =>
    bytes.toString('utf8', 0, Math.max(end, 0)).length + Math.min(end, 0) + Math.max(end - bytes.length, 0);
  const start = units(offset);
  return Object.assign(new GPUCompilationMessage(), {
    message,
    type,
    lineNum,
    linePos: linePos && start - units(offset - linePos + 1) + 1,
    offset: start,
    length: units(offset + length) - start,
  });
}

export class GPUShaderModule {
  #code;

  static create(device, descriptor) {
    const module = adopt(GPUShaderModule, wgpu.DeviceCreateShaderModule(device, descriptor), device, descriptor);
    module.#code = `${descriptor.code}`;
    return module;
  }

  getCompilationInfo() {
    return request(
      (callback) => wgpu.ShaderModuleGetCompilationInfo(this, callback),
      (status, info) => {
        if (status !== 'success') throw operationError(`wgpuShaderModuleGetCompilationInfo: ${status}`);
        const messages = Object.freeze(info.messages.map((message) => compilationMessage(this.#code, message)));
        return Object.assign(new GPUCompilationInfo(), { messages });
      },
    );
  }
}
bindClass(GPUShaderModule, 'ShaderModule', labelled);
