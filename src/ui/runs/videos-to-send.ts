import { episodesShown, videosShown } from '../../evaluation/neighbours';
import { copyVideo } from '../../evaluation/plan-run';
import { needsVideoFiles } from '../../evaluation/settings';
import type { AnswerRecord, Run, RunVideo } from '../../evaluation/types';
import { isUnchecked, withVideos } from '../../evaluation/unchecked-videos';
import type { OpenPack } from '../packs/open-pack.svelte';
import { findVideos, isAtHand } from './run-videos';

/** Takes the pack's present file for each video that has no reply and was missing or is replaced. */
export function withFoundVideos(run: Run, answers: AnswerRecord[], packs: OpenPack[]): Run {
  const replied = new Set(answers.filter(({ kind }) => kind === 'reply').map((a) => a.questionId));
  const answered = run.questions.filter(({ id }) => replied.has(id));
  const inUse = videosShown(run.series, answered, run.settings);
  const same = findVideos(run, packs);
  const byName = findVideos(
    { ...run, videos: run.videos.map(({ id, cues }) => ({ id, cues })) },
    packs,
  );
  const refreshed = (video: RunVideo): RunVideo => {
    const now = byName.get(video.id);
    const stands = video.info && (same.has(video.id) || inUse.has(video.id) || !now?.info);
    return stands || !now
      ? video
      : { ...copyVideo(now.video, now.open.probes), id: video.id, events: video.events };
  };
  return withVideos(run, run.videos.map(refreshed));
}

/** The videos whose requests need a file that has to be given again. */
export function videosAway(run: Run, packs: OpenPack[]): Set<string> {
  if (!needsVideoFiles(run.settings)) return new Set();
  const found = findVideos(run, packs);
  const isAway = (video: RunVideo): boolean => {
    const now = found.get(video.id);
    if (!isUnchecked(video)) return !!video.info && !isAtHand(now);
    return !now || now.open.filesToAskFor([now.video]).length > 0;
  };
  const away = new Set(run.videos.filter(isAway).map(({ id }) => id));
  const waiting = run.videos.filter((video) =>
    episodesShown(run.series, video.id, run.settings).some(({ id }) => away.has(id)),
  );
  return new Set(waiting.map(({ id }) => id));
}
