import type { EncodedPacket } from 'mediabunny';
import { decodeFrames, packetShownAt } from './decode-frames';
import { fingerprint } from './fingerprint';
import { h264PacketReader, type PacketKind } from './h264-packets';
import { bytesInMemory } from './open-bytes';
import { describeVideo, withVideo, type OpenVideo } from './open-video';
import { NeedsFfmpeg, reasons, VideoError } from './reasons';
import { isTruncated } from './truncation';
import type { VideoBytes, VideoInfo, VideoProbe } from './types';

const SMALL_FILE_BYTES = 16 * 2 ** 20;
const TAB = 9;

/** Describes a video and tries its start, middle and end. It rejects only with `NeedsFfmpeg`. */
export async function probeVideo(given: VideoBytes): Promise<VideoProbe> {
  if (given.size === 0) return { kind: 'undecodable', reason: reasons.empty };
  if (typeof VideoDecoder === 'undefined' || typeof OffscreenCanvas === 'undefined') {
    return { kind: 'undecodable', reason: reasons.noWebCodecs };
  }
  let info: VideoInfo | undefined;
  try {
    const file = given.size <= SMALL_FILE_BYTES ? await inMemory(given) : given;
    if (await isText(file)) return { kind: 'undecodable', reason: reasons.notVideo };
    if (await isTruncated(file)) return { kind: 'undecodable', reason: reasons.truncated };
    return await withVideo(file, async (video) => {
      info = { ...(await describeVideo(video)), fingerprint: await fingerprint(file) };
      const timesSeconds = await trialTimes(video, info.durationSeconds);
      await decodeFrames(video, timesSeconds, (sample) => sample.close());
      return { kind: 'ok', info };
    });
  } catch (error) {
    if (error instanceof NeedsFfmpeg) throw error;
    const reason = error instanceof VideoError ? error.message : reasons.unreadable(error);
    return { kind: 'undecodable', reason, ...(info && { info }) };
  }
}

/** An error page or a Git LFS pointer is not worth fetching FFmpeg for. Every container's header has bytes below a tab. */
const isText = async (file: VideoBytes): Promise<boolean> =>
  new Uint8Array(await file.slice(0, Math.min(file.size, 512)).arrayBuffer()).every(
    (byte) => byte >= TAB,
  );

/** The check reads all of a file, and dozens of headers, each of which costs a trip to the disk. */
const inMemory = async (file: VideoBytes): Promise<VideoBytes> =>
  bytesInMemory(await file.slice(0, file.size).arrayBuffer());

/**
 * The frames whose decoding tries a video: the first, middle and last. Each of those can take
 * hundreds of others, so its key frame stands in for it where the packets between are in order.
 */
async function trialTimes(video: OpenVideo, durationSeconds: number): Promise<number[]> {
  const kindOf = await h264PacketReader(video.track);
  const times = [0];
  for (const timeSeconds of [durationSeconds / 2, durationSeconds]) {
    const key = kindOf && (await keyOfWellFormedRun(video, timeSeconds, kindOf));
    times.push(key ? Math.max(0, key.timestamp - video.firstFrameSeconds) : timeSeconds);
  }
  return times;
}

async function keyOfWellFormedRun(
  video: OpenVideo,
  timeSeconds: number,
  kindOf: (packet: Uint8Array) => PacketKind,
): Promise<EncodedPacket | null> {
  const { timestamp, sequenceNumber } = await packetShownAt(video, timeSeconds);
  const key = await video.packets.getKeyPacket(timestamp, { verifyKeyPackets: true });
  for (let packet = key; packet; packet = await video.packets.getNextPacket(packet)) {
    if (kindOf(packet.data) === 'malformed') break;
    if (packet.sequenceNumber >= sequenceNumber) return key;
  }
  return null;
}
