// WebGPU's errors and the event that carries one.

export const operationError = (message) => new DOMException(message, 'OperationError');

export class GPUError {
  #message;
  constructor(message) {
    this.#message = `${message}`;
  }
  get message() {
    return this.#message;
  }
}

export class GPUValidationError extends GPUError {}
export class GPUOutOfMemoryError extends GPUError {}
export class GPUInternalError extends GPUError {}

/** The GPUError for a WGPUErrorType, or null if there was no error. */
export function gpuError(type, message) {
  if (type === 'no-error') return null;
  if (type === 'validation') return new GPUValidationError(message);
  return type === 'out-of-memory' ? new GPUOutOfMemoryError(message) : new GPUInternalError(message);
}

export class GPUPipelineError extends DOMException {
  constructor(message = '', { reason }) {
    super(message, 'GPUPipelineError');
    this.reason = reason;
  }
}

export class GPUUncapturedErrorEvent extends Event {
  constructor(type, init) {
    super(type, init);
    this.error = init.error;
  }
}
