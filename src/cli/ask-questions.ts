import type { Question } from '../pack/types';
import type { Ask, AskControl } from '../providers/types';
import { countOf } from '../reports/format';
import type { SearchVideo } from '../runs/chain-answers';
import { isCutOffBelow } from '../runs/cut-off';
import { executeRun, type RunEnd } from '../runs/execute-run';
import { knownSpendUsd, spendTowardsCapUsd } from '../runs/spending';
import type { AnswerRecord, Run } from '../runs/types';
import type { Account } from './choose-model';
import { showProgress, tell } from './terminal';
import type { Workspace } from './workspace';

export interface OutputLimits {
  /** Earlier limits, lowest first. A reply stored under one of them stands unless it was cut off. */
  earlier: number[];
  pauseWhenCutOff: boolean;
}

/** Takes what the store has, then asks for the rest. */
export async function askQuestions(
  run: Run,
  account: Account,
  limits: OutputLimits,
  { askerFor, store, videos: { loadFrames }, pause, cancel }: Workspace,
  searchVideo?: SearchVideo,
): Promise<{ answers: AnswerRecord[]; end: RunEnd }> {
  const answers = new Map<string, AnswerRecord>();

  function isWanted(question: Question, maxTokens: number): boolean {
    const answer = answers.get(question.id);
    return !answer || answer.kind === 'unfinished' || isCutOffBelow(question, answer, maxTokens);
  }

  function pass(
    maxTokens: number,
    ask: Ask,
    save: (answer: AnswerRecord) => void,
    control: AskControl = {},
  ): Promise<RunEnd> {
    const questions = run.questions.filter((question) => isWanted(question, maxTokens));
    const model = { ...account.model, maxTokens };
    const saveAnswer = async (answer: AnswerRecord): Promise<void> => save(answer);
    const earlier = new Map(answers);
    return executeRun(
      { run, model, questions, earlier, ask, loadFrames, searchVideo, saveAnswer },
      control,
    );
  }

  // Under a pause that is already on, `ask` gives what is stored and neither decodes nor sends.
  const idle = askerFor(account, run, 0);
  const peek: Ask = (request) => idle(request, { pause: AbortSignal.abort() });
  const { maxTokens } = account.model;
  for (const limit of [...limits.earlier, maxTokens]) {
    const keepReply = (answer: AnswerRecord): unknown =>
      answer.kind !== 'failed' && answers.set(answer.questionId, answer);
    while ((await pass(limit, peek, keepReply)).kind === 'cut-off');
  }

  const total = run.questions.length;
  let settled = run.questions.filter((question) => !isWanted(question, maxTokens)).length;
  if (settled) tell(`The store has replies to ${settled} of ${countOf(total, 'question')}.`);

  let spentUsd = knownSpendUsd(answers.values());
  let failed = 0;
  const questionOf = new Map(run.questions.map((question) => [question.id, question]));
  const possiblyBilled = await store.possiblyBilled(run.id);
  const ask = askerFor(account, run, spendTowardsCapUsd([...answers.values()], possiblyBilled));
  function save(answer: AnswerRecord): void {
    answers.set(answer.questionId, answer);
    if (
      answer.kind === 'unfinished' ||
      isCutOffBelow(questionOf.get(answer.questionId)!, answer, maxTokens)
    )
      return;
    settled += 1;
    if (answer.kind === 'failed') failed += 1;
    if (answer.trace) spentUsd = knownSpendUsd(answers.values());
    else if (answer.kind === 'reply') spentUsd += answer.replies[0].costUsd ?? 0;
    const failures = failed ? `, ${failed} failed` : '';
    const cost = account.price ? `, $${spentUsd.toFixed(2)}` : '';
    showProgress(`Asking: ${settled} of ${total}${failures}${cost}`);
  }

  for (;;) {
    const end = await pass(maxTokens, ask, save, { pause, cancel });
    if (end.kind !== 'cut-off' || limits.pauseWhenCutOff) {
      return { answers: [...answers.values()], end };
    }
    tell(`warning: The first replies are being cut off at ${maxTokens} tokens. The run goes on.`);
  }
}
