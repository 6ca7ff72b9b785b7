import { requireWithin } from '../../../formats/limits';
import type { VideoBytes } from '../../files';
import type { Cue } from '../../types';
import { elementAt, type Element } from '../../videos/matroska';
import { readAt } from '../../videos/mp4-boxes';
import { withoutMarkup, withoutOverrides, type TextTrack } from '../formats';

// prettier-ignore
const ID = {
  info: 0x1549a966, tickLength: 0x2ad7b1,
  tracks: 0x1654ae6b, entry: 0xae, number: 0xd7, type: 0x83, codec: 0x86, encodings: 0x6d80,
  language: 0x22b59c, isDefault: 0x88, isForced: 0x55aa,
  cluster: 0x1f43b675, time: 0xe7, simpleBlock: 0xa3, group: 0xa0, block: 0xa1, length: 0x9b,
};
const PICTURE_TYPE = 1;
const LONGEST_TEXT_BYTES = 2 ** 16;

/** From a block's content to its words. */
const TEXT_OF: Record<string, (block: string) => string> = {
  'S_TEXT/UTF8': withoutMarkup,
  'S_TEXT/WEBVTT': withoutMarkup,
  // WebM puts a cue's name and its settings on the first two lines.
  'D_WEBVTT/SUBTITLES': (block) => withoutMarkup(block.split('\n').slice(2).join('\n')),
  'D_WEBVTT/CAPTIONS': (block) => withoutMarkup(block.split('\n').slice(2).join('\n')),
  'S_TEXT/ASS': (block) => withoutOverrides(block.split(',').slice(8).join()),
  'S_TEXT/SSA': (block) => withoutOverrides(block.split(',').slice(8).join()),
};

/** A live recording states no sizes, so there an element's children are listed as if they followed it. */
async function* childrenOf(file: VideoBytes, parent: Element): AsyncGenerator<Element, void> {
  const end = Math.min(parent.end ?? Infinity, file.size);
  for (let offset = parent.start; offset < end;) {
    const child = await elementAt(file, offset);
    if (!child) return;
    yield child;
    offset = child.end ?? child.start;
  }
}

const bytesOf = async (file: VideoBytes, { start, end = start }: Element): Promise<Uint8Array> =>
  new Uint8Array((await readAt(file, start, Math.min(end - start, LONGEST_TEXT_BYTES))).buffer);

const asNumber = (bytes: Uint8Array): number => bytes.reduce((sum, byte) => sum * 256 + byte, 0);
const asText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).replace(/\0+$/, '');

async function fieldsOf(file: VideoBytes, parent: Element): Promise<Map<number, Uint8Array>> {
  const fields = new Map<number, Uint8Array>();
  for await (const child of childrenOf(file, parent))
    fields.set(child.id, await bytesOf(file, child));
  return fields;
}

/** The SubRip, ASS and WebVTT tracks of an MKV or WebM file. */
export async function matroskaTracks(file: VideoBytes, segment: Element): Promise<TextTrack[]> {
  const entries: Map<number, Uint8Array>[] = [];
  let tickSeconds = 0.001;
  for await (const part of childrenOf(file, segment)) {
    if (part.id === ID.cluster) break;
    const nanoseconds = part.id === ID.info && (await fieldsOf(file, part)).get(ID.tickLength);
    if (nanoseconds) tickSeconds = asNumber(nanoseconds) / 1e9;
    if (part.id !== ID.tracks) continue;
    for await (const entry of childrenOf(file, part)) {
      if (entry.id === ID.entry) entries.push(await fieldsOf(file, entry));
    }
  }
  const numberIn = (fields: Map<number, Uint8Array> | undefined, id: number, usual = 0): number =>
    fields?.has(id) ? asNumber(fields.get(id)!) : usual;
  const picture = entries.find((fields) => numberIn(fields, ID.type) === PICTURE_TYPE);

  return entries.flatMap((fields): TextTrack[] => {
    const codec = asText(fields.get(ID.codec) ?? new Uint8Array());
    // An encoded track is compressed or encrypted, which is rare for text.
    if (!Object.hasOwn(TEXT_OF, codec) || fields.has(ID.encodings)) return [];
    async function cues(): Promise<Cue[]> {
      const tracks = { text: numberIn(fields, ID.number), picture: numberIn(picture, ID.number) };
      return (await blocksOf(file, segment, tracks)).map(({ ticks, length, text }) => ({
        startSeconds: ticks * tickSeconds,
        endSeconds: (ticks + length) * tickSeconds,
        text: TEXT_OF[codec]!(text),
      }));
    }
    const language = fields.has(ID.language) ? asText(fields.get(ID.language)!) : 'eng';
    const isDefault = numberIn(fields, ID.isDefault, 1) > 0;
    return [{ language, isDefault, isForced: numberIn(fields, ID.isForced) > 0, cues }];
  });
}

interface TextBlock {
  /** From the first picture. */
  ticks: number;
  length: number;
  text: string;
}

/** Text lies among the pictures, so the header of every block is read. */
async function blocksOf(
  file: VideoBytes,
  segment: Element,
  tracks: { text: number; picture: number },
): Promise<TextBlock[]> {
  const blocks: TextBlock[] = [];
  let clusterTicks = 0;
  let firstTicks: number | undefined;

  /** A block begins with its track, in one byte below 128, its time in the cluster, and flags. */
  async function take(block: Element, group?: Element): Promise<void> {
    const header = await readAt(file, block.start, 4);
    if (header.byteLength < 4) return;
    const [track, ticks] = [header.getUint8(0) - 128, clusterTicks + header.getInt16(1)];
    if (track === tracks.picture) firstTicks ??= ticks;
    if (track !== tracks.text) return;
    const length = group && (await fieldsOf(file, group)).get(ID.length);
    const text = asText((await bytesOf(file, block)).subarray(4));
    requireWithin('cues', blocks.push({ ticks, length: length ? asNumber(length) : 0, text }));
  }

  async function visit(parent: Element): Promise<void> {
    for await (const child of childrenOf(file, parent)) {
      const { id, end } = child;
      if (id === ID.time) clusterTicks = asNumber(await bytesOf(file, child));
      else if (id === ID.simpleBlock) await take(child);
      else if (id === ID.block) await take(child, parent);
      else if (end === undefined || parent.id === id) continue;
      else if (id === ID.group || (id === ID.cluster && parent === segment)) await visit(child);
    }
  }
  await visit(segment);
  return blocks.map((block) => ({ ...block, ticks: block.ticks - (firstTicks ?? 0) }));
}
