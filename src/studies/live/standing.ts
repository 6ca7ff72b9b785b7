import { mean } from '../../base/averages';
import { firstOfEach } from '../../base/group-by';
import { describeMethod, respondentLabel } from '../../evaluation/describe-settings';
import { isRecorded, recordedName } from '../../lessons/recordings';
import { isLikeForLike, pairQuestions } from '../../reports/comparison/pair-questions';
import { isBaseline, modelName } from '../../reports/model-name';
import { questionRows } from '../../reports/question-rows';
import type { MarkedRun } from '../../reports/types';
import { distributions, sameQuestions, type Distribution } from '../distribution';
import { peopleRun, studyAsRun } from '../people-runs';
import type { Named } from '../result-sheets';
import type { Return } from '../return-code';
import type { Programme } from './room';

/** The class as a run, with a row for every question of the study, answered or not. */
export function classRun({ study, condition }: Programme, returns: Return[]): MarkedRun {
  const run = studyAsRun(study, condition);
  const answers = peopleRun(study, returns, condition)?.answers ?? [];
  const rows = questionRows({ run, answers, metrics: [], errorLabels: [], possiblyBilled: 0 });
  return { run, rows };
}

/** More would not fit beside the votes. */
const MOST_MODELS = 3;

function nameOf({ run }: MarkedRun): string {
  if (isRecorded(run)) return recordedName(run);
  const { settings } = run;
  const name = modelName(settings.respondent) ?? respondentLabel(settings.respondent);
  return settings.method === 'direct' ? name : `${name} with ${describeMethod(settings)}`;
}

/** Of the runs that were asked the class's questions, the first of each model. */
export function classModels(runs: MarkedRun[], programme: Programme): Named[] {
  const people = classRun(programme, []);
  const named = runs
    .filter(({ run }) => !isBaseline(run.settings.respondent))
    .filter(({ rows }) => sameQuestions(people.rows, rows).length)
    .map((model) => ({ ...model, name: nameOf(model) }));
  return firstOfEach(named, ({ name }) => name).slice(0, MOST_MODELS);
}

export interface Reveal {
  votes: Distribution;
  /** `said` is empty where a model gave no usable answer. `isRight` is null for an open question. */
  models: { name: string; said: string; isRight: boolean | null }[];
}

/** One question's votes, beside the models that were asked it and sent its evidence. */
export function revealOf(people: MarkedRun, question: number, models: Named[]): Reveal {
  const row = people.rows[question]!;
  return {
    votes: distributions([row], [])[0]!,
    models: models.flatMap(({ name, run, rows }) => {
      const { model, bars } = distributions([row], rows)[0]!;
      if (!model || !isLikeForLike(row.question, [people.run, run])) return [];
      // A model may have had the options in another order, so its own letter would mislead.
      const picks = bars.filter(({ isModelsPick }) => isModelsPick);
      const said = picks.map(({ letter, text }) => letter ?? text).join(', ');
      return { name, said, isRight: model.reading!.correct };
    }),
  };
}

export interface Standing {
  name: string;
  accuracy: number;
  questions: number;
  /** The class's accuracy on the same questions. */
  ofClass: number;
}

/** The class first, then each model on the closed questions that both answered. */
export function standings(people: MarkedRun, models: Named[]): Standing[] {
  return [{ ...people, name: 'The class' }, ...models].flatMap((other) => {
    const { pairs } = pairQuestions(people, other, 'accuracy');
    if (!pairs.length) return [];
    return {
      name: other.name,
      accuracy: mean(pairs.map(({ scoreB }) => scoreB)),
      questions: pairs.length,
      ofClass: mean(pairs.map(({ scoreA }) => scoreA)),
    };
  });
}
