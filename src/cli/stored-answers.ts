import type { Question } from '../pack/types';
import type { Ask } from '../providers/types';
import type { SearchVideo } from '../runs/chain-answers';
import { isCutOffBelow } from '../runs/cut-off';
import { executeRun, type RunEnd, type RunJob } from '../runs/execute-run';
import { modelOf } from '../runs/settings';
import type { AnswerRecord, Run } from '../runs/types';
import type { Account } from './choose-model';
import type { Workspace } from './workspace';

export interface RunToAsk {
  run: Run;
  /** Runs of one model share the same object. */
  account: Account;
  /** Earlier output limits, lowest first. A reply stored under one stands unless it was cut off. */
  earlierLimits: number[];
  searchVideo?: SearchVideo;
}

export type Asking = RunToAsk & { answers: Map<string, AnswerRecord> };

export function unsettled(
  { run, answers }: Asking,
  questions = run.questions,
  maxTokens = modelOf(run).maxTokens,
): Question[] {
  return questions.filter((question) => {
    const answer = answers.get(question.id);
    return !answer || answer.kind === 'unfinished' || isCutOffBelow(question, answer, maxTokens);
  });
}

export function jobOf(
  { run, answers, searchVideo }: Asking,
  { videos: { loadFrames, loadMedia } }: Workspace,
  own: Pick<RunJob, 'model' | 'questions' | 'ask' | 'saveAnswer'>,
): RunJob {
  return { run, earlier: new Map(answers), loadFrames, loadMedia, searchVideo, ...own };
}

export async function takeStored(asking: Asking, workspace: Workspace): Promise<void> {
  const { run, account, answers, earlierLimits } = asking;
  // Under a pause that is already on, `ask` gives what is stored and neither decodes nor sends.
  const idle = workspace.askerFor(account, run, 0);
  const ask: Ask = (request) => idle(request, { pause: AbortSignal.abort() });
  const saveAnswer = async (answer: AnswerRecord): Promise<void> => {
    if (answer.kind !== 'failed') answers.set(answer.questionId, answer);
  };
  for (const maxTokens of [...earlierLimits, modelOf(run).maxTokens]) {
    const model = { ...modelOf(run), maxTokens };
    for (let end: RunEnd | undefined; !end || end.kind === 'cut-off';) {
      const questions = unsettled(asking, run.questions, maxTokens);
      end = await executeRun(jobOf(asking, workspace, { model, questions, ask, saveAnswer }));
    }
  }
}
