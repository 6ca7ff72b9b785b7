import { z } from 'zod';
import type { Run, RunVideo } from '../evaluation/types';
import { RUN_RESULTS } from '../reports/run-file-schema';
import { metricNames } from '../scoring/metrics/list';
import { DESIGN, POSITION, SELECTION, TIMING, type Timing } from './design';

const { createdAtMs, pack, questions, videos, series, notes } = RUN_RESULTS.shape.run.shape;
const runId = z.string();
const TIMES = z.record(z.string(), z.number());

/** One answer to rate. Models that gave the very same words share it. */
const RATED_ITEM = z.object({
  /** A position in `Study.questions`. */
  question: POSITION,
  answer: z.string(),
  sources: z.array(z.object({ runId, scores: z.partialRecord(z.enum(metricNames()), z.number()) })),
});
export type RatedItem = z.infer<typeof RATED_ITEM>;

const RATING = z.object({
  models: z.array(z.object({ runId, label: z.string() })),
  /** Shuffled, so that a position says nothing of the model. */
  items: z.array(RATED_ITEM),
  /** Replies without a usable answer. Nobody rates them, and they count as 1. */
  unusable: z.array(z.object({ question: POSITION, runId })),
});
export type Rating = z.infer<typeof RATING>;

export const STUDY = z
  .object({
    design: DESIGN,
    selection: SELECTION,
    createdAtMs,
    plannedParticipants: z.int().min(1).max(1000),
    pack,
    /** Returns name questions by their positions here, and videos by those of their scenes. */
    questions: questions.min(1),
    videos: z.array(
      videos.element.extend({ ...TIMING.shape, holdsCues: z.literal(true).optional() }),
    ),
    series,
    /** What was left out, and why. */
    notes,
    /** Pseudonyms whose returns are not to be counted again. */
    removed: z.array(z.string()),
    /** By pseudonym: when each was last removed or accepted again. Of two copies, the later holds. */
    decidedAtMs: TIMES.optional(),
    /** By the id of each question whose key was corrected: when its pack was. */
    correctedAtMs: TIMES.optional(),
    /** Where the pack is hosted, once a link to it has passed its check. */
    packAddress: z.string().optional(),
    /** Where its published folder was last checked. */
    siteAddress: z.string().optional(),
    /** For a class's quiz: `pack/ID` or `lesson/ID`. Its questions were picked, so `selection` does not find them. */
    quiz: z.string().optional(),
    /** Present when people rate models' answers instead of giving their own. */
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

type AsInRun = 'pack' | 'questions' | 'series';

/** The organiser's side, with the answers. Like a run, it is complete without its pack. */
export interface Study extends Omit<z.infer<typeof STUDY>, AsInRun | 'videos'>, Pick<Run, AsInRun> {
  /** `holdsCues` says that the subtitles come from a track inside the file. */
  videos: (RunVideo & Timing & { holdsCues?: true })[];
}
