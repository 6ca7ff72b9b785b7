import { SEARCH_MODELS } from './models';
import type { RetrievalSettings } from './types';

/** Where absolute thresholds start from. They suit CLIP ViT-B/32. */
export const ABSOLUTE_THRESHOLD = { kind: 'absolute', text: 0.24, portrait: 0.8 } as const;

/** `language` is that of the texts to be searched for, such as `en` or `zh-CN`. */
export function defaultRetrieval(language: string): RetrievalSettings {
  const code = language.toLowerCase().split(/[-_]/)[0];
  const suited = (wanted?: string): string | undefined =>
    SEARCH_MODELS.find((model) => model.language === wanted)?.id;
  return {
    model: suited(code) ?? suited('mul')!,
    variant: 'improved',
    threshold: { kind: 'relative' },
    windowSeconds: 1,
  };
}

/** What is wrong with the settings, as a sentence. */
export function retrievalProblem(settings: RetrievalSettings): string | undefined {
  const { threshold, windowSeconds } = settings;
  if (!(windowSeconds >= 0 && windowSeconds < Infinity)) {
    return 'The retrieval window must be 0 seconds or more.';
  }
  const values = threshold.kind === 'absolute' ? [threshold.text, threshold.portrait] : [];
  if (!values.every((value) => value >= 0 && value <= 1)) {
    return 'A retrieval threshold must be between 0 and 1.';
  }
}

/** One line for a report. */
export function describeRetrieval(settings: RetrievalSettings): string {
  const { model, variant, threshold, windowSeconds, adapter } = settings;
  return [
    SEARCH_MODELS.find(({ id }) => id === model)?.label ?? model,
    variant === 'paper' ? "the paper's retriever" : 'improved retriever',
    threshold.kind === 'relative'
      ? 'relative thresholds'
      : `thresholds ${threshold.text} for text and ${threshold.portrait} for portraits`,
    `window ${windowSeconds} s`,
    ...(adapter ? [adapter] : []),
  ].join(', ');
}

/** The language whose default model can read this text. CLIP itself knows only English. */
export const languageOfQuery = (text: string): string =>
  /(?!\p{Script=Latin})\p{L}/u.test(text) ? 'mul' : 'en';

/** An adapter belongs to one model and one retriever, so a change of either drops it. */
export function withChange(
  settings: RetrievalSettings,
  change: Partial<RetrievalSettings>,
): RetrievalSettings {
  const fitting = change.model || change.variant ? undefined : settings.adapter;
  const { adapter, ...rest } = { ...settings, adapter: fitting, ...change };
  return adapter ? { ...rest, adapter } : rest;
}
