import { copyFromFolder } from './copy-from-folder';
import { downloadFile, type DownloadControl } from './download-file';
import { partsOf, type FilePart, type StoredFile } from './file-parts';
import { LOCAL_MODELS, type HubModel, type LocalModel } from './manifest';
import { openPartStore } from './part-store';

export type ModelState = { kind: 'absent' } | { kind: 'partial' | 'ready'; bytes: number };

export type StoredFiles<Model extends HubModel> = Record<keyof Model['files'], StoredFile>;

export interface ModelLibrary<Model extends HubModel = LocalModel> {
  /** Throws for an id that is not listed. */
  model(id: string): Model;
  state(id: string): Promise<ModelState>;
  /** Fetches what is missing. After any failure, calling it again resumes. */
  download(id: string, control?: DownloadControl): Promise<void>;
  /** A cancelled copy keeps its finished parts. */
  addFromFolder(id: string, files: File[], control?: DownloadControl): Promise<void>;
  remove(id: string): Promise<void>;
  /** The files of a model that is ready. */
  read(id: string): Promise<StoredFiles<Model>>;
}

export interface LibraryOptions<Model extends HubModel = LocalModel> {
  /** Serves `/{repository}/resolve/{revision}/{file}`. */
  hubUrl?: string;
  /** By default, the metrics' models. Every library on an origin has the same storage. */
  models?: Model[];
  fetch?: typeof fetch;
  /** A download fails when nothing arrives for this long. */
  stallSeconds?: number;
}

const PROGRESS_STEP_BYTES = 1_000_000;

export function createModelLibrary<Model extends HubModel = LocalModel>({
  hubUrl = 'https://huggingface.co',
  models = LOCAL_MODELS as HubModel[] as Model[],
  fetch = globalThis.fetch,
  stallSeconds = 120,
}: LibraryOptions<Model> = {}): ModelLibrary<Model> {
  function model(id: string): Model {
    const found = models.find((listed) => listed.id === id);
    if (found) return found;
    const ids = models.map((listed) => listed.id).join(', ');
    throw new Error(`There is no local model called "${id}". Choose one of: ${ids}.`);
  }

  /** Changes to one model take turns, across tabs too, so nothing is fetched twice. */
  function exclusively(id: string, task: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    return navigator.locks.request(`throughline-model-${id}`, { signal }, task);
  }

  async function storedBytes(id: string): Promise<number> {
    const store = openPartStore(model(id));
    const parts = Object.values(model(id).files).flatMap(partsOf);
    const held = await Promise.all(parts.map(store.has));
    return parts.reduce((sum, { bytes }, at) => sum + (held[at] ? bytes : 0), 0);
  }

  return {
    model,

    async state(id) {
      const bytes = await storedBytes(id);
      if (bytes === 0) return { kind: 'absent' };
      return { kind: bytes === model(id).downloadBytes ? 'ready' : 'partial', bytes };
    },

    async download(id, { signal, onProgress } = {}) {
      const { repository, revision, files, downloadBytes: totalBytes } = model(id);
      const store = openPartStore(model(id));
      let loadedBytes = 0;
      let reportedBytes = -Infinity;
      const onBytes = (bytes: number): void => {
        loadedBytes += bytes;
        const step = loadedBytes === totalBytes ? 1 : PROGRESS_STEP_BYTES;
        if (loadedBytes - reportedBytes < step) return;
        reportedBytes = loadedBytes;
        onProgress?.({ loadedBytes, totalBytes });
      };
      const downloadAll = async (): Promise<void> => {
        onBytes(await storedBytes(id));
        for (const file of Object.values(files)) {
          const url = `${hubUrl.replace(/\/+$/, '')}/${repository}/resolve/${revision}/${file.name}`;
          await downloadFile({ url, file, store, fetch, signal, stallSeconds, onBytes });
        }
      };
      await exclusively(id, downloadAll, signal);
    },

    async addFromFolder(id, files, control = {}) {
      const store = openPartStore(model(id));
      await exclusively(id, () => copyFromFolder(model(id), files, store, control), control.signal);
    },

    async remove(id) {
      await exclusively(id, openPartStore(model(id)).clear);
    },

    async read(id) {
      const { files, label } = model(id);
      const store = openPartStore(model(id));
      const readPart = async (part: FilePart): Promise<StoredFile[number]> => {
        const data = await store.read(part);
        if (data) return { start: part.start, data };
        throw new Error(`${label} is not stored in this browser. Download it, then try again.`);
      };
      const stored: Record<string, StoredFile> = {};
      for (const [role, file] of Object.entries(files)) {
        stored[role] = await Promise.all(partsOf(file).map(readPart));
      }
      return stored as StoredFiles<Model>;
    },
  };
}
