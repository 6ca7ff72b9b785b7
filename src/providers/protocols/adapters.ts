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

export const adapterFor = (provider: string): Adapter => ADAPTERS[presetOf(provider).protocol];
