import { planFrames } from '../media/frame-plan';
import { planAudio, planVideoFile } from '../media/media-plan';
import type { Frame, FramePlan, MediaFile, MediaPlan } from '../media/types';
import { directParts } from '../methods/direct';
import { pose, type Footage, type FramesPart, type MediaPart } from '../methods/types';
import type { Question } from '../pack/types';
import { readsWholeVideo } from '../providers/media-support';
import type { RequestPart } from '../providers/types';
import { clozeSilences, cuesFor, neighbourCuesFor } from './cloze-secrecy';
import { episodesShown, runVideo, seriesOf } from './neighbours';
import type { Run, RunSettings, RunVideo } from './types';

export type LoadFrames = (video: string, plan: FramePlan) => Promise<Frame[]>;
export type LoadMedia = (video: string, plan: MediaPlan) => Promise<MediaFile>;

const cannotLoad = (): Promise<never> =>
  Promise.reject(new TypeError('This request was built without a way to open its video.'));

/** A video's frames for a request. They are decoded at most once, and live as long as the part. */
export function framesPart(video: string, plan: FramePlan, loadFrames: LoadFrames): FramesPart {
  let decoded: Promise<Frame[]> | undefined;
  return { kind: 'frames', plan, load: () => (decoded ??= loadFrames(video, plan)) };
}

function mediaPart(video: string, plan: MediaPlan, loadMedia: LoadMedia): MediaPart {
  let made: Promise<MediaFile> | undefined;
  return { kind: 'media', plan, load: () => (made ??= loadMedia(video, plan)) };
}

/** Builds the requests for one video's questions, all sharing one decode. */
export function videoRequests(
  run: Run,
  video: RunVideo,
  loadFrames: LoadFrames,
  loadMedia: LoadMedia = cannotLoad,
): (question: Question) => RequestPart[] {
  const { settings, series } = run;
  const ownSeries = settings.inputs.includes('characters') ? seriesOf(series, video.id) : undefined;
  const footageOf = (shown: RunVideo, offset: number): ((question: Question) => Footage) =>
    footage(settings, shown, offset !== 0, loadFrames, loadMedia);
  const own = footageOf(video, 0);
  const others = episodesShown(series, video.id, settings).flatMap(({ id, offset }) =>
    offset ? [{ offset, of: footageOf(runVideo(run, id), offset) }] : [],
  );

  return (question) => {
    const neighbours = others.map(({ offset, of }) => ({ offset, ...of(question) }));
    const material = { ...own(question), series: ownSeries, neighbours };
    return directParts(pose(question), material, settings.promptLanguage);
  };
}

/** The same requests, to be counted, compared or shown, and never sent. */
export const plannedRequests = (run: Run, video: string): ((question: Question) => RequestPart[]) =>
  videoRequests(run, runVideo(run, video), cannotLoad);

function footage(
  { inputs, frames: frameSettings, respondent }: RunSettings,
  video: RunVideo,
  isContext: boolean,
  loadFrames: LoadFrames,
  loadMedia: LoadMedia,
): (question: Question) => Footage {
  const { id, info } = video;
  const cuesOf = (question: Question): Footage['cues'] =>
    inputs.includes('subtitles')
      ? (isContext ? neighbourCuesFor : cuesFor)(video, question)
      : undefined;
  if (!info) return (question) => ({ cues: cuesOf(question) });

  const frames = inputs.includes('frames')
    ? { ...framesPart(id, planFrames(info, frameSettings), loadFrames), isContext }
    : undefined;
  const readsWhole = respondent.kind === 'model' && readsWholeVideo(respondent.settings);
  const videoFile = (withSound: boolean): MediaPart =>
    mediaPart(
      id,
      planVideoFile(info, withSound, readsWhole ? frameSettings : undefined),
      loadMedia,
    );
  const silentFile = inputs.includes('video') ? videoFile(false) : undefined;
  const hears = inputs.includes('audio') && info.hasAudio;
  const whole: Footage =
    hears && silentFile && readsWhole
      ? { file: videoFile(true) }
      : { file: silentFile, audio: hears ? mediaPart(id, planAudio(info), loadMedia) : undefined };

  return (question) => {
    const cues = cuesOf(question);
    if (question.type !== 'cloze') return { frames, cues, ...whole };
    // Nothing says where another episode repeats the passage, so a cloze hears none of it.
    const silences = hears && !isContext && clozeSilences(video, question);
    const audio = silences ? mediaPart(id, planAudio(info, silences), loadMedia) : undefined;
    return { frames, cues, file: silentFile, audio };
  };
}
