import { z } from 'zod';
import { groupBy } from '../base/group-by';
import { oncePerObject } from '../base/memoise';
import { DECLARED_COLUMNS, DEFAULT_INPUTS, type PackVideo } from '../pack/types';
import { FACT_TYPES, OPERATIONS, QUESTION_TYPES } from './vocabulary';

const text = z.string();
const seconds = z.number().nonnegative();
const timeSpan = { startSeconds: seconds, endSeconds: seconds };
/** `video` is a `Video.id`. */
const place = { video: text, ...timeSpan };
/** Lists are shown by ascending `order`. */
const entry = { id: text.min(1), order: z.number() };

const maker = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person') }),
  z.object({ kind: z.literal('model'), model: text, editedByPerson: z.boolean() }),
  /** From a pack that does not say. */
  z.object({ kind: z.literal('unknown') }),
]);
const verdict = z.enum(['accepted', 'sent-back', 'rejected']);

/** Every table of a project, as the schema of its entries. */
export const ENTRIES = {
  /** One entry, whose id is the project's. */
  about: z.object({
    ...entry,
    title: text,
    description: text,
    authors: text,
    language: text,
    licence: text,
    seed: z.number(),
    splitting: z.enum(['keep', 'questions', 'series']),
    includeUnreviewed: z.boolean(),
    /** A typed cap, for all that the project generates. Without one, each forecast sets its own. */
    maxCostUsd: z.number().nonnegative().nullable(),
    publishedPack: text,
    /** In a second reviewer's copy: the project that the sample was drawn from. */
    sampleOf: text,
    /** Tells one reviewer's copy from another's, whatever name they type. */
    reviewCopy: text.optional(),
    /** What the `pack.json` that the project began from says about how to ask its questions. */
    asking: z
      .object({
        columns: z.array(z.enum(DECLARED_COLUMNS)),
        defaults: z
          .object({
            frameCount: z.int(),
            maxSidePixels: z.int(),
            inputs: z.array(z.enum(DEFAULT_INPUTS)),
            previousEpisodes: z.union([z.int(), z.literal('all')]),
          })
          .partial()
          .optional(),
        generated: z.boolean().optional(),
      })
      .optional(),
  }),
  /** The files that hold the videos. The id is the file's path. */
  sources: z.object({ ...entry, size: z.number(), modifiedMs: z.number() }),
  series: z.object({ ...entry, title: text, genre: text, theme: text }),
  videos: z.object({
    ...entry,
    /** Its file name in an export, which no other video can be taken for. */
    name: text.min(1),
    /** The path under which it was given. */
    path: text,
    title: text,
    url: text.regex(/^(https?:\/\/\S+)?$/i, 'it must be an http or https address'),
    /** Empty for a video that stands alone. */
    series: text,
    // A project file never brings a location: its videos are found again by name.
    file: z.custom<PackVideo['file']>().transform((): PackVideo['file'] => ({ kind: 'missing' })),
    cues: z.array(z.object({ ...timeSpan, text })),
    /** The model that transcribed the subtitles, if one did. */
    transcribedBy: text,
  }),
  characters: z.object({
    ...entry,
    series: text,
    name: text,
    description: text,
    /** A data URL, or empty. */
    portrait: text.regex(
      /^(data:image\/[a-z]+;base64,[\w+/]*={0,2})?$/,
      'it must be a picture inside the file',
    ),
  }),
  spans: z.object({
    ...entry,
    ...place,
    kind: z.enum(['event', 'character']),
    label: text,
    /** A `Character.id`, whose name then stands for the label. */
    character: text,
  }),
  statements: z.object({ ...entry, video: text, text, task: text, spans: z.array(text) }),
  clips: z.object({ ...entry, ...place, title: text, chartType: text, maker }),
  insights: z.object({
    ...entry,
    ...place,
    text,
    factType: z.enum(FACT_TYPES),
    /** The `Clip.id` of a visual insight; empty for one from the subtitles. */
    clip: text,
    maker,
  }),
  facts: z.object({
    ...entry,
    ...place,
    insight: text,
    text,
    type: z.enum(FACT_TYPES),
    parameters: text,
    /** The parameter that arithmetic uses, where there is one. */
    value: z.number().nullable(),
    unit: text,
    measure: text,
    /** The subject: a filter on the data, what it is broken down by, and the group in focus. */
    context: text,
    breakdown: text,
    focus: text,
    maker,
  }),
  items: z.object({
    ...entry,
    video: text,
    type: z.enum(QUESTION_TYPES),
    text,
    /** Options and reference are both kept, so that a change of type loses nothing. */
    options: z.array(text),
    right: z.array(z.int().nonnegative()),
    reference: text,
    dimension: text,
    task: text,
    split: text,
    gap: z.object(timeSpan).nullable(),
    /** The part of the video that is shown with the question, if not all of it. */
    clip: z.object(timeSpan).partial({ endSeconds: true }).nullish(),
    evidence: z.array(z.object(place)),
    tags: z.record(text, text),
    /** The statement as it read when the question was made, and its id while it exists. */
    statement: text,
    statementId: text,
    calculation: z
      .object({ operation: z.enum(OPERATIONS), facts: z.array(text), modelAnswer: text })
      .nullable(),
    maker,
    status: z.enum(['unreviewed', ...verdict.options]),
    reason: text,
    /** How a model did without the video, on the wording that `content` names. */
    blind: z.object({ content: text, model: text, correct: z.boolean() }).nullable(),
  }),
  /** What came of each generation request. The id names the stage and its subject. */
  outcomes: z.object({
    ...entry,
    stage: text,
    subject: text,
    /** A hash of what was sent. */
    input: text,
    trial: z.int().nonnegative(),
    /** `again` is a reply that is not to be reused; `failed` is no reply. */
    state: z.enum(['done', 'again', 'failed']),
    problems: z.array(text),
    /** Kept only beside problems. */
    reply: text,
  }),
  payments: z.object({
    ...entry,
    costUsd: z.number().nullable(),
    reservedUsd: z.number().optional(),
  }),
  /** Both reviewers' verdicts on an item, as they stood when they were first merged. */
  opinions: z.object({
    ...entry,
    item: text,
    /** The item's `contentKey` when it was judged. */
    content: text.optional(),
    reviewer: text,
    /** The `About.reviewCopy` that the verdict came from. */
    reviewCopy: text.optional(),
    first: verdict,
    second: verdict,
    reason: text,
  }),
};

export type Table = keyof typeof ENTRIES;
export const TABLES = Object.keys(ENTRIES) as Table[];
export type Entry<Name extends Table> = z.infer<(typeof ENTRIES)[Name]>;
export type Project = { readonly [Name in Table]: ReadonlyMap<string, Entry<Name>> };

export type About = Entry<'about'>;
export type Video = Entry<'videos'>;
export type Character = Entry<'characters'>;
export type Span = Entry<'spans'>;
export type Statement = Entry<'statements'>;
export type Clip = Entry<'clips'>;
export type Insight = Entry<'insights'>;
export type Fact = Entry<'facts'>;
export type Item = Entry<'items'>;
export type Calculation = NonNullable<Item['calculation']>;
export type Outcome = Entry<'outcomes'>;
export type Opinion = Entry<'opinions'>;
export type Maker = z.infer<typeof maker>;
export type Verdict = z.infer<typeof verdict>;

/** Gives a new entry its id and its place at the end of its list. */
export type Stamp = () => { id: string; order: number };

let lastOrder = 0;

export const stamp: Stamp = () => ({
  id: crypto.randomUUID().replaceAll('-', '').slice(0, 12),
  order: (lastOrder = Math.max(Date.now(), lastOrder + 0.01)),
});

export const EMPTY_PROJECT = Object.fromEntries(
  TABLES.map((table) => [table, new Map()]),
) as unknown as Project;

export const aboutOf = (project: Pick<Project, 'about'>): About =>
  project.about.values().next().value!;

export const inOrder = <Each extends { order: number }>(table: ReadonlyMap<string, Each>): Each[] =>
  [...table.values()].sort((a, b) => a.order - b.order);

const byVideo = oncePerObject((table: ReadonlyMap<string, { order: number; video: string }>) =>
  groupBy(inOrder(table), ({ video }) => video),
);

export const ofVideo = <Each extends { order: number; video: string }>(
  table: ReadonlyMap<string, Each>,
  video: string,
): Each[] => [...(byVideo(table).get(video) ?? [])] as Each[];

/** The entries that still exist. */
export const lookUp = <Each>(table: ReadonlyMap<string, Each>, ids: string[]): Each[] =>
  ids.flatMap((id) => table.get(id) ?? []);

export function newAbout(stamp: Stamp): About {
  return {
    ...stamp(),
    title: '',
    description: '',
    authors: '',
    language: 'en',
    licence: '',
    seed: 0,
    splitting: 'keep',
    includeUnreviewed: false,
    maxCostUsd: null,
    publishedPack: '',
    sampleOf: '',
  };
}
