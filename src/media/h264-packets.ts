import type { InputVideoTrack } from 'mediabunny';

/** What the headers in an H.264 packet say, without decoding it. */
export type PacketKind =
  /** No other picture is predicted from it, so leaving it out changes none of them. */
  | 'disposable'
  | 'needed'
  /** Its parts do not add up, as when some of the file is blank or overwritten. */
  | 'malformed';

const SLICE = 1;
/** Supplemental information, a delimiter and filler, none of which outlasts its picture. */
const INCIDENTAL = [6, 9, 12];

/** Undefined unless the track is H.264 with a length before each NAL unit, as in MP4 and MKV. */
export async function h264PacketReader(
  track: InputVideoTrack,
): Promise<((packet: Uint8Array) => PacketKind) | undefined> {
  const record =
    (await track.getCodec()) === 'avc' && (await track.getDecoderConfig())?.description;
  if (!record) return undefined;
  const bytes = ArrayBuffer.isView(record)
    ? new Uint8Array(record.buffer, record.byteOffset, record.byteLength)
    : new Uint8Array(record);
  const lengthBytes = ((bytes[4] ?? 3) & 3) + 1;
  return (packet) => h264PacketKind(packet, lengthBytes);
}

export function h264PacketKind(packet: Uint8Array, lengthBytes: number): PacketKind {
  let [hasSlice, isNeeded] = [false, false];
  for (let at = 0; at < packet.length;) {
    const start = at + lengthBytes;
    const length = packet.subarray(at, start).reduce((sum, byte) => sum * 256 + byte, 0);
    at = start + length;
    // A unit never ends in a zero byte, and its first bit is always zero.
    if (length === 0 || !packet[at - 1] || packet[start]! > 127) return 'malformed';
    const [isReference, type] = [packet[start]! > 31, packet[start]! & 31];
    hasSlice ||= type === SLICE;
    isNeeded ||= type === SLICE ? isReference : !INCIDENTAL.includes(type);
  }
  return hasSlice && !isNeeded ? 'disposable' : 'needed';
}
