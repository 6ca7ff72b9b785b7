import { proxy } from 'comlink';
import type { ModelLibrary } from '../model-library';
import { createModelRunner, type Device } from '../model-runner';
import type { ChatWorker } from './chat-worker';
import type { ChatModel, Generation, Turn, TurnProgress } from './types';

export type ChatProgress = TurnProgress | { kind: 'loading' };

export interface ChatControl {
  device?: Device | 'auto';
  /** Ends the worker, so the next turn loads the model again. */
  signal?: AbortSignal;
  onProgress?(progress: ChatProgress): void;
}

export type ChatOutcome = Generation & {
  device: Device;
  /** Why WebAssembly did work that was meant for WebGPU. */
  fallback?: string;
};

export interface Chat {
  /** Downloads the model if the library lacks it. Rejects if the model cannot be run. */
  generate(modelId: string, turn: Turn, control?: ChatControl): Promise<ChatOutcome>;
  close(): void;
}

const startWorker = (): Worker =>
  new Worker(new URL('../../../workers/generate.ts', import.meta.url), { type: 'module' });

export function createChat(library: ModelLibrary<ChatModel>): Chat {
  const runner = createModelRunner<ChatWorker, ChatModel>(library, startWorker);
  return {
    close: runner.close,
    async generate(modelId, turn, { device = 'auto', signal, onProgress = () => {} } = {}) {
      const model = library.model(modelId);
      const report = proxy((progress: TurnProgress) => void onProgress(progress));
      const { results, devices, fallback } = await runner.run<Generation>({
        model,
        precision: model.precisions[0]!,
        device,
        signal,
        steps: [async () => (api) => api.generate(turn, report)],
        onLoad: () => onProgress({ kind: 'loading' }),
        onSteps: (finished) => finished || onProgress({ kind: 'reading' }),
      });
      return { ...results[0]!, device: devices[0]!, fallback };
    },
  };
}
