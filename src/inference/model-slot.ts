import { openGpu, type Gpu } from './gpu-device';
import type { Hardware } from './hardware';
import type { HubModel, LocalModel } from './manifest';
import type { ModelSetup, ModelWorker } from './model-runner';

export interface ModelSlot<Model extends HubModel, Loaded> extends ModelWorker<Model> {
  /** Runs `task` on the model that was loaded last. It rejects if the GPU fails meanwhile. */
  use<Result>(task: (loaded: Loaded) => Promise<Result>): Promise<Result>;
}

/** What to load, and on what. */
export type Loading<Model extends HubModel = LocalModel> = ModelSetup<Model> & Hardware;

/** A worker's place for one model at a time. `loadChecked` rejects if the self-check fails. */
export function createModelSlot<
  Model extends HubModel,
  Loaded extends { dispose(): Promise<void> },
>(loadChecked: (loading: Loading<Model>) => Promise<Loaded>): ModelSlot<Model, Loaded> {
  let gpu: Gpu | undefined;
  let current: { key: string; loaded: Loaded; gpu?: Gpu } | undefined;

  return {
    async load(setup) {
      const key = [setup.model.id, setup.precision, setup.device, setup.threads].join();
      if (current?.key === key) return;
      await current?.loaded.dispose();
      current = undefined;

      const used = setup.device === 'webgpu' ? (gpu ??= await openGpu()) : undefined;
      const loading = loadChecked({ ...setup, gpu: used?.device });
      current = { key, loaded: await (used?.guard(loading) ?? loading), gpu: used };
    },
    use(task) {
      if (!current) throw new Error('No model is loaded');
      const work = task(current.loaded);
      return current.gpu?.guard(work) ?? work;
    },
  };
}
