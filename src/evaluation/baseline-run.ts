import { groupBy } from '../base/group-by';
import { oncePerText } from '../base/memoise';
import { countAnswers, frequentGuess, RANDOM_TRIALS, randomChoice } from '../methods/baselines';
import { pose } from '../methods/types';
import { isClosed } from '../pack/question';
import type { Pack, Question } from '../pack/types';
import type { Reply } from '../providers/types';
import { arrangeOptions } from './select-questions';
import { SettingsError } from './settings';
import type { AnsweredRun, AnswerRecord, Run } from './types';

const isTraining = ({ split }: Question): boolean => /^train(ing)?$/i.test(split ?? '');
const taskOf = ({ task, dimension }: Question): string => task ?? dimension ?? '';

/** Why Frequent Guess cannot run on this pack, if it cannot. */
export function frequentGuessProblem(pack: Pack): string | undefined {
  if (pack.questions.some(isTraining)) return undefined;
  return 'Frequent Guess takes its answers from the training split, and this pack has none. Put "train" in the split column of some questions, or use Random Choice.';
}

/** A baseline asks nobody, so its run is complete at once. */
export function answerByBaseline(run: Run, pack: Pack, name: 'random' | 'frequent'): AnsweredRun {
  const { guesses, notes } = name === 'random' ? randomGuesses(run) : frequentGuesses(run, pack);
  const answers = run.questions.map(({ id }, at): AnswerRecord => {
    const [first = '', ...others] = guesses[at]!;
    return { kind: 'reply', questionId: id, replies: [asReply(first), ...others.map(asReply)] };
  });
  return { run: { ...run, notes: [...run.notes, ...notes] }, answers };
}

interface Guesses {
  /** For each question, one per trial. */
  guesses: string[][];
  notes: string[];
}

function randomGuesses({ questions, settings }: Run): Guesses {
  const guesses = questions.map((question) =>
    Array.from({ length: RANDOM_TRIALS }, (_, trial) =>
      randomChoice(pose(question), settings.seed, trial),
    ),
  );
  const notes = questions.some(({ options }) => options.length === 0)
    ? [
        'Random Choice gives no answer where there are no options; exact-match questions count as wrong.',
      ]
    : [];
  return { guesses, notes };
}

function frequentGuesses({ questions, settings }: Run, pack: Pack): Guesses {
  const problem = frequentGuessProblem(pack);
  if (problem) throw new SettingsError(problem);
  const training = pack.questions.filter(isTraining).map((q) => arrangeOptions(q, pack, settings));
  const overall = countAnswers(training);
  const byTask = new Map(
    [...groupBy(training, taskOf)].map(([task, qs]) => [task, countAnswers(qs)]),
  );

  let untrained = 0;
  const guesses = questions.map((question) => {
    const guess = frequentGuess(pose(question), byTask.get(taskOf(question)) ?? []);
    if (guess === undefined && isClosed(question.type)) untrained += 1;
    return [guess ?? frequentGuess(pose(question), overall) ?? ''];
  });

  const notes: string[] = [];
  if (untrained) {
    notes.push(
      `Questions whose task has no training question of their kind (${untrained}) take the most frequent answer of the whole training split, if it has one.`,
    );
  }
  if (questions.some(isTraining)) {
    notes.push(
      'This run includes the training questions that the guesses come from, which flatters the score.',
    );
  }
  return { guesses, notes };
}

const asReply = oncePerText((text): Reply => ({
  text,
  finish: 'complete',
  usage: null,
  costUsd: 0,
  frameTimesSeconds: [],
}));
