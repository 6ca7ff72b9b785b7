import { SvelteMap } from 'svelte/reactivity';
import { looksLikeKey } from '../../providers/base-url';
import { priceSchema, type Price } from '../../providers/prices';
import type { ModelSettings } from '../../providers/types';
import { attempt } from '../attempt';
import { kept } from '../kept';

const RATE_NAMES = [
  'inputUsdPerMillion',
  'outputUsdPerMillion',
  'cachedInputUsdPerMillion',
  'cacheWriteUsdPerMillion',
] as const;
export type RateName = (typeof RATE_NAMES)[number];
/** NaN while the text is not a number. */
type Rates = Partial<Record<RateName, number>>;
type Model = Pick<ModelSettings, 'provider' | 'baseUrl' | 'model'>;

/** What has been typed in this tab, whole or not. */
const drafts = new SvelteMap<string, Rates>();

const stored = (slot: string): Rates =>
  priceSchema.safeParse(kept('localStorage', slot).read()).data ?? {};

function priceOf(rates: Rates): Price | undefined {
  const { inputUsdPerMillion, outputUsdPerMillion, ...ofCache } = rates;
  if (inputUsdPerMillion === undefined && outputUsdPerMillion === undefined) return undefined;
  if (inputUsdPerMillion === undefined || outputUsdPerMillion === undefined) {
    throw new Error('Give both the input and the output price, or neither.');
  }
  const price = { inputUsdPerMillion, outputUsdPerMillion, ...ofCache };
  if (Object.values(price).every((rate) => rate >= 0)) return price;
  throw new Error('A price must be a number, 0 or more.');
}

/** Those of the four rates that are given. */
const ratesIn = (given: Partial<Record<RateName, number | null>>): Rates =>
  Object.fromEntries(
    RATE_NAMES.flatMap((name) => (typeof given[name] === 'number' ? [[name, given[name]]] : [])),
  );

/** The price that the person gives for a model on a server. This browser keeps it for that model. */
export class TypedPrice {
  #fromFile = $state.raw<{ slot: string; rates: Rates }>();

  readonly #slot = $derived.by(() => {
    const { provider, baseUrl, model } = this.modelOf();
    return `throughline:price:${provider} ${baseUrl} ${model}`;
  });

  readonly rates: Rates = $derived(
    this.#fromFile?.slot === this.#slot
      ? this.#fromFile.rates
      : (drafts.get(this.#slot) ?? stored(this.#slot)),
  );

  readonly price = $derived(attempt(() => priceOf(this.rates)));

  constructor(private readonly modelOf: () => Model) {}

  set(name: RateName, usd: number | null): void {
    const slot = this.#slot;
    drafts.set(slot, ratesIn({ ...this.rates, [name]: usd }));
    this.#fromFile = undefined;
    // Where storage is full, it holds until the tab closes.
    kept('localStorage', slot).write(looksLikeKey(slot) ? undefined : this.price.value);
  }

  /** A file's price holds for this form alone, so that it sets no later run's cap. */
  fillIn(price: Price): void {
    this.#fromFile = { slot: this.#slot, rates: ratesIn(price) };
  }
}
