import { tidyPath } from '../../base/paths';
import { readBytes, type Bytes } from '../../formats/bytes';
import { requireWithin } from '../../formats/limits';
import { fileKind, isClutter } from '../file-kinds';
import type { Member } from './types';

const BLOCK = 512;
/** A header, with the two blocks before it that may hold a long name. */
const HOP_BYTES = 3 * BLOCK;
/** Among small files, such as subtitles, one request should bring many headers. */
const SWEEP_BYTES = 2 ** 18;
const LONGEST_NOTE = 2 ** 20;

const padded = (bytes: number): number => Math.ceil(bytes / BLOCK) * BLOCK;

const textIn = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).split('\0')[0]!;

/** In octal, or for 8 GB and more in base 256. */
const numberIn = (field: Uint8Array): number =>
  field[0]! & 0x80
    ? field.subarray(1).reduce((value, byte) => value * 256 + byte, 0)
    : parseInt(textIn(field).trim() || '0', 8);

function isHeader(block: Uint8Array): boolean {
  const total = block.reduce((sum, byte, at) => sum + (at >= 148 && at < 156 ? 32 : byte), 0);
  return block.length === BLOCK && total === numberIn(block.subarray(148, 156));
}

/**
 * A tar has no directory, so this hops from each file's header to the next. It starts `after` a
 * member that an earlier walk found. A tar of unknown size is a stream, and is never read ahead.
 */
export async function* tarMembers(
  tar: Bytes,
  path: string,
  after?: Member,
): AsyncGenerator<Member> {
  let held = { start: 0, bytes: new Uint8Array() };
  let aheadBytes = HOP_BYTES;
  async function read(start: number, length: number): Promise<Uint8Array> {
    if (start + length > held.start + held.bytes.length) {
      const end = start + Math.max(length, tar.size === Infinity ? 0 : aheadBytes);
      held = { start, bytes: await readBytes(tar, start, end) };
    }
    return held.bytes.subarray(start - held.start, start - held.start + length);
  }

  /** What the entry before has said of this one. */
  let noted: { name?: string; size?: string } = {};
  for (let at = padded(after?.end ?? 0), count = 1; ; count++) {
    requireWithin('packFiles', count / 2);
    const header = await read(at, BLOCK);
    if (header.length === BLOCK && header.every((byte) => !byte)) return;
    if (!isHeader(header)) {
      throw new Error(
        `it is ${header.length < BLOCK ? 'cut short' : 'damaged'}, or a part is missing`,
      );
    }
    const type = textIn(header.subarray(156, 157));
    const size = Number(noted.size ?? numberIn(header.subarray(124, 136)));
    if (!(size >= 0)) throw new Error('it is damaged');
    const start = at + BLOCK;
    at = start + padded(size);
    if (type === 'L' || type === 'x') {
      const note = textIn(await read(start, Math.min(size, LONGEST_NOTE)));
      const field = (key: string): string | undefined =>
        new RegExp(`^\\d+ ${key}=(.*)$`, 'm').exec(note)?.[1];
      noted = type === 'L' ? { name: note } : { name: field('path'), size: field('size') };
      continue;
    }
    const isPosix = textIn(header.subarray(257, 263)) === 'ustar';
    const folder = isPosix ? textIn(header.subarray(345, 500)) : '';
    const name = tidyPath(noted.name ?? `${folder}/${textIn(header.subarray(0, 100))}`);
    noted = {};
    if (!['', '0', '7'].includes(type) || isClutter(name)) continue;
    const kind = fileKind(name);
    aheadBytes = kind !== 'video' && size < SWEEP_BYTES / 4 ? SWEEP_BYTES : HOP_BYTES;
    if (!kind || kind === 'zip' || kind === 'archive') continue;
    yield { path: `${path}/${name}`, size, start, end: start + size };
  }
}
