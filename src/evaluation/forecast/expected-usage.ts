import { partIdentity } from '../../providers/cache-key';
import { CACHES_AT_BREAKPOINTS } from '../../providers/protocols/blocks';
import type { ModelRequest, Usage } from '../../providers/types';
import type { ExpectedRequest } from './types';
import { usualOutputTokens, usualTokens } from './usual-tokens';

/** The shortest prefix that a family's prompt cache keeps. The first match counts. */
const LEAST_CACHED_TOKENS: [RegExp, number][] = [
  [/gemini-[12]/, 2048],
  [/gemini|claude-(opus-4[-.][56]|haiku-4)/, 4096],
  [/(?:)/, 1024],
];
const TEMPLATE_TOKENS = 10;

export type FullUsage = Required<Omit<Usage, 'reasoningTokens'>> & {
  /** The input that has a fee if it is not found in the cache, as it is then written there. */
  markedTokens: number;
};

interface Prefix {
  longer: Map<string, Prefix>;
}

/** Follows requests in order, and expects each to find in the prompt cache what others began with. */
export class UsageModel {
  private readonly start: Prefix = { longer: new Map() };

  /** Null for a request that is the same as an earlier one, and so is never sent. */
  expect({ request, answerTokens }: ExpectedRequest): FullUsage | null {
    const { model, parts, trial } = request;
    const usage: FullUsage = {
      inputTokens: TEMPLATE_TOKENS,
      outputTokens: usualOutputTokens(model, answerTokens),
      cachedInputTokens: 0,
      cacheWriteTokens: 0,
      audioInputTokens: 0,
      cachedAudioTokens: 0,
      markedTokens: 0,
    };
    const leastTokens = LEAST_CACHED_TOKENS.find(([family]) => family.test(model.model))![1];
    let [prefix] = step(this.start, JSON.stringify({ ...model, tier: undefined }));
    let markedTokens = 0;
    for (const part of parts) {
      const name = part.kind === 'text' ? part.text : JSON.stringify(partIdentity(part));
      const [next, isSeen] = step(prefix, name);
      prefix = next;
      const tokens = usualTokens(model, part);
      usage.inputTokens += tokens.all;
      usage.audioInputTokens += tokens.audio;
      if ((part.kind === 'text' && !part.shared) || usage.inputTokens < leastTokens) continue;
      markedTokens = usage.inputTokens;
      if (!isSeen) continue;
      usage.cachedInputTokens = usage.inputTokens;
      usage.cachedAudioTokens = usage.audioInputTokens;
    }
    const [, isRepeat] = step(prefix, `\0${trial}`);
    usage.audioInputTokens -= usage.cachedAudioTokens;
    if (paysToFillCache(request)) {
      usage.markedTokens = markedTokens;
      usage.cacheWriteTokens = markedTokens - usage.cachedInputTokens;
    }
    return isRepeat ? null : usage;
  }
}

const paysToFillCache = ({ model }: ModelRequest): boolean =>
  /claude/i.test(model.model) || CACHES_AT_BREAKPOINTS.test(model.model);

function step(prefix: Prefix, name: string): [next: Prefix, isSeen: boolean] {
  const known = prefix.longer.get(name);
  if (known) return [known, true];
  const next = { longer: new Map() };
  prefix.longer.set(name, next);
  return [next, false];
}
