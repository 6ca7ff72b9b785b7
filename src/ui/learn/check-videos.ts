import { untrack } from 'svelte';
import type { OpenPack } from '../packs/open-pack.svelte';

/** Finishes checks that a reload cut short. An effect may call it without following their progress. */
export function checkVideos(...packs: (OpenPack | undefined)[]): void {
  untrack(() => packs.forEach((open) => void open?.check()));
}
