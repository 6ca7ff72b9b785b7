import type { EncodingControl } from '../../../media/film-worker';
import { planFrames } from '../../../media/frame-plan';
import type { Frame, VideoDecoder, VideoInfo } from '../../../media/types';
import { clipSpan } from '../../../pack/clip';
import type { FileLocation } from '../../../pack/files';
import { request } from '../../../pack/remote/hosted-request';
import type { Clip } from '../../../pack/types';
import type { HostedStudy } from '../../../studies/hosted-study';
import type { PlayingCopy, Still, StudyMedia } from '../../../studies/study-contents';

export const asStills = (frames: Frame[]): Still[] =>
  frames.map(({ timeSeconds, jpeg }) => ({
    timeSeconds,
    picture: new Blob([jpeg], { type: 'image/jpeg' }),
  }));

/** Only the clip is copied, since the rest of a long video would take minutes. */
export async function sceneCopy(
  file: Blob,
  info: VideoInfo,
  clip: Clip | undefined,
  control?: EncodingControl,
): Promise<PlayingCopy> {
  const { playingCopy } = await import('../../../media/playing-copy');
  const span = clipSpan(clip, info.durationSeconds);
  return {
    file: await playingCopy(file, info, span, control),
    firstFrameSeconds: 0 - span.startSeconds,
  };
}

interface Checked {
  file: Blob;
  info: VideoInfo;
  decoder: VideoDecoder;
  location: FileLocation;
}

/** Fetches a video whole, and lends it to `use` once it has passed its check. */
export async function withChecked<Result>(
  source: Blob | URL,
  use: (video: Checked) => Result | Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const file =
    source instanceof URL ? await (await request(source, { fetch, signal })).blob() : source;
  const { createVideoDecoder } = await import('../../../media/video-decoder');
  const decoder = createVideoDecoder(async () => file);
  const location = { source: 'video', size: file.size };
  try {
    const probe = await decoder.probe(location, signal);
    if (probe.kind !== 'ok') throw new Error(probe.reason);
    return await use({ file, info: probe.info, decoder, location });
  } finally {
    decoder.close();
  }
}

/**
 * Frames and copies are made on the participant's device, by the code that makes them for a model.
 * The scenes in `copied` are not offered to the player first.
 */
export function hostedMedia(
  { video, paper: { design, videos } }: HostedStudy,
  copied: number[] = [],
): StudyMedia {
  const stills = async (at: number): Promise<Still[]> =>
    withChecked(await video(at), async ({ info, decoder, location }) =>
      asStills(await decoder.frames(location, planFrames(info, design.frames, videos[at]!.clip))),
    );
  async function copy(at: number, control?: EncodingControl): Promise<PlayingCopy> {
    const source = await video(at, control);
    const { file, info } = await withChecked(source, (checked) => checked, control?.signal);
    // This device may play what the organiser's could not.
    if (!info.playsAsCopy) return { file, firstFrameSeconds: info.firstFrameSeconds };
    return sceneCopy(file, info, videos[at]!.clip, control);
  }
  return {
    video: (at, control) => (copied.includes(at) ? copy : video)(at, control),
    copy,
    stills,
  };
}
