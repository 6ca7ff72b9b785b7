import { largest } from '../../base/averages';
import { countOf } from '../../base/wording';
import { planFrames } from '../../media/frame-plan';
import type { Sampling } from '../../media/types';
import { footageShown } from '../neighbours';
import type { Run } from '../types';
import { capNeededUsd } from './forecast-requests';
import { pilotQuestions } from './pilot';
import type { Forecast } from './types';

/** A way to make a plan cheaper. */
export type Cut = { kind: 'sample'; size: number } | { kind: 'frames'; size: number };

export type Offer = Cut & { costUsd: number };

export interface Fitting {
  /** The plan as it stands. */
  runs: Run[];
  forecast: Forecast;
  forecastWith(cut: Cut): Promise<Forecast>;
  maxCostUsd: number;
  spentUsd: number;
}

const MOST_TRIES = 8;

export function withFewerFrames(sampling: Sampling, most: number): Sampling {
  return sampling.kind === 'count'
    ? { ...sampling, count: Math.min(sampling.count, most) }
    : { ...sampling, maxFrames: Math.min(sampling.maxFrames, most) };
}

/** The most frames, and the largest sample, whose forecast is under the cap. None if it is already. */
export async function offersThatFit(fitting: Fitting): Promise<Offer[]> {
  const { runs, forecast, maxCostUsd, spentUsd } = fitting;
  const neededUsd = capNeededUsd(forecast, spentUsd);
  if (neededUsd === null || neededUsd <= maxCostUsd || !forecast.requests) return [];
  const cuts: Cut[] = [
    { kind: 'frames', size: framesPerVideo(runs) },
    { kind: 'sample', size: runs[0]!.questions.length },
  ];
  const offers: Offer[] = [];
  for (const cut of cuts) {
    const offer = await largestThatFits(cut, neededUsd, fitting);
    if (offer && addsAnswers(offer, fitting)) offers.push(offer);
  }
  return offers;
}

/** A sample within what is answered already would buy nothing, and set paid answers aside. */
function addsAnswers({ kind, size, costUsd }: Offer, { runs, forecast }: Fitting): boolean {
  const piloted = forecast.measured ? pilotQuestions(runs[0]!).length : 0;
  return kind !== 'sample' || (costUsd > 0 && size > piloted);
}

/** 0 where the frames are what the runs compare, as one number would make them all the same. */
function framesPerVideo(runs: Run[]): number {
  const sending = runs.filter(({ settings }) => settings.inputs.includes('frames'));
  if (new Set(sending.map(({ settings }) => JSON.stringify(settings.frames))).size !== 1) return 0;
  const run = sending[0]!;
  const counts = footageShown(run).map(
    ({ info, clip }) => planFrames(info, run.settings.frames, clip).timesSeconds.length,
  );
  return largest(counts);
}

/** Cost grows almost in a line, so each try is where the line through the two ends meets the cap. */
async function largestThatFits(
  { kind, size: tooLarge }: Cut,
  tooDearUsd: number,
  { forecastWith, maxCostUsd, spentUsd }: Fitting,
): Promise<Offer | undefined> {
  let [low, high] = [
    { size: 0, usd: spentUsd },
    { size: tooLarge, usd: tooDearUsd },
  ];
  let offer: Offer | undefined;
  for (let tries = 0; tries < MOST_TRIES && high.size - low.size > 1; tries++) {
    const share = offer ? (maxCostUsd - low.usd) / (high.usd - low.usd) : 0;
    const guess = Math.floor(low.size + share * (high.size - low.size));
    const size = Math.min(high.size - 1, Math.max(low.size + 1, guess));
    const forecast = await forecastWith({ kind, size });
    const usd = forecast.requests ? capNeededUsd(forecast, spentUsd)! : spentUsd;
    if (usd > maxCostUsd) high = { size, usd };
    else
      [low, offer] = [
        { size, usd },
        { kind, size, costUsd: forecast.costUsd! },
      ];
  }
  return offer;
}

export const describeCut = ({ kind, size }: Cut): string =>
  kind === 'frames'
    ? `${countOf(size, 'frame')} a video`
    : `a sample of ${countOf(size, 'question')}`;
