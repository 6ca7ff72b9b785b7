import type { Device } from '../../inference/model-runner';
import { createEncoder } from '../../retrieval/encoder';

/** What did the embedding last. */
export const embedding = $state<{ device?: Device; fallback?: string }>({});

export const encoder = createEncoder({
  onDevice: (device, fallback) => Object.assign(embedding, { device, fallback }),
});
