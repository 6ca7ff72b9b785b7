import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../base/message-of';
import { tidyPath } from '../base/paths';
import { decodeWithEncoding } from '../formats/decode-text';
import { LimitError, requireExpansion, requireWithin } from '../formats/limits';
import { fileEntries, unpack } from '../formats/zip-entries';
import { fileKind, isClutter } from './file-kinds';
import type { PackFile, FileLocation, InputFile } from './files';
import { error } from './problems';
import type { Problem } from './types';

export const LOCAL_HEADER = {
  signature: 0x04034b50,
  bytes: 30,
  nameLengthAt: 26,
  extraLengthAt: 28,
};
const METHODS: Record<number, 'stored' | 'deflated'> = { 0: 'stored', 8: 'deflated' };
const UNZIP = 'Unzip it and add the folder.';

/** A zip that fills an input file, or is stored whole inside another zip. */
class Archive extends Reader<InputFile> {
  constructor(
    readonly input: InputFile,
    readonly path: string,
    readonly offset: number,
    override size: number,
    readonly depth: number,
  ) {
    super(input);
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    const end = Math.min(start + length, this.size);
    return this.input.read(this.offset + Math.min(start, end), this.offset + end);
  }
}

/** What a zip holds so far, with the zips inside it. */
interface ZipTotals {
  entries: number;
  unpackedBytes: number;
}

/**
 * Reads the zip's directory and 30 bytes for each file, and unpacks nothing. Rejects with a
 * `LimitError` when the zip as a whole is past a limit.
 */
export const listZip = (input: InputFile, problems: Problem[]): Promise<PackFile[]> =>
  listArchive(new Archive(input, input.path, 0, input.size, 1), problems, {
    entries: 0,
    unpackedBytes: 0,
  });

async function listArchive(
  archive: Archive,
  problems: Problem[],
  totals: ZipTotals,
): Promise<PackFile[]> {
  requireWithin('zipDepth', archive.depth);
  // Names are only labels here, never places to write to, so none is unsafe.
  const reader = new ZipReader(archive, { filenameValidation: 'tolerant', useWebWorkers: false });
  const entries = await fileEntries(reader, 'packFiles', totals);
  for (const { uncompressedSize } of entries) totals.unpackedBytes += uncompressedSize;
  requireExpansion('zip', archive.input.size, totals.unpackedBytes);
  const names = await entryNames(entries);

  const files = new Map<string, PackFile>();
  for (const [at, entry] of entries.entries()) {
    const name = tidyPath(names[at]!);
    const kind = fileKind(name);
    if (!kind || kind === 'archive' || isClutter(name) || entry.symlink) continue;
    const path = `${archive.path}/${name}`;
    try {
      const zipEntry = await locate(archive, entry, name);
      const size = entry.uncompressedSize;
      if (kind !== 'zip') {
        const location = { source: archive.input.path, size, zipEntry };
        files.set(path, { path, kind, location, bytes: () => unpackText(entry) });
      } else if (zipEntry.method === 'stored') {
        const inner = new Archive(
          archive.input,
          path,
          zipEntry.dataOffset,
          size,
          archive.depth + 1,
        );
        for (const file of await listArchive(inner, problems, totals)) files.set(file.path, file);
      } else {
        throw new Error('it is a zip packed inside another');
      }
    } catch (thrown) {
      if (thrown instanceof LimitError) throw thrown;
      const message = `This file cannot be read from ${archive.path}: ${messageOf(thrown)}. ${UNZIP}`;
      problems.push(error(path, message));
    }
  }
  return [...files.values()];
}

async function unpackText(entry: FileEntry): Promise<Uint8Array> {
  requireWithin('textBytes', entry.uncompressedSize);
  requireExpansion('text', entry.compressedSize, entry.uncompressedSize);
  return unpack(entry);
}

export function methodOf(entry: FileEntry): 'stored' | 'deflated' {
  if (entry.encrypted) throw new Error('it is protected by a password');
  const method = METHODS[entry.compressionMethod];
  if (method) return method;
  throw new Error(`its compression (method ${entry.compressionMethod}) is not plain Deflate`);
}

/** Only the entry's own header tells where its data starts. */
export function headerLength(bytes: Uint8Array): number {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < LOCAL_HEADER.bytes || header.getUint32(0, true) !== LOCAL_HEADER.signature) {
    throw new Error('the zip is damaged');
  }
  return (
    LOCAL_HEADER.bytes +
    header.getUint16(LOCAL_HEADER.nameLengthAt, true) +
    header.getUint16(LOCAL_HEADER.extraLengthAt, true)
  );
}

async function locate(
  archive: Archive,
  entry: FileEntry,
  name: string,
): Promise<NonNullable<FileLocation['zipEntry']>> {
  const method = methodOf(entry);
  const start =
    entry.offset + headerLength(await archive.readUint8Array(entry.offset, LOCAL_HEADER.bytes));
  if (start + entry.compressedSize > archive.size) throw new Error('the zip is cut short');
  if (method === 'stored' && entry.uncompressedSize !== entry.compressedSize) {
    throw new Error('the zip gives two sizes for it');
  }
  return { name, dataOffset: archive.offset + start, compressedSize: entry.compressedSize, method };
}

/**
 * Unmarked names are code page 437 by the standard, but UTF-8 from macOS and the system's own
 * encoding from East Asian Windows. They are judged together, since one name is too short.
 */
export async function entryNames(entries: FileEntry[]): Promise<string[]> {
  const unmarked = entries.filter((entry) => !entry.filenameUTF8);
  const joined = Uint8Array.from(unmarked.flatMap(({ rawFilename }) => [...rawFilename, 10]));
  const { text } = await decodeWithEncoding(joined);
  const names = text.split('\n');
  const isMultiByte = text.length < joined.length && names.length === unmarked.length + 1;
  const decoded = new Map(isMultiByte ? unmarked.map((entry, at) => [entry, names[at]]) : []);
  return entries.map((entry) => decoded.get(entry) ?? entry.filename);
}
