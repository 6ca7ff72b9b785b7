import { proxy } from 'comlink';
import type { PhoneCopyApi } from '../../../../workers/phone-copy';
import type { NamedBlob } from '../../../authoring/publish/pack-files';
import { messageOf } from '../../../base/message-of';
import { createWorkerBridge } from '../../../base/worker-bridge';
import { playsVideo } from '../../../studies/conditions';
import { paperOf } from '../../../studies/paper';
import { scenesOf } from '../../../studies/scenes';
import type { Study } from '../../../studies/study';
import { writeStudyFile, type PackedVideo } from '../../../studies/study-file';
import { localMedia } from '../local-media';

/** Speech seldom starts and ends exactly with its subtitle. */
const MARGIN_SECONDS = 0.15;

/** Holds only what the study's conditions show: no sound if all are muted, no video for frames. */
export async function makeStudyFile(
  study: Study,
  signal: AbortSignal,
  onprogress: (fraction: number) => void,
  page?: NamedBlob[],
): Promise<Blob> {
  const { conditions } = study.design;
  const paper = paperOf(study);
  const media = localMedia(study);
  const worker = createWorkerBridge<PhoneCopyApi>(
    () =>
      new Worker(new URL('../../../../workers/phone-copy.ts', import.meta.url), { type: 'module' }),
  );

  async function copyOf(at: number): Promise<Blob> {
    // Drawing a generated film and copying a real video each take nearly all of a video's time.
    let furthest = 0;
    const onProgress = (done: number): void =>
      onprogress((at + (furthest = Math.max(furthest, done))) / paper.videos.length);
    const shown = await media.video(at, { signal, onProgress });
    // A copy holds only the clip already.
    const { file, firstFrameSeconds, clip } =
      shown instanceof Blob
        ? { file: shown, firstFrameSeconds: 0, clip: paper.videos[at]!.clip }
        : { ...shown, clip: undefined };
    const silences = paper.videos[at]!.silences.map(({ startSeconds, endSeconds }) => ({
      startSeconds: firstFrameSeconds + startSeconds - MARGIN_SECONDS,
      endSeconds: firstFrameSeconds + endSeconds + MARGIN_SECONDS,
    }));
    const options = { withSound: conditions.includes('full'), silences, clip };
    return worker.call((api) => api.phoneCopy(file, options, proxy(onProgress)), signal);
  }

  async function pack(at: number): Promise<PackedVideo> {
    signal.throwIfAborted();
    onprogress(at / paper.videos.length);
    try {
      return {
        copy: conditions.some(playsVideo) ? await copyOf(at) : undefined,
        stills: conditions.includes('frames') ? await media.stills(at, signal) : undefined,
      };
    } catch (cause) {
      const { video } = scenesOf(study.videos, study.questions)[at]!;
      throw new Error(`${video} could not be copied. ${messageOf(cause)}`, { cause });
    }
  }

  const hasWords = conditions.includes('full') || conditions.includes('subtitles');
  const videos = paper.videos.map((video) => (hasWords ? video : { ...video, cues: [] }));
  return writeStudyFile({ ...paper, videos }, pack, page).finally(() => worker.close());
}
