import { largest, sum, sumOf } from '../../base/averages';
import { groupBy } from '../../base/group-by';
import type { Forecast, Saving } from './types';

const times = (value: number | null, factor: number): number | null => value && value * factor;

export const scaled = (forecast: Forecast, factor: number): Forecast => ({
  ...forecast,
  requests: forecast.requests * factor,
  reused: forecast.reused * factor,
  inputTokens: forecast.inputTokens * factor,
  outputTokens: forecast.outputTokens * factor,
  costUsd: times(forecast.costUsd, factor),
  lowUsd: times(forecast.lowUsd, factor),
  highUsd: times(forecast.highUsd, factor),
  savings: forecast.savings.map((saving) => ({ ...saving, usd: saving.usd * factor })),
  cacheSavingUsd: times(forecast.cacheSavingUsd, factor),
  seconds: times(forecast.seconds, factor),
});

function added(savings: Saving[]): Saving[] {
  const alike = groupBy(savings, ({ setting, isChosen }) => `${setting} ${isChosen}`);
  return [...alike.values()].map((own) => ({ ...own[0]!, usd: sumOf(own, ({ usd }) => usd) }));
}

function combined(forecasts: Forecast[], timeOf: typeof sum): Forecast {
  /** One unknown part leaves the whole unknown. */
  const of = (
    name: Exclude<keyof Forecast, 'savings' | 'unchecked' | 'dailyQuota'>,
    join = sum,
  ): number | null => {
    const values = forecasts.map((forecast) => forecast[name]);
    return values.every((value) => value !== null) ? join(values) : null;
  };
  return {
    requests: of('requests')!,
    reused: of('reused')!,
    inputTokens: of('inputTokens')!,
    outputTokens: of('outputTokens')!,
    costUsd: of('costUsd'),
    lowUsd: of('lowUsd'),
    highUsd: of('highUsd'),
    savings: added(forecasts.flatMap(({ savings }) => savings)),
    cacheSavingUsd: of('cacheSavingUsd'),
    reserveUsd: of('reserveUsd', largest),
    seconds: of('seconds', timeOf),
    measured: of('measured')!,
  };
}

/** For work that shares one model's limit on requests at a time. */
export const oneAfterAnother = (forecasts: Forecast[]): Forecast => combined(forecasts, sum);

/** For work on different models. */
export const sideBySide = (forecasts: Forecast[]): Forecast => combined(forecasts, largest);
