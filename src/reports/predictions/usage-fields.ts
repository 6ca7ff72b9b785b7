import type { Usage } from '../../providers/types';

const FIELDS: Record<keyof Usage, string> = {
  inputTokens: 'input_tokens',
  outputTokens: 'output_tokens',
  cachedInputTokens: 'cached_input_tokens',
  cacheWriteTokens: 'cache_write_tokens',
  reasoningTokens: 'reasoning_tokens',
  audioInputTokens: 'audio_input_tokens',
  cachedAudioTokens: 'cached_audio_tokens',
};

function renamed(source: object, names: string[][]): Record<string, number> {
  const values = new Map<string | undefined, unknown>(Object.entries(source));
  return Object.fromEntries(
    names.flatMap(([from, to]) =>
      typeof values.get(from) === 'number' ? [[to, values.get(from)]] : [],
    ),
  );
}

export const usageFields = (usage: Usage | null): Record<string, number> | null =>
  usage && renamed(usage, Object.entries(FIELDS));

export function usageFromFields(fields: unknown): Usage | null {
  if (typeof fields !== 'object' || !fields) return null;
  const { inputTokens, outputTokens, ...rest } = renamed(
    fields,
    Object.entries(FIELDS).map((pair) => pair.reverse()),
  );
  return inputTokens === undefined || outputTokens === undefined
    ? null
    : { inputTokens, outputTokens, ...rest };
}
