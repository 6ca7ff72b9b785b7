import { anySignal } from '../../../base/cancelling';
import type { Probes } from '../../../evaluation/coverage';
import { ASK_ABOVE_USD } from '../../../evaluation/forecast/default-cap';
import { forecastRuns } from '../../../evaluation/forecast/forecast-runs';
import { pilotOrAll } from '../../../evaluation/forecast/pilot';
import type { Host } from '../../../evaluation/host';
import { videosShown } from '../../../evaluation/neighbours';
import type { Run } from '../../../evaluation/types';
import {
  mayStartUnchecked,
  uncheckedVideos,
  withLargestVideos,
} from '../../../evaluation/unchecked-videos';
import { mayBeKept } from '../../../evaluation/video-room';
import type { VideoChecks } from '../pack-videos';
import { freeBytes } from '../store/download-folder';
import type { RunToAsk } from './ask-runs';
import { costConfirmer } from './confirm-cost';
import type { Workspace } from './workspace';

/** A smaller download comes before the forecast, which is then exact. */
const LATE_ABOVE_BYTES = 256e6;
/** Some models count a wide frame as more tiles than a square one. */
const MARGIN = 2;

export interface RunChecks extends Pick<VideoChecks, 'all'> {
  /** Given when the asking need not wait for the rest. The forecast takes them to be like this one. */
  first?: Probes;
  /** For the engine. */
  checkVideos: NonNullable<Host['checkVideos']>;
  /** Videos on the web are fetched only once the asking has begun, and only as long as it goes on. */
  fetchesLate?: true;
}

/** Starts to check videos, in order. `drafts` were planned unchecked. Without any, none is put off. */
export async function startChecks(
  drafts: RunToAsk[],
  order: string[],
  workspace: Workspace,
  { mayStartEarly = true } = {},
): Promise<RunChecks> {
  const { pack, flags, videos, pause } = workspace;
  const runs = drafts.map(({ run }) => run);
  const mayWait = runs.length > 0 && mayStartUnchecked(runs, pack);
  const asksAll = !flags.forecast && !flags.pilot;
  const onWeb = await videos.toFetch(order);
  const isSmall = onWeb.bytes <= LATE_ABOVE_BYTES && mayBeKept(onWeb.bytes, await freeBytes());
  if (mayWait && onWeb.videos.size && !(asksAll && isSmall)) {
    return fetchingLate(runs, order, onWeb.videos, workspace);
  }

  await videos.announce(order, pause);
  const { of, all } = videos.check(order, pause);
  const checks: RunChecks = { all, checkVideos: () => of };
  const isEarly = mayStartEarly && mayWait && asksAll && (await isFreeToStart(drafts, workspace));
  if (!isEarly) return checks;
  const unchecked = new Set(runs.flatMap(uncheckedVideos).map(({ id }) => id));
  const video = order.find((id) => unchecked.has(id));
  if (video === undefined) return checks;
  const probe = await of(video);
  return probe?.kind === 'ok' ? { ...checks, first: new Map([[video, probe]]) } : checks;
}

async function fetchingLate(
  runs: Run[],
  order: string[],
  onWeb: Set<string>,
  { flags, videos, pause }: Workspace,
): Promise<RunChecks> {
  const ofPilot = (run: Run): string[] => [
    ...videosShown(run.series, pilotOrAll(run), run.settings),
  ];
  const wanted = flags.pilot ? runs.flatMap(ofPilot) : order;
  await videos.announce(wanted, pause, flags.forecast ? 'not now' : 'in turn');
  // What is stored counts towards the cap, and is found by the videos' fingerprints.
  const atHand = videos.check(
    order.filter((video) => !onWeb.has(video)),
    pause,
  );
  let ahead: AbortController | undefined;
  return {
    all(options) {
      ahead?.abort();
      return atHand.all(options);
    },
    checkVideos(unchecked) {
      ahead = new AbortController();
      return videos.check(unchecked, anySignal(pause, ahead.signal)).of;
    },
    fetchesLate: true,
  };
}

/** Whether nothing that the checks could find would need a yes to the cost. */
async function isFreeToStart(drafts: RunToAsk[], workspace: Workspace): Promise<boolean> {
  // What is stored counts towards the cap, and is found by the videos' fingerprints.
  if (await workspace.store.hasReplies()) return false;
  const priced = drafts.filter(({ account }) => account.price);
  if (!priced.length || !costConfirmer(workspace)) return true;
  const { total } = await forecastRuns(
    priced.map(({ run, account }) => ({
      run: withLargestVideos(run),
      answers: [],
      price: account.price,
    })),
  );
  return MARGIN * (total.highUsd ?? Infinity) <= ASK_ABOVE_USD;
}
