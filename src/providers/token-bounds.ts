import type { FramePlan, MediaPlan } from '../media/types';
import { mediaOf } from './limits';
import { providerAt } from './list';
import { costUsd, type Price } from './prices';
import { timestamp } from './protocols/blocks';
import type { ModelRequest, ModelSettings, Reply } from './types';

export type Size = Pick<FramePlan, 'width' | 'height'>;

/** Role markers and a default system prompt. */
const TEMPLATE_TOKENS = 100;

export const squares = ({ width, height }: Size, sidePixels: number): number =>
  Math.ceil(width / sidePixels) * Math.ceil(height / sidePixels);

/** Older Gemini models cut a picture into tiles two thirds of its shorter side, at 258 each. */
function geminiTokens(size: Size): number {
  const tilePixels = Math.min(768, Math.max(256, Math.min(size.width, size.height) / 1.5));
  return Math.max(1120, 258 * (squares(size, tilePixels) + 1));
}

/** The most that one image costs, by model family. The first match counts. */
const IMAGE_TOKENS: [RegExp, (size: Size) => number][] = [
  [/gpt-4o-mini/, (size) => 2833 + 5667 * squares(size, 512)],
  [/gpt-|(^|\/)o\d/, (size) => Math.max(85 + 170 * squares(size, 512), 2.5 * squares(size, 32))],
  [/claude/, (size) => 1.1 * squares(size, 28) + 10],
  [/gemini/, geminiTokens],
];

const anyImageTokens = (size: Size): number => Math.max(1120, squares(size, 14));

/** Gemini's rate, with its time marks. Others count 10 to 25 tokens a second. */
const SOUND_TOKENS_PER_SECOND = 40;
/** Gemini counts 258 tokens and a time mark for a frame of a video file, or fewer. */
const GEMINI_VIDEO_FRAME_TOKENS = 300;
/** The highest default rate among the providers that choose their own. */
export const PROVIDERS_OWN_FPS = 2;
/** Providers thin a long video until it fits their context, and none is longer than this. */
const LONGEST_CONTEXT_TOKENS = 2 ** 20;

export const soundSeconds = (plan: MediaPlan): number =>
  plan.kind === 'audio' || plan.withSound ? Math.ceil(plan.durationSeconds) : 0;

function videoTokens(plan: MediaPlan, ofImage: (size: Size) => number): number {
  if (plan.kind !== 'video') return 0;
  const frames = Math.ceil(plan.durationSeconds * (plan.fps ?? PROVIDERS_OWN_FPS)) + 1;
  const each = plan.fps === null ? ofImage(plan) : GEMINI_VIDEO_FRAME_TOKENS;
  return Math.min(LONGEST_CONTEXT_TOKENS, frames * each);
}

/** Of the text and the frames. Sound and video files are counted apart. */
export function inputTokens(
  { parts }: ModelRequest,
  ofText: (text: string) => number,
  ofImage: (size: Size) => number,
): number {
  const each = parts.map((part) => {
    if (part.kind === 'text') return ofText(part.text);
    if (part.kind !== 'frames') return 0;
    const { timesSeconds } = part.plan;
    const stamps = part.timestamps ? ofText(timesSeconds.map(timestamp).join('\n\n')) : 0;
    return timesSeconds.length * ofImage(part.plan) + stamps;
  });
  return Math.ceil(each.reduce((sum, tokens) => sum + tokens, 0));
}

export const separateThinkingTokens = (model: ModelSettings): number =>
  providerAt(model)?.protocol?.separateThinkingTokens?.(model) ?? 0;

/** The most output that a server bills if it keeps to what it is told. */
export const outputBound = (model: ModelSettings): number =>
  model.maxTokens + separateThinkingTokens(model);

/** How much output a reply was billed for past that. */
export const overrunTokens = (model: ModelSettings, { usage }: Reply): number =>
  Math.max(0, (usage?.outputTokens ?? 0) - outputBound(model));

/** What a request costs with no cache hit, a token for every byte, and all its output used. */
export function worstCaseUsd(request: ModelRequest, price: Price): number {
  const name = request.model.model.toLowerCase();
  const ofImage = IMAGE_TOKENS.find(([family]) => family.test(name))?.[1] ?? anyImageTokens;
  const ofText = (text: string): number => new TextEncoder().encode(text).length;
  let [audioInputTokens, ofVideo] = [0, 0];
  for (const plan of mediaOf(request.parts)) {
    audioInputTokens += soundSeconds(plan) * SOUND_TOKENS_PER_SECOND;
    ofVideo += videoTokens(plan, ofImage);
  }
  const usage = {
    inputTokens:
      TEMPLATE_TOKENS + inputTokens(request, ofText, ofImage) + audioInputTokens + ofVideo,
    audioInputTokens,
    outputTokens: outputBound(request.model),
  };
  const allWritten = { ...usage, cacheWriteTokens: usage.inputTokens - audioInputTokens };
  return Math.max(costUsd(price, usage), costUsd(price, allWritten));
}
