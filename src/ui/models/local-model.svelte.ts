import { fileSize } from '../../base/wording';
import type { DownloadControl, DownloadProgress } from '../../inference/download-file';
import type { HubModel } from '../../inference/manifest';
import {
  createModelLibrary,
  type ModelLibrary,
  type ModelState,
} from '../../inference/model-library';
import { LISTED_MODELS } from '../../inference/model-lists';
import { offlineCopy } from '../hosting/offline-copy.svelte';
import { Task } from '../task.svelte';

export const modelLibrary = createModelLibrary();

/** Shows how far a model's files have come, as the task's progress. */
export const showTransfer =
  (task: Task, verb: string) =>
  ({ loadedBytes, totalBytes }: DownloadProgress): void => {
    const label = `${verb}: ${fileSize(loadedBytes)} of ${fileSize(totalBytes)}`;
    task.progress = { label, fraction: loadedBytes / totalBytes };
  };

/** One of the listed models, and how much of it this browser holds. */
export class StoredModel {
  state = $state<ModelState>({ kind: 'absent' });
  readonly task = new Task("Working on the model's files…");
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
    const heldBytes = this.model.downloadBytes - this.missingBytes;
    return this.#fetch('Downloading', heldBytes, (control) =>
      this.#library.download(this.model.id, control),
    );
  }

  addFromFolder(files: File[]): Promise<void> {
    return this.#fetch('Copying', 0, (control) =>
      this.#library.addFromFolder(this.model.id, files, control),
    );
  }

  remove(): Promise<void> {
    return this.#change(() => this.#library.remove(this.model.id));
  }

  #fetch(
    verb: string,
    heldBytes: number,
    work: (control: DownloadControl) => Promise<void>,
  ): Promise<void> {
    return this.#change(async (signal) => {
      const onProgress = showTransfer(this.task, verb);
      onProgress({ loadedBytes: heldBytes, totalBytes: this.model.downloadBytes });
      await work({ signal, onProgress });
      // This fetches the runtime, so that the model works offline though it was never run.
      void offlineCopy.refresh();
    });
  }

  #change(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    return this.task.run(async (signal) => {
      try {
        await work(signal);
      } finally {
        this.task.progress = undefined;
        await this.refresh();
      }
    });
  }
}

export const storedModels = LISTED_MODELS.map((model) => new StoredModel(model));

/** As a list of models offers it. */
export const modelOption = ({ id, label, downloadBytes }: HubModel): [string, string] => [
  id,
  `${label} · ${fileSize(downloadBytes)}`,
];

export const localModel = (id: string): StoredModel =>
  storedModels.find(({ model }) => model.id === id)!;
