import type { FramePlan, MediaPlan } from '../media/types';
import { isBrowserModel } from './browser/models';
import { findProvider, providerAt } from './list';
import { FUNCTION_PROVIDER } from './model-function';
import type { Limit } from './provider';
import type { ModelSettings, NamedModel, RequestPart } from './types';

const MB = 1024 * 1024;

const limitsFor = (settings: ModelSettings): Limit[] =>
  providerAt(settings)?.limits?.filter(({ models }) => models?.test(settings.model) ?? true) ?? [];

const nameOf = ({ provider, model }: ModelSettings): string =>
  isBrowserModel({ provider }) ? model : `${model} at ${findProvider(provider)?.label ?? provider}`;

const NAMES = { audio: 'audio', video: 'a video file' };
const REMEDIES = { audio: 'Send subtitles instead', video: 'Send frames instead' };

export const mediaOf = (parts: RequestPart[]): MediaPlan[] =>
  parts.flatMap((part) => (part.kind === 'media' ? [part.plan] : []));

/** Says which kind of file the model does not take, or null when it takes them all. */
export function mediaProblem(
  { provider, model }: NamedModel,
  files: Pick<MediaPlan, 'kind'>[],
): string | null {
  if (provider === FUNCTION_PROVIDER) return null;
  const { takes, label = provider } = findProvider(provider) ?? {};
  const kind = files.find((file) => !takes?.[file.kind]?.test(model))?.kind;
  if (!kind) return null;
  return `${model} at ${label} does not take ${NAMES[kind]}. ${REMEDIES[kind]}, or choose a model that does, such as Gemini.`;
}

/** Says which limit these frames would break and what to change, or null when they fit. */
export function checkLimits(model: ModelSettings, plan: FramePlan): string | null {
  const count = plan.timesSeconds.length;
  const sidePixels = Math.max(plan.width, plan.height);
  for (const { maxImages, maxSide } of limitsFor(model)) {
    if (maxImages && count > maxImages) {
      return `${nameOf(model)} takes at most ${maxImages} images in a request, and this one has ${count}. Use fewer frames.`;
    }
    if (maxSide && count > maxSide.aboveImages && sidePixels > maxSide.pixels) {
      const when = maxSide.aboveImages ? ` when there are more than ${maxSide.aboveImages}` : '';
      return `${nameOf(model)} takes images of at most ${maxSide.pixels} pixels a side${when}, and these have ${sidePixels}. Use smaller frames.`;
    }
  }
  return null;
}

/** The same for a request's size, which is known only once its frames are encoded. */
export function checkPayload(
  model: ModelSettings,
  bodyBytes: number,
  fileBytes: number,
): string | null {
  for (const { maxRequestMegabytes, maxFileMegabytes } of limitsFor(model)) {
    if (maxFileMegabytes && fileBytes > maxFileMegabytes * MB) {
      return `${nameOf(model)} takes files of at most ${maxFileMegabytes} MB once encoded, and this one has ${Math.ceil(fileBytes / MB)} MB. Send frames and subtitles instead.`;
    }
    if (maxRequestMegabytes && bodyBytes > maxRequestMegabytes * MB) {
      return `${nameOf(model)} takes requests of at most ${maxRequestMegabytes} MB, and this one has ${Math.ceil(bodyBytes / MB)} MB. Use fewer or smaller frames.`;
    }
  }
  return null;
}
