import { presetOf, type Protocol } from '../presets';
import { anthropic } from './anthropic';
import { chatCompletions } from './chat-completions';
import { gemini } from './gemini';
import type { Adapter } from './types';

const ADAPTERS: Record<Protocol, Adapter> = {
  'chat-completions': chatCompletions,
  anthropic,
  gemini,
};

export function adapterFor(provider: string): Adapter {
  const { protocol, label } = presetOf(provider);
  if (protocol === 'browser') throw new Error(`${label}: no HTTP request is sent.`);
  return ADAPTERS[protocol];
}
