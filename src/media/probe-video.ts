import { fingerprint } from './fingerprint';
import { describeVideo, withVideo } from './open-video';
import { reasons, VideoError } from './reasons';
import { takeFrames } from './take-frames';
import { trialTimes } from './trial-times';
import { isTruncated } from './truncation';
import type { VideoBytes, VideoInfo, VideoProbe } from './types';

/** Describes a video and tries its start, middle and end. */
export async function probeVideo(file: VideoBytes): Promise<VideoProbe> {
  if (file.size === 0) return { kind: 'undecodable', reason: reasons.empty };
  if (typeof VideoDecoder === 'undefined') {
    return { kind: 'undecodable', reason: reasons.noWebCodecs };
  }
  let info: VideoInfo | undefined;
  try {
    if (await isTruncated(file)) return { kind: 'undecodable', reason: reasons.truncated };
    return await withVideo(file, async (video) => {
      info = { ...(await describeVideo(video)), fingerprint: await fingerprint(file) };
      const timesSeconds = await trialTimes(video, info.durationSeconds);
      await takeFrames(video, { timesSeconds, width: 16, height: 16, quality: 0.5 });
      return { kind: 'ok', info };
    });
  } catch (error) {
    const reason = error instanceof VideoError ? error.message : reasons.unreadable(error);
    return { kind: 'undecodable', reason, ...(info && { info }) };
  }
}
