// What a zip holds for a pack, whether it is on a disk or on the web.
import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { tidyPath } from '../base/paths';
import { readBytes, type Bytes } from '../formats/bytes';
import { decodeWithEncoding } from '../formats/decode-text';
import { requireExpansion, requireWithin } from '../formats/limits';
import { fileEntries } from '../formats/zip-entries';
import { fileKind, isClutter, type FileKind } from './file-kinds';

const LOCAL_HEADER = { signature: 0x04034b50, bytes: 30, nameLengthAt: 26, extraLengthAt: 28 };
/** Two names of 16-bit length may precede an entry's data. */
const LONGEST_HEADER = LOCAL_HEADER.bytes + 2 * 0xffff;
const METHODS: Record<number, 'stored' | 'deflated'> = { 0: 'stored', 8: 'deflated' };

/** Lets the library read a zip, whose parts start at `diskStarts` if its own tool has split it. */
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
    // A zip in one part holds all its files, whatever part its directory names for them.
    return this.lastDiskNumber ? (this.diskStarts[disk] ?? this.size) : 0;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    return readBytes(this.zip, start, start + length);
  }
}

/** A file that a pack can use. Its header and data lie between `start` and `end`. */
export interface Zipped {
  entry: FileEntry;
  name: string;
  kind: FileKind;
  start: number;
  end: number;
}

/** What a zip holds so far, with the zips inside it, beside its own size. */
export interface ZipTotals {
  entries: number;
  unpackedBytes: number;
  readonly packedBytes: number;
}

export const totalsOf = ({ size }: Bytes): ZipTotals => ({
  entries: 0,
  unpackedBytes: 0,
  packedBytes: size,
});

/** Reads a zip's directory, and nothing of its files. Rejects with a `LimitError` past a limit. */
export async function zippedFiles(
  zip: Bytes,
  depth: number,
  totals: ZipTotals,
  diskStarts = [0],
): Promise<Zipped[]> {
  requireWithin('zipDepth', depth);
  const directory = new Directory(zip, diskStarts);
  // Names are only labels here, never places to write to, so none is unsafe.
  const reader = new ZipReader(directory, { filenameValidation: 'tolerant', useWebWorkers: false });
  const entries = await fileEntries(reader, 'packFiles', totals);
  for (const { uncompressedSize } of entries) totals.unpackedBytes += uncompressedSize;
  requireExpansion('zip', totals.packedBytes, totals.unpackedBytes);
  const names = await entryNames(entries);
  const startOf = (entry: FileEntry): number =>
    directory.getDiskOffset(entry.diskNumberStart) + entry.offset;
  const placed = entries
    .map((entry, at) => ({ entry, name: tidyPath(names[at]!), start: startOf(entry) }))
    .sort((a, b) => a.start - b.start);
  return placed.flatMap(({ entry, name, start }, at) => {
    const kind = fileKind(name);
    if (!kind || kind === 'archive' || isClutter(name) || entry.symlink) return [];
    const next = placed[at + 1]?.start ?? reader.directoryOffset ?? zip.size;
    const end = Math.min(next, start + LONGEST_HEADER + entry.compressedSize);
    return { entry, name, kind, start, end };
  });
}

/** Throws for a file that cannot be read where it lies. */
export function methodOf({ entry, kind }: Zipped): 'stored' | 'deflated' {
  if (entry.encrypted) throw new Error('it is protected by a password');
  const method = METHODS[entry.compressionMethod];
  if (!method)
    throw new Error(`its compression (method ${entry.compressionMethod}) is not plain Deflate`);
  if (kind === 'zip' && method !== 'stored') throw new Error('it is a zip packed inside another');
  return method;
}

/** Only the entry's own header, at `start`, tells where its data starts. */
export async function dataStart(zip: Bytes, start: number): Promise<number> {
  const { signature, bytes, nameLengthAt, extraLengthAt } = LOCAL_HEADER;
  const header = new DataView((await readBytes(zip, start, start + bytes)).buffer);
  if (header.byteLength < bytes || header.getUint32(0, true) !== signature)
    throw new Error('the zip is damaged');
  return (
    start + bytes + header.getUint16(nameLengthAt, true) + header.getUint16(extraLengthAt, true)
  );
}

/**
 * Unmarked names are code page 437 by the standard, but UTF-8 from macOS and the system's own
 * encoding from East Asian Windows. They are judged together, since one name is too short.
 */
async function entryNames(entries: FileEntry[]): Promise<string[]> {
  const unmarked = entries.filter((entry) => !entry.filenameUTF8);
  const joined = Uint8Array.from(unmarked.flatMap(({ rawFilename }) => [...rawFilename, 10]));
  const { text } = await decodeWithEncoding(joined);
  const names = text.split('\n');
  const isMultiByte = text.length < joined.length && names.length === unmarked.length + 1;
  const decoded = new Map(isMultiByte ? unmarked.map((entry, at) => [entry, names[at]]) : []);
  return entries.map((entry) => decoded.get(entry) ?? entry.filename);
}
