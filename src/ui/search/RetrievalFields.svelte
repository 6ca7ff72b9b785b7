<script lang="ts">
  import { searchModels } from '../../retrieval/models';
  import { ABSOLUTE_THRESHOLD, withChange } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import NumberField from '../components/NumberField.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { additions } from './additions.svelte';
  import ModelDownloads from './ModelDownloads.svelte';

  interface Props {
    /** Each change assigns a new object. */
    settings: RetrievalSettings;
    /** Of the texts that will be searched for. */
    language: string;
    /** False where the page shows `ModelDownloads` in a place of its own. */
    downloads?: boolean;
  }

  let { settings = $bindable(), language, downloads = true }: Props = $props();
  const models = $derived(searchModels(additions.models));
  const model = $derived(models.find(({ id }) => id === settings.model));
  const suits = $derived(
    !model || model.language === 'mul' || language.toLowerCase().startsWith(model.language),
  );
  const adapters = $derived(
    additions.adapters.filter(
      ({ model, variant }) => model === settings.model && variant === settings.variant,
    ),
  );
  const { threshold } = $derived(settings);

  const set = (change: Partial<RetrievalSettings>): void =>
    void (settings = withChange($state.snapshot(settings), change));
</script>

<div class="stack">
  <div class="fields">
    <SelectField
      label="Retrieval model"
      hint={suits ? undefined : "It was not trained on this pack's language."}
      bind:value={() => settings.model, (model) => set({ model })}
      options={models.map(({ id, label }) => [id, label])}
    />
    <SelectField
      label="Retriever"
      bind:value={() => settings.variant, (variant) => set({ variant })}
      options={[
        ['improved', 'Improved'],
        ['paper', "The paper's plain one"],
      ]}
    />
    <SelectField
      label="Thresholds"
      bind:value={
        () => threshold.kind,
        (kind) => set({ threshold: kind === 'relative' ? { kind } : ABSOLUTE_THRESHOLD })
      }
      options={[
        ['relative', 'Relative to each video'],
        ['absolute', 'Absolute'],
      ]}
    />
    {#if threshold.kind === 'absolute'}
      {#each ['text', 'portrait'] as const as kind (kind)}
        <NumberField
          label="Threshold for a {kind}"
          hint="A similarity from 0 to 1."
          min={0}
          decimals
          bind:value={
            () => threshold[kind], (value) => set({ threshold: { ...threshold, [kind]: value } })
          }
        />
      {/each}
    {/if}
    <NumberField
      label="Window in seconds"
      hint="Added to each side of what a text finds."
      min={0}
      decimals
      bind:value={() => settings.windowSeconds, (windowSeconds) => set({ windowSeconds })}
    />
    {#if adapters.length}
      <SelectField
        label="Adapter"
        bind:value={() => settings.adapter, (adapter) => set({ adapter })}
        options={[
          [undefined, 'None'],
          ...adapters.map(({ id, label }) => [id, `${label} (${id.slice(-4)})`] as const),
        ]}
      />
    {/if}
  </div>
  {#if downloads}<ModelDownloads model={settings.model} />{/if}
</div>
