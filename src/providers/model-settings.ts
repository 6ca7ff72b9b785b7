import { looksLikeKey, normaliseBaseUrl } from './base-url';
import { BROWSER_MAX_TOKENS, chatModelNamed, isBrowserModel, weightsUrl } from './browser/models';
import { extraBodyProblem, inNameOrder } from './extra-body';
import { findProvider, providerOf } from './list';
import { fixesTemperature, needsRoomToReason, rejectsTemperature } from './model-families';
import { REASONING_LEVELS, type ModelSettings } from './types';

export interface ModelChoice extends Partial<ModelSettings> {
  provider: string;
  model: string;
  /** As the provider's list says. Without it, the model's name decides. */
  reasonsByDefault?: boolean;
}

/** Reasoning counts against the output limit, and many models reason without being asked to. */
const DEFAULT_MAX_TOKENS = 4096;
const DEFAULT_MAX_TOKENS_WITH_REASONING = 16_384;

export function defaultMaxTokens(provider: string, reasons: boolean): number {
  if (isBrowserModel({ provider })) return BROWSER_MAX_TOKENS;
  return reasons ? DEFAULT_MAX_TOKENS_WITH_REASONING : DEFAULT_MAX_TOKENS;
}

/** Fills in the defaults. Throws an error that says what to change when the choice is unusable. */
export function modelSettings(choice: ModelChoice): ModelSettings {
  const provider = providerOf(choice.provider);
  const name = choice.model.trim();
  const model = provider.protocol?.modelName?.(name) ?? name;
  if (!model) throw new Error("Give the model's name.");
  if (looksLikeKey(model)) {
    throw new Error("The model's name seems to be an API key. Give the key separately.");
  }

  const reasoning = choice.reasoning ?? null;
  if (reasoning !== null && !REASONING_LEVELS.includes(reasoning)) {
    throw new Error(`The reasoning level must be one of: ${REASONING_LEVELS.join(', ')}.`);
  }
  const reasons = reasoning !== null && reasoning !== 'none';
  const asked = { provider: provider.id, model, reasoning };
  const reasonsUnasked =
    reasoning === null &&
    !provider.protocol?.separateThinkingTokens &&
    (choice.reasonsByDefault || needsRoomToReason(asked));
  const maxTokens = choice.maxTokens ?? defaultMaxTokens(provider.id, reasons || reasonsUnasked);
  if (!Number.isSafeInteger(maxTokens) || maxTokens < 1) {
    throw new Error('The output limit must be a whole number of tokens, 1 or more.');
  }

  const extraBody = Object.keys(choice.extraBody ?? {}).length ? choice.extraBody : undefined;
  const problem = extraBody && extraBodyProblem(extraBody);
  if (problem) throw new Error(problem);

  const { tier, resolution } = choice;
  if (tier === 'flex' && !provider.flexModels) {
    throw new Error(`${provider.label} has no flex tier. Leave out the tier.`);
  }
  if (resolution && !provider.hasResolutions) {
    throw new Error('Only Gemini has resolutions to choose from. Use smaller frames instead.');
  }

  if (!provider.protocol) {
    if (choice.baseUrl?.trim() && !choice.baseUrl.startsWith(provider.baseUrl)) {
      throw new Error('A model that runs in the browser has no server. Leave out the URL.');
    }
    const local = chatModelNamed(model);
    if (reasons) throw new Error(`${local.label} does not reason. Leave out the reasoning level.`);
    if (choice.temperature || extraBody) {
      throw new Error(
        `${local.label} takes neither a temperature nor extra fields. Leave them out.`,
      );
    }
    const named = { provider: provider.id, model: local.id, baseUrl: weightsUrl(local) };
    return { ...named, temperature: 0, maxTokens, reasoning: null };
  }
  return {
    provider: provider.id,
    model,
    baseUrl: normaliseBaseUrl(provider, choice.baseUrl),
    temperature: choice.temperature ?? usualTemperature(asked),
    maxTokens,
    reasoning,
    ...(extraBody && { extraBody: inNameOrder(extraBody) }),
    ...(tier === 'flex' && { tier }),
    ...(resolution && { resolution }),
  };
}

/** The choice that gives these settings again. It names a temperature only where one was chosen. */
export function choiceOf({ temperature, ...choice }: ModelSettings): ModelChoice {
  return temperature === usualTemperature(choice) ? choice : { ...choice, temperature };
}

const usualTemperature = (
  model: Pick<ModelSettings, 'provider' | 'model' | 'reasoning'>,
): 0 | null => (rejectsTemperature(model) || fixesTemperature(model) ? null : 0);

/** The origin that these settings name, unless it is simply their provider's. */
export function otherServer(settings: ModelSettings): string | undefined {
  const { provider, baseUrl } = settings;
  if (isBrowserModel(settings) || !baseUrl || baseUrl === findProvider(provider)?.baseUrl) return;
  return new URL(baseUrl).origin;
}
