<script lang="ts">
  import { showsPictures } from '../../evaluation/experiments/labels';
  import type { InputSetting } from '../../evaluation/experiments/types';
  import { describeOracles } from '../../evaluation/oracles';
  import { DEFAULT_MAX_FRAMES } from '../../evaluation/settings';
  import type { InputName } from '../../evaluation/types';
  import type { Sampling } from '../../media/types';
  import type { Pack } from '../../pack/types';
  import NumberField from '../components/NumberField.svelte';
  import SelectField from '../components/SelectField.svelte';

  interface Props extends InputSetting {
    pack: Pack;
    /** Leave it out where the size is set elsewhere. */
    maxSidePixels?: number;
  }

  let {
    pack,
    inputs = $bindable(),
    sampling = $bindable(),
    episodes = $bindable(),
    rotation = $bindable(),
    maxSidePixels = $bindable(),
  }: Props = $props();

  const INPUT_LABELS: Record<InputName, string> = {
    frames: 'Frames',
    subtitles: 'Subtitles',
    characters: 'Theme and characters',
    audio: 'Audio',
    video: 'The video file',
    evidence: 'Only the evidence',
    events: 'The events as text',
  };
  const unavailable: Partial<Record<string, boolean>> = $derived({
    evidence: !pack.questions.some(({ evidence }) => evidence.length),
    events: !pack.spans.some(({ kind }) => kind === 'event'),
  });
  const offered = $derived(
    Object.entries(INPUT_LABELS).filter(
      ([input]) => !unavailable[input] || inputs.includes(input as InputName),
    ),
  );
  const SAMPLINGS: Record<Sampling['kind'], Sampling> = {
    count: { kind: 'count', count: 50 },
    rate: { kind: 'rate', fps: 1, maxFrames: DEFAULT_MAX_FRAMES },
  };
  const hasEpisodes = $derived(pack.series.some((series) => series.episodes.length > 1));

  function setEpisodes(side: 'previous' | 'next', count: number): void {
    const changed = { previous: 0, next: 0, ...episodes, [side]: count };
    episodes = changed.previous === 0 && changed.next === 0 ? undefined : changed;
  }
</script>

<div class="stack">
  <fieldset class="stack tight">
    <legend>Send with each question</legend>
    <div class="row loose">
      {#each offered as [input, label] (input)}
        <label class="check">
          <input type="checkbox" value={input} bind:group={inputs} />{label}
        </label>
      {/each}
    </div>
    {#if inputs.includes('video')}
      <p class="hint">
        The file has its sound only when audio is ticked too. Gemini reads it at the rate set here;
        other providers choose their own.
      </p>
    {/if}
    {#if describeOracles({ inputs })}
      <p class="hint">
        This is an oracle: it draws on what the pack knows of the answers, so the run is not ranked
        beside ordinary ones.
      </p>
    {/if}
  </fieldset>

  <div class="fields">
    {#if showsPictures({ inputs })}
      <SelectField
        label="Take frames"
        bind:value={() => sampling.kind, (kind) => (sampling = { ...SAMPLINGS[kind] })}
        options={[
          ['count', 'Evenly spread'],
          ['rate', 'At a rate'],
        ]}
      />
      {#if sampling.kind === 'count'}
        <NumberField label="Number of frames" bind:value={sampling.count} />
      {:else}
        <NumberField label="Frames a second" bind:value={sampling.fps} min={0} decimals />
        <NumberField label="Most frames a video" bind:value={sampling.maxFrames} />
      {/if}
      {#if maxSidePixels !== undefined && inputs.includes('frames')}
        <NumberField label="Longer side, in pixels" bind:value={maxSidePixels} />
      {/if}
    {/if}
    {#if hasEpisodes || episodes}
      {#each [['previous', 'Previous'], ['next', 'Next']] as const as [side, name] (side)}
        <NumberField
          label="{name} episodes"
          bind:value={() => episodes?.[side] ?? 0, (count) => setEpisodes(side, count)}
          min={0}
        />
      {/each}
    {/if}
    <NumberField
      label="Rotate options by"
      bind:value={() => rotation ?? 0, (by) => (rotation = by === 0 ? undefined : by)}
      min={0}
    />
  </div>
</div>
