import { SvelteMap } from 'svelte/reactivity';
import type { FileLocation } from '../../pack/files';
import type { PackVideo } from '../../pack/types';
import type { SearchControl } from '../../retrieval/embeddings';
import { retrieve, type RetrievalSources } from '../../retrieval/retrieve';
import type { RetrievalProgress, Retrieve } from '../../retrieval/types';
import type { OpenPack } from '../packs/open-pack.svelte';
import { additions, retrievalStore } from './additions.svelte';
import { encoder } from './page-encoder.svelte';

const videoAt = (location: FileLocation): PackVideo => ({
  id: location.source,
  file: { kind: 'found', path: location.source, location },
});

/** Searches a pack's videos, and says how far the work behind the searches has come. */
export class PackRetrieval {
  readonly sources: RetrievalSources;
  readonly #working = new SvelteMap<symbol, RetrievalProgress>();

  constructor(open: OpenPack) {
    this.sources = {
      encoder,
      store: retrievalStore.vectors,
      additions: async () => additions,
      loadFrames: ({ location }, plan, signal) => open.loadFrames(videoAt(location), plan, signal),
      readImage: async (location) =>
        new Uint8Array(await (await open.fileAt(location)).arrayBuffer()),
    };
  }

  /** Absent while nothing is being downloaded or indexed. */
  get progress(): RetrievalProgress | undefined {
    return [...this.#working.values()].at(-1);
  }

  readonly retrieve: Retrieve = (video, query, settings, signal) =>
    this.watch((onProgress) =>
      retrieve(this.sources, $state.snapshot(video), query, settings, { signal, onProgress }),
    );

  async watch<Result>(
    work: (onProgress: SearchControl['onProgress']) => Promise<Result>,
  ): Promise<Result> {
    const id = Symbol();
    try {
      return await work((progress) => {
        // The latest goes last.
        this.#working.delete(id);
        this.#working.set(id, progress);
      });
    } finally {
      this.#working.delete(id);
    }
  }
}
