import {
  deleteDB,
  openDB,
  unwrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
import type { Experiment } from '../../../evaluation/experiments/types';
import type {
  AnswerRecord,
  ErrorLabel,
  MetricResult,
  Run,
  RunSettings,
} from '../../../evaluation/types';
import type { OwnModel } from '../../../inference/networks/own-onnx';
import type { Transcript } from '../../../inference/speech/types';
import type { SavedLesson } from '../../../lessons/lesson';
import type { VideoProbe } from '../../../media/types';
import type { InputFile } from '../../../pack/files';
import type { Pack } from '../../../pack/types';
import type { Reply } from '../../../providers/types';
import type { RunSummary } from '../../../reports/run-summary';
import type { Adapter } from '../../../retrieval/adapter/adapter';
import type { Return } from '../../../studies/return-code';
import type { Sitting } from '../../../studies/sitting';
import type { Study } from '../../../studies/study';
import { DATABASE_NAME } from './own-names';
import type { Header } from './pages';

export type SourceRecord = Omit<InputFile, 'read'>;

export interface PackRecord {
  id: string;
  addedAtMs: number;
  /** When its files last changed. */
  revisedAtMs?: number;
  pack: Pack;
  /** The files that it was read from. */
  sources: SourceRecord[];
  /** Which version of the rules for reading files made `pack`. The first wrote none. */
  readBy?: number;
}

export type PackHeader = Omit<PackRecord, 'pack'> & { pack: Header<Pack> };

/** A list describes a run by `asSent`, which takes its videos to work out. */
export type RunHeader = Header<Run> & { asSent?: RunSettings };

export type Addition = { kind: 'adapter'; adapter: Adapter } | { kind: 'model'; model: OwnModel };

export type StoredReview = [
  key: string,
  accepted: boolean | null,
  atMs?: number,
  ofModel?: boolean,
];

/** Keys that are arrays start with the id of the pack or run that owns the record. */
interface Schema extends DBSchema {
  packs: { key: string; value: PackHeader };
  /** By pack and path: copies of the files that are small enough to keep. */
  files: { key: [string, string]; value: Blob };
  /** By pack and video. */
  probes: { key: [string, string]; value: { video: string; probe: VideoProbe } };
  runs: { key: string; value: RunHeader };
  /** By content: the lists of packs and runs. */
  pages: { key: string; value: unknown[] };
  /** By run. Each change to the run or its answers leaves a new stamp, and no summary. */
  summaries: { key: string; value: { stamp?: number; summary?: RunSummary } };
  /** By run and question. */
  answers: { key: [string, string]; value: AnswerRecord };
  /** By run and metric. */
  metrics: { key: [string, string]; value: MetricResult };
  /** By run, question and who gave the label. */
  errorLabels: { key: [string, string, string]; value: ErrorLabel };
  /** By run and a random id: each unsettled request. A bare number is when it was sent. */
  attempts: { key: [string, string]; value: number | { reservedUsd?: number } };
  /** By the request's cache key. Shared by all runs. */
  replies: { key: string; value: Reply };
  experiments: { key: string; value: Experiment };
  drafts: { key: IDBValidKey[]; value: unknown };
  /** By the video's fingerprint, so a transcript follows its video from pack to pack. */
  transcripts: { key: string; value: Transcript };
  lessons: { key: string; value: SavedLesson };
  /** By a hash of what was embedded, and how: a stretch of a video, a text or a portrait. */
  frameIndexes: { key: string; value: unknown };
  /** By id. The files of a person's own model are kept with those of the listed ones. */
  adapters: { key: string; value: Addition };
  studies: { key: string; value: Study };
  /** By study and participant. */
  returns: { key: [string, string]; value: Return };
  /** By study and participant: what is kept on a participant's own device. */
  sittings: { key: [string, string]; value: Sitting | Blob };
  /** By study and typed answer: the organiser's verdicts. */
  ratings: { key: [string, string]; value: StoredReview };
}

export type Database = IDBPDatabase<Schema>;

/** These follow from whole packs and runs, which is what a backup holds. */
const DERIVED = ['pages', 'summaries'] as const;
export type TableName = Exclude<StoreNames<Schema>, (typeof DERIVED)[number]>;

export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

/**
 * Migration n takes version n to n + 1. Released ones never change; add a new one. They only add
 * tables. One that rewrites records must also be applied to the records of an older backup.
 */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore('packs', { keyPath: 'id' });
    database.createObjectStore('runs', { keyPath: 'id' });
    for (const name of [
      'files',
      'probes',
      'answers',
      'metrics',
      'errorLabels',
      'attempts',
      'replies',
    ] as const) {
      database.createObjectStore(name);
    }
  },
  (database) => {
    for (const name of [
      'frameIndexes',
      'adapters',
      'transcripts',
      'lessons',
      'studies',
      'returns',
      'sittings',
      'ratings',
      'experiments',
      'drafts',
    ] as const) {
      database.createObjectStore(name);
    }
  },
  // Records are put in pages later, by `pageWholeRecords`, since a full disk would undo an upgrade.
  (database) => {
    for (const name of DERIVED) database.createObjectStore(name);
  },
];

/** `onBlocked` is told when a tab with an older release keeps the database from being upgraded. */
export async function openDatabase(
  name = DATABASE_NAME,
  onBlocked?: () => void,
): Promise<Database> {
  const opened: Database = await openDB<Schema>(name, MIGRATIONS.length, {
    blocked: onBlocked,
    // An upgrade waits for this tab, which may be in the middle of a run. A removal does not.
    blocking: (_, newVersion) => newVersion === null && opened.close(),
    upgrade(database, oldVersion) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database);
    },
  });
  writeInTurn(unwrap(untyped(opened)));
  return opened;
}

/** Seldom read, so that holding it keeps no reader waiting. */
const TURN_TABLE = 'adapters' satisfies TableName;

/**
 * If Chromium is killed while two writes are half done, it takes the database for corrupt and
 * deletes all of it. Writes that share a table take turns, so each is given the same one more.
 */
function writeInTurn(database: IDBDatabase): void {
  const begin = database.transaction.bind(database);
  database.transaction = (names, mode, options): IDBTransaction => {
    if (mode !== 'readwrite') return begin(names, mode, options);
    const tables = typeof names === 'string' ? [names] : [...names];
    const writing = begin([...tables, TURN_TABLE], mode, options);
    // idb gives a transaction a `store` only if it lists one table.
    return Object.defineProperty(writing, 'objectStoreNames', { value: tables });
  };
}

/** `onBlocked` is told when a tab with an older release holds it open. */
export const removeDatabase = (onBlocked: () => void): Promise<void> =>
  deleteDB(DATABASE_NAME, { blocked: onBlocked });

/** For work on every table alike, where the schema's types only get in the way. */
export const untyped = (database: Database): IDBPDatabase => database as unknown as IDBPDatabase;

export const tablesOf = (database: Database): TableName[] =>
  [...database.objectStoreNames].filter(
    (name): name is TableName => !DERIVED.some((each) => each === name),
  );

/** All that `work` writes is stored, or none of it. It may wait only for its own requests. */
export async function write<Result>(
  database: Database,
  tables: StoreNames<Schema>[],
  work: (writing: Writing) => Promise<Result>,
): Promise<Result> {
  const writing = database.transaction(tables, 'readwrite');
  try {
    return (await Promise.all([work(writing), writing.done]))[0];
  } catch (error) {
    // A request says only that it was aborted. Its transaction says why.
    if (writing.error) throw writing.error;
    try {
      writing.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** Every key that starts with this id. In IndexedDB's order an array follows any string. */
export const ownedBy = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The ids that a table's keys are, or start with. */
export async function ownersIn(database: Database, table: TableName): Promise<string[]> {
  const ids: string[] = [];
  let cursor = await untyped(database).transaction(table).store.openKeyCursor();
  while (cursor) {
    const { key } = cursor;
    ids.push((Array.isArray(key) ? key[0] : key) as string);
    cursor = await cursor.continue(Array.isArray(key) ? [key[0]!, []] : undefined);
  }
  return ids;
}
