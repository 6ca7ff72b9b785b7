import { planFrames } from '../media/frame-plan';
import type { Frame, FramePlan } from '../media/types';
import { directParts } from '../methods/direct';
import { pose, type FramesPart } from '../methods/types';
import { maskCues } from '../pack/cloze';
import type { Question } from '../pack/types';
import type { RequestPart } from '../providers/types';
import type { Run, RunVideo } from './types';

export type LoadFrames = (video: string, plan: FramePlan) => Promise<Frame[]>;

/** A video's frames for a request. They are decoded at most once, and live as long as the part. */
export function framesPart(video: string, plan: FramePlan, loadFrames: LoadFrames): FramesPart {
  let decoded: Promise<Frame[]> | undefined;
  return { kind: 'frames', plan, load: () => (decoded ??= loadFrames(video, plan)) };
}

/** Builds the requests for one video's questions, all sharing one decode. */
export function videoRequests(
  { settings, series }: Run,
  video: RunVideo,
  loadFrames: LoadFrames,
): (question: Question) => RequestPart[] {
  const { inputs } = settings;
  const frames =
    inputs.includes('frames') && video.info
      ? framesPart(video.id, planFrames(video.info, settings.frames), loadFrames)
      : undefined;
  const ownSeries = inputs.includes('characters')
    ? series.find(({ episodes }) => episodes.includes(video.id))
    : undefined;

  return (question) => {
    const cues = question.type === 'cloze' ? maskCues(video.cues, question) : video.cues;
    const material = {
      frames,
      cues: inputs.includes('subtitles') ? cues : undefined,
      series: ownSeries,
    };
    return directParts(pose(question), material, settings.promptLanguage);
  };
}
