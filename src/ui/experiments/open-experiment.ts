import { groupBy } from '../../base/group-by';
import { gatherConditions } from '../../evaluation/experiments/gather-conditions';
import type { RunHeader } from '../../hosts/browser/store/database';
import { LastingMap } from '../lasting.svelte';
import { openRun, removeRun } from '../runs/open-run';
import { runStore } from '../stores';
import { LiveExperiment, type OpenCondition } from './live-experiment.svelte';
import { experimentStore } from './stored-experiments';

const opened = new LastingMap<Promise<LiveExperiment | undefined>>();

/** It outlives its screen, so it goes on while the person browses. */
export function openExperiment(id: string): Promise<LiveExperiment | undefined> {
  return opened.getOrMake(id, () => load(id));
}

export async function removeExperiment({ experiment }: LiveExperiment): Promise<void> {
  for (const { runId } of experiment.conditions) await removeRun(runId);
  await experimentStore.remove(experiment.id);
  opened.delete(experiment.id);
}

async function load(id: string): Promise<LiveExperiment | undefined> {
  const experiment = await experimentStore.get(id);
  if (!experiment) return void opened.delete(id);
  const live = new LiveExperiment(experiment);
  await live.openRuns();
  return live;
}

/** The runs that came in files, by the id of their experiment. Newest first. */
export async function runsFromFiles(): Promise<Map<string, RunHeader[]>> {
  const runs = (await runStore.list()).filter((run) => run.experiment && run.openedFrom);
  return groupBy(runs, ({ experiment }) => experiment!.id);
}

/** What this browser has of an experiment that ran elsewhere. */
export async function conditionsFromFiles(id: string): Promise<OpenCondition[]> {
  const runs = (await runsFromFiles()).get(id) ?? [];
  const opened = (await Promise.all(runs.map((run) => openRun(run.id)))).filter((open) => !!open);
  return gatherConditions(opened.map(({ live }) => live.results)).map(({ runId, ...name }) => ({
    ...name,
    open: opened.find(({ live }) => live.run.id === runId)!,
  }));
}
