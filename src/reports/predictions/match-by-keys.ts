import { groupBy } from '../../base/group-by';
import { nameKey } from '../../base/name-key';
import { answerText, optionLetter } from '../../pack/question';
import type { Question } from '../../pack/types';
import type { PredictionRow } from './columns';

/** Fewer could agree by chance. */
const FEWEST = 5;
/** Rows in a task whose questions the pack left out as flawed. */
const MOST_PASSED = 10;

/** A right answer with its letter and its text, as in `(B) green`. */
const keyOf = ({ answer, options }: Question): string =>
  nameKey(
    answer.kind === 'text'
      ? answerText({ answer })
      : answer.indices.map((at) => optionLetter(at) + options[at]!).join(''),
  );

/**
 * For a file that names no question, as MVBench's script writes it. The rows of a task are in its
 * table's order, and are taken to be only where each of them has that question's right answer.
 */
export function matchByKeys(
  rows: PredictionRow[],
  questions: Question[],
): Map<PredictionRow, Question> {
  const written = rows.map((row) => nameKey(row.text('key')));
  const tasks = new Set(
    [questions, ...groupBy(questions, ({ task }) => task).values()]
      .map((own) => ({ own, keys: own.map(keyOf) }))
      .filter(({ keys }) => keys.length >= FEWEST && new Set(keys).size > 1),
  );
  const placesFrom = (start: number, keys: string[]): number[] | undefined => {
    if (written[start] !== keys[0] || start + keys.length > rows.length) return undefined;
    const places: number[] = [];
    for (let at = start; at < rows.length && at - start - places.length <= MOST_PASSED; at++) {
      if (written[at] === keys[places.length] && places.push(at) === keys.length)
        return at - start < keys.length * 1.1 ? places : undefined;
    }
    return undefined;
  };

  const matched = new Map<PredictionRow, Question>();
  for (let start = 0; start < rows.length; start++) {
    for (const task of tasks) {
      const places = placesFrom(start, task.keys);
      if (!places) continue;
      places.forEach((place, at) => matched.set(rows[place]!, task.own[at]!));
      tasks.delete(task);
      start = places.at(-1)!;
      break;
    }
  }
  return matched;
}
