import type { RunResults } from '../../runs/types';
import { peopleRun, peopleRunId } from '../../studies/people-runs';
import type { Return } from '../../studies/return-code';
import type { Study } from '../../studies/study';
import { openRun, removeRun } from '../runs/open-run';
import { runStore } from '../stores';

/** Brings the run of each condition up to date, so that reports and comparisons include people. */
export async function storePeopleRuns(study: Study, returns: Return[]): Promise<void> {
  for (const condition of study.design.conditions) {
    const id = peopleRunId(study, condition);
    const [now, held] = [peopleRun(study, returns, condition), await runStore.results(id)];
    if (!now) await removeRun(id);
    if (!now || (held && contentOf(held) === contentOf(now))) continue;
    await runStore.replace(held ? keepingWork(now, held) : now);
    await (await openRun(id))?.live.followOtherTab();
  }
}

export async function removePeopleRuns(study: Study): Promise<void> {
  for (const condition of study.design.conditions) await removeRun(peopleRunId(study, condition));
}

const contentOf = ({ run, answers }: RunResults): string =>
  JSON.stringify([run.notes, answers.map((answer) => JSON.stringify(answer)).sort()]);

/** The chosen rule, and the scores and labels of texts that are still there. A judge's cost money. */
function keepingWork(now: RunResults, held: RunResults): RunResults {
  const replies = new Map(
    now.answers.map((answer) => [answer.questionId, 'replies' in answer ? answer.replies : []]),
  );
  const isThere = (questionId: string, candidate: string): boolean =>
    replies.get(questionId)?.some(({ text }) => text.includes(candidate)) ?? false;
  return {
    ...now,
    run: { ...now.run, settings: { ...now.run.settings, scoring: held.run.settings.scoring } },
    metrics: held.metrics.map((result) => ({
      ...result,
      values: Object.fromEntries(
        Object.entries(result.values).filter(([id, { candidate }]) => isThere(id, candidate)),
      ),
    })),
    errorLabels: held.errorLabels.filter((label) => isThere(label.questionId, label.candidate)),
  };
}
