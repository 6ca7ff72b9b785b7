import type { GpuOffer } from '../../inference/gpu';
import { LOCAL_MODELS } from '../../inference/manifest';
import { localModel } from '../models/local-model.svelte';
import { Task } from '../task.svelte';
import { compareDevices, ROUNDS } from './compare-devices';
import type { Result } from './result-text';
import { bertScoreWorkload, frameWorkload, lexicalWorkload, type Workload } from './workloads';

export const TEXT_MODELS = LOCAL_MODELS.filter(({ use }) => use === 'bertscore');
const FRAME_MODEL = LOCAL_MODELS.find(({ use }) => use === 'clip')!;

/** The benchmark never downloads: that takes a click on a button which shows the size. */
const isReady = ({ model }: Workload): boolean => !model || !localModel(model.id).missingBytes;

export class Benchmark {
  textModel = $state('distilroberta-base');
  readonly workloads = $derived([
    lexicalWorkload,
    bertScoreWorkload(TEXT_MODELS.find(({ id }) => id === this.textModel)!),
    frameWorkload(FRAME_MODEL),
  ]);
  readonly readyCount = $derived(this.workloads.filter(isReady).length);
  results = $state.raw<Result[]>([]);
  progress = $state.raw({ label: 'Starting…', fraction: 0 });
  readonly task = new Task();

  resultOf({ name, model }: Workload): Result | undefined {
    return this.results.find(({ workload }) => workload.name === name && workload.model === model);
  }

  /** Cancelling keeps the workloads that have ended. */
  run(offer: GpuOffer): Promise<void> {
    return this.task.run(async (signal) => {
      this.results = [];
      const stored = this.workloads.flatMap(({ model }) => (model ? [localModel(model.id)] : []));
      await Promise.allSettled(stored.map((model) => model.refresh()));
      const workloads = this.workloads.filter(isReady);
      const devices = offer === 'none' ? 1 : 2;
      for (const [at, workload] of workloads.entries()) {
        const comparison = await compareDevices(workload, offer, {
          signal,
          onRound: (device, round) => {
            const onGpu = device === 'webgpu';
            const doing = round ? `round ${round}` : 'warming up';
            const done = at * devices + Number(onGpu) + round / (ROUNDS + 1);
            this.progress = {
              label: `${workload.name} on ${onGpu ? 'WebGPU' : workload.cpuEngine}: ${doing}`,
              fraction: done / (workloads.length * devices),
            };
          },
        });
        this.results = [...this.results, { workload, ...comparison }];
      }
    });
  }
}
