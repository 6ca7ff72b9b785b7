import { isDeepStrictEqual } from 'node:util';
import { countOf } from '../../../base/wording';
import { afterCut } from '../../../evaluation/experiments/revise-plan';
import {
  forecastBasis,
  roughCost,
  roughTime,
  roughTokens,
  roundedUp,
} from '../../../evaluation/forecast/describe-forecast';
import { describeCut, offersThatFit, type Cut } from '../../../evaluation/forecast/fit-cap';
import { capNeededUsd } from '../../../evaluation/forecast/forecast-requests';
import { forecastRuns, type RunToForecast } from '../../../evaluation/forecast/forecast-runs';
import type { Forecast } from '../../../evaluation/forecast/types';
import { modelOf } from '../../../evaluation/settings';
import type { Run } from '../../../evaluation/types';
import type { Price } from '../../../providers/prices';

export interface Cap {
  maxCostUsd: number | undefined;
  spentUsd: number;
  /** The same runs after a cut. Without it, none is offered. */
  runsWith?: (cut: Cut) => Run[];
}

function figures(forecast: Forecast): string {
  const { requests, inputTokens, outputTokens, costUsd, seconds } = forecast;
  const cost = costUsd === null ? 'cost unknown' : roughCost(forecast);
  const time = seconds === null ? 'time unknown' : roughTime(seconds);
  return `${countOf(Math.round(requests), 'request')}, ${roughTokens(inputTokens)} tokens in and ${roughTokens(outputTokens)} out, ${cost}, ${time}`.toLowerCase();
}

/** The forecast for what is left to ask, and what would fit when it is over the cap. */
export async function forecastLines(
  runs: RunToForecast[],
  forecast: Forecast,
  cap: Cap,
): Promise<string[]> {
  if (!forecast.requests) return [];
  const lines = [`Forecast: ${figures(forecast)}. ${forecastBasis(forecast)}`];
  const { maxCostUsd, spentUsd, runsWith } = cap;
  const neededUsd = capNeededUsd(forecast, spentUsd);
  if (maxCostUsd === undefined || neededUsd === null || neededUsd <= maxCostUsd) return lines;

  lines.push(
    `warning: The forecast is over the cap, so the work would stop unfinished. It needs --max-cost ${roundedUp(neededUsd)} or so.`,
  );
  if (!runsWith) return lines;

  const priceOf = (run: Run): Price | null =>
    runs.find((each) => isDeepStrictEqual(modelOf(each.run), modelOf(run)))?.price ?? null;
  const plannedWith = (cut: Cut): RunToForecast[] =>
    afterCut(runs, runsWith(cut), cut).map((each) => ({ ...each, price: priceOf(each.run) }));
  const offers = await offersThatFit({
    runs: runs.map(({ run }) => run),
    forecast,
    forecastWith: async (cut) => (await forecastRuns(plannedWith(cut))).total,
    maxCostUsd,
    spentUsd,
  });
  return [
    ...lines,
    ...offers.map(
      (offer) =>
        `It would fit with ${describeCut(offer)}: --${offer.kind === 'frames' ? 'frames' : 'limit'} ${offer.size}`,
    ),
  ];
}
