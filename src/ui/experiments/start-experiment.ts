import { experimentOf } from '../../evaluation/experiments/plan-experiment';
import type { Identity } from '../../evaluation/types';
import { withLimits } from '../../evaluation/experiments/revise-plan';
import type { Condition, ExperimentPlan } from '../../evaluation/experiments/types';
import { requirePrices } from '../../evaluation/require-prices';
import { videosOpened } from '../../evaluation/unchecked-videos';
import { addRun, newRunIdentity } from '../runs/open-run';
import type { ExperimentForm } from './experiment-form.svelte';
import { runsOf, unasked, type Forecaster } from './forecaster.svelte';
import { openExperiment } from './open-experiment';
import { experimentStore } from './stored-experiments';

/** What stands in the way of a planned experiment, and what to do about it. */
export function obstacle(
  { open, models, transcribed, saved }: ExperimentForm,
  conditions: Condition[],
): string | undefined {
  const unready = models.findIndex(({ problem }) => problem);
  if (unready >= 0) {
    return `${models.length > 1 ? `Model ${unready + 1}: ` : ''}${models[unready]!.problem}`;
  }
  const runs = runsOf(conditions);
  const awaitsChecks = transcribed.awaitsChecks(runs, !!saved?.transcripts.size);
  if (awaitsChecks && open.checking.busy) return 'Wait until the videos are checked.';
  if (!runs.length) return 'No condition can run. Choose another model or study.';
  const needed = runs.flatMap(videosOpened);
  const ids = new Set(needed.map(({ id }) => id));
  if (open.filesToAskFor(open.pack.videos.filter(({ id }) => ids.has(id))).length) {
    return 'The browser needs some videos again. Drop them above.';
  }
  if (!awaitsChecks) return undefined;
  return `${open.stillOnWeb(needed).length ? 'Fetch' : 'Check'} the videos first, above.`;
}

export async function startExperiment(
  form: ExperimentForm,
  scope: 'pilot' | 'all',
  forecaster: Forecaster,
): Promise<string> {
  const [drafted, identity] = [form.plan(), newRunIdentity()];
  const conditions = await form.conditions(drafted, identity);
  form.models[0]!.remember();
  return launchExperiment(drafted, conditions, identity, scope, forecaster);
}

/** Stores the experiment and its runs, and resolves to its id once it is under way. */
export async function launchExperiment(
  drafted: ExperimentPlan,
  conditions: Condition[],
  identity: Identity,
  scope: 'pilot' | 'all',
  forecaster: Forecaster,
): Promise<string> {
  const uncapped = runsOf(conditions);
  const maxCostUsd = await forecaster.capFor(unasked(uncapped), drafted.common.maxCostUsd);
  const { plan, runs } = withLimits(drafted, uncapped, { maxCostUsd });
  const experiment = experimentOf(conditions, plan, identity);
  await requirePrices(runs.map(({ settings }) => settings));
  await experimentStore.put(experiment);
  for (const run of runs) await addRun(run);
  void (await openExperiment(identity.id))!.ask(scope);
  return identity.id;
}
