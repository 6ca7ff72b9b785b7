import { hashOfText } from '../base/hashes';
import type { MediaPlan } from '../media/types';
import { findProvider } from './list';
import { fixesTemperature, rejectsTemperature } from './model-families';
import type { ModelRequest, RequestPart } from './types';

/**
 * Names everything that decides a reply, without decoding a frame. Any change here makes people
 * pay again for replies they already have, so a test pins one key.
 */
export function cacheKey({ model, parts, trial }: ModelRequest): string {
  // These models were once sent a temperature of 0, to no effect, and their keys still hold it.
  const unsent = fixesTemperature(model) && !rejectsTemperature(model) ? 0 : null;
  const identity = [
    [model.provider, model.baseUrl, model.model],
    [model.temperature ?? unsent, model.maxTokens, model.reasoning],
    parts.map(partIdentity),
    trial,
    ...(model.extraBody ? [model.extraBody] : []),
    ...(model.resolution ? [model.resolution] : []),
    ...(mayHaveLostFrames(model.provider, parts) ? ['all frames'] : []),
  ];
  return hashOfText(JSON.stringify(identity));
}

/** Such a request once went by an API that dropped frames, so a reply to that is none to this. */
function mayHaveLostFrames(provider: string, parts: RequestPart[]): boolean {
  const drops = findProvider(provider)?.dropsFrames;
  if (!drops) return false;
  const frames = parts.flatMap((part) => (part.kind === 'frames' ? part.plan.timesSeconds : []));
  return frames.length * drops.imageTokens > drops.defaultContextTokens;
}

export function partIdentity(part: RequestPart): unknown {
  if (part.kind === 'text') return part.text;
  if (part.kind === 'media') return mediaIdentity(part.plan);
  const { fingerprint, timesSeconds, width, height, quality, samplerVersion } = part.plan;
  const stamped = part.timestamps ? ['timestamps'] : [];
  return [fingerprint, timesSeconds, width, height, quality, samplerVersion, ...stamped];
}

function mediaIdentity(plan: MediaPlan): unknown {
  const content =
    plan.kind === 'audio'
      ? plan.silenced.map(({ startSeconds, endSeconds }) => [startSeconds, endSeconds])
      : [plan.withSound, plan.fps];
  const clip = plan.startSeconds === undefined ? [] : [plan.startSeconds, plan.durationSeconds];
  return [plan.kind, plan.fingerprint, content, plan.makerVersion, ...clip];
}
