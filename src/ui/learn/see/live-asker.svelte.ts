import { brokenLimit } from '../../../evaluation/run-limits';
import type { Run } from '../../../evaluation/types';
import { videoRequests } from '../../../evaluation/video-requests';
import { planOneQuestion, type Shown } from '../../../lessons/one-question';
import type { Question } from '../../../pack/types';
import type { Reply } from '../../../providers/types';
import { browserAsk } from '../../models/browser-ask';
import { ModelChoice } from '../../models/model-choice.svelte';
import type { FoundVideo } from '../../runs/run-videos';
import { Task } from '../../task.svelte';

export interface LiveReply {
  /** Holds the one question, the model and the inputs. */
  run: Run;
  reply: Reply;
  cached: boolean;
}

/** Puts single questions to a model. It outlives the slides, so no reply is lost by moving on. */
class LiveAsker {
  readonly choice = new ModelChoice('model');
  readonly task = new Task();
  /** Why nothing is being sent just now. */
  waiting = $state<string>();
  /** Newest first. */
  #replies = $state.raw<LiveReply[]>([]);

  repliesAbout({ open, video }: FoundVideo, { id }: Question): LiveReply[] {
    return this.#replies.filter(
      ({ run }) =>
        run.pack.id === open.id && run.videos[0]!.id === video.id && run.questions[0]!.id === id,
    );
  }

  ask({ open, video }: FoundVideo, question: Question, shown: Shown): Promise<void> {
    return this.task.run(async (cancel) => {
      const { settings: model, price } = this.choice;
      if (!model) return;
      const respondent = { kind: 'model', settings: model } as const;
      const run = planOneQuestion(open.runSource, question, shown, respondent);
      const broken = brokenLimit(run);
      if (broken) throw new Error(broken);
      this.choice.remember();
      this.waiting = undefined;
      const ask = await browserAsk(model, run.id, {
        concurrency: 1,
        price,
        onEvent: (event) => (this.waiting = event.kind === 'waiting' ? event.message : undefined),
      });
      const partsFor = videoRequests(run, run.videos[0]!, (_, plan) =>
        open.loadFrames(video, plan, cancel),
      );
      const outcome = await ask({ model, parts: partsFor(question), trial: 0 }, { cancel });
      if (outcome.kind !== 'reply') throw new Error(outcome.message);
      this.#replies = [{ run, reply: outcome.reply, cached: outcome.cached }, ...this.#replies];
    });
  }
}

export const liveAsker = new LiveAsker();
