import { oncePerText } from '../base/memoise';
import { isJsonObject } from '../formats/json';
import type { Question } from '../pack/types';
import type { Keep } from '../reports/run-file';

const NO_ITEMS = Object.freeze([]);

/**
 * Has questions and answers, checked or not, hold only once the parts that they have alike, which are
 * a sixth of a large run. Nothing may change those parts afterwards.
 */
export function partSharer(): (item: unknown) => void {
  const parsedOnce = oncePerText((json): unknown => JSON.parse(json));
  const once = (part: unknown): unknown => parsedOnce(JSON.stringify(part));
  return (item) => {
    if (!isJsonObject(item)) return;
    const { answer, tags, evidence, replies } = item;
    if (isJsonObject(answer) && answer.kind === 'options') item.answer = once(answer);
    if (isJsonObject(tags)) item.tags = once(tags);
    if (isEmptyList(evidence)) item.evidence = NO_ITEMS;
    if (!Array.isArray(replies)) return;
    // Trials and guesses repeat a few letters.
    if (replies.length > 1) replies.forEach((reply, at) => (replies[at] = once(reply)));
    else if (isEmptyList(replies[0]?.frameTimesSeconds)) replies[0].frameTimesSeconds = NO_ITEMS;
  };
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && !value.length;

/** For a run file. It also takes from another run the questions that both have. */
export function sharing(questions: Question[] = []): Keep {
  const known = new Map<unknown, Question>(questions.map((question) => [question.id, question]));
  const shareParts = partSharer();
  return (item) => {
    const same = isJsonObject(item) && known.get(item.id);
    if (same && JSON.stringify(same) === JSON.stringify(item)) return same;
    shareParts(item);
    return item;
  };
}
