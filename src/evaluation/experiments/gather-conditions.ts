import { groupBy } from '../../base/group-by';
import { respondentLabel } from '../describe-settings';
import type { AnsweredRun } from '../types';
import type { ConditionName } from './types';

const replyCount = ({ answers }: AnsweredRun): number =>
  answers.filter(({ kind }) => kind === 'reply').length;

/**
 * The conditions of one experiment, in its plan's order, from runs that came in files. Of several
 * copies of a condition, such as its pilot and its end, the one that got furthest stands.
 */
export function gatherConditions(all: AnsweredRun[]): (ConditionName & { runId: string })[] {
  const furthestFirst = all.toSorted(
    (a, b) => replyCount(b) - replyCount(a) || b.run.createdAtMs - a.run.createdAtMs,
  );
  return [...groupBy(furthestFirst, ({ run }) => String(run.experiment!.place ?? run.id)).values()]
    .map((copies) => copies[0]!.run)
    .sort((a, b) => (a.experiment!.place ?? 0) - (b.experiment!.place ?? 0))
    .map(({ id, experiment, settings }) => ({
      model: experiment!.model ?? respondentLabel(settings.respondent),
      label: experiment!.condition,
      runId: id,
    }));
}
