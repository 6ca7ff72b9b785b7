import { router } from '../router.svelte';
import type { OpenPack } from './open-pack.svelte';
import { packLibrary } from './pack-library.svelte';
import { SAMPLE_ID, SAMPLE_NAME } from './sample';

const NEW_PACK = 'new';

/** The newest pack with questions. A lesson's file, or a video dropped in Learn, adds one without. */
export const packToAsk = (): OpenPack | undefined =>
  packLibrary.packs.find(({ pack }) => pack.questions.length) ?? packLibrary.packs[0];

/** The pack that a route such as `#/test/ID` names; without an id, the newest that suits the screen. */
export function chosenPack(): OpenPack | undefined {
  const [screen, id] = router.segments;
  if (id === undefined) return screen === 'search' ? packLibrary.packs[0] : packToAsk();
  // `sample` is the first edition's id. Where that is not stored, it means today's edition.
  return packLibrary.find(id) ?? (id === SAMPLE_NAME ? packLibrary.find(SAMPLE_ID) : undefined);
}

export function choosePack(id: string | undefined): void {
  router.go([router.segments[0]!, id ?? NEW_PACK]);
}
