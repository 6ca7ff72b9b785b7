import type { Cost } from '../../evaluation/cost';
import type { Probes } from '../../evaluation/coverage';
import {
  Evaluation,
  type Ending,
  type EvaluationEvent,
  type Scope,
} from '../../evaluation/evaluation';
import { experimentCost, experimentSpendUsd } from '../../evaluation/experiments/joint-cost';
import type { Limits } from '../../evaluation/experiments/revise-plan';
import type { Cut } from '../../evaluation/forecast/fit-cap';
import type { Host } from '../../evaluation/host';
import { repliesInFiles, reusingFiles } from '../../evaluation/replies-from-files';
import { modelOf } from '../../evaluation/settings';
import type { Start } from '../../evaluation/spending';
import type { Progress } from '../../evaluation/tally';
import type { RunResults } from '../../evaluation/types';
import { uncheckedVideos, withChecks } from '../../evaluation/unchecked-videos';
import type { Report } from '../../reports/types';
import type { Planned } from '../experiments/forecaster.svelte';
import { browserAsk } from '../models/browser-ask';
import { workerClock } from '../models/worker-clock';
import type { OpenPack } from '../packs/open-pack.svelte';
import { packLibrary } from '../packs/pack-library.svelte';
import { replyCache, runStore } from '../stores';
import { Task } from '../task.svelte';
import type { LiveRun } from './live-run.svelte';
import { RunSearch } from './run-search.svelte';
import { findVideos, frameLoader, mediaLoader } from './run-videos';
import { videosAway } from './videos-to-send';
import { oneAtATime } from '../../base/in-lanes';

/** Shows an evaluation of a run or of an experiment's runs, and is its host in this tab. */
export abstract class Sending {
  readonly task = new Task();
  readonly search = new RunSearch();
  pausing = $state(false);
  /** Why nothing is being sent just now. */
  waiting = $state<string>();
  end = $state<Ending>();
  /** While requests are sent. It follows each answer, which the report of a large run cannot. */
  progress = $state.raw<Progress>();
  #pause = new AbortController();

  abstract readonly noun: 'run' | 'experiment';
  /** The runs as they would be, with the answers that would still hold. It needs their pack. */
  abstract afterCut(cut: Cut): Planned;
  abstract makeCut(cut: Cut, limits: Limits): Promise<void>;
  protected abstract get runs(): LiveRun[];
  protected abstract get start(): Start;
  /** Runs `work` on fresh results, unless another tab is at one of the runs. */
  protected abstract exclusively(work: () => Promise<void>): Promise<void>;
  protected abstract saveLimits(limits: Limits): Promise<void>;
  /** Takes up what has changed in the packs since the last sitting. */
  protected async followPacks(): Promise<void> {}

  get pack(): OpenPack | undefined {
    return packLibrary.find(this.runs[0]?.run.pack.id);
  }

  get results(): RunResults[] {
    return this.runs.map(({ results }) => results);
  }

  get reports(): Report[] {
    return this.runs.map(({ report }) => report);
  }

  get isBusy(): boolean {
    return this.task.busy || this.runs.some(({ worker }) => worker !== 'none');
  }

  get isElsewhere(): boolean {
    return this.runs.some(({ worker }) => worker === 'another tab');
  }

  /** From a run, since those follow another tab's changes as they happen. */
  get maxCostUsd(): number | null {
    return this.runs[0]?.run.settings.maxCostUsd ?? null;
  }

  /** What has been paid, without the replies that were found in the store. */
  get cost(): Cost {
    const settled = this.runs.map((live) => live.settled);
    return experimentCost(settled, this.start);
  }

  /** What counts towards the cap. */
  get spentUsd(): number {
    return experimentSpendUsd(this.results, this.start);
  }

  ask(scope: Scope, { prices, ...limits }: Limits = {}): Promise<void> {
    return this.alone(async (cancel) => {
      await this.followPacks();
      if (prices?.length) await this.saveLimits({ prices });
      // Chromium reports 10 GB free whatever it has, so a download that fails is the first sign of less.
      let roomBytes = Infinity;
      for (let settledBefore = -1; ;) {
        const { end, settled, noRoom } = await this.#sit(scope, limits, cancel, roomBytes);
        const isStopped = this.#pause.signal.aborted || cancel.aborted;
        if (!noRoom || isStopped || end.kind === 'finished') return void (this.end = end);
        if (settled === settledBefore) return void (this.end = { kind: 'fatal', message: noRoom });
        settledBefore = settled;
        roomBytes = await this.pack!.freeRoom(this.runs.flatMap(({ run }) => run.videos));
      }
    });
  }

  /** Also pauses when a video finds no room, and `noRoom` then says so. */
  async #sit(
    scope: Scope,
    limits: Limits,
    cancel: AbortSignal,
    roomBytes: number,
  ): Promise<{ end: Ending; settled: number; noRoom?: string }> {
    const [full, ended] = [new AbortController(), new AbortController()];
    const pause = AbortSignal.any([this.#pause.signal, full.signal]);
    const onFull = (message: string): void => full.abort(message);
    const listeners = this.pack?.remote?.onFull.add(onFull);
    try {
      const host = await this.#host(pause, cancel, ended.signal);
      const evaluation = new Evaluation(
        this.results,
        { ...host, fetchedVideos: this.pack?.fetchedVideos(roomBytes) },
        { start: this.start, onEvent: (event) => this.#show(event) },
      );
      const end = await evaluation.ask(scope, { ...limits, pause, cancel });
      return { end, settled: evaluation.counts.settled, noRoom: full.signal.reason };
    } finally {
      ended.abort();
      listeners?.delete(onFull);
    }
  }

  pause(): void {
    this.pausing = true;
    this.#pause.abort();
  }

  protected alone(work: (cancel: AbortSignal) => Promise<void>): Promise<void> {
    return this.task.run((cancel) => {
      this.#pause = new AbortController();
      this.pausing = false;
      this.waiting = this.end = this.progress = undefined;
      return this.exclusively(() => work(cancel));
    });
  }

  #show(event: EvaluationEvent): void {
    if (event.kind === 'progress') this.progress = event;
    else this.waiting = event.kind === 'waiting' ? event.message : undefined;
  }

  /** Puts all the checks so far into the runs, unless they have this video's. */
  async #saveChecks(video: string, probes: Probes): Promise<void> {
    const runs = this.runs.map(({ run }) => run);
    if (!runs.flatMap(uncheckedVideos).some(({ id }) => id === video)) return;
    const checked = withChecks(runs, probes);
    for (const [at, live] of this.runs.entries()) await live.saveRun(checked[at]!);
  }

  async #host(pause: AbortSignal, cancel: AbortSignal, ended: AbortSignal): Promise<Host> {
    const findInFiles = await repliesInFiles(runStore);
    const lives = new Map(this.runs.map((live) => [live.run.id, live]));
    const waiter = {
      clock: workerClock,
      signal: AbortSignal.any([pause, cancel]),
      onWait: (message: string): void => void (this.waiting = message),
    };
    // Each of these changes rewrites the runs, so they go one at a time.
    const inTurn = oneAtATime();
    return {
      async askFor(run, options) {
        const { concurrency, price } = run.settings;
        const ask = await browserAsk(modelOf(run), run.id, { ...options, concurrency, price });
        return reusingFiles(ask, findInFiles);
      },
      videosOf: (run) => {
        const found = findVideos(run, packLibrary.packs);
        return {
          loadFrames: frameLoader(found, cancel),
          loadMedia: mediaLoader(found, cancel),
          searchVideo: this.search.searcher(run, found),
        };
      },
      videosAway: (run) => videosAway(run, packLibrary.packs),
      checkVideos: (videos) => {
        const open = this.pack;
        const stop = AbortSignal.any([cancel, ended]);
        // A download that fails ahead of its turn is tried again then, and stops the work.
        const ahead = videos.map((id) => ({ id }));
        open?.fetchVideos(ahead, stop).catch(() => {});
        return async (video) => {
          const probe = await open?.probeOf(video, stop);
          if (!open || !probe) return undefined;
          const save = (): Promise<void> => this.#saveChecks(video, open.probes);
          await inTurn(() => replyCache.room.write(save, waiter));
          return probe;
        };
      },
      interrupted: (runId) => lives.get(runId)!.results,
      saveAnswer: (runId, answer) =>
        replyCache.room.write(() => lives.get(runId)!.saveAnswer(answer), waiter),
      saveLimits: (limits) => inTurn(() => this.saveLimits(limits)),
    };
  }
}
