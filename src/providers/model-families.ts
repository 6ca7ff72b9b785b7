import { findProvider } from './list';
import type { ModelSettings, NamedModel, ReasoningLevel } from './types';

/** What is documented of the models with such a name, whichever provider serves them. */
interface Family {
  names: RegExp;
  /** How it reasons when it is given no level. */
  usualReasoning: ReasoningLevel;
  /** The levels that it rejects. `low` is sent in their place. */
  rejects?: ReasoningLevel[];
  /** When a temperature has no effect, or is rejected. */
  fixedTemperature?: 'always' | 'while-reasoning';
  /** Anyone may run it, with a small context and rules of their own. */
  isOpen?: true;
}

const ALWAYS_REASONS: ReasoningLevel[] = ['none', 'minimal'];
const GPT = { fixedTemperature: 'while-reasoning' } as const;
const FIXED = { fixedTemperature: 'always' } as const;

/** The first match counts. `ask` adapts to what a server rejects, so a missing row costs little. */
const FAMILIES: Family[] = [
  { names: /gpt-([34]|5-chat|audio)/, usualReasoning: 'none' },
  { names: /gpt-[\d.]+-pro/, usualReasoning: 'high', ...FIXED },
  { names: /codex/, usualReasoning: 'medium', rejects: ['minimal'], ...GPT },
  { names: /(^|\/)o\d/, usualReasoning: 'medium', rejects: ALWAYS_REASONS, ...FIXED },
  { names: /gpt-5(-|$)/, usualReasoning: 'medium', ...FIXED },
  { names: /gpt-5\.[1-4]\b/, usualReasoning: 'none', rejects: ['minimal'], ...GPT },
  {
    names: /gpt-[\d.]+-astra|gpt-6\.[12]-sol/,
    usualReasoning: 'medium',
    rejects: ALWAYS_REASONS,
    ...GPT,
  },
  { names: /gpt-[5-9]/, usualReasoning: 'medium', rejects: ['minimal'], ...GPT },

  { names: /claude-opus-5[-.]5/, usualReasoning: 'medium', rejects: ['none'], ...FIXED },
  { names: /claude-fable/, usualReasoning: 'high', rejects: ['none'], ...FIXED },
  { names: /claude-[a-z]+-[5-9]/, usualReasoning: 'high', ...FIXED },
  { names: /claude-[a-z]+-4[-.][7-9]\b/, usualReasoning: 'none', ...FIXED },
  { names: /claude/, usualReasoning: 'none' },

  { names: /gemini-(1|2\.0|2\.5-flash-lite)|gemma-[1-3]/, usualReasoning: 'none' },
  { names: /gemini-3\.5-flash-lite/, usualReasoning: 'minimal', ...FIXED },
  { names: /gemini-(3\.[6-9]|[4-9])/, usualReasoning: 'medium', ...FIXED },
  { names: /gemini/, usualReasoning: 'medium' },

  {
    names: /kimi-k[3-9]/,
    usualReasoning: 'high',
    rejects: ALWAYS_REASONS,
    isOpen: true,
    ...FIXED,
  },
  { names: /kimi-k2\.|qwen3\.|thinking/, usualReasoning: 'medium', isOpen: true },
];
type Asked = NamedModel & Pick<ModelSettings, 'reasoning'>;

const familyOf = ({ model }: NamedModel): Family | undefined =>
  FAMILIES.find(({ names }) => names.test(model.toLowerCase()));

const isHosted = ({ provider }: NamedModel): boolean => !!findProvider(provider)?.keyUrl;

/** Undefined for a model that we know nothing of. */
export function reasonsByDefault(model: NamedModel): boolean | undefined {
  const family = familyOf(model);
  return family && family.usualReasoning !== 'none';
}

/** Its unasked reasoning counts against the output limit, and its context has room for a high one. */
export const needsRoomToReason = (model: NamedModel): boolean =>
  !!reasonsByDefault(model) && (isHosted(model) || !familyOf(model)?.isOpen);

export const rejectsLevel = (model: Asked): boolean =>
  isHosted(model) && !!familyOf(model)?.rejects?.some((level) => level === model.reasoning);

/** The level at which the model really runs, as far as that is known. */
export const reasoningAsRun = (model: Asked): ReasoningLevel | undefined =>
  rejectsLevel(model) ? 'low' : (model.reasoning ?? familyOf(model)?.usualReasoning);

export function fixesTemperature(model: Asked): boolean {
  const when = isHosted(model) && familyOf(model)?.fixedTemperature;
  return when === 'always' || (when === 'while-reasoning' && reasoningAsRun(model) !== 'none');
}

export const rejectsTemperature = ({ provider, model, reasoning }: Asked): boolean =>
  !!findProvider(provider)?.rejectsTemperature?.(model, !!reasoning && reasoning !== 'none');
