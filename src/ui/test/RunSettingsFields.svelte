<script lang="ts">
  import type { Sampling } from '../../media/types';
  import { REASONING_LEVELS } from '../../providers/types';
  import { ALL_SPLITS, DEFAULT_MAX_FRAMES, splitsOf } from '../../runs/settings';
  import NumberField from '../components/NumberField.svelte';
  import RuleField from '../components/RuleField.svelte';
  import SelectField from '../components/SelectField.svelte';
  import type { ModelChoice } from '../models/model-choice.svelte';
  import PriceFields from '../models/PriceFields.svelte';
  import MethodFields from './MethodFields.svelte';
  import type { RunForm } from './run-form.svelte';

  const { form, choice, isBaseline }: { form: RunForm; choice: ModelChoice; isBaseline: boolean } =
    $props();
  const draft = $derived(form.draft);
  const splits = $derived(splitsOf(form.open.pack));
  const INPUT_LABELS = {
    frames: 'Frames',
    subtitles: 'Subtitles',
    characters: 'Theme and characters',
  };

  const SAMPLINGS: Record<Sampling['kind'], Sampling> = {
    count: { kind: 'count', count: 50 },
    rate: { kind: 'rate', fps: 1, maxFrames: DEFAULT_MAX_FRAMES },
  };
  const setSampling = (kind: Sampling['kind']): void =>
    void (draft.frames.sampling = { ...SAMPLINGS[kind] });
</script>

<div class="stack loose">
  {#if !isBaseline}
    <MethodFields {form} />
    <fieldset class="stack tight">
      <legend>Send with each question</legend>
      <div class="row inputs">
        {#each Object.entries(INPUT_LABELS) as [input, label] (input)}
          <label class="check">
            <input type="checkbox" value={input} bind:group={draft.inputs} />{label}
          </label>
        {/each}
      </div>
    </fieldset>

    {#if draft.inputs.includes('frames')}
      <div class="fields">
        <SelectField
          label="Take frames"
          bind:value={() => draft.frames.sampling.kind, setSampling}
          options={[
            ['count', 'A number, evenly spread'],
            ['rate', 'At a rate'],
          ]}
        />
        {#if draft.frames.sampling.kind === 'count'}
          <NumberField label="Number of frames" bind:value={draft.frames.sampling.count} />
        {:else}
          <NumberField
            label="Frames a second"
            bind:value={draft.frames.sampling.fps}
            min={0}
            decimals
          />
          <NumberField label="Most frames a video" bind:value={draft.frames.sampling.maxFrames} />
        {/if}
        <NumberField label="Longer side, in pixels" bind:value={draft.frames.maxSidePixels} />
      </div>
    {/if}

    <div class="fields">
      <SelectField
        label="Prompt language"
        bind:value={draft.promptLanguage}
        options={[
          ['en', 'English'],
          ['zh', 'Chinese'],
        ]}
      />
      <NumberField
        label="Output limit, in tokens"
        bind:value={choice.maxTokens}
        whenEmpty={String(choice.settings?.maxTokens ?? 'Default')}
      />
      <SelectField
        label="Reasoning effort"
        bind:value={choice.reasoning}
        options={[
          [null, "Provider's default"],
          ...REASONING_LEVELS.map(
            (level) => [level, level[0]!.toUpperCase() + level.slice(1)] as const,
          ),
        ]}
      />
    </div>
    <div class="fields">
      <PriceFields {choice} bind:maxCostUsd={draft.maxCostUsd} />
    </div>
  {/if}

  <div class="fields">
    {#if splits.length}
      <SelectField
        label="Split"
        bind:value={draft.split}
        options={[...new Set([...splits, ALL_SPLITS])].map((s) => [s, s])}
      />
    {/if}
    <NumberField
      label="Sample size"
      hint="Seeded, and spread over the dimensions."
      bind:value={draft.limit}
      whenEmpty="All questions"
    />
    <div class="stack tight">
      <NumberField label="Seed" bind:value={draft.seed} min={0} />
      <label class="check">
        <input type="checkbox" bind:checked={draft.shuffle} />Shuffle the options
      </label>
    </div>
    {#if !isBaseline}
      <NumberField
        label="Requests at a time"
        hint="Lowered when the provider pushes back."
        bind:value={draft.concurrency}
      />
    {/if}
    <RuleField bind:value={draft.scoring} />
  </div>
</div>

<style>
  .inputs {
    column-gap: 1.5rem;
  }
</style>
