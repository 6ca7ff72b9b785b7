import { planFrames } from '../../media/frame-plan';
import { studyAsRun } from '../../studies/people-runs';
import type { Study } from '../../studies/study';
import type { Still } from '../../studies/study-file';
import { packLibrary } from '../packs/pack-library.svelte';
import { findVideos, isAtHand, type FoundVideo } from '../runs/run-videos';
import { asStills } from './stage/study-media';

export const studyVideos = (study: Study): Map<string, FoundVideo> =>
  findVideos(studyAsRun(study), packLibrary.packs);

/** A study's videos from the organiser's own packs. */
export function localMedia(study: Study): {
  video(at: number): Promise<Blob>;
  stills(at: number, signal?: AbortSignal): Promise<Still[]>;
} {
  const videos = studyVideos(study);
  function find(at: number): Required<FoundVideo> {
    const found = videos.get(study.videos[at]!.id);
    if (isAtHand(found)) return found;
    throw new Error('Its file is not in this browser. The organiser can add it under Packs.');
  }
  return {
    async video(at) {
      const { open, video } = find(at);
      return open.videoFile(video);
    },
    async stills(at, signal) {
      const { open, video, info } = find(at);
      return asStills(await open.loadFrames(video, planFrames(info, study.design.frames), signal));
    },
  };
}
