import { SvelteMap } from 'svelte/reactivity';
import type { FileLocation } from '../../pack/files';
import type { PackVideo } from '../../pack/types';
import { createEncoder } from '../../retrieval/encoder';
import { retrieve, type RetrievalSources } from '../../retrieval/retrieve';
import type { RetrievalProgress, Retrieve } from '../../retrieval/types';
import type { OpenPack } from '../packs/open-pack.svelte';
import { additions, retrievalStore } from './additions.svelte';

/** About the latest embedding in this tab. */
export const device = $state({ note: '' });

export const encoder = createEncoder({ onDevice: (note) => (device.note = note) });

const videoAt = (location: FileLocation): PackVideo => ({
  id: location.source,
  file: { kind: 'found', path: location.source, location },
});

export const sourcesOf = (open: OpenPack): RetrievalSources => ({
  encoder,
  store: retrievalStore.vectors,
  additions: async () => additions,
  loadFrames: ({ location }, plan, signal) => open.loadFrames(videoAt(location), plan, signal),
  readImage: async (location) => new Uint8Array(await (await open.fileAt(location)).arrayBuffer()),
});

/** A run's searches in a pack's videos, and how far the work behind them has come. */
export class PackRetrieval {
  readonly #working = new SvelteMap<symbol, RetrievalProgress>();

  constructor(private readonly open: OpenPack) {}

  /** Absent while nothing is being downloaded or indexed. */
  get progress(): RetrievalProgress | undefined {
    return [...this.#working.values()].at(-1);
  }

  readonly retrieve: Retrieve = (video, query, settings, signal) => {
    const id = Symbol();
    const onProgress = (progress: RetrievalProgress): void => {
      // The latest goes last.
      this.#working.delete(id);
      this.#working.set(id, progress);
    };
    const control = { signal, onProgress };
    return retrieve(sourcesOf(this.open), $state.snapshot(video), query, settings, control).finally(
      () => this.#working.delete(id),
    );
  };
}
