import { hostedVideo, openSample } from '../../../studies/hosted-study';
import { fingerprintOf, paperOf } from '../../../studies/paper';
import { scenesOf } from '../../../studies/scenes';
import { selfTest } from '../../../studies/self-test';
import type { Study } from '../../../studies/study';
import { hostedMedia } from '../stage/study-media';
import { studyStore } from '../study-store';
import { LiveSitting } from './live-sitting.svelte';

const SELF = 'self';

/** The id of a test that was begun and not finished. */
export async function unfinishedSelfTest(): Promise<string | undefined> {
  const sittings = await studyStore.sittings();
  return sittings.find(({ entry, stage }) => entry.startsWith(SELF) && stage === 'test')?.study;
}

/** Starts the test with this id, or takes it up again. A new one replaces those left unfinished. */
export async function openSelfTest(id: string): Promise<{ study: Study; live: LiveSitting }> {
  if (!/^[\da-f]{8}$/.test(id)) throw new Error('There is no such test.');
  const begun = (await studyStore.sittings()).filter(({ entry }) => entry.startsWith(SELF));
  if (!begun.some(({ study }) => study === id)) {
    for (const { stage, study } of begun) {
      if (stage !== 'ended') await studyStore.removeSittings(study);
    }
  }
  const hosted = await openSample(new URL(location.href), { fetch });
  const study = selfTest(hosted.pack, id);
  const paper = paperOf(study);
  const scenes = scenesOf(study.videos, study.questions);
  const media = hostedMedia({ paper, video: (at) => hostedVideo(hosted, scenes[at]!.video) });
  // Progress on an earlier edition of the sample would not fit.
  const entry = `${SELF} ${fingerprintOf(paper)}`;
  const live = await LiveSitting.open({ paper, media, entry, seat: () => 1 }, studyStore);
  await live.begin();
  return { study, live };
}
