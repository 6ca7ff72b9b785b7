import { sha256 } from '@noble/hashes/sha2.js';
import { pythonShuffle } from './python-shuffle';
import { reorderOptions } from './question';
import type { Question } from './types';

/** DVBench's option order, as positions in the list of right answers followed by distractors. */
export function dvbenchOrder(questionId: string, optionCount: number, seed = 0): number[] {
  const digest = sha256(new TextEncoder().encode(`dvbench-prompt-v1\0${seed}\0${questionId}`));
  const key = new DataView(digest.buffer, digest.byteOffset).getBigUint64(0);
  return pythonShuffle(key, optionCount);
}

/** Takes a question as its pack holds it, in the order of seed 0, to the order of another seed. */
export function withDvbenchSeed(question: Question, seed: number): Question {
  if (seed === 0 || question.answer.kind !== 'options') return question;
  const held = dvbenchOrder(question.id, question.options.length);
  const wanted = dvbenchOrder(question.id, question.options.length, seed);
  return reorderOptions(
    question,
    wanted.map((position) => held.indexOf(position)),
  );
}
