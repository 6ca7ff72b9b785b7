import type { Protocol } from './protocols/types';
import type { Provider } from './provider';
import { anthropic } from './services/anthropic';
import { azure } from './services/azure';
import { browser } from './services/browser';
import { dashscope } from './services/dashscope';
import { gemini } from './services/gemini';
import { moonshot } from './services/moonshot';
import { openai } from './services/openai';
import { openrouter } from './services/openrouter';
import { compatible, lmstudio, ollama, vllm } from './services/own-servers';
import type { Endpoint, ModelSettings, NamedModel } from './types';

export const PROVIDERS: readonly Provider[] = [
  openai,
  anthropic,
  gemini,
  openrouter,
  azure,
  dashscope,
  moonshot,
  ollama,
  lmstudio,
  vllm,
  compatible,
  browser,
];

export const findProvider = (id: string): Provider | undefined =>
  PROVIDERS.find((provider) => provider.id === id);

/** Like `findProvider`, but an unknown id is an error that lists the known ones. */
export function providerOf(id: string): Provider {
  const provider = findProvider(id);
  if (provider) return provider;
  const known = PROVIDERS.map((each) => each.id).join(', ');
  throw new Error(`There is no provider called "${id}". Choose one of: ${known}.`);
}

/** Who really answers at an address, whichever provider was chosen. */
export const providerAt = ({ provider, baseUrl }: Endpoint): Provider | undefined =>
  PROVIDERS.find(({ otherUrls }) => otherUrls?.test(baseUrl)) ?? findProvider(provider);

/** The chosen provider's protocol, in the dialect of whoever answers. */
export function protocolAt(endpoint: Endpoint): Protocol {
  const { protocol, label } = providerOf(endpoint.provider);
  if (!protocol) throw new Error(`${label}: no HTTP request is sent.`);
  const spoken = providerAt(endpoint)?.protocol;
  return spoken?.name === protocol.name ? spoken : protocol;
}

/** The limits that a model has for being free. A provider's free models all give the same object. */
export function freeLimits({ provider, model }: NamedModel): Provider['free'] {
  const free = findProvider(provider)?.free;
  return free?.models.test(model) ? free : undefined;
}

/** Whether the model is known to have the flex tier. A newer one may have it too. */
export const hasFlex = (model: ModelSettings): boolean =>
  !!providerAt(model)?.flexModels?.test(model.model);

/** Those that need nothing but a key. */
export const HOSTED_PROVIDERS: readonly Provider[] = PROVIDERS.filter(
  ({ keyUrl, baseUrl }) => keyUrl && baseUrl,
);

/**
 * The one provider whose keys look like this. Otherwise the person must say, since trying a key on
 * a provider would give it away.
 */
export function providerOfKey(secret: string): Provider | undefined {
  const matching = HOSTED_PROVIDERS.filter(({ keyShape }) => keyShape?.test(secret));
  return matching.length === 1 ? matching[0] : undefined;
}
