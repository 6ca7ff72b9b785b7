// A model worker with no model: it says which device it was set up for.
import { expose } from 'comlink';
import type { ModelSetup } from '../../../src/inference/model-runner';

let device: string;

const api = {
  load: async (setup: ModelSetup) => void (device = setup.device),
  work(onGpu?: 'throw a number' | 'abort' | 'crash' | 'hang') {
    if (!onGpu || device !== 'webgpu') return device;
    // WebAssembly exceptions arrive as numbers, and a lost device aborts its reads.
    if (onGpu === 'throw a number') throw 7;
    if (onGpu === 'abort') throw new DOMException('The buffer was lost.', 'AbortError');
    if (onGpu === 'crash') reportError(new Error('Out of memory'));
    return new Promise<string>(() => {});
  },
};

export type EchoApi = typeof api;

expose(api);
