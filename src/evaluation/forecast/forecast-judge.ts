import { cacheKey } from '../../providers/cache-key';
import type { Price } from '../../providers/prices';
import type { ReplyCache } from '../../providers/types';
import type { JudgedMetric } from '../../scoring/metrics/metric';
import { judgeRequest, type Judge } from '../judge-answers';
import type { OpenAnswer } from '../open-answers';
import { scaled } from './combine';
import { forecastExpected } from './forecast-requests';
import type { Forecast } from './types';

/** Past this many answers, an even sample of them is scaled up. */
const MOST_ANSWERS = 400;
const VERDICT_TOKENS = 80;

/** What having these answers rated or labelled should take. Verdicts in `cache` cost nothing. */
export async function forecastJudge(
  answers: OpenAnswer[],
  promptFor: JudgedMetric['prompt'],
  { model, framesOf, ...terms }: Omit<Judge, 'ask'> & { price: Price | null },
  cache: Pick<ReplyCache, 'get'>,
): Promise<Forecast> {
  const step = Math.ceil(answers.length / MOST_ANSWERS);
  const sample = answers.filter((_, at) => at % step === 0);
  const requests = sample.map(async (answer) => {
    const frames = framesOf?.(answer.question.video, answer.question.clip);
    const request = judgeRequest(model, promptFor, answer, frames);
    return { request, answerTokens: VERDICT_TOKENS, reply: await cache.get(cacheKey(request)) };
  });
  const forecast = forecastExpected(await Promise.all(requests), terms);
  return scaled(forecast, sample.length ? answers.length / sample.length : 1);
}
