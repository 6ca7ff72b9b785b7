import CRC32 from 'crc-32';
import {
  inMemory,
  inRow,
  partOf,
  readBytes,
  unpacked,
  type Bytes,
  type Chunks,
} from '../../formats/bytes';
import { error } from '../problems';
import { dataStart, methodOf, totalsOf, zippedFiles } from '../zip-directory';
import type { Contents, Member } from './types';

const END_RECORD = { signature: 0x06054b50, bytes: 22, directoryLengthAt: 12, offsetAt: 16 };
/** How far from the end a reader looks for that record, since a comment may follow it. */
const TAIL_BYTES = END_RECORD.bytes + 0xffff;

/**
 * The zip with its tail in memory, as the library reads that in many small pieces. Where it ends
 * plainly, only the directory is fetched.
 */
async function withTail(zip: Bytes): Promise<Bytes> {
  const tailStart = Math.max(0, zip.size - TAIL_BYTES);
  const last = await readBytes(zip, Math.max(0, zip.size - END_RECORD.bytes));
  const record = new DataView(last.buffer);
  const field = (at: number): number =>
    last.length === END_RECORD.bytes ? record.getUint32(at, true) : 0;
  const directoryStart = zip.size - END_RECORD.bytes - field(END_RECORD.directoryLengthAt);
  const isPlain =
    field(0) === END_RECORD.signature && field(END_RECORD.offsetAt) === directoryStart;
  const from = isPlain ? directoryStart : tailStart;
  const tail = inMemory(await readBytes(zip, from));
  const unread = inMemory(new Uint8Array(Math.max(0, from - tailStart)));
  return inRow([partOf(zip, 0, from - unread.size), unread, tail]);
}

/** Reads a zip's directory, and nothing of its files. */
export async function zipMembers(
  zip: Bytes,
  path: string,
  diskStarts = [0],
  depth = 1,
  totals = totalsOf(zip),
): Promise<Contents> {
  const contents: Contents = { members: [], problems: [] };
  for (const zipped of await zippedFiles(await withTail(zip), depth, totals, diskStarts)) {
    const { entry, name, kind, start, end } = zipped;
    const { compressedSize: packedSize, uncompressedSize: size, crc32 = 0 } = entry;
    const member = { path: `${path}/${name}`, size, start, end };
    let isDeflated: boolean;
    try {
      isDeflated = methodOf(zipped) === 'deflated';
    } catch (thrown) {
      const message = `This file cannot be read from ${path}: ${(thrown as Error).message}.`;
      contents.problems.push(error(member.path, message));
      continue;
    }
    if (kind !== 'zip') {
      contents.members.push({ ...member, zip: { packedSize, isDeflated, crc32 } });
      continue;
    }
    const from = await dataStart(zip, start);
    const inner = await zipMembers(partOf(zip, from, size), member.path, [0], depth + 1, totals);
    for (const each of inner.members) {
      contents.members.push({ ...each, start: from + each.start, end: from + each.end });
    }
    for (const problem of inner.problems) contents.problems.push(problem);
  }
  return contents;
}

/** A member's content, from the bytes between its start and end. Throws unless it is the listed one. */
export async function* unzipped(
  entry: Bytes,
  { size, zip }: Required<Member>,
): AsyncGenerator<Uint8Array> {
  const from = await dataStart(entry, 0);
  const packed: Chunks = zip.packedSize ? entry.between(from, from + zip.packedSize) : [];
  let [seen, crc32] = [0, 0];
  for await (const chunk of zip.isDeflated ? unpacked(packed, 'deflate-raw') : packed) {
    if ((seen += chunk.length) > size) break;
    crc32 = CRC32.buf(chunk, crc32);
    yield chunk;
  }
  if (seen !== size || crc32 >>> 0 !== zip.crc32) throw new Error('its checksum is wrong');
}
