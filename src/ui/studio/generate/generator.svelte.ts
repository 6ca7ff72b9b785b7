import {
  CONCURRENCY,
  generate,
  type StageProgress,
  type Workbench,
} from '../../../authoring/generate/generate';
import { payingFirst, projectCost, spentUsd } from '../../../authoring/generate/payments';
import type { Planned } from '../../../authoring/generate/requests';
import type { Stage } from '../../../authoring/generate/stage';
import { stamp } from '../../../authoring/project';
import { describeOverrun, type Cost } from '../../../evaluation/cost';
import { browserAsk } from '../../models/browser-ask';
import { ModelChoice } from '../../models/model-choice.svelte';
import { runStore } from '../../stores';
import { Task } from '../../task.svelte';
import { ownerOf } from '../project/draft-store';
import type { EditedProject } from '../project/edited-project';

/** Runs one stage of a project at a time, with the model that the person chose. */
export class Generator {
  readonly choice = new ModelChoice('author');
  readonly task = new Task();
  /** By stage, so that what is left after a stop is asked as the rest was. */
  readonly frameCounts: Record<string, number> = {};
  /** The stage under way, or the last one. */
  last = $state.raw<{ stage: Stage; total: number; progress: StageProgress; overrun?: string }>();
  /** Why the requests are held up, such as a rate limit. */
  waiting = $state<string>();

  /** True once nothing more is to be sent. */
  isStopping = $state(false);
  #pause = new AbortController();

  constructor(private readonly open: EditedProject) {
    // Requests under way would be paid for and lost.
    addEventListener('beforeunload', (event) => this.task.busy && event.preventDefault());
  }

  /** Requests under way are paid for, so only a second call cuts them off. */
  stop(): void {
    if (this.isStopping) this.task.cancel();
    this.isStopping = true;
    this.#pause.abort();
  }

  async spending(): Promise<{ cost: Cost; towardsCapUsd: number }> {
    const interrupted = await runStore.interrupted(ownerOf(this.open.id));
    const { project } = this.open;
    return {
      cost: projectCost(project, interrupted),
      towardsCapUsd: spentUsd(project, interrupted),
    };
  }

  /** `capFor` gives the project's cap, from what already counts towards it. */
  start(
    stage: Stage,
    planned: Planned[],
    capFor: (spentUsd: number) => Promise<number | null>,
  ): Promise<void> {
    const { open, choice } = this;
    return this.task.run(async (signal) => {
      const total = planned.length;
      this.#pause = new AbortController();
      this.isStopping = false;
      this.waiting = undefined;
      this.last = { stage, total, progress: { settled: 0, made: 0, faulty: 0 } };
      choice.remember();
      const { towardsCapUsd } = await this.spending();
      const maxCostUsd = await capFor(towardsCapUsd);
      const ask = await browserAsk(choice.settings!, ownerOf(open.id), {
        concurrency: CONCURRENCY,
        price: choice.price,
        attempts: payingFirst(runStore.attemptLog(ownerOf(open.id)), async (payment) => {
          open.record([payment]);
          await open.saver.flush();
          return !open.saver.error;
        }),
        budget: maxCostUsd === null ? undefined : { maxCostUsd, spentUsd: towardsCapUsd },
        onEvent: (event) => (this.waiting = event.kind === 'waiting' ? event.message : undefined),
      });
      const batch = stamp().id;
      const bench: Workbench = {
        ask,
        control: { pause: this.#pause.signal, cancel: signal },
        footage: open.footage,
        current: () => open.project,
        deliver: (changes) => open.commit('what the model added', changes, batch),
        // A model in this browser leaves no marks, and its work too is worth a prompt to save.
        pay: (payment) => open.record([payment]),
      };
      const progress = await generate(stage, planned, bench, (progress) => {
        this.last = { stage, total, progress };
      });
      const overrun = describeOverrun(projectCost(open.project).knownUsd, maxCostUsd);
      this.last = { stage, total, progress, overrun };
    });
  }
}
