import { sumOf } from '../../base/averages';
import type { PaidRequest } from '../../methods/trace';
import type { Reply } from '../../providers/types';
import type { AnswerRecord } from '../types';
import { scaled } from './combine';
import { USUAL_CONCURRENCY, type Terms } from './forecast-requests';
import type { Forecast } from './types';

/** Fewer questions than this say less than the usual figures do. */
const ENOUGH_TRACES = 3;

export const stepsOf = ({ paid, trace }: AnswerRecord): PaidRequest[] => paid ?? trace?.steps ?? [];

/**
 * How many steps a method takes depends on the model, so once there are traces, the rest is taken
 * to be like them. `countedSteps` holds the steps that an earlier run's forecast has paid for.
 */
export function measuredSteps(
  answers: AnswerRecord[],
  questionsLeft: number,
  { price, concurrency }: Terms,
  usual: Forecast,
  countedSteps: Set<string>,
): Forecast | undefined {
  const traces = answers.filter(({ kind, trace }) => kind === 'reply' && trace);
  const steps = traces.flatMap(stepsOf);
  if (traces.length < ENOUGH_TRACES || steps.some(({ reply }) => !reply.usage)) return undefined;
  const own = steps.filter(({ key }) => !countedSteps.has(key) && countedSteps.add(key));
  const total = (of: (reply: Reply) => number | null | undefined): number =>
    sumOf(own, ({ reply }) => of(reply));
  const costUsd = price && total(({ costUsd }) => costUsd);
  // The range and the savings keep the proportions that the usual figures have.
  const { lowUsd, highUsd, savings } = scaled(
    usual,
    usual.costUsd ? (costUsd ?? 0) / usual.costUsd : 0,
  );
  const soFar: Forecast = {
    requests: own.length,
    reused: steps.length - own.length,
    inputTokens: total(({ usage }) => usage?.inputTokens),
    outputTokens: total(({ usage }) => usage?.outputTokens),
    costUsd,
    lowUsd: lowUsd || costUsd,
    highUsd: highUsd || costUsd,
    savings,
    cacheSavingUsd: price && total(({ cacheSavingUsd }) => cacheSavingUsd),
    reserveUsd: usual.reserveUsd,
    seconds: total(({ durationMs }) => durationMs) / 1000 / (concurrency ?? USUAL_CONCURRENCY),
    measured: own.length,
  };
  const stepsEach = steps.length / traces.length;
  const partlyDone = sumOf(answers, (answer) =>
    answer.kind === 'reply' ? 0 : Math.min(stepsOf(answer).length, stepsEach - 1) / stepsEach,
  );
  return scaled(soFar, (questionsLeft - partlyDone) / traces.length);
}
