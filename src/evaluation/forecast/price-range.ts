import { sumOf } from '../../base/averages';
import { hasFlex, providerAt } from '../../providers/list';
import { costUsd, priceAt, type Price } from '../../providers/prices';
import type { ModelSettings } from '../../providers/types';
import { corrected } from './correction';
import { UsageModel, type FullUsage } from './expected-usage';
import type { Correction, ExpectedRequest, Saving } from './types';
import { longOutputTokens } from './usual-tokens';

/** How far a provider's count of the input may be from ours, before and after real replies. */
const INPUT_ERROR = { usual: 0.15, measured: 0.05 };
/** Later replies may differ by this factor from the measured ones, in length and in cache hits. */
const SPREAD = 2;

export interface ToSend extends ExpectedRequest {
  expected: FullUsage;
}

/** Where the tier is not known to exist, the forecast keeps to the full price. */
export const priceFor = (model: ModelSettings, price: Price): Price =>
  priceAt(hasFlex(model) ? model.tier : undefined, price);

export function rangeUsd(
  { request: { model }, answerTokens, expected }: ToSend,
  correction: Correction,
  price: Price,
): { low: number; high: number } {
  const { input, output, measured } = correction;
  const error = measured ? INPUT_ERROR.measured : INPUT_ERROR.usual;
  const mostHits = Math.min(1, SPREAD * correction.cacheHits);
  const usualTokens = expected.outputTokens * output;
  const warm = {
    ...corrected(expected, { ...correction, input: input * (1 - error), cacheHits: mostHits }),
    outputTokens: measured ? usualTokens / SPREAD : 1,
  };
  const cold = {
    ...corrected(expected, { ...correction, input: input * (1 + error), cacheHits: 0 }),
    outputTokens: measured ? usualTokens * SPREAD : longOutputTokens(model, answerTokens),
  };
  return {
    low: costUsd(priceAt(model.tier, price), warm),
    high: costUsd(priceFor(model, price), cold),
  };
}

/** For requests to one model: what each cheaper setting saves, or would. */
export function savingsOf(toSend: ToSend[], correction: Correction, price: Price): Saving[] {
  const model = toSend[0]?.request.model;
  if (!model) return [];
  const usdOf = (all: FullUsage[], tier = model.tier): number => {
    const rates = priceFor({ ...model, tier }, price);
    return sumOf(all, (usage) => costUsd(rates, corrected(usage, correction)));
  };
  const usdAt = (resolution: ModelSettings['resolution']): number => {
    const usageModel = new UsageModel();
    const resolved = { ...model, resolution };
    const expect = ({ request, answerTokens }: ToSend): FullUsage | [] =>
      usageModel.expect({ request: { ...request, model: resolved }, answerTokens }) ?? [];
    return usdOf(toSend.flatMap(expect));
  };

  const savings: Saving[] = [];
  if (hasFlex(model)) {
    const usages = toSend.map(({ expected }) => expected);
    const usd = usdOf(usages, 'standard') - usdOf(usages, 'flex');
    savings.push({ setting: 'the flex tier', isChosen: model.tier === 'flex', usd });
  }
  if (providerAt(model)?.hasResolutions) {
    const { resolution = 'low' } = model;
    const usd = usdAt(undefined) - usdAt(resolution);
    savings.push({ setting: `${resolution} resolution`, isChosen: !!model.resolution, usd });
  }
  return savings;
}
