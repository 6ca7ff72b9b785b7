import type { Question } from '../../pack/types';
import { stratifiedSample } from '../select-questions';

const SPREAD_QUESTIONS = 8;
/** Second questions on a video show whether the provider's prompt cache works. */
const SECOND_QUESTIONS = 2;

/** A few questions spread over the dimensions, or none where they would be most of the run. */
export function pilotQuestions(questions: Question[], seed: number): Question[] {
  if (questions.length <= SPREAD_QUESTIONS + SECOND_QUESTIONS) return [];
  const chosen = new Set(stratifiedSample(questions, SPREAD_QUESTIONS, seed));
  const seconds = [...new Set([...chosen].map(({ video }) => video))].flatMap(
    (id) => questions.find((question) => question.video === id && !chosen.has(question)) ?? [],
  );
  for (const question of seconds.slice(0, SECOND_QUESTIONS)) chosen.add(question);
  return questions.filter((question) => chosen.has(question));
}
