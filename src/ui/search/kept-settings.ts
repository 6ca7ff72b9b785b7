import { searchModels } from '../../retrieval/models';
import type { RetrievalSettings } from '../../retrieval/types';
import { additions } from './additions.svelte';

const KEY = 'throughline search settings';

/** What the person chose earlier in this tab, unless its model or adapter has been removed. */
export function keptSettings(): RetrievalSettings | undefined {
  const kept: RetrievalSettings | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  if (!kept || !searchModels(additions.models).some(({ id }) => id === kept.model)) return;
  const { adapter, ...rest } = kept;
  return additions.adapters.some(({ id }) => id === adapter) ? kept : rest;
}

export function keepSettings(settings: RetrievalSettings): void {
  sessionStorage.setItem(KEY, JSON.stringify(settings));
}
