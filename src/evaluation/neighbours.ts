import { groupBy } from '../base/group-by';
import { oncePerObject } from '../base/memoise';
import type { VideoInfo } from '../media/types';
import { footageName, partShown } from '../pack/clip';
import type { Question, Series, TimeSpan } from '../pack/types';
import { needsVideoFiles } from './settings';
import type { Run, RunSettings, RunVideo } from './types';

export interface ShownEpisode {
  id: string;
  /** Below 0 for an earlier episode, and 0 for the question's own. */
  offset: number;
}

const byEpisode = oncePerObject(
  (series: Series[]) =>
    new Map(series.toReversed().flatMap((each) => each.episodes.map((id) => [id, each] as const))),
);

/** The first series that has this video among its episodes. */
export function seriesOf(series: Series[], video: string): Series | undefined {
  return byEpisode(series).get(video);
}

/** The videos in a request about `video`, in viewing order. */
export function episodesShown(
  series: Series[],
  video: string,
  { episodes, inputs }: Pick<RunSettings, 'episodes' | 'inputs'>,
): ShownEpisode[] {
  // Evidence may lie anywhere in the series.
  const wanted = inputs.includes('evidence') ? { previous: Infinity, next: Infinity } : episodes;
  const all = wanted && seriesOf(series, video)?.episodes;
  if (!all) return [{ id: video, offset: 0 }];
  const own = all.indexOf(video);
  return all
    .map((id, at) => ({ id, offset: at - own }))
    .filter(({ offset }) => offset >= -wanted.previous && offset <= wanted.next);
}

/** The videos that these questions are on, each once. */
export const videosAsked = (questions: Pick<Question, 'video'>[]): string[] => [
  ...new Set(questions.map(({ video }) => video)),
];

/** The videos that the requests for these questions show, each once. */
export function videosShown(
  series: Series[],
  questions: Pick<Question, 'video'>[],
  settings: RunSettings,
): Set<string> {
  const shown = videosAsked(questions).flatMap((video) => episodesShown(series, video, settings));
  return new Set(shown.map(({ id }) => id));
}

const positions = oncePerObject(
  (videos: RunVideo[]) => new Map(videos.map(({ id }, at) => [id, at])),
);

export function runVideo({ videos }: Run, id: string): RunVideo {
  return videos[positions(videos).get(id) ?? -1] ?? { id, cues: [] };
}

/** A run's own records of the videos in a request about `video`. */
export const shownWith = (run: Run, video: string): RunVideo[] =>
  episodesShown(run.series, video, run.settings).map(({ id }) => runVideo(run, id));

/** A video that a run has opened, or one clip of it. */
export interface ShownFootage {
  video: string;
  info: VideoInfo;
  clip?: TimeSpan;
}

/** All the footage that a run's requests show, each stretch once, in the order of its videos. */
export function footageShown(run: Run): ShownFootage[] {
  const shown = new Map<string, ShownFootage>();
  for (const question of new Map(run.questions.map((q) => [footageName(q), q])).values()) {
    for (const { id: video, offset } of episodesShown(run.series, question.video, run.settings)) {
      const { info } = runVideo(run, video);
      if (!info) continue;
      const clip = offset ? undefined : partShown(question.clip, info.durationSeconds);
      shown.set(footageName({ video, clip }), { video, info, clip });
    }
  }
  const placeOf = ({ video }: ShownFootage): number => positions(run.videos).get(video)!;
  return [...shown.values()].sort((a, b) => placeOf(a) - placeOf(b));
}

const questionsByVideo = oncePerObject((questions: Question[]) =>
  groupBy(questions, ({ video }) => video),
);

/** Why questions on this video cannot be put. Leaving an episode out would be another condition. */
export function videoObstacle(run: Run, video: string): string | undefined {
  if (!needsVideoFiles(run.settings)) return undefined;
  const isNeeded = ({ id }: ShownEpisode): boolean =>
    !run.settings.inputs.includes('evidence') ||
    !!questionsByVideo(run.questions)
      .get(video)
      ?.some(({ evidence }) => evidence.some((span) => span.video === id));
  for (const { id, offset } of episodesShown(run.series, video, run.settings).filter(isNeeded)) {
    const { info, problem = `The video "${id}" has not been opened.` } = runVideo(run, id);
    if (!info)
      return offset ? `The neighbouring episode "${id}" is needed too. ${problem}` : problem;
  }
  return undefined;
}
