import { groupBy } from '../../base/group-by';
import { shortHash } from '../../base/hashes';
import { baseName, withoutExtension } from '../../base/paths';
import { error, quoted, warning } from '../problems';
import type { Problem, Question } from '../types';
import { looseVideoName } from '../videos/video-names';
import { answerKey, askedKey } from './conflicts';
import type { DraftQuestion, Identified } from './types';

/**
 * Made from what a model is shown, so it survives reordering rows or options, adding the videos
 * and correcting the answer. `question.video` must still be the name that the table uses.
 */
export function derivedId({ video, text, type, options, gap, clip }: Question): string {
  // A true-or-false row may take its options' wording from its answer.
  const shown = type === 'truefalse' ? [] : options.filter(Boolean).sort();
  const content = [looseVideoName(video), text.replace(/\s+/g, ' '), shown, gap ?? null];
  return `q-${shortHash(...content, ...(clip ? [clip] : [])).slice(0, 10)}`;
}

/** Fewer may be slips. */
const FEWEST_SHARED = 5;

/** Where each table counts its own questions, as with a file for each task, its name joins their ids. */
export function withFilesApart(drafts: DraftQuestion[]): DraftQuestion[] {
  if (drafts.every(({ file }) => file === drafts[0]!.file)) return drafts;
  const named = drafts.filter(({ question }) => question.id);
  const byId = groupBy(named, ({ question }) => question.id);
  const isShared = ({ question, file }: DraftQuestion): boolean => {
    const holders = byId.get(question.id)!;
    const other = [holders[0]!, holders.at(-1)!].find((each) => each.file !== file)?.question;
    return !!other && (other.text !== question.text || other.video !== question.video);
  };
  const startsAgain = [...groupBy(named, ({ file }) => file).values()].some(
    (own) => own.filter(isShared).length >= Math.max(FEWEST_SHARED, own.length * 0.9),
  );
  if (!startsAgain) return drafts;
  return drafts.map((draft) => {
    const { question, file } = draft;
    const id = question.id && `${withoutExtension(baseName(file))}_${question.id}`;
    return { ...draft, question: { ...question, id } };
  });
}

const contentOf = (question: Question): string =>
  JSON.stringify([askedKey(question), answerKey(question), question.type, question.split]);

/** One question for each id, with every repeat named. */
export function withoutRepeats(
  drafts: Identified[],
  again: Set<Identified>,
  problems: Problem[],
): Question[] {
  const byId = new Map<string, Identified>();
  const byContent = new Map<string, Identified>();
  const repeats = new Map<string, number>();
  for (const draft of drafts) {
    const { question, where } = draft;
    const content = again.has(draft) ? contentOf(question) : '';
    const twin = byContent.get(content);
    const holder = byId.get(question.id);
    const isCopy = holder && contentOf(holder.question) === content;
    const isInOtherTable =
      twin && twin.file !== draft.file && (twin.isIdDerived || draft.isIdDerived);
    const original = isCopy && !draft.isIdDerived ? holder : isInOtherTable ? twin : undefined;
    if (original) {
      const message = `Question ${quoted(question.id)} is a duplicate of ${original.where}, and is counted once.`;
      problems.push(warning(where, message));
      continue;
    }
    if (holder && !draft.isIdDerived) {
      const message = `Duplicate id: ${quoted(question.id)} already belongs to ${holder.where}. Give each question its own.`;
      problems.push(error(where, message));
      continue;
    }
    const earlier = twin ?? (holder?.question.video === question.video ? holder : undefined);
    if (earlier) {
      const message = `This question is a duplicate of ${earlier.where}. Both are kept, so it counts twice.`;
      problems.push(warning(where, message));
    }
    let id = question.id;
    while (byId.has(id)) {
      repeats.set(question.id, (repeats.get(question.id) ?? 1) + 1);
      id = `${question.id}-${repeats.get(question.id)}`;
    }
    byId.set(id, id === question.id ? draft : { ...draft, question: { ...question, id } });
    if (content && !twin) byContent.set(content, draft);
  }
  return [...byId.values()].map(({ question }) => question);
}
