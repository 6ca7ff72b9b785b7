import { anySignal } from '../base/cancelling';
import { groupBy } from '../base/group-by';
import type { AskControl } from '../providers/types';
import { videoAsker } from './ask-video';
import { turnsOf } from './asking-order';
import { DecodedVideos } from './decoded-videos';
import { showsPictures } from './experiments/labels';
import { Flow } from './flow';
import type { RunEnd, RunJob } from './job';
import type { VideoRoom } from './video-room';

/** When conditions end differently, the first of these is what the person has to deal with. */
const BY_URGENCY: RunEnd['kind'][] = ['fatal', 'budget', 'cut-off', 'paused', 'finished'];

/** A sound or video file may be a hundred times the size of the last, and each open video holds one. */
const MOST_OPEN_WITH_FILES = 8;

/**
 * Asks video by video across all the jobs. Whatever stops one stops them all, so that none runs
 * ahead, unless it is that none of its own requests gets through. Jobs of one model share an `ask`.
 */
export async function askJobs(
  jobs: RunJob[],
  control: AskControl = {},
  turns = turnsOf(jobs),
  room?: VideoRoom,
): Promise<RunEnd> {
  const halt = new AbortController();
  const pause = anySignal(halt.signal, control.pause, control.cancel);
  const runs = jobs.map(({ run }) => run);
  const isAlone = jobs.length === 1;
  const decoded = new DecodedVideos(turns.flatMap(([, shown]) => shown));

  const { concurrency } = runs[0]!.settings;
  const ofVideos = new Flow(concurrency);
  const flows = new Map(jobs.map(({ model }) => [JSON.stringify(model), new Flow(concurrency)]));
  for (const flow of flows.values()) flow.onChange = () => ofVideos.pump();

  const askers = jobs.map((job) => {
    const flow = flows.get(JSON.stringify(job.model))!;
    // With no other job to share them, frames are let go as soon as their questions are asked.
    const sharing = isAlone ? job : { ...job, ...decoded.shared(job) };
    return { job, ...videoAsker(sharing, flow, { ...control, pause }, () => halt.abort()) };
  });
  const sharingPrefix = [...groupBy(askers, ({ job }) => prefixOf(job)).values()];

  // As few videos at a time as keep the requests flowing, so that a stop leaves few half done.
  const questionsOnEach = jobs[0]!.questions.length / turns.length || 1;
  const sendsFiles = runs.some(({ settings: { inputs } }) =>
    inputs.some((input) => input === 'audio' || input === 'video'),
  );
  function lanes(): number {
    const most = Math.max(...[...flows.values()].map((flow) => flow.footageLanes(questionsOnEach)));
    const needed = Math.ceil(((most - 1) * flows.size) / sharingPrefix.length) + 1;
    return sendsFiles && concurrency === null ? Math.min(needed, MOST_OPEN_WITH_FILES) : needed;
  }
  /** Resolves to the videos that no later question shows. */
  async function askAll(video: string, shown: string[]): Promise<string[]> {
    await Promise.all(
      sharingPrefix.map(async ([first, ...others]) => {
        // The others then find the video's frames in the provider's prompt cache.
        await first!.askVideo(video);
        await Promise.all(others.map(({ askVideo }) => askVideo(video)));
      }),
    );
    return shown.filter((id) => decoded.release(id));
  }
  await ofVideos.each(turns, lanes, ([video, shown]) =>
    room ? room.use(shown, () => askAll(video, shown), pause) : askAll(video, shown),
  );

  const urgency = ({ kind }: RunEnd): number => BY_URGENCY.indexOf(kind);
  const ends = askers.map(({ end }) => end()).sort((a, b) => urgency(a) - urgency(b));
  const secondTryFailure = ends.find((end) => end.secondTryFailure)?.secondTryFailure;
  return { ...ends[0]!, ...(secondTryFailure && { secondTryFailure }) };
}

/** Equal for conditions whose requests begin alike. */
function prefixOf({ model, run: { settings } }: RunJob): string {
  const { inputs, frames, episodes } = settings;
  const opening = showsPictures(settings) ? [inputs.includes('video'), frames] : inputs[0];
  return JSON.stringify([model, opening, episodes?.previous || !!episodes]);
}
