import { messageOf } from '../../base/message-of';
import type { Condition } from '../../evaluation/experiments/types';
import { offersThatFit, type Cut, type Offer } from '../../evaluation/forecast/fit-cap';
import { forecastRuns, type Forecasts } from '../../evaluation/forecast/forecast-runs';
import { repliesInFiles, type FindInFiles } from '../../evaluation/replies-from-files';
import { modelOf } from '../../evaluation/settings';
import type { Run, RunResults } from '../../evaluation/types';
import { findPrice } from '../../providers/prices';
import { replyCache, runStore } from '../stores';
import { CapChoice } from './cap-choice.svelte';

export type Planned = Pick<RunResults, 'run' | 'answers'>[];

export const unasked = (runs: Run[]): Planned => runs.map((run) => ({ run, answers: [] }));

/** Of the conditions that can run. */
export const runsOf = (conditions: Condition[]): Run[] =>
  conditions.flatMap(({ run, problem }) => (problem ? [] : run));

/** Typing a name or a number changes the plan with every key. */
const SETTLE_MS = 250;

/** Keeps the forecast of a changing plan current, and the ways to bring it under a cap. */
export class Forecaster {
  forecasts = $state.raw<Forecasts>();
  offers = $state.raw<Offer[]>([]);
  stale = $state(false);
  error = $state<string>();
  readonly cap = new CapChoice();
  /** Read once for a screen, and not at every key. */
  #findInFiles?: Promise<FindInFiles>;

  /** The cap to start these runs with. */
  capFor(planned: Planned, typedUsd: number | null, spentUsd = 0): Promise<number | null> {
    return this.cap.settled(typedUsd, async () => (await this.#forecast(planned)).total, spentUsd);
  }

  /** For an effect: it returns the function that calls the work off. */
  follow(
    planned: Planned,
    cap: { maxCostUsd: number | null; spentUsd: number },
    withCut?: (cut: Cut) => Planned | Promise<Planned>,
  ): () => void {
    const control = new AbortController();
    const { signal } = control;
    const work = async (): Promise<void> => {
      const forecasts = await this.#forecast(planned, signal);
      signal.throwIfAborted();
      [this.forecasts, this.stale] = [forecasts, false];
      const { maxCostUsd, spentUsd } = cap;
      if (!withCut || maxCostUsd === null || Number.isNaN(maxCostUsd)) return;
      const offers = await offersThatFit({
        runs: planned.map(({ run }) => run),
        forecast: forecasts.total,
        forecastWith: async (cut) => (await this.#forecast(await withCut(cut), signal)).total,
        maxCostUsd,
        spentUsd,
      });
      if (!signal.aborted) this.offers = offers;
    };
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.error = `The forecast could not be made: ${messageOf(error)}`;
    };
    [this.offers, this.stale, this.error] = [[], true, undefined];
    if (!planned.length) this.forecasts = undefined;
    const timer = planned.length ? setTimeout(() => work().catch(fail), SETTLE_MS) : undefined;
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }

  async #forecast(planned: Planned, signal?: AbortSignal): Promise<Forecasts> {
    const priced = planned.map(async ({ run, answers }) => ({
      run,
      answers,
      price: run.settings.price ?? (await findPrice(modelOf(run))),
    }));
    const findInFiles = await (this.#findInFiles ??= repliesInFiles(runStore));
    return forecastRuns(await Promise.all(priced), { cache: replyCache, findInFiles, signal });
  }
}
