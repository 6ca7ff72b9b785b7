import { LRUCache } from 'lru-cache';
import { planFrames } from '../media/frame-plan';
import { planAudio, planVideoFile } from '../media/media-plan';
import type { Frame, FramePlan, MediaFile, MediaPlan, VideoInfo } from '../media/types';
import { directParts } from '../methods/direct';
import { SAYS_SEVERAL } from '../methods/prompts';
import { pose, type Footage } from '../methods/types';
import { footageName, withinClip } from '../pack/clip';
import { hidesSpeech } from '../pack/cloze';
import type { Clip, Question } from '../pack/types';
import { findProvider } from '../providers/list';
import type { FramesPart, MediaPart, RequestPart } from '../providers/types';
import { rewriter } from '../settings/values';
import { clipIn } from './clips';
import { clozeSilences, cuesFor, eventsFor, neighbourCuesFor } from './cloze-secrecy';
import { evidenceFootage, type EvidenceFootage } from './evidence-footage';
import { episodesShown, runVideo, seriesOf, type ShownEpisode } from './neighbours';
import { tellsEvents } from './oracles';
import type { Run, RunSettings, RunVideo } from './types';

export type LoadFrames = (video: string, plan: FramePlan) => Promise<Frame[]>;
export type LoadMedia = (video: string, plan: MediaPlan) => Promise<MediaFile>;

type Loaders = { loadFrames: LoadFrames; loadMedia: LoadMedia };

/** A film may have a thousand clips, and their frames need not all stay in memory. */
const CLIPS_KEPT = 16;

const cannotLoad = (): Promise<never> =>
  Promise.reject(new TypeError('This request was built without a way to open its video.'));

/** A video's frames for a request. They are decoded at most once, and live as long as the part. */
export function framesPart(video: string, plan: FramePlan, loadFrames: LoadFrames): FramesPart {
  let decoded: Promise<Frame[]> | undefined;
  return { kind: 'frames', plan, load: () => (decoded ??= loadFrames(video, plan)) };
}

function mediaPart(video: string, plan: MediaPlan, { loadMedia }: Loaders): MediaPart {
  let made: Promise<MediaFile> | undefined;
  return { kind: 'media', plan, load: () => (made ??= loadMedia(video, plan)) };
}

/** Builds the requests for one video's questions. Those on the same footage share one decode. */
export function videoRequests(
  run: Run,
  video: RunVideo,
  loadFrames: LoadFrames,
  loadMedia: LoadMedia = cannotLoad,
): (question: Question) => RequestPart[] {
  const { settings, series } = run;
  const rewrite = rewriter(settings);
  const ownSeries = settings.inputs.includes('characters') ? seriesOf(series, video.id) : undefined;
  const footageOf = episodeFootage(run, video, { loadFrames, loadMedia });
  const numbered = run.pack.generated ? seriesOf(series, video.id) : undefined;
  const episodeNumber = numbered && numbered.episodes.indexOf(video.id) + 1;
  const hasSeveral = run.versions.prompts === SAYS_SEVERAL;

  return (question) => {
    const episodes = footageOf(question);
    const neighbours = episodes.filter(({ offset }) => offset);
    const own = episodes.find(({ offset }) => !offset);
    const material = { ...own, series: ownSeries, neighbours, episodeNumber };
    const asked = {
      question: { ...pose(question), hasSeveral },
      tags: question.tags,
      language: settings.promptLanguage,
      pack: run.pack,
    };
    return rewrite(directParts(asked.question, material, asked.language), asked);
  };
}

/** The same requests, to be counted, compared or shown, and never sent. */
export const plannedRequests = (run: Run, video: string): ((question: Question) => RequestPart[]) =>
  videoRequests(run, runVideo(run, video), cannotLoad);

type EpisodeFootage = (question: Question) => (ShownEpisode & Footage)[];

/** What the requests about a video show of each episode. */
export const plannedFootage = (run: Run, video: string): EpisodeFootage =>
  episodeFootage(run, runVideo(run, video), { loadFrames: cannotLoad, loadMedia: cannotLoad });

function episodeFootage(run: Run, own: RunVideo, loaders: Loaders): EpisodeFootage {
  const { settings, series } = run;
  const episodes = episodesShown(series, own.id, settings).map((episode) => {
    const video = episode.offset ? runVideo(run, episode.id) : own;
    return { episode, video, whole: footage(settings, video, !!episode.offset, loaders) };
  });
  const loadable = (
    { id, offset }: ShownEpisode,
    { frames, cues, audio }: EvidenceFootage = {},
  ): Footage => ({
    frames: frames && { ...framesPart(id, frames, loaders.loadFrames), isContext: !!offset },
    cues,
    audio: audio && mediaPart(id, audio, loaders),
  });
  return (question) => {
    const evidence = settings.inputs.includes('evidence') && evidenceFootage(run, question);
    return episodes.map(({ episode, video, whole }) => ({
      ...episode,
      ...(evidence ? loadable(episode, evidence.get(episode.id)) : whole(question)),
      ...(tellsEvents(settings, episode) && {
        events: withinClip(
          eventsFor(video, question),
          episode.offset ? undefined : clipIn(video, question.clip),
        ),
      }),
    }));
  };
}

function footage(
  settings: RunSettings,
  video: RunVideo,
  isContext: boolean,
  loaders: Loaders,
): (question: Question) => Footage {
  const { inputs } = settings;
  const { id, info } = video;
  // A clip bounds the question's own video, and no other episode.
  const clipOf = ({ clip }: Question): Clip | undefined =>
    isContext ? undefined : clipIn(video, clip);
  const cuesOf = (question: Question): Footage['cues'] =>
    inputs.includes('subtitles')
      ? withinClip((isContext ? neighbourCuesFor : cuesFor)(video, question), clipOf(question))
      : undefined;
  if (!info) return (question) => ({ cues: cuesOf(question) });

  const hears = inputs.includes('audio') && info.hasAudio;
  const recent = new LRUCache<string, SharedParts, Clip | undefined>({
    max: CLIPS_KEPT,
    memoMethod: (_, __, { context: clip }) =>
      sharedParts(settings, { id, info, clip, isContext }, loaders),
  });
  return (question) => {
    const [cues, clip] = [cuesOf(question), clipOf(question)];
    const { frames, silentFile, whole } = recent.memo(footageName({ video: id, clip }), {
      context: clip,
    });
    if (!hidesSpeech(video.cues, question)) return { frames, cues, ...whole };
    // Nothing says where another episode repeats the passage, so a cloze hears none of it.
    const silences = hears && !isContext && clozeSilences(video, question);
    const audio = silences ? mediaPart(id, planAudio(info, silences, clip), loaders) : undefined;
    return { frames, cues, file: silentFile, audio };
  };
}

/** What all the questions on one stretch of a video are sent. */
interface SharedParts {
  frames?: FramesPart;
  silentFile?: MediaPart;
  /** The file and the sound, with nothing left out. */
  whole: Footage;
}

function sharedParts(
  { inputs, frames: frameSettings, respondent }: RunSettings,
  { id, info, clip, isContext }: { id: string; info: VideoInfo; clip?: Clip; isContext: boolean },
  loaders: Loaders,
): SharedParts {
  const frames = inputs.includes('frames')
    ? { ...framesPart(id, planFrames(info, frameSettings, clip), loaders.loadFrames), isContext }
    : undefined;
  const readsWhole =
    respondent.kind === 'model' && findProvider(respondent.settings.provider)?.readsWholeVideo;
  const videoFile = (withSound: boolean): MediaPart =>
    mediaPart(
      id,
      planVideoFile(info, withSound, readsWhole ? frameSettings : undefined, clip),
      loaders,
    );
  const silentFile = inputs.includes('video') ? videoFile(false) : undefined;
  const hears = inputs.includes('audio') && info.hasAudio;
  const whole: Footage =
    hears && silentFile && readsWhole
      ? { file: videoFile(true) }
      : {
          file: silentFile,
          audio: hears ? mediaPart(id, planAudio(info, [], clip), loaders) : undefined,
        };
  return { frames, silentFile, whole };
}
