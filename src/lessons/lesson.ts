import { z } from 'zod';
import type { RunSource } from '../evaluation/plan-run';
import { webAddressOf } from '../pack/remote/address';
import type { Question } from '../pack/types';
import { QUESTION } from '../reports/question-schema';

export const LESSON_ITEM = z.object({
  /** A copy, which follows corrections to the pack and outlives its removal. */
  question: QUESTION as z.ZodType<Question>,
  /** The teacher's words, shown with the answer. */
  note: z.string(),
  pack: z.object({
    id: z.string(),
    title: z.string(),
    licence: z.string().optional(),
    /** Where the pack is hosted, for someone who gets only a link. */
    url: z.url({ protocol: /^https?$/ }).optional(),
    /** Of the version of the pack that last corrected the copy. */
    revisedAtMs: z.number().optional(),
  }),
  /** By the ids of the videos that the question names: what finds each in any pack. */
  fingerprints: z.record(z.string(), z.string()),
});
export type LessonItem = z.infer<typeof LESSON_ITEM>;

export interface Lesson {
  title: string;
  items: LessonItem[];
}

export interface SavedLesson extends Lesson {
  id: string;
  changedAtMs: number;
}

export const titleOf = ({ title }: Pick<Lesson, 'title'>): string =>
  title.trim() || 'Untitled lesson';

/** The videos that a question needs: its own, and those that hold its evidence. */
export const videosOf = ({ video, evidence }: Question): string[] => [
  ...new Set([video, ...evidence.map((span) => span.video)]),
];

export function lessonItem({ packId, pack, probes }: RunSource, question: Question): LessonItem {
  const known = videosOf(question).flatMap((video) => {
    const fingerprint = probes.get(video)?.info?.fingerprint;
    return fingerprint ? [[video, fingerprint]] : [];
  });
  return {
    question,
    note: '',
    pack: { id: packId, title: pack.title, licence: pack.licence, url: webAddressOf(pack) },
    fingerprints: Object.fromEntries(known),
  };
}

export const keyOf = ({ pack, question }: LessonItem): string => `${pack.id} ${question.id}`;

export const holds = ({ items }: Lesson, item: LessonItem): boolean =>
  items.some((each) => keyOf(each) === keyOf(item));

/** Edits name their item, so they still apply to a lesson that another tab has changed. */
export type Edit = (lesson: Lesson) => Partial<Lesson>;

export const adding =
  (item: LessonItem): Edit =>
  (lesson) =>
    holds(lesson, item) ? {} : { items: [...lesson.items, item] };

export const removing =
  (item: LessonItem): Edit =>
  ({ items }) => ({ items: items.filter((each) => keyOf(each) !== keyOf(item)) });

export const noting =
  (item: LessonItem, note: string): Edit =>
  ({ items }) => ({
    items: items.map((each) => (keyOf(each) === keyOf(item) ? { ...each, note } : each)),
  });

export const moving =
  (item: LessonItem, by: 1 | -1): Edit =>
  ({ items }) => {
    const at = items.findIndex((each) => keyOf(each) === keyOf(item));
    const [moved, other] = [items[at], items[at + by]];
    return moved && other ? { items: items.with(at, other).with(at + by, moved) } : {};
  };

export const hosting =
  (packId: string, url: string | undefined): Edit =>
  ({ items }) => ({
    items: items.map((each) =>
      each.pack.id === packId ? { ...each, pack: { ...each.pack, url } } : each,
    ),
  });
