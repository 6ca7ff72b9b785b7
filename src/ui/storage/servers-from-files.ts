import type { Experiment } from '../../evaluation/experiments/types';
import type { Run } from '../../evaluation/types';
import { otherServer } from '../../providers/model-settings';

/** The servers that going on would call, and that only a run file or a backup has named. */
export function serversFromFiles(runs: Run[], experiment?: Experiment): string[] {
  const planned = experiment?.restoredFrom === undefined ? [] : experiment.plan.models;
  const asked = runs.flatMap(({ openedFrom, restoredFrom, settings: { respondent } }) =>
    (openedFrom ?? restoredFrom) !== undefined && respondent.kind === 'model' ? respondent : [],
  );
  return [
    ...new Set([...planned, ...asked].flatMap(({ settings }) => otherServer(settings) ?? [])),
  ];
}
