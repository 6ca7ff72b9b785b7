import { env, PretrainedConfig, PreTrainedModel, Tensor } from '@huggingface/transformers';
// These must come from the copy of onnxruntime-web that Transformers.js brings.
import runtimeScript from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import runtimeBinary from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import type { Graph, Value } from './onnx/graph';
import type { FloatTensor } from './safetensors';

export interface Session {
  run(inputs: Record<string, FloatTensor>): Promise<FloatTensor>;
  dispose(): Promise<void>;
}

// Left alone, Transformers.js takes the runtime from a CDN and keeps a cache of its own.
env.backends.onnx.wasm!.wasmPaths = {
  mjs: new URL(runtimeScript, location.href).href,
  wasm: new URL(runtimeBinary, location.href).href,
};
env.useWasmCache = false;
env.useBrowserCache = false;
env.allowRemoteModels = false;
env.allowLocalModels = true;

/** Runs on WebAssembly when there is no `gpu`. After an error, only a new worker can run a model. */
export async function openSession(graph: Graph, output: Value, gpu?: GPUDevice): Promise<Session> {
  const { graph: bytes, weights } = graph.finish('output', output);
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
