const MB = 2 ** 20;
const GB = 2 ** 30;

interface Limit {
  most: number;
  /** `bytes`, or the plural that follows a count. */
  unit: string;
  /** Completes "the limit for …". */
  of: string;
  remedy: string;
}

const SPLIT = 'Split it into several tables, or leave out columns that are not needed';
const SAVE_AGAIN = 'Check that it is the right file, and save it again';

/** What a reader refuses. Each lies well above real use; docs/reference/limits.md lists them. */
// prettier-ignore
export const LIMITS = {
  tableBytes: { most: 256 * MB, unit: 'bytes', of: 'a table', remedy: SPLIT },
  unpackedTableBytes: { most: 500 * MB, unit: 'bytes', of: 'an unpacked table', remedy: SPLIT },
  tableRows: { most: 2 ** 20, unit: 'rows', of: 'a table', remedy: 'Split it into several packs' },
  tableColumns: { most: 2000, unit: 'columns', of: 'a sheet', remedy: 'Remove the columns that are not needed' },
  tableCells: { most: 30e6, unit: 'cells', of: 'a table', remedy: SPLIT },
  workbookParts: { most: 10_000, unit: 'parts', of: 'a workbook', remedy: 'Save the questions as CSV' },
  subtitleBytes: { most: 64 * MB, unit: 'bytes', of: 'subtitles', remedy: SAVE_AGAIN },
  cues: { most: 200_000, unit: 'cues', of: 'subtitles', remedy: 'Cut the video and its subtitles into episodes' },
  portraitBytes: { most: 64 * MB, unit: 'bytes', of: 'a portrait', remedy: 'Save a smaller picture' },
  frameFolderBytes: { most: 2 * GB, unit: 'bytes', of: 'a folder of frames', remedy: 'Keep fewer or smaller frames' },
  filmBytes: { most: MB, unit: 'bytes', of: 'a generated film', remedy: 'Generate the pack again' },
  packFiles: { most: 200_000, unit: 'files', of: 'a pack or zip', remedy: 'Give only the pack’s own files, or split it into several packs' },
  packTextBytes: { most: GB, unit: 'bytes', of: 'a pack’s tables and subtitles together', remedy: 'Split it into several packs' },
  folderDepth: { most: 32, unit: 'levels of folders', of: 'a path', remedy: 'Move the files nearer to the top' },
  zipDepth: { most: 3, unit: 'levels of zips', of: 'a path', remedy: 'Unzip it and add the folder' },
  jsonDepth: { most: 100, unit: 'levels of nesting', of: 'JSON', remedy: SAVE_AGAIN },
  // Just under the longest string that V8 can hold.
  textBytes: { most: 500 * MB, unit: 'bytes', of: 'a text file', remedy: 'Check that it is the right file, or split the work into shards' },
  runFileBytes: { most: 2 * GB - MB, unit: 'bytes', of: 'a run file', remedy: 'Run fewer questions at a time, by split or with --shard' },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

/** Its message completes "… could not be read: ", and lacks the last stop. */
export class LimitError extends Error {}

export function inUnits(amount: number, unit: string): string {
  if (unit !== 'bytes') return `${amount.toLocaleString('en')} ${unit}`;
  const [size, name] = amount >= GB ? [GB, 'GB'] : [MB, 'MB'];
  return `${Number((amount / size).toFixed(1)).toLocaleString('en')} ${name}`;
}

/** Why an amount is too much, if it is. Counting may stop at the limit, so it names no amount. */
export function excessOver(name: LimitName, amount: number): string | undefined {
  const { most, unit, of, remedy } = LIMITS[name];
  if (amount <= most) return undefined;
  return `it has more than ${inUnits(most, unit)}, the limit for ${of}. ${remedy}`;
}

export function requireWithin(name: LimitName, amount: number): void {
  const excess = excessOver(name, amount);
  if (excess) throw new LimitError(excess);
}

/** Small things may pack well by chance, so only large ones are held to a ratio. */
export const EXPANSIONS = {
  zip: { freeBytes: 4 * GB, ratio: 20, remedy: 'If you trust it, unzip it and add the folder' },
  text: {
    freeBytes: 128 * MB,
    ratio: 200,
    remedy: 'If you trust it, give it unpacked, as CSV or plain text',
  },
};

export function requireExpansion(
  kind: keyof typeof EXPANSIONS,
  packedBytes: number,
  unpackedBytes: number,
): void {
  const { freeBytes, ratio, remedy } = EXPANSIONS[kind];
  if (unpackedBytes <= Math.max(freeBytes, ratio * packedBytes)) return;
  throw new LimitError(
    `it would unpack to ${inUnits(unpackedBytes, 'bytes')}, and past ${inUnits(freeBytes, 'bytes')} the limit is ${ratio} times the packed size. ${remedy}`,
  );
}

/** A given file's bytes. One past the limit is refused by name, and never read. */
export async function bytesWithin(limit: LimitName, name: string, file: Blob): Promise<Uint8Array> {
  const excess = excessOver(limit, file.size);
  if (excess) throw new Error(`${name} could not be read: ${excess}.`);
  return new Uint8Array(await file.arrayBuffer());
}
