import { experimentOf, planExperiment } from '../../evaluation/experiments/plan-experiment';
import {
  afterCut,
  planWithCut,
  revisedTo,
  revisedWithout,
  withLimits,
  type Limits,
} from '../../evaluation/experiments/revise-plan';
import type { Condition, ConditionName, Experiment } from '../../evaluation/experiments/types';
import type { Cut } from '../../evaluation/forecast/fit-cap';
import { transcriptsOf } from '../../evaluation/plan-run';
import { requirePrices } from '../../evaluation/require-prices';
import type { Start } from '../../evaluation/spending';
import { packLibrary } from '../packs/pack-library.svelte';
import type { LiveRun } from '../runs/live-run.svelte';
import { openRun, removeRun, type OpenRun } from '../runs/open-run';
import { Sending } from '../runs/sending.svelte';
import { runStore } from '../stores';
import { runsOf, type Planned } from './forecaster.svelte';
import { experimentStore } from './stored-experiments';

export type OpenCondition = ConditionName & { open: OpenRun };

/** A stored experiment with its runs, and the sending of its requests from this tab. */
export class LiveExperiment extends Sending {
  readonly noun = 'experiment';
  experiment: Experiment;
  /** Those whose run has not been removed. */
  conditions = $state.raw<OpenCondition[]>([]);

  constructor(experiment: Experiment) {
    super();
    this.experiment = $state.raw(experiment);
  }

  async openRuns(): Promise<void> {
    const opened = this.experiment.conditions.map(async ({ model, label, runId }) => {
      const open = await openRun(runId);
      return open ? [{ model, label, open }] : [];
    });
    this.conditions = (await Promise.all(opened)).flat();
  }

  afterCut(cut: Cut): Planned {
    return afterCut(this.results, runsOf(this.#conditionsAfter(cut)), cut);
  }

  makeCut(cut: Cut, limits: Limits): Promise<void> {
    return this.alone(async () => {
      await this.saveLimits(limits);
      const { id, createdAtMs, plan } = this.experiment;
      const { results, setAsideUsd } = revisedTo(this.afterCut(cut), this.results, this.start);
      await this.#save({
        ...experimentOf(this.#conditionsAfter(cut), planWithCut(plan, cut), { id, createdAtMs }),
        setAsideUsd,
      });
      for (const each of results) await runStore.replace(each);
      await this.openRuns();
    });
  }

  /** What the run has cost still counts towards the cap. */
  async removeCondition(runId: string): Promise<void> {
    await this.exclusively(async () => {
      const { results, setAsideUsd } = revisedWithout(runId, this.results, this.start);
      await this.#save({ ...this.experiment, setAsideUsd });
      for (const each of results) await runStore.replace(each);
      await removeRun(runId);
    });
    await this.openRuns();
  }

  /** Takes up what another tab has changed. */
  async refresh(): Promise<void> {
    this.experiment = (await experimentStore.get(this.experiment.id)) ?? this.experiment;
  }

  protected get runs(): LiveRun[] {
    return this.conditions.map(({ open }) => open.live);
  }

  protected get start(): Start {
    return this.experiment;
  }

  protected async exclusively(work: () => Promise<void>): Promise<void> {
    await this.openRuns();
    const withPlan = async (): Promise<void> => {
      await this.refresh();
      await work();
    };
    await this.runs.reduceRight((inner, live) => () => live.exclusively(inner), withPlan)();
  }

  protected async saveLimits(limits: Limits): Promise<void> {
    const runs = this.results.map(({ run }) => run);
    const changed = withLimits(this.experiment.plan, runs, limits);
    await requirePrices(changed.runs.map(({ settings }) => settings));
    await this.#save({ ...this.experiment, plan: changed.plan });
    for (const [at, live] of this.runs.entries()) await live.saveRun(changed.runs[at]!);
  }

  #conditionsAfter(cut: Cut): Condition[] {
    const { id, createdAtMs, plan, packId } = this.experiment;
    const transcripts = transcriptsOf(this.results.map(({ run }) => run));
    const source = { ...packLibrary.find(packId)!.runSource, transcripts };
    return planExperiment(source, planWithCut(plan, cut), { id, createdAtMs });
  }

  async #save(experiment: Experiment): Promise<void> {
    await experimentStore.put(experiment);
    this.experiment = experiment;
  }
}
