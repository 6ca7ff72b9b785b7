import { LOCAL_MODELS, type LocalModel } from '../../inference/manifest';
import { createModelLibrary, type ModelState } from '../../inference/model-library';
import { Task } from '../task.svelte';

export const modelLibrary = createModelLibrary();

/** One of the listed models, and how much of it this browser holds. */
export class StoredModel {
  state = $state<ModelState>({ kind: 'absent' });
  readonly task = new Task();
  /** Absent unless a download is under way. */
  loadedBytes = $state<number>();

  constructor(readonly model: LocalModel) {
    // Where storage is closed to the page, the model stays absent and a download says why.
    this.refresh().catch(() => {});
  }

  get missingBytes(): number {
    return this.model.downloadBytes - (this.state.kind === 'absent' ? 0 : this.state.bytes);
  }

  async refresh(): Promise<void> {
    this.state = await modelLibrary.state(this.model.id);
  }

  download(): Promise<void> {
    return this.#change((signal) => {
      this.loadedBytes = this.model.downloadBytes - this.missingBytes;
      return modelLibrary.download(this.model.id, {
        signal,
        onProgress: ({ loadedBytes }) => (this.loadedBytes = loadedBytes),
      });
    });
  }

  addFromFolder(files: File[]): Promise<void> {
    return this.#change(() => modelLibrary.addFromFolder(this.model.id, files));
  }

  remove(): Promise<void> {
    return this.#change(() => modelLibrary.remove(this.model.id));
  }

  #change(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    return this.task.run(async (signal) => {
      try {
        await work(signal);
      } finally {
        this.loadedBytes = undefined;
        await this.refresh();
      }
    });
  }
}

export const storedModels = LOCAL_MODELS.map((model) => new StoredModel(model));

export const localModel = (id: string): StoredModel =>
  storedModels.find(({ model }) => model.id === id)!;
