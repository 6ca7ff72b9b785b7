import type { Run, RunResults } from '../../evaluation/types';
import { recordedRuns } from '../../lessons/recordings';
import { questionRows } from '../../reports/question-rows';
import type { MarkedRun } from '../../reports/types';
import { runStore } from '../stores';

export const marked = (results: RunResults): MarkedRun => ({
  run: results.run,
  rows: questionRows(results),
});

/** The stored runs, other than people's, that pass a test. Newest first. */
export async function modelRuns(isWanted: (run: Run) => boolean): Promise<MarkedRun[]> {
  const runs = await runStore.runs(({ settings }) => settings.respondent.kind !== 'people');
  const results = await Promise.all(runs.filter(isWanted).map(({ id }) => runStore.results(id)));
  return results.flatMap((each) => (each ? marked(each) : []));
}

/** Those that come with the sample. A class and its results go on without them. */
export async function recordedModels(): Promise<MarkedRun[]> {
  return (await recordedRuns().catch(() => [])).map(marked);
}

export function runsAsking(questions: Run['questions']): Promise<MarkedRun[]> {
  const asked = new Set(questions.map(({ id, text }) => id + text));
  return modelRuns((run) => run.questions.some(({ id, text }) => asked.has(id + text)));
}
