import { groupBy } from '../../base/group-by';
import { error, quoted, warning } from '../problems';
import type { Problem, Question } from '../types';
import { folded } from '../videos/video-names';
import { isTruthWord, truthOf } from './true-false';
import type { Identified } from './types';

const isWorded = ({ type, options }: Question): boolean =>
  type === 'truefalse' && options.every(isTruthWord);

const rightTexts = ({ answer, options }: Question): string[] =>
  answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => options[at]!);

/** Equal for rows that ask the same, whatever the order of their options. */
export function askedKey(question: Question): string {
  const { video, text, options, gap, clip } = question;
  // A true-or-false row may take its options' wording from its answer.
  const shown = isWorded(question) ? [] : options;
  return JSON.stringify([video, folded(text), shown.map(folded).sort(), gap, clip]);
}

/** The rows whose video and words another row has too. Only these can repeat or contradict one. */
export function askedAgain(drafts: Identified[]): Set<Identified> {
  const again = new Set<Identified>();
  for (const ofVideo of groupBy(drafts, ({ question }) => question.video).values()) {
    for (const alike of groupBy(ofVideo, ({ question }) => folded(question.text)).values()) {
      if (alike.length > 1) for (const draft of alike) again.add(draft);
    }
  }
  return again;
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

/** Rows with another answer than some row that no id of their own sets them apart from. */
function rivalsIn(group: Identified[]): Identified[] {
  const answersIn = (rows: Identified[]): Set<string> =>
    new Set(rows.map(({ question }) => answerKey(question)));
  const [ofAll, ofDerived] = [group, group.filter(({ isIdDerived }) => isIdDerived)].map(answersIn);
  const byId = groupBy(group, ({ question }) => question.id);
  const ofId = new Map([...byId].map(([id, rows]) => [id, answersIn(rows)]));
  return group.filter(({ question, isIdDerived }) => {
    const own = answerKey(question);
    const peers = isIdDerived ? [ofAll!] : [ofDerived!, ofId.get(question.id)!];
    return peers.some((answers) => answers.size > Number(answers.has(own)));
  });
}

const MOST_NAMED = 10;

const answersOf = (rows: Identified[]): string =>
  rows
    .slice(0, MOST_NAMED)
    .map(({ question, where }) => `${quoted(rightTexts(question).join('; '))} in ${where}`)
    .join(' and ') + (rows.length > MOST_NAMED ? ` and ${rows.length - MOST_NAMED} more` : '');

/** Nothing tells a correction from what it corrects, so neither answer may be scored. */
export function withoutConflicts(
  drafts: Identified[],
  again: Set<Identified>,
  problems: Problem[],
): Identified[] {
  const groups = groupBy(
    drafts.filter((draft) => again.has(draft)),
    ({ question }) => askedKey(question),
  );
  const lost = new Set<Identified>();
  for (const group of groups.values()) {
    const [first, ...rest] = group as [Identified, ...Identified[]];
    if (!rest.some((row) => differ(first, row))) continue;
    const rivals = rivalsIn(group);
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
