import { createSubscriber } from 'svelte/reactivity';
import type { ApiKey } from '../../providers/api-key';
import { findPreset } from '../../providers/presets';
import type { ModelSettings } from '../../providers/types';
import { keyStore } from '../stores';

let notify: (() => void) | undefined;
const track = createSubscriber((update) => {
  notify = update;
});

/** The key store, such that screens follow its changes. */
export const keys = {
  for(baseUrl: string): ApiKey | undefined {
    track();
    return URL.canParse(baseUrl) ? keyStore.get(new URL(baseUrl).origin) : undefined;
  },

  isMissing({ provider, baseUrl }: Pick<ModelSettings, 'provider' | 'baseUrl'>): boolean {
    return !!findPreset(provider)?.keyRequired && !keys.for(baseUrl);
  },

  list(): { origin: string; remembered: boolean }[] {
    track();
    return keyStore
      .origins()
      .map((origin) => ({ origin, remembered: keyStore.isRemembered(origin) }));
  },

  put(key: ApiKey, remember: boolean): void {
    if (key.secret) keyStore.put(key, remember);
    else keyStore.forget(key.origin);
    notify?.();
  },

  forget: (origin: string): void => keys.put({ origin, secret: '' }, false),
};
