import { z } from 'zod';
import type { ExportedFile } from '../base/exported-file';
import { decodeText } from '../formats/decode-text';
import { fileStem } from '../reports/file-stem';
import { RUN_RESULTS } from '../reports/run-file-schema';
import { metricNames } from '../scoring/metrics/list';
import type { Review, Reviews } from './decisions';
import { DESIGN, POSITION, SELECTION, TIMING } from './design';
import { readFormat, STUDY_FORMAT } from './read-format';
import { writeCode, type Return } from './return-code';
import type { Study } from './study';

const KIND = 'throughline-study-organiser';
const { createdAtMs, pack, questions, videos, series, notes } = RUN_RESULTS.shape.run.shape;
const runId = z.string();
const TIMES = z.record(z.string(), z.number());

const RATING = z.object({
  models: z.array(z.object({ runId, label: z.string() })),
  items: z.array(
    z.object({
      question: POSITION,
      answer: z.string(),
      sources: z.array(
        z.object({ runId, scores: z.partialRecord(z.enum(metricNames()), z.number()) }),
      ),
    }),
  ),
  unusable: z.array(z.object({ question: POSITION, runId })),
});

export const STUDY = z
  .object({
    design: DESIGN,
    selection: SELECTION,
    createdAtMs,
    plannedParticipants: z.int().min(1).max(1000),
    pack,
    questions: questions.min(1),
    videos: z.array(
      videos.element.extend({ ...TIMING.shape, holdsCues: z.literal(true).optional() }),
    ),
    series,
    notes,
    removed: z.array(z.string()),
    decidedAtMs: TIMES.optional(),
    correctedAtMs: TIMES.optional(),
    packAddress: z.string().optional(),
    siteAddress: z.string().optional(),
    quiz: z.string().optional(),
    rating: RATING.optional(),
  })
  .refine(({ questions, videos }) => {
    const held = new Set(videos.map(({ id }) => id));
    const named = new Set(
      questions.flatMap((asked) => [asked, ...asked.evidence].map(({ video }) => video)),
    );
    return (
      held.size === videos.length &&
      questions.every(({ video }) => held.has(video)) &&
      videos.every(({ id }) => named.has(id))
    );
  }, 'its questions and videos do not match')
  .refine(
    ({ rating, questions }) =>
      !rating ||
      rating.items.every(
        ({ question, sources }) =>
          question < questions.length &&
          sources.every((source) => rating.models.some((model) => model.runId === source.runId)),
      ),
    'it rates an answer to no question, or of no model',
  );

const FILE = z.object({
  study: STUDY,
  returns: z.array(z.string()),
  verdicts: z.array(z.tuple([z.string(), z.boolean()])),
  /** A key that is here and has no verdict was taken back. */
  reviewed: z
    .array(z.object({ key: z.string(), atMs: z.number(), ofModel: z.boolean() }))
    .default([]),
});

/** The study with its answer key, and all that has come back. Enough to score in any browser. */
export function organiserFile(study: Study, returns: Return[], reviews: Reviews): ExportedFile {
  const content = {
    study,
    returns: returns.map(writeCode),
    verdicts: [...reviews].flatMap(([key, { accepted }]) =>
      accepted === null ? [] : [[key, accepted]],
    ),
    reviewed: [...reviews].map(([key, { atMs, ofModel }]) => ({ key, atMs, ofModel })),
  };
  return {
    name: `${fileStem(study.design.title)}.organiser.json`,
    type: 'application/json',
    text: `${JSON.stringify({ kind: KIND, format: STUDY_FORMAT, ...content }, null, 1)}\n`,
  };
}

/** The returns come back as their codes, to be collected like any others. */
export async function readOrganiserFile(
  name: string,
  bytes: Uint8Array,
): Promise<{ study: Study; codes: string[]; reviews: Reviews }> {
  const { study, returns, verdicts, reviewed } = readFormat(name, await decodeText(bytes), {
    kind: KIND,
    otherwise: 'is not an organiser’s file. Save one from the study’s page.',
    schema: FILE,
  });
  const reviews = new Map<string, Review>(
    reviewed.map(({ key, ...review }) => [key, { ...review, accepted: null }]),
  );
  for (const [key, accepted] of verdicts) {
    reviews.set(key, { atMs: 0, ofModel: false, ...reviews.get(key), accepted });
  }
  return { study: study as unknown as Study, codes: returns, reviews };
}
