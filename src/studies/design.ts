import { z } from 'zod';
import { CONDITIONS } from './conditions';

export const POSITION = z.int().min(0);
const COUNT = z.int().min(1);
const FRAME_COUNT = COUNT.max(10_000);

/** Where a link, a study file or a published folder sends the answers. */
const HAND_IN = z.object({
  /** Of the organiser's experiment at DataPipe. */
  experimentId: z.string().regex(/^[\w-]+$/),
  /** Of their study on Prolific, if people come from there. */
  completionCode: z.string().optional(),
});
export type HandIn = z.infer<typeof HAND_IN>;

/** How a study is run. Participants receive all of it. */
export const DESIGN = z.object({
  id: z.string().regex(/^[\da-f]{8}$/),
  title: z.string(),
  seed: z.int(),
  /** Empty when none is asked for. */
  consent: z.string(),
  playbackCheck: z.boolean(),
  practice: z.boolean(),
  conditions: z.array(z.enum(CONDITIONS)).min(1),
  /** What one participant gets. */
  amount: z.object({ unit: z.enum(['videos', 'minutes']), count: COUNT }),
  commonVideos: POSITION,
  /** For the frames-only condition. */
  frames: z.object({
    sampling: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('count'), count: FRAME_COUNT }),
      z.object({ kind: z.literal('rate'), fps: z.number().positive(), maxFrames: FRAME_COUNT }),
    ]),
    maxSidePixels: z.number().min(1),
    quality: z.number().min(0).max(1),
  }),
  /** Without it, people send their codes themselves. It alone may change after the study is made. */
  handIn: HAND_IN.optional(),
});
export type Design = z.infer<typeof DESIGN>;

/** Which of a pack's questions a study asks. It names no file, so it fits any copy of the pack. */
export const SELECTION = z.object({
  split: z.string(),
  /** Null for all. */
  dimensions: z.array(z.string()).nullable(),
  questionsPerVideo: COUNT.nullable(),
  /** Scenes, by position in viewing order. Null for all. */
  videos: z.array(POSITION).nullable(),
  /**
   * Returns name questions by position, so a link that is out must keep selecting the same ones.
   * Without an edition, clips, blanks and the place of the evidence are not looked at.
   */
  edition: z.literal(2).optional(),
  /** Some condition has no sound, so the questions that only the sound decides are left out. */
  silent: z.literal(true).optional(),
});
export type Selection = z.infer<typeof SELECTION>;

export const TIMING = z.object({
  seconds: z.number().min(0),
  /** Where the first frame sits on the file's own clock. */
  firstFrameSeconds: z.number().min(0),
});
export type Timing = z.infer<typeof TIMING>;
