import { router } from '../router.svelte';
import type { OpenPack } from './open-pack.svelte';
import { packLibrary } from './pack-library.svelte';
import { SAMPLE_ID, SAMPLE_NAME } from './sample';

const NEW_PACK = 'new';

/** The pack that a route such as `#/test/ID` names; without an id, the newest. */
export function chosenPack(): OpenPack | undefined {
  const id = router.segments[1];
  if (id === undefined) return packLibrary.packs[0];
  // `sample` is the first edition's id. Where that is not stored, it means today's edition.
  return packLibrary.find(id) ?? (id === SAMPLE_NAME ? packLibrary.find(SAMPLE_ID) : undefined);
}

export function choosePack(id: string | undefined): void {
  router.go([router.segments[0]!, id ?? NEW_PACK]);
}
