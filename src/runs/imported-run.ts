import type { Problem } from '../pack/types';
import { importPredictions } from '../reports/import-predictions';
import type { ScoringRule } from '../scoring/types';
import { planRun, type RunSource } from './plan-run';
import { ALL_SPLITS, defaultSettings } from './settings';
import type { AnswerRecord, Run } from './types';

export interface ImportOptions {
  scoring: ScoringRule;
  /** DVBench's prompt seed. Without it, the one that the file states, or else 0. */
  seed?: number;
  /** Without it, the test split, unless the file also answers questions outside it. */
  split?: string;
}

/** Turns predictions made anywhere into a run. With any error among `problems`, do not report it. */
export async function importedRun(
  source: RunSource,
  file: { name: string; bytes: Uint8Array },
  options: ImportOptions,
  identity: Pick<Run, 'id' | 'createdAtMs'>,
): Promise<{ run: Run; answers: AnswerRecord[]; problems: Problem[] }> {
  const { pack } = source;
  const read = (questions: Run['questions']): ReturnType<typeof importPredictions> =>
    importPredictions(file.name, file.bytes, questions, options.scoring);

  // A first reading against the whole pack finds the seed and split that the file was made with.
  const survey = await read(pack.questions);
  const defaults = defaultSettings(pack, {
    kind: 'imported',
    file: file.name,
    model: survey.model,
  });
  const replied = new Set(
    survey.answers.filter((a) => a.kind === 'reply').map((a) => a.questionId),
  );
  const leavesSplit = pack.questions.some(
    ({ id, split }) => replied.has(id) && split !== defaults.split,
  );
  const planned = planRun(
    source,
    {
      ...defaults,
      scoring: options.scoring,
      seed: options.seed ?? survey.seed ?? 0,
      split: options.split ?? (leavesSplit ? ALL_SPLITS : defaults.split),
    },
    identity,
  );

  const { questions, answers, problems } = await read(planned.questions);
  const found = problems.map(({ where, message }) => `${where}: ${message}`);
  const warnings = [...(planned.warnings ?? []), ...found];
  return { run: { ...planned, questions, warnings }, answers, problems };
}
