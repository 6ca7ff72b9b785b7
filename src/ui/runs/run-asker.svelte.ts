import type { Question } from '../../pack/types';
import type { Ask, AskEvent } from '../../providers/types';
import { isCutOffBelow } from '../../runs/cut-off';
import { executeRun, type RunEnd } from '../../runs/execute-run';
import { sendsFrames } from '../../runs/settings';
import { spendTowardsCapUsd } from '../../runs/spending';
import type { AnswerRecord, RunSettings } from '../../runs/types';
import { browserAsk } from '../models/browser-ask';
import { packLibrary } from '../packs/pack-library.svelte';
import { Task } from '../task.svelte';
import type { LiveRun } from './live-run.svelte';
import { RunSearch } from './run-search.svelte';
import { findVideos, frameLoader, isAtHand, withFoundVideos } from './run-videos';

export type Wanted = 'pending' | 'failed' | 'cut-off';

/** Sends a run's requests from this tab. */
export class RunAsker {
  readonly task = new Task();
  readonly search = new RunSearch();
  pausing = $state(false);
  /** Why nothing is being sent just now. */
  waiting = $state<string>();
  end = $state<RunEnd>();
  #pause = new AbortController();

  constructor(private readonly live: LiveRun) {}

  /** Asks the questions that are in one of the wanted states, after any change of settings. */
  ask(wanted: Wanted[], change: Partial<RunSettings> = {}): Promise<void> {
    return this.task.run(async (cancel) => {
      this.#pause = new AbortController();
      this.pausing = false;
      this.waiting = this.end = undefined;
      await this.live.exclusively(async () => {
        this.end = await this.#execute(wanted, change, cancel);
      });
    });
  }

  pause(): void {
    this.pausing = true;
    this.#pause.abort();
  }

  async #execute(
    wanted: Wanted[],
    change: Partial<RunSettings>,
    cancel: AbortSignal,
  ): Promise<RunEnd> {
    const { live } = this;
    const { packs } = packLibrary;
    const settings = { ...live.run.settings, ...change };
    const planned = { ...live.run, settings };
    const run = sendsFrames(settings)
      ? withFoundVideos(planned, live.results.answers, packs)
      : planned;
    const found = findVideos(run, packs);
    if (settings.respondent.kind !== 'model') return { kind: 'finished' };
    const model = settings.respondent.settings;
    // A new output limit is kept only once a reply shows that the server takes it.
    await live.saveRun({
      ...run,
      settings: { ...settings, respondent: live.run.settings.respondent },
    });
    let limitKept = !change.respondent;

    // Questions whose file has to be given again wait for it, instead of failing.
    const away = run.videos.filter(({ id, info }) => info && !isAtHand(found.get(id)));
    const waitingVideos = new Set(sendsFrames(settings) ? away.map(({ id }) => id) : []);
    const earlier = new Map(live.results.answers.map((answer) => [answer.questionId, answer]));
    const questions = run.questions.filter((question) => {
      const state = stateOf(question, earlier.get(question.id), model.maxTokens);
      return state && wanted.includes(state) && !waitingVideos.has(question.video);
    });

    const { concurrency, maxCostUsd, price } = settings;
    const spentUsd = spendTowardsCapUsd(live.results.answers, live.results.possiblyBilled);
    const ask = await browserAsk(model, run.id, {
      concurrency,
      price,
      budget: maxCostUsd === null ? undefined : { maxCostUsd, spentUsd },
      onEvent: (event: AskEvent) =>
        (this.waiting = event.kind === 'waiting' ? event.message : undefined),
    });
    // A second try that fails leaves no record, so its cause is passed on here.
    let failure: string | undefined;
    const watched: Ask = async (...request) => {
      const outcome = await ask(...request);
      if (outcome.kind === 'failed' && wanted.includes('cut-off')) failure = outcome.message;
      return outcome;
    };
    const saveAnswer = async (answer: AnswerRecord): Promise<void> => {
      await live.saveAnswer(answer);
      if (limitKept || (answer.kind === 'reply' && answer.maxTokens !== model.maxTokens)) return;
      limitKept = true;
      await live.saveRun(run);
    };
    const end = await executeRun(
      {
        run,
        model,
        questions,
        earlier,
        ask: watched,
        loadFrames: frameLoader(found, cancel),
        searchVideo: this.search.searcher(run, found),
        saveAnswer,
      },
      { pause: this.#pause.signal, cancel },
    );
    return failure ? { kind: 'fatal', message: failure } : end;
  }
}

function stateOf(
  question: Question,
  answer: AnswerRecord | undefined,
  maxTokens: number,
): Wanted | undefined {
  if (!answer || answer.kind === 'unfinished') return 'pending';
  if (answer.kind === 'failed') return 'failed';
  return isCutOffBelow(question, answer, maxTokens) ? 'cut-off' : undefined;
}
