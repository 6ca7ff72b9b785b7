import type { ApiKey } from '../providers/api-key';

const slotFor = (origin: string): string => `throughline:key:${origin}`;

/** Keys by the origin that they belong to: in this tab, or on request in this browser. */
export class KeyStore {
  constructor(
    private readonly tab: Storage,
    private readonly browser: Storage,
  ) {}

  get(origin: string): ApiKey | undefined {
    const secret = this.tab.getItem(slotFor(origin)) ?? this.browser.getItem(slotFor(origin));
    return secret ? { origin, secret } : undefined;
  }

  isRemembered(origin: string): boolean {
    return this.browser.getItem(slotFor(origin)) !== null;
  }

  put(key: ApiKey, remember: boolean): void {
    this.forget(key.origin);
    (remember ? this.browser : this.tab).setItem(slotFor(key.origin), key.secret);
  }

  forget(origin: string): void {
    this.tab.removeItem(slotFor(origin));
    this.browser.removeItem(slotFor(origin));
  }

  origins(): string[] {
    const prefix = slotFor('');
    const slots = new Set([...Object.keys(this.tab), ...Object.keys(this.browser)]);
    return [...slots]
      .filter((slot) => slot.startsWith(prefix))
      .map((slot) => slot.slice(prefix.length));
  }
}
