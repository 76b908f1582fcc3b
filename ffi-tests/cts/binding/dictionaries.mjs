// What the API description cannot say: where WebGPU's dictionaries differ from the C structs, and the checks that
// the content timeline makes of enum values. A field that is not named here takes the member of the same name, and
// an absent member leaves C's default, so that the library's own defaulting is what gets tested.
//
//   from(value)          the dictionary that a value stands for
//   required             fields whose absence is a TypeError
//   defaults             the exceptions: fields whose C default means something else, or that Dawn does not default
//   members              fields that are computed from the dictionary
//   holes                arrays whose elements may be null
//   check(value, owner)  throws if the owner's device may not use an enum value

import { GPUBuffer } from './buffer.mjs';
import { DEVICE } from './object.mjs';
import { GPUSampler, GPUTexture, GPUTextureView } from './resources.mjs';
import { dictionary, isSequence, sequence } from './webidl.mjs';

const FORMAT_FEATURES = [
  [/^bc/, 'texture-compression-bc'],
  [/^(etc2|eac)/, 'texture-compression-etc2'],
  [/^astc/, 'texture-compression-astc'],
  [/^depth32float-stencil8$/, 'depth32float-stencil8'],
  [/^r(g|gba)?16[su]norm$/, 'texture-formats-tier1'],
];
const formatFeatures = {};

const SWIZZLES = { r: 'r', g: 'g', b: 'b', a: 'a', 0: 'zero', 1: 'one' };

function requireFeature(feature, value, owner) {
  if (!owner[DEVICE].features.has(feature)) throw new TypeError(`'${value}' needs the feature '${feature}'`);
}

/** A dictionary that may also be written as a sequence of at least `least` of its members. */
const vector =
  (least, ...names) =>
  (value) => {
    if (!isSequence(value)) return dictionary(value);
    const values = sequence(value);
    if (values.length < least || values.length > names.length) throw new TypeError(`[${values}] has the wrong length`);
    const result = {};
    // An undefined element is an error, where an undefined member would take its default.
    for (let index = 0; index < values.length; index++) result[names[index]] = +values[index];
    return result;
  };

/** Chains the struct `type` when the dictionary has `member`. */
const chainedIf = (member, type) => (source) => (source[member] === undefined ? undefined : [type, source]);

/** A texture stands for its default view. */
const viewOf = (value) => (value instanceof GPUTexture ? value.createView() : value);

function bindGroupEntry(value) {
  const { binding, resource } = dictionary(value);
  if (resource instanceof GPUSampler) return { binding, sampler: resource };
  if (resource instanceof GPUTexture || resource instanceof GPUTextureView)
    return { binding, textureView: viewOf(resource) };
  if (resource instanceof GPUBuffer) return { binding, buffer: resource };
  if (!(resource?.buffer instanceof GPUBuffer)) throw new TypeError('the resource is not one that can be bound');
  return { binding, buffer: resource.buffer, offset: resource.offset, size: resource.size };
}

function swizzleChain({ swizzle = 'rgba' }) {
  if (swizzle === 'rgba') return undefined;
  if (!/^[rgba01]{4}$/.test(swizzle)) throw new TypeError(`'${swizzle}' is not a swizzle`);
  const [r, g, b, a] = [...`${swizzle}`].map((letter) => SWIZZLES[letter]);
  return ['WGPUTextureComponentSwizzleDescriptor', { swizzle: { r, g, b, a } }];
}

const constants = (stage) => Object.entries(dictionary(stage.constants)).map(([key, value]) => ({ key, value }));
const layout = (pipeline) => (pipeline.layout === 'auto' ? null : (pipeline.layout ?? undefined));

export const dictionaries = {
  WGPUTextureFormat: {
    check(format, owner) {
      const feature = (formatFeatures[format] ??= FORMAT_FEATURES.find(([pattern]) => pattern.test(format))?.[1] ?? '');
      if (feature) requireFeature(feature, format, owner);
    },
  },
  WGPUQueryType: { check: (type, owner) => type === 'timestamp' && requireFeature('timestamp-query', type, owner) },

  WGPUColor: { from: vector(4, 'r', 'g', 'b', 'a'), required: ['r', 'g', 'b', 'a'] },
  WGPUExtent3D: { from: vector(1, 'width', 'height', 'depthOrArrayLayers'), required: ['width'] },
  WGPUOrigin3D: { from: vector(0, 'x', 'y', 'z') },

  WGPUBufferDescriptor: { required: ['size', 'usage'] },
  WGPUTextureDescriptor: {
    required: ['size', 'format', 'usage'],
    members: { nextInChain: chainedIf('textureBindingViewDimension', 'WGPUTextureBindingViewDimension') },
  },
  WGPUTextureViewDescriptor: { members: { nextInChain: swizzleChain } },
  WGPUQuerySetDescriptor: { required: ['type', 'count'] },

  WGPUBindGroupLayoutDescriptor: { required: ['entries'] },
  WGPUBindGroupLayoutEntry: {
    required: ['binding', 'visibility'],
    members: { nextInChain: chainedIf('externalTexture', 'WGPUExternalTextureBindingLayout') },
  },
  WGPUBufferBindingLayout: { defaults: { type: 'uniform' } },
  WGPUSamplerBindingLayout: { defaults: { type: 'filtering' } },
  WGPUTextureBindingLayout: { defaults: { sampleType: 'float' } },
  WGPUStorageTextureBindingLayout: { required: ['format'], defaults: { access: 'write-only' } },
  WGPUBindGroupDescriptor: { required: ['layout', 'entries'] },
  WGPUBindGroupEntry: { from: bindGroupEntry, required: ['binding'] },
  WGPUPipelineLayoutDescriptor: { required: ['bindGroupLayouts'], holes: ['bindGroupLayouts'] },

  WGPUShaderModuleDescriptor: { members: { nextInChain: (module) => ['WGPUShaderSourceWGSL', module] } },
  WGPUShaderSourceWGSL: { required: ['code'] },
  WGPUConstantEntry: { required: ['value'] },
  WGPUComputePipelineDescriptor: { required: ['layout', 'compute'], members: { layout } },
  WGPUComputeState: { required: ['module'], members: { constants } },
  WGPURenderPipelineDescriptor: { required: ['layout', 'vertex'], members: { layout } },
  WGPUVertexState: { required: ['module'], members: { constants }, holes: ['buffers'] },
  WGPUVertexBufferLayout: {
    required: ['arrayStride', 'attributes'],
    // In C, no step mode and no attributes would make a hole.
    defaults: { stepMode: 'vertex' },
  },
  WGPUVertexAttribute: { required: ['format', 'offset', 'shaderLocation'] },
  WGPUFragmentState: { required: ['module', 'targets'], members: { constants }, holes: ['targets'] },
  WGPUColorTargetState: { required: ['format'] },
  WGPUBlendState: { required: ['color', 'alpha'] },
  WGPUDepthStencilState: { required: ['format'], defaults: { stencilFront: {}, stencilBack: {} } },
  WGPUStencilFaceState: { defaults: { depthFailOp: 'keep' } },

  WGPUTexelCopyBufferInfo: { required: ['buffer'], members: { layout: (info) => info } },
  WGPUTexelCopyTextureInfo: { required: ['texture'] },
  WGPUPassTimestampWrites: { required: ['querySet'] },
  WGPURenderPassDescriptor: {
    required: ['colorAttachments'],
    members: { nextInChain: chainedIf('maxDrawCount', 'WGPURenderPassMaxDrawCount') },
    holes: ['colorAttachments'],
  },
  WGPURenderPassColorAttachment: {
    required: ['view', 'loadOp', 'storeOp'],
    members: { view: ({ view }) => viewOf(view), resolveTarget: ({ resolveTarget }) => viewOf(resolveTarget) },
  },
  WGPURenderPassDepthStencilAttachment: { required: ['view'], members: { view: ({ view }) => viewOf(view) } },
  WGPURenderBundleEncoderDescriptor: { required: ['colorFormats'], holes: ['colorFormats'] },
};
