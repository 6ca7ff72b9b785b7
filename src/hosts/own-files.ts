// Tells which of Throughline's own files something is, from its first bytes or a zip's names.
import { baseName, extensionOf, foldersOf, sharedFolders } from '../base/paths';
import { unpack } from '../formats/zip-entries';
import { fileKind, withoutClutter } from '../pack/file-kinds';

interface OwnFile {
  /** Completes "It is …". */
  is: string;
  /** Where it opens, as a sentence. */
  place: string;
  /** Matches its first bytes. */
  start?: RegExp;
}

const declares = (kind: string, then = ''): RegExp =>
  new RegExp(`^[^{]{0,3}\\{[^{[]{0,200}"kind":\\s*"throughline${kind}"${then}`);

/** Of several files that are given together, the first kind here is opened. */
export const OWN_FILES = {
  backup: {
    is: 'a backup',
    place: 'Restore it in the page, under Settings.',
    start: declares('-backup'),
  },
  run: {
    is: 'a run file',
    place: 'Open it in the page under Runs, or give it to "throughline compare".',
    start: declares('-run'),
  },
  organiser: {
    is: 'an organiser’s file',
    place: 'Open it in the page, under Studies.',
    start: declares('-study-organiser'),
  },
  study: {
    is: 'a study file',
    place: 'Open it in the page, under Take the test yourself.',
    start: declares('-study'),
  },
  lesson: {
    is: 'a lesson',
    place: 'Open it in the page, under Learn.',
    start: declares('-lesson'),
  },
  verdicts: {
    is: 'a second reviewer’s verdict file',
    place: 'Merge it in the page, under Studio.',
    start: declares(' studio project', '[^]*?"sampleOf":\\s*"\\w'),
  },
  project: {
    is: 'a studio project',
    place: 'Open it in the page, under Studio, and publish a pack from it there.',
    start: declares(' studio project'),
  },
  experiment: {
    is: 'an experiment file',
    place: 'Give it to "throughline run PACK --experiment".',
    start: declares('-experiment'),
  },
  adapter: {
    is: 'an adapter',
    place: 'Give it to --adapter.',
    start: /^[^{]{0,3}\{\s*"format":\s*\d+,\s*"label":[^{[]*"learnt_from":/,
  },
  predictions: {
    is: 'a predictions file',
    place: 'Give it to "throughline score PACK --predictions".',
    start: /^[^{]{0,3}\{"question_id":[^{[]*"status":"[^{[]*"raw_response":/,
  },
  report: {
    is: 'a run’s report',
    place: 'It is for reading. The run itself is in the run.json beside it.',
    start:
      /^[^{]{0,3}\{\s*"format":\s*\d+,\s*"complete":\s*\w+,\s*"counts":|<p class="brand">Throughline report</,
  },
  answers: {
    is: 'a return to a study',
    place: 'Collect it in the page, under Studies.',
    start: /TL\d+-\w{6}-[\dA-Z]{10}|"trial_type":\s*"throughline"/,
  },
  sheet: {
    is: 'a table that a study exported',
    place: 'It is for reading. The study itself is in its organiser’s file.',
    start: /^\W{0,3}(participant.seat.condition|rater.order.model|number.condition.link)\b/,
  },
  pack: { is: 'a pack', place: 'Name it first, as in "throughline run PACK".' },
} satisfies Record<string, OwnFile>;

export type OwnKind = keyof typeof OWN_FILES;
const KINDS = Object.keys(OWN_FILES) as OwnKind[];

const START_BYTES = 2 ** 15;
/** Only so many files are looked at, so that a large folder or zip is not held up. */
const MOST_ENTRIES = 2000;
const MOST_UNPACKED = { entries: 20, bytes: 2 ** 20 };
/** At the top of a zip or folder, each says what all of it is. */
const MARKERS = new Map<string, OwnKind>([
  ['lesson.throughline', 'lesson'],
  ['backup.json', 'backup'],
  ['study.json', 'study'],
  ['pack.json', 'pack'],
]);

interface Given {
  path: string;
  file: Blob;
}

function kindOfStart(bytes: Uint8Array | ArrayBuffer): OwnKind | undefined {
  // Without its zeros, a file that Notepad saved as UTF-16 reads like the others.
  const start = new TextDecoder().decode(bytes).replaceAll('\0', '');
  return KINDS.find((kind) => (OWN_FILES[kind] as OwnFile).start?.test(start));
}

function markersAmong<Entry extends { path: string }>(entries: Entry[]): [OwnKind, Entry][] {
  const depth = sharedFolders(entries.map(({ path }) => path)).length;
  const top = entries.filter(({ path }) => foldersOf(path).length === depth);
  return [...MARKERS].flatMap(([name, kind]) => {
    const entry = top.find(({ path }) => baseName(path) === name);
    return entry ? [[kind, entry]] : [];
  });
}

async function kindOfZip(file: Blob): Promise<OwnKind | undefined> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const options = { filenameValidation: 'tolerant', useWebWorkers: false } as const;
  const listed = [];
  for await (const entry of new ZipReader(new BlobReader(file), options).getEntriesGenerator()) {
    if (!entry.directory) listed.push({ path: entry.filename, entry });
    if (listed.length === MOST_ENTRIES) break;
  }
  const entries = withoutClutter(listed);
  const has = (name: RegExp): boolean => entries.some(({ path }) => name.test(path));
  const kindOfEntry = async ({ entry }: (typeof entries)[number]): Promise<OwnKind | undefined> =>
    entry.uncompressedSize > MOST_UNPACKED.bytes
      ? undefined
      : kindOfStart((await unpack(entry)).subarray(0, START_BYTES));

  if (has(/(^|\/)tables\/\w+\/0\.jsonl$/)) return 'backup';
  for (const [kind, entry] of markersAmong(entries)) {
    // Someone's table may have the same name.
    if (!entry.path.endsWith('.json') || kind === 'pack' || (await kindOfEntry(entry)) === kind) {
      return kind;
    }
  }
  const hasVideo = entries.some(({ path }) => fileKind(path) === 'video');
  if (hasVideo && has(/\.(csv|tsv|jsonl|xlsx|parquet)$/i)) return 'pack';
  if (has(/\.studio\.json$/)) return 'project';
  const texts = entries.filter(({ path }) => fileKind(path) === 'table');
  for (const entry of texts.slice(0, MOST_UNPACKED.entries)) {
    if ((await kindOfEntry(entry)) === 'answers') return 'answers';
  }
  return undefined;
}

/** Nothing for anyone else's file, and for one that cannot be read: its reader will say why. */
export async function ownKindOf({ path, file }: Given): Promise<OwnKind | undefined> {
  if (extensionOf(path) === 'tlstudy') return 'study';
  try {
    if (fileKind(path) === 'zip') return await kindOfZip(file);
    return kindOfStart(await file.slice(0, START_BYTES).arrayBuffer());
  } catch {
    return undefined;
  }
}

export interface Recognised<File> {
  /** Every kind that is there, the one to open first. */
  kinds: OwnKind[];
  /** What to open as that one. */
  files: File[];
  /** They are what a zip held, and open only as one. Safari unzips whatever it downloads. */
  isUnzipped?: boolean;
}

/**
 * What some files are together. One that is not ours, such as a question table, says that they are
 * meant for something else, unless `passesOver` is set.
 */
export async function recognise<File extends Given>(
  given: File[],
  passesOver = false,
): Promise<Recognised<File> | undefined> {
  const all = withoutClutter(given);
  for (const [kind, marker] of markersAmong(all)) {
    if (kind === 'pack' || kind === 'lesson') return { kinds: [kind], files: all };
    if ((await ownKindOf(marker)) !== kind) continue;
    // With no folder around it, it may lie among anything.
    return foldersOf(marker.path).length
      ? { kinds: [kind], files: all, isUnzipped: true }
      : { kinds: [kind], files: [marker] };
  }
  const found: (OwnKind | undefined)[] = [];
  for (const each of all.slice(0, MOST_ENTRIES)) {
    found.push(await ownKindOf(each));
    if (!found.at(-1) && !passesOver) return undefined;
  }
  const kinds = KINDS.filter((kind) => found.includes(kind));
  if (!kinds.length) return undefined;
  // A code may lie anywhere in a file, and a pack's videos in a zip of their own.
  const takesAll = kinds[0] === 'answers' || kinds[0] === 'pack';
  return { kinds, files: takesAll ? all : all.filter((_, at) => found[at] === kinds[0]) };
}
