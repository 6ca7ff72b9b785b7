import { env, PretrainedConfig, PreTrainedModel, Tensor } from '@huggingface/transformers';
// These must come from the copy of onnxruntime-web that Transformers.js brings.
import gpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import cpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import cpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Graph, Value } from './onnx/graph';
import type { FloatTensor } from './safetensors';

export interface Session {
  onGpu: boolean;
  run(inputs: Record<string, FloatTensor>): Promise<FloatTensor>;
  dispose(): Promise<void>;
}

env.useWasmCache = false;
env.useBrowserCache = false;
env.allowRemoteModels = false;
env.allowLocalModels = true;

/**
 * Runs on WebAssembly when there is no `gpu`. A worker keeps the runtime of its first session, so it
 * serves one device. After an error, only a new worker can run a model.
 */
export async function openSession(graph: Graph, output: Value, gpu?: GPUDevice): Promise<Session> {
  const { graph: bytes, weights } = graph.finish('output', output);
  // Left alone, Transformers.js takes the runtime from a CDN. The one without WebGPU is half the size.
  env.backends.onnx.wasm!.wasmPaths = {
    mjs: new URL(gpu ? gpuScript : cpuScript, location.href).href,
    wasm: new URL(gpu ? gpuBinary : cpuBinary, location.href).href,
  };
  // The graph is the only file that is asked for.
  env.fetch = async () => new Response(bytes, { headers: { 'Content-Length': `${bytes.length}` } });
  const model = await PreTrainedModel.from_pretrained('built/encoder', {
    config: new PretrainedConfig({ model_type: 'custom' }),
    device: gpu ? 'webgpu' : 'wasm',
    dtype: 'fp32',
    session_options: {
      externalData: weights,
      executionProviders: [gpu ? { name: 'webgpu', device: gpu } : 'wasm'],
    },
  });
  weights.length = 0;

  return {
    onGpu: gpu !== undefined,
    async run(inputs) {
      const tensors = Object.entries(inputs).map(([name, { data, shape }]) => [
        name,
        new Tensor('float32', data, shape),
      ]);
      const { output } = await model(Object.fromEntries(tensors));
      return { shape: output.dims, data: output.data };
    },
    async dispose() {
      await model.dispose();
    },
  };
}
