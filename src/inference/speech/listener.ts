import type { ModelLibrary } from '../model-library';
import { createModelRunner, type Device } from '../model-runner';
import type { SpeechWorker } from './speech-worker';
import type { Hear } from './transcribe';
import type { SpeechModel } from './types';

export interface Listener {
  /** The model is downloaded at the first window, if the library lacks it. */
  hearWith(modelId: string, control?: { device?: Device | 'auto'; signal?: AbortSignal }): Hear;
  close(): void;
}

const startWorker = (): Worker =>
  new Worker(new URL('../../../workers/transcribe.ts', import.meta.url), { type: 'module' });

export function createListener(library: ModelLibrary<SpeechModel>): Listener {
  const runner = createModelRunner<SpeechWorker, SpeechModel>(library, startWorker);
  return {
    close: runner.close,
    hearWith:
      (modelId, { device = 'auto', signal } = {}) =>
      async (samples, language) => {
        const model = library.model(modelId);
        const { results, devices } = await runner.run({
          model,
          precision: model.precisions[0]!,
          device,
          signal,
          steps: [async () => (api) => api.hear(samples, language)],
        });
        return { ...results[0]!, device: devices[0]! };
      },
  };
}
