import { env, PretrainedConfig, PreTrainedModel, Tensor } from '@huggingface/transformers';
// These must come from the copy of onnxruntime-web that Transformers.js brings.
import gpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import cpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import cpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Graph, Value } from './onnx/graph';
import type { FloatTensor } from './safetensors';
import { THREAD_START_MS, type Hardware } from './hardware';

export interface Session<Output extends string = string> {
  run(inputs: Record<string, FloatTensor>): Promise<Record<Output, FloatTensor>>;
  dispose(): Promise<void>;
}

env.useWasmCache = false;
env.useBrowserCache = false;
env.allowRemoteModels = false;
env.allowLocalModels = true;

/** Left alone, the runtime comes from a CDN. The one without WebGPU is half the size. */
export function useOwnRuntime({ gpu, threads }: Hardware): void {
  const wasm = env.backends.onnx.wasm!;
  wasm.numThreads = threads;
  // The time includes the download, so the last resort, one thread, has no limit.
  wasm.initTimeout = threads > 1 ? THREAD_START_MS : 0;
  wasm.wasmPaths = {
    mjs: new URL(gpu ? gpuScript : cpuScript, location.href).href,
    wasm: new URL(gpu ? gpuBinary : cpuBinary, location.href).href,
  };
}

/**
 * A worker keeps the runtime and the threads of its first session, so it serves one device.
 * After an error, only a new worker can run a model.
 */
export async function openSession<Name extends string>(
  graph: Graph,
  outputs: Record<Name, Value>,
  hardware: Hardware,
): Promise<Session<Name>> {
  const { graph: bytes, weights } = graph.finish(outputs);
  const { gpu } = hardware;
  useOwnRuntime(hardware);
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
      const results = await model(Object.fromEntries(tensors));
      const named = Object.keys(outputs).map((name) => {
        const { dims: shape, data } = results[name];
        return [name, { shape, data }];
      });
      return Object.fromEntries(named);
    },
    async dispose() {
      await model.dispose();
    },
  };
}
