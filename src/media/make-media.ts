import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  Conversion,
  Mp4OutputFormat,
  Output,
  WavOutputFormat,
  WebMOutputFormat,
} from 'mediabunny';
import { MAX_MEDIA_BYTES, soundFileBytes } from './media-plan';
import { withVideo, type OpenVideo } from './open-video';
import { reasons, VideoError } from './reasons';
import { takeSound } from './take-sound';
import { SOUND_RATE_HZ, type MediaFile, type MediaPlan, type VideoBytes } from './types';

const STRETCH_SECONDS = 60;

/** The planned sound or video, as a file that holds nothing else. */
export async function makeMedia(file: VideoBytes, plan: MediaPlan): Promise<MediaFile> {
  const size = plan.kind === 'audio' ? soundFileBytes(plan.durationSeconds) : file.size;
  if (size > MAX_MEDIA_BYTES) throw new VideoError(reasons.tooLargeToSend(plan.kind));
  return withVideo(file, (video) =>
    plan.kind === 'audio' ? soundFile(video, plan) : videoFile(video, plan),
  );
}

async function soundFile(
  video: OpenVideo,
  { durationSeconds, silenced }: Extract<MediaPlan, { kind: 'audio' }>,
): Promise<MediaFile> {
  const output = new Output({ format: new WavOutputFormat(), target: new BufferTarget() });
  const source = new AudioSampleSource({ codec: 'pcm-s16' });
  output.addAudioTrack(source);
  await output.start();
  for (let startSeconds = 0; startSeconds < durationSeconds; startSeconds += STRETCH_SECONDS) {
    const endSeconds = Math.min(durationSeconds, startSeconds + STRETCH_SECONDS);
    const data = await takeSound(video, { startSeconds, endSeconds });
    if (!data.length) break;
    const position = (seconds: number): number =>
      Math.max(0, Math.round((seconds - startSeconds) * SOUND_RATE_HZ));
    for (const span of silenced) {
      data.fill(0, position(span.startSeconds), position(span.endSeconds));
    }
    const shape = { format: 'f32', numberOfChannels: 1, sampleRate: SOUND_RATE_HZ } as const;
    const sample = new AudioSample({ ...shape, data, timestamp: startSeconds });
    await source.add(sample).finally(() => sample.close());
  }
  await output.finalize();
  return { mimeType: 'audio/wav', bytes: new Uint8Array(output.target.buffer!) };
}

/** The same coded pictures in a new container, without the subtitle tracks and tags of the old. */
async function videoFile(
  { track, codec, firstFrameSeconds }: OpenVideo,
  { durationSeconds, withSound }: Extract<MediaPlan, { kind: 'video' }>,
): Promise<MediaFile> {
  const isWebm = codec === 'vp8' || codec === 'vp9';
  const format = isWebm ? new WebMOutputFormat() : new Mp4OutputFormat({ fastStart: 'in-memory' });
  const output = new Output({ format, target: new BufferTarget() });
  const conversion = await Conversion.init({
    input: track.input,
    output,
    tracks: 'primary',
    audio: { discard: !withSound },
    trim: { start: firstFrameSeconds, end: firstFrameSeconds + durationSeconds },
    tags: {},
    showWarnings: false,
  });
  const lost = conversion.discardedTracks.find(({ reason }) => reason !== 'discarded_by_user');
  if (lost) throw new VideoError(reasons.cannotRepack(lost.track.type));
  await conversion.execute();
  const mimeType = isWebm ? 'video/webm' : 'video/mp4';
  return { mimeType, bytes: new Uint8Array(output.target.buffer!) };
}
