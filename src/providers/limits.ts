import type { FramePlan } from '../media/types';
import { isBrowserModel } from './browser/models';
import { findPreset } from './presets';
import type { ModelSettings } from './types';

interface Limit {
  provider: string;
  /** Absent when the row holds for all the provider's models. */
  models?: RegExp;
  maxImages?: number;
  maxRequestBytes?: number;
  maxSide?: { pixels: number; aboveImages: number };
}

const MB = 1024 * 1024;

/**
 * Every row that matches applies. Where a provider has published several figures, this holds the
 * highest: a request that is too large costs nothing, while a limit set too low blocks a valid run.
 */
const LIMITS: Limit[] = [
  { provider: 'openai', maxImages: 1500, maxRequestBytes: 512 * MB },
  // The models with a context of 200,000 tokens.
  { provider: 'anthropic', models: /^claude-(3|[a-z]+-4(-[015]\b|-\d{8}|$))/, maxImages: 100 },
  { provider: 'anthropic', maxImages: 600, maxRequestBytes: 32 * MB },
  { provider: 'anthropic', maxSide: { pixels: 2000, aboveImages: 20 } },
  { provider: 'anthropic', maxSide: { pixels: 8000, aboveImages: 0 } },
  { provider: 'gemini', maxImages: 3600, maxRequestBytes: 100 * MB },
  { provider: 'dashscope', maxImages: 250 },
  // More would leave no room for a question in a context of 8,192 tokens.
  { provider: 'browser', maxImages: 120 },
];

function limitsFor({ provider, model }: ModelSettings): Limit[] {
  return LIMITS.filter((row) => row.provider === provider && (row.models?.test(model) ?? true));
}

const nameOf = ({ provider, model }: ModelSettings): string =>
  isBrowserModel({ provider }) ? model : `${model} at ${findPreset(provider)?.label ?? provider}`;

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
export function checkPayload(model: ModelSettings, bodyBytes: number): string | null {
  for (const { maxRequestBytes } of limitsFor(model)) {
    if (maxRequestBytes && bodyBytes > maxRequestBytes) {
      return `${nameOf(model)} takes requests of at most ${maxRequestBytes / MB} MB, and this one has ${Math.ceil(bodyBytes / MB)} MB. Use fewer or smaller frames.`;
    }
  }
  return null;
}
