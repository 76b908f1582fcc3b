// Encoders, passes, bundles and the queue.

import { operationError } from './errors.mjs';
import { request } from './events.mjs';
import { WHOLE, wgpu } from './library.mjs';
import { adopt, bindClass, forwarded, labelled } from './object.mjs';
import { bytesOf, u32, u64, wordsOf } from './webidl.mjs';

const debugCommands = forwarded('pushDebugGroup', 'popDebugGroup', 'insertDebugMarker');

function bindingCommands(name) {
  const [setBindGroup, setImmediates] = [`${name}SetBindGroup`, `${name}SetImmediates`];
  return {
    setBindGroup(index, group, offsets = [], start, length) {
      if (arguments.length > 3) {
        if (!(offsets instanceof Uint32Array)) throw new TypeError('the dynamic offsets are not a Uint32Array');
        const end = u64(start) + u32(length);
        if (end > offsets.length) throw new RangeError('the range lies outside the dynamic offsets');
        offsets = offsets.subarray(start, end);
      }
      wgpu[setBindGroup](this, index, group, offsets);
    },
    setImmediates(offset, data, dataOffset = 0, size) {
      const bytes = wordsOf(data, dataOffset, size);
      // The suite expects a RangeError, from before the specification settled on an OperationError.
      if (!bytes) throw new RangeError('the range is not whole words within the data');
      wgpu[setImmediates](this, offset, bytes, bytes.length);
    },
  };
}

function renderCommands(name) {
  const [setIndexBuffer, setVertexBuffer] = [`${name}SetIndexBuffer`, `${name}SetVertexBuffer`];
  const [draw, drawIndexed] = [`${name}Draw`, `${name}DrawIndexed`];
  return {
    ...forwarded('setPipeline', 'drawIndirect', 'drawIndexedIndirect')(name),
    setIndexBuffer(buffer, format, offset = 0, size = WHOLE) {
      wgpu[setIndexBuffer](this, buffer, format, offset, size);
    },
    setVertexBuffer(slot, buffer, offset = 0, size = WHOLE) {
      wgpu[setVertexBuffer](this, slot, buffer, offset, size);
    },
    draw(vertexCount, instanceCount = 1, firstVertex = 0, firstInstance = 0) {
      wgpu[draw](this, vertexCount, instanceCount, firstVertex, firstInstance);
    },
    drawIndexed(indexCount, instanceCount = 1, firstIndex = 0, baseVertex = 0, firstInstance = 0) {
      wgpu[drawIndexed](this, indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
    },
  };
}

export class GPUCommandEncoder {
  beginRenderPass(descriptor) {
    return adopt(GPURenderPassEncoder, wgpu.CommandEncoderBeginRenderPass(this, descriptor), this, descriptor);
  }
  beginComputePass(descriptor) {
    return adopt(GPUComputePassEncoder, wgpu.CommandEncoderBeginComputePass(this, descriptor), this, descriptor);
  }
  copyBufferToBuffer(source, ...rest) {
    const [sourceOffset, destination, destinationOffset, size] = rest.length > 2 ? rest : [0, rest[0], 0, rest[1]];
    // The header gives this function no sentinel for the rest of the source.
    const length = size === undefined ? Math.max(source.size - u64(sourceOffset), 0) : size;
    wgpu.CommandEncoderCopyBufferToBuffer(this, source, sourceOffset, destination, destinationOffset, length);
  }
  clearBuffer(buffer, offset = 0, size = WHOLE) {
    wgpu.CommandEncoderClearBuffer(this, buffer, offset, size);
  }
  finish(descriptor) {
    return adopt(GPUCommandBuffer, wgpu.CommandEncoderFinish(this, descriptor), this, descriptor);
  }
}
bindClass(
  GPUCommandEncoder,
  'CommandEncoder',
  labelled,
  debugCommands,
  forwarded('copyBufferToTexture', 'copyTextureToBuffer', 'copyTextureToTexture', 'resolveQuerySet'),
);

export class GPUCommandBuffer {}
bindClass(GPUCommandBuffer, 'CommandBuffer', labelled);

export class GPUComputePassEncoder {
  dispatchWorkgroups(x, y = 1, z = 1) {
    wgpu.ComputePassEncoderDispatchWorkgroups(this, x, y, z);
  }
}
bindClass(
  GPUComputePassEncoder,
  'ComputePassEncoder',
  labelled,
  debugCommands,
  bindingCommands,
  forwarded('setPipeline', 'dispatchWorkgroupsIndirect', 'end'),
);

export class GPURenderPassEncoder {}
bindClass(
  GPURenderPassEncoder,
  'RenderPassEncoder',
  labelled,
  debugCommands,
  bindingCommands,
  renderCommands,
  forwarded('setViewport', 'setScissorRect', 'setBlendConstant', 'setStencilReference'),
  forwarded('beginOcclusionQuery', 'endOcclusionQuery', 'executeBundles', 'end'),
);

export class GPURenderBundleEncoder {
  finish(descriptor) {
    return adopt(GPURenderBundle, wgpu.RenderBundleEncoderFinish(this, descriptor), this, descriptor);
  }
}
bindClass(GPURenderBundleEncoder, 'RenderBundleEncoder', labelled, debugCommands, bindingCommands, renderCommands);

export class GPURenderBundle {}
bindClass(GPURenderBundle, 'RenderBundle', labelled);

export class GPUQueue {
  onSubmittedWorkDone() {
    return request(
      (callback) => wgpu.QueueOnSubmittedWorkDone(this, callback),
      (status, message) => {
        if (status !== 'success') throw operationError(`wgpuQueueOnSubmittedWorkDone: ${status}: ${message}`);
      },
    );
  }
  writeBuffer(buffer, offset, data, dataOffset = 0, size) {
    const bytes = wordsOf(data, dataOffset, size);
    if (!bytes) throw operationError('the range is not whole words within the data');
    wgpu.QueueWriteBuffer(this, buffer, offset, bytes, bytes.length);
  }
  writeTexture(destination, data, layout, size) {
    const bytes = bytesOf(data);
    wgpu.QueueWriteTexture(this, destination, bytes, bytes.length, layout, size);
  }
}
bindClass(GPUQueue, 'Queue', labelled, forwarded('submit'));
