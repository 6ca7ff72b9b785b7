import type { HubModel } from '../../inference/manifest';
import {
  createModelLibrary,
  type ModelLibrary,
  type ModelState,
} from '../../inference/model-library';
import { LISTED_MODELS } from '../../inference/model-lists';
import { Task } from '../task.svelte';

export const modelLibrary = createModelLibrary();

/** One of the listed models, and how much of it this browser holds. */
export class StoredModel {
  state = $state<ModelState>({ kind: 'absent' });
  readonly task = new Task();
  /** Absent unless a download is under way. */
  loadedBytes = $state<number>();

  readonly #library: ModelLibrary<HubModel>;

  constructor(readonly model: HubModel) {
    this.#library = createModelLibrary({ models: [model] });
    // Where storage is closed to the page, the model stays absent and a download says why.
    this.refresh().catch(() => {});
  }

  get missingBytes(): number {
    return this.model.downloadBytes - (this.state.kind === 'absent' ? 0 : this.state.bytes);
  }

  async refresh(): Promise<void> {
    this.state = await this.#library.state(this.model.id);
  }

  download(): Promise<void> {
    return this.#change((signal) => {
      this.loadedBytes = this.model.downloadBytes - this.missingBytes;
      return this.#library.download(this.model.id, {
        signal,
        onProgress: ({ loadedBytes }) => (this.loadedBytes = loadedBytes),
      });
    });
  }

  addFromFolder(files: File[]): Promise<void> {
    return this.#change(() => this.#library.addFromFolder(this.model.id, files));
  }

  remove(): Promise<void> {
    return this.#change(() => this.#library.remove(this.model.id));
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

export const storedModels = LISTED_MODELS.map((model) => new StoredModel(model));

export const localModel = (id: string): StoredModel =>
  storedModels.find(({ model }) => model.id === id)!;
