import type { Remote } from 'comlink';
import { createWorkerBridge, type WorkerBridge } from '../base/worker-bridge';
import type { DownloadProgress } from './download-file';
import { gpuOffer } from './gpu';
import { giveUpThreads, hasWasmSimd, wasmThreads } from './hardware';
import type { HubModel, LocalModel, Precision } from './manifest';
import type { ModelLibrary, StoredFiles } from './model-library';
import { isUnusableFiles } from './unusable-files';

export type Device = 'webgpu' | 'wasm';

export interface ModelSetup<Model extends HubModel = LocalModel> {
  model: Model;
  precision: Precision;
  device: Device;
  threads: number;
  files: StoredFiles<Model>;
}

export interface ModelWorker<Model extends HubModel = LocalModel> {
  /** Rejects if the model fails its self-check. Does nothing if this set-up is loaded already. */
  load(setup: ModelSetup<Model>): Promise<void>;
}

export interface ModelJob<Api, Result, Model extends HubModel = LocalModel> {
  model: Model;
  precision: Precision;
  device: Device | 'auto';
  /** A step that the GPU fails is done again on WebAssembly. Those before it are kept. */
  steps: Step<Api, Result>[];
  signal?: AbortSignal;
  onDownload?(progress: DownloadProgress): void;
  onLoad?(): void;
  /** Called once the model is ready, and after each step. */
  onSteps?(finished: number): void;
}

/** Gathers a step's input, and gives the call to make. A failure to gather is not the device's. */
export type Step<Api, Result> = () => Promise<(api: Remote<Api>) => Promise<Result>>;

export interface JobOutcome<Result> {
  results: Result[];
  /** Those that gave results, in order. */
  devices: Device[];
  /** Why WebAssembly did work that was meant for WebGPU. */
  fallback?: string;
}

export interface ModelRunner<Api, Model extends HubModel = LocalModel> {
  run<Result>(job: ModelJob<Api, Result, Model>): Promise<JobOutcome<Result>>;
  /** Ends the worker and rejects the jobs that are using it. */
  close(): void;
}

/** A loaded model can hold a gigabyte, so an unused one is let go. */
const IDLE_SECONDS = 60;

class DeviceFailure extends Error {}
class LoadFailure extends DeviceFailure {}

/** Downloads a model, picks a device, and runs jobs on it in a worker that starts when needed. */
export function createModelRunner<
  Api extends ModelWorker<Model>,
  Model extends HubModel = LocalModel,
>(
  library: Pick<ModelLibrary<Model>, 'state' | 'download' | 'read'>,
  startWorker: () => Worker,
): ModelRunner<Api, Model> {
  const newBridge = (): WorkerBridge<Api> =>
    createWorkerBridge<Api>(startWorker, { restartAfterError: true });
  const bridges = { webgpu: newBridge(), wasm: newBridge() };
  /** Why the GPU failed a model, so that the next job does not load it there again. */
  const gpuFailures = new Map<string, string>();
  let activeJobs = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(idleTimer);
    gpuFailures.clear();
    for (const bridge of Object.values(bridges)) bridge.close();
  }

  async function runJob<Result>(job: ModelJob<Api, Result, Model>): Promise<JobOutcome<Result>> {
    const { model, precision, steps, signal } = job;
    if (!hasWasmSimd()) {
      throw new Error(
        'This browser cannot run local models: it lacks WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari.',
      );
    }
    if ((await library.state(model.id)).kind !== 'ready') {
      await library.download(model.id, { signal, onProgress: job.onDownload });
    }
    const files = await library.read(model.id);
    const results: Result[] = [];
    const devices = new Set<Device>();

    async function runOn(device: Device, threads: number): Promise<void> {
      let loaded = false;
      let ended = false;
      // A failure to gather is returned, because throwing it would cost the loaded model.
      const work = async (api: Remote<Api>): Promise<PromiseRejectedResult | undefined> => {
        job.onLoad?.();
        const setup = { model, precision, device, threads, files };
        await (api as unknown as ModelWorker<Model>).load(setup);
        loaded = true;
        job.onSteps?.(results.length);
        while (results.length < steps.length) {
          const [gathered] = await Promise.allSettled([steps[results.length]!()]);
          if (gathered.status === 'rejected') return gathered;
          if (ended) return;
          results.push(await gathered.value(api));
          devices.add(device);
          job.onSteps?.(results.length);
        }
      };
      const ungathered = await bridges[device].call(work, signal).catch((cause: unknown) => {
        ended = true;
        // An AbortError of the GPU's own loses its class on the way from the worker.
        const isClosed = cause instanceof DOMException && cause.name === 'AbortError';
        if (signal?.aborted || isClosed) throw cause;
        const message = cause instanceof Error ? cause.message : `error ${cause}`;
        throw new (loaded ? DeviceFailure : LoadFailure)(message.replace(/\.$/, ''), { cause });
      });
      if (ungathered) throw ungathered.reason;
    }

    async function runOnWasm(): Promise<void> {
      const threads = wasmThreads().count;
      try {
        await runOn('wasm', threads);
      } catch (error) {
        if (threads === 1 || !(error instanceof LoadFailure) || isUnusableFiles(error)) throw error;
        await runOn('wasm', 1);
        giveUpThreads();
      }
    }

    const key = `${model.id} ${precision}`;
    const plan = await planDevice(job.device, gpuFailures.get(key));
    if (plan.device === 'webgpu') {
      try {
        await runOn('webgpu', 1);
        return { results, devices: [...devices] };
      } catch (error) {
        if (!(error instanceof DeviceFailure)) throw error;
        plan.fallback = `WebGPU failed: ${error.message}`;
        gpuFailures.set(key, plan.fallback);
      }
    }
    await runOnWasm().catch((error) => {
      if (isUnusableFiles(error)) throw error.cause;
      throw error instanceof DeviceFailure ? unusable(model, error) : error;
    });
    return { results, devices: [...devices], fallback: plan.fallback };
  }

  return {
    close,
    async run(job) {
      clearTimeout(idleTimer);
      activeJobs++;
      try {
        return await runJob(job);
      } finally {
        if (--activeJobs === 0) idleTimer = setTimeout(close, IDLE_SECONDS * 1000);
      }
    },
  };
}

async function planDevice(
  wanted: Device | 'auto',
  earlierFailure: string | undefined,
): Promise<{ device: Device; fallback?: string }> {
  if (wanted === 'wasm') return { device: 'wasm' };
  if (earlierFailure) return { device: 'wasm', fallback: earlierFailure };
  const offer = await gpuOffer();
  if (offer === 'none') return { device: 'wasm', fallback: 'This browser offers no WebGPU' };
  if (offer === 'hardware' || wanted === 'webgpu') return { device: 'webgpu' };
  return { device: 'wasm', fallback: 'WebGPU is only emulated here, which is slower' };
}

function unusable({ label }: HubModel, cause: Error): Error {
  return new Error(
    `${label} could not be run: ${cause.message}. Try again. If it fails again, close other tabs ` +
      'to free memory, or remove the model and get it again.',
    { cause },
  );
}
