// The metrics worker, on a GPU that gets the fault which a message names.
import '../../../workers/metrics';

const { createShaderModule, createBuffer } = GPUDevice.prototype;

addEventListener('message', ({ data: fault }) => {
  if (fault === 'a wrong softmax') {
    GPUDevice.prototype.createShaderModule = function (descriptor) {
      const code = descriptor.code.replaceAll(/\bexp\(/g, 'exp2(');
      return createShaderModule.call(this, { ...descriptor, code });
    };
  }

  if (fault === 'a lost device') {
    // The first matching is the self-check's, and the second gives scores.
    let matchings = 0;
    GPUDevice.prototype.createBuffer = function (descriptor) {
      const isResult = descriptor.usage === (GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
      if (isResult && ++matchings === 3) this.destroy();
      return createBuffer.call(this, descriptor);
    };
  }
});
