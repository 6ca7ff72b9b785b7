import { mean } from '../base/averages';
import { seededOrder } from '../base/seeded';
import { answerText, isClosed } from '../pack/question';
import type { Question } from '../pack/types';
import { accuracyFigure } from '../reports/figures';
import type { Figure, MarkedRun, QuestionRow } from '../reports/types';
import { comparable } from '../scoring/closed/same-answer';
import { withoutAnswerTags } from '../scoring/marked-answer';
import type { Reading } from '../scoring/types';
import { sameQuestions } from './distribution';

/** Whether a typed answer was accepted, by `TypedAnswer.key`. */
export type Verdicts = ReadonlyMap<string, boolean>;

/** It says nothing of who gave it, or of how many did. */
export interface TypedAnswer {
  key: string;
  question: Question;
  answer: string;
  reference: string;
}

/** Answers that differ only in case or spacing get one verdict. */
export const verdictKey = ({ id }: Question, answer: string): string =>
  JSON.stringify([id, comparable(withoutAnswerTags(answer))]);

/** Tells whether a key is of an answer to this question. */
export const isAbout = (key: string, questionId: string): boolean =>
  key.startsWith(`[${JSON.stringify(questionId)},`);

function reviewable({ question, answer, trialReadings }: QuestionRow): (string | undefined)[] {
  return trialReadings.map(({ correct, prediction }, at) => {
    if (question.options.length || correct || answer?.kind !== 'reply') return undefined;
    // A person's sentence may hold no answer that the scorer can single out, and still be right.
    const typed = answer.participants && withoutAnswerTags(answer.replies[at]!.text);
    return typed || prediction || undefined;
  });
}

/** The typed answers that the scorer did not mark right, people's and models' shuffled together. */
export function typedAnswers(rows: QuestionRow[], seed: number): TypedAnswer[] {
  const found = rows.flatMap((row) =>
    reviewable(row).flatMap((answer) => {
      const { question } = row;
      const reference = answerText(question);
      return answer ? [{ key: verdictKey(question, answer), question, answer, reference }] : [];
    }),
  );
  const distinct = new Map(found.map((typed) => [typed.key, typed]));
  return seededOrder([...distinct.values()], seed, ({ key }) => key);
}

/** Models' short answers get the same second chance, or the reviewed scores would favour people. */
export function answersToReview(
  people: MarkedRun[],
  models: MarkedRun[],
  seed: number,
): TypedAnswer[] {
  const own = people.flatMap(({ rows }) => rows);
  const theirs = models
    .flatMap(({ rows }) => sameQuestions(own, rows))
    .filter(({ question }) => question.type === 'exact');
  return typedAnswers([...own, ...theirs], seed);
}

function verdictsOn(row: QuestionRow, verdicts: Verdicts): (boolean | undefined)[] {
  return reviewable(row).map((answer) =>
    answer === undefined ? undefined : verdicts.get(verdictKey(row.question, answer)),
  );
}

/** The rows as they would be marked if every accepted answer had matched the key. */
export function reviewedRows(rows: QuestionRow[], verdicts: Verdicts): QuestionRow[] {
  return rows.map((row) => {
    if (row.question.type !== 'exact' || row.credit === null) return row;
    const accepted = verdictsOn(row, verdicts);
    const trialReadings = row.trialReadings.map((reading, at): Reading =>
      accepted[at] ? { ...reading, correct: true } : reading,
    );
    return { ...row, trialReadings, credit: mean(trialReadings.map((r) => Number(r.correct))) };
  });
}

export const reviewedAccuracy = (rows: QuestionRow[], verdicts: Verdicts): Figure =>
  accuracyFigure(reviewedRows(rows, verdicts));

/** Open and cloze answers have no strict mark. A pass is not accepted; an unreviewed one waits. */
export function acceptedOpenAnswers(
  rows: QuestionRow[],
  verdicts: Verdicts,
): { accepted: number; judged: number; waiting: number } {
  const marks = rows
    .filter(({ question }) => !isClosed(question.type))
    .flatMap((row) => {
      const given = reviewable(row);
      return verdictsOn(row, verdicts).map((verdict, at) => (given[at] ? verdict : false));
    });
  const waiting = marks.filter((mark) => mark === undefined).length;
  return { accepted: marks.filter(Boolean).length, judged: marks.length - waiting, waiting };
}
