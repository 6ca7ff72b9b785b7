// A run may be planned before its videos are checked, so that its first request waits only for its own.
import { sum } from '../base/averages';
import { countOf } from '../base/wording';
import type { VideoInfo, VideoProbe } from '../media/types';
import type { Pack, PackVideo, Question } from '../pack/types';
import type { Probes } from './coverage';
import { shownWith, videoObstacle, videosAsked, videosShown } from './neighbours';
import { videoNotes } from './plan-notes';
import { brokenLimit } from './run-limits';
import { needsVideoFiles } from './settings';
import type { Run, RunSettings, RunVideo } from './types';

/** Less than both is checked in about a second, and the forecast is then exact. */
const MANY = { videos: 10, bytes: 256 * 2 ** 20 };
/** Their size depends on the file, and nothing bounds it beforehand. */
const UNBOUNDED_INPUTS = ['audio', 'video', 'evidence'];

/** It is longer than any video, so that a frame rate gives its most frames. */
const ANY_VIDEO: Omit<VideoInfo, 'fingerprint'> = {
  ...{ durationSeconds: 1e6, firstFrameSeconds: 0, width: 1920, height: 1080 },
  ...{ hasAudio: true, codec: 'unknown' },
};

export const isUnchecked = ({ info, problem }: RunVideo): boolean => !info && !problem;

/** Where subtitles are sent, a video on the web is opened for those that it may hold. */
export const awaitsCues = ({ respondent, inputs }: RunSettings, video: PackVideo): boolean =>
  !!video.hasUnreadTracks && respondent.kind === 'model' && inputs.includes('subtitles');

const opens = ({ settings }: Run, video: RunVideo): boolean =>
  needsVideoFiles(settings) || !!video.awaitsCues;

export const videosOpened = (run: Run): RunVideo[] =>
  run.videos.filter((video) => opens(run, video));

/** The same before there is a run, in the pack's order. */
export function videosToOpen(
  pack: Pack,
  questions: Question[],
  settings: RunSettings,
  opensAll = needsVideoFiles(settings),
): string[] {
  const shown = videosShown(pack.series, questions, settings);
  return pack.videos.flatMap((video) =>
    shown.has(video.id) && (opensAll || awaitsCues(settings, video)) ? video.id : [],
  );
}

export const uncheckedVideos = (run: Run): RunVideo[] => videosOpened(run).filter(isUnchecked);

/** Whether only the checks will show if this run has any subtitles to send. */
export const mayFindSubtitles = ({ videos }: Pick<Run, 'videos'>): boolean =>
  videos.every(({ cues }) => !cues.length) && videos.some((video) => video.awaitsCues);

/** The run for a forecast, never for sending: each unchecked video is like the first checked one. */
export function withLikelyVideos(
  run: Run,
  like = run.videos.find(({ info }) => info)?.info ?? ANY_VIDEO,
): Run {
  if (!uncheckedVideos(run).length) return run;
  const videos = run.videos.map((video) =>
    isUnchecked(video) ? { ...video, info: { ...like, fingerprint: video.id } } : video,
  );
  return { ...run, videos };
}

export function withLargestVideos(run: Run): Run {
  const side = run.settings.frames.maxSidePixels;
  return withLikelyVideos(run, { ...ANY_VIDEO, width: side, height: side });
}

/** Whether the checks are long, and nothing that they could find would keep these runs from starting. */
export function mayStartUnchecked(runs: Run[], pack: Pack): boolean {
  const sizes = pack.videos.flatMap(({ file }) =>
    file.kind === 'found' ? file.location.size : [],
  );
  if (!pack.origins && sizes.length < MANY.videos && sum(sizes) < MANY.bytes) return false;
  // Whether subtitles are worth a condition of their own depends on there being any.
  const comparesSubtitles = runs.some(({ settings }) => !settings.inputs.includes('subtitles'));
  return runs.every((run) => {
    if (comparesSubtitles && mayFindSubtitles(run)) return false;
    const { chains, inputs } = run.settings;
    if (chains || inputs.some((input) => UNBOUNDED_INPUTS.includes(input))) return false;
    return !brokenLimit(withLargestVideos(run));
  });
}

function afterCheck(video: RunVideo, probe: VideoProbe): RunVideo {
  const found = probe.kind === 'ok' ? { info: probe.info } : { problem: probe.reason };
  const cues = video.cues.length ? video.cues : (probe.cues ?? []);
  return { ...video, ...found, cues, awaitsCues: undefined };
}

/** The run with these videos in place of its own, and the notes that follow from them. */
export function withVideos(run: Run, videos: RunVideo[]): Run {
  if (videos.every((video, at) => video === run.videos[at])) return run;
  const [before, now] = [videoNotes(run), videoNotes({ ...run, videos })];
  const kept = run.notes.filter((note) => !before.includes(note) || now.includes(note));
  return { ...run, videos, notes: [...new Set([...kept, ...now])] };
}

/** A run, or an experiment's runs, with what the checks have found since they were planned. */
export function withChecks(runs: Run[], probes: Probes): Run[] {
  const checked = runs.map((run) => {
    const videos = run.videos.map((video) => {
      const probe = isUnchecked(video) && probes.get(video.id);
      return probe ? afterCheck(video, probe) : video;
    });
    return withVideos(run, videos);
  });
  return checked.map((run) => {
    const asked = videosAsked(run.questions);
    const usable = new Set(asked.filter((video) => !isLeftOut(checked, video)));
    if (usable.size === asked.length) return run;
    const questions = run.questions.filter(({ video }) => usable.has(video));
    const shown = videosShown(run.series, questions, run.settings);
    const videos = run.videos.filter(({ id }) => shown.has(id));
    const notes = withLostNote(run.notes, run.questions.length - questions.length);
    return { ...run, questions, videos, notes };
  });
}

/** In an experiment, an answer that another condition cannot match would be paid for and never compared. */
const isLeftOut = (runs: Run[], video: string): boolean =>
  runs.some(
    (run) =>
      run.experiment &&
      !run.diagnosis &&
      needsVideoFiles(run.settings) &&
      shownWith(run, video).some(({ problem }) => problem),
  );

const LOST_NOTE = /^No condition asks the ([\d,]+) questions? whose/;

/** Adds to the count of an experiment's questions that have no video. */
export function withLostNote(notes: string[], count: number): string[] {
  const earlier = notes.map((note) => LOST_NOTE.exec(note)?.[1]?.replaceAll(',', '') ?? 0);
  const lost = countOf(count + sum(earlier.map(Number)), 'question');
  return [
    ...notes.filter((note) => !LOST_NOTE.test(note)),
    `No condition asks the ${lost} whose video is missing or unusable.`,
  ];
}

/** Waits for one video's check. If it rejects, the work stops, and the video's questions stay pending. */
export type CheckOf = (video: string) => Promise<VideoProbe | undefined>;

/** Fills in a sitting's own copies of its runs, video by video, as their turns come. */
export class LateChecks {
  readonly runs: Run[];
  private checkOf?: CheckOf;

  constructor(runs: Run[]) {
    this.runs = runs.map((run) =>
      uncheckedVideos(run).length ? { ...run, videos: run.videos.map((v) => ({ ...v })) } : run,
    );
  }

  /** The unchecked videos that the questions on these ones need, in order. */
  neededBy(videos: string[]): string[] {
    return [...new Set(videos.flatMap((video) => this.uncheckedWith(video).map(({ id }) => id)))];
  }

  follow(checkOf: CheckOf): void {
    this.checkOf = checkOf;
  }

  /** Resolves, once the runs have all that this video's questions need, to whether they are asked. */
  readonly admits = async (video: string): Promise<boolean> => {
    const fillIn = async (unchecked: RunVideo): Promise<void> => {
      const probe = await this.checkOf?.(unchecked.id);
      if (probe) Object.assign(unchecked, afterCheck(unchecked, probe));
    };
    await Promise.all(this.uncheckedWith(video).map(fillIn));
    return !isLeftOut(this.runs, video);
  };

  private uncheckedWith(video: string): RunVideo[] {
    return this.runs
      .filter((run) => !needsVideoFiles(run.settings) || videoObstacle(run, video))
      .flatMap((run) => shownWith(run, video).filter((it) => isUnchecked(it) && opens(run, it)));
  }
}
