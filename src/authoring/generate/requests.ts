import { shortHash } from '../../base/hashes';
import { planFrames, roundSeconds } from '../../media/frame-plan';
import type { Frame, FramePlan, VideoInfo } from '../../media/types';
import type { ModelRequest, ModelSettings, RequestPart } from '../../providers/types';
import type { Project, Video } from '../project';
import { promptOf, promptsFor } from './prompts';
import type { Job, Stage } from './stage';

const QUALITY = 0.8;

export interface Footage {
  /** Absent while the video cannot be decoded here. */
  infoOf(video: string): VideoInfo | undefined;
  loadFrames(video: string, plan: FramePlan): Promise<Frame[]>;
}

export const outcomeId = (stage: Stage, job: Job): string => `${stage.name} ${job.key}`;

/** False once a reply has been used, until what the job is about changes. */
export function isDue(project: Project, stage: Stage, job: Job): boolean {
  const outcome = project.outcomes.get(outcomeId(stage, job));
  return outcome?.state !== 'done' || outcome.input !== shortHash(job.input);
}

/** A reply that has been read is not fetched from the cache again; one that never came may be. */
function nextTrial(project: Project, stage: Stage, job: Job): number {
  const outcome = project.outcomes.get(outcomeId(stage, job));
  if (outcome?.input !== shortHash(job.input)) return 0;
  return outcome.state === 'failed' ? outcome.trial : outcome.trial + 1;
}

/** A job with its request, or with the reason why it has none. */
export type Planned = { job: Job; trial: number } & (
  { kind: 'ready'; request: ModelRequest } | { kind: 'blocked'; reason: string }
);

export interface RequestSettings {
  model: ModelSettings;
  /** Frames for each request of a stage that sends them. */
  frameCount: number;
}

export function planJobs(
  project: Project,
  stage: Stage,
  jobs: Job[],
  { model, frameCount }: RequestSettings,
  footage: Footage,
): Planned[] {
  return jobs.map((job) => {
    const trial = nextTrial(project, stage, job);
    const parts: RequestPart[] = [];
    const info = footage.infoOf(job.video.id);
    const reason = stage.frames && whyBlocked(job.video, info, frameCount);
    if (reason) return { kind: 'blocked', job, trial, reason };
    if (stage.frames && info && frameCount) {
      const plan = framePlan(info, job, frameCount, stage.frames.maxSidePixels);
      const times = plan.timesSeconds.map((time) => +time.toFixed(1)).join(', ');
      parts.push(
        // Decoded anew for each load, so that a long list of requests holds no pictures.
        { kind: 'frames', plan, load: () => footage.loadFrames(job.video.id, plan) },
        { kind: 'text', text: promptsFor(project).frames(times) },
      );
    }
    parts.push({ kind: 'text', text: promptOf(project, job) });
    return { kind: 'ready', job, trial, request: { model, parts, trial } };
  });
}

function whyBlocked(video: Video, info: VideoInfo | undefined, frames: number): string | undefined {
  if (frames && !info)
    return `The frames of ${video.name} cannot be read. Open the video to see why.`;
  if (!frames && !video.cues.length)
    return `${video.name} has no subtitles, so the model needs its frames.`;
}

/** At most two a second, since a short clip has few distinct pictures. */
function framePlan(
  info: VideoInfo,
  { span }: Job,
  count: number,
  maxSidePixels: number,
): FramePlan {
  const from = Math.min(span?.startSeconds ?? 0, info.durationSeconds);
  const to = Math.min(span?.endSeconds ?? Infinity, info.durationSeconds);
  const plan = planFrames(
    { ...info, durationSeconds: Math.max(0, to - from) },
    { sampling: { kind: 'rate', fps: 2, maxFrames: count }, maxSidePixels, quality: QUALITY },
  );
  return { ...plan, timesSeconds: plan.timesSeconds.map((time) => roundSeconds(from + time)) };
}
