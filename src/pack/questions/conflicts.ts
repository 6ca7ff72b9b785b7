import { groupBy } from '../group-by';
import { error, quoted, warning } from '../problems';
import type { Problem, Question } from '../types';
import { folded } from '../video-names';
import { isTruthWord, truthOf } from './true-false';
import type { Identified } from './types';

const isWorded = ({ type, options }: Question): boolean =>
  type === 'truefalse' && options.every(isTruthWord);

const rightTexts = ({ answer, options }: Question): string[] =>
  answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => options[at]!);

/** Equal for rows that ask the same, whatever the order of their options. */
export function askedKey(question: Question): string {
  const { video, text, options, gap } = question;
  // A true-or-false row may take its options' wording from its answer.
  const shown = isWorded(question) ? [] : options;
  return JSON.stringify([video, folded(text), shown.map(folded).sort(), gap]);
}

export function answerKey(question: Question): string {
  const texts = rightTexts(question);
  if (isWorded(question)) return String(truthOf(texts[0]!));
  // Options may differ in case alone.
  const { options } = question;
  const caseTells = new Set(options.map(folded)).size < options.length;
  return JSON.stringify((caseTells ? texts : texts.map(folded)).sort());
}

const differ = (a: Identified, b: Identified): boolean =>
  answerKey(a.question) !== answerKey(b.question);

const haveOwnIds = (a: Identified, b: Identified): boolean =>
  !a.isIdDerived && !b.isIdDerived && a.question.id !== b.question.id;

const answersOf = (rows: Identified[]): string =>
  rows
    .map(({ question, where }) => `${quoted(rightTexts(question).join('; '))} in ${where}`)
    .join(' and ');

/** Nothing tells a correction from what it corrects, so neither answer may be scored. */
export function withoutConflicts(drafts: Identified[], problems: Problem[]): Identified[] {
  const groups = groupBy(drafts, ({ question }) => askedKey(question));
  const lost = new Set<Identified>();
  for (const group of groups.values()) {
    const [first, ...rest] = group as [Identified, ...Identified[]];
    if (!rest.some((row) => differ(first, row))) continue;
    const rivals = group.filter((a) => group.some((b) => !haveOwnIds(a, b) && differ(a, b)));
    const elsewhere = rest.find((row) => row.file !== first.file && differ(first, row));
    if (rivals.length) {
      const message = `The question ${quoted(first.question.text)} has different right answers, so it is left out: ${answersOf(rivals)}. Remove the outdated row or table, or give each row its own id if both are meant.`;
      problems.push(error(rivals.at(-1)!.where, message));
      for (const row of rivals) lost.add(row);
    } else if (elsewhere) {
      const message = `Two tables ask the same question with different right answers: ${answersOf([first, elsewhere])}. Their ids differ, so both are kept.`;
      problems.push(warning(elsewhere.where, message));
    }
  }
  return drafts.filter((draft) => !lost.has(draft));
}
