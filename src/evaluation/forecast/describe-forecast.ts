import { countOf } from '../../base/wording';
import type { Forecast } from './types';

/** Two figures are all that a forecast can stand behind. */
const rounded = (value: number): number => +value.toPrecision(2);

export function roughDollars(usd: number | null): string {
  if (usd === null) return 'Unknown';
  if (usd > 0 && usd < 0.0001) return 'Under $0.0001';
  if (usd > 0 && usd < 0.01) return `$${rounded(usd)}`;
  const places = usd < 10 ? 2 : 0;
  const options = { minimumFractionDigits: places, maximumFractionDigits: places };
  return `$${usd.toLocaleString('en-US', options)}`;
}

/** Such as "$1.60 to $7.10". */
export function roughCost({ lowUsd, highUsd }: Pick<Forecast, 'lowUsd' | 'highUsd'>): string {
  const [low, high] = [roughDollars(lowUsd), roughDollars(highUsd)];
  return low === high ? low : `${low} to ${high}`;
}

/** A cap to suggest: at least `usd`, and a number that `roughDollars` shows as it is. */
export function roundedUp(usd: number): number {
  const steps = usd < 0.01 ? 1000 : usd < 10 ? 100 : 1;
  return Math.ceil(usd * steps) / steps;
}

export const roughTokens = (tokens: number): string =>
  tokens >= 1e6
    ? `${rounded(tokens / 1e6).toLocaleString('en-US')} million`
    : Math.round(rounded(tokens)).toLocaleString('en-US');

export function roughTime(seconds: number | null): string {
  if (seconds === null) return 'Unknown';
  if (seconds < 60) return 'Under a minute';
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${rounded(seconds / 3600)} h`;
}

/** What the figures rest on. */
export function forecastBasis(forecast: Forecast): string {
  const { measured, reused, costUsd, cacheSavingUsd, savings, unchecked, dailyQuota } = forecast;
  return [
    measured
      ? `Corrected by ${countOf(measured, 'real reply', 'real replies')}.`
      : 'An estimate from usual token counts.',
    costUsd &&
      (cacheSavingUsd && cacheSavingUsd >= 0.01
        ? `Expect about ${roughDollars(costUsd)}, if the prompt cache saves ${roughDollars(cacheSavingUsd)}. The top of the range has no cache hit, and long replies.`
        : `Expect about ${roughDollars(costUsd).toLowerCase()}. The top of the range has long replies.`),
    ...savings
      .filter(({ usd }) => usd >= 0.01)
      .map(({ setting, isChosen, usd }) =>
        isChosen
          ? `You save ${roughDollars(usd)} with ${setting}.`
          : `You could save ${roughDollars(usd)} with ${setting}.`,
      ),
    reused &&
      `${Math.round(reused).toLocaleString('en-US')} more ${reused === 1 ? 'request has its' : 'requests have their'} reply already, or will share one.`,
    dailyQuota &&
      `A free account may send only ${dailyQuota} requests a day, so expect to resume on later days.`,
    unchecked &&
      `It guesses the length and size of ${countOf(unchecked, 'video that is', 'videos that are')} not checked yet.`,
  ]
    .filter(Boolean)
    .join(' ');
}
