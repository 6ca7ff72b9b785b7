import { router } from '../router.svelte';
import type { OpenPack } from './open-pack.svelte';
import { packLibrary } from './pack-library.svelte';

const NEW_PACK = 'new';

/** The pack that a route such as `#/test/ID` names; without an id, the newest. */
export function chosenPack(): OpenPack | undefined {
  const id = router.segments[1];
  return id === undefined ? packLibrary.packs[0] : packLibrary.find(id);
}

export function choosePack(id: string | undefined): void {
  router.go([router.segments[0]!, id ?? NEW_PACK]);
}
