import { Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import CRC32 from 'crc-32';
import { tidyPath } from '../../base/paths';
import {
  inMemory,
  inRow,
  partOf,
  readBytes,
  unpacked,
  type Bytes,
  type Chunks,
} from '../../formats/bytes';
import { requireExpansion, requireWithin } from '../../formats/limits';
import { fileEntries } from '../../formats/zip-entries';
import { fileKind, isClutter } from '../file-kinds';
import { error } from '../problems';
import { entryNames, headerLength, LOCAL_HEADER, methodOf } from '../zip';
import type { Contents, Member } from './types';

const END_RECORD = { signature: 0x06054b50, bytes: 22, directoryLengthAt: 12, offsetAt: 16 };
/** How far from the end a reader looks for that record, since a comment may follow it. */
const TAIL_BYTES = END_RECORD.bytes + 0xffff;
/** Two names of 16-bit length may precede an entry's data. */
const LONGEST_HEADER = LOCAL_HEADER.bytes + 2 * 0xffff;

/** Serves a zip's tail from memory, as the library reads it in many small pieces. */
class Directory extends Reader<Bytes> {
  readonly lastDiskNumber: number;

  constructor(
    private readonly zip: Bytes,
    private readonly diskStarts: number[],
  ) {
    super(zip);
    this.size = zip.size;
    this.lastDiskNumber = diskStarts.length - 1;
  }

  getDiskOffset(disk: number): number {
    return this.diskStarts[disk] ?? this.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    return readBytes(this.zip, start, start + length);
  }
}

/** The zip with its tail in memory. Where it ends plainly, only the directory is fetched for that. */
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
): Promise<Contents> {
  requireWithin('zipDepth', depth);
  const directory = new Directory(await withTail(zip), diskStarts);
  const reader = new ZipReader(directory, { filenameValidation: 'tolerant', useWebWorkers: false });
  const entries = await fileEntries(reader, 'packFiles');
  const unpackedBytes = entries.reduce((total, entry) => total + entry.uncompressedSize, 0);
  requireExpansion('zip', zip.size, unpackedBytes);
  const names = await entryNames(entries);
  const placed = entries
    .map((entry, at) => ({
      entry,
      name: tidyPath(names[at]!),
      start: directory.getDiskOffset(entry.diskNumberStart) + entry.offset,
    }))
    .sort((a, b) => a.start - b.start);

  const contents: Contents = { members: [], problems: [] };
  for (const [at, { entry, name, start }] of placed.entries()) {
    const kind = fileKind(name);
    if (!kind || kind === 'archive' || isClutter(name) || entry.symlink) continue;
    const { compressedSize: packedSize, uncompressedSize: size, crc32 = 0 } = entry;
    const next = placed[at + 1]?.start ?? reader.directoryOffset ?? zip.size;
    const end = Math.min(next, start + LONGEST_HEADER + packedSize);
    const member = { path: `${path}/${name}`, size, start, end };
    let isDeflated: boolean;
    try {
      isDeflated = methodOf(entry) === 'deflated';
      if (kind === 'zip' && isDeflated) throw new Error('it is a zip packed inside another');
    } catch (thrown) {
      const message = `This file cannot be read from ${path}: ${(thrown as Error).message}.`;
      contents.problems.push(error(member.path, message));
      continue;
    }
    if (kind !== 'zip') {
      contents.members.push({ ...member, zip: { packedSize, isDeflated, crc32 } });
      continue;
    }
    const from = start + headerLength(await readBytes(zip, start, start + LOCAL_HEADER.bytes));
    const inner = await zipMembers(partOf(zip, from, size), member.path, [0], depth + 1);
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
  const from = headerLength(await readBytes(entry, 0, LOCAL_HEADER.bytes));
  const packed: Chunks = zip.packedSize ? entry.between(from, from + zip.packedSize) : [];
  let [seen, crc32] = [0, 0];
  for await (const chunk of zip.isDeflated ? unpacked(packed, 'deflate-raw') : packed) {
    if ((seen += chunk.length) > size) break;
    crc32 = CRC32.buf(chunk, crc32);
    yield chunk;
  }
  if (seen !== size || crc32 >>> 0 !== zip.crc32) throw new Error('its checksum is wrong');
}
