import { CHAT_MODELS } from '../../inference/generation/models';
import { normaliseBaseUrl } from '../../providers/base-url';
import { chatModelAt, isBrowserModel } from '../../providers/browser/models';
import { findProvider, PROVIDERS } from '../../providers/list';
import type { OfferedModel } from '../../providers/list-models';
import { modelSettings } from '../../providers/model-settings';
import type { Price } from '../../providers/prices';
import type { Provider } from '../../providers/provider';
import type { ModelSettings } from '../../providers/types';
import type { ModelValues } from '../../settings/list';
import { checked } from '../../settings/values';
import { attempt } from '../attempt';
import { kept, type Kept } from '../kept';
import { keys } from './keys';
import { localModel } from './local-model.svelte';
import { TypedPrice } from './typed-price.svelte';

/** A model as the person is filling it in. The last one used is offered again. */
export class ModelChoice {
  /** A provider's id, or whatever else the form offers in that place. */
  provider = $state(PROVIDERS[0]!.id);
  model = $state('');
  baseUrl = $state(PROVIDERS[0]!.baseUrl);
  /** Its listed settings. One that is absent has its default. */
  values = $state<Partial<ModelValues>>({});
  /** True where no run may start without a cap. */
  mustBePriced = false;
  /** The models that a server has listed. */
  listing = $state.raw<{ baseUrl: string; models: OfferedModel[] }>();

  readonly service: Provider | undefined = $derived(findProvider(this.provider));

  readonly runsInBrowser = $derived(isBrowserModel(this));

  /** The tidied URL, which is what a key is bound to. */
  readonly server = $derived(
    attempt(() =>
      this.service && !this.runsInBrowser ? normaliseBaseUrl(this.service, this.baseUrl) : '',
    ),
  );

  /** What the server's list says of this model. */
  readonly offered: OfferedModel | undefined = $derived(
    this.listing?.baseUrl === this.server.value
      ? this.listing?.models.find(({ id }) => id === this.model.trim())
      : undefined,
  );

  readonly #parsed = $derived.by(() => {
    const { provider, model, baseUrl, runsInBrowser } = this;
    const values = $state.snapshot(this.values) as Partial<ModelValues>;
    return attempt(() =>
      modelSettings({
        provider,
        model,
        baseUrl,
        reasonsByDefault: this.offered?.reasonsByDefault,
        ...checked(values, { runsInBrowser, provider: this.service }),
      }),
    );
  });

  readonly settings: ModelSettings | undefined = $derived(this.#parsed.value);

  readonly typedPrice = new TypedPrice(() => ({
    provider: this.provider,
    baseUrl: this.server.value ?? '',
    model: this.model.trim(),
  }));

  /** The price that the person typed, or else that of the server's list. */
  readonly price: Price | undefined = $derived(
    this.typedPrice.price.value ?? this.offered?.price ?? undefined,
  );

  readonly #undownloaded = $derived.by(() => {
    const local = this.settings && chatModelAt(this.settings.baseUrl);
    return local && localModel(local.id).missingBytes ? `Download ${local.label}.` : undefined;
  });

  /** What to do before this model can be asked. */
  readonly problem = $derived(
    this.server.error ??
      keys.problem({ provider: this.provider, baseUrl: this.server.value ?? '' }) ??
      this.#parsed.error ??
      this.typedPrice.price.error ??
      (this.mustBePriced && !this.price
        ? 'Give its price, so that the cap can be kept.'
        : undefined) ??
      this.#undownloaded,
  );

  readonly #last: Kept<Pick<ModelSettings, 'provider' | 'model' | 'baseUrl'>>;

  constructor(use: 'model' | 'judge' | 'author') {
    this.#last = kept('localStorage', `throughline:last:${use}`);
    const last = attempt(() => modelSettings(this.#last.read()!));
    if (last.value)
      ({ provider: this.provider, model: this.model, baseUrl: this.baseUrl } = last.value);
  }

  chooseProvider(id: string): void {
    this.provider = id;
    this.model = this.runsInBrowser ? CHAT_MODELS[0]!.id : '';
    this.baseUrl = this.service?.baseUrl ?? '';
  }

  remember(): void {
    if (!this.settings) return;
    const { provider, model, baseUrl } = this.settings;
    this.#last.write({ provider, model, baseUrl });
  }
}
