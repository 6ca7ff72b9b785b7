// What a decoding worker does with a video that Mediabunny or WebCodecs cannot open.
import type { TimeSpan } from '../../pack/types';
import { cpuCanvas, jpegOf } from '../canvas';
import { fingerprint } from '../fingerprint';
import { roundSeconds } from '../frame-plan';
import { soundFile } from '../make-media';
import { MAX_MEDIA_BYTES } from '../media-plan';
import { reasons, VideoError } from '../reasons';
import type { Frame, FramePlan, MediaFile, MediaPlan, VideoInfo, VideoProbe } from '../types';
import { copyOf, soundOf, type CopyOrder } from './convert';
import { hasGap } from './gaps';
import { withFile, type OpenFile } from './open-file';
import { indexOf, type PacketIndex } from './packet-index';
import { picturesAt } from './pictures';

const TRIAL_SIZE = { width: 16, height: 16 };
/** Far more than a decoder's delay, so that the picture on screen then is the last. */
const PAST_END_SECONDS = 1;
const SENT_SIDE_PIXELS = 1280;
const BLANK_BYTES = 1024;

/** Describes a video and tries its start, middle and end. */
export const probe = (file: Blob): Promise<VideoProbe> =>
  withFile(file, async (open): Promise<VideoProbe> => {
    if (await hasGap(open)) throw new VideoError(reasons.truncated);
    const hash = await fingerprint(file);
    const index = await indexOf(open, hash);
    if (await isUnfinished(open, index)) throw new VideoError(reasons.truncated);
    const about = Math.max(0, index.lastSeconds - open.firstSeconds);
    let lastSeconds = 0;
    const trials = [0, about / 2, about + PAST_END_SECONDS];
    for await (const picture of picturesAt(open, index, trials, TRIAL_SIZE)) {
      lastSeconds = picture.timeSeconds;
    }
    if (lastSeconds < about - PAST_END_SECONDS) {
      throw new VideoError(reasons.damagedFrame(open.codec, about, 'it is absent'));
    }
    const { width, height, hasAudio, codec } = open;
    const durationSeconds = roundSeconds(lastSeconds + index.lastLengthSeconds);
    const shape = { fingerprint: hash, durationSeconds, width, height, hasAudio, codec };
    return { kind: 'ok', info: { ...shape, firstFrameSeconds: 0, playsAsCopy: true } };
  });

/** A download that reserved its space and stopped is blank at its end, and shorter than it says. */
async function isUnfinished(open: OpenFile, index: PacketIndex): Promise<boolean> {
  const tail = new Uint8Array(await open.file.slice(-BLANK_BYTES).arrayBuffer());
  const seconds = index.lastSeconds + index.lastLengthSeconds - open.firstSeconds;
  return tail.every((byte) => byte === 0) && seconds < index.statedSeconds - 0.5;
}

export const frames = (file: Blob, plan: FramePlan): Promise<Frame[]> =>
  withFile(file, async (open) => {
    const index = await indexOf(open, plan.fingerprint);
    const context = cpuCanvas(plan.width, plan.height);
    const taken: Frame[] = [];
    for await (const { timeSeconds, pixels } of picturesAt(open, index, plan.timesSeconds, plan)) {
      context.putImageData(pixels, 0, 0);
      taken.push({ timeSeconds, jpeg: await jpegOf(context, plan.quality) });
    }
    return taken;
  });

export const sound = (file: Blob, span: TimeSpan): Promise<Float32Array<ArrayBuffer>> =>
  withFile(file, (open) => soundOf(open, span));

export async function media(file: Blob, plan: MediaPlan): Promise<MediaFile> {
  if (plan.kind === 'audio') {
    return withFile(file, (open) => soundFile((span) => soundOf(open, span), plan));
  }
  const { startSeconds = 0, durationSeconds, withSound } = plan;
  const span = { startSeconds, endSeconds: startSeconds + durationSeconds };
  const limits = { longerSidePixels: SENT_SIDE_PIXELS, mostBytes: MAX_MEDIA_BYTES };
  const made = await copy(file, plan, { ...span, withSound, ...limits });
  if (made.size > MAX_MEDIA_BYTES) throw new VideoError(reasons.tooLargeToSend('video'));
  return { mimeType: 'video/mp4', bytes: new Uint8Array(await made.arrayBuffer()) };
}

export const copy = (
  file: Blob,
  { fingerprint }: Pick<VideoInfo, 'fingerprint'>,
  order: CopyOrder,
  onProgress?: (fraction: number) => void,
): Promise<Blob> =>
  withFile(file, async (open) => copyOf(open, await indexOf(open, fingerprint), order, onProgress));
