import {
  EncodedPacketSink,
  VideoSampleSink,
  type EncodedPacket,
  type InputVideoTrack,
  type PacketRetrievalOptions,
} from 'mediabunny';
import { h264PacketReader } from './h264-packets';

type IsSpare = (packet: EncodedPacket) => boolean;

/** A sink for the frames at these timestamps, which does not decode B-frames that none of them needs. */
export async function sparseSink(
  track: InputVideoTrack,
  wanted: ReadonlySet<number>,
  onPacket: () => void,
): Promise<VideoSampleSink> {
  const kindOf = await h264PacketReader(track);
  const isSpare: IsSpare = ({ timestamp, data }) =>
    !wanted.has(timestamp) && kindOf?.(data) === 'disposable';
  // Mediabunny has no public way to filter packets, and a decoder of our own would lose its many
  // browser workarounds. Should this hook be renamed, all packets are decoded and a test fails.
  return Object.assign(new VideoSampleSink(track), {
    _createPacketSink: () => new SkippingPackets(track, isSpare, onPacket),
  });
}

class SkippingPackets extends EncodedPacketSink {
  private latestSeconds = -Infinity;

  constructor(
    track: InputVideoTrack,
    private readonly isSpare: IsSpare,
    private readonly onPacket: () => void,
  ) {
    super(track);
  }

  override async getNextPacket(
    packet: EncodedPacket,
    options?: PacketRetrievalOptions,
  ): Promise<EncodedPacket | null> {
    this.onPacket();
    this.latestSeconds = Math.max(this.latestSeconds, packet.timestamp);
    let next = await super.getNextPacket(packet, options);
    // Some files stamp their packets in decoding order. There a packet's time is not its picture's,
    // so only a packet that the file itself puts before an earlier one is left out.
    while (next && next.timestamp < this.latestSeconds && this.isSpare(next)) {
      next = await super.getNextPacket(next, options);
    }
    return next;
  }
}
