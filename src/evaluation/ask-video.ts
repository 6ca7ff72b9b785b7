import { anySignal, unlessStopped } from '../base/cancelling';
import { groupBy } from '../base/group-by';
import { messageOf } from '../base/message-of';
import { footageName } from '../pack/clip';
import type { Question } from '../pack/types';
import { overrunTokens } from '../providers/token-bounds';
import type { AskControl } from '../providers/types';
import { answerers, type Answerer } from './answer-question';
import { clipObstacle } from './clips';
import { isCutOff, watchEarlyCutOffs } from './cut-off';
import { FirstAlone } from './first-alone';
import type { Flow } from './flow';
import type { RunEnd, RunJob } from './job';
import { runVideo, videoObstacle } from './neighbours';
import { paidReplies } from './spending';
import { passageOf, stallGuard, type Passage } from './stall-guard';
import type { AnswerRecord } from './types';

export interface VideoAsker {
  /** Asks those of the job's questions that are on this video. */
  askVideo(id: string): Promise<void>;
  end(): RunEnd;
}

/** Asks one job's questions, and saves each answer. `onStop` hears when the job stops itself. */
export function videoAsker(
  job: RunJob,
  flow: Flow,
  control: AskControl,
  onStop: () => void,
): VideoAsker {
  const { run, earlier } = job;
  const { inputs } = run.settings;
  const halt = new AbortController();
  const pause = anySignal(halt.signal, control.pause, control.cancel);
  let end: RunEnd | undefined;
  const stop = (reason: RunEnd): void => {
    end ??= reason;
    halt.abort();
    onStop();
  };

  const askedNow = new Set(job.questions.map(({ id }) => id));
  const kept = run.questions.filter(
    ({ id }) => earlier.get(id)?.kind === 'reply' && !askedNow.has(id),
  );
  const tooManyCutOff = watchEarlyCutOffs(kept.map((q) => isCutOff(q, earlier.get(q.id))));
  let unsettled = job.questions.length;
  let secondTryFailure: string | undefined;

  async function save(answer: AnswerRecord): Promise<void> {
    // A second try that fails leaves the reply that was paid for.
    if (answer.kind === 'failed' && earlier.get(answer.questionId)?.kind === 'reply') {
      secondTryFailure ??= answer.message;
    } else if (!(await store(stillPaid(answer, earlier.get(answer.questionId))))) return;
    unsettled -= 1;
  }

  async function store(answer: AnswerRecord): Promise<boolean> {
    try {
      await job.saveAnswer(answer);
      return true;
    } catch (error) {
      // A pause ends a wait for room. The question stays pending, and `ask` has kept its reply.
      const message = `An answer could not be saved, so nothing more was sent: ${messageOf(error)}`;
      if (!pause.aborted) stop({ kind: 'fatal', message });
      return false;
    }
  }

  const { onLimit } = flow;
  const asking = { pause, cancel: control.cancel, overrunTokens: largestOverrun(job), onLimit };
  const answererOn = answerers(job, asking, store);
  const askerOn = (id: string): Answerer => answererOn(runVideo(run, id));
  const byVideo = groupBy(job.questions, ({ video }) => video);
  /** Of the videos that are being asked. */
  const askers = new Map<string, Answerer>();
  const firstAlone = new FirstAlone(job.model);
  const followers = new WeakSet<Question>();

  async function admits(video: string): Promise<boolean | null> {
    if (!job.admits || pause.aborted) return true;
    return unlessStopped(job.admits(video), pause).catch((error) => {
      stop({ kind: 'fatal', message: messageOf(error) });
      return null;
    });
  }

  async function askOne(question: Question): Promise<Passage> {
    const isAdmitted = !job.admits || (await admits(question.video));
    if (pause.aborted) return { kind: 'stopped' };
    if (!isAdmitted) {
      unsettled -= 1;
      job.onLeftOut?.();
      return { kind: 'unsent' };
    }
    const obstacle =
      (job.admits && videoObstacle(run, question.video)) ||
      (inputs.length && clipObstacle(runVideo(run, question.video), question.clip));
    if (obstacle) {
      await save({ kind: 'failed', questionId: question.id, message: obstacle });
      return { kind: 'unsent' };
    }
    const outcome = await (askers.get(question.video) ?? askerOn(question.video))(question);
    if (outcome.kind === 'stopped') {
      if (outcome.reason !== 'cancelled') stop({ kind: outcome.reason, message: outcome.message });
    } else if (outcome.kind === 'failed') {
      await save(outcome);
    } else {
      const { cached, ...answer } = outcome;
      if (!cached) firstAlone.hear(answer.replies[0], followers.has(question));
      if (tooManyCutOff(isCutOff(question, answer)) && unsettled > 1) {
        if (job.onCutOff) job.onCutOff();
        else stop({ kind: 'cut-off' });
      }
      await save(answer);
    }
    return passageOf(outcome);
  }

  // While videos are being checked, each question finds its obstacle when its turn comes.
  const blocked = new Set(
    [...byVideo.keys()].filter((id) => !job.admits && videoObstacle(run, id)),
  );
  const askInTurn = stallGuard({
    items: job.questions.filter(({ video }) => !blocked.has(video)),
    videoOf: ({ video }) => video,
    answeredOn: kept.map(({ video }) => video),
    get concurrency() {
      return flow.limit;
    },
    ask: askOne,
    // An experiment's other conditions go on, or one that can never work would block them for good.
    onStall(message) {
      end ??= { kind: 'fatal', message };
      halt.abort();
    },
  });

  const clips = new Set(job.questions.map(footageName)).size;
  const openFootage = { busy: 0, size: () => flow.footageLanes(job.questions.length / clips) };
  // Twice the limit, as some are waiting to be tried again.
  const openQuestions = { busy: 0, size: () => 2 * flow.limit };

  async function askFootage(group: Question[]): Promise<void> {
    const [first, ...others] = group;
    const goesAlone = inputs.length && firstAlone.isWorthIt;
    if (goesAlone) {
      await askInTurn(first!);
      for (const question of others) followers.add(question);
    }
    await flow.each(goesAlone ? others : group, () => flow.limit, askInTurn, openQuestions);
  }

  async function askVideo(videoId: string): Promise<void> {
    const questions = byVideo.get(videoId);
    if (!questions || pause.aborted) return;
    if (job.admits) await admits(videoId);
    if (pause.aborted) return;
    const message = blocked.has(videoId) && videoObstacle(run, videoId);
    if (message) {
      await Promise.all(
        questions.map(({ id }) => save({ kind: 'failed', questionId: id, message })),
      );
      return;
    }
    askers.set(videoId, askerOn(videoId));
    const groups = [...groupBy(questions, footageName).values()];
    await flow.each(groups, () => flow.limit, askFootage, openFootage);
    askers.delete(videoId);
  }

  return {
    askVideo,
    end() {
      const isFinished = unsettled === 0 && end?.kind !== 'fatal';
      const how: RunEnd = isFinished ? { kind: 'finished' } : (end ?? { kind: 'paused' });
      return secondTryFailure ? { ...how, secondTryFailure } : how;
    },
  };
}

/** What a failure had cost stays on record when the question fails again. */
function stillPaid(answer: AnswerRecord, before: AnswerRecord | undefined): AnswerRecord {
  if (answer.kind !== 'failed' || before?.kind !== 'failed' || !before.replaced) return answer;
  return { ...answer, replacedCostUsd: before.replacedCostUsd, replaced: before.replaced };
}

function largestOverrun({ model, earlier }: RunJob): number {
  let most = 0;
  for (const answer of earlier.values()) {
    const { maxTokens = model.maxTokens } = answer.kind === 'reply' ? answer : {};
    for (const reply of paidReplies([answer])) {
      most = Math.max(most, overrunTokens({ ...model, maxTokens }, reply));
    }
  }
  return most;
}
