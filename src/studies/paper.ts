import { z } from 'zod';
import { shortHash } from '../base/hashes';
import { groupBy } from '../base/group-by';
import { partShown, withinClip } from '../pack/clip';
import { isBlank } from '../pack/cloze';
import { answerText } from '../pack/question';
import type { Cue, Question, TimeSpan } from '../pack/types';
import { DESIGN, POSITION, TIMING, type Design, type Selection, type Timing } from './design';
import { hideGaps, withoutPassages } from './hide-gaps';
import { scenesNeeded, scenesOf } from './scenes';
import type { Rating, Study } from './study';

/** DVBench defines the two ends. The steps between are ours, and the model judge gets them too. */
const RUBRIC = [
  'Incorrect or unsupported',
  'Mostly wrong, with some relevant content',
  'Partly correct; an important point is missing or wrong',
  'Correct in substance, with a small omission or imprecision',
  'Fully correct, grounded in the video and faithful to the message',
];

const SPAN = z.object({ startSeconds: z.number(), endSeconds: z.number() });
const CUE = SPAN.extend({ text: z.string() });
const ASKED = z.object({
  type: z.enum(['choice', 'multi', 'truefalse', 'exact', 'open', 'cloze']),
  text: z.string(),
  options: z.array(z.string()),
  gap: SPAN.optional(),
});

/** All that a participant's page holds of a study: no answer, no evidence, no id, no file name. */
export const PAPER = z
  .object({
    design: DESIGN,
    /** One for each scene. */
    videos: z
      .array(
        TIMING.extend({
          /** Below 0 in a study file that holds only the clip. */
          firstFrameSeconds: z.number(),
          clip: SPAN.partial({ endSeconds: true }).optional(),
          /** In a pack with twins: the next episode after the video before it, and given with it. */
          follows: z.literal(true).optional(),
          /** It has no questions, and is given to those whose questions rest on it. */
          background: z.literal(true).optional(),
          cues: z.array(CUE),
          silences: z.array(SPAN),
        }),
      )
      .min(1),
    questions: z.array(
      ASKED.extend({
        video: POSITION,
        /** The earlier videos that hold its evidence. It is put only to those who get them all. */
        needs: z.array(z.int()).optional(),
        /** For a rater, whose options are the rubric. */
        toRate: z
          .object({ answer: z.string(), reference: z.string(), clip: SPAN.optional() })
          .optional(),
      }),
    ),
  })
  .refine(({ videos, questions }) => questions.every(({ video }) => video < videos.length))
  .refine(({ videos }) => videos.some(({ background }) => !background));
export type Paper = z.infer<typeof PAPER>;
export type PaperVideo = Paper['videos'][number];
export type PaperQuestion = Paper['questions'][number];

interface Source {
  design: Design;
  selection: Selection;
  questions: Question[];
  videos: ({ id: string; cues: Cue[] } & Timing)[];
  rating?: Study['rating'];
}

export const isRating = ({ questions }: Paper): boolean => Boolean(questions[0]?.toRate);

/** Whether someone who gets these videos has seen what a question rests on. */
export const canAnswer = ({ video, needs = [] }: PaperQuestion, videos: number[]): boolean =>
  [video, ...needs].every((at) => videos.includes(at));

export function paperOf({ design, selection, questions, videos, rating }: Source): Paper {
  const scenes = scenesOf(videos, questions);
  const positionOf = new Map(
    scenes.flatMap((scene, at) => scene.questions.map((question) => [question, at])),
  );
  // A rater is shown the reference, so there is nothing to hide.
  const hides = (question: Question): boolean =>
    question.type === 'cloze' || (!!selection.edition && isBlank(question));
  const hiders = groupBy(rating ? [] : questions.filter(hides), ({ video }) => video);
  const ask = (question: Question): PaperQuestion => {
    const { type, text, options, gap, video } = question;
    const others =
      type === 'cloze'
        ? hiders.get(video)!.filter((q) => q !== question && q.type === 'cloze')
        : [];
    const position = positionOf.get(question)!;
    const needs = scenesNeeded(question, scenes, position);
    return {
      video: position,
      ...(needs.length > 0 && { needs }),
      type,
      text: withoutPassages(text, others),
      options,
      ...(gap && { gap }),
    };
  };
  const rate = (item: Rating['items'][number]): PaperQuestion => {
    const question = questions[item.question]!;
    return {
      video: positionOf.get(question)!,
      type: 'choice',
      text: question.text,
      options: RUBRIC,
      toRate: {
        answer: item.answer,
        reference: answerText(question),
        clip: evidenceSpan(question),
      },
    };
  };
  const wholes = new Map(
    videos.map(({ id, cues, seconds, firstFrameSeconds }) => [
      id,
      { seconds, firstFrameSeconds, ...hideGaps(cues, hiders.get(id) ?? []) },
    ]),
  );
  return {
    design,
    videos: scenes.map((scene, at) => {
      const whole = wholes.get(scene.video)!;
      const clip = whole.seconds ? partShown(scene.clip, whole.seconds) : scene.clip;
      const [cues, silences] = [withinClip(whole.cues, clip), withinClip(whole.silences, clip)];
      const world = scene.questions[0]?.world;
      const follows = !!world && world === scenes[at - 1]?.questions[0]?.world;
      const marks = {
        ...(follows && { follows }),
        ...(!scene.questions.length && { background: true as const }),
      };
      return { ...whole, cues, silences, ...(clip && { clip }), ...marks };
    }),
    questions: rating ? rating.items.map(rate) : questions.map(ask),
  };
}

/** The stretch of its own video that answers a question. */
export function evidenceSpan({ gap, evidence, video }: Question): TimeSpan | undefined {
  const spans = gap ? [gap] : evidence.filter((span) => span.video === video);
  if (!spans.length) return undefined;
  return {
    startSeconds: Math.min(...spans.map(({ startSeconds }) => startSeconds)),
    endSeconds: Math.max(...spans.map(({ endSeconds }) => endSeconds)),
  };
}

/** Differs when a hosted pack would show a participant anything else than the study scores. */
export function fingerprintOf({ videos, questions }: Paper): string {
  const shown = [
    videos.map(({ cues, silences, clip }) => [
      cues.map(({ text }) => text),
      silences,
      ...(clip ? [clip.startSeconds, clip.endSeconds] : []),
    ]),
    questions.map(({ video, type, text, options }) => [video, type, text, options]),
  ];
  return shortHash(...shown);
}
