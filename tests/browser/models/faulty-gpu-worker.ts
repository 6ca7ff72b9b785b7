// The metrics worker, on a GPU with the fault that the worker's name gives.
import '../../../workers/metrics';

const { createShaderModule, createBuffer } = GPUDevice.prototype;

if (self.name === 'a wrong softmax') {
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    const code = descriptor.code.replaceAll(/\bexp\(/g, 'exp2(');
    return createShaderModule.call(this, { ...descriptor, code });
  };
}

if (self.name === 'a lost device') {
  // The first matching is the self-check's, and the second gives scores.
  let matchings = 0;
  GPUDevice.prototype.createBuffer = function (descriptor) {
    const isResult = descriptor.usage === (GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    if (isResult && ++matchings === 3) this.destroy();
    return createBuffer.call(this, descriptor);
  };
}
