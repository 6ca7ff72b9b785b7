import { groupBy } from '../base/group-by';
import type { RunJob } from './job';
import { shownWith, videosAsked } from './neighbours';
import { stratifiedOrder, stratumOf } from './select-questions';
import type { Run } from './types';

/** In asking order: each video, and those that its questions show, once for every job. */
export type Turns = [video: string, shown: string[]][];

export const turnsOf = (jobs: RunJob[]): Turns =>
  askingOrder(jobs).map((video) => [
    video,
    jobs.flatMap(({ run }) => shownWith(run, video).map(({ id }) => id)),
  ]);

/** The videos that these jobs have questions on. */
export function askingOrder(jobs: Pick<RunJob, 'run' | 'questions'>[]): string[] {
  const wanted = new Set(jobs.flatMap(({ questions }) => questions.map(({ video }) => video)));
  const runs = jobs.map(({ run }) => run);
  const videos = runs.length === 1 ? runs[0]!.videos.map(({ id }) => id) : videoOrder(runs);
  return videos.filter((video) => wanted.has(video));
}

/**
 * The videos in a seeded order in which those mostly of each dimension are spread evenly, so that
 * wherever it stops, what was asked is a fair sample. Where episodes serve as each other's
 * context, a series stays together, so that each is decoded once.
 */
export function videoOrder(runs: Run[]): string[] {
  const { questions, series, settings } = runs[0]!;
  const together = runs.some((run) => run.settings.episodes) ? series : [];
  const firstOf = new Map(
    together.flatMap(({ episodes }) => episodes.map((id) => [id, episodes[0]!])),
  );
  const placeOf = new Map(together.flatMap(({ episodes }) => episodes.map((id, at) => [id, at])));

  const units = [...groupBy(questions, ({ video }) => firstOf.get(video) ?? video)].map(
    ([id, own]) => ({
      id,
      stratum: [...groupBy(own, stratumOf)].reduce((a, b) =>
        b[1].length > a[1].length ? b : a,
      )[0],
      videos: videosAsked(own).sort((a, b) => placeOf.get(a)! - placeOf.get(b)!),
    }),
  );
  return stratifiedOrder(
    units,
    settings.seed,
    ({ id }) => `video ${id}`,
    ({ stratum }) => stratum,
  ).flatMap(({ videos }) => videos);
}
