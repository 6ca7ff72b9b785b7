import { withLaterKeys } from './corrected-key';
import type { Return } from './return-code';
import { isAbout, verdictKey, type Verdicts } from './review';
import type { Study } from './study';

/** What the organiser last did about one typed answer. */
export interface Review {
  /** Null once it is taken back, so that an older copy cannot bring it in again. */
  accepted: boolean | null;
  /** 0 where that was not recorded. */
  atMs: number;
  /** A model gave this answer, so it stays when no participant has. */
  ofModel: boolean;
}

/** By `TypedAnswer.key`. */
export type Reviews = ReadonlyMap<string, Review>;

/** A decision comes after the one that it changes, whatever the clock of another computer said. */
export const timeAfter = (earlierMs: number | undefined, nowMs: number): number =>
  Math.max(nowMs, (earlierMs ?? 0) + 1);

/** Those that stand. One that was given by a key that has since been corrected does not. */
export function verdictsOf({ correctedAtMs = {} }: Study, reviews: Reviews): Verdicts {
  const isOutdated = (key: string, atMs: number): boolean =>
    Object.entries(correctedAtMs).some(([id, sinceMs]) => atMs < sinceMs && isAbout(key, id));
  return new Map(
    [...reviews].flatMap(([key, { accepted, atMs }]) =>
      accepted === null || isOutdated(key, atMs) ? [] : [[key, accepted]],
    ),
  );
}

/** Removes these participants, or accepts them again. */
export function withRemoved(
  study: Study,
  participants: string[],
  areRemoved: boolean,
  nowMs: number,
): Study {
  const others = study.removed.filter((who) => !participants.includes(who));
  const times = participants.map((who) => [who, timeAfter(study.decidedAtMs?.[who], nowMs)]);
  return {
    ...study,
    removed: areRemoved ? [...others, ...participants] : others,
    decidedAtMs: { ...study.decidedAtMs, ...Object.fromEntries(times) },
  };
}

/** The study, with whatever another copy of it decided later. Without any, the same object. */
export function withLaterDecisions(study: Study, copy: Study): Study {
  return Object.entries(copy.decidedAtMs ?? {})
    .filter(([who, atMs]) => atMs > (study.decidedAtMs?.[who] ?? 0))
    .reduce(
      (merged, [who, atMs]) => withRemoved(merged, [who], copy.removed.includes(who), atMs),
      withLaterKeys(study, copy),
    );
}

/** The keys of the reviews whose answer nobody is known to have given. A key holds the words. */
export function unclaimedKeys({ questions }: Study, returns: Return[], reviews: Reviews): string[] {
  if (!reviews.size) return [];
  const typed = new Set(
    returns.flatMap(({ answers }) =>
      answers.flatMap(({ question, given }) =>
        typeof given === 'string' ? verdictKey(questions[question]!, given) : [],
      ),
    ),
  );
  return [...reviews].flatMap(([key, { ofModel }]) => (ofModel || typed.has(key) ? [] : key));
}

/**
 * Whether an unclaimed review is of a model's answer, and not of a removed participant's. The run
 * may be in another browser, but where nobody is removed there is nobody else who gave it.
 */
export function isOfModel(
  { questions, removed }: Study,
  key: string,
  ofModels: Set<string>,
): boolean {
  if (ofModels.has(key)) return true;
  return !removed.length && questions.some(({ id, type }) => type === 'exact' && isAbout(key, id));
}
