import type { EncodedPacket } from 'mediabunny';
import { h264PacketReader, type PacketKind } from './h264-packets';
import type { OpenVideo } from './open-video';
import { packetShownAt } from './decode-frames';

/**
 * The frames whose decoding tries a video: the first, middle and last. Each of those can take
 * hundreds of others, so its key frame stands in for it where the packets between are in order.
 */
export async function trialTimes(video: OpenVideo, durationSeconds: number): Promise<number[]> {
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
