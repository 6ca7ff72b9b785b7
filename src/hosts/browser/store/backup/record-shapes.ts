import { z } from 'zod';
import { ENTRIES, TABLES } from '../../../../authoring/project';
import { LESSON_ITEM } from '../../../../lessons/lesson';
import { QUESTION, SPAN } from '../../../../reports/question-schema';
import { RUN_RESULTS } from '../../../../reports/run-file-schema';
import { STUDY } from '../../../../studies/study';
import type { TableName } from '../database';
import type { StoredRecord } from './format';

const text = z.string();
const number = z.number();
const list = z.array(z.unknown());
const objects = z.array(z.object({}));
const pair = z.tuple([text, text]);
const blob = z.instanceof(Blob);
const { run, answers, metrics, errorLabels } = RUN_RESULTS.shape;

type Check = (record: StoredRecord) => boolean;

/** `nameOf` gives the part of the key that the value repeats. */
const shape =
  <Value>(key: z.ZodType, value: z.ZodType<Value>, nameOf?: (value: Value) => string): Check =>
  (record) => {
    const read = value.safeParse(record.value);
    if (!read.success || !key.safeParse(record.key).success) return false;
    const name = Array.isArray(record.key) ? record.key[1] : record.key;
    return !nameOf || name === nameOf(read.data);
  };

const pack = z.object({
  id: text,
  addedAtMs: number,
  sources: z.array(z.object({ path: text })),
  pack: z.object({
    title: text,
    questions: z.array(QUESTION),
    videos: z.array(
      z.object({
        id: text,
        url: text.regex(/^https?:\/\//i).optional(),
        file: z.object({ kind: text }),
      }),
    ),
    subtitleFiles: objects,
    series: run.shape.series,
    spans: objects,
    problems: objects,
  }),
});

const experiment = z.object({
  id: text,
  createdAtMs: run.shape.createdAtMs,
  plan: z.object({
    title: text,
    models: z.array(
      z.object({
        settings: z.object({ baseUrl: text.refine((url) => !url || URL.canParse(url)) }),
      }),
    ),
    methods: list,
    inputSettings: objects,
    common: z.object({}),
  }),
  conditions: z.array(z.object({ runId: text })),
  leftOut: objects,
  setAsideUsd: number.nonnegative(),
});

const answered = z.object({
  participant: text,
  answers: z.array(z.object({ question: number, given: z.union([text, z.array(number)]) })),
});

const DRAFT_KEY = z.tuple([text, z.enum(TABLES), text, text.optional()]);
const DRAFT_FIELDS = new Map(TABLES.map((table) => [table, ENTRIES[table].partial()]));

function isDraft({ key, value }: StoredRecord): boolean {
  const [, table, , field] = DRAFT_KEY.safeParse(key).data ?? [];
  const fields = field === undefined ? value : { [field]: value };
  return !!table && DRAFT_FIELDS.get(table)!.safeParse(fields).success;
}

/** What a record from outside must be like for the screens to open it, and to link only to the web. */
export const FITS: Record<TableName, Check> = {
  packs: shape(text, pack, ({ id }) => id),
  files: shape(pair, blob),
  probes: shape(pair, z.object({ video: text, probe: z.object({ kind: text }) })),
  runs: shape(text, run, ({ id }) => id),
  answers: shape(pair, answers.element, ({ questionId }) => questionId),
  metrics: shape(pair, metrics.element, ({ metric }) => metric),
  errorLabels: shape(z.tuple([text, text, text]), errorLabels.element, (e) => e.questionId),
  attempts: shape(
    pair,
    z.union([number, z.object({ reservedUsd: number.nonnegative().optional() })]),
  ),
  replies: ({ key, value }) =>
    typeof key === 'string' &&
    answers.element.safeParse({ kind: 'reply', questionId: '', replies: [value] }).success,
  experiments: shape(text, experiment, ({ id }) => id),
  frameIndexes: shape(text, z.unknown()),
  adapters: shape(
    text,
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('model'), model: z.object({ label: text }) }),
      z.object({
        kind: z.literal('adapter'),
        adapter: z.object({ id: text, label: text, learntFrom: list, maps: z.object({}) }),
      }),
    ]),
  ),
  transcripts: shape(
    text,
    z.object({ fingerprint: text, cues: z.array(SPAN.extend({ text })), untilSeconds: number }),
    ({ fingerprint }) => fingerprint,
  ),
  lessons: shape(
    text,
    z.object({ id: text, title: text, changedAtMs: number, items: z.array(LESSON_ITEM) }),
    ({ id }) => id,
  ),
  studies: shape(text, STUDY, ({ design }) => design.id),
  returns: shape(pair, answered.extend({ viewings: objects }), ({ participant }) => participant),
  sittings: shape(pair, z.union([blob, answered.extend({ revision: number })])),
  ratings: shape(
    pair,
    z.tuple([text, z.boolean().nullable(), number.optional(), z.boolean().optional()]),
  ),
  drafts: isDraft,
};

const CHANGES = z.array(
  z.object({
    table: text,
    id: text,
    entry: z.unknown().optional(),
    fields: z.unknown().optional(),
  }),
);

/** Likewise for the studio's edits that a closing tab left behind. */
export const areFitChanges = (changes: unknown): boolean =>
  CHANGES.safeParse(changes).data?.every(({ table, id, entry, fields }) =>
    [entry, fields].every((value) => isDraft({ key: ['', table, id], value: value ?? {} })),
  ) ?? false;
